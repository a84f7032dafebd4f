### Model-made translation of ../en/seat.ftl, not checked by a native speaker.

phone-offline = Keine Verbindung. Neuer Versuch …
phone-unwelcome = Dieser Link funktioniert nicht mehr. Frag die Leitung nach dem neuen Code.
seat-pick-name = Wähl deinen Namen oder tipp ihn ein
seat-type-name = Wie heißt du?
seat-join = Mitspielen
seat-asked = Die Leitung lässt dich gleich herein.
seat-not-me = Das bin ich nicht
seat-closed = Gerade läuft keine Partie auf Handys.
seat-waiting = Du bist dabei. Die nächste Partie beginnt bald.
seat-at = Geh zu Tisch { $table }
seat-read = Hab ich gelesen
seat-practice = Üben
seat-silence = Die Stille beginnt: nicht reden und keine Wörter schreiben.
seat-move = Wechsle zu Tisch { $table }
seat-stay = Bleib an Tisch { $table }
seat-over = Die Partien sind vorbei. Steck dein Handy weg und schau nach vorn.
seat-paused = Die Leitung hat die Partie angehalten.
seat-benched = Ein Bot spielt für dich.
seat-doodle = Zeichne hier. Keine Wörter!
seat-gesture = { $gesture ->
   *[yes] Ja
    [no] Nein
    [puzzled] Ich verstehe nicht
    [higher] Höher
    [lower] Niedriger
    [mine] Meins
    [wait] Warte
    [smile] Lächeln
    }

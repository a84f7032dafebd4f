### Model-made translation of ../en/seat.ftl, not checked by a native speaker.

phone-offline = Keine Verbindung. Neuer Versuch …
phone-connecting = Verbindung zum Computer der Leitung …
phone-unreachable = Der Computer der Leitung antwortet nicht. Prüfe, ob du in seinem WLAN bist, ohne mobile Daten und VPN. Diese Seite versucht es weiter.
phone-not-started = Wenn das hier bleibt, lade die Seite neu. Bleibt es auch dann, ist dieser Browser zu alt für Tablehop.
phone-too-old = Dieser Browser ist zu alt für diesen Link. Er braucht einen von 2023 oder später.
pairing-confirm = Um die Tafel hier zu zeigen, bestätige diese Zahl in Tablehop unter Handys.
pairing-not-for-players = Zum Mitspielen scanne stattdessen den Code der Leitung.
phone-unwelcome = Dieser Link funktioniert nicht mehr. Frag die Leitung nach dem neuen Code.
seat-pick-name = Wähl deinen Namen oder tipp ihn ein
seat-type-name = Wie heißt du?
seat-join = Mitspielen
seat-asked = Die Leitung lässt dich gleich herein.
seat-are-you = Stehst du schon auf der Liste? Dann tipp auf deinen Namen.
seat-not-me = Das bin ich nicht
seat-sent-away = Dieses Handy spielt jetzt nicht mit. Wenn das ein Versehen ist, sag es der Leitung.
seat-join-again = Noch einmal beitreten
seat-closed = Gerade läuft keine Partie auf Handys.
seat-until-leader = Die Leitung startet die nächste Partie.
seat-until-readers = Du bist bereit. Es geht los, wenn die anderen fertig gelesen haben.
seat-until-next-hand = Mit der nächsten Übungspartie bekommst du neue Karten.
seat-until-next-game = Du bist dabei. Du spielst ab der nächsten Partie mit.
seat-until-cards = Du spielst in dieser Partie mit. Deine Karten kommen, wenn sie beginnt.
seat-until-seat = Du hast gerade keinen Platz. Frag die Leitung, wenn du mitspielen willst.
seat-until-other-tables = Dein Tisch ist fertig. Warte leise auf die anderen Tische.
seat-until-moves = Alle Tische sind fertig. Gleich siehst du, wer wechselt.
seat-until-talk = Das war die letzte Partie.
seat-until-talk-without-playing = Das ist die letzte Partie. Schau leise zu und mach danach beim Gespräch mit.
seat-timed-out = Die Zeit war um, ein Bot hat für dich gezogen.
seat-your-turn = Du bist dran. Der Tisch wartet auf dich.
seat-tie = Es stand gleich, also hat das Alphabet entschieden.
seat-tie--fewest-moves = Es stand gleich. Es wechselt, wer am seltensten gewechselt hat, und dann entscheidet das Alphabet.
seat-seconds = Sekunden übrig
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

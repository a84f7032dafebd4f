### Model-made translation, not checked by a native speaker.

leader-only = Nur für die Leitung. Nicht offen hinlegen.

guide-title = Leitfaden
guide-idea-title = Die Idee
guide-idea =
    Alle glauben, dasselbe Kartenspiel zu lernen. Doch jeder Tisch hat etwas andere Regeln auf dem Blatt. Dann wechseln die Spieler schweigend die Tische und geraten aneinander, ohne zu wissen, warum. So ist es, neu zu sein, und um das Gespräch danach geht es eigentlich.
guide-bring-title = Material
guide-bring =
    Je Tisch (4 bis 6 Spieler): ein Kartensatz, Stift, Schmierpapier und seine Ausdrucke. Am besten ab zehn Spielern. Für dich: dieser Leitfaden, die Regelübersicht und eine Glocke.
    Jeder Satz braucht 28 Karten. Nimm Joker, 8, 9, 10, Buben, Damen und Könige heraus. Es bleiben Ass und 2 bis 7 jeder Farbe.
guide-room-title = Der Raum
guide-room =
    Stelle die Tische nach Nummern im Kreis auf, außer Hörweite voneinander: Beim Üben wird geredet. Nutze Ecken, einen Flur oder Musik. Die kleine Zahl unten auf jedem Regelblatt muss zum Tischschild passen. Lege die Blätter verdeckt hin.
guide-time-title = Zeitplan für { $minutes } Minuten
guide-time =
    Begrüßung { $welcome }, Üben { $practise }, Einsammeln { $collect }. Dann { $games } Spiele zu { $game } Minuten, dazu je eine Minute zum Wechseln. Bleiben { $talk } fürs Gespräch. Wird es knapp, streiche ein Spiel, nie das Gespräch.
guide-say-title = Was du vorher sagst
guide-say =
    „Wir machen ein Kartenturnier. Lernt das Spiel mit dem Blatt auf eurem Tisch und übt. Bleibt an eurem Tisch. Wenn ich die Blätter einsammle, beginnt die Stille: nicht reden, keine Wörter schreiben. Ihr dürft zeigen, Zeichen geben und malen.“
guide-never-title = Was du nie sagst
guide-never =
    Sprich nicht von Neuen, Kulturen, einer Lektion oder Überraschung. Erkläre das Spiel nie allen zusammen und lies kein Blatt vor. Beantworte Fragen leise am Tisch, nach dessen Blatt. Vor der Stille wechselt niemand den Tisch.
guide-same-title = „Sind die Regeln gleich?“
guide-same =
    Lüge nicht. Sag: „Alles, was ihr braucht, steht auf eurem Blatt.“ Später: „Versucht es ohne Worte. Wir reden am Ende.“ Kommt jemand dahinter, bitte ihn leise, nichts zu verraten und weiterzuspielen.
guide-play-title = Während der Spiele
guide-play =
    Zähle vorher nach, ob alle Regelblätter zurück sind. Achte freundlich auf Stille. Schlichte nie: Zucke die Schultern und lächle. Falsche Summen machen nichts.
    Wer früh fertig ist, hält den Zettel hoch und spielt still weitere Runden, ohne Wertung. Stoppe langsame Tische mit der Glocke und nimm ihren Stand.
    Wer später kommt, liest abseits das Blatt seines künftigen Tisches und gibt es dir zurück.
guide-upset-title = Wenn es einem Kind zu viel wird
guide-upset =
    Das Kind ist wichtiger als das Spiel. Geh hin, brich die Stille und nimm es beiseite, in Sicht eines anderen Erwachsenen. Sag, dass es nichts falsch gemacht hat, und verrate das Geheimnis, wenn das hilft. Biete eine Pause an oder lass es beobachten. Frag später nach, wie es ihm geht.
    Überlege vorher, wer wirklich neu ist oder Überraschungen schwer verträgt. Diese Kinder kannst du einweihen und beobachten lassen. Kippt die Stimmung im Raum, brich ab und beginne das Gespräch.
guide-hand-title = Wenn der Laptop ausfällt
guide-hand =
    Lies jeden Punktezettel. Wer die meisten Stiche hat, geht einen Tisch höher, wer die wenigsten hat, einen tiefer. Bei Gleichstand wechselt der erste Vorname im Alphabet. Liegen alle gleichauf, steigt der erste auf, der zweite ab. { $ends ->
       *[circle] Vom letzten Tisch steigt man zu Tisch 1 auf, von Tisch 1 zum letzten ab.
        [ladder] Niemand steigt vom letzten Tisch auf oder von Tisch 1 ab.
    } Zeige auf alle, die wechseln, dann auf ihre neuen Tische. Nach dem letzten Spiel wechselt niemand.
guide-champion-title = Warum es keinen Sieger gibt
guide-champion =
    Die Tische spielten verschiedene Spiele, die Punkte sind also nicht vergleichbar. Ein Preis würde belohnen, wer anderen seine Regeln aufzwang. Danke lieber allen.
guide-talk-title = Das Gespräch
guide-talk =
    Setzt euch in einen Kreis, weg von den Karten. Beginnt jede Frage zu zweit. Niemand muss antworten. Mach kein Kind zum Beispiel, schon gar keins, das wirklich neu ist. Halte diese Reihenfolge ein und verrate das Geheimnis erst in Schritt 4.
guide-reveal = Verrate jetzt das Geheimnis. Zeige dann die Auflösungskarten, Tisch für Tisch.

key-title = Übersicht: die Regeln der Tische
key-spare = Reserve

moves-title = Wechsel nach Spiel { $game }
moves-up = { $name }: von Tisch { $from } hoch zu Tisch { $to }
moves-down = { $name }: von Tisch { $from } runter zu Tisch { $to }

report-title = Was passiert ist
report-summary = { $players } Spieler, { $tables } Tische, { $games ->
    [one] 1 Spiel
   *[other] { $games } Spiele
    }.
report-results = Stiche, Spiel für Spiel
report-sum-off = ging nicht auf
report-no-result = kein Ergebnis
journey-title = Mein Weg
journey-stop = Spiel { $game }, Tisch { $table }: { $rules }
journey-pledge = Für die nächsten Neuen werde ich:

csv-game = Spiel
csv-table = Tisch
csv-first = Vorname
csv-last = Nachname
csv-group = Gruppe
csv-newcomer = Neu am Tisch
csv-moved-to = Wechsel zu Tisch

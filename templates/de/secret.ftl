### Model-made translation, not checked by a native speaker.

start-secret = Ein Kartenturnier mit Geheimnis: Jeder Tisch lernt etwas andere Regeln. Die Spieler wechseln schweigend die Tische, geraten aneinander und reden dann darüber, wie es ist, neu zu sein.
setting-shuffled = Regeln zufällig auf die Tische verteilen (danach neu drucken)
reseat-why = Wer die Regeln eines Tisches gelesen hat, träfe auf andere, solange noch geredet werden darf.
arrival-sheet = Lass { $name } zuerst abseits das Blatt von Tisch { $table } lesen und nimm es dann zurück.
notice-sheets-repeat = Es gibt { $after } verschiedene Blätter. An weiteren Tischen wiederholen sie sich von vorn.

print-kit = Druckpaket erstellen
print-kit-hint = Du bekommst zwei Dateien. Die für die Spieler öffnet sich sofort und hat für jeden Tisch ein anderes Regelblatt. Deine enthält Leitfaden und Regelübersicht und öffnet sich nur auf Wunsch.
print-open-leader = Leitungsdatei öffnen
print-part = Angezeigter Teil
print-for-players = Für die Spieler
print-for-leader = Nur für dich
print-all-tables = Alle Tische
print-alone = Nur das drucken
part-players = Ganze Spielerdatei
part-sheets = Regelblätter
part-tournament = Turnierblatt
part-signs = Tischschilder
part-scores = Punktezettel
part-seating = Sitzplan
part-tags = Namensschilder
part-observer = Beobachterauftrag
part-leader = Ganze Leitungsdatei
part-guide = Leitfaden
part-key = Regelübersicht
part-reveal = Auflösungskarten

tips-title = Nur für dich
tips-welcome =
    Lass in jedem Kartensatz 28 Karten: Ass und 2 bis 7.
    Stelle die Tische im Kreis auf, außer Hörweite voneinander, jeden mit Schild, Karten und Stift.
    Lege die Regelblätter verdeckt hin. Die kleine Zahl unten ist die Tischnummer.
    Sag nichts von Neuen, einer Lektion oder einer Überraschung.
tips-practise =
    Beantworte Fragen leise, nach dem Blatt des jeweiligen Tisches. Erkläre das Spiel nie allen zusammen.
    Sieh an jedem Tisch bei einem Stich zu, ob Trumpf und Ass richtig gespielt werden.
    Fragt jemand, ob die Regeln gleich sind? Sag: „Alles, was ihr braucht, steht auf eurem Blatt.“
tips-collect =
    Ein vergessenes Blatt würde den ersten Neuen am Tisch das Geheimnis verraten.
    Lass Turnierblatt, Schild und Punktezettel liegen.
tips-play =
    Schlichte nie einen Streit. Eine Summe, die nicht aufgeht, ist ein gutes Zeichen.
    Wird es einem Kind zu viel, brich die Stille und nimm es beiseite.
tips-feelings =
    Gib den Paaren eine Minute und höre dann ein paar Antworten. Erkläre noch nichts.
    Ruft jemand das Geheimnis herein, sag: „Merk dir den Gedanken.“
tips-happened =
    Frage, was alle gesehen und getan haben, ohne Namen.
    Gab es Beobachter, lass sie jetzt berichten.
tips-guesses =
    Alle dürfen sich mehrmals melden.
    Achte darauf, wie viele die Schuld bei anderen suchten und wie viele bei sich.
tips-owning =
    Sag es mit eigenen Worten und meine es ernst. Dann lass es ruhig laut werden.
    Achte darauf, wer wütend oder traurig wurde, und sag allen, dass es an dir lag.
tips-rules =
    Gib allen Zeit, ihren ersten Tisch zu finden und die, an denen sie zu Gast waren.
    Zeige, wie klein die Unterschiede sind.
tips-trick =
    Lass jede Startgruppe auf die Karte zeigen, die nach ihren Regeln den Stich holt.
    Für dieselben vier Karten gibt es mehrere richtige Antworten.
tips-hosts =
    Frage Tische, nicht einzelne Kinder. Beginnt zu zweit.
    Lobe jeden Tisch, der es geschafft hat, jemanden einzubeziehen.
tips-journeys =
    Auch wer nie gewechselt hat, ist Fremden begegnet. Frage, wie das war.
    Vom eigenen Weg erzählt nur, wer möchte.
tips-newcomers =
    Lies die Zahlen vor, wie sie sind. Sie gelten für heute und beweisen nichts über Neue.
    Wer aufstieg, war vorher erfolgreich, wer abstieg, nicht. Frage, wie es sich anfühlte, egal mit wie vielen Stichen.
tips-life =
    Erzähle zuerst eine eigene Geschichte.
    Nimm kein Kind als Beispiel, das wirklich neu ist oder von woanders kommt.
tips-promise =
    Einigt euch auf eine kleine Sache, die ihr bei einem späteren Treffen prüfen könnt, und schreibt sie auf.
tips-thanks =
    Es gibt keinen Sieger: Die Tische haben verschiedene Spiele gespielt.
    Sprich in Ruhe mit allen, denen es schwerfiel.

prompts-title = Aus diesem Turnier
prompts-hint = Lade sie zum Erzählen ein. Dränge niemanden.
prompt-most-rules = Die meisten Regelvarianten erlebt ({ $count }): { $names }.
prompt-came-back = An den ersten Tisch zurückgekehrt: { $names }.
prompt-sums-off = In Spiel { $game } gingen die Stiche an { $tablesCount ->
    [one] Tisch { $tables }
   *[other] den Tischen { $tables }
    } nicht auf.
prompt-most-newcomers = Die meisten Neuen ({ $count }): { $tablesCount ->
    [one] Tisch { $tables }
   *[other] Tische { $tables }
    }.

reveal = Geheimnis lüften
reveal-warning = Die Tafel zeigt dann, dass jeder Tisch eigene Regeln hatte. Warte damit, bis alle ihre Vermutung gesagt haben.
reveal-undo = Auflösung zurücknehmen

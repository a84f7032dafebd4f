### Model-made translation of ../en/messages.ftl, not checked by a native speaker.

## Settings and people

refused-out-of-range = { $setting ->
    [games] Die Zahl der Partien
    [rounds] Die Zahl der Runden pro Partie
    [movers] Die Zahl der Wechsler pro Richtung
    [rings] Die Zahl der Ringe
    [decks] Die Zahl der Kartenspiele oder Tische
    [expected] Die Zahl der Spieler
    [minutes] Die Zahl der Minuten
    [copies] Die Zahl der Kopien pro Tisch
   *[hands] Die Zahl der Hände
    } muss zwischen { $least } und { $most } liegen.
refused-bad-language = „{ $tag }“ ist kein Sprachkürzel. Nimm zum Beispiel en, es, fr oder de.
refused-rounds-are-fixed = Die Zahl der Runden lässt sich nicht mehr ändern, sobald es Ergebnisse gibt.
refused-rules-are-fixed = Das lässt sich nicht mehr ändern, sobald das Üben begonnen hat.
refused-rings-are-fixed = Die Ringe lassen sich nicht mehr ändern, wenn die Partien begonnen haben.
refused-too-many-rings = Ein Ring braucht mindestens zwei Tische. Bei { $tables } Tischen ist das Höchste { $most }.
refused-step-has-no-questions = Dieser Schritt hat keine Fragen zum Ändern.
refused-question-has-notes = Zu einer dieser Fragen hast du Notizen, also muss sie bleiben, wie sie ist. Lösche zuerst ihre Notizen.
refused-too-many-lines = Das sind zu viele Zeilen. Höchstens { $most } sind möglich.
refused-bad-logo = Das Logo lässt sich nicht als Bild lesen. Wähle eine PNG- oder JPEG-Datei bis 20 MB.
refused-not-a-setup = { $file } ist keine Tablehop-Vorlage oder ist beschädigt. Bitte um eine neue Kopie.
refused-needs-totals = Eine Partie nach der Uhr hat nur Summen.
refused-no-name = Gib einen Vornamen ein.
refused-text-too-long = „{ $start }…“ ist zu lang. Erlaubt sind höchstens { $most } Zeichen.
refused-bad-age = Das Alter muss eine ganze Zahl bis { $most } sein.
refused-too-many-players = Das sind zu viele Spieler. Erlaubt sind höchstens { $most }.
refused-no-such-player = Es gibt keinen Spieler { $id }.
refused-has-played = { $name } saß schon an einem Tisch und bleibt auf der Liste. Markiere die Person stattdessen als gegangen.
refused-already-here = { $name } ist schon da.
refused-not-here = { $name } sitzt an keinem Tisch.

## Seats and steps

refused-too-few-players = Zum Wechseln braucht es zwei Tische, also mindestens { $least } Spieler. Es { $players ->
    [one] ist nur 1 da
   *[other] sind { $players } da
    }. Bitte Helfende oder Gäste mitzuspielen, oder wähle in der App Spielen, wo Bots einen Tisch auffüllen.{ $least ->
    [8] {" "}Die anderen Kartenspiele brauchen nur 6.
   *[other] {""}
    }
refused-too-few-tables = { $players } Spieler brauchen mindestens { $needed } Tische, denn an einen Tisch passen höchstens 6. Die Kartenspiele reichen nur für { $decks }.
refused-no-such-table = Es gibt keinen Tisch { $table }.
refused-same-table = Das ist derselbe Tisch.
refused-sheets-are-out = Die Tische lernen gerade die Regeln. Ein Platzwechsel vor Beginn der Stille kann das Turnier verderben.
refused-nothing-to-mend = Kein Platzwechsel würde helfen.
refused-self-moving = Die Tische bestimmen selbst, wer wechselt. Tablehop weiß daher nicht, wer wo sitzt.
refused-seats-cannot-stay = Die gedruckten Plätze passen nicht zu denen, die da sind.
refused-unprinted = Der Ausdruck für { $tablesCount ->
    [one] Tisch { $tables }
   *[other] die Tische { $tables }
    } ist nicht aktuell.
refused-sheets-missing = Von { $tablesCount ->
    [one] Tisch { $tables }
   *[other] den Tischen { $tables }
    } sind noch nicht alle Regelblätter zurück.
refused-play-has-begun = Die Partien haben begonnen. Mit „Rückgängig“ kommst du zurück.
refused-finished = Die Partien sind beendet. Mach das rückgängig, um weiterzuspielen.
refused-not-finished = Beende zuerst die letzte Partie.
refused-not-yet = Dieser Schritt kommt später.

## Results

refused-no-such-game = Es gibt keine Partie { $game }.
refused-game-has-passed = Partie { $game } ist nicht mehr die laufende Partie.
refused-no-such-round = Es gibt keine Runde { $round }. Eine Partie hat { $rounds }.
refused-not-at-table = Spieler { $id } sitzt nicht an Tisch { $table }.
refused-count-twice = Für { $name } sind zwei Zahlen eingetragen.
refused-count-missing = Für { $names } fehlt eine Zahl.
refused-count-impossible = { $name } kann nicht { $count } haben: Es gibt nur { $most } Stiche.
refused-count-impossible--projected = Diese Zahl passt nicht. Tippe sie noch einmal.
refused-sum-is-off = Das ergibt { $got }, nicht { $expected }.
refused-same-pick = Wähle einen Spieler, der hochgeht, und einen anderen, der runtergeht.
refused-cannot-be-picked = { $name } kann nicht gewählt werden. Nimm die nächste Person in der Reihenfolge.
refused-cannot-be-picked--projected = Diese Wahl geht nicht. Nimm die nächste Person in der Reihenfolge.
refused-two-ways = Tisch { $table } ist mehr als einmal ausgelassen oder gewählt.
refused-results-missing = Es fehlen Ergebnisse von { $tablesCount ->
    [one] Tisch { $tables }
   *[other] den Tischen { $tables }
    }.

## Files

refused-file-exists = { $file } gibt es schon. Die Datei bleibt unverändert. Wähle einen anderen Namen.
refused-file-missing = { $file } ist nicht da. Vielleicht wurde die Datei verschoben oder gelöscht oder ihr Laufwerk entfernt.
refused-file-unreadable = { $file } lässt sich nicht lesen: { $cause }.
refused-not-an-event = { $file } ist kein Tablehop-Turnier. Die Datei bleibt unverändert.
refused-file-damaged = { $file } ist beschädigt. Die Datei bleibt unverändert. Öffne eine Kopie, falls du eine hast.
refused-file-cut-short = { $file } ist bis zum letzten stimmigen Schritt geöffnet. Ausgelassene spätere Schritte: { $ignored }. Prüfe den Stand des Turniers und trage neu ein, was fehlt.
refused-file-replaced = { $file } wurde durch eine andere Fassung ersetzt, die jetzt geöffnet ist. Prüfe den Stand des Turniers und trage neu ein, was fehlt.
refused-event-contradictory = Das Turnier würde sich damit selbst widersprechen, also wurde nichts geändert. Geh mit Rückgängig einen Schritt zurück.
refused-file-newer = { $file } stammt aus einer neueren Version von Tablehop. Die Datei bleibt unverändert. Aktualisiere Tablehop, um sie zu öffnen.
refused-file-busy = Ein anderes Programm benutzt { $file }. Schließe es und versuch es noch einmal.
refused-disk-full = Nicht gespeichert: Das Laufwerk mit { $file } ist voll. Schaffe Platz oder speichere woanders.
refused-disk-full--browser = Nicht gespeichert: Der Speicher dieses Browsers ist voll.
refused-read-only = Nicht gespeichert: { $file } oder der Ordner ist schreibgeschützt. Speichere woanders.
refused-cannot-save = Nicht gespeichert: { $file } lässt sich nicht schreiben ({ $cause }). Prüfe den Ordner und den freien Platz oder speichere woanders.
refused-cannot-save--browser = Nicht gespeichert: Dieser Browser hat es abgelehnt ({ $cause }).
refused-would-replace-event = { $file } ist ein Turnier und bleibt unverändert. Wähle einen anderen Namen.
refused-would-replace-other = { $file } wurde nicht von Tablehop für dieses Turnier geschrieben oder seither geändert. Die Datei bleibt unverändert. Wähle einen anderen Namen.
refused-not-a-file = „{ $file }“ ist ein Ordner oder ein Gerät. Gib einen Dateinamen an.
refused-folder-missing = Den Ordner { $file } gibt es nicht. Leg ihn erst an oder wähle einen anderen.
refused-no-trash = { $file } ließ sich nicht in den Papierkorb legen. Vielleicht hat das Laufwerk keinen. Lösche die Datei im Dateimanager.
refused-cannot-open = Das ließ sich nicht öffnen: { $cause }.
refused-window-blocked = Der Browser hat das Tafelfenster blockiert. Erlaube Pop-ups für diese Seite und versuche es erneut.
refused-not-understood = Tablehop konnte das nicht ausführen und hat nichts geändert ({ $cause }).
refused-no-event = Es ist kein Turnier geöffnet.
refused-nothing-to-undo = Es gibt nichts rückgängig zu machen.
refused-nothing-to-redo = Es gibt nichts zu wiederholen.
refused-projected = Solange alle diesen Bildschirm sehen, werden keine Seiten gezeigt. Das kannst du unter „Menü“ ändern.

## Phones

refused-not-allowed = Mit diesem Link geht das gerade nicht.
refused-phones-are-off = Handys sind deaktiviert.
refused-phones-stopped = Der Server für die Handys ist stehen geblieben. Schalte die Handys wieder ein: Alle Plätze und Partien bleiben erhalten.
refused-phones-are-on = Handys sind verbunden, und ein anderes Turnier würde sie deaktivieren. Ihre Plätze und Partien bleiben erhalten.
refused-too-long-for-phone = Das ist zu viel für ein Handy. Füg die Namen in Gruppen von ein paar Dutzend hinzu.
refused-no-such-phone = Dieses Handy ist weg, hat den Namen geändert oder belegt zwei Plätze.
refused-no-such-screen = Kein Bildschirm zeigt diesen Code mehr.
refused-paused = Die Leitung hat die Partie angehalten.
refused-game-is-on = Eine Partie läuft. Ruf erst Stopp.
refused-back-to-practice = Die erste Partie läuft. Das würde alle Handys zurück zum Üben bringen und die Regeln wieder zeigen.
refused-back-to-game = Die nächste Partie läuft schon. Das würde sie unterbrechen und alle Tische zurück zu Partie { $game } bringen.
refused-phones-need-seats = Auf Handys setzt die App die Spieler um. Wähle zuerst echte Karten.
refused-table-is-playing = Tisch { $table } würde seine laufende Partie verlieren, also bleibt alles, wie es ist. Wen du jetzt umsetzt, wechselt zur nächsten Partie.
refused-unanswered = Die Verbindung war weg. Falls es nicht geklappt hat, versuch es noch einmal.
refused-move-passed = Der Tisch ist schon weiter.
refused-clash = Inzwischen hat jemand anderes ein Ergebnis für diesen Tisch eingetragen.
refused-cannot-listen = Unter { $address } können sich keine Handys verbinden: { $cause }. Wähl eine andere Adresse.
refused-game-count = Die Zahl der Partien muss zwischen 1 und { $most } liegen.

## Card games

refused-illegal = Dieser Zug ist nicht erlaubt.
refused-player-count = Dieses Kartenspiel ist für { $least } bis { $most } Spieler.
refused-bad-setup = Mit diesem Geber oder dieser Rundenzahl lässt sich das Kartenspiel nicht spielen.
refused-bad-steps = Diese Partie lässt sich nicht fortsetzen. Gib neu.

## Rosters

refused-roster-unreadable = Die Liste lässt sich nicht lesen: { $cause }.
refused-roster-too-large = Die Liste ist zu groß. Erlaubt sind höchstens { $megabytes } MB.
refused-roster-unpacks-too-large = Die Arbeitsmappe ist entpackt größer als die erlaubten { $megabytes } MB. Speichere nur die Namen als CSV.
refused-roster-too-many-cells = Die Liste ist zu groß. Erlaubt sind { $rows } Zeilen und { $columns } Spalten mit höchstens 1000 Spielern.
refused-roster-too-much-text = Die Liste ist zu groß. Eine Datei darf höchstens { $sheets } Blätter und { $words } Wörter haben, ohne Überschriften { $unheaded } Wörter. Speichere nur die Namen als CSV.
refused-roster-empty = Die Liste ist leer.
refused-roster-other-kind = { $kind ->
    [web-page] Das ist eine Webseite, egal wie ihr Name endet. Öffne sie in einer Tabellenkalkulation und speichere sie als CSV, oder kopiere die Namen und füge sie ein.
    [far-cell] Diese xls-Datei hat eine gefüllte Zelle weit weg von den anderen. Lösche diese Zelle, oder speichere die Datei als xlsx oder CSV.
   *[other] Das ist { $kind ->
        [pdf] ein PDF
        [picture] ein Bild
        [document] ein Dokument oder ein Zip-Archiv
        [markup] formatierter Text oder eine Datei mit Programmdaten
       *[binary] eine Binärdatei
        }, keine Namensliste. Nimm CSV, Text, xlsx, xls oder ods, oder kopiere die Namen und füge sie ein.
    }
refused-roster-damaged = Das ist keine Arbeitsmappe, oder sie ist beschädigt oder hat ein Passwort ({ $cause }). Speichere sie neu als CSV.
refused-roster-open-quote = Zeile { $line } öffnet ein Anführungszeichen und schließt es nicht.
refused-roster-no-name-column = Keine Spalte ist als Name überschrieben. Die Überschriften sind: { $headings }.
refused-roster-no-names = Es wurden keine Spielernamen gefunden. Schreib einen Namen pro Zeile oder nimm Spalten mit den Überschriften Vorname und Nachname.
refused-roster-only-adults = Alle in dieser Liste sind als Erwachsene eingetragen. Wenn sie spielen sollen, wähle bei „Wer spielt mit?“ Erwachsene. Exportiere sonst die Liste derer, die spielen.
skipped-title = ein Titel
skipped-adult = erwachsen
skipped-no-name = kein Name
skipped-not-a-person = keine Person
skipped-remark = eine Bemerkung
skipped-repeat = steht schon weiter oben
skipped-stray = außerhalb der Tabelle
skipped-other-column = in einer Spalte, die nicht verwendet wird
skipped-by-hand = von dir weggelassen
skipped-not-coming = kommt nicht
skipped-hidden = in der Tabelle ausgeblendet
skipped-sender = hat die Nachricht geschrieben
layout-headed = Eine Tabelle mit Überschriften.
layout-name-a-line = Jede Zeile ist eine Person.
layout-names-run-on = In einer Zeile stehen mehrere Personen.
layout-blocks-with-heads = Die erste Zeile jedes Blocks ist seine Gruppe.
layout-whole-names = Eine Spalte enthält die ganzen Namen.
layout-first-then-last = Erst der Vorname, dann der Nachname.
layout-last-then-first = Erst der Nachname, dann der Vorname.
layout-name-a-cell = Jede Zelle ist eine Person.
layout-column-a-group = Jede Spalte ist eine Gruppe, mit ihrem Namen oben.
layout-row-a-group = Jede Zeile ist eine Gruppe, mit ihrem Namen vorn.
layout-sheet-a-group = Jedes Blatt ist eine Gruppe.
doubt-left-out = Das könnten Mitspielende sein, sie wurden aber nicht übernommen: { $names }.
doubt-heading = Die Spalte „{ $heading }“ wurde als Namensspalte gelesen. Prüfe, ob das stimmt: { $names }.
doubt-age-apart = Die meisten sind etwa { $usual } Jahre alt. Prüfe, ob diese mitspielen: { $names }.
doubt-note = Bei diesen Namen wurde eine Notiz weggelassen. Prüfe, ob sie kommen: { $names }.
doubt-split = Prüfe, wo der Vorname endet: { $names }.
doubt-twice = Vielleicht doppelt aufgeführt. Bisher zählt jede Zeile als eigene Person: { $names }.
doubt-garbled = Diese Namen sehen verstümmelt aus, die Datei hat wohl eine andere Kodierung: { $names }.
doubt-same-name = Die meisten heißen gleich, vielleicht ist das gar kein Name: { $names }.
doubt-other-names = In der Spalte „{ $heading }“ stehen andere Namen, die nicht übernommen wurden: { $names }.
doubt-no-last-name = Hier fehlt der Nachname, er steht vielleicht in der Spalte „{ $heading }“: { $names }.
doubt-swapped = Die Nachnamen schienen vorn zu stehen und wurden umgestellt: { $names }.
doubt-reversed = Vor- und Nachname sind vielleicht vertauscht: { $names }.
doubt-not-coming = Weggelassen, weil sie laut Liste nicht kommen: { $names }.
doubt-hidden = Weggelassen, weil sie in der Tabelle ausgeblendet sind: { $names }.
doubt-apart = Steht abseits der anderen, wie ein Titel oder eine Unterschrift: { $names }.
doubt-digits = Diese Namen enthalten Ziffern: { $names }.
doubt-word-twice = In diesen Namen steht ein Wort doppelt: { $names }.
remark-no-header = Es gibt keine Kopfzeile, die Spalten sind also geraten. Prüfe, ob Vor- und Nachnamen vertauscht sind.
remark-one-sheet = Die Arbeitsmappe hat mehrere Blätter. Nur „{ $sheet }“ wurde gelesen.
remark-age-unreadable = In { $linesCount ->
    [one] Zeile { $lines }
   *[other] den Zeilen { $lines }
    } wird das Alter weggelassen, weil es nicht lesbar ist.
remark-birth-ambiguous = In { $linesCount ->
    [one] Zeile { $lines }
   *[other] den Zeilen { $lines }
    } wird das Alter weggelassen, weil beim Geburtstag der Tag oder der Monat vorn stehen könnte. Schreib ihn so: 2014-03-31.

## Printing and wording

refused-nothing-to-print = Für diesen Teil gibt es noch nichts zu drucken.
refused-sheet-overflows = Der Text des Regelblatts passt nicht auf eine Seite. Kürze ihn.
refused-no-picture-sheet = Nur für 7-Karten-Bridge gibt es die Regeln in Bildern.
refused-not-as-docx = Nur der Bericht zum Verschicken kann ein Word-Dokument sein. Ergänze --only summary, oder nimm einen Namen, der auf .pdf endet.
refused-font-unusable = Ein Name braucht die Schrift { $font }, die sich nicht in ein PDF einbetten lässt.
refused-wording-unreadable = { $file } lässt sich nicht lesen: { $cause }. Textdateien müssen als UTF-8 gespeichert sein.
refused-wording-not-found = { $folder } enthält keine Texte in .ftl-Dateien.
refused-wording-syntax = { $file }, Zeile { $line }: { $cause }.
refused-wording-unknown-message = { $file }, Zeile { $line }: Der Eintrag { $id } hat keinen Text.
refused-wording-unknown-variable = { $file }, Zeile { $line }: Dieser Eintrag hat keine Variable namens { $name }.
refused-wording-reference = { $file }, Zeile { $line }: Dieser Eintrag verweist auf { $name }, aber ein Eintrag kann keine anderen Einträge, Terme oder Funktionen verwenden. Falls du eine Variable meinst, setz $ vor ihren Namen.
refused-wording-too-many-files = { $folder } enthält mehr als { $most } .ftl-Dateien. Wähle einen Ordner, in dem nur deine Texte liegen.
refused-wording-too-large = Mit { $file } kommen die .ftl-Dateien des Ordners auf { $megabytes } MB oder mehr. Zusammen müssen sie kleiner sein.
refused-wording-too-many-braces = { $file }, Zeile { $line }: Dieser Eintrag öffnet mehr als { $most } geschweifte und runde Klammern. Verwende weniger.
refused-wording-message-too-long = { $file }, Zeile { $line }: Dieser Eintrag ist länger als { $kilobytes } kB. Kürze ihn.
refused-wording-left-out = Deine Texte werden verwendet, bis auf Einträge, die Tablehop nicht kennt: { $more ->
    [0] { $names }
   *[other] { $names } und { $more } mehr
    }. Korrigiere ihre Namen oder lösche sie.

## Warnings

notice-few-players = { $players } Spieler können spielen, empfohlen sind aber mindestens { $advised }.
notice-no-own-copy = Dieses Kartenspiel hat kein Regelblatt in der Sprache von { $names }. Nur 7-Karten-Bridge hat eins.
notice-table-small = Tisch { $table } hat nur noch { $players } Spieler. Ein Tisch sollte 4 bis 6 haben.
notice-ring-joined = Von seinem Ring ist nur Tisch { $table } übrig, also spielt er im Ring davor mit. Auf seinem Schild, denen der Nachbarn und den Helferseiten steht das nicht.
notice-lone-table = Tisch { $table } ist der letzte in seinem Ring, also wechselt dort niemand.
suggestion-rings = { $people } Spieler lassen sich leichter in { $rings } Ringen aus Tischen leiten, jeder mit einem Helfer.
suggestion-self-moving = Jede Partie bringt { $counts } Zahlen, zu viele für eine Person in { $minutes } Minuten. Die Tische können selbst bestimmen, wer wechselt.
suggestion-two-movers = An Tischen mit fünf oder sechs wechseln viele nie, wenn nicht je zwei gehen.
notice-table-large = Tisch { $table } hat jetzt { $players } Spieler. Ein Tisch sollte 4 bis 6 haben.
notice-unprinted = Der Ausdruck für { $tablesCount ->
    [one] Tisch { $tables }
   *[other] die Tische { $tables }
    } ist nicht aktuell.
nobody-moves-warning = Niemand wechselt: Dafür braucht es Ergebnisse von mindestens zwei Tischen. Die nächste Partie beginnt trotzdem.
nobody-moved = Niemand hat gewechselt: Dafür braucht es Ergebnisse von mindestens zwei Tischen. Partie { $game } hat trotzdem begonnen.
outdated-now = Diese gedruckten Seiten stimmen nicht mehr:
outdated-sheets = Die Regelblätter für { $tablesCount ->
    [one] Tisch { $tables }
   *[other] die Tische { $tables }
    }
outdated-signs = Die Schilder für { $tablesCount ->
    [one] Tisch { $tables }
   *[other] die Tische { $tables }
    }
outdated-tournament = Die Turnierblätter für { $tablesCount ->
    [one] Tisch { $tables }
   *[other] die Tische { $tables }
    }
outdated-scores = Die Punktezettel für { $tablesCount ->
    [one] Tisch { $tables }
   *[other] die Tische { $tables }
    }
outdated-seating = Die Sitzliste
outdated-tags = { $namesCount ->
    [one] Das Namensschild
   *[other] Die Namensschilder
    } von { $names }
outdated-own-copies = Die Seiten in der eigenen Sprache für { $names }
outdated-leader = Deine eigenen Seiten
outdated-helpers = Die Helferseiten

## Results by place

refused-needs-places = Im Kartenspiel dieser Veranstaltung zählen Plätze, nicht Stiche.
refused-needs-tricks = Im Kartenspiel dieser Veranstaltung zählen Stiche, nicht Plätze.
refused-place-impossible = { $name } kann nicht Platz { $place } haben: Die Plätze gehen von 1 bis { $most }.
refused-place-impossible--projected = Diese Zahl passt nicht. Tippe sie noch einmal.
refused-no-first-place = Jemand muss Platz 1 haben.
refused-count-twice--places = { $name } hat zwei Plätze.
refused-count-missing--places = Für { $names } fehlt der Platz.
notice-table-unplayable = Tisch { $table } kann mit { $players } nicht spielen: Dieses Kartenspiel ist für { $least } bis { $most } Spieler.

### Model-made translation, not checked by a native speaker.

cancel = Abbrechen
close = Schließen
back = Zurück
next = Weiter
anyway = Trotzdem weiter
language = Sprache
settings = Optionen
all-events = Turniere
practice-event = Probeturnier
undo = Rückgängig
redo = Wiederholen
action-settings = Option
action-names = Namen
action-attendance = Anwesenheit
action-seats = Plätze
action-step = Schritt
action-result = Ergebnis
action-rotation = Wechsel
action-finish = Ende
projected = Bildschirm am Beamer
projected-off = Nur ich sehe den Bildschirm
flip = Tafel hier (F2)
flip-hint = Für einen Beamer, der diesen Bildschirm spiegelt. F2 schaltet zurück.
flip-back = Zurück mit F2
open-board = Tafelfenster
open-board-hint = Öffnet die Tafel auf dem zweiten Bildschirm, falls es einen gibt.
unsaved-kept = Deine Eingabe bleibt erhalten.
unsaved-retry = Noch mal
unsaved-elsewhere = Speichern unter…

page-players = Spieler
page-print = Druck
page-welcome = Aufbau
page-practise = Üben
page-collect = Abgabe
page-play = Spiele
page-talk = Abschluss
next-print = Weiter: drucken
next-print-early = Keine Namen? Erst drucken
next-welcome = Weiter: Raum aufbauen
next-practise = Blätter verteilt: jetzt üben
next-collect = Weiter: Blätter einsammeln
next-play = Stille Spiele starten
back-to-meeting = Zurück zum Treffen

start-lead = Ein Kartenturnier für deine Gruppe.
start-continue = Fortsetzen
start-new = Neues Turnier
start-new-hint = Trage die Namen jetzt oder beim Treffen ein. Drucken geht auch ohne.
start-practice = Probeturnier starten
start-practice-hint = Erfundene Namen und Ergebnisse, die sich selbst eintragen. Das ganze Treffen in fünf Minuten.
start-earlier = Deine Turniere
start-open-file = Turnierdatei öffnen…
start-open = Öffnen
start-again = Neu mit diesen Spielern
start-delete = Löschen
start-delete-warning = Das löscht das Turnier mit allen Namen und Ergebnissen sowie die daraus erstellten PDFs und die Tabelle. Es lässt sich nicht rückgängig machen.
start-delete-confirm = Endgültig löschen
start-event-name = Turnier vom { $name }
start-practice-name = Probe vom { $name }
start-progress = { $players ->
    [one] 1 Spieler
   *[other] { $players } Spieler
    } · { $stage ->
    [set-up] Aufbau
    [practise] Üben
    [collect] Blätter einsammeln
    [play] Spiel { $game }
    [talk] Abschluss
   *[over] beendet
    }
start-folder = Turniere werden automatisch in { $folder } gespeichert

setting-title = Titel des Turniers
setting-troop = Gruppenname
setting-rounds = Runden pro Spiel
setting-ends = Erster und letzter Tisch
ends-circle = Zum Kreis verbunden
ends-ladder = Leiter: an den Enden Schluss
setting-decks = Kartensätze
setting-decks-any = egal
setting-expected = Etwa wie viele Spieler?
setting-minutes = Zeit in Minuten
setting-copies = Blätter pro Tisch
setting-paper = Papier
paper-a4 = A4
paper-letter = Letter
setting-audience = Fragen für
audience-children = 8 bis 11 Jahre
audience-teenagers = Jugendliche
audience-adults = Erwachsene
setting-table-languages = Sprache je Tisch
setting-event-language = Wie Turnier
wording-title = Eigene Texte
wording-hint = Kopiere die Texte in einen Ordner und bearbeite sie in einem Texteditor. Jeder Text dort ersetzt den eingebauten.
wording-in-use = Texte in { $folder } ersetzen die eingebauten.
wording-copy = In Ordner kopieren…
wording-choose = Ordner nutzen…
wording-built-in = Eingebaute Texte nutzen
saved-in = Nach jeder Änderung gespeichert in { $file }

names-title = Wer spielt mit?
names-late = Kam jemand später?
names-placeholder = Namen tippen oder einfügen, einen pro Zeile
names-add = Eintragen
names-open = Namensliste öffnen…
names-hint = Du kannst auch eine Liste hierher ziehen: CSV, Text, Excel oder OpenDocument. Nur Name, Gruppe und Alter werden übernommen.
when = Einstieg
when-next-game = Ab dem nächsten Spiel
when-now = Jetzt, vor diesem Spiel
when-mid-game = Jetzt, mitten im Spiel
arrival-next = { $name } kommt ab dem nächsten Spiel an Tisch { $table }.
arrival-now = { $name } kommt jetzt an Tisch { $table }.
people-here = Da: { $here } von { $listed }
people-tick-all = Alle da
people-tick-none = Niemand da
people-search = Name suchen
people-no-match = Keine Treffer.
presence-waiting = nächstes Spiel: Tisch { $table }
presence-observing = beobachtet
presence-away = nicht da
played-before = schon gespielt
played-before-spread = { $count ->
    [one] 1 Spieler hat schon einmal mitgespielt.
   *[other] { $count } Spieler haben schon einmal mitgespielt und sind auf die Tische verteilt.
    }
played-before-observe = Beobachten lassen
person-edit = Ändern
person-first = Vorname
person-last = Nachname
person-group = Sippe oder Gruppe
person-age = Alter
person-played-before = Hat dieses Turnier schon gespielt
person-save = Fertig
person-observe = Beobachten
person-play = Mitspielen
person-seat-now = Jetzt dazu
person-seat-next = Ab nächstem Spiel dazu
person-remove = Von der Liste nehmen

roster-found = { $count ->
    [one] 1 Spieler gefunden
   *[other] { $count } Spieler gefunden
    }
roster-columns = Welche Spalte ist was?
role-ignore = Ungenutzt
role-first = Vorname
role-last = Nachname
role-name = Ganzer Name
role-nickname = Spitzname
role-group = Sippe oder Gruppe
role-age = Alter
role-birth = Geburtstag
role-adult = Erwachsen: ja/nein
role-position = Funktion
roster-known = auf der Liste
roster-skipped = Ausgelassen: { $count }
roster-line = Zeile { $line }
roster-namesake = Als weitere Person eintragen
roster-add = { $count ->
    [0] Niemand neu: Gruppe und Alter ergänzen
    [one] 1 Spieler eintragen
   *[other] { $count } Spieler eintragen
    }

seating = Tische
seating-empty = Ab acht Spielern werden die Plätze verteilt und die Sippen dabei gemischt.
seating-hint = Zum Umsetzen wähle eine Person, dann jemanden zum Tauschen.
seating-chosen = Wähle, wer mit { $name } tauscht, oder einen neuen Tisch.
seating-move-here = Hierher
seated-summary = { $players } Spieler an { $tables } Tischen
reshuffle = Neu mischen
use-printed = Nur { $tables } Tische nutzen
mend-title = Vorschlag:
mend-move = { $name } von Tisch { $from } zu Tisch { $to }
mend-later = Am besten nach dem Wechsel: Wer mitten im Spiel umgesetzt wird, wird nicht gewertet.
mend-apply = Umsetzen

print-title = Ausdrucke für { $tables } Tische plus Reserve
print-backs = Leere Rückseiten, falls beidseitig gedruckt wird
print-busy = Seiten werden erstellt…
print-made = Die Datei ist gespeichert.
print-made-kit = Beide Dateien sind gespeichert. Drucke im PDF-Programm erst die Spielerdatei, dann deine.
print-show-folder = Ordner zeigen
print-unprintable = Für manche Buchstaben hat dieser Computer keine Schrift, sie werden als Kästchen gedruckt. Trage diese Namen von Hand ein: { $names }
part-report = Bericht
part-journeys = Spielerkarten

say-aloud = Laut sagen
say-welcome =
    Heute machen wir ein Kartenturnier.
    Sucht euren Namen auf der Tafel und setzt euch an diesen Tisch. Lasst das Blatt verdeckt, bis ich es sage.
say-practise =
    Dreht euer Blatt um und lest es gemeinsam. Spielt ein paar Übungsrunden. Redet leise und bleibt an eurem Tisch.
    Meldet euch, wenn alle an eurem Tisch das Spiel können.
say-collect =
    Ich sammle jetzt die Blätter ein. Danach gilt: nicht reden, keine Wörter schreiben. Ihr dürft zeigen, Zeichen geben und malen.
    Nach jedem Spiel steigt einen Tisch auf, wer die meisten Stiche hat. Wer die wenigsten hat, steigt ab.
say-play =
    Jetzt beginnt die Stille. Notiert die Stiche auf dem Zettel. Haltet ihn hoch, wenn euer Spiel aus ist.
say-rotate =
    Schaut auf die Tafel. Steht dort euer Name, geht zu eurem neuen Tisch. Kein Wort!
say-talk =
    Die Spiele sind vorbei, ihr dürft wieder sprechen. Lasst die Karten liegen und setzt euch alle in einen Kreis.
board-hint = Mit zweitem Bildschirm nimm „Tafelfenster“. Spiegelt der Beamer diesen Bildschirm, drücke F2.
panel = Tafel zeigt
panel-auto = Automatisch
panel-moves = Wechsel
panel-tables = Tische
panel-names = Namensliste
plan-title = Ein Plan für das Treffen
plan-games = { $games } Spiele zu { $game } Minuten und Zeit zum Wechseln
plan-minutes = { $minutes } Min.
clock-start = Start: { $minutes } Min.
clock-pause = Pause
clock-resume = Weiter
clock-add-minute = +1 Min.
clock-ring = Glocke läuten
clock-stop = Uhr aus
practise-title = Hake jeden Tisch ab, der bereit ist
practise-ready = { $ready } von { $tables } Tischen bereit
collect-title = Hake jedes eingesammelte Blatt ab
collect-sheet = Tisch { $table }, Blatt { $sheet }
collect-back = { $back } von { $sheets } Blättern zurück

games-title = Spiel { $game } von { $games }
games-choose = Angezeigtes Spiel
games-current = Spiel { $game } (jetzt)
games-correct = Spiel { $game } ändern
games-waiting = Warten auf { $tablesCount ->
    [one] Tisch { $tables }
   *[other] die Tische { $tables }
    }
games-all-in = Alle Ergebnisse sind da.
games-attendance = Jemand kam oder ging
games-finished = Die Spiele sind beendet. Du kannst die Ergebnisse noch korrigieren.
earlier-game = Das korrigiert die Stiche eines früheren Spiels. Plätze und Wechsel bleiben, wie sie waren. Um die letzten Wechsel neu zu berechnen, mach sie stattdessen rückgängig.
entry-rounds = Pro Runde
entry-totals = Nur Summen
entry-rounds-hint = Tippe die Stiche aller Spieler von oben nach unten. Je eine Taste: Der Cursor springt von selbst weiter.
entry-totals-hint = Tippe für jeden Spieler die Stiche des ganzen Spiels, dann Enter.
entry-practice-hint = Im Probeturnier tragen sich die Ergebnisse selbst ein. Du kannst sie überschreiben.
status-missing = offen
status-done = ✓ da
status-partial = verkürzt
status-pick = gewählt
status-skipped = ausgelassen
status-unranked = zu wenige
count-round = R{ $round }
count-total = Summe
count-expected = Soll
count-left = gegangen
count-late = kam später
count-absent-hint = Tippe - für eine Runde, die jemand verpasst hat.
count-not-a-number = Tippe die Stiche als ganze Zahl ab 0.
count-keep = So lassen
count-retype = Neu tippen
count-clear = Leeren
reach = Noch ohne Tischwechsel: { $unmoved }; davon auch ohne Neue am Tisch: { $untouched }
reach-unmoved = Nicht gewechselt: { $names }.
reach-untouched = Auch ohne Neue: { $names }.
calls-title = Wechsel zum Ansagen
calls-print = Liste drucken

rotate = Wer wechselt?
finish = Ende: Das war das letzte Spiel
rotation-title = Wer nach Spiel { $game } wechselt
rotation-missing = Du kannst weitermachen: Eingetragene Runden zählen, ein Tisch ohne Ergebnis wird ausgelassen.
rotation-pick-all = Wechsel selbst wählen
rotation-pick-up = Wer steigt auf?
rotation-pick-down = Wer steigt ab?
rotation-stays = bleibt: kein Tisch dahinter
rotation-confirm = Wechseln
rotation-confirm-partial = Mit diesem Stand wechseln
why-up = Meiste Stiche
why-down = Wenigste Stiche
why-picked = Deine Wahl.
why-tie = Gleichstand mit { $names }, das Alphabet entschied.
verdict-missing = Ergebnis noch unvollständig.
verdict-skipped = Ausgelassen: Wer wechselt, geht vorbei.
verdict-unranked = Ausgelassen: Weniger als zwei haben das ganze Spiel gespielt.
way = Wechsel bestimmen
way-counts = Nach vollem Ergebnis
way-partial = Nach Zwischenstand
way-skip = Tisch auslassen
way-pick = Ich wähle

talk-hands = Hände zählen
talk-part = Zum nächsten Teil
talk-part-warning = Mach weiter, wenn alle zu Wort gekommen sind.
talk-part-confirm = Auf der Tafel zeigen
talk-part-back = Zurück zum ersten Teil
talk-done = Turnier schließen
take-away = Zum Mitnehmen:
take-away-csv = Ergebnisse als CSV

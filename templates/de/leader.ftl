### Model-made translation of ../en/leader.ftl, not checked by a native speaker.

cancel = Abbrechen
close = Schließen
back = Zurück
next = Weiter
anyway = Trotzdem weiter
language = Sprache
settings = Optionen
help = Hilfe
menu = Menü
help-version = Tablehop, Version { $version }
help-projected = Das Handbuch ist nur für dich. Es öffnet sich, wenn dein Bildschirm nicht mehr projiziert wird.
help-pages = Seiten des Handbuchs
help-log-hint = Wenn etwas schiefgegangen ist, schick das Protokoll mit. Es enthält keine Namen und nichts von den Blättern.
help-open-log = Protokoll öffnen
all-events = Turniere
practice-event = Probeturnier
undo = Rückgängig
labelled = { $label }: { $text }
redo = Wiederholen
action-settings = Option
action-names = Namen
action-attendance = wer da ist
action-seats = Plätze
action-step = Schritt
action-result = Ergebnis
action-rotation = Wechsel
action-finish = Ende
undo-done = Rückgängig gemacht: { $action }
redo-done = Wiederhergestellt: { $action }
projected = Bild wird projiziert
projected-off = Nur ich sehe das Bild
flip = Tafel hier (F2)
flip-hint = Für einen Beamer, der diesen Bildschirm spiegelt. F2 schaltet zurück.
flip-back = Zurück mit F2
open-board = Tafelfenster
open-board-hint = Öffnet die Tafel auf dem zweiten Bildschirm, falls es einen gibt.
unsaved-kept = Deine Eingabe bleibt erhalten.
unsaved-retry = Noch einmal
unsaved-elsewhere = Woanders speichern…

page-players = Spieler
page-print = Drucken
page-welcome = Aufbau
page-practise = Üben
page-collect = Einsammeln
page-play = Partien
page-talk = Abschluss
next-print = Weiter: drucken
next-print-early = Noch keine Namen? Erst drucken
next-welcome = Weiter: Raum aufbauen
next-practise = Blätter verteilt: jetzt üben
next-collect = Weiter: Blätter einsammeln
next-play = Stille Partien starten
back-to-meeting = Zurück zum Treffen

start-lead = Ein Kartenturnier für deine Gruppe.
start-continue = Fortsetzen
start-new = Neues Turnier
start-new-hint = Trag die Namen jetzt oder erst beim Treffen ein. Drucken geht auch ohne.
start-practice = Probeturnier starten
start-practice-hint = Erfundene Namen und Ergebnisse, die sich selbst eintragen. Das ganze Treffen in fünf Minuten.
start-play = Spielen
start-play-hint = Vier Kartenspiele auf diesem Bildschirm, mit Freunden oder gegen Bots.
start-earlier = Deine Turniere
start-open-file = Turnierdatei öffnen…
start-open = Öffnen
start-again = Neu mit diesen Spielern
start-delete = Löschen
start-delete-warning = Das Turnier kommt in den Papierkorb, samt den PDFs und Tabellen, die Tablehop daraus erstellt hat. Deine eigenen Dateien bleiben. Die Namen sind weg, sobald du den Papierkorb leerst.
start-delete-confirm = In den Papierkorb
forget = Namen vergessen
forget-warning = Alle Namen, Gruppen und Altersangaben werden aus diesem Turnier entfernt, und alle bekommen eine Nummer. Ergebnisse und Bericht lassen sich weiter öffnen. Die PDFs und Tabellen in seinem Ordner werden gelöscht. Es lässt sich nicht rückgängig machen.
forget-confirm = Endgültig vergessen
forget-done = Die Namen sind vergessen. In deiner Liste und in allem, was du anderswo gespeichert hast, stehen sie noch.
forget-left = Diese Dateien bleiben unverändert und können noch Namen enthalten: { $files }
start-forgotten = Namen vergessen
start-event-name = Turnier vom { $name }
start-practice-name = Probe vom { $name }
start-progress = { $players } Spieler · { $stage ->
    [set-up] Aufbau
    [practise] Üben
    [collect] Blätter einsammeln
    [play] Partie { $game }
    [talk] Abschluss
   *[over] beendet
    }
start-folder = Turniere speichern sich selbst in { $folder }
start-folder-synced = Wenn OneDrive, iCloud oder Ähnliches diesen Ordner abgleicht, kopiert es auch die Namen der Spieler ins Internet.

setting-title = Titel des Turniers
setting-troop = Gruppenname
setting-rounds = Runden pro Partie
setting-ends = Erster und letzter Tisch
ends-circle = Zum Kreis verbunden
ends-ladder = Enden einer Leiter: kein Weiter
setting-decks = Kartenspiele
setting-decks-any = egal
setting-expected = Wie viele etwa?
setting-minutes = Zeit in Minuten
setting-copies = Blätter pro Tisch
setting-paper = Papier
paper-a4 = A4
paper-letter = US Letter
setting-audience = Fragen für
audience-children = 8 bis 11 Jahre
audience-teenagers = Jugendliche
audience-adults = Erwachsene
setting-table-languages = Sprache je Tisch
setting-event-language = Wie das Turnier
wording-title = Eigene Texte
wording-hint = Kopiere die Texte in einen Ordner und ändere sie in einem Texteditor. Jeder Text dort ersetzt den eingebauten.
wording-in-use = Die Texte in { $folder } ersetzen die eingebauten.
wording-copy = In Ordner kopieren…
wording-choose = Ordner nutzen…
wording-built-in = Eingebaute Texte nutzen
saved-in = Nach jeder Änderung gespeichert in { $file }

names-title = Wer spielt mit?
names-late = Kommt jemand später?
names-placeholder = Namen tippen oder einfügen, einen pro Zeile
names-add = Eintragen
names-open = Namensliste öffnen…
names-hint = Du kannst auch eine Liste hierher ziehen: CSV, Text, Excel oder OpenDocument. Nur Namen, Gruppen und Alter werden übernommen.
when = Einstieg
when-next-game = Ab der nächsten Partie
when-now = Jetzt, vor dieser Partie
when-mid-game = Jetzt, mitten in der Partie
arrival-next = { $name } kommt ab der nächsten Partie an Tisch { $table }.
arrival-last = Das ist die letzte geplante Partie. { $name } kommt nur an Tisch { $table }, wenn ihr noch eine spielt.
arrival-now = { $name } kommt jetzt an Tisch { $table }.
absent-title = Steht { $name } schon auf der Liste?
absent-listed = { $name } steht auf der Liste und gilt als nicht da.
absent-return = { $name } ist gekommen
absent-other = Nein, jemand anderen hinzufügen
people-here = Da: { $here } von { $listed }
people-tick-all = Alle an
people-tick-none = Alle aus
people-leave-hint = Entferne den Haken bei allen, die gehen. Setz ihn wieder, wenn sie zurückkommen.
people-leave-hint--projected = Entferne den Haken bei allen, die gehen. Setz ihn wieder, wenn sie zurückkommen. Dein Leitfaden sagt, was zu tun ist, wenn jemand kommt oder geht.
people-search = Namen suchen
people-no-match = Kein Treffer.
presence-waiting = nächste Partie: Tisch { $table }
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
person-language = Liest am besten auf
person-table-language = Sprache des Tisches
person-language-hint = Das Paket enthält dann eigene Seiten. Die Übersetzung stammt von einem KI-Modell.
person-played-before = Hat dieses Turnier schon gespielt
person-save = Fertig
person-observe = Beobachten lassen
person-play = Mitspielen lassen
person-seat-now = Jetzt setzen
person-seat-next = Ab nächster Partie setzen
person-remove = Von der Liste nehmen

roster-found = { $count } Spieler gefunden
roster-columns = Was steht in welcher Spalte?
roster-choose = Das lässt sich auf mehrere Arten lesen. Was stimmt?
roster-sheet = Blatt „{ $sheet }“.
roster-sample = Das ergibt { $count }: { $names } …
roster-encoding = Stimmen die Umlaute nicht? Datei lesen als
roster-encoding-guess = Automatisch
roster-as-player = Person
roster-as-group = Gruppe
roster-as-nothing = Weglassen
roster-to-first = „{ $word }“ zum Vornamen nehmen
roster-to-last = „{ $word }“ zum Nachnamen nehmen
roster-unused = Überschriften und ungenutzte Zellen zeigen ({ $count })
role-ignore = Nicht nutzen
role-first = Vorname
role-last = Nachname
role-name = Ganzer Name
role-nickname = Spitzname
role-group = Sippe oder Gruppe
role-age = Alter
role-birth = Geburtstag
role-adult = Erwachsen: ja/nein
role-position = Funktion
roster-show-doubted = Zeigen
roster-known = auf der Liste
roster-skipped = Ausgelassen: { $count }
roster-line = Zeile { $line }
roster-namesake = Als weitere Person eintragen
roster-add = { $count ->
    [0] Niemand neu: Gruppen und Alter ergänzen
    [one] 1 Spieler eintragen
   *[other] { $count } Spieler eintragen
    }

seating = Tische
seating-empty = Sobald genug Spieler für zwei Tische da sind, werden sie verteilt, mit gemischten Sippen.
seating-hint = Zum Umsetzen wähle einen Spieler und dann jemanden zum Tauschen.
seating-chosen = Wähle, mit wem { $name } tauscht, oder einen neuen Tisch.
seating-move-here = Hierher
seated-summary = { $players } Spieler an { $tables } Tischen
reshuffle = Neu mischen
use-printed = Nur { $tables } Tische nutzen
mend-title = Vorschlag:
mend-move = { $name } von Tisch { $from } an Tisch { $to }
mend-stay = { $name } bleibt an Tisch { $to }
mend-waits = Die Partie hat begonnen, also warten die Wechsel bis zu ihrem Ende.
mend-accepted = Nach dieser Partie:
mend-apply = Umsetzen

print-title = Papier für { $tables } Tische
print-parts = Was ins Paket kommt
print-parts-hint = Die Blätter für die Tische und dein Leitfaden sind immer dabei.
print-spare = Ein Reservetisch
print-counting = Das Papier wird gezählt …
print-sheets = Das Paket braucht { $sheets } Blatt Papier.
print-sheets-both-sides = Das Paket braucht { $sheets } Blatt Papier. Druckst du einseitig, schalte die leeren Rückseiten ab, sonst sind es { $pages }.
carry-open = Kein Drucker? Blätter auf diesem Gerät zeigen
carry-title = Bring dieses Gerät an jeden Tisch
carry-hint = Trenne zuerst den Beamer. Bleib am Tisch, solange er liest. Die Punkte können auf einen Notizzettel.
seats-title = Wer wo sitzt
plan-edit = Plan ändern
plan-edit-hint = Ein leeres Feld ergibt sich aus deinen Minuten.
plan-field = { $field ->
    [welcome] Minuten für den Aufbau
    [practise] Minuten zum Üben
    [collect] Minuten zum Einsammeln
    [games] Zahl der Partien
    [game] Minuten pro Partie
   *[talk] Minuten für den Abschluss
    }
plan-by-the-clock = Partien nach der Uhr: bis zur Glocke spielen, dann Summen abgeben
plan-over = Das sind { $minutes } Min. mehr, als du hast.
agenda-title = Dieser Schritt: etwa { $minutes } Min.
agenda-optional = optional
agreed-label = Was wir vereinbart haben, eins pro Zeile
part-summary = Bericht zum Verschicken
print-backs = Leere Rückseiten, falls beidseitig gedruckt wird
print-sheet-kinds = Blätter mit
print-sheet-kind = { $kind ->
   *[text] Text
    [pictures] Bildern
    [large] Großdruck
    }
print-too-few-copies = Für jede Art braucht ein Tisch { $count } Blätter.
print-busy = Seiten werden erstellt…
print-made = Die Datei ist gespeichert.
print-made-kit = Beide Dateien sind gespeichert. Drucke im PDF-Programm erst die Spielerdatei, dann deine.
print-show-folder = Ordner zeigen
print-unprintable = Für manche Buchstaben hat dieser Computer keine Schrift. Sie werden als Kästchen gedruckt. Trag von Hand ein: { $names }
paper-title = Das ändert, was du gedruckt hast
paper-would = Diese Seiten würden nicht mehr stimmen:
paper-reseated = An einem anderen Tisch als gedruckt säßen dann: { $count }.
paper-keep = Gedruckte Plätze behalten
paper-keep-all = Mit den gedruckten Plätzen wechselt niemand den Tisch.
paper-keep-most = Mit den gedruckten Plätzen gibt es nur für { $names } einen anderen Tisch, damit jeder Tisch spielen kann.
paper-restore = Zurück zu den gedruckten Plätzen
paper-remember = Bis zum nächsten Drucken immer so
part-report = Bericht mit Namen und Punkten
logo-label = Logo auf den Berichten
logo-choose = Bild wählen…
logo-remove = Logo entfernen
setup-save = Diese Vorlage zum Weitergeben speichern
setup-hint = Die Datei enthält Einstellungen, Minuten, Fragen und Logo, aber keine Spieler.
start-from-setup = Mit einer Vorlage beginnen…
start-like = Gleiche Vorlage, andere Gruppe
count-higher = Mehr
count-lower = Weniger
part-journeys = Spielerkarten

board-hint = Mit einem zweiten Bildschirm nimm „Tafelfenster“. Spiegelt der Beamer diesen Bildschirm, drücke F2.
panel = Tafel zeigt
panel-auto = Automatisch
panel-moves = Wechsel
panel-tables = Tische
panel-names = Finde deinen Namen
plan-title = Ein Plan fürs Treffen
plan-games = { $games } Partien zu { $game } Minuten, plus Wechsel
plan-minutes = { $minutes } Min.
clock-start = Start: { $minutes } Min.
clock-pause = Pause
clock-resume = Weiter
clock-add-minute = +1 Min.
clock-ring = Läuten
clock-stop = Uhr weg
practise-title = Hake jeden Tisch ab, der bereit ist
practise-ready = { $ready } von { $tables } Tischen bereit
collect-title = Hake jedes eingesammelte Blatt ab
collect-sheet = Tisch { $table }, Blatt { $sheet }
collect-back = { $back } von { $sheets } Blättern zurück

games-title = Partie { $game } von { $games }
games-choose = Angezeigte Partie
games-current = Partie { $game } (jetzt)
games-correct = Partie { $game } korrigieren
games-waiting = Warten auf { $tablesCount ->
    [one] Tisch { $tables }
   *[other] die Tische { $tables }
    }
games-all-in = Alle Ergebnisse sind da.
games-attendance = Jemand kommt oder geht
games-finished = Die Partien sind beendet. Du kannst die Ergebnisse noch korrigieren.
earlier-game = Das korrigiert die Punkte einer früheren Partie. Es ändert nicht, wer wo saß oder wohin wechselte. Um die letzten Wechsel neu zu berechnen, mach stattdessen diesen Wechsel rückgängig.
entry-rounds = Pro Runde
entry-totals = Nur Summen
entry-rounds-hint = Tippe die Stiche jedes Spielers ein, von oben nach unten. Je eine Taste: Der Cursor springt von selbst weiter.
entry-totals-hint = Tippe die Stiche jedes Spielers für die ganze Partie ein, dann Enter.
entry-practice-hint = Im Probeturnier tragen sich die Ergebnisse selbst ein. Du kannst sie überschreiben.
status-missing = fehlt
status-half-entered = nicht gespeichert
status-done = ✓ da
status-partial = verkürzt
status-pick = gewählt
status-skipped = ausgelassen
status-unranked = zu wenige
status-dispersing = wird verteilt
count-round = R{ $round }
count-total = Summe
count-expected = Soll
count-left = gegangen
count-late = kam später
count-absent-hint = Ein Strich ist eine verpasste Runde. Tippe - dafür, oder wähle ihn, um eine Zahl einzutippen.
count-absent-question = Steht auf dem Zettel eine Zahl für { $name }?
count-absent-no = Nein
count-absent-yes = Ja
count-absent-until = Ja, bis Runde { $round }
count-not-a-number = Tippe die Stiche als ganze Zahl ab 0 ein.
count-unsaved = Gelbe Zahlen sind nicht gespeichert: Ihre Spalte ist unvollständig.
count-replaces-rounds = Nach Runden eingetragen. Alle Summen einzutippen ersetzt das.
count-replaces-totals = Als Summen eingetragen. Eine Runde einzutippen ersetzt sie.
count-replace = Ersetzen
count-use-other = Damit weitermachen
count-keep = So lassen
count-retype = Neu tippen
count-clear = Leeren
calls-title = Wechsel zum Ansagen
calls-hold-up = Einzeln hochhalten
calls-table = Tisch { $table } ({ $dealer } gibt): { $names }
calls-print = Liste drucken

rotate = Wechsel zeigen
finish = Ende: Das war die letzte Partie
finish-missing = Du kannst ohne sie beenden und sie später eintragen.
finish-unplayed = Partie { $game } hatte keine Uhr und kein Ergebnis. Trägst du keines ein, zählt sie nicht als gespielt.
rotation-title = Wer nach Partie { $game } wechselt
rotation-missing = Du kannst weitermachen: Eingetragene Runden zählen, und ein Tisch ganz ohne wird ausgelassen.
rotation-pick-all = Selbst auswählen
rotation-pick-up = Wer geht hoch?
rotation-pick-down = Wer geht runter?
rotation-confirm = Wechseln
rotation-confirm-partial = Nach Stand wechseln
verdict-missing = Noch kein ganzes Ergebnis.
verdict-skipped = Ausgelassen: Wer wechselt, überspringt diesen Tisch.
verdict-unranked = Ausgelassen: Weniger als zwei haben die ganze Partie gespielt.
verdict-dispersing = Ausgelassen: Wer hier sitzt, geht schon an einen anderen Tisch.
way = Wie der Wechsel bestimmt wird
way-counts = Nach ganzem Ergebnis
way-partial = Nach jetzigem Stand
way-skip = Tisch auslassen
way-pick = Ich wähle

talk-hands = Hände zählen
talk-part = Zum nächsten Teil
talk-part-warning = Mach weiter, wenn alle zu Wort gekommen sind.
talk-part-confirm = Auf der Tafel zeigen
talk-part-back = Zurück zum ersten Teil
talk-done = Turnier schließen
take-away = Zum Mitnehmen:
take-away-workbook = Ergebnisse als Tabelle

setting-card-game = Kartenspiel
setting-decks--clown-standoff = Ausgeschnittene Kartensätze
entry-places-hint = Tippe den Platz jedes Spielers ein, 1 für den besten. Geteilte Plätze gehen auch. Je eine Taste: Der Cursor springt von selbst weiter.
count-total--places = Platz
count-absent-hint--places = Ein Strich steht für jemanden, der kam oder ging und keinen Platz hat. Tippe - dafür, oder wähle ihn, um einen Platz einzutippen.
count-not-a-number--places = Tippe einen Platz ein, ab 1.
count-unsaved--places = Gelbe Plätze sind noch nicht gespeichert.
rotation-missing--places = Du kannst weitermachen: Ein Tisch ohne Plätze wird ausgelassen.

flip--touch = Tafel hier
flip-hint--touch = Für einen Beamer, der diesen Bildschirm spiegelt.
flip-back--touch = Tafel verlassen
board-hint--touch = Spiegelt ein Beamer oder Fernseher diesen Bildschirm, nimm „Tafel hier“. Sonst kannst du die Wechsel hochhalten oder ansagen.
names-hint--touch = Eine Liste kann CSV, Text, Excel oder OpenDocument sein. Nur Namen, Gruppen und Alter werden übernommen.
entry-rounds-hint--touch = Wähle einen Tisch und tippe die Stiche jedes Spielers an.
entry-totals-hint--touch = Wähle einen Tisch und tippe die Stiche jedes Spielers für die ganze Partie an.
entry-places-hint--touch = Wähle einen Tisch und tippe den Platz jedes Spielers an, 1 ist der beste. Plätze dürfen geteilt werden.

save-copy = Kopie speichern
storage-lasting = Turniere speichern sich selbst in diesem Browser, nur auf diesem Gerät. Wer seine Daten löscht, löscht auch sie.
storage-not-lasting = Turniere speichern sich selbst in diesem Browser, aber er kann sie löschen: wenn ein privates Fenster schließt, in Safari nach 7 Tagen. Wenn du vorab planst, nimm „Kopie speichern“.
storage-full = Dieser Browser hat keinen Platz für Änderungen. Schaffe Platz auf dem Gerät oder lösche alte Turniere.
storage-off = Dieser Browser speichert nicht. Schließen oder Neuladen verwirft deine Änderungen. Nimm deshalb oft „Kopie speichern“.
storage-traces = Dieser Browser kann Spuren der Namen in seinen eigenen Dateien behalten. Um sie loszuwerden, lösche seine Cookies und Websitedaten. Das löscht alle Turniere darin.
phones-need-desktop = Nur für die Handys von Spielern und Helfern brauchst du die Desktop-App.
unsaved-elsewhere--browser = Trotzdem weitermachen
help-open-log--browser = Protokoll herunterladen
open-board-hint--browser = Zieh das Fenster auf den Beamer. Ein Doppelklick füllt den Bildschirm.
board-hint--browser = Mit einem zweiten Bildschirm nimm „Tafelfenster“, zieh es dorthin und doppelklicke. Spiegelt der Beamer diesen Bildschirm, drücke F2.
start-delete-warning--browser = Das Turnier wird aus diesem Browser gelöscht, der keinen Papierkorb hat. Heruntergeladene Kopien und PDFs bleiben, wo sie sind.
start-delete-confirm--browser = Endgültig löschen
forget-warning--browser = Alle Namen, Gruppen und Altersangaben werden aus diesem Turnier entfernt, und alle bekommen eine Nummer. Ergebnisse und Bericht lassen sich weiter öffnen. Heruntergeladene Kopien und PDFs behalten ihre Namen. Es lässt sich nicht rückgängig machen.
wording-hint--browser = Lade die Texte herunter, entpacke sie und ändere sie in einem Texteditor. Wähle dann hier ihren Ordner.
wording-in-use--browser = Deine Texte ersetzen die eingebauten. Wähle ihren Ordner nach jeder Änderung erneut.
wording-copy--browser = Texte herunterladen
print-made--browser = Die Datei liegt in deinen Downloads.
print-made-kit--browser = Die Spielerdatei liegt in deinen Downloads. Drucke sie, hol dann deine und drucke auch die.
print-show-folder--browser = Erneut herunterladen
print-unprintable--browser = Der Schrift von Tablehop fehlen manche Buchstaben. Sie werden als Kästchen gedruckt. Trag von Hand ein: { $names }

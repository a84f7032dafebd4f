### Model-made translation of ../en/leader.ftl, not checked by a native speaker.

## Everywhere

cancel = Abbrechen
close = Schließen
back = Zurück
next = Weiter
anyway = Trotzdem weiter
language = Sprache
settings = Optionen
help = Hilfe
menu = Menü
more = Mehr
help-version = Tablehop, Version { $version }
help-projected = Das Handbuch ist nur für dich, und alle im Raum sehen diesen Bildschirm.
unplugged = Jetzt schaut niemand mit
help-pages = Seiten des Handbuchs
help-log-hint = Wenn etwas schiefgegangen ist, schick das Protokoll mit. Es enthält keine Namen und nichts von den Regelblättern.
help-open-log = Protokoll öffnen
all-events = Turnier schließen
practice-event = Probeturnier
undo = Rückgängig
labelled = { $label }: { $text }
redo = Wiederholen
# Each follows "Undo: ".
action-settings = Option
action-names = Namen
action-attendance = wer da ist
action-seats = Plätze
action-step = Schritt
action-note = Notiz
action-result = Ergebnis
action-rotation = Tischwechsel
action-finish = Ende
action-time-called = Stopp
action-admission = Zulassung
action-bench = Platzübergabe
action-disconnection = Handy getrennt
action-merge = Zusammenführung
action-removal = Spieler entfernt
action-begin-set-up = zurück zur Vorbereitung
action-begin-practise = Beginn des Übens
action-begin-collect = Ende des Übens
action-begin-play = Beginn der Partie
action-about = { $action } ({ $about })
undo-done = Rückgängig gemacht: { $action }
redo-done = Wiederhergestellt: { $action }
open-board = Tafel auf zweiten Bildschirm
open-board-hint = Die Tafel hat ein eigenes Fenster, für den zweiten Bildschirm.
unsaved-kept = Deine Eingabe bleibt erhalten.
unsaved-retry = Noch einmal
unsaved-elsewhere = Woanders speichern…

page-players = Namen
page-print = Drucken
page-talk = Gespräch
next-print = Weiter: drucken
next-welcome = Weiter: begrüßen
next-practise = Weiter: üben
next-collect = Weiter: Üben beenden
next-play = Partie { $game } starten
next-moves = Weiter: wer wechselt
next-talk = Weiter: Gespräch
back-to-meeting = Zurück zum Treffen

## The first screen

start-lead = Ein Kartenturnier für deine Gruppe.
start-continue = Fortsetzen
start-new = Neues Turnier
start-new-hint = Drei Fragen, dann kannst du drucken. Es geht auch ohne Namen.
start-practice = Probeturnier starten
start-practice-hint = Erfundene Namen und Ergebnisse, die sich selbst eintragen. Das ganze Treffen in fünf Minuten.
start-play = Spielen
start-play-hint = Vier Kartenspiele auf diesem Bildschirm, mit Freunden oder gegen Bots.
start-earlier = Deine Turniere
start-open-file = Turnierdatei öffnen…
start-open = Öffnen
start-again = Neu mit diesen Spielern
start-delete = Löschen
start-delete-warning = Das Turnier kommt in den Papierkorb, samt den PDFs, Dokumenten und Tabellen, die Tablehop daraus erstellt hat. Deine eigenen Dateien bleiben. Die Namen sind weg, sobald du den Papierkorb leerst.
start-delete-confirm = In den Papierkorb
forget = Namen vergessen
forget-warning = Alle Namen, Gruppen und Altersangaben werden aus diesem Turnier entfernt, und alle bekommen eine Nummer. Deine Notizen, die Vereinbarungen und deine eigenen Texte für den Bericht werden gelöscht. Ergebnisse und Bericht lassen sich weiter öffnen. Die PDFs, Dokumente und Tabellen in seinem Ordner werden gelöscht. Es lässt sich nicht rückgängig machen.
forget-confirm = Endgültig vergessen
forget-done = Die Namen sind vergessen. In deiner Liste und in allem, was du anderswo gespeichert hast, stehen sie noch.
forget-left = Diese Dateien bleiben unverändert und können noch Namen enthalten: { $files }
start-forgotten = Namen vergessen
start-event-name = Turnier vom { $name }
start-practice-name = Probe vom { $name }
start-progress = { $players ->
    [0] ohne Namen
    [one] 1 Spieler
   *[other] { $players } Spieler
    } · { $stage ->
    [set-up] Aufbau
    [practise] Üben
    [collect] Ende des Übens
    [play] Partie { $game }
    [talk] Gespräch
   *[over] beendet
    }
start-folder = Turniere speichern sich selbst in { $folder }
start-folder-synced = Wenn OneDrive, iCloud oder Ähnliches diesen Ordner abgleicht, kopiert es auch die Namen der Spieler ins Internet.
opening-title = Drei Fragen
opening-go = Weiter: Namen
setting-projection = Was sehen alle im Raum?
projection-second-screen = Einen zweiten Bildschirm
projection-second-screen-hint = Ein Beamer oder Fernseher, der etwas anderes zeigt als dieser Bildschirm.
projection-mirrored = Meinen Bildschirm
projection-mirrored-hint = Ein Beamer, der dasselbe zeigt wie dieser Bildschirm. Darauf erscheint nichts Privates.
projection-nothing = Nichts
projection-nothing-hint = Es gibt keinen Bildschirm. Du sagst alles an.

## Settings

setting-title = Titel des Turniers
setting-troop = { $audience ->
   *[other] Gruppenname
    [adults] Auftraggeber oder Organisation
    }
setting-rounds = Runden pro Partie
setting-ends = Wer am letzten Tisch gewinnt,
ends-circle = geht zu Tisch 1, wie im Kreis
ends-ladder = bleibt, wie der Letzte an Tisch 1
ends-ladder--in-rings = bleibt, wie der Letzte am ersten Tisch des Rings
ends-circle--in-rings = geht zum ersten Tisch des Rings
setting-rotation = Wer wechselt
setting-movers = Wechsler pro Richtung bei fünf oder sechs am Tisch
movers-1 = einer
movers-2 = zwei
setting-ties = Bei Gleichstand zählt
ties-alphabet = das Alphabet
ties-fewest-moves = wer am seltensten wechselte
setting-rings = Ringe aus Tischen, jeder mit Helfer
use-rings = { $rings } Ringe bilden
use-two-movers = Je zwei gehen lassen
setting-decks = Kartenspiele
# Shown in an empty, narrow field.
setting-decks-any = egal
setting-expected = Wie viele spielen etwa mit?
setting-minutes = Zeit in Minuten
setting-copies = Regelblätter pro Tisch
setting-paper = Papier
paper-a4 = A4
paper-letter = US Letter
setting-audience = Wer spielt mit?
audience-children = 8 bis 11 Jahre
audience-teenagers = 12 bis 17 Jahre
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

## Players

names-title = Die Namen
names-with = Mit Namen tippst du die Ergebnisse jeder Partie ein, und Tablehop sagt, wer wechselt.
names-later = Namen später eintragen
names-without = Ohne Namen zählen die Tische selbst und bestimmen, wer wechselt. Du tippst nichts ein.
names-none = Ohne Namen weiter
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
present-listed = { $name } steht auf der Liste und ist schon da.
present-already = Ja, { $name } ist schon da
absent-return = { $name } ist gekommen
absent-other = Nein, jemand anderen hinzufügen
people-here = Da: { $here } von { $listed }
people-tick-all = Alle an
people-tick-none = Alle aus
people-leave-hint = Entferne den Haken bei allen, die gehen. Setz ihn wieder, wenn sie zurückkommen.
people-leave-hint--projected = Entferne den Haken bei allen, die gehen. Setz ihn wieder, wenn sie zurückkommen. Was du denen sagst, die kommen oder gehen, steht in der Hilfe.
head-count-hint = Das ergibt { $tables } Tische. Räum die übrigen weg.
comings-unnamed = Wer später kommt, geht an den kleinsten Tisch. Sind an einem Tisch nur noch zwei, füll ihn vom größten auf, oder schließ den letzten Tisch und verteile seine Spieler auf die kleinsten.
table-close = Tisch { $table } schließen
table-open = Tisch { $table } öffnen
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
person-group = { $audience ->
   *[other] Sippe oder Gruppe
    [adults] Team oder Gruppe
    }
person-age = Alter
person-language = Liest am besten auf
person-table-language = Sprache des Tisches
person-language-hint = Das Paket enthält dann eigene Seiten. Die Übersetzung stammt von einem KI-Modell.
person-played-before = Hat dieses Turnier schon gespielt
person-stays-hidden = Jemand kann an einem Tisch bleiben. Das lässt sich nur einstellen, wenn der Raum diesen Bildschirm nicht sieht.
person-twice = Schon auf der Liste: { $names }. Ist das dieselbe Person, entferne eine der beiden. Sonst bestätige noch einmal.
person-twice--on-phones = Schon auf der Liste: { $names }. Ist das jemand anderes, bestätige noch einmal.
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
roster-unused = Überschriften und ungenutzte Zellen zeigen ({ $count })
role-ignore = Nicht nutzen
role-first = Vorname
role-last = Nachname
role-name = Ganzer Name
role-nickname = Spitzname
role-usual-last = Verwendeter Nachname
role-group = { $audience ->
   *[other] Sippe oder Gruppe
    [adults] Team oder Gruppe
    }
role-age = Alter
role-birth = Geburtstag
role-adult = Erwachsen: ja/nein
role-position = Funktion
remedy-add = Mitspielen lassen
remedy-leave-out = Weglassen
remedy-take-once = Einmal zählen
remedy-swap = Tauschen
remedy-drop-digits = Ziffern entfernen
remedy-drop-repeat = Dopplung entfernen
remedy-two-first-names = Zwei Vornamen
remedy-use-column = „{ $heading }“ verwenden
roster-show-doubted = Zeigen
roster-skipped = Ausgelassen: { $count }
roster-line = Zeile { $line }
roster-add-person = Person hinzufügen
roster-swap = Vor- und Nachnamen tauschen
roster-as-nothing = Weglassen
roster-namesake = Als weitere Person eintragen
roster-known = auf der Liste
roster-who = Wer ist { $name }?
roster-lookalikes = Diese stehen vielleicht schon unter einem ähnlichen Namen auf der Liste: { $names }.
roster-lookalikes-same = Es sind dieselben
roster-namesakes = Diese Vornamen stehen schon auf der Liste und werden nicht noch einmal eingetragen: { $names }.
roster-will-ask = Vor dem Hinzufügen kommt eine Rückfrage zu dieser Liste.
roster-add = { $count ->
    [0] Niemand neu: Gruppen und Alter ergänzen
    [one] 1 Spieler eintragen
   *[other] { $count } Spieler eintragen
    }

seating = Tische
seating-empty = Sobald genug Spieler für zwei Tische da sind, werden sie verteilt, mit gemischten Gruppen.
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

## Printing

print-kit = Paket drucken
print-kit-hint = Eine Datei enthält die Seiten für die Tische, Tisch für Tisch, und am Ende deine eigenen. Behalte die für dich.
print-kit-hint--in-rings = Eine Datei enthält für jeden Ring die Tische und dann die Helferseiten, und am Ende deine eigenen. Die Helferseiten sind nur für die Helfer.
print-kit-hint--projected = Eine Datei enthält die Seiten für die Tische, Tisch für Tisch, und am Ende deine eigenen. Deine Notizen fürs Treffen stehen dort, nicht auf diesem Bildschirm.
print-again = Erneut drucken
print-elsewhere = Das Paket wird am Computer gedruckt.
print-cutouts-hint = Das Paket enthält Karten zum Ausschneiden. Nimm Papier, das nicht durchscheint, und plane Zeit zum Schneiden ein.
print-parts = Was ins Paket kommt
print-parts-hint = Die Regelblätter und dein Leitfaden sind immer dabei.
print-spare = Ein Reservetisch
print-spare-hint = Der letzte Tisch ist die Reserve.
part-tournament = Turnierblatt
part-scores = Punktezettel
part-seating = Sitzliste
part-tags = Namensschilder
print-counting = Das Papier wird gezählt …
print-sheets = { $sheets } Bogen Papier
print-sides-title = Druckt dein Drucker beidseitig?
print-sides-hint = Jede Seite braucht einen eigenen Bogen Papier. Leere Seiten in der Datei sorgen dafür, außer dein Drucker druckt nur einseitig.
print-sides-one = Einseitig
print-sides-both = Beidseitig
print-sides-unknown = Weiß ich nicht
print-none = Ich habe keinen Drucker
print-after-all = Ich kann doch drucken
print-none-chosen = Ohne Drucker bringst du dieses Gerät an jeden Tisch und zeigst dort die Regeln.
carry-open = Einem Tisch die Regeln zeigen
carry-title = Bring dieses Gerät an jeden Tisch
carry-hint = Bleib am Tisch, solange dort gelesen wird.
carry-hint--projected = Trenne zuerst den Beamer, denn du nimmst dieses Gerät mit.
seats-title = Wer wo sitzt
plan-edit = Plan ändern
plan-edit-hint = Ein leeres Feld ergibt sich aus deinen Minuten.
plan-field = { $field ->
    [welcome] Minuten zum Begrüßen
    [practise] Minuten zum Üben
    [collect] Minuten fürs Ende des Übens
    [games] Zahl der Partien
    [game] Minuten pro Partie
   *[talk] Minuten fürs Gespräch
    }
plan-by-the-clock = Partien nach der Uhr: bis zur Glocke spielen, dann Summen abgeben
plan-over = Das sind { $minutes } Min. mehr, als du hast.
agenda-optional = optional
agenda-spare = Wenn Zeit übrig ist:
agreed-label = Was wir vereinbart haben (steht auf der Tafel)
questions-projected = Die Fragen fürs Gespräch kannst du hier ändern, solange der Raum diesen Bildschirm nicht sieht. Stell das unter „Menü“ ein.
part-summary = Bericht zum Verschicken
print-sheet-kinds = Regelblätter mit
print-sheet-kind = { $kind ->
   *[text] Text
    [pictures] Bildern
    [large] Großdruck
    }
print-too-few-copies = Für jede Art braucht ein Tisch { $count } Regelblätter.
print-busy = Seiten werden erstellt…
print-made = Die Datei ist gespeichert und öffnet sich zum Drucken.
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

## Leading the evening

cue-before = Vorher
cue-list = Das ganze Treffen
cue-key = Leertaste
pace-on-time = Im Zeitplan
pace-late = { $minutes } Min. zu spät
pace-drop = Eine Partie streichen
games-add = Noch eine Partie spielen
self-moving-on = Tische selbst wechseln lassen
self-moving-hint = Du tippst nichts mehr ein. Jeder Tisch bestimmt selbst, wer wechselt, und im Gespräch gibt es keine Diagramme.
self-moving-off = Ergebnisse doch eintippen
welcome-no-names = Es gibt keine Namen, also bestimmen die Tische selbst, wer wechselt.
welcome-add-names = Namen eintragen
panel = Tafel zeigt
panel-auto = Automatisch
panel-moves = Wechsel
panel-tables = Tische
panel-names = Finde deinen Namen
panel-rings-in-turn = Jeden Ring der Reihe nach
plan-title = Ein Plan fürs Treffen
plan-minutes = { $minutes } Min.
clock-start = Start: { $minutes } Min.
clock-pause = Pause
clock-resume = Fortsetzen
clock-add-minute = +1 Min.
clock-ring = Läuten
bell-needs-tap = Klicke hier, damit die Glocke läuten kann
bell-needs-tap--touch = Tippe hier, damit die Glocke läuten kann
practise-title = Hake jeden Tisch ab, der bereit ist
collect-title = Hake jedes eingesammelte Regelblatt ab
collect-sheet = Tisch { $table }, Regelblatt { $sheet }
collect-back = { $back } von { $sheets } Regelblättern zurück

## Results

games-choose = Angezeigte Partie
games-all-in = Alle Ergebnisse sind eingetragen.
games-last = Nach der letzten Partie wechselt niemand, du musst ihre Ergebnisse also nicht eintippen.
games-results = Ergebnis korrigieren
games-attendance = Jemand kommt oder geht
earlier-game = Das korrigiert die Punkte einer früheren Partie. Es ändert nicht, wer wo saß oder wohin wechselte. Um die letzten Wechsel neu zu berechnen, nimm „Rückgängig“.
entry-rounds = Pro Runde
entry-totals = Nur Summen
entry-rounds-hint = Tippe die Stiche aller für Runde 1 ein, dann für Runde 2. Je eine Taste: Der Cursor springt von selbst weiter.
entry-phones-hint = Die Handys tragen das von selbst ein. Was du hier eintippst, ersetzt ihr Ergebnis.
entry-totals-hint = Tippe die Stiche jedes Spielers für die ganze Partie ein, dann Enter.
entry-practice-hint = Im Probeturnier tragen sich die Ergebnisse selbst ein. Du kannst sie überschreiben.
status-missing = fehlt
status-half-entered = nicht gespeichert
status-done = fertig
count-rounds = Runde
status-partial = verkürzt
status-pick = gewählt
status-skipped = ausgelassen
status-unranked = zu wenige
status-dispersing = wird verteilt
status-too-few-movers = zu wenige Wechsler
count-round = Runde { $round }
count-total = Summe
count-expected = Stiche im Spiel
count-left = gegangen
count-late = kam später
count-absent-hint = Ein Strich ist eine verpasste Runde. Tippe - dafür, oder wähle ihn, um eine Zahl einzutippen.
count-absent-question = Hat der Tisch für { $name } eine Zahl notiert?
count-absent-no = Nein
count-absent-yes = Ja
count-absent-until = Ja, bis Runde { $round }
count-not-a-number = Tippe die Stiche als ganze Zahl ab 0 ein.
count-unsaved = Gelbe Zahlen werden erst gespeichert, wenn jeder Spieler eine hat.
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
calls-print = Wechsel drucken

finish = Jetzt zum Gespräch
finish-unplayed = Partie { $game } hatte keine Uhr und kein Ergebnis. Trägst du keines ein, zählt sie nicht als gespielt.
rotation-title = Von Partie { $game } fehlen Ergebnisse
rotation-missing = Du kannst weitermachen: Eingetragene Runden zählen, und ein Tisch ganz ohne behält seine Spieler.
rotation-pick-all = Selbst auswählen
rotation-pick-up = Wer geht hoch?
rotation-pick-down = Wer geht runter?
rotation-confirm = Weiter: wer wechselt
verdict-missing = Sein Ergebnis ist unvollständig.
verdict-skipped = Niemand verlässt diesen Tisch, und niemand kommt dazu.
verdict-unranked = Ausgelassen: Weniger als zwei haben die ganze Partie gespielt.
verdict-dispersing = Ausgelassen: Wer hier sitzt, geht schon an einen anderen Tisch.
verdict-too-few-movers = Ausgelassen: Weniger als zwei von hier können wechseln.
way = Wer diesen Tisch verlässt
way-counts = Nach dem Ergebnis
way-partial = Bisherige Runden zählen
way-skip = Hier wechselt niemand
way-pick = Ich wähle, wer wechselt
take-away-report = Bericht öffnen

## The talk

talk-hands = Hände zählen
note-label = Was gesagt wurde, für den Bericht
note-hint = Eine Zeile pro Punkt
note-on-board = Notizen auf der Tafel zeigen
note-on-board--projected = Allen die privaten Notizen zu dieser Frage zeigen
note-in-view = Notizen machen, die alle lesen können
report-edit-hint = Der Bericht enthält keine Punktzahlen und keinen Namen, den du nicht selbst hineinschreibst. Was leer bleibt, fällt weg.
report-projected = Der Bericht enthält deine eigenen Notizen, und alle können diesen Bildschirm sehen.
report-as-pdf = Als PDF öffnen
report-as-docx = Als Word-Dokument öffnen
talk-part = Zum nächsten Teil
talk-part-warning = Jetzt kommt, was du dir für den Schluss aufgehoben hast. Mach weiter, wenn alle zu Wort gekommen sind.
talk-part-confirm = Auf der Tafel zeigen
talk-part-confirm--no-screen = Jetzt erzählen
talk-part-back = Zurück zum ersten Teil
take-away = Zum Mitnehmen:
take-away-workbook = Ergebnisse als Tabelle

## The other card games, whose results are places

setting-card-game = Kartenspiel
setting-decks--clown-standoff = Ausgeschnittene Kartensätze
entry-places-hint = Tippe den Platz jedes Spielers ein, 1 für den besten. Geteilte Plätze gehen auch. Je eine Taste: Der Cursor springt von selbst weiter.
count-total--places = Platz
count-absent-hint--places = Ein Strich steht für jemanden, der kam oder ging und keinen Platz hat. Tippe - dafür, oder wähle ihn, um einen Platz einzutippen.
count-not-a-number--places = Tippe einen Platz ein, ab 1.
count-unsaved--places = Gelbe Plätze sind noch nicht gespeichert.
rotation-missing--places = Du kannst weitermachen: Ein Tisch ohne Platzierungen behält seine Spieler.

## On a touch screen

names-hint--touch = Eine Liste kann CSV, Text, Excel oder OpenDocument sein. Nur Namen, Gruppen und Alter werden übernommen.
entry-rounds-hint--touch = Wähle einen Tisch und tippe die Stiche jedes Spielers an.
entry-totals-hint--touch = Wähle einen Tisch und tippe die Stiche jedes Spielers für die ganze Partie an.
entry-places-hint--touch = Wähle einen Tisch und tippe den Platz jedes Spielers an, 1 ist der beste. Plätze dürfen geteilt werden.

## In a browser

save-copy = Kopie speichern
storage-lasting = Turniere speichern sich selbst in diesem Browser, nur auf diesem Gerät. Wer seine Daten löscht, löscht auch sie.
storage-not-lasting = Turniere speichern sich selbst in diesem Browser, aber er kann sie löschen: wenn ein privates Fenster schließt, in Safari nach 7 Tagen. Wenn du vorab planst, nimm „Kopie speichern“.
storage-full = Dieser Browser hat keinen Platz für Änderungen. Schaffe Platz auf dem Gerät oder lösche alte Turniere.
storage-lost = Der Speicher dieses Browsers antwortet nicht. Deine Turniere sind nicht gelöscht. Wenn diese Meldung bleibt, lade neu und gib noch einmal ein, was nicht gespeichert wurde.
storage-reload = Neu laden
storage-off = Dieser Browser speichert nicht. Schließen oder Neuladen verwirft deine Änderungen. Nimm deshalb oft „Kopie speichern“.
storage-traces = Dieser Browser kann Spuren der Namen in seinen eigenen Dateien behalten. Um sie loszuwerden, lösche seine Cookies und Websitedaten. Das löscht alle Turniere darin.
phones-need-desktop = Nur für die Handys von Spielern und Helfern brauchst du die Desktop-App.
unsaved-elsewhere--browser = Trotzdem weitermachen
help-open-log--browser = Protokoll herunterladen
open-board-hint--browser = Zieh das Fenster der Tafel auf den Beamer. Ein Doppelklick füllt den Bildschirm. Klick dann wieder in dieses Fenster.
start-delete-warning--browser = Das Turnier wird aus diesem Browser gelöscht, der keinen Papierkorb hat. Heruntergeladene Kopien und PDFs bleiben, wo sie sind.
start-delete-confirm--browser = Endgültig löschen
forget-warning--browser = Alle Namen, Gruppen und Altersangaben werden aus diesem Turnier entfernt, und alle bekommen eine Nummer. Deine Notizen, die Vereinbarungen und deine eigenen Texte für den Bericht werden gelöscht. Ergebnisse und Bericht lassen sich weiter öffnen. Heruntergeladene Kopien und PDFs behalten ihre Namen. Es lässt sich nicht rückgängig machen.
wording-hint--browser = Lade die Texte herunter, entpacke sie und ändere sie in einem Texteditor. Wähle dann hier ihren Ordner.
wording-in-use--browser = Deine Texte ersetzen die eingebauten. Wähle ihren Ordner nach jeder Änderung erneut.
wording-copy--browser = Texte herunterladen
print-made--browser = Die Datei liegt in deinen Downloads. Öffne sie zum Drucken.
print-show-folder--browser = Erneut herunterladen
print-unprintable--browser = Der Schrift von Tablehop fehlen manche Buchstaben. Sie werden als Kästchen gedruckt. Trag von Hand ein: { $names }
file-waits = { $file } ist fertig.
file-not-shared = { $file } ist nicht gesichert, weil sich „Teilen“ nicht geöffnet hat. Versuch es noch einmal, oder schließ Tablehop und öffne es wieder.
file-hand-over = Sichern oder drucken
home-screen-first = Leg Tablehop zuerst auf den Home-Bildschirm
home-screen-move = Nimm deine Turniere auf den Home-Bildschirm mit
home-screen-why = Dieser Browser kann Turniere nach 7 Tagen löschen. Die App auf dem Home-Bildschirm behält ihre Turniere, sieht aber keine, die du hier anlegst.
home-screen-copy = Speichere von jedem Turnier, das du brauchst, eine Kopie.
home-screen-add = Tippe im Menü des Browsers auf „Teilen“, dann auf „Zum Home-Bildschirm“.
home-screen-open = Öffne Tablehop über sein Symbol, solange du Internet hast.
home-screen-prepare = Bereite dein Turnier dort vor.
home-screen-take = Tippe dort auf „Turnierdatei öffnen“ und wähle jede Kopie aus „Downloads“.
home-screen-loading = Lädt noch. Bleib online.
home-screen-ready = Läuft jetzt auch ohne Internet.
home-screen-empty = Hast du ein Turnier in Safari vorbereitet? Es liegt noch dort. Wähle dort „Kopie speichern“ und öffne die Datei hier.
home-screen-auto-lock = Vor iOS 18.4 kann diese App den Bildschirm nicht wach halten. Stell dann „Automatische Sperre“ für das Treffen auf „Nie“.
storage-lasting--home-screen = Turniere speichern sich selbst in dieser App, nur auf diesem Gerät. Entfernst du ihr Symbol, sind sie weg.
storage-not-lasting--home-screen = Turniere speichern sich selbst in dieser App. Entfernst du ihr Symbol, sind sie weg, bei vollem Gerät vielleicht auch. Wenn du vorab planst, nimm „Kopie speichern“.
storage-traces--home-screen = Diese App kann Spuren der Namen in ihren eigenen Dateien behalten. Um sie loszuwerden, entferne ihr Symbol. Das löscht jedes Turnier darin.
print-made--home-screen = Die Datei ist fertig.
print-show-folder--home-screen = Sichern oder drucken
help-open-log--home-screen = Protokoll sichern
wording-copy--home-screen = Texte sichern
wording-hint--home-screen = Sichere die Texte, entpacke sie und ändere sie in einem Texteditor. Wähle dann hier ihren Ordner.

### The leader's screens. They may be on the projector, so nothing here may hint at the secret.
### What does goes into secret.ftl.

## Everywhere

cancel = Cancel
close = Close
back = Back
next = Next
anyway = Go ahead anyway
language = Language
settings = Settings
help = Help
menu = Menu
more = More
help-version = Tablehop, version { $version }
help-projected = The manual is for your eyes only, and the room can see this screen.
unplugged = Nobody else is looking now
help-pages = The manual’s pages
help-log-hint = If something has gone wrong, send the log with your report. It holds no names and nothing from the rule sheets.
help-open-log = Open the log
all-events = Close the event
practice-event = Practice event
undo = Undo
labelled = { $label }: { $text }
redo = Redo
# Each follows "Undo: ".
action-settings = setting
action-names = names
action-attendance = who is here
action-seats = seats
action-step = step
action-note = note
action-result = result
action-rotation = change of tables
action-finish = finish
action-time-called = time called
action-admission = admission
action-bench = seat handed over
action-disconnection = phone disconnected
action-merge = two names made one
action-removal = player removed
action-begin-set-up = back to the set-up
action-begin-practise = start of practice
action-begin-collect = end of practice
action-begin-play = start of the game
action-about = { $action } ({ $about })
undo-done = Undone: { $action }
redo-done = Redone: { $action }
open-board = Show the board on the second screen
open-board-hint = The board has a window of its own, for the second screen.
unsaved-kept = What you typed is kept.
unsaved-retry = Try again
unsaved-elsewhere = Save elsewhere…

page-players = Names
page-print = Print
page-talk = Talk
next-print = Next: print
next-welcome = Next: welcome them
next-practise = Next: start the practice
next-collect = Next: end the practice
next-play = Start game { $game }
next-moves = Next: who moves
next-talk = Next: the talk
back-to-meeting = Back to the evening

## The first screen

start-lead = A card tournament for your group.
start-continue = Continue
start-new = New event
start-new-hint = Three questions, and you can print. Names are optional.
start-practice = Try a practice event
start-practice-hint = Invented names, and results that fill themselves in. See the whole meeting in five minutes.
start-play = Play
start-play-hint = Four card games on this screen, with friends or against bots.
start-earlier = Your events
start-open-file = Open an event file…
start-open = Open
start-again = New with these players
start-delete = Delete
start-delete-warning = The event goes to the trash, with the PDFs, documents and spreadsheets that Tablehop made from it. Your own files stay. Its names are gone once you empty the trash.
start-delete-confirm = Move to the trash
forget = Forget the names
forget-warning = Every name, group and age is taken out of this event, and each player becomes a number. Your notes, the agreed actions and your own texts for the report are erased. The results and the report still open. The PDFs, documents and spreadsheets in its folder are deleted. It cannot be undone.
forget-confirm = Forget them for good
forget-done = The names are forgotten. Your roster, and any copy or file that you saved elsewhere, still has them.
forget-left = These files were left as they are, and may still hold names: { $files }
start-forgotten = names forgotten
start-event-name = Event of { $name }
start-practice-name = Practice of { $name }
start-progress = { $players ->
    [0] no names
    [one] 1 player
   *[other] { $players } players
    } · { $stage ->
    [set-up] setting up
    [practise] practising
    [collect] ending the practice
    [play] game { $game }
    [talk] in the talk
   *[over] finished
    }
start-folder = Events save themselves in { $folder }
start-folder-synced = If OneDrive, iCloud or the like syncs that folder, it copies the players’ names to the internet too.
opening-title = Three questions
opening-go = Next: names
setting-projection = What can the room see?
projection-second-screen = A second screen
projection-second-screen-hint = A projector or TV that shows something other than this screen.
projection-mirrored = My own screen
projection-mirrored-hint = A projector that shows just what this screen shows. Nothing private is put on it.
projection-nothing = Nothing
projection-nothing-hint = There is no screen. You call everything out.

## Settings

setting-title = Title of the event
setting-troop = { $audience ->
   *[other] Troop name
    [adults] Client or organisation
    }
setting-rounds = Rounds in a game
setting-ends = From the last table, the best player
ends-circle = goes to table 1, as in a circle
ends-ladder = stays, as does the worst at table 1
ends-ladder--in-rings = stays, as does the worst at a ring’s first
ends-circle--in-rings = goes to their ring’s first table
setting-rotation = Who moves
setting-movers = Movers each way at tables of five or six
movers-1 = one
movers-2 = two
setting-ties = A tie goes by
ties-alphabet = the alphabet
ties-fewest-moves = who has moved least
setting-rings = Rings of tables, each with a helper
use-rings = Make { $rings } rings
use-two-movers = Let two go
setting-decks = Decks of cards
# Shown in an empty, narrow field.
setting-decks-any = any
setting-expected = About how many are playing?
setting-minutes = Minutes we have
setting-copies = Rule sheets for each table
setting-paper = Paper
paper-a4 = A4
paper-letter = Letter
setting-audience = Who is playing?
audience-children = Ages 8 to 11
audience-teenagers = Ages 12 to 17
audience-adults = Adults
setting-table-languages = A table’s own language
setting-event-language = The event’s
wording-title = Your own wording
wording-hint = Copy the wording to a folder and edit it in a text editor. Any message there replaces the built-in one.
wording-in-use = Messages in { $folder } replace the built-in ones.
wording-copy = Copy to a folder…
wording-choose = Use a folder…
wording-built-in = Use the built-in wording
saved-in = Saved after every change in { $file }

## Players

names-title = Their names
names-with = With names, you type each game’s results, and Tablehop says who moves.
names-later = Add the names later
names-without = Without names, the tables keep their own scores and find their own movers. You type nothing.
names-none = Go on without names
names-late = Somebody came late?
names-placeholder = Type or paste names, one on each line
names-add = Add
names-open = Open a roster file…
names-hint = You can also drop a roster here: CSV, text, Excel or OpenDocument. Only names, groups and ages are kept.
when = When they sit down
when-next-game = From the next game
when-now = Now, before this game starts
when-mid-game = Now, in mid-game
arrival-next = { $name } joins table { $table } from the next game.
arrival-last = This is the last game that is planned. { $name } joins table { $table } only if you play another.
arrival-now = { $name } joins table { $table } now.
absent-title = Is { $name } on the list already?
absent-listed = { $name } is on the list, and marked as not here.
present-listed = { $name } is on the list, and here already.
present-already = Yes, { $name } is here already
absent-return = { $name } has come
absent-other = No, add somebody else
people-here = Here: { $here } of { $listed }
people-tick-all = Tick all
people-tick-none = Untick all
people-leave-hint = Untick anyone who leaves. Tick them again if they return.
people-leave-hint--projected = Untick anyone who leaves. Tick them again if they return. What to tell those who come or go is in Help.
head-count-hint = That makes { $tables } tables. Put any others away.
comings-unnamed = A late arrival joins the smallest table. If a table is down to two, fill it up from the largest, or close the highest table and spread its players over the smallest.
table-close = Close table { $table }
table-open = Open table { $table }
people-search = Find a name
people-no-match = Nobody matches.
presence-waiting = next game: table { $table }
presence-observing = observer
presence-away = not here
played-before = played before
played-before-spread = { $count ->
    [one] 1 player has played before.
   *[other] { $count } players have played before, and are spread over the tables.
    }
played-before-observe = Make them observers
person-edit = Edit
person-first = First name
person-last = Last name
person-group = { $audience ->
   *[other] Patrol or group
    [adults] Team or group
    }
person-age = Age
person-language = Reads best in
person-table-language = Their table’s language
person-language-hint = The kit then has their own pages. The translation is made by an AI model.
person-played-before = Has played this tournament before
person-stays-hidden = A player can be set to stay at one table, but only while the room cannot see this screen.
person-twice = Already on the list: { $names }. If this is the same person, remove one of the two. If not, choose Done again.
person-twice--on-phones = Already on the list: { $names }. If this is somebody else, choose Done again.
person-save = Done
person-observe = Watch as an observer
person-play = Take part as a player
person-seat-now = Seat now
person-seat-next = Seat from the next game
person-remove = Remove from the list

roster-found = { $count ->
    [one] 1 player found
   *[other] { $count } players found
    }
roster-columns = Which column is which?
roster-choose = This can be read in more than one way. Which is right?
roster-sheet = Sheet “{ $sheet }”.
roster-sample = That makes { $count }: { $names }…
roster-encoding = Are the accents wrong? Read the file as
roster-encoding-guess = Best guess
roster-as-player = Player
roster-as-group = Group
roster-unused = Show the headings and unused cells ({ $count })
role-ignore = Not used
role-first = First name
role-last = Last name
role-name = Whole name
role-nickname = Nickname
role-usual-last = Last name they go by
role-group = { $audience ->
   *[other] Patrol or group
    [adults] Team or group
    }
role-age = Age
role-birth = Birthday
role-adult = Adult: yes or no
role-position = Position
remedy-add = Let them play
remedy-leave-out = Leave out
remedy-take-once = Count once
remedy-swap = Swap them
remedy-drop-digits = Take the digits off
remedy-drop-repeat = Take the repeat off
remedy-two-first-names = Two first names
remedy-use-column = Use “{ $heading }”
roster-show-doubted = Show me
roster-skipped = Skipped: { $count }
roster-line = line { $line }
roster-add-person = Add a person
roster-swap = Swap first and last names
roster-as-nothing = Skip
roster-namesake = Add as another person
roster-known = on the list
roster-who = Who is { $name }?
roster-lookalikes = These may be on the list already, under a name much like it: { $names }.
roster-lookalikes-same = They are the same people
roster-namesakes = These first names are on the list already, and are not added again: { $names }.
roster-will-ask = Add will ask you about this list first.
roster-add = { $count ->
    [0] Nobody new: fill in groups and ages
    [one] Add 1 player
   *[other] Add { $count } players
    }

seating = Tables
seating-empty = Players are seated as soon as there are enough for two tables, with their groups mixed.
seating-hint = To change seats, choose a player, then somebody to swap with.
seating-chosen = Choose somebody to swap with { $name }, or a table to move to.
seating-move-here = Move here
seated-summary = { $players } players at { $tables } tables
reshuffle = Reshuffle
use-printed = Use only { $tables } tables
mend-title = Proposed:
mend-move = { $name } from table { $from } to table { $to }
mend-stay = { $name } stays at table { $to }
mend-waits = The game has begun, so the moves wait until it ends.
mend-accepted = After this game:
mend-apply = Move them

## Printing

print-kit = Print the kit
print-kit-hint = One file has each table’s pages, table by table, and your own pages at the end. Keep those to yourself.
print-kit-hint--in-rings = One file has each ring’s tables and then its helper’s pages, and your own at the end. Only helpers may see theirs.
print-kit-hint--projected = One file has each table’s pages, table by table, and your own pages at the end. Your notes for the evening are on those, and not on this screen.
print-again = Print it again
print-elsewhere = The kit is printed from the computer.
print-cutouts-hint = The kit has cards to cut out. Use paper that does not show through, and allow time for cutting.
print-parts = What goes into the kit
print-parts-hint = The rule sheets and your guide are always in it.
print-spare = A spare table
print-spare-hint = The last table in it is a spare.
part-tournament = Tournament sheet
part-scores = Score slips
part-seating = Seating list
part-tags = Name tags
print-counting = Counting the paper…
print-sheets = { $sheets } pieces of paper
print-sides-title = Does your printer print on both sides?
print-sides-hint = Each page must be on a piece of paper of its own. Unless your printer uses one side only, the file has blank pages to keep them apart.
print-sides-one = One side
print-sides-both = Both sides
print-sides-unknown = I don’t know
print-none = I have no printer
print-after-all = I can print after all
print-none-chosen = With no printer, you take this device to each table to show it the rules.
carry-open = Show a table the rules
carry-title = Take this device to each table
carry-hint = Stay with the table while it reads.
carry-hint--projected = Unplug the projector first, as this device goes with you.
seats-title = Who sits where
plan-edit = Change the plan
plan-edit-hint = An empty field follows from the minutes that you have.
plan-field = { $field ->
    [welcome] Minutes to welcome
    [practise] Minutes to practise
    [collect] Minutes to end the practice
    [games] Number of games
    [game] Minutes for each game
   *[talk] Minutes for the talk
    }
plan-by-the-clock = Games by the clock: play until the bell, and hand in totals
plan-over = That is { $minutes } min more than you have.
agenda-optional = optional
agenda-spare = If you have time to spare:
agreed-label = What we agreed (the board shows this)
questions-projected = The talk’s questions can be changed here while the room does not see this screen. Say so under Menu.
part-summary = Report to send
print-sheet-kinds = Rule sheets in
print-sheet-kind = { $kind ->
   *[text] text
    [pictures] pictures
    [large] large print
    }
print-too-few-copies = To get each kind, a table needs { $count } rule sheets.
print-busy = Making the pages…
print-made = The file is saved, and opens for printing.
print-show-folder = Show the folder
print-unprintable = This computer has no font for some letters, which print as boxes. Write these in by hand: { $names }
paper-title = This changes what you have printed
paper-would = These pages would be wrong:
paper-reseated = { $count ->
    [one] 1 player
   *[other] { $count } players
    } would sit at another table than the printed one.
paper-keep = Keep the printed seats
paper-keep-all = With the printed seats kept, nobody changes tables.
paper-keep-most = With the printed seats kept, the only change of table is for { $names }, so that every table can play.
paper-restore = Back to the printed seats
paper-remember = Do the same until I print again
part-report = Report with names and scores
logo-label = Logo on the reports
logo-choose = Choose a picture…
logo-remove = Remove the logo
setup-save = Save this set-up for a colleague
setup-hint = The file has the settings, minutes, questions and logo, and none of the players.
start-from-setup = Start from a set-up…
start-like = Same set-up, new people
count-higher = More
count-lower = Less
part-journeys = Players’ cards

## Leading the evening

cue-before = Before
cue-list = The whole evening
cue-key = Space
pace-on-time = On time
pace-late = { $minutes } min late
pace-drop = Drop a game
games-add = Play one more game
self-moving-on = Let the tables move themselves
self-moving-hint = You type nothing more. Each table finds its own movers, and the talk has no charts.
self-moving-off = Type the results after all
welcome-no-names = There are no names, so the tables will move themselves.
welcome-add-names = Add names
panel = Board shows
panel-auto = Automatic
panel-moves = Moves
panel-tables = Tables
panel-names = Find your name
panel-rings-in-turn = Each ring in turn
plan-title = A plan for the meeting
plan-minutes = { $minutes } min
clock-start = Start { $minutes } min
clock-pause = Pause
clock-resume = Resume
clock-add-minute = +1 min
clock-ring = Ring the bell
bell-needs-tap = Click here, so that the bell can ring
bell-needs-tap--touch = Tap here, so that the bell can ring
practise-title = Tick each table when it is ready
collect-title = Tick each rule sheet as you take it back
collect-sheet = Table { $table }, rule sheet { $sheet }
collect-back = { $back } of { $sheets } rule sheets back

## Results

games-choose = The game to show
games-all-in = All the results are typed.
games-last = Nobody moves after the last game, so you need not type its results.
games-results = Correct a result
games-attendance = Somebody came or left
earlier-game = This corrects an earlier game’s scores. It does not change where anybody sat or moved. To work the last moves out again, use Undo.
entry-rounds = By round
entry-totals = Totals only
entry-rounds-hint = Type everyone’s tricks for round 1, then for round 2. One key each: the cursor moves on by itself.
entry-phones-hint = The phones fill these in by themselves. What you type here takes the place of their result.
entry-totals-hint = Type each player’s tricks for the whole game, then Enter.
entry-practice-hint = In a practice event the results fill themselves in. You can type over them.
status-missing = waiting
status-half-entered = not saved yet
status-done = done
count-rounds = Round
status-partial = cut short
status-pick = picked
status-skipped = skipped
status-unranked = too few to rank
status-dispersing = moving out
status-too-few-movers = too few can move
count-round = Round { $round }
count-total = Total
count-expected = Tricks to win
count-left = left
count-late = came late
count-absent-hint = A dash is a round that somebody missed. Type - to make one, or choose it to type a count.
count-absent-question = Do the table’s scores have a number for { $name }?
count-absent-no = No
count-absent-yes = Yes
count-absent-until = Yes, up to round { $round }
count-not-a-number = Type a whole number of tricks, from 0 up.
count-unsaved = Yellow counts are not saved until every player has one.
count-replaces-rounds = Entered by round. Typing all the totals replaces that.
count-replaces-totals = Entered as totals. Typing a round replaces them.
count-replace = Replace them
count-use-other = Go on with those
count-keep = Keep it
count-retype = Retype
count-clear = Clear
calls-title = Moves to call out
calls-hold-up = Hold them up, one by one
calls-table = Table { $table } ({ $dealer } deals): { $names }
calls-print = Print the moves

finish = Go to the talk now
finish-unplayed = Game { $game } has had no clock and no result. Unless you enter one, it does not count as played.
rotation-title = Some results of game { $game } are missing
rotation-missing = You can go on: the rounds that you have typed count, and a table with none keeps its players.
rotation-pick-all = Pick the movers myself
rotation-pick-up = Who goes up?
rotation-pick-down = Who goes down?
rotation-confirm = Go on: who moves
verdict-missing = Its result is not complete.
verdict-skipped = Nobody leaves or joins this table.
verdict-unranked = Left out: fewer than two played the whole game.
verdict-dispersing = Left out: its players have other tables to go to.
verdict-too-few-movers = Left out: fewer than two of its players are free to move.
way = Who moves from this table
way-counts = Go by its result
way-partial = Go by the rounds so far
way-skip = Nobody moves here
way-pick = I will pick who moves
take-away-report = Open the report

## The talk

talk-hands = Count the hands
note-label = What was said, for the report
note-hint = One line for each point
note-on-board = Show the notes on the board
note-on-board--projected = Show the room the private notes on this question
note-in-view = Take notes that the room can read
report-edit-hint = The report has no scores, and no name that you do not type into it. Whatever you leave empty is left out.
report-projected = The report has your own notes, and the room can see this screen.
report-as-pdf = Open as a PDF
report-as-docx = Open as a Word document
talk-part = On to the next part
talk-part-warning = Next comes what you have been saving for the end. Go on once everyone has had their say.
talk-part-confirm = Show it on the board
talk-part-confirm--no-screen = Tell them now
talk-part-back = Back to the first part
take-away = To take away:
take-away-workbook = Results as a spreadsheet

## The other card games, whose results are places

setting-card-game = Card game
setting-decks--clown-standoff = Sets of cut-out cards
entry-places-hint = Type each player’s place, 1 for the best. Places may be shared. One key each: the cursor moves on by itself.
count-total--places = Place
count-absent-hint--places = A dash is somebody who came or went and has no place. Type - to make one, or choose it to type a place.
count-not-a-number--places = Type a place, from 1 up.
count-unsaved--places = Yellow places are not saved yet.
rotation-missing--places = You can go on: a table with no places keeps its players.

## On a touch screen

names-hint--touch = A roster can be CSV, text, Excel or OpenDocument. Only names, groups and ages are kept.
entry-rounds-hint--touch = Choose a table, then tap each player’s tricks.
entry-totals-hint--touch = Choose a table, then tap each player’s tricks for the whole game.
entry-places-hint--touch = Choose a table, then tap each player’s place, 1 for the best. Places may be shared.

## In a browser

save-copy = Save a copy
storage-lasting = Events save themselves in this browser, on this device only. Clearing its data deletes them.
storage-not-lasting = Events save themselves in this browser, but it may delete them: when a private window closes, or in Safari after 7 days. If you prepare ahead, use Save a copy.
storage-full = This browser has no room for changes. Free some space on the device, or delete old events.
storage-lost = This browser’s storage is not answering. Your events have not been deleted. If this message stays, reload, and enter again whatever was not saved.
storage-reload = Reload
storage-off = This browser is not saving. Closing or reloading the page loses your changes, so use Save a copy often.
storage-traces = This browser may keep traces of the names in its own files. To be rid of those, clear its cookies and site data, which deletes every event in it.
phones-need-desktop = Only players’ and helpers’ phones need the desktop app.
unsaved-elsewhere--browser = Go on all the same
help-open-log--browser = Download the log
open-board-hint--browser = Drag the board’s window to the projector, and double-click it to fill the screen. Then click on this window again.
start-delete-warning--browser = The event is deleted from this browser, which has no trash. Copies and PDFs that you downloaded stay where they are.
start-delete-confirm--browser = Delete it for good
forget-warning--browser = Every name, group and age is taken out of this event, and each player becomes a number. Your notes, the agreed actions and your own texts for the report are erased. The results and the report still open. Copies and PDFs that you downloaded keep their names. It cannot be undone.
wording-hint--browser = Download the wording, unpack it, and edit it in a text editor. Then choose its folder here.
wording-in-use--browser = Your messages replace the built-in ones. After editing them, choose their folder again.
wording-copy--browser = Download the wording
print-made--browser = The file is in your downloads. Open it to print it.
print-show-folder--browser = Download it again
print-unprintable--browser = Tablehop’s font lacks some letters, which print as boxes. Write these in by hand: { $names }
file-waits = { $file } is ready.
file-not-shared = { $file } has not been saved, as the share sheet did not open. Try again, or close Tablehop and open it again.
file-hand-over = Save or print it
home-screen-first = First, put Tablehop on your Home Screen
home-screen-move = Take your events to the Home Screen
home-screen-why = This browser may delete events after 7 days. The app on your Home Screen keeps its own, but cannot see those made here.
home-screen-copy = Save a copy of each event that you need.
home-screen-add = In the browser’s own menu, tap Share, then Add to Home Screen.
home-screen-open = Open Tablehop from its icon, while you have internet.
home-screen-prepare = Prepare your event there.
home-screen-take = There, choose Open an event file, and pick each copy from Downloads.
home-screen-loading = Still loading. Stay online.
home-screen-ready = It now works without internet.
home-screen-empty = Did you prepare an event in Safari? It is still there. Choose Save a copy there, and open that file here.
home-screen-auto-lock = Before iOS 18.4, this app cannot keep the screen awake. In that case, set Auto-Lock to Never for the meeting.
storage-lasting--home-screen = Events save themselves in this app, on this device only. Removing its icon deletes them.
storage-not-lasting--home-screen = Events save themselves in this app, but removing its icon deletes them, and a full device may. If you prepare ahead, use Save a copy.
storage-traces--home-screen = This app may keep traces of the names in its own files. To be rid of those, remove its icon, which deletes every event in it.
print-made--home-screen = The file is ready.
print-show-folder--home-screen = Save or print it
help-open-log--home-screen = Save the log
wording-copy--home-screen = Save the wording
wording-hint--home-screen = Save the wording, unpack it, and edit it in a text editor. Then choose its folder here.

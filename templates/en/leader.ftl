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
help-version = Tablehop, version { $version }
help-projected = The manual is for your eyes only. It opens once “My screen is projected” is off.
help-pages = The manual’s pages
help-log-hint = If something has gone wrong, send the log with your report. It holds no names and nothing from the sheets.
help-open-log = Open the log
all-events = Events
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
action-result = result
action-rotation = rotation
action-finish = finish
undo-done = Undone: { $action }
redo-done = Redone: { $action }
projected = My screen is projected
projected-off = Nobody else can see my screen
flip = Board here (F2)
flip-hint = For a projector that mirrors this screen. F2 flips back.
flip-back = F2 goes back
open-board = Board window
open-board-hint = Opens the board on the second display, if there is one.
unsaved-kept = What you typed is kept.
unsaved-retry = Try again
unsaved-elsewhere = Save elsewhere…

page-players = Players
page-print = Print
page-welcome = Set up
page-practise = Practise
page-collect = Collect
page-play = Games
page-talk = Wrap-up
next-print = Next: print
next-print-early = No names yet? Print first
next-welcome = Next: set up the room
next-practise = Sheets are out: start practising
next-collect = Next: collect the sheets
next-play = Start the silent games
back-to-meeting = Back to the meeting

## The first screen

start-lead = A card tournament for your troop.
start-continue = Continue
start-new = New event
start-new-hint = Add names now or on the night. You can print without them.
start-practice = Try a practice event
start-practice-hint = Invented names, and results that fill themselves in. See the whole meeting in five minutes.
start-play = Play
start-play-hint = Four card games on this screen, with friends or against bots.
start-earlier = Your events
start-open-file = Open an event file…
start-open = Open
start-again = New with these players
start-delete = Delete
start-delete-warning = The event goes to the trash, with the PDFs and spreadsheets that Tablehop made from it. Your own files stay. Its names are gone once you empty the trash.
start-delete-confirm = Move to the trash
forget = Forget the names
forget-warning = Every name, group and age is taken out of this event, and each player becomes a number. The results and the report still open. The PDFs and spreadsheets in its folder are deleted. It cannot be undone.
forget-confirm = Forget them for good
forget-done = The names are forgotten. Your roster, and any copy or file that you saved elsewhere, still has them.
forget-left = These files were left as they are, and may still hold names: { $files }
start-forgotten = names forgotten
start-event-name = Event of { $name }
start-practice-name = Practice of { $name }
start-progress = { $players ->
    [one] 1 player
   *[other] { $players } players
    } · { $stage ->
    [set-up] setting up
    [practise] practising
    [collect] collecting the sheets
    [play] game { $game }
    [talk] wrapping up
   *[over] finished
    }
start-folder = Events save themselves in { $folder }
start-folder-synced = If OneDrive, iCloud or the like syncs that folder, it copies the players’ names to the internet too.

## Settings

setting-title = Title of the event
setting-troop = Troop name
setting-rounds = Rounds in a game
setting-ends = First and last table
ends-circle = Joined in a circle
ends-ladder = Ends of a ladder: no way on
setting-decks = Decks of cards
# Shown in an empty, narrow field.
setting-decks-any = any
setting-expected = About how many scouts?
setting-minutes = Minutes we have
setting-copies = Sheets for each table
setting-paper = Paper
paper-a4 = A4
paper-letter = Letter
setting-audience = Questions for
audience-children = ages 8 to 11
audience-teenagers = teenagers
audience-adults = adults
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

names-title = Who is playing?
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
absent-return = { $name } has come
absent-other = No, add somebody else
people-here = Here: { $here } of { $listed }
people-tick-all = Tick all
people-tick-none = Untick all
people-leave-hint = Untick anyone who leaves. Tick them again if they return.
people-leave-hint--projected = Untick anyone who leaves. Tick them again if they return. Your guide says what to do when somebody comes or goes.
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
person-group = Patrol or group
person-age = Age
person-language = Reads best in
person-table-language = Their table’s language
person-language-hint = The kit then has their own pages. The translation is made by an AI model.
person-played-before = Has played this tournament before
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
roster-as-nothing = Skip
roster-to-first = Make “{ $word }” part of the first name
roster-to-last = Make “{ $word }” part of the last name
roster-unused = Show the headings and unused cells ({ $count })
role-ignore = Not used
role-first = First name
role-last = Last name
role-name = Whole name
role-nickname = Nickname
role-group = Patrol or group
role-age = Age
role-birth = Birthday
role-adult = Adult: yes or no
role-position = Position
roster-show-doubted = Show me
roster-known = on the list
roster-skipped = Skipped: { $count }
roster-line = line { $line }
roster-namesake = Add as another person
roster-add = { $count ->
    [0] Nobody new: fill in groups and ages
    [one] Add 1 player
   *[other] Add { $count } players
    }

seating = Tables
seating-empty = Players are seated as soon as there are enough for two tables, with their patrols mixed.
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

print-title = Paper for { $tables } tables
print-parts = What goes into the kit
print-parts-hint = The sheets for the tables and your guide are always in it.
print-spare = A spare table
print-counting = Counting the paper…
print-sheets = The kit takes { $sheets } sheets of paper.
print-sheets-both-sides = The kit takes { $sheets } sheets of paper. If your printer uses one side, untick Blank backs, or it takes { $pages }.
carry-open = No printer? Show the sheets on this device
carry-title = Take this device to each table
carry-hint = Unplug any projector first. Stay with the table while it reads. Scores can go on scrap paper.
seats-title = Who sits where
plan-edit = Change the plan
plan-edit-hint = An empty field follows from the minutes that you have.
plan-field = { $field ->
    [welcome] Minutes to set up
    [practise] Minutes to practise
    [collect] Minutes to collect
    [games] Number of games
    [game] Minutes for each game
   *[talk] Minutes to wrap up
    }
plan-by-the-clock = Games by the clock: play until the bell, and hand in totals
plan-over = That is { $minutes } min more than you have.
agenda-title = This step: about { $minutes } min
agenda-optional = optional
agreed-label = What we agreed, a line for each thing
part-summary = Report to send
print-backs = Blank backs, in case the printer uses both sides
print-sheet-kinds = Sheets in
print-sheet-kind = { $kind ->
   *[text] text
    [pictures] pictures
    [large] large print
    }
print-too-few-copies = To get each kind, a table needs { $count } sheets.
print-busy = Making the pages…
print-made = The file is saved.
print-made-kit = Both files are saved. Print the players’ file from the viewer, then yours.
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

## Leading the meeting. In each say- message, every line is one paragraph.

board-hint = With a second display, use Board window. If the projector mirrors this screen, press F2.
panel = Board shows
panel-auto = Automatic
panel-moves = Moves
panel-tables = Tables
panel-names = Find your name
plan-title = A plan for the meeting
plan-games = { $games } games of { $game } minutes, and time to move
plan-minutes = { $minutes } min
clock-start = Start { $minutes } min
clock-pause = Pause
clock-resume = Resume
clock-add-minute = +1 min
clock-ring = Ring the bell
clock-stop = Clear the clock
practise-title = Tick each table when it is ready
practise-ready = { $ready } of { $tables } tables ready
collect-title = Tick each sheet as you take it back
collect-sheet = Table { $table }, sheet { $sheet }
collect-back = { $back } of { $sheets } sheets back

## Results

games-title = Game { $game } of { $games }
games-choose = The game to show
games-current = Game { $game } (now)
games-correct = Correct game { $game }
games-waiting = Waiting for { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }
games-all-in = Every table is in.
games-attendance = Somebody came or left
games-finished = The games are finished. You can still correct their results.
earlier-game = This corrects an earlier game’s scores. It does not change where anybody sat or moved. To work the last moves out again, undo that rotation instead.
entry-rounds = By round
entry-totals = Totals only
entry-rounds-hint = Type each player’s tricks, down the column. One key each: the cursor moves on by itself.
entry-totals-hint = Type each player’s tricks for the whole game, then Enter.
entry-practice-hint = In a practice event the results fill themselves in. You can type over them.
status-missing = waiting
status-half-entered = not saved yet
status-done = ✓ in
status-partial = cut short
status-pick = picked
status-skipped = skipped
status-unranked = too few to rank
status-dispersing = moving out
# A very short column heading.
count-round = R{ $round }
count-total = Total
count-expected = Should make
count-left = left
count-late = came late
count-absent-hint = A dash is a round that somebody missed. Type - to make one, or choose it to type a count.
count-absent-question = Does the slip have a number for { $name }?
count-absent-no = No
count-absent-yes = Yes
count-absent-until = Yes, up to round { $round }
count-not-a-number = Type a whole number of tricks, from 0 up.
count-unsaved = Yellow counts are not saved: their column is not complete.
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
calls-print = Print this list

rotate = See who moves
finish = Finish: that was the last game
finish-missing = You can finish without them, and enter them later.
finish-unplayed = Game { $game } has had no clock and no result. Unless you enter one, it does not count as played.
rotation-title = Who moves after game { $game }
rotation-missing = You can go on: the rounds that are in will count, and a table with none is skipped.
rotation-pick-all = Pick the movers myself
rotation-pick-up = Who goes up?
rotation-pick-down = Who goes down?
rotation-confirm = Move them
rotation-confirm-partial = Move on what there is
verdict-missing = No full result yet.
verdict-skipped = Left out: those who move up or down pass this table by.
verdict-unranked = Left out: fewer than two played the whole game.
verdict-dispersing = Left out: its players have other tables to go to.
way = How movers are found
way-counts = By the full result
way-partial = By what there is
way-skip = Skip this table
way-pick = I will pick

## The wrap-up

talk-hands = Count the hands
talk-part = On to the next part
talk-part-warning = Go on once everyone has had their say.
talk-part-confirm = Show it on the board
talk-part-back = Back to the first part
talk-done = Close the event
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
rotation-missing--places = You can go on: a table with no places is skipped.

## On a touch screen

flip--touch = Board here
flip-hint--touch = For a projector that mirrors this screen.
flip-back--touch = Leave the board
board-hint--touch = If a projector or a TV mirrors this screen, use Board here. With neither, you can hold up the moves or call them out.
names-hint--touch = A roster can be CSV, text, Excel or OpenDocument. Only names, groups and ages are kept.
entry-rounds-hint--touch = Choose a table, then tap each player’s tricks.
entry-totals-hint--touch = Choose a table, then tap each player’s tricks for the whole game.
entry-places-hint--touch = Choose a table, then tap each player’s place, 1 for the best. Places may be shared.

## In a browser

save-copy = Save a copy
storage-lasting = Events save themselves in this browser, on this device only. Clearing its data deletes them.
storage-not-lasting = Events save themselves in this browser, but it may delete them: when a private window closes, or in Safari after 7 days. If you prepare ahead, use Save a copy.
storage-full = This browser has no room for changes. Free some space on the device, or delete old events.
storage-off = This browser is not saving. Closing or reloading the page loses your changes, so use Save a copy often.
storage-traces = This browser may keep traces of the names in its own files. To be rid of those, clear its cookies and site data, which deletes every event in it.
phones-need-desktop = Only players’ and helpers’ phones need the desktop app.
unsaved-elsewhere--browser = Go on all the same
help-open-log--browser = Download the log
open-board-hint--browser = Drag the window to the projector, and double-click it to fill the screen.
board-hint--browser = With a second display, use Board window, drag it there and double-click it. If the projector mirrors this screen, press F2.
start-delete-warning--browser = The event is deleted from this browser, which has no trash. Copies and PDFs that you downloaded stay where they are.
start-delete-confirm--browser = Delete it for good
forget-warning--browser = Every name, group and age is taken out of this event, and each player becomes a number. The results and the report still open. Copies and PDFs that you downloaded keep their names. It cannot be undone.
wording-hint--browser = Download the wording, unpack it, and edit it in a text editor. Then choose its folder here.
wording-in-use--browser = Your messages replace the built-in ones. After editing them, choose their folder again.
wording-copy--browser = Download the wording
print-made--browser = The file is in your downloads.
print-made-kit--browser = The players’ file is in your downloads. Print it, then get yours and print that too.
print-show-folder--browser = Download it again
print-unprintable--browser = Tablehop’s font lacks some letters, which print as boxes. Write these in by hand: { $names }

### Refusals and warnings. They may be on the projector: they must not hint at the secret.

## Settings and people

refused-out-of-range = { $setting ->
    [games] The number of games
    [rounds] The rounds in a game
    [movers] The number who move each way
    [rings] The number of rings
    [decks] The number of decks or tables
    [expected] The number of players
    [minutes] The minutes
    [copies] The copies for each table
   *[hands] The number of hands
    } must be from { $least } to { $most }.
refused-bad-language = “{ $tag }” is not a language tag. Use one such as en, es, fr or de.
refused-rounds-are-fixed = The number of rounds cannot change once there are results.
refused-rules-are-fixed = That cannot change once the practice has begun.
refused-rings-are-fixed = The rings cannot change once the games have begun.
refused-too-many-rings = A ring needs at least two tables. With { $tables } tables, the most is { $most }.
refused-step-has-no-questions = That step has no questions to change.
refused-question-has-notes = You have notes on one of these questions, so it must stay as it is. Clear its notes first.
refused-too-many-lines = That is too many lines. The limit is { $most }.
refused-bad-logo = The logo cannot be read as a picture. Choose a PNG or JPEG file of up to 20 MB.
refused-not-a-setup = { $file } is not a Tablehop set-up, or is damaged. Ask for a new copy.
refused-needs-totals = A game by the clock has only totals.
refused-no-name = Type a first name.
refused-text-too-long = “{ $start }…” is too long. The limit is { $most } characters.
refused-bad-age = An age must be a whole number up to { $most }.
refused-too-many-players = That is too many players. The limit is { $most }.
refused-no-such-player = There is no player { $id }.
refused-has-played = { $name } has sat at a table, and stays on the list. Mark them as gone instead.
refused-already-here = { $name } is here already.
refused-not-here = { $name } is not at a table.

## Seats and steps

refused-too-few-players = Changing tables takes two of them, and so at least { $least } players. There { $players ->
    [one] is 1
   *[other] are { $players }
    }. Ask helpers or guests to play too, or choose Play in the app, where bots fill a table.{ $least ->
    [8] {" "}The other card games need only 6.
   *[other] {""}
    }
refused-too-few-tables = { $players } players need at least { $needed } tables, since a table seats 6 at most. There are decks for only { $decks }.
refused-no-such-table = There is no table { $table }.
refused-same-table = That is the same table.
refused-sheets-are-out = The tables are learning the rules. Changing seats before the silence begins can spoil the tournament.
refused-nothing-to-mend = No change of seats would help.
refused-self-moving = The tables move themselves, so Tablehop does not know who sits where.
refused-seats-cannot-stay = The printed seats do not work for those who are here.
refused-unprinted = Printing is not up to date for { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }.
refused-sheets-missing = Not every rule sheet is back from { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }.
refused-play-has-begun = Play has begun. Use Undo to go back.
refused-finished = The games are finished. Undo that to carry on playing.
refused-not-finished = Finish the last game first.
refused-not-yet = That step comes later.

## Results

refused-no-such-game = There is no game { $game }.
refused-game-has-passed = Game { $game } is no longer the current game.
refused-no-such-round = There is no round { $round }. A game has { $rounds }.
refused-not-at-table = Player { $id } is not at table { $table }.
refused-count-twice = { $name } has two counts.
refused-count-missing = A count is missing for { $names }.
refused-count-impossible = { $name } cannot have { $count }: there are only { $most } tricks.
refused-count-impossible--projected = That number does not fit. Type it again.
refused-sum-is-off = That adds up to { $got }, not { $expected }.
refused-same-pick = Pick one player to go up and another to go down.
refused-cannot-be-picked = { $name } cannot be picked. Pick the next in order.
refused-cannot-be-picked--projected = That choice cannot be used. Pick the next in order.
refused-two-ways = Table { $table } is skipped or picked more than once.
refused-results-missing = Results are missing from { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }.

## Files

refused-file-exists = { $file } exists already, and was left as it is. Choose another name.
refused-file-missing = { $file } is not there. It may have been moved or deleted, or its drive unplugged.
refused-file-unreadable = { $file } cannot be read: { $cause }.
refused-not-an-event = { $file } is not a Tablehop event. It was left as it is.
refused-file-damaged = { $file } is damaged. It was left as it is. Open a copy of it, if you have one.
refused-file-cut-short = { $file } is open up to the last step that makes sense. { $ignored ->
    [one] 1 later step is
   *[other] { $ignored } later steps are
    } left out. Check where the event stands, and enter again whatever is missing.
refused-file-replaced = { $file } was replaced by another version, which is now open. Check where the event stands, and enter again whatever is missing.
refused-event-contradictory = That would make the event contradict itself, so nothing was changed. Use Undo to go back a step.
refused-file-newer = { $file } is from a newer version of Tablehop. It was left as it is. Update Tablehop to open it.
refused-file-busy = Another program is holding { $file }. Close it and try again.
refused-disk-full = Not saved: the disk that holds { $file } is full. Make room, or save elsewhere.
refused-disk-full--browser = Not saved: this browser’s storage is full.
refused-read-only = Not saved: { $file } or its folder is read-only. Save elsewhere.
refused-cannot-save = Not saved: { $file } cannot be written ({ $cause }). Check the folder and the room on the disk, or save elsewhere.
refused-cannot-save--browser = Not saved: this browser refused ({ $cause }).
refused-would-replace-event = { $file } is an event, and was left as it is. Choose another name.
refused-would-replace-other = { $file } was not written by Tablehop for this event, or has been changed since. It was left as it is. Choose another name.
refused-not-a-file = “{ $file }” is a folder or a device. Give the name of a file.
refused-folder-missing = There is no folder { $file }. Make it first, or choose another.
refused-no-trash = { $file } could not be moved to the trash, which its drive may not have. Delete it in your file manager.
refused-cannot-open = It could not be opened: { $cause }.
refused-window-blocked = The browser blocked the board’s window. Allow pop-ups for this page, and try again.
refused-not-understood = Tablehop could not do that, and nothing was changed ({ $cause }).
refused-no-event = No event is open.
refused-nothing-to-undo = There is nothing to undo.
refused-nothing-to-redo = There is nothing to redo.
refused-projected = Pages are not shown while the room can see this screen. You can change that under Menu.

## Phones

refused-not-allowed = This link cannot do that just now.
refused-phones-are-off = Phones are turned off.
refused-phones-stopped = The phones’ server has stopped. Turn the phones on again: every seat and game is kept.
refused-phones-are-on = Phones are connected, and another event would turn them off. Their seats and games are kept.
refused-too-long-for-phone = That is too much to send from a phone. Add the names a few dozen at a time.
refused-no-such-phone = That phone has left or changed its name, or is in two seats.
refused-no-such-screen = No screen shows that code any more.
refused-paused = The leader has paused the game.
refused-game-is-on = A game is on. Call time first.
refused-back-to-practice = The first game is under way. This would take every phone back to practice, and show the rules again.
refused-back-to-game = The next game is under way. This would interrupt it, and take every table back to game { $game }.
refused-phones-need-seats = On phones, the app moves the players. Choose real cards first.
refused-table-is-playing = Table { $table } would lose the game that it is playing, so nothing was changed. A move that you make now waits for the next game.
refused-unanswered = The connection was lost. If it has not happened, try again.
refused-move-passed = The table has moved on.
refused-clash = Somebody else has entered a result for this table meanwhile.
refused-cannot-listen = Phones cannot be served at { $address }: { $cause }. Choose another address.
refused-game-count = The number of games must be from 1 to { $most }.

## Card games

refused-illegal = That move is not allowed.
refused-player-count = That card game is for { $least } to { $most } players.
refused-bad-setup = The card game cannot be played with that dealer or that many rounds.
refused-bad-steps = That game cannot be taken up again. Deal a new one.

## Rosters

refused-roster-unreadable = The roster cannot be read: { $cause }.
refused-roster-too-large = The roster is too large. The limit is { $megabytes } MB.
refused-roster-unpacks-too-large = The workbook unpacks to more than the limit of { $megabytes } MB. Save the names alone as CSV.
refused-roster-too-many-cells = The roster is too large. The limit is { $rows } rows and { $columns } columns, with no more than 1,000 players.
refused-roster-too-much-text = The roster is too large. The limit for a whole file is { $sheets } sheets and { $words } words, or { $unheaded } words without headings. Save the names alone as CSV.
refused-roster-empty = The roster is empty.
refused-roster-other-kind = { $kind ->
    [web-page] That is a web page, whatever its name ends in. Open it in a spreadsheet program and save it as CSV, or copy the names and paste them.
    [far-cell] That xls file has a filled cell very far from the rest. Delete that cell, or save the file as xlsx or CSV.
   *[other] That is { $kind ->
        [pdf] a PDF
        [picture] a picture
        [document] a document or a zip archive
        [markup] rich text or program data
       *[binary] a binary file
        }, not a roster. Use CSV, text, xlsx, xls or ods, or copy the names and paste them.
    }
refused-roster-damaged = That is not a workbook, or it is damaged or has a password ({ $cause }). Save it again as CSV.
refused-roster-open-quote = Line { $line } opens a quotation mark and never closes it.
refused-roster-no-name-column = No column is headed as a name. The headings are: { $headings }.
refused-roster-no-names = No players’ names were found. Put one name on each line, or use columns headed First name and Last name.
refused-roster-only-adults = Everybody in this roster is marked as an adult. If they are to play, choose Adults under “Who is playing?”. Otherwise, export the list of those who are.
skipped-title = a title
skipped-adult = an adult
skipped-no-name = no name
skipped-not-a-person = not a person
skipped-remark = a remark
skipped-repeat = listed further up
skipped-stray = outside the table
skipped-other-column = in a column that is not used
skipped-by-hand = left out by you
skipped-not-coming = not coming
skipped-hidden = hidden in the spreadsheet
skipped-sender = the message’s sender
layout-headed = A table with headings.
layout-name-a-line = Each line is one player.
layout-names-run-on = A line holds several players.
layout-blocks-with-heads = Each block’s first line is its group.
layout-whole-names = One column holds the whole names.
layout-first-then-last = First names, then last names.
layout-last-then-first = Last names, then first names.
layout-name-a-cell = Each cell is one player.
layout-column-a-group = Each column is a group, with its name on top.
layout-row-a-group = Each row is a group, with its name first.
layout-sheet-a-group = Each sheet is a group.
doubt-left-out = These could be players, and were not taken for any: { $names }.
doubt-heading = The column “{ $heading }” was taken for the players’ names. Check that it is: { $names }.
doubt-age-apart = Most are about { $usual } years old. Check that these are to play: { $names }.
doubt-note = A note was left off these names. Check that they are coming: { $names }.
doubt-split = Check where the first name ends: { $names }.
doubt-twice = These may be listed twice. So far, each line counts as another person: { $names }.
doubt-garbled = These look garbled, so the file may have another encoding: { $names }.
doubt-same-name = Most players have the same name, so it may be no name at all: { $names }.
doubt-other-names = The column “{ $heading }” has other names, which were not taken: { $names }.
doubt-no-last-name = These have no last name, and the column “{ $heading }” may have it: { $names }.
doubt-swapped = The last names seemed to come first, so they were turned round: { $names }.
doubt-reversed = First and last names may be the wrong way round: { $names }.
doubt-not-coming = Left out, as the list says that they are not coming: { $names }.
doubt-hidden = Left out, as the spreadsheet hides them: { $names }.
doubt-apart = Set apart from the rest, like a title or a signature: { $names }.
doubt-digits = These names have digits in them: { $names }.
doubt-word-twice = These names have a word twice: { $names }.
remark-no-header = There is no header, so the columns are a guess. Check that first and last names are the right way round.
remark-one-sheet = The workbook has several sheets. Only “{ $sheet }” was read.
remark-age-unreadable = The age is left out, as it cannot be read, on { $linesCount ->
    [one] line { $lines }
   *[other] lines { $lines }
    }.
remark-birth-ambiguous = The age is left out, as the birthday could be day-first or month-first, on { $linesCount ->
    [one] line { $lines }
   *[other] lines { $lines }
    }. Write it as 2014-03-31.

## Printing and wording

refused-nothing-to-print = There is nothing to print for that part yet.
refused-sheet-overflows = The rule sheet’s wording does not fit on one page. Shorten it.
refused-no-picture-sheet = Only 7 Card Bridge has its rules in pictures.
refused-not-as-docx = Only the report to send can be a Word document. Add --only summary, or give a name that ends in .pdf.
refused-font-unusable = A name needs the font { $font }, which cannot be put into a PDF.
refused-wording-unreadable = { $file } cannot be read: { $cause }. Wording files must be saved as UTF-8.
refused-wording-not-found = { $folder } holds no messages in .ftl files.
refused-wording-syntax = { $file }, line { $line }: { $cause }.
refused-wording-unknown-message = { $file }, line { $line }: the message { $id } has no text.
refused-wording-unknown-variable = { $file }, line { $line }: this message has no variable called { $name }.
refused-wording-reference = { $file }, line { $line }: this message refers to { $name }, but a message cannot use other messages, terms or functions. If you meant a variable, put $ before its name.
refused-wording-too-many-files = { $folder } holds more than { $most } .ftl files. Choose a folder that has only your wording in it.
refused-wording-too-large = With { $file }, the folder’s .ftl files come to { $megabytes } MB or more. Together they must be smaller than that.
refused-wording-too-many-braces = { $file }, line { $line }: this message opens more than { $most } braces and round brackets. Use fewer.
refused-wording-message-too-long = { $file }, line { $line }: this message is longer than { $kilobytes } kB. Shorten it.
refused-wording-left-out = Your wording is in use, except for messages that Tablehop does not know: { $more ->
    [0] { $names }
   *[other] { $names } and { $more } more
    }. Correct their names, or delete them.

## Warnings

notice-few-players = { $players } players can play, but { $advised } is the advised minimum.
notice-no-own-copy = This card game has no rule sheet in the language of { $names }. Only 7 Card Bridge has.
notice-table-small = Table { $table } is down to { $players }. A table should have 4 to 6.
notice-ring-joined = Table { $table } is the only one left of its ring, so it plays in the ring before. Its printed sign, its neighbours’ and the helper’s pages do not say so.
notice-lone-table = Table { $table } is the last one in its ring, so nobody moves to it or from it.
suggestion-rings = { $people } players are easier to lead in { $rings } rings of tables, each with a helper.
suggestion-self-moving = Each game gives { $counts } numbers, too many for one person to type in { $minutes } minutes. The tables can find their own movers.
suggestion-two-movers = At tables of five or six, many never change table unless two go each way.
notice-table-large = Table { $table } is up to { $players }. A table should have 4 to 6.
notice-unprinted = Printing is not up to date for { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }.
nobody-moves-warning = Nobody will move: that takes results from at least two tables. The next game begins all the same.
nobody-moved = Nobody moved: that takes results from at least two tables. Game { $game } has begun all the same.
outdated-now = These printed pages are now wrong:
outdated-sheets = The rule sheets for { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }
outdated-signs = The signs for { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }
outdated-tournament = The tournament sheets for { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }
outdated-scores = The score slips for { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }
outdated-seating = The seating list
outdated-tags = { $namesCount ->
    [one] The name tag
   *[other] The name tags
    } of { $names }
outdated-own-copies = The pages in their own language for { $names }
outdated-leader = Your own pages
outdated-helpers = The helpers’ pages

## Results by place

refused-needs-places = This event’s card game has places, not tricks.
refused-needs-tricks = This event’s card game has tricks, not places.
refused-place-impossible = { $name } cannot have place { $place }: places go from 1 to { $most }.
refused-place-impossible--projected = That number does not fit. Type it again.
refused-no-first-place = Somebody must have place 1.
refused-count-twice--places = { $name } has two places.
refused-count-missing--places = No place was given for { $names }.
notice-table-unplayable = Table { $table } cannot play with { $players }: this card game takes { $least } to { $most } players.

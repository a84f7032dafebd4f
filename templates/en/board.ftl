### The board during the games. Players read all of this.

language-name = English
# Everywhere, a message ID--GAME is used in place of ID for that card game, and ID--places for all but 7 Card Bridge.
card-game = 7 Card Bridge
card-game--cheat = Cheat
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Clown Standoff
table = Table { $table }
game = Game { $game }
games-title = Game { $game } of { $games }
deals = deals
board-welcome = Welcome
board-room = Map of the room
board-set-up = Find your table
board-practise = Read the rules and practise
board-collect = { $printed ->
   *[true] Hand in your rule sheets
    [false] Practice is over
    }
board-collect--on-phones = Practice is over
board-silence = Silence: no words, spoken or written
board-ready = ready
board-time-up = Time!
board-paused = paused
board-moves = Change tables
board-marked = Yellow names go to a new table
board-names = Find your name
board-nobody-moves = Everyone stays where they are.
# Follows a name and an arrow: "Ada → table 3".
board-to = table { $table }
board-up = Up
board-down = Down
board-best = Most tricks: go up
board-best--places = Best place: go up
board-worst = Fewest tricks: go down
board-worst--places = Last place: go down
board-ways-wait = When this game is over:
board-ways-tie = In a tie, whoever comes first in the alphabet moves.
board-stays = stay
# A short mark beside a move that the alphabet decided.
board-tie-mark = A–Z
board-tie = a tie, so the alphabet decided
board-page = Page { $page } of { $pages }
board-scan = Scan to join
screen-failed = This screen could not be drawn. Nothing that was saved is lost.
screen-retry = Try again
screen-reload = Reload the window

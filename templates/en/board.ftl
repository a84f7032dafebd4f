### The board during the games. Players read all of this.

language-name = English
# Everywhere, a message ID--GAME is used in place of ID for that card game, and ID--places for all but 7 Card Bridge.
card-game = 7 Card Bridge
card-game--cheat = Cheat
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Clown Standoff
table = Table { $table }
# The colours are those of the rings on the screens and the signs, and cannot be changed here.
ring = { $ring ->
    [1] Blue ring
    [2] Red ring
    [3] Green ring
    [4] Purple ring
    [5] Orange ring
    [6] Teal ring
    [7] Pink ring
    [8] Brown ring
    [9] Gold ring
    [10] Grey ring
    [11] Olive ring
    [12] Indigo ring
   *[other] Ring { $ring }
    }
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
board-dealers = The player named at each table deals.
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
board-ways-tie--fewest-moves = In a tie, whoever has changed table least often moves. If that is level too, the alphabet decides.
two-movers = If your table and its neighbour both have five or more players, two go there: the best two up, or the last two down.
somebody-stays = If it has been agreed that you stay at your table, point to whoever is next in order. They go instead.
board-stays = stay
# A short mark beside a move that the alphabet decided.
board-tie-mark = A–Z
board-tie-mark--fewest-moves = tie
board-tie = a tie, so the alphabet decided
board-tie--fewest-moves = level, so fewest moves decided, then A–Z
board-page = Page { $page } of { $pages }
board-scan = Scan to join
screen-failed = This screen could not be drawn. Nothing that was saved is lost.
screen-retry = Try again
screen-reload = Reload the window

### Model-made translation of ../en/board.ftl, not checked by a native speaker.

language-name = Deutsch
card-game = 7-Karten-Bridge
card-game--cheat = Mogeln
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Clown-Duell
table = Tisch { $table }
game = Partie { $game }
deals = gibt
board-welcome = Willkommen
board-set-up = Finde deinen Tisch
board-practise = Lest euer Blatt und übt
board-collect = Gebt die Blätter ab
board-silence = Stille: nicht reden, nicht schreiben
board-ready = bereit
board-time-up = Stopp!
board-paused = Pause
board-moves = Tischwechsel
board-names = Finde deinen Namen
board-nobody-moves = Alle bleiben, wo sie sind.
board-to = Tisch { $table }
board-up = Hoch
board-down = Runter
board-joins = Neu dabei
board-tie-mark = A–Z
board-tie = Gleichstand: Das Alphabet entschied
board-page = Seite { $page } von { $pages }

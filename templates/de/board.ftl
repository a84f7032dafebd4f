### Model-made translation, not checked by a native speaker.

language-name = Deutsch
card-game = 7-Karten-Bridge
table = Tisch { $table }
game = Spiel { $game }
deals = gibt
board-welcome = Willkommen
board-set-up = Finde deinen Tisch
board-practise = Lest euer Blatt und übt
board-collect = Gebt eure Blätter ab
board-silence = Stille: nicht reden, nicht schreiben
board-ready = bereit
board-time-up = Zeit um!
board-paused = Pause
board-moves = Tischwechsel
board-names = Finde deinen Namen
board-nobody-moves = Alle bleiben, wo sie sind.
board-to = Tisch { $table }
board-up = Auf
board-down = Ab
board-joins = Dazu
board-tie-mark = A–Z
board-tie = Gleichstand, das Alphabet entschied
board-page = Seite { $page } von { $pages }

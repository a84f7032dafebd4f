### Model-made translation of ../en/board.ftl, not checked by a native speaker.

language-name = Deutsch
# Everywhere, a message ID--GAME is used in place of ID for that card game, and ID--places for all but 7 Card Bridge.
card-game = 7-Karten-Bridge
card-game--cheat = Mogeln
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Clown-Duell
table = Tisch { $table }
ring = { $ring ->
    [1] Blauer Ring
    [2] Roter Ring
    [3] Grüner Ring
    [4] Lila Ring
    [5] Oranger Ring
    [6] Türkiser Ring
    [7] Rosa Ring
    [8] Brauner Ring
    [9] Goldener Ring
    [10] Grauer Ring
    [11] Olivgrüner Ring
    [12] Indigoblauer Ring
   *[other] Ring { $ring }
    }
game = Partie { $game }
games-title = Partie { $game } von { $games }
deals = gibt
board-welcome = Willkommen
board-room = Plan des Raums
board-set-up = Finde deinen Tisch
board-practise = Lest die Regeln und übt
board-collect = { $printed ->
   *[true] Gebt die Regelblätter ab
    [false] Das Üben ist vorbei
    }
board-collect--on-phones = Das Üben ist vorbei
board-silence = Stille: nicht reden, nicht schreiben
board-ready = bereit
board-time-up = Stopp!
board-paused = Pause
board-moves = Tischwechsel
board-marked = Gelbe Namen gehen an einen neuen Tisch
board-names = Finde deinen Namen
board-dealers = Wer bei einem Tisch genannt ist, gibt.
board-nobody-moves = Alle bleiben, wo sie sind.
# Follows a name and an arrow: "Ada → table 3".
board-to = Tisch { $table }
board-up = Hoch
board-down = Runter
board-best = Meiste Stiche: hoch
board-best--places = Bester Platz: hoch
board-worst = Wenigste Stiche: runter
board-worst--places = Letzter Platz: runter
board-ways-wait = Nach dieser Partie:
board-ways-tie = Bei Gleichstand wechselt der erste Vorname im Alphabet.
board-ways-tie--fewest-moves = Bei Gleichstand wechselt, wer bisher am seltensten gewechselt hat. Ist auch das gleich, entscheidet das Alphabet.
two-movers = Sitzen bei euch und am Nachbartisch je fünf oder mehr, gehen zwei dorthin: die zwei Besten hoch oder die zwei Letzten runter.
somebody-stays = Ist abgemacht, dass du am Tisch bleibst, zeig auf die Person, die als Nächste dran ist. Sie geht für dich.
board-stays = bleibt
# A short mark beside a move that the alphabet decided.
board-tie-mark = A–Z
board-tie-mark--fewest-moves = gleich
board-tie = Gleichstand: Das Alphabet entschied
board-tie--fewest-moves = Es entschied die Zahl der Wechsel, dann A–Z
board-page = Seite { $page } von { $pages }
board-scan = Scannen und mitspielen
screen-failed = Dieser Bildschirm ließ sich nicht anzeigen. Nichts Gespeichertes ist verloren.
screen-retry = Noch einmal versuchen
screen-reload = Fenster neu laden

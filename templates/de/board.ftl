### Model-made translation of ../en/board.ftl, not checked by a native speaker.

language-name = Deutsch
# Everywhere, a message ID--GAME is used in place of ID for that card game, and ID--places for all but 7 Card Bridge.
card-game = 7-Karten-Bridge
card-game--cheat = Mogeln
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Clown-Duell
table = Tisch { $table }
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
board-stays = bleibt
# A short mark beside a move that the alphabet decided.
board-tie-mark = A–Z
board-tie = Gleichstand: Das Alphabet entschied
board-page = Seite { $page } von { $pages }
board-scan = Scannen und mitspielen
screen-failed = Dieser Bildschirm ließ sich nicht anzeigen. Nichts Gespeichertes ist verloren.
screen-retry = Noch einmal versuchen
screen-reload = Fenster neu laden

### Model-made translation of ../en/board.ftl, not checked by a native speaker.

language-name = Español
card-game = Bridge de 7 cartas
card-game--cheat = Mentiroso
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Duelo de payasos
table = Mesa { $table }
game = Partida { $game }
deals = reparte
board-welcome = ¡Hola!
board-set-up = Busca tu mesa
board-practise = Leed la hoja y practicad
board-collect = Entregad las hojas
board-silence = Silencio: ni hablar ni escribir
board-ready = lista
board-time-up = ¡Tiempo!
board-paused = en pausa
board-moves = Cambio de mesa
board-names = Busca tu nombre
board-nobody-moves = Nadie cambia de mesa.
board-to = mesa { $table }
board-up = Suben
board-down = Bajan
board-joins = Se unen
board-tie-mark = A–Z
board-tie = empate: decidió el alfabeto
board-page = Página { $page } de { $pages }

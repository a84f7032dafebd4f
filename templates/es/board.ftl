### Model-made translation, not checked by a native speaker.

language-name = Español
card-game = Bridge de 7 cartas
table = Mesa { $table }
game = Partida { $game }
deals = reparte
board-welcome = ¡Hola!
board-set-up = Busca tu mesa
board-practise = Lee tu hoja y practica
board-collect = Entreguen las hojas
board-silence = Silencio: ni hablar ni escribir
board-ready = lista
board-time-up = ¡Tiempo!
board-paused = en pausa
board-moves = Cambio de mesa
board-names = Busca tu nombre
board-nobody-moves = Nadie cambia de mesa.
board-to = mesa { $table }
board-up = Sube
board-down = Baja
board-joins = Entra
board-tie-mark = A–Z
board-tie = empate: decidió el alfabeto
board-page = Página { $page } de { $pages }

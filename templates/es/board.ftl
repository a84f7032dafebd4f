### Model-made translation of ../en/board.ftl, not checked by a native speaker.

language-name = Español
# Everywhere, a message ID--GAME is used in place of ID for that card game, and ID--places for all but 7 Card Bridge.
card-game = Bridge de 7 cartas
card-game--cheat = Mentiroso
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Duelo de payasos
table = Mesa { $table }
ring = { $ring ->
    [1] Circuito azul
    [2] Circuito rojo
    [3] Circuito verde
    [4] Circuito morado
    [5] Circuito naranja
    [6] Circuito turquesa
    [7] Circuito rosa
    [8] Circuito marrón
    [9] Circuito dorado
    [10] Circuito gris
    [11] Circuito oliva
    [12] Circuito índigo
   *[other] Circuito { $ring }
    }
game = Partida { $game }
games-title = Partida { $game } de { $games }
deals = reparte
board-welcome = ¡Hola!
board-room = Plano de la sala
board-set-up = Busca tu mesa
board-practise = Leed las reglas y practicad
board-collect = { $printed ->
   *[true] Entregad las hojas de reglas
    [false] Se acabó la práctica
    }
board-collect--on-phones = Se acabó la práctica
board-silence = Silencio: ni hablar ni escribir
board-ready = lista
board-time-up = ¡Tiempo!
board-paused = en pausa
board-moves = Cambio de mesa
board-marked = Los nombres en amarillo cambian de mesa
board-names = Busca tu nombre
board-dealers = Reparte quien aparece junto a cada mesa.
board-nobody-moves = Nadie cambia de mesa.
# Follows a name and an arrow: "Ada → table 3".
board-to = mesa { $table }
board-up = Suben
board-down = Bajan
board-best = Más bazas: sube
board-best--places = Mejor puesto: sube
board-worst = Menos bazas: baja
board-worst--places = Último puesto: baja
board-ways-wait = Al acabar esta partida:
board-ways-tie = Si hay empate, cambia el nombre de pila que va antes en el alfabeto.
board-ways-tie--fewest-moves = Si hay empate, cambia quien menos veces ha cambiado de mesa. Si sigue el empate, decide el alfabeto.
two-movers = Si vuestra mesa y la vecina tienen cinco o más cada una, van dos: suben los dos mejores o bajan los dos últimos.
somebody-stays = Si se ha acordado que no cambias de mesa, señala a quien te sigue en el orden. Irá en tu lugar.
board-stays = se queda
# A short mark beside a move that the alphabet decided.
board-tie-mark = A–Z
board-tie-mark--fewest-moves = empate
board-tie = empate: decidió el alfabeto
board-tie--fewest-moves = decidió el número de cambios, luego A–Z
board-page = Página { $page } de { $pages }
board-scan = Escanea para unirte
screen-failed = No se ha podido mostrar esta pantalla. No se ha perdido nada de lo guardado.
screen-retry = Reintentar
screen-reload = Recargar la ventana

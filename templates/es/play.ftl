### Model-made translation of ../en/play.ftl, not checked by a native speaker.

## Choosing

play-title = Jugar a las cartas
play-about = { $card_game ->
   *[seven-card-bridge] Gana más bazas que nadie.
    [cheat] Quédate sin cartas a base de faroles.
    [ragnarok] Gana en equipo y luego por tu cuenta.
    [clown-standoff] Esquiva las tartas.
    } De { $least } a { $most } jugadores.
play-seats = ¿Quién juega?
play-players = { $count } jugadores
play-person = Jugador { $number }
play-seat-name = Nombre en el asiento { $number }
play-seat-who = Quién ocupa el asiento { $number }
play-who = { $who ->
   *[person] Una persona
    [random] Bot: al azar
    [easy] Bot: fácil
    [strong] Bot: fuerte
    }
# Ten short names, one on each line.
bot-names =
    Tejón
    Garza
    Lince
    Nutria
    Cuervo
    Zorro
    Alce
    Mirlo
    Castor
    Búho
play-uneven = Con un número impar, el equipo más grande tiene ventaja. Empieza el más pequeño.
play-options = Opciones
play-rounds = Rondas
play-second-deck = Una segunda baraja (aconsejada a partir de 9 jugadores)
play-three-cards = Tres cartas cada uno, para una partida más corta
play-dealer = Reparte
play-by-lot = Por sorteo
play-house-rule = Opción { $number }
play-start = Repartir
play-resume = Continuar: { $title }
play-last = Última partida: { $title }
play-replaces = Al repartir se sustituye la partida en curso.
lesson-replaces = Esto sustituye la partida que no has terminado.

## Playing

play-games = Juegos
play-fast = Bots rápidos
play-call-time = Fin del tiempo
play-call-time-warning = La partida termina ahora, tal como está.
play-again = Jugar otra vez
play-review = Repasar la partida
review-back = Jugada anterior
review-on = Jugada siguiente
review-step = Jugada { $step } de { $steps }
review-done = Listo

## Sharing the laptop

hand-over = Ahora, { $name }. Los demás, ¡no miréis!
hand-over-any = ¿Quién quiere mirar? Los demás, ¡no miréis!
hand-over-next = Después va { $name }.
hand-over-may-offer = Antes, { $name } puede ofrecer una carta.
hand-over-call = Para acusar, usa el botón bajo tu nombre.
hand-over-show = Ver las cartas de { $name }
hand-over-hide = Ocultar mis cartas
hand-over-peek = Mirar
hand-over-offer = { $name } ofrece una carta
hand-over-no-call = Nadie acusa

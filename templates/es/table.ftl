### Model-made translation of ../en/table.ftl, not checked by a native speaker.

## Every game

your-cards = Tus cartas
how-to-play = Cómo se juega
lets-play = ¡A jugar!
learn-back = Atrás
learn-next = Siguiente
learn-step = Paso { $step } de { $steps }
learn-skip = Saltar
recap-title = Desde tu último turno
recap-button = Antes
bot = bot
out = fuera
cards = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
    }
place = puesto { $place }
waiting-for = Esperando a { $names }…
winners = { $namesCount ->
    [one] ¡Gana { $names }!
   *[other] ¡{ $names } comparten el primer puesto!
    }
all-level = Todos empatan.
news-dealt = Reparte { $name }.
news-took = { $name } se lleva la baza.
news-time-up = Se acabó el tiempo.
illegal-game-over = La partida ha terminado.
illegal-not-your-turn = Todavía no te toca.
illegal-not-now = Ahora no puedes hacer eso.
illegal-not-in-hand = No tienes esa carta.

## 7 Card Bridge

bridge-round = Ronda { $round } de { $rounds }
bridge-tricks = { $count ->
    [one] 1 baza
   *[other] { $count } bazas
    }
bridge-lead = Sales tú: echa la carta que quieras.
bridge-follow = Te toca: echa una carta.
bridge-point-1 = ¿Quién gana la baza? Señala su carta.
bridge-point-2 = No estáis todos de acuerdo. Señala otra vez.
bridge-point-at = Señalar la carta de { $name }
bridge-your-finger = tú
bridge-in-all = Total: { $count }
bridge-outcome = Gana quien tiene más bazas.
bridge-tip-lead = Tú empiezas esta baza. Con una carta fuerte es más fácil ganarla.
bridge-tip-follow = Tienes el palo de la primera carta de esta baza, así que debes jugarlo.
bridge-tip-free = No tienes el palo de salida, así que vale cualquier carta.
explain-trumps = { $suit ->
    [clubs] ♣ Los tréboles
    [diamonds] ♦ Los diamantes
    [hearts] ♥ Los corazones
   *[spades] ♠ Las picas
    } son triunfo.
explain-strongest-trump = { $suit ->
    [clubs] Los tréboles
    [diamonds] Los diamantes
    [hearts] Los corazones
   *[spades] Las picas
    } son triunfo, y gana el más fuerte.
explain-strongest-of-suit-led = Gana la carta más fuerte del palo de salida.
news-round-over = Fin de la ronda { $round }.
news-played = { $name } juega su { $card }.
news-disagreed = La mesa no se pone de acuerdo.
illegal-must-follow = Tienes { $suit ->
    [clubs] tréboles
    [diamonds] diamantes
    [hearts] corazones
   *[spades] picas
    }, el palo de salida. No puedes jugar esa carta.

## Cheat

rank-one = { $rank ->
    [1] as
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] jota
    [12] reina
   *[13] rey
    }
rank-many = { $rank ->
    [1] ases
    [2] doses
    [3] treses
    [4] cuatros
    [5] cincos
    [6] seises
    [7] sietes
    [8] ochos
    [9] nueves
    [10] dieces
    [11] jotas
    [12] reinas
   *[13] reyes
    }
# "1 ace", "3 sevens". It is $claim in the messages below, and $ranks is one of the two above.
claim = { $count } { $ranks }
cheat-pile = Cartas en el montón: { $count }
# One short word, above the rank that is due.
cheat-next = toca
cheat-lay-due = Te toca: pon { $ranks } o ve de farol.
cheat-lay-any = Te toca: empieza otro montón con el valor que quieras.
cheat-claim-rank = El valor que anuncias
cheat-lay = Poner «{ $claim }»
cheat-lay-none = Elige tus cartas
cheat-most = Puedes poner { $most } cartas como mucho.
cheat-doubt = { $name } dice «{ $claim }». ¿Miente?
cheat-call = ¡Mentira!
cheat-pass = Dejar pasar
cheat-caught = ¡Era mentira!
cheat-honest = ¡Era verdad!
cheat-took-pile = Te llevaste el montón. Por eso tienes más cartas.
cheat-no-cards = sin cartas
cheat-outcome = Primero van quienes acabaron sus cartas, por orden. Después, mejor cuantas menos.
cheat-tip-truth = Tienes el valor que toca. Elige esas cartas, y cuela otras si te atreves.
cheat-tip-bluff = No tienes el valor que toca. ¡Pon cualquier carta y disimula!
cheat-tip-any = Tú eliges el valor. Lo mejor es uno del que tengas muchas.
cheat-tip-call = Acusa solo si crees que miente. Si te equivocas, te llevas el montón.
news-opened = { $name } abre con su { $card }.
news-laid = { $name } pone «{ $claim }».
news-called = { $name } dice «¡Mentira!». { $lied ->
    [true] { $other } mintió y se lleva el montón de { $pile }.
   *[false] { $other } dijo la verdad, así que { $name } se lleva el montón de { $pile }.
    }
news-believed = Nadie acusa.
news-peanut-butter = { $name }: «¡Cacahuete!»
news-out = ¡{ $name } termina en el puesto { $place }!
illegal-card-count = Elige de 1 a { $most } cartas para poner.
illegal-wrong-rank = Tienes que anunciar { $ranks }.

## Ragnarok

ragnarok-team = { $team ->
    [0] Equipo Fuego
   *[1] Equipo Hielo
    }
ragnarok-part-one = Primera parte: una serie de cuatro para tu equipo
ragnarok-part-two = Segunda parte: una serie de tres, cada uno por su cuenta
ragnarok-set = La serie
ragnarok-star = ★ cuenta para una serie
ragnarok-completing = { $count ->
    [one] Con esta carta hay serie:
   *[other] Con una de estas hay serie:
    }
ragnarok-turn = Te toca: elige una carta o quédate igual.
ragnarok-ready = ¡Tu equipo tiene una serie!
explain-set-needs = ¡Tu equipo tiene una serie! Ahora uno de vosotros debe jugar { $rank ->
    [11] una jota
   *[1] un as
    }.
explain-part-two = { $exchanging ->
    [1] Un as cambia manos. Una jota
   *[11] Una jota cambia manos. Un as
    } ya no sirve.
ragnarok-hold = La segunda parte empieza de nuevo. Guarda una carta de la serie, y recibes dos nuevas.
ragnarok-offer = Si quieres, elige una carta para dársela a { $name }.
ragnarok-discard = Te dan una carta. Elige cuál dejas a cambio.
ragnarok-keep = Quedarme igual
ragnarok-swap = Cambiarla por otra
ragnarok-exchange = Cambiar mi mano con { $name }
ragnarok-declare = ¡Ragnarok!
ragnarok-no-offer = No ofrecer
ragnarok-any-offer = Quien está fuera puede dar una carta a { $name }.
ragnarok-pick-rival = Elige con quién cambias tu mano, o cambia la carta.
ragnarok-exchange-short = Cambiar
ragnarok-swapped-with-you = { $name } cambió su mano con la tuya.
ragnarok-won-part-one = ganó la 1.ª parte
ragnarok-lost-part-one = perdió la 1.ª parte
ragnarok-outcome = Gana la primera serie de tres. Después va el resto de ese equipo.
ragnarok-outcome-level = Nadie logró a tiempo una serie de tres: empatan los que seguían.
ragnarok-tip-turn = Cambia un número sin ★. Los ases y las jotas son especiales: guárdalos.
ragnarok-tip-exchange = Con tu { $card } puedes cambiar tu mano con un rival. Elige esa carta.
ragnarok-tip-declare = Tienes la carta Ragnarok. ¡Juégala ya y ganáis la primera parte!
ragnarok-tip-alone = Ahora junta tres del mismo número, o tres seguidas de un palo.
ragnarok-tip-offer = Estás fuera, pero aún puedes estropear una mano con una carta inútil.
news-kept = { $name } se queda con sus cartas.
news-swapped = { $name } cambia una carta.
news-exchanged = ¡{ $name } juega su { $card } y cambia su mano con { $other }!
news-declared = ¡Ragnarok! { $name } juega su { $card } y el equipo gana la primera parte.
news-part-two = Ahora, cada uno por su cuenta. Empieza { $name }.
news-offered = { $name } da una carta a { $other }.
news-completed = ¡{ $name } tiene una serie de tres!
illegal-wrong-card = Esa carta no sirve para eso.
illegal-no-set = Tu equipo aún no tiene una serie de cuatro con una carta de cada uno.
illegal-not-in-set = Esa carta no es de la serie.
illegal-not-an-opponent = No puedes cambiar con esa persona.

## Clown Standoff

clown-trick = Baza { $trick } de { $tricks }
clown-shown = Así fue la baza { $trick }:
clown-pies = Las tartas
clown-kept = guarda { $count }
clown-choose = Elige una carta sin enseñarla.
clown-your-pie = { $pies ->
    [one] ¡Solo queda el Tartazo!
   *[other] Te toca: elige una tarta. Una de las { $pies } es el Tartazo.
    }
clown-pie = Una tarta
clown-draw = Robar esta tarta
# These two are written on a small card.
clown-dodge = Esquiva
clown-hit = ¡Tartazo!
clown-reshuffle = Pagar 1: barajar y robar
clown-duck = Pagar { $count }: pasar
clown-hit-order = Tartazo n.º { $order }
clown-never-hit = sin tartazo
clown-outcome = Cuanto más esquivas el Tartazo, mejor es tu puesto.
clown-tip-choose = Cada carta se juega una vez. Si gana, la guardas y te ayuda con las tartas.
clown-tip-pie = Elige una tarta boca abajo. Cuantas menos quedan, más riesgo.
clown-tip-pay = ¡Hay peligro! Paga una carta guardada para robar otra vez entre las seis tartas.
news-nobody-took = Nadie se lleva la baza.
explain-highest = El { $number } es la carta más alta.
explain-lowest = El { $number } es la carta más baja.
explain-best-untied = Las cartas empatadas se anulan, y el { $number } es la mejor que queda.
explain-upset = Un { $number } solo gana si sale un { $beaten }.
explain-best-is-tied = Las mejores cartas empatan.
explain-all-tied = Todas las cartas empatan con otra.
news-pies = Seis tartas nuevas. Empieza { $name }.
news-reshuffled = { $name } paga una carta para barajar las tartas.
news-ducked = { $name } paga { $count } cartas y pasa.
news-dodged = ¡{ $name } la esquiva!
news-hit = ¡Plaf! { $name } se lleva un tartazo y queda fuera.
illegal-too-few-kept = Eso cuesta { $needed ->
    [one] 1 carta guardada
   *[other] { $needed } cartas guardadas
    }, y no tienes suficientes.

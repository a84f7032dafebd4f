### Model-made translation of ../en/players.ftl, not checked by a native speaker.

## The rule sheet

sheet-goal = Gana más bazas que nadie en tu mesa.
sheet-ready-title = Preparación
sheet-ready = Usad 28 cartas: el as y del 2 al 7 de cada palo. Reparte el jugador de más edad, salvo que el responsable elija a otro. Se reparten todas las cartas, de una en una. Puede que a algunos les toque una más. Quien está a la derecha del que reparte apunta los puntos.
sheet-play-title = Jugar una baza
sheet-play = Sale quien está a la izquierda del que reparte: echa la carta que quiera. Siguiendo hacia la izquierda, cada uno echa una carta. Esas cartas forman una baza.
sheet-follow = { $trumping ->
   *[when-unable] Si tienes alguna carta del palo de salida, debes jugar ese palo. Solo si no tienes ninguna de ese palo puedes jugar cualquier otra carta.
    [any-time] Si tienes el palo de salida, juega ese palo o un triunfo: siempre se puede jugar triunfo. Si no tienes ese palo, juega cualquier otra carta.
    }
sheet-win-title = ¿Quién gana la baza?
sheet-ace = { $ace ->
   *[high] En cada palo, el as es la carta más alta.
    [low] En cada palo, el as es la carta más baja.
    }
sheet-strongest = más fuerte
sheet-weakest = más débil
sheet-trump = { $trump ->
    [clubs] Los tréboles son triunfo (♣). Cualquier triunfo gana a todas las cartas de los otros palos, y el más fuerte se lleva la baza. Si nadie echa triunfo, se la lleva la carta más fuerte del palo de salida.
    [diamonds] Los diamantes son triunfo (♦). Cualquier triunfo gana a todas las cartas de los otros palos, y el más fuerte se lleva la baza. Si nadie echa triunfo, se la lleva la carta más fuerte del palo de salida.
    [hearts] Los corazones son triunfo (♥). Cualquier triunfo gana a todas las cartas de los otros palos, y el más fuerte se lleva la baza. Si nadie echa triunfo, se la lleva la carta más fuerte del palo de salida.
    [spades] Las picas son triunfo (♠). Cualquier triunfo gana a todas las cartas de los otros palos, y el más fuerte se lleva la baza. Si nadie echa triunfo, se la lleva la carta más fuerte del palo de salida.
   *[none] No hay triunfo: los cuatro palos valen lo mismo. Una carta que no sea del palo de salida nunca puede llevarse la baza, por muy alta que sea. Siempre se la lleva la carta más fuerte del palo de salida.
    }
sheet-led = salida
sheet-takes = gana
sheet-example-followed = Todos jugaron el palo de salida. La carta más fuerte gana la baza.
# $trump is "none", or a suit.
sheet-example-mixed = { $trump ->
    [none] Alguien tuvo que echar otro palo. Esa carta no gana la baza.
   *[other] Alguien no tenía el palo de salida. Su triunfo gana la baza.
    }
sheet-next-title = Seguir jugando
sheet-lead = { $lead ->
   *[winner] Quien gana una baza la guarda boca abajo delante de sí. Luego ese mismo jugador sale con una carta en la siguiente baza.
    [left-of-winner] Quien gana una baza la guarda boca abajo delante de sí. Luego el jugador de su izquierda sale en la siguiente baza.
    }
sheet-end = Cuando alguien se quede sin cartas, terminad esa baza. Ahí acaba la ronda: apuntad las bazas de cada uno. { $rounds ->
    [one] Una partida tiene una ronda.
   *[other] Una partida tiene { $rounds } rondas, y siempre reparte la misma persona.
    } Gana la partida quien sume más bazas.
sheet-end--by-the-clock = Cuando alguien se quede sin cartas, terminad esa baza. Ahí acaba la ronda: apuntad las bazas de cada uno. Vuelve a repartir la misma persona, hasta que suene la campana. Entonces terminad esa baza y parad. Gana la partida quien sume más bazas.
# The picture sheet has a line for each drawing, and at most 30 words with its title and its aces.
picture-captions =
    Cartas
    Reparte todas
    Juega una
    Sigue el palo
    Número más fuerte
    Palo más fuerte
    ¿Quién gana?
    ¿Quién sale?
    Más bazas gana
own-copy = Para { $name } · Traducción hecha por un modelo de IA

## The tournament sheet

tournament-title = El torneo
tournament-silence-title = ¡Silencio!
tournament-silence = Primero practicad, y avisad al responsable cuando la mesa esté lista. Una vez entregadas las hojas de reglas, nadie puede hablar ni escribir palabras. Podéis señalar, hacer gestos y dibujar.
tournament-score-title = Apuntad los puntos
tournament-score = Tras cada ronda, apuntad las bazas de cada uno en la ficha de puntos. Ahí sí valen nombres y números. Después de { $rounds ->
    [one] la ronda
   *[other] { $rounds } rondas
    }, levantad la ficha y esperad en silencio.
tournament-score--by-the-clock = Tras cada ronda, apuntad las bazas de cada uno en la ficha de puntos. Ahí sí valen nombres y números. Después de la campana, levantad la ficha y esperad en silencio.
tournament-move-title = ¿Quién cambia de mesa?
tournament-up = Quien tenga más bazas sube a la mesa del número siguiente.
tournament-down = Quien tenga menos bazas baja a la mesa del número anterior.
tournament-ends = { $ends ->
   *[circle] Las mesas forman un círculo: de la última se sube a la mesa 1, y de la mesa 1 se baja a la última.
    [ladder] Nadie sube desde la última mesa y nadie baja desde la mesa 1.
    } Los demás se quedan. Cambiad solo cuando el responsable dé la señal.
tournament-ends--in-rings = { $ends ->
   *[circle] De la última mesa de vuestro circuito se sube a la primera, y de la primera se baja a la última.
    [ladder] Nadie sube desde la última mesa de vuestro circuito ni baja desde la primera.
    } Nadie sale de su circuito. Cambiad solo cuando os den la señal.
tournament-tie-title = Si hay empate
tournament-tie = Cambia de mesa aquel cuyo nombre de pila va antes en el alfabeto. Si empata toda la mesa, el primero por orden alfabético sube y el segundo baja.
tournament-tie--fewest-moves = Cambia quien menos veces ha cambiado de mesa: mostrad cuántas con los dedos. Si sigue el empate, cambia el nombre de pila que va antes en el alfabeto. Si empatan todos, el primero sube y el segundo baja.

## Table signs

sign-up = Más bazas: sube a la mesa { $table }
sign-up-stay = Más bazas: quédate aquí
sign-up-end = ¿No hay mesa { $table }? { $ends ->
   *[circle] Ve a la mesa 1.
    [ladder] Quédate aquí.
    }
sign-up-end--in-rings = ¿No hay mesa { $table }? { $ends ->
   *[circle] Ve a la mesa { $first }.
    [ladder] Quédate aquí.
    }
sign-down = Menos bazas: baja a la mesa { $table }
sign-down-end = Menos bazas: { $ends ->
   *[circle] ve a la última mesa
    [ladder] quédate aquí
    }
sign-down-short = ¿No hay mesa { $table }? Ve a la última mesa.
sign-fold = doblar por aquí

## Score slips, the seating list and name tags

slip-name = Nombre
slip-name-order = Nombres, de la A a la Z
slip-round = Ronda { $round }
slip-total = Total
slip-tally = Cuenta
seating-title = Dónde empezar
tag-start = Empiezas en la mesa { $table }
tag-observer = Observador

## The observer's task

observer-title = Tu tarea: observar
observer-intro = Observa con atención una o dos mesas. No hables, no pongas caras y no ayudes. Mira a las personas, no sus papeles. Apunta lo que veas, sin nombres. Después te preguntarán por ello.
# Each line is one question.
observer-questions =
    ¿Qué pasa en el primer minuto después de que se siente alguien nuevo?
    ¿Cómo muestran que no están de acuerdo? ¿Quién cede?
    ¿Qué ves en las caras y en las manos según avanzan las partidas?
    De todo lo que hace la gente, ¿qué es lo que más ayuda?

## Cheat's rule sheet

sheet-goal--cheat = Quédate sin cartas antes que los demás.
sheet-cheat-ready = { $jokers ->
    [wild] Usad toda la baraja, con los dos comodines. Un comodín vale por el valor que anuncies.
   *[none] Usad toda la baraja, sin ningún comodín. Cada carta vale solo por el valor que muestra.
    } Repartid todas las cartas. Se juega hacia la { $direction ->
    [right] derecha
   *[left] izquierda
    }.
sheet-turn-title = En tu turno
sheet-cheat-open = Quien tenga el { $opening ->
    [ace-of-spades] as
   *[three-of-spades] 3
    } de picas empieza el montón con esa carta sola, boca arriba. En cada turno toca el valor siguiente. Tras el rey viene el as.
sheet-strongest--cheat = primero
sheet-weakest--cheat = y otra vez
sheet-cheat-turn = Pon de una a cuatro cartas boca abajo en el montón y anuncia que todas son del valor que toca. Puedes mentir. No puedes pasar: si no tienes ese valor, tienes que ir de farol.
sheet-cheat-call-title = «¡Mentira!»
sheet-cheat-call = Antes de la siguiente jugada, quien siga en juego puede decir «¡Mentira!». Vale el primero. Se enseñan las cartas. Si alguna es falsa, quien mintió se lleva el montón; si no, quien acusó. El siguiente a quien se lo llevó empieza otro montón, boca abajo, con el valor que quiera.
sheet-cheat-lie = { $peanut_butter ->
    [on] ¿Ha colado tu mentira? Cuando juegue el siguiente, confiésalo: «¡Cacahuete!».
   *[off] ¿Ha colado tu mentira? Cuando juegue el siguiente, estás a salvo: no confieses.
    }
sheet-cheat-example-start = Los cuatro primeros turnos. Una carta abre y los valores van subiendo.
sheet-cheat-example-call = Dudan de «cuatro 9». Una es falsa: quien mintió se lleva el montón.
sheet-cheat-opens = abre
sheet-cheat-false = falsa
sheet-places-title = ¿Quién gana?
sheet-cheat-end = Si tu última jugada supera cualquier acusación, sales con el mejor puesto libre. Cuando queden dos (ya recogido el montón, si toca) o se acabe el tiempo, queda mejor quien tenga menos cartas. Con las mismas, se comparte puesto.
sheet-signs-title = Sin palabras
sheet-cheat-signs = Para anunciar, deja tus cartas de modo que se puedan contar y muestra el valor: de 1 a 10 dedos del as al 10, un saludo para la jota, la mano en el corazón para la reina, una corona para el rey. Para «¡Mentira!», golpea la mesa y señala. { $peanut_butter ->
    [on] Para «¡Cacahuete!», haz como que untas tu palma.
   *[off] Para preguntar qué valor toca, enseña tu palma.
    }

## Ragnarok's rule sheet

sheet-goal--ragnarok = Reúne una serie con tu equipo. Luego gana a tus compañeros.
sheet-ragnarok-ready = Usad 44 cartas: sin reyes, reinas ni comodines. Formad dos equipos, sentados alternos. Dad tres cartas a cada uno si sois 4 o 5, y dos si sois más. Los compañeros pueden verse las cartas. Se empieza y se juega por la { $direction ->
    [right] derecha
   *[left] izquierda
    } del que reparte.
sheet-ragnarok-teams = Para formar equipos sin hablar, quien reparte enseña un dedo, el siguiente dos, el siguiente uno, y así. Los unos juegan contra los doses.
sheet-strongest--ragnarok = carta Ragnarok
sheet-weakest--ragnarok = carta de cambio
sheet-ragnarok-turn = Haz una cosa: quédate igual, pon una carta bajo el mazo y roba otra, o juega un as o una jota. { $ragnarok_card ->
    [jack] El as
   *[ace] La jota
    } es la carta de cambio: va bajo el mazo, robas una y cambias tu mano con el rival que elijas. Barajad cuando la primera carta puesta debajo llegue arriba.
sheet-ragnarok-one-title = Primera parte: equipo contra equipo
sheet-ragnarok-one = Tu equipo necesita una serie de cuatro: un número en los cuatro palos, o cuatro seguidos de un palo. { $runs ->
    [ten-joins-two] Tras el 10 se sigue con el 2.
   *[two-to-ten] Solo se puede ir del 2 al 10.
    } Cada uno debe tener al menos una de esas cartas. Solo entonces puedes jugar en tu turno { $ragnarok_card ->
    [jack] una jota
   *[ace] un as
    }, la carta Ragnarok, y ganáis esta parte.
sheet-ragnarok-example-number = Serie: un número, cuatro palos.
sheet-ragnarok-example-run = Serie: cuatro seguidas de un palo.
sheet-ragnarok-two-title = Segunda parte: cada uno por su cuenta
sheet-ragnarok-two = Los ganadores ocultan sus cartas y se enfrentan. Con manos de tres, cada uno guarda una carta de la serie y roba dos. Con manos de dos, cada uno roba una, y dos quien jugó Ragnarok. Lo gastado va bajo el mazo. Empieza el ganador que le sigue. Se juega igual, pero solo cambiáis entre vosotros y la carta Ragnarok no sirve.
sheet-ragnarok-offers = { $offers ->
    [on] Los perdedores guardan sus cartas. Al empezar un turno, el más rápido puede dar una boca abajo a ese jugador y robar otra. Este debe aceptarla, y antes pone una suya bajo el mazo.
   *[off] Los perdedores ponen todas sus cartas bajo el mazo, boca abajo, antes del primer turno. Se quedan en su sitio y miran con atención, pero no pueden ayudar ni estorbar a ningún jugador.
    }
sheet-ragnarok-end = Queda 1.º quien antes tenga una serie de tres: un número, o seguidas de un palo. Si son varios, quien tenga el turno o le siga. Sus compañeros comparten el 2.º puesto y el otro equipo el último. Si se acaba el tiempo, empatan quienes sigan jugando.

## Clown Standoff's rule sheet

sheet-goal--clown-standoff = Sé el último payaso sin un tartazo en la cara.
sheet-clown-ready = Cada jugador tiene las cartas del 1 al 6. Barajad las seis cartas de tarta, cinco «Esquiva» y un «Tartazo», y ponedlas boca abajo en el centro.
sheet-clown-tricks-title = Primero, cuatro bazas
sheet-clown-trick = Cada uno elige una carta sin enseñarla y todos la muestran a la vez. Gana la más { $trick_to ->
    [lowest] baja
   *[highest] alta
    }, y su dueño la guarda delante de sí. Las demás cartas jugadas se descartan.
sheet-clown-ties = { $ties ->
    [nobody-wins] Las cartas con el mismo número empatan. Si la mejor carta está empatada, la siguiente no cuenta y nadie gana esa baza.
   *[drop-out] Las cartas con el mismo número empatan y se anulan. Gana la mejor que quede. Si no queda ninguna, nadie gana esa baza.
    }
# $weakest and $strongest are 1 and 6, one way round or the other.
sheet-clown-upset = { $upset ->
    [off] Atención si salen un { $weakest } y un { $strongest } en la misma baza. El { $weakest } es siempre la carta más débil y nunca gana a un { $strongest } que esté solo.
   *[on] Atención si salen un { $weakest } y un { $strongest } en la misma baza. Si solo hay un { $weakest }, gana la baza, aunque el { $strongest } esté empatado con otro.
    }
sheet-clown-example-ends = Han salido un 1 y un 6 a la vez. El { $winner } se lleva la baza.
# $winner is 0 when nobody wins.
sheet-clown-example-tie = Las dos mejores cartas empatan. { $winner ->
    [0] Nadie se lleva la baza.
   *[other] El { $winner } se lleva la baza.
    }
sheet-clown-tied = empate
sheet-clown-pies-title = Después, las tartas
sheet-clown-pies = Empieza quien tenga más cartas guardadas; si hay empate, el nombre que va antes en el alfabeto. En tu turno, haz una cosa. Roba una carta de tarta. O entrega una carta guardada para barajar de nuevo todas las tartas, y roba. O entrega tantas cartas guardadas como jugadores queden, y pasa.
sheet-clown-hit = Una «Esquiva» se queda boca arriba y el turno pasa a la { $direction ->
    [right] derecha
   *[left] izquierda
    }. Un «Tartazo» te elimina. Entonces se barajan las seis tartas y empieza quien siga en juego con más cartas guardadas.
sheet-clown-end = El último que queda es 1.º. El último eliminado es 2.º, y así hasta el primer eliminado.
sheet-clown-signs = Para mostrar a la vez, quien reparte da tres toques en la mesa. Mostrad al tercero.

## Clown Standoff's cards to cut out

cutout-dodge = Esquiva
cutout-hit = Tartazo

## The tournament sheet, signs and slips, where results are places

tournament-score-title--places = Apuntad los puestos
tournament-score--places = Jugad una partida. Apuntad el puesto de cada uno en la ficha de puntos: 1 para el mejor. Quienes empatan llevan el mismo número. Ahí sí valen nombres y números. Luego levantad la ficha y esperad en silencio.
tournament-up--places = Quien tenga el mejor puesto sube a la mesa del número siguiente.
tournament-down--places = Quien tenga el último puesto baja a la mesa del número anterior.
sign-up--places = Mejor puesto: sube a la mesa { $table }
sign-up-stay--places = Mejor puesto: quédate aquí
sign-down--places = Último puesto: baja a la mesa { $table }
sign-down-end--places = Último puesto: { $ends ->
    [ladder] quédate aquí
   *[circle] ve a la última mesa
    }
slip-total--places = Puesto

## Added to the rules on a screen, where such an option is on

sheet-second-deck = Esta partida se juega con dos barajas, y eso cambia dos de estas reglas. Puedes poner hasta ocho cartas, no cuatro. Si dos jugadores tienen la carta que abre, empieza el primero de ellos después del que reparte.
sheet-three-cards = En esta partida, todos reciben tres cartas.

## Taught on a screen, which deals and counts by itself. Some of the sheets' paragraphs are used there too

learn-play = En tu turno, toca una carta para jugarla. Una carta de cada jugador forma una baza. La primera es la de salida, y su palo (♣, ♦, ♥ o ♠) importa.
learn-ranking-title = Cartas fuertes y débiles
learn-lead = { $lead ->
    [left-of-winner] En la siguiente baza sale el jugador a la izquierda de quien ganó.
   *[winner] Quien gana una baza sale en la siguiente.
    } Tus bazas se cuentan solas, y gana quien tenga más.
learn-leads-next = sale después
learn-example-discard = El 7 no es del palo de salida ni es triunfo, así que no puede ganar.
learn-cheat-pile-title = El montón
learn-cheat-open = El montón empieza con el { $opening ->
    [ace-of-spades] as
   *[three-of-spades] 3
    } de picas. En cada turno toca el valor siguiente, y tras el rey viene el as. { $direction ->
    [right] Se juega hacia la derecha.
   *[left] Se juega hacia la izquierda.
    }
learn-cheat-turn = En tu turno, elige de una a cuatro cartas y ponlas boca abajo. Cuentan como el valor que toca. Puedes mentir, pero no pasar.
learn-cheat-call = ¿Crees que alguien ha mentido? Toca «¡Mentira!». Si mintió, se lleva todo el montón. Si no, te lo llevas tú. El siguiente a quien se lo llevó empieza otro montón con el valor que quiera.
learn-cheat-jokers = { $jokers ->
    [wild] Un comodín vale por cualquier valor.
   *[none] No hay comodines.
    }
learn-cheat-lie = { $peanut_butter ->
    [on] Si tu mentira cuela, todos se enteran: «¡Cacahuete!».
   *[off] Si tu mentira cuela, nadie se entera nunca.
    }
learn-cheat-end = Gana el primero que se queda sin cartas, y los demás siguen jugando por su puesto. Si la partida se corta antes, es mejor tener menos.
learn-cheat-true = cierta
learn-cheat-example-bluff = Tocan sietes y dices «dos 7». Es un farol.
learn-cheat-example-out = Tus últimas cartas son de verdad «dos 8». Ya nadie puede pararte.
learn-ragnarok-teams = Estás en uno de los dos equipos y ves las cartas de tu equipo. { $direction ->
    [right] Se juega hacia la derecha.
   *[left] Se juega hacia la izquierda.
    }
learn-ragnarok-set = { $runs ->
    [ten-joins-two] Entre todos necesitáis una serie de cuatro, con al menos una carta en cada mano. Del 10 se puede seguir al 2.
   *[two-to-ten] Entre todos necesitáis una serie de cuatro, con al menos una carta en cada mano. Las seguidas van del 2 al 10.
    }
learn-ragnarok-turn = En tu turno, quédate igual, o toca una carta y cámbiala por otra. { $ragnarok_card ->
    [jack] Un as
   *[ace] Una jota
    } te deja cambiar tu mano con alguien del otro equipo.
learn-ragnarok-declare-title = ¡Ragnarok!
learn-ragnarok-declare = { $ragnarok_card ->
    [jack] La jota
   *[ace] El as
    } es la carta Ragnarok. Cuando tu equipo tenga su serie, uno de vosotros debe jugarla en su turno. Así se gana la primera parte.
learn-ragnarok-two = Los del equipo ganador se enfrentan ahora entre sí, con tres cartas ocultas cada uno, en parte nuevas. Gana el primero que tenga una serie de tres: tres números iguales, o tres seguidas de un palo.
learn-ragnarok-special-title = Ases y jotas en la segunda parte
learn-ragnarok-special = { $ragnarok_card ->
    [jack] Un as cambia tu mano con un antiguo compañero. Una jota
   *[ace] Una jota cambia tu mano con un antiguo compañero. Un as
    } ya no sirve. Ninguna de las dos entra en una serie.
learn-ragnarok-offers = { $offers ->
    [on] Los perdedores pueden dar una carta al siguiente jugador, que debe aceptarla.
   *[off] Los perdedores miran.
    }
learn-ragnarok-change = cámbiala
learn-ragnarok-example-short = Falta una carta: el { $first } o el { $second } completaría la serie.
learn-ragnarok-example-number = Serie: tres números iguales.
learn-ragnarok-example-run = Serie: tres seguidas de un palo.
learn-clown-trick = Cada uno toca una carta en secreto y se muestran todas a la vez. Eso es una baza. Gana la más { $trick_to ->
    [lowest] baja
   *[highest] alta
    }, y su dueño la guarda.
learn-clown-ties-title = Cartas iguales
learn-clown-ends-title = Un 1 y un 6
learn-clown-pies = Por turnos, elegid una tarta. Cinco son «Esquiva» y una es el «Tartazo», que te elimina. Gana el último que queda. { $direction ->
    [right] Se juega hacia la derecha.
   *[left] Se juega hacia la izquierda.
    }
learn-clown-example-pies = Estas seis se mezclan y quedan boca abajo.
learn-clown-pay-title = Paga y arriesga menos
learn-clown-pay = Las cartas que guardaste pueden salvarte. Paga una para barajar las seis tartas y robar una. O paga una por cada jugador que quede, y pasa.
learn-clown-example-pay = Una de estas dos tartas es el Tartazo. Es buen momento para pagar.

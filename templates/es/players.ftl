### Model-made translation of ../en/players.ftl, not checked by a native speaker.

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

tournament-title = El torneo
tournament-silence-title = ¡Silencio!
tournament-silence = Primero practicad, y avisad al responsable cuando la mesa esté lista. Una vez entregadas las hojas de reglas, nadie puede hablar ni escribir palabras. Podéis señalar, hacer gestos y dibujar.
tournament-score-title = Apuntad los puntos
tournament-score = Tras cada ronda, apuntad las bazas de cada uno en la ficha de puntos. Ahí sí valen nombres y números. Después de { $rounds ->
    [one] la ronda
   *[other] { $rounds } rondas
    }, levantad la ficha y esperad en silencio.
tournament-move-title = ¿Quién cambia de mesa?
tournament-up = Quien tenga más bazas sube a la mesa del número siguiente.
tournament-down = Quien tenga menos bazas baja a la mesa del número anterior.
tournament-ends = { $ends ->
   *[circle] Las mesas forman un círculo: de la última se sube a la mesa 1, y de la mesa 1 se baja a la última.
    [ladder] Nadie sube desde la última mesa y nadie baja desde la mesa 1.
    } Los demás se quedan. Cambiad solo cuando el responsable dé la señal.
tournament-tie-title = Si hay empate
tournament-tie = Cambia de mesa aquel cuyo nombre de pila va antes en el alfabeto. Si empata toda la mesa, el primero por orden alfabético sube y el segundo baja.

sign-up = Más bazas: sube a la mesa { $table }
sign-up-end = ¿No hay mesa { $table }? { $ends ->
   *[circle] Ve a la mesa 1.
    [ladder] Quédate aquí.
    }
sign-down = Menos bazas: baja a la mesa { $table }
sign-down-end = Menos bazas: { $ends ->
   *[circle] ve a la última mesa
    [ladder] quédate aquí
    }
sign-fold = doblar por aquí

slip-name = Nombre
slip-round = Ronda { $round }
slip-total = Total
seating-title = Dónde empezar
tag-start = Empiezas en la mesa { $table }
tag-observer = Observador

observer-title = Tu tarea: observar
observer-intro = Observa con atención una o dos mesas. No hables, no pongas caras y no ayudes. Mira a las personas, no sus hojas. Apunta lo que veas, sin nombres. Después te preguntarán por ello.
observer-questions =
    ¿Qué pasa en el primer minuto después de que se siente alguien nuevo?
    ¿Cómo muestran que no están de acuerdo? ¿Quién cede?
    ¿Qué ves en las caras y en las manos según avanzan las partidas?
    De todo lo que hace la gente, ¿qué es lo que más ayuda?

### Model-made translation, not checked by a native speaker.

sheet-goal = Llévate más bazas que nadie en tu mesa.
sheet-ready-title = Preparación
sheet-ready = Usen 28 cartas: el as y del 2 al 7 de cada palo. Reparte el de más edad, salvo que el monitor elija a otro. Se dan todas las cartas, de una en una. A algunos puede tocarles una más. Anota el jugador a la derecha de quien reparte.
sheet-play-title = Juega una baza
sheet-play = Sale el jugador a la izquierda de quien reparte: pone la carta que quiera. Hacia la izquierda, cada uno añade una carta. Esas cartas son una baza.
sheet-follow = { $trumping ->
   *[when-unable] Si tienes alguna carta del palo de salida, debes jugar ese palo. Solo si no tienes ninguna de ese palo puedes jugar cualquier otra carta.
    [any-time] Si tienes el palo de salida, juega ese palo o un triunfo: siempre puedes jugar triunfo. Si no tienes ese palo, juega cualquier otra carta.
    }
sheet-win-title = ¿Quién se lleva la baza?
sheet-ace = { $ace ->
   *[high] En cada palo, el as es la carta más alta.
    [low] En cada palo, el as es la carta más baja.
    }
sheet-strongest = más fuerte
sheet-weakest = más débil
sheet-trump = { $trump ->
    [clubs] El triunfo es tréboles (♣). Todo triunfo gana a cualquier carta de otro palo, y el más fuerte se lleva la baza. Si nadie juega triunfo, se la lleva la carta más fuerte del palo de salida.
    [diamonds] El triunfo es diamantes (♦). Todo triunfo gana a cualquier carta de otro palo, y el más fuerte se lleva la baza. Si nadie juega triunfo, se la lleva la carta más fuerte del palo de salida.
    [hearts] El triunfo es corazones (♥). Todo triunfo gana a cualquier carta de otro palo, y el más fuerte se lleva la baza. Si nadie juega triunfo, se la lleva la carta más fuerte del palo de salida.
    [spades] El triunfo es picas (♠). Todo triunfo gana a cualquier carta de otro palo, y el más fuerte se lleva la baza. Si nadie juega triunfo, se la lleva la carta más fuerte del palo de salida.
   *[none] No hay triunfo: los cuatro palos valen lo mismo. Una carta de otro palo nunca puede llevarse la baza, por muy alta que sea. Siempre se la lleva la carta más fuerte del palo de salida.
    }
sheet-led = sale
sheet-takes = se la lleva
sheet-example-followed = Todos jugaron el palo de salida. La carta más fuerte se lleva la baza.
sheet-example-mixed = { $trump ->
    [none] Alguien tuvo que jugar otro palo. Esa carta no se lleva la baza.
   *[other] Alguien no tenía el palo de salida. Su triunfo se lleva la baza.
    }
sheet-next-title = Sigue jugando
sheet-lead = { $lead ->
   *[winner] Quien se lleva la baza la guarda boca abajo delante de sí. Luego ese mismo jugador sale con una carta en la baza siguiente.
    [left-of-winner] Quien se lleva la baza la guarda boca abajo delante de sí. Luego el de su izquierda sale con una carta en la baza siguiente.
    }
sheet-end = Cuando alguien se quede sin cartas, terminen esa baza. Ahí acaba la ronda: anoten las bazas de cada uno. { $rounds ->
    [one] Una partida es una ronda.
   *[other] Una partida son { $rounds } rondas, y reparte siempre el mismo.
    } Gana la partida quien sume más bazas.

tournament-title = El torneo
tournament-silence-title = ¡Silencio!
tournament-silence = Practiquen primero y avisen al monitor cuando su mesa esté lista. Tras entregar las hojas de reglas, nadie puede hablar ni escribir palabras. Se puede señalar, hacer gestos y dibujar.
tournament-score-title = Anota las bazas
tournament-score = Tras cada ronda, anoten las bazas de cada uno en la ficha. Ahí sí valen nombres y números. Después de { $rounds ->
    [one] la ronda
   *[other] { $rounds } rondas
    }, levanten la ficha y esperen en silencio.
tournament-move-title = ¿Quién cambia de mesa?
tournament-up = Quien tiene más bazas sube a la mesa con el número siguiente.
tournament-down = Quien tiene menos bazas baja a la mesa con el número anterior.
tournament-ends = { $ends ->
   *[circle] Las mesas forman un círculo: de la última se sube a la mesa 1, y de la mesa 1 se baja a la última.
    [ladder] Nadie sube desde la última mesa y nadie baja desde la mesa 1.
    } Los demás se quedan. Cambia de mesa solo cuando el monitor dé la señal.
tournament-tie-title = Si hay empate
tournament-tie = Se mueve quien tenga el nombre de pila que va primero en el alfabeto. Si empata toda la mesa, el primero por orden alfabético sube y el segundo baja.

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
sign-fold = dobla aquí

slip-name = Nombre
slip-round = Ronda { $round }
slip-total = Total
seating-title = Dónde empezar
tag-start = Empieza en la mesa { $table }
tag-observer = Observador

observer-title = Tu tarea: observar
observer-intro = Observa con atención una o dos mesas. No hables, no hagas gestos y no ayudes. Mira a las personas, no sus hojas. Anota lo que veas, sin nombres. Después te preguntarán por ello.
observer-questions =
    ¿Qué pasa en el primer minuto cuando se sienta alguien nuevo?
    ¿Cómo muestran que no están de acuerdo? ¿Quién cede?
    ¿Qué ves en las caras y las manos según avanzan las partidas?
    De todo lo que hacen, ¿qué es lo que más ayuda?

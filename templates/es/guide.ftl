### Model-made translation of ../en/guide.ftl, not checked by a native speaker.

leader-only = Solo para el responsable. Que nadie lo vea.
leader-only--helper = Solo para el ayudante. Que no quede a la vista.

## The guide, a run sheet of two pages. In each body, every line is one paragraph.

guide-title = Guía del responsable
guide-title--helper = Guía del ayudante
guide-idea =
    Cada mesa aprende reglas algo distintas, sin saberlo. Los jugadores cambian de mesa en silencio y chocan. Así se siente quien llega nuevo, y la charla final es la razón de todo.
guide-room-title = La sala
guide-room-title--helper = Tus mesas
guide-room = Mesas de 4 a 6, sin que se oigan entre sí.
guide-time-title = Horario para { $minutes } minutos
guide-minute = Minuto
guide-do = Haz
guide-same-title = «¿Las reglas son las mismas?»
guide-same =
    No mientas. Di: «Tenéis todo lo necesario». Más tarde: «Haced lo que podáis sin palabras. Hablaremos al final». Si alguien lo descubre, pídele en voz baja que espere a la charla y siga jugando.
guide-play-title = { $games } partidas de { $game } minutos
guide-upset-title = Si alguien lo pasa mal
guide-upset =
    La persona importa más que el juego. { $audience ->
       *[other] Apartaos, a la vista de otro adulto.
        [adults] Hablad con calma, lejos de las mesas.
    }
    Dile que no ha hecho nada mal y cuéntale el secreto si ayuda. Ofrécele un descanso o una tarea. Pregúntale después.
    Quien sea nuevo de verdad o lleve mal las sorpresas puede saberlo antes y observar. Si se caldea la sala, pasa a la charla.
guide-early-title = Si alguien se va antes
guide-early =
    Habla aparte{ $take_home ->
   *[true] , dale { $audience ->
       *[other] la nota para casa
        [adults] la hoja del participante
        }
    [false] {""}
    } y di: «Di a cada mesa reglas distintas, a propósito, para mostrar qué se siente al ser nuevo. { $audience ->
       *[other] Nadie hizo trampa, no hiciste nada mal y puedes contárselo a tu familia
        [adults] Nadie hizo trampa y no hiciste nada mal
    }».
guide-hand-title = Quién cambia
guide-hand-title--helper = Quién cambia: el mejor sube una mesa y el último baja una
guide-hand =
    Si hay empate, cambia el nombre de pila que va antes en el alfabeto. Si empatan todos, el primero sube y el segundo baja.
    { $ends ->
       *[circle] De la última mesa se sube a la 1, y de la 1 se baja a la última.
        [ladder] Nadie sube desde la última mesa ni baja desde la 1.
    }
guide-hand--in-rings =
    Si hay empate, cambia el nombre de pila que va antes en el alfabeto. Si empatan todos, el primero sube y el segundo baja.
    { $ends ->
       *[circle] De la última mesa de un circuito se sube a la primera, y de la primera se baja a la última.
        [ladder] Nadie sube desde la última mesa de un circuito ni baja desde la primera.
    }
guide-two-movers = Entre mesas vecinas con cinco o más cada una, van dos en cada sentido.
guide-fewest-moves = A igual resultado, cambia quien menos veces ha cambiado de mesa. Solo si eso también coincide hay empate.
guide-stayers = Se queda en su mesa, y va el siguiente en el orden: { $names }. No lo anuncies.
guide-best = Más bazas: sube una mesa
guide-worst = Menos bazas: baja una mesa
guide-best--places = Mejor puesto: sube una mesa
guide-worst--places = Último puesto: baja una mesa
guide-champion-title = Por qué no hay campeón
guide-champion =
    Las mesas jugaron a juegos distintos, así que sus puntos no se pueden comparar. Un premio recompensaría a quien impuso sus reglas. Mejor da las gracias a todos.
guide-talk-title = La charla
guide-talk =
    Sentaos en corro, lejos de las cartas. Empezad cada pregunta por parejas. Cualquiera puede pasar. No pongas a nadie de ejemplo, y menos si es nuevo de verdad. Sigue este orden y no cuentes el secreto antes del paso { $reveal }.
guide-talk--in-rings = Cada circuito se sienta en corro con su ayudante, que lleva los pasos que no son para todos. Empezad cada pregunta por parejas. Cualquiera puede pasar. No pongas a nadie de ejemplo, y menos si es nuevo de verdad. El responsable cuenta el secreto a todos a la vez, en el paso { $reveal } y no antes.
guide-for-everyone = para todos
guide-screen-steps = Los pasos que faltan son del responsable y necesitan pantalla.
guide-reveal = Cuenta ahora el secreto. Las reglas de cada mesa están en { $reveal_cards ->
    [true] las tarjetas de reglas.
   *[false] { $key ->
       *[true] la clave.
        [false] sus hojas de reglas.
        }
    }
guide-reveal--helper = Ahora el responsable cuenta el secreto. Si no está, di:
say-rules--helper = Lee la clave de abajo. Pregunta quién empezó en cada mesa.
guide-optional = opcional, con pantalla
guide-minutes = { $minutes } min
guide-follow-ups = Para seguir: { $questions }
guide-end = { $take_home ->
   *[true] Reparte { $audience ->
       *[other] las notas para casa
        [adults] las hojas para los participantes
        }. Di
    [false] Di
    } que pueden { $audience ->
       *[other] contárselo todo a su familia
        [adults] hablar de ello con libertad
    }, y pide solo que dejen la sorpresa a quienes no han jugado.

## The key and the reveal cards

key-title = La clave: las reglas de cada mesa
key-spare = reserva

## The moves to call out

moves-title = Cambios tras la partida { $game }
moves-goes = { $name }: de la mesa { $from } a la mesa { $to }
moves-joins = { $name }: se une a la mesa { $to }
moves-dealer = Reparte { $name }

## The report and the journey cards

report-title = Lo que pasó
report-date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
    } de { $year }
summary-purpose-title = Para qué sirve la actividad
summary-purpose =
    Permite a un grupo sentir qué es llegar de nuevas y toparse con costumbres que nadie ha explicado.
    Cada mesa aprende el mismo juego de cartas con reglas algo distintas. Luego los jugadores cambian de mesa en silencio y descubren que lo que valía en la suya no vale en otra.
    Al final se explica el motivo. El grupo habla de lo que sintió, de dónde ocurre en la vida real y de cómo acoger a quien llegue.
summary-done-title = Lo que hicimos
report-client-title = Informe del taller
report-client = Cliente
report-day = Fecha
report-length = Duración
report-minutes = { $minutes } minutos
report-played = Participación
report-method-title = Cómo funciona la actividad
report-method =
    Los participantes se sientan en mesas pequeñas y aprenden un juego de cartas sencillo. No saben que cada mesa recibe reglas algo distintas. Tras practicar, se retiran las reglas y nadie puede hablar ni escribir palabras.
    Después de cada partida, algunos cambian de mesa. Llegan seguros de las reglas, igual que quienes los reciben. Cada mesa tiene que resolver el desacuerdo sin poder hablar de él.
    Luego se revelan las diferencias. El grupo comenta qué sintió y qué dio por supuesto, dónde ocurre lo mismo en su trabajo y qué va a hacer al respecto.
    La actividad es el punto de partida de esa conversación. No evalúa a nadie y, como las mesas jugaron a juegos distintos, no se dan puntuaciones.
report-questions = De qué hablamos
report-questions-other = Las demás preguntas
report-chart-key = A la derecha, los últimos jugadores de cada mesa llevan el símbolo de la mesa cuyas reglas aprendieron.
report-questions-planned = Preguntas para la charla
report-poll = Antes de contar el secreto pedimos votar a mano alzada. Se podía elegir más de una opción.
report-guess = Explicación
report-hands = Manos
report-summary = { $players } jugadores, { $tables } mesas, { $games ->
    [one] 1 partida
   *[other] { $games } partidas
    }.
report-summary-unnamed = { $tables } mesas, { $games ->
    [one] 1 partida
   *[other] { $games } partidas
    }.
report-self-moving = Cuando las mesas decidieron solas quién cambiaba, no se anotaron resultados ni cambios.
report-results = Bazas, partida a partida
report-sum-off = no cuadró
report-cut-short = faltan rondas
report-no-result = sin resultado
journey-title = Mi recorrido
journey-stop = Partida { $game }, mesa { $table }: { $rules }
journey-pledge = Cuando llegue alguien nuevo, voy a:
take-home-title = Lo que hicimos hoy
take-home =
    Hicimos un torneo de cartas con sorpresa: cada mesa había aprendido reglas algo distintas. Se cambiaba de mesa en silencio, así que todo parecía injusto y pudo haber enfado o confusión.
    Nadie hizo trampa ni hizo nada mal. Lo preparó el responsable, para hablar de qué se siente al ser nuevo y de cómo acoger a quien lo es.
    Podéis preguntar: «¿Cómo te sentiste en la mesa nueva? ¿Qué te ayudó?»
take-home-may-tell = { $audience ->
    [children] En casa se puede contar todo.
   *[other] Quienes han jugado pueden contarlo todo en casa.
    } Solo pedimos que siga siendo una sorpresa para los amigos que no han jugado.
handout-title = Las reglas que nadie menciona
handout-happened-title = Qué ha pasado
handout-happened =
    Cada mesa aprendió el mismo juego de cartas con reglas algo distintas, sin saberlo. Después, algunos cambiasteis de mesa en silencio. Todos siguieron jugando bien según las reglas que habían aprendido, y eso bastó para crear un desacuerdo.
    Quizá pensaste que alguien era descuidado o injusto, o que tú lo habías entendido mal. Quizá insististe, cediste o buscaste una solución con los demás. La confusión estaba prevista, y nada de esto era una prueba.
handout-work-title = Por qué pasa también en el trabajo
handout-work =
    Un equipo también tiene sus reglas: quién habla primero en una reunión, qué significa «pronto», cómo se discrepa de un superior, cuándo se da un trabajo por terminado. Quien lleva años siguiéndolas quizá ya no las vea como reglas, y por eso no las explica.
    Quien viene de otro equipo, oficio o país trae reglas que allí funcionaban bien. Como en la mesa de juego, casi todo coincide, así que es fácil tomar una diferencia por un defecto de la persona.
    En el trabajo sí puedes hablar. Cuando algo parezca mal hecho, puedes decir qué esperabas y preguntar: «¿Cómo se hacía esto donde estabas antes?». Luego podéis elegir juntos qué regla mantener.
handout-next-title = Tu siguiente paso
handout-prompts =
    Una regla nuestra que nadie explica:
    Qué voy a hacer al respecto:
    A quién se lo diré, y para cuándo:
handout-surprise = No enseñes esta hoja a colegas que puedan participar algún día, para que también se sorprendan.

## The headings of the results spreadsheet

csv-game = Partida
csv-table = Mesa
csv-first = Nombre
csv-last = Apellidos
csv-group = Grupo
csv-newcomer = Recién llegado
csv-moved-to = Pasó a la mesa

## The other card games

guide-turn-over = Sus pasos vienen después. Si vas tarde, quita una partida, nunca la charla.
guide-turn-over--helper = Sus pasos vienen después.
report-results--places = Puestos, partida a partida

## The newcomers' figures, in the report with names and scores

newcomers-title = ¿Cómo les fue a los nuevos?
newcomers-new = Nuevos en la mesa
newcomers-stayed = Seguían en su mesa
# One result is one player's total in one game.
newcomers-share = Se llevaron { $tricks ->
    [one] 1 baza
   *[other] { $tricks } bazas
    }. A partes iguales serían cerca de { $even }. ({ $results ->
    [one] 1 resultado
   *[other] { $results } resultados
    })
newcomers-caution = Son solo las pocas partidas de hoy. No dicen cómo les suele ir a los nuevos.
newcomers-left-out = No cuentan las mesas donde alguien llegó o se fue a media partida.
newcomers-none = No se contaron bazas en ninguna mesa con alguien nuevo.
# One result is one player's place in one game. $tricks counts the players who finished behind them.
newcomers-share--places = Quedaron por delante de otro jugador { $tricks ->
    [one] una vez
   *[other] { $tricks } veces
    }. Solo por azar serían unas { $even }. ({ $results ->
    [one] 1 resultado
   *[other] { $results } resultados
    })
newcomers-none--places = No se anotaron puestos en ninguna mesa con alguien nuevo.

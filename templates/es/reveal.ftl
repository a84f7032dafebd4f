### Model-made translation, not checked by a native speaker.

owning-title = El juego tenía truco
ask-owning = { $audience ->
    [children]
        Le di reglas distintas a cada mesa.
        Nadie hizo trampa. Nadie fue torpe.
        Todos jugaban tal como les enseñaron.
   *[teenagers]
        La hoja de cada mesa tenía reglas distintas, y yo lo oculté.
        Nadie hizo trampa. Nadie fue torpe.
        Cada cual tenía razón, según las reglas que aprendió.
    [adults]
        Di a cada mesa sus propias reglas y dejé que las creyeran comunes.
        Nadie hizo trampa. Nadie fue torpe.
        La confusión fue cosa mía, y de eso se trataba.
    }

rules-title = Las reglas de cada mesa
rule-trump = { $trump ->
    [clubs] Triunfo: tréboles
    [diamonds] Triunfo: diamantes
    [hearts] Triunfo: corazones
    [spades] Triunfo: picas
   *[none] Sin triunfo
    }
rule-ace = { $ace ->
   *[high] As alto
    [low] As bajo
    }
rule-trumping = { $trumping ->
   *[when-unable] Sigue el palo si puedes
    [any-time] Triunfo cuando quieras
    }
rule-lead = { $lead ->
   *[winner] Sale quien se la lleva
    [left-of-winner] Sale el de su izquierda
    }
ace-letter = A
card-name = { $rank ->
    [1] as
   *[other] { $rank }
    } de { $suit ->
    [clubs] tréboles
    [diamonds] diamantes
    [hearts] corazones
   *[spades] picas
    }

trick-title = ¿Quién se lleva esta baza?
trick-led = salió primero
trick-takes = { $tablesCount ->
    [0] en ninguna mesa
    [one] se la lleva en la mesa { $tables }
   *[other] se la lleva en las mesas { $tables }
    }

hosts-title = ¿Qué reglas se impusieron?
ask-hosts = { $audience ->
    [children]
        Cuando llegó alguien nuevo, ¿qué reglas usó tu mesa?
        ¿Qué hizo tu mesa que le ayudó?
        ¿Qué se lo puso más difícil?
   *[teenagers]
        ¿Las reglas de quién acabó usando tu mesa, y por qué?
        ¿Cómo trató tu mesa a quien llegaba?
        ¿Alguien inventó una forma que sirviera a todos?
    [adults]
        ¿Qué reglas mandaron: las de los anfitriones, las de la mayoría o las del más seguro?
        Al recibir a alguien nuevo, ¿qué supusiste de esa persona?
        ¿Quién hizo el esfuerzo de adaptarse?
    }

journeys-title = Por dónde pasamos
journeys-moved = Cambiaron de mesa al menos una vez: { $moved } de { $players } jugadores.
journeys-legend = Cada línea inclinada es alguien que cambia de mesa.

newcomers-title = ¿Cómo les fue a los nuevos?
newcomers-new = Nuevos en la mesa
newcomers-stayed = Siguieron en la mesa
newcomers-share = { $tricks ->
    [one] 1 baza
   *[other] { $tricks } bazas
    } en { $results ->
    [one] 1 resultado
   *[other] { $results } resultados
    }. A partes iguales serían cerca de { $even }.
newcomers-taken = bazas logradas
newcomers-even = a partes iguales
newcomers-caution = Son solo las pocas partidas de hoy. No muestran cómo les suele ir a los nuevos.
newcomers-none = No se contaron bazas en ninguna mesa con alguien nuevo.

life-title = ¿Dónde pasa esto de verdad?
ask-life = { $audience ->
    [children]
        ¿Cuándo fuiste el nuevo o la nueva: en clase, en un club, en otra casa?
        ¿Qué parecían saber ya todos los demás?
        ¿Quién te ayudó, y cómo?
   *[teenagers]
        ¿Dónde fuiste tú quien no sabía las reglas?
        ¿Qué reglas no escritas tiene nuestro grupo?
        ¿Cuándo llamaste grosero o torpe a alguien que quizá solo aprendió de otra forma?
    [adults]
        ¿Dónde encontraste reglas que nadie pensó en mencionar?
        ¿Qué costumbres nuestras confundimos con sentido común?
        ¿Quién lo paga cuando no las explicamos?
    }

promise-title = ¿Qué haremos por el próximo que llegue?
ask-promise = { $audience ->
    [children]
        ¿Qué deberíamos contarle a alguien en su primer día aquí?
        ¿Qué cosa amable puedes hacer tú?
        Elijamos una cosa que haremos todos.
   *[teenagers]
        ¿Qué reglas no escritas deberíamos decir en voz alta?
        ¿Qué podrías preguntar antes de juzgar?
        Acordemos una cosa que haremos y quién empieza.
    [adults]
        ¿Qué explicaremos y qué aceptaremos cambiar?
        ¿Cómo sabrá quien llega que puede preguntar sin miedo?
        Acordemos un paso, quién lo da y cuándo lo revisamos.
    }

thanks-title = Gracias por jugar
ask-thanks = { $audience ->
    [children] ¡Guarda el secreto para que otros también puedan jugar!
   *[teenagers] Guarda el secreto para que otros lo descubran por sí mismos.
    [adults] Por favor, guarda el secreto para que funcione con el próximo grupo.
    }

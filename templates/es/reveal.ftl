### Model-made translation of ../en/reveal.ftl, not checked by a native speaker.

owning-title = Os he hecho una jugarreta
ask-owning = { $audience ->
    [children]
        Di reglas distintas a cada mesa.
        Nadie hizo trampas. Nadie fue torpe.
        Todos jugabais tal como os habían enseñado.
   *[teenagers]
        Cada mesa tenía reglas distintas, y os lo oculté.
        Nadie hizo trampas. Nadie fue torpe.
        Todos teníais razón, según las reglas que habíais aprendido.
    [adults]
        Di a cada mesa sus propias reglas y os dejé creer que eran las mismas.
        Nadie hizo trampas. Nadie fue torpe.
        La confusión fue cosa mía, y de eso se trataba.
    }
ask-owning--cheat = { $audience ->
    [children]
        Di reglas distintas a cada mesa.
        Nadie se saltó las reglas. Nadie fue torpe.
        Todos jugabais tal como os habían enseñado.
   *[teenagers]
        Cada mesa tenía reglas distintas, y os lo oculté.
        Nadie se saltó las reglas. Nadie fue torpe.
        Todos teníais razón, según las reglas que habíais aprendido.
    [adults]
        Di a cada mesa sus propias reglas y os dejé creer que eran las mismas.
        Nadie se saltó las reglas. Nadie fue torpe.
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
   *[winner] Sale quien gana la baza
    [left-of-winner] Sale el siguiente al que gana
    }

trick-title = ¿Quién gana esta baza?
trick-led = carta de salida
trick-takes = { $tablesCount ->
    [0] en ninguna mesa
    [one] gana en la mesa { $tables }
   *[other] gana en las mesas { $tables }
    }
say-rules = Esto es lo que aprendió cada mesa. Buscad la mesa en la que empezasteis.
say-rules--no-screen = Voy a leer lo que aprendió cada mesa. Atentos a la mesa en la que empezasteis.
say-trick = Pensad en las reglas que aprendisteis primero y señalad vuestra respuesta.
say-trick--no-screen = Voy a leer un acertijo con unas cartas. Pensad en las reglas que aprendisteis primero y decid vuestra respuesta.
answer-title = La respuesta depende de la mesa
say-answer = Cada una de estas respuestas es correcta en alguna mesa.
say-journeys = Cada línea es uno de nosotros. ¿Encontráis la vuestra?
say-journeys--no-screen = Que levante la mano quien haya cambiado de mesa. Dejadla arriba si cambiasteis más de una vez.
noticed-title = ¿Cuándo te diste cuenta?
ask-noticed = { $audience ->
    [children]
        ¿Cuándo notaste por primera vez que las reglas eran distintas, y qué hiciste entonces?
        ¿Cómo intentaste mostrárselo a los demás?
        ¿Quién no se ha dado cuenta hasta ahora?
   *[teenagers]
        ¿Cuándo notaste por primera vez que las reglas eran distintas, y qué hiciste entonces?
        ¿Qué explicación te dabas antes de notarlo?
        Al saberlo, ¿mantuviste tus reglas o adoptaste las suyas?
    [adults]
        ¿Cuándo notaste por primera vez que las reglas eran distintas, y qué hiciste entonces?
        ¿Qué señales habías explicado de otro modo hasta ese momento?
        Una vez que lo supiste, ¿qué hizo difícil actuar?
    }

hosts-title = ¿Qué reglas se impusieron?
ask-hosts = { $audience ->
    [children]
        Cuando llegó alguien nuevo, ¿con las reglas de quién jugasteis?
        ¿Qué hizo vuestra mesa para ayudarle?
        ¿Qué se lo puso más difícil?
   *[teenagers]
        ¿Con las reglas de quién acabasteis jugando, y por qué con esas?
        ¿Cómo trató vuestra mesa a quien llegaba?
        ¿Inventó alguien una forma que valiera para todos?
    [adults]
        ¿Qué reglas se impusieron: las de los anfitriones, las de la mayoría o las del más seguro de sí?
        Al recibir a alguien nuevo, ¿qué diste por supuesto de esa persona?
        ¿Quién hizo el esfuerzo de adaptarse?
    }

journeys-title = Por dónde pasamos
journeys-moved = { $moved } de { $players } jugadores cambiaron de mesa al menos una vez.
journeys-legend = Cada línea es un jugador, con el color de las reglas que aprendió primero.
turn-answer = Mostrar la respuesta

life-title = ¿Dónde pasa esto en la vida real?
ask-life = { $audience ->
    [children]
        ¿Cuándo fuiste tú el nuevo o la nueva: en el cole, en un club, en otro barrio?
        Cuando llegaste, ¿qué parecían saber ya todos los demás?
        ¿Quién te ayudó al llegar, y cómo?
   *[teenagers]
        ¿Dónde has sido tú quien no conocía las reglas?
        ¿Qué reglas no escritas tiene nuestro grupo?
        ¿Cuándo has llamado maleducado o torpe a alguien que quizá solo aprendió de otra forma?
    [adults]
        ¿Dónde te has topado con reglas que a nadie se le ocurrió mencionar?
        ¿Qué costumbres nuestras confundimos con el sentido común?
        ¿Quién paga el precio cuando no explicamos nuestras reglas?
    }

promise-title = ¿Qué haremos cuando llegue alguien nuevo?
ask-promise = { $audience ->
    [children]
        ¿Qué cosa haremos todos por la próxima persona nueva?
        ¿Qué deberíamos contarle a alguien en su primer día con nosotros?
        ¿Qué cosa amable puedes hacer tú?
   *[teenagers]
        ¿Qué haremos por la próxima persona nueva, y quién empieza?
        ¿Cuáles de nuestras reglas no escritas deberíamos decir en voz alta?
        ¿Qué podrías preguntar antes de juzgar a alguien?
    [adults]
        ¿Qué haremos por la próxima persona que se incorpore, y quién se encarga?
        ¿Qué explicaremos y qué estaremos dispuestos a cambiar?
        ¿Cómo sabrá quien llega que puede preguntar sin miedo?
    }
agreed-title = Lo que acordamos
agreed-what = Qué haremos
agreed-owner = Quién
agreed-due = Para cuándo
report-trainer = Formador/a
report-aims = Objetivos
report-recommendations = Recomendaciones

thanks-title = Gracias por jugar
ask-thanks = { $audience ->
    [children]
        Podéis contárselo todo a vuestra familia.
        ¡Pero que sea una sorpresa para los amigos que aún no han jugado!
   *[teenagers]
        Podéis contárselo todo a vuestra familia.
        Pero dejad la sorpresa a quienes puedan jugar algún día.
    [adults] Contadlo con libertad. Pero dejad la sorpresa a quien pueda participar algún día.
    }

## The other card games' house rules

rule-opening = { $opening ->
    [ace-of-spades] Abre el as de picas
   *[three-of-spades] Abre el 3 de picas
    }
rule-direction = { $direction ->
    [right] Hacia la derecha
   *[left] Hacia la izquierda
    }
rule-jokers = { $jokers ->
    [wild] Con comodines
   *[none] Sin comodines
    }
rule-peanut-butter = { $peanut_butter ->
    [on] Quien miente dice «¡Cacahuete!»
   *[off] Quien miente no confiesa
    }
rule-offers = { $offers ->
    [on] Quien pierde da cartas
   *[off] Quien pierde solo mira
    }
rule-runs = { $runs ->
    [ten-joins-two] El 10 enlaza con el 2
   *[two-to-ten] La escalera acaba en 10
    }
rule-ragnarok-card = { $ragnarok_card ->
    [jack] La jota es Ragnarok
   *[ace] El as es Ragnarok
    }
rule-upset = { $upset ->
    [off] Sin excepción
   *[on] Excepción: la más débil gana a la más fuerte
    }
rule-trick-to = { $trick_to ->
    [lowest] Gana la más baja
   *[highest] Gana la más alta
    }
rule-ties = { $ties ->
    [nobody-wins] Empate arriba: nadie gana
   *[drop-out] Las empatadas se anulan
    }

## The debrief of the other card games

trick-title--cheat = ¿Qué carta abre la partida?
trick-takes--cheat = { $tablesCount ->
    [0] en ninguna mesa
    [one] abre en la mesa { $tables }
   *[other] abre en las mesas { $tables }
    }
trick-title--ragnarok = ¿Cuál es la carta Ragnarok?
trick-takes--ragnarok = { $tablesCount ->
    [0] en ninguna mesa
    [one] en la mesa { $tables }
   *[other] en las mesas { $tables }
    }
trick-nobody = Nadie gana en { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }

## Tricks that were disputed on phones. The players have letters in place of names.

clash-title = Pasó en una de nuestras mesas
second-clash-title = Esto también
third-clash-title = Y esto
clash-player = Jugador { $letter }
clash-pointed = señaló a { $letter }
clash-abstained = no señaló
clash-taker = Al final, la mesa dio la baza al jugador { $letter }.

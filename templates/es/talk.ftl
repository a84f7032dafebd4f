### Model-made translation of ../en/talk.ftl, not checked by a native speaker.

talk-ground = Siempre puedes decir «paso». Habla de lo que pasó, no de quién lo hizo.
talk-pairs = Cuéntaselo primero a quien tienes al lado.

feelings-title = ¿Cómo te sentiste?
ask-feelings = { $audience ->
    [children]
        Di con una palabra cómo te sentiste en la primera partida.
        Di con una palabra cómo te sentiste en la última.
        ¿Por qué cambió?
   *[teenagers]
        ¿Cómo te sentiste en la primera partida? ¿Y en la última?
        ¿Cuándo cambió eso?
        ¿Cómo fue no poder hablar?
    [adults]
        ¿Cómo cambió tu ánimo de la primera partida a la última?
        ¿En qué momento estuviste menos a gusto?
        ¿Cómo te afectó quedarte sin voz?
    }

happened-title = ¿Qué pasó?
ask-happened = { $audience ->
    [children]
        ¿Te sorprendió algo?
        ¿Cómo te hiciste entender sin palabras?
        ¿Qué hiciste después?
   *[teenagers]
        ¿Qué pasó cuando la gente cambió de mesa?
        ¿Qué intentaste y qué funcionó?
        ¿Discutiste, cediste o te rendiste?
    [adults]
        Describe un momento tal como lo habría visto una cámara.
        ¿Qué esperabas y qué te encontraste?
        ¿Cómo reaccionaste: insistiendo, adaptándote o retirándote?
    }

guesses-title = ¿Qué creías que pasaba?
ask-guesses = { $audience ->
    [children] Levanta la mano por cada cosa que pensaste.
   *[teenagers] Mano arriba por cada idea que se te pasó por la cabeza.
    [adults] Levanta la mano por cada explicación que consideraste, aunque fuera un instante.
    }
guess-cheating = Alguien hace trampas
guess-cheating--cheat = Alguien no juega limpio
guess-my-mistake = Lo he entendido mal
guess-their-mistake = Lo han entendido mal
guess-something-else = Otra cosa

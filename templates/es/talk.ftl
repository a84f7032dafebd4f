### Model-made translation, not checked by a native speaker.

talk-ground = Siempre puedes decir «paso». Habla de lo que pasó, no de quién lo hizo.
talk-pairs = Primero cuéntaselo a quien tienes al lado.

feelings-title = ¿Cómo te sentiste?
ask-feelings = { $audience ->
    [children]
        Di en una palabra cómo te sentiste en la primera partida.
        Di en una palabra cómo te sentiste en la última.
        ¿Por qué cambió?
   *[teenagers]
        ¿Cómo te sentiste en la primera partida? ¿Y en la última?
        ¿Cuándo cambió eso?
        ¿Cómo fue no poder hablar?
    [adults]
        ¿Cómo cambió tu ánimo de la primera partida a la última?
        ¿En qué momento sentiste más incomodidad?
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
        Describe un momento como lo habría visto una cámara.
        ¿Qué esperabas y qué encontraste?
        ¿Cómo reaccionaste: insististe, te adaptaste o te apartaste?
    }

guesses-title = ¿Qué creías que pasaba?
ask-guesses = { $audience ->
    [children] Levanta la mano por cada cosa que pensaste.
   *[teenagers] Levanta la mano por cada idea que se te pasó por la cabeza.
    [adults] Levanta la mano por cada explicación que consideraste, aunque fuera un instante.
    }
guess-cheating = Alguien hace trampa
guess-my-mistake = Lo entendí mal
guess-their-mistake = Lo entendieron mal
guess-something-else = Otra cosa

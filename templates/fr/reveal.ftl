### Model-made translation of ../en/reveal.ftl, not checked by a native speaker.

owning-title = Je vous ai joué un tour
ask-owning = { $audience ->
    [children]
        J’ai donné des règles différentes à chaque table.
        Personne n’a triché. Personne n’a été bête.
        Vous avez tous joué comme vous l’aviez appris.
   *[teenagers]
        Chaque table avait des règles différentes, et je vous l’ai caché.
        Personne n’a triché. Personne n’a été bête.
        Chacun avait raison, selon les règles qu’il avait apprises.
    [adults]
        J’ai donné à chaque table ses propres règles, en vous laissant les croire communes.
        Personne n’a triché. Personne n’a été lent à comprendre.
        La confusion venait de moi, et c’était le but.
    }
ask-owning--cheat = { $audience ->
    [children]
        J’ai donné des règles différentes à chaque table.
        Personne n’a enfreint les règles. Personne n’a été bête.
        Vous avez tous joué comme vous l’aviez appris.
   *[teenagers]
        Chaque table avait des règles différentes, et je vous l’ai caché.
        Personne n’a enfreint les règles. Personne n’a été bête.
        Chacun avait raison, selon les règles qu’il avait apprises.
    [adults]
        J’ai donné à chaque table ses propres règles, en vous laissant les croire communes.
        Personne n’a enfreint les règles. Personne n’a été lent à comprendre.
        La confusion venait de moi, et c’était le but.
    }

rules-title = Les règles de chaque table
rule-trump = { $trump ->
    [clubs] Atout trèfle
    [diamonds] Atout carreau
    [hearts] Atout cœur
    [spades] Atout pique
   *[none] Sans atout
    }
rule-ace = { $ace ->
   *[high] As fort
    [low] As faible
    }
rule-trumping = { $trumping ->
   *[when-unable] Fournir si possible
    [any-time] Atout à tout moment
    }
rule-lead = { $lead ->
   *[winner] Qui fait le pli entame
    [left-of-winner] Le voisin de gauche entame
    }

trick-title = Qui remporte ce pli ?
trick-led = jouée en premier
trick-takes = { $tablesCount ->
    [0] à aucune table
    [one] l’emporte à la table { $tables }
   *[other] l’emporte aux tables { $tables }
    }
say-rules = Voici ce que chaque table a appris. Cherchez celle où vous avez commencé.
say-rules--no-screen = Je vais lire ce que chaque table a appris. Guettez celle où vous avez commencé.
say-trick = Pensez aux règles que vous avez apprises en premier, et montrez votre réponse du doigt.
say-trick--no-screen = Je vais lire une devinette avec quelques cartes. Pensez aux règles que vous avez apprises en premier, et dites votre réponse.
answer-title = La réponse dépend de la table
say-answer = Chacune de ces réponses est juste, à une table ou à une autre.
say-journeys = Chaque trait est l’un de nous. Retrouvez-vous le vôtre ?
say-journeys--no-screen = Levez la main si vous avez changé de table. Gardez-la levée si vous avez changé plus d’une fois.
noticed-title = Quand l’avez-vous remarqué ?
ask-noticed = { $audience ->
    [children]
        Quand avez-vous remarqué que les règles étaient différentes, et qu’avez-vous fait alors ?
        Comment avez-vous essayé de le montrer aux autres ?
        Qui ne l’a remarqué qu’à l’instant ?
   *[teenagers]
        Quand avez-vous remarqué que les règles étaient différentes, et qu’avez-vous fait alors ?
        Que vous disiez-vous avant de le remarquer ?
        Ensuite, avez-vous gardé vos règles ou pris les leurs ?
    [adults]
        Quand avez-vous remarqué pour la première fois que les règles différaient, et qu’avez-vous fait alors ?
        Quels signes aviez-vous expliqués autrement jusque-là ?
        Une fois que vous le saviez, qu’est-ce qui rendait difficile d’agir ?
    }

hosts-title = Quelles règles l’ont emporté ?
ask-hosts = { $audience ->
    [children]
        Quand un nouveau est arrivé, avec les règles de qui avez-vous joué ?
        Qu’a fait votre table pour l’aider ?
        Qu’est-ce qui lui a compliqué les choses ?
   *[teenagers]
        Quelles règles votre table a-t-elle fini par suivre, et pourquoi ?
        Comment votre table a-t-elle traité un nouveau ?
        Quelqu’un a-t-il inventé une solution qui allait à tout le monde ?
    [adults]
        Quelles règles l’ont emporté : celles des hôtes, de la majorité ou du plus sûr de lui ?
        En accueillant un nouveau, qu’avez-vous supposé à son sujet ?
        Qui a fait l’effort de s’adapter ?
    }

journeys-title = Nos parcours
journeys-moved = { $moved ->
    [one] { $moved } joueur sur { $players } a changé
   *[other] { $moved } joueurs sur { $players } ont changé
    } de table au moins une fois.
journeys-legend = Chaque trait est un joueur, à la couleur des règles qu’il a apprises en premier.
turn-answer = Montrer la réponse

life-title = Où cela arrive-t-il pour de vrai ?
ask-life = { $audience ->
    [children]
        Quand avez-vous été le nouveau ou la nouvelle : à l’école, dans un club, après un déménagement ?
        Qu’est-ce que tous les autres semblaient déjà savoir à votre arrivée ?
        Qui vous a aidés à votre arrivée, et comment ?
   *[teenagers]
        Où avez-vous été la personne qui ne connaissait pas les règles ?
        Quelles sont les règles non écrites de notre groupe ?
        Quand avez-vous traité d’impoli ou de lent quelqu’un qui avait peut-être juste appris autrement ?
    [adults]
        Où avez-vous rencontré des règles que personne n’avait pensé à mentionner ?
        Lesquelles de nos habitudes prenons-nous pour du bon sens ?
        Qui en paie le prix quand nous taisons nos règles ?
    }

promise-title = Que ferons-nous pour le prochain nouveau ?
ask-promise = { $audience ->
    [children]
        Quelle chose ferons-nous tous pour le prochain nouveau ?
        Que faut-il dire à quelqu’un pour son premier jour avec nous ?
        Quelle chose gentille pouvez-vous faire vous-mêmes ?
   *[teenagers]
        Que ferons-nous pour le prochain nouveau, et qui commence ?
        Lesquelles de nos règles non écrites faut-il dire tout haut ?
        Que pourriez-vous demander avant de juger quelqu’un ?
    [adults]
        Que ferons-nous pour la prochaine personne qui nous rejoint, et qui s’en charge ?
        Qu’allons-nous expliquer, et qu’accepterons-nous de changer ?
        Comment un nouveau saura-t-il qu’il peut poser ses questions sans crainte ?
    }
agreed-title = Ce que nous avons décidé
agreed-what = Ce que nous ferons
agreed-owner = Qui
agreed-due = Pour quand
report-trainer = Animation
report-aims = Objectifs
report-recommendations = Recommandations

thanks-title = Merci d’avoir joué
ask-thanks = { $audience ->
    [children]
        Vous pouvez tout raconter à votre famille.
        Laissez juste la surprise aux amis qui n’ont pas encore joué !
   *[teenagers]
        Vous pouvez tout raconter à votre famille.
        Laissez juste la surprise à ceux qui y joueront peut-être un jour.
    [adults] Parlez-en librement. Laissez juste la surprise à ceux qui y participeront peut-être un jour.
    }

## The other card games' house rules

rule-opening = { $opening ->
    [ace-of-spades] L’as de pique ouvre
   *[three-of-spades] Le 3 de pique ouvre
    }
rule-direction = { $direction ->
    [right] On joue vers la droite
   *[left] On joue vers la gauche
    }
rule-jokers = { $jokers ->
    [wild] Avec jokers
   *[none] Sans jokers
    }
rule-peanut-butter = { $peanut_butter ->
    [on] Le menteur dit « Cacahuète ! »
   *[off] Le menteur n’avoue pas
    }
rule-offers = { $offers ->
    [on] Les perdants offrent des cartes
   *[off] Les perdants regardent
    }
rule-runs = { $runs ->
    [ten-joins-two] Le 2 suit le 10
   *[two-to-ten] La suite s’arrête à 10
    }
rule-ragnarok-card = { $ragnarok_card ->
    [jack] Le valet est Ragnarok
   *[ace] L’as est Ragnarok
    }
rule-upset = { $upset ->
    [off] Sans exception
   *[on] Exception : la plus faible bat la plus forte
    }
rule-trick-to = { $trick_to ->
    [lowest] La plus basse gagne
   *[highest] La plus haute gagne
    }
rule-ties = { $ties ->
    [nobody-wins] Égalité en tête : pli nul
   *[drop-out] Les cartes égales s’annulent
    }

## The debrief of the other card games

trick-title--cheat = Quelle carte ouvre la partie ?
trick-takes--cheat = { $tablesCount ->
    [0] à aucune table
    [one] ouvre à la table { $tables }
   *[other] ouvre aux tables { $tables }
    }
trick-title--ragnarok = Laquelle est la carte Ragnarok ?
trick-takes--ragnarok = { $tablesCount ->
    [0] à aucune table
    [one] à la table { $tables }
   *[other] aux tables { $tables }
    }
trick-nobody = Personne ne l’emporte { $tablesCount ->
    [one] à la table { $tables }
   *[other] aux tables { $tables }
    }

## Tricks that were disputed on phones. The players have letters in place of names.

clash-title = C’est arrivé à l’une de nos tables
second-clash-title = Ceci aussi
third-clash-title = Et ceci
clash-player = Joueur { $letter }
clash-pointed = a montré { $letter }
clash-abstained = n’a rien montré
clash-taker = Finalement, la table a donné le pli au joueur { $letter }.

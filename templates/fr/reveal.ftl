### Model-made translation, not checked by a native speaker.

owning-title = Je vous ai joué un tour
ask-owning = { $audience ->
    [children]
        J’ai donné des règles différentes à chaque table.
        Personne n’a triché. Personne n’a mal compris.
        Vous avez tous joué comme vous l’aviez appris.
   *[teenagers]
        Chaque table avait des règles différentes, et je vous l’ai caché.
        Personne n’a triché. Personne n’a mal compris.
        Chacun avait raison, selon les règles qu’il avait apprises.
    [adults]
        J’ai donné ses règles à chaque table, en vous laissant les croire communes.
        Personne n’a triché. Personne n’a mal compris.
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
   *[high] L’as est fort
    [low] L’as est faible
    }
rule-trumping = { $trumping ->
   *[when-unable] Fournir si possible
    [any-time] Couper à tout moment
    }
rule-lead = { $lead ->
   *[winner] Le preneur entame
    [left-of-winner] Entame à gauche du preneur
    }
ace-letter = A
card-name = { $rank ->
    [1] as
   *[other] { $rank }
    } de { $suit ->
    [clubs] trèfle
    [diamonds] carreau
    [hearts] cœur
   *[spades] pique
    }

trick-title = Qui prend ce pli ?
trick-led = jouée en premier
trick-takes = { $tablesCount ->
    [0] à aucune table
    [one] le prend à la table { $tables }
   *[other] le prend aux tables { $tables }
    }

hosts-title = Quelles règles l’ont emporté ?
ask-hosts = { $audience ->
    [children]
        Quand quelqu’un arrivait, quelles règles suiviez-vous ?
        Qu’a fait votre table pour l’aider ?
        Qu’est-ce qui lui a compliqué les choses ?
   *[teenagers]
        Quelles règles votre table a-t-elle fini par suivre, et pourquoi ?
        Comment votre table a-t-elle traité les nouveaux ?
        Quelqu’un a-t-il trouvé une solution qui allait à tous ?
    [adults]
        Qui a imposé ses règles : la table d’accueil, la majorité ou le plus sûr de lui ?
        En accueillant un nouveau, qu’avez-vous supposé de lui ?
        Qui a fait l’effort de s’adapter ?
    }

journeys-title = Nos parcours
journeys-moved = { $moved ->
    [one] { $moved } joueur sur { $players } a
   *[other] { $moved } joueurs sur { $players } ont
    } changé de table au moins une fois.
journeys-legend = Chaque trait oblique, c’est quelqu’un qui change de table.

newcomers-title = Et les résultats des nouveaux ?
newcomers-new = Nouveaux à la table
newcomers-stayed = Restés à la table
newcomers-share = { $tricks ->
    [one] { $tricks } pli
   *[other] { $tricks } plis
    } sur { $results ->
    [one] { $results } résultat
   *[other] { $results } résultats
    }. Une part égale ferait environ { $even }.
newcomers-taken = plis remportés
newcomers-even = part égale
newcomers-caution = Ce ne sont que les quelques parties du jour. Elles ne disent pas comment les nouveaux s’en sortent en général.
newcomers-none = Aucun pli n’a été compté à une table où jouait un nouveau.

life-title = Et dans la vraie vie ?
ask-life = { $audience ->
    [children]
        Quand avez-vous été le nouveau ou la nouvelle : école, club, quartier ?
        Qu’est-ce que les autres semblaient déjà savoir ?
        Qui vous a donné un coup de main, et comment ?
   *[teenagers]
        Où avez-vous été la personne qui ignorait les règles ?
        Quelles sont les règles non écrites de notre groupe ?
        Quand avez-vous jugé impoli ou lent quelqu’un qui avait peut-être juste appris autrement ?
    [adults]
        Où avez-vous rencontré des règles que personne ne pensait à dire ?
        Lesquelles de nos habitudes prenons-nous pour du bon sens ?
        Qui paie le prix de ces non-dits ?
    }

promise-title = Que ferons-nous pour le prochain nouveau ?
ask-promise = { $audience ->
    [children]
        Que dire à quelqu’un pour son premier jour avec nous ?
        Quel geste gentil pouvez-vous faire ?
        Choisissons une chose que nous ferons tous.
   *[teenagers]
        Quelles règles non écrites devrions-nous dire tout haut ?
        Que pourriez-vous demander avant de juger ?
        Décidons d’une chose à faire, et de qui commence.
    [adults]
        Qu’allons-nous expliquer, et qu’accepterons-nous de changer ?
        Comment un nouveau saura-t-il qu’il peut demander sans crainte ?
        Fixons une action, un responsable et une date de bilan.
    }

thanks-title = Merci d’avoir joué
ask-thanks = { $audience ->
    [children] Gardez le secret, pour que d’autres puissent jouer aussi !
   *[teenagers] Gardez le secret, pour que d’autres le découvrent par eux-mêmes.
    [adults] Merci de garder le secret, pour que le jeu marche avec le prochain groupe.
    }

### Model-made translation of ../en/players.ftl, not checked by a native speaker.

sheet-goal = Faites plus de plis que les autres à votre table.
sheet-ready-title = Préparation
sheet-ready = Prenez 28 cartes : l’as et du 2 au 7 de chaque couleur (♣ ♦ ♥ ♠). Le plus âgé est le donneur, sauf si le responsable en désigne un. Il distribue toutes les cartes, une à une. Certains en auront peut-être une de plus. Le joueur à sa droite note les scores.
sheet-play-title = Jouer un pli
sheet-play = Le joueur à gauche du donneur entame : il pose la carte de son choix. En tournant vers la gauche, chacun ajoute une carte. Ces cartes forment un pli.
sheet-follow = { $trumping ->
   *[when-unable] Si vous avez une carte de la couleur demandée, vous devez jouer cette couleur. Seulement si vous n’en avez pas, jouez la carte de votre choix.
    [any-time] Si vous avez la couleur demandée, jouez-la ou jouez un atout : l’atout est toujours permis. Si vous ne l’avez pas, jouez la carte de votre choix.
    }
sheet-win-title = Qui remporte le pli ?
sheet-ace = { $ace ->
   *[high] Dans chaque couleur, l’as est la plus haute carte.
    [low] Dans chaque couleur, l’as est la plus basse carte.
    }
sheet-strongest = la plus forte
sheet-weakest = la plus faible
sheet-trump = { $trump ->
    [clubs] L’atout est trèfle (♣). Un atout bat toutes les cartes des autres couleurs, et l’atout le plus fort remporte le pli. Sans atout dans le pli, la plus forte carte de la couleur demandée le remporte.
    [diamonds] L’atout est carreau (♦). Un atout bat toutes les cartes des autres couleurs, et l’atout le plus fort remporte le pli. Sans atout dans le pli, la plus forte carte de la couleur demandée le remporte.
    [hearts] L’atout est cœur (♥). Un atout bat toutes les cartes des autres couleurs, et l’atout le plus fort remporte le pli. Sans atout dans le pli, la plus forte carte de la couleur demandée le remporte.
    [spades] L’atout est pique (♠). Un atout bat toutes les cartes des autres couleurs, et l’atout le plus fort remporte le pli. Sans atout dans le pli, la plus forte carte de la couleur demandée le remporte.
   *[none] Il n’y a pas d’atout : les quatre couleurs se valent. Une carte d’une autre couleur, même très forte, ne remporte jamais le pli. La plus forte carte de la couleur demandée le remporte toujours.
    }
sheet-led = entame
sheet-takes = l’emporte
sheet-example-followed = Tous ont joué la couleur demandée. La plus forte carte remporte le pli.
sheet-example-mixed = { $trump ->
    [none] Un joueur a dû jouer une autre couleur. Sa carte ne peut pas l’emporter.
   *[other] Un joueur n’avait pas la couleur demandée. Son atout remporte le pli.
    }
sheet-next-title = La suite
sheet-lead = { $lead ->
   *[winner] Celui qui remporte un pli le garde devant lui, face cachée. Puis c’est ce même joueur qui entame le pli suivant.
    [left-of-winner] Celui qui remporte un pli le garde devant lui, face cachée. Puis le joueur à sa gauche entame le pli suivant.
    }
sheet-end = Quand un joueur n’a plus de cartes, finissez le pli. La manche est terminée : notez les plis de chacun. { $rounds ->
    [one] Une partie se joue en une manche.
   *[other] Une partie se joue en { $rounds } manches, avec le même donneur.
    } Celui qui a le plus de plis en tout gagne la partie.

tournament-title = Le tournoi
tournament-silence-title = Silence !
tournament-silence = Entraînez-vous, puis prévenez le responsable quand votre table est prête. Une fois les fiches de règles rendues, personne ne peut parler ni écrire de mots. Vous pouvez montrer du doigt, faire des gestes et dessiner.
tournament-score-title = Notez les scores
tournament-score = Après chaque manche, notez les plis de chacun sur la feuille de score. Les noms et les nombres y sont permis. Après { $rounds ->
    [one] la manche
   *[other] { $rounds } manches
    }, levez la feuille et attendez en silence.
tournament-move-title = Qui change de table ?
tournament-up = Le joueur qui a le plus de plis monte à la table suivante.
tournament-down = Le joueur qui a le moins de plis descend à la table précédente.
tournament-ends = { $ends ->
   *[circle] Les tables forment un cercle : de la dernière, on monte à la table 1, et de la table 1, on descend à la dernière.
    [ladder] Personne ne monte depuis la dernière table, et personne ne descend depuis la table 1.
    } Les autres restent. Ne bougez qu’au signal du responsable.
tournament-tie-title = En cas d’égalité
tournament-tie = Celui dont le prénom vient en premier dans l’alphabet change de table. Si toute la table est à égalité, le premier dans l’alphabet monte et le deuxième descend.

sign-up = Le plus de plis : monte à la table { $table }
sign-up-end = Pas de table { $table } ? { $ends ->
   *[circle] Va à la table 1.
    [ladder] Reste ici.
    }
sign-down = Le moins de plis : descends à la table { $table }
sign-down-end = Le moins de plis : { $ends ->
   *[circle] va à la dernière table
    [ladder] reste ici
    }
sign-fold = plier ici

slip-name = Nom
slip-round = Manche { $round }
slip-total = Total
seating-title = Où commencer
tag-start = Commence à la table { $table }
tag-observer = Observateur

observer-title = Ta mission : observer
observer-intro = Observe bien une ou deux tables. Garde le silence, ne laisse rien paraître et n’aide personne. Regarde les joueurs, pas leurs fiches. Note ce que tu vois, sans les noms. On te posera des questions ensuite.
observer-questions =
    Que se passe-t-il dans la minute qui suit l’arrivée de quelqu’un à la table ?
    Comment les joueurs montrent-ils qu’ils ne sont pas d’accord ? Qui cède ?
    Que vois-tu sur les visages et dans les gestes au fil des parties ?
    De tout ce que font les joueurs, qu’est-ce qui aide le plus ?

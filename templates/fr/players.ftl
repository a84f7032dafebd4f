### Model-made translation, not checked by a native speaker.

sheet-goal = Faites plus de plis que les autres à votre table.
sheet-ready-title = Préparation
sheet-ready = Prenez 28 cartes : l’as et les 2 à 7 de chaque couleur. Le plus âgé est le donneur, sauf si l’animateur en nomme un. Donnez toutes les cartes, une à une. Certains peuvent en avoir une de plus. Le joueur à droite du donneur note les scores.
sheet-play-title = Jouer un pli
sheet-play = Le joueur à gauche du donneur entame : il pose la carte qu’il veut. C’est la couleur demandée. Vers la gauche, chacun ajoute une carte. Cela forme un pli.
sheet-follow = { $trumping ->
   *[when-unable] Si vous avez la couleur demandée, vous devez jouer cette couleur. C’est seulement si vous n’en avez pas que vous jouez la carte de votre choix.
    [any-time] Si vous avez la couleur demandée, jouez-la ou jouez un atout : l’atout est toujours permis. Si vous ne l’avez pas, jouez la carte de votre choix.
    }
sheet-win-title = Qui prend le pli ?
sheet-ace = { $ace ->
   *[high] Dans chaque couleur, l’as est le plus haut.
    [low] Dans chaque couleur, l’as est le plus bas.
    }
sheet-strongest = plus forte
sheet-weakest = plus faible
sheet-trump = { $trump ->
    [clubs] L’atout est trèfle (♣). Tout atout bat les cartes des autres couleurs, et le plus fort atout prend le pli. Si le pli n’a pas d’atout, la plus forte carte de la couleur demandée le prend.
    [diamonds] L’atout est carreau (♦). Tout atout bat les cartes des autres couleurs, et le plus fort atout prend le pli. Si le pli n’a pas d’atout, la plus forte carte de la couleur demandée le prend.
    [hearts] L’atout est cœur (♥). Tout atout bat les cartes des autres couleurs, et le plus fort atout prend le pli. Si le pli n’a pas d’atout, la plus forte carte de la couleur demandée le prend.
    [spades] L’atout est pique (♠). Tout atout bat les cartes des autres couleurs, et le plus fort atout prend le pli. Si le pli n’a pas d’atout, la plus forte carte de la couleur demandée le prend.
   *[none] Il n’y a pas d’atout : les quatre couleurs se valent. La plus forte carte de la couleur demandée prend toujours le pli. Une carte d’une autre couleur, même très forte, ne le prend jamais.
    }
sheet-led = entame
sheet-takes = prend
sheet-example-followed = Tous ont joué la couleur demandée. La plus forte carte prend le pli.
sheet-example-mixed = { $trump ->
    [none] Un joueur n’avait pas la couleur demandée. Sa carte perd le pli.
   *[other] Un joueur n’avait pas la couleur demandée. Son atout prend le pli.
    }
sheet-next-title = La suite
sheet-lead = { $lead ->
   *[winner] Celui qui prend un pli le garde devant lui, face cachée. Puis c’est ce même joueur qui entame le pli suivant.
    [left-of-winner] Celui qui prend un pli le garde devant lui, face cachée. Puis le joueur à sa gauche entame le pli suivant.
    }
sheet-end = Quand un joueur n’a plus de cartes, terminez le pli. La manche est finie : notez les plis de chacun. { $rounds ->
    [one] Une partie dure une manche.
   *[other] Une partie dure { $rounds } manches, avec le même donneur.
    } Qui a le plus de plis en tout gagne la partie.

tournament-title = Le tournoi
tournament-silence-title = Silence !
tournament-silence = Entraînez-vous, puis dites à l’animateur que votre table est prête. Une fois les fiches de règles rendues, interdit de parler ou d’écrire des mots. Vous pouvez montrer, faire des signes et dessiner.
tournament-score-title = Notez les scores
tournament-score = Après chaque manche, notez les plis de chacun sur la feuille de score. Noms et nombres y sont permis. Après { $rounds ->
    [one] la manche
   *[other] { $rounds } manches
    }, levez la feuille et attendez en silence.
tournament-move-title = Qui change de table ?
tournament-up = Le joueur qui a le plus de plis monte à la table suivante.
tournament-down = Le joueur qui a le moins de plis descend à la table précédente.
tournament-ends = { $ends ->
   *[circle] Les tables forment un cercle : de la dernière, on monte à la table 1, et de la table 1, on descend à la dernière.
    [ladder] Personne ne monte depuis la dernière table, et personne ne descend depuis la table 1.
    } Les autres restent. Ne bougez qu’au signal de l’animateur.
tournament-tie-title = En cas d’égalité
tournament-tie = Le joueur dont le prénom vient en premier dans l’alphabet change de table. Si toute la table est à égalité, le premier dans l’alphabet monte et le deuxième descend.

sign-up = Le plus de plis : montez table { $table }
sign-up-end = Pas de table { $table } ? { $ends ->
   *[circle] Allez table 1.
    [ladder] Restez ici.
    }
sign-down = Le moins de plis : descendez table { $table }
sign-down-end = Le moins de plis : { $ends ->
   *[circle] à la dernière table
    [ladder] restez ici
    }
sign-fold = plier ici

slip-name = Nom
slip-round = Manche { $round }
slip-total = Total
seating-title = Où commencer
tag-start = Départ : table { $table }
tag-observer = Observateur

observer-title = Votre mission : observer
observer-intro = Observez bien une ou deux tables. Gardez le silence, ne laissez rien paraître et n’aidez pas. Regardez les gens, pas leurs fiches. Notez ce que vous voyez, sans les noms. On vous en reparlera ensuite.
observer-questions =
    Que se passe-t-il dans la minute qui suit l’arrivée d’un joueur ?
    Comment montre-t-on son désaccord ? Qui cède ?
    Que disent les visages et les mains au fil des parties ?
    Quel est le geste qui aide le plus ?

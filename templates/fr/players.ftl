### Model-made translation of ../en/players.ftl, not checked by a native speaker.

## The rule sheet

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
# $trump is "none", or a suit.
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
sheet-end--by-the-clock = Quand un joueur n’a plus de cartes, finissez le pli. La manche est terminée : notez les plis de chacun. Le même donneur redistribue, jusqu’à la cloche. Finissez alors le pli et arrêtez. Celui qui a le plus de plis en tout gagne la partie.
# The picture sheet has a line for each drawing, and at most 30 words with its title and its aces.
picture-captions =
    Cartes
    Tout distribuer
    Jouer une
    Fournir la couleur
    Valeur forte
    Couleur forte
    Qui prend ?
    Qui recommence ?
    Compter les plis
own-copy = Pour { $name } · Traduction faite par un modèle d’IA

## The tournament sheet

tournament-title = Le tournoi
tournament-silence-title = Silence !
tournament-silence = Entraînez-vous, puis prévenez le responsable quand votre table est prête. Une fois les fiches de règles rendues, personne ne peut parler ni écrire de mots. Vous pouvez montrer du doigt, faire des gestes et dessiner.
tournament-score-title = Notez les scores
tournament-score = Après chaque manche, notez les plis de chacun sur la feuille de score. Les noms et les nombres y sont permis. Après { $rounds ->
    [one] la manche
   *[other] { $rounds } manches
    }, levez la feuille et attendez en silence.
tournament-score--by-the-clock = Après chaque manche, notez les plis de chacun sur la feuille de score. Les noms et les nombres y sont permis. Après la cloche, levez la feuille et attendez en silence.
tournament-move-title = Qui change de table ?
tournament-up = Le joueur qui a le plus de plis monte à la table suivante.
tournament-down = Le joueur qui a le moins de plis descend à la table précédente.
tournament-ends = { $ends ->
   *[circle] Les tables forment un cercle : de la dernière, on monte à la table 1, et de la table 1, on descend à la dernière.
    [ladder] Personne ne monte depuis la dernière table, et personne ne descend depuis la table 1.
    } Les autres restent. Ne bougez qu’au signal du responsable.
tournament-ends--in-rings = { $ends ->
   *[circle] De la dernière table de votre circuit, on monte à la première, et de la première, on descend à la dernière.
    [ladder] Personne ne monte depuis la dernière table de votre circuit, ni ne descend depuis la première.
    } Personne ne quitte son circuit. Ne bougez qu’au signal.
tournament-tie-title = En cas d’égalité
tournament-tie = Celui dont le prénom vient en premier dans l’alphabet change de table. Si toute la table est à égalité, le premier dans l’alphabet monte et le deuxième descend.
tournament-tie--fewest-moves = Celui qui a le moins changé de table se déplace : montrez le nombre avec les doigts. Si l’égalité demeure, c’est le premier prénom dans l’alphabet. Si tous sont à égalité, le premier monte et le deuxième descend.

## Table signs

sign-up = Le plus de plis : monte à la table { $table }
sign-up-stay = Le plus de plis : reste ici
sign-up-end = Pas de table { $table } ? { $ends ->
   *[circle] Va à la table 1.
    [ladder] Reste ici.
    }
sign-up-end--in-rings = Pas de table { $table } ? { $ends ->
   *[circle] Va à la table { $first }.
    [ladder] Reste ici.
    }
sign-down = Le moins de plis : descends à la table { $table }
sign-down-end = Le moins de plis : { $ends ->
   *[circle] va à la dernière table
    [ladder] reste ici
    }
sign-down-short = Pas de table { $table } ? Va à la dernière table.
sign-fold = plier ici

## Score slips, the seating list and name tags

slip-name = Nom
slip-name-order = Noms, de A à Z
slip-round = Manche { $round }
slip-total = Total
slip-tally = Décompte
seating-title = Où commencer
tag-start = Commence à la table { $table }
tag-observer = Observateur

## The observer's task

observer-title = Ta mission : observer
observer-intro = Observe bien une ou deux tables. Garde le silence, ne laisse rien paraître et n’aide personne. Regarde les joueurs, pas leurs papiers. Note ce que tu vois, sans les noms. On te posera des questions ensuite.
# Each line is one question.
observer-questions =
    Que se passe-t-il dans la minute qui suit l’arrivée de quelqu’un à la table ?
    Comment les joueurs montrent-ils qu’ils ne sont pas d’accord ? Qui cède ?
    Que vois-tu sur les visages et dans les gestes au fil des parties ?
    De tout ce que font les joueurs, qu’est-ce qui aide le plus ?

## Cheat's rule sheet

sheet-goal--cheat = Débarrassez-vous de vos cartes avant les autres.
sheet-cheat-ready = { $jokers ->
    [wild] Prenez tout le jeu, avec les deux jokers. Un joker prend la valeur que vous annoncez.
   *[none] Prenez tout le jeu, sans les deux jokers. Une carte n’a que la valeur qu’elle montre.
    } Distribuez toutes les cartes. On joue vers la { $direction ->
    [right] droite
   *[left] gauche
    }.
sheet-turn-title = À votre tour
sheet-cheat-open = Celui qui a { $opening ->
    [ace-of-spades] l’as
   *[three-of-spades] le 3
    } de pique commence la pile avec cette seule carte, face visible. À chaque tour, on passe à la valeur suivante. Après le roi vient l’as.
sheet-strongest--cheat = d’abord
sheet-weakest--cheat = et on repart
sheet-cheat-turn = Posez une à quatre cartes face cachée sur la pile et annoncez qu’elles ont toutes la valeur attendue. Vous pouvez mentir, mais pas passer : sans cette valeur, il faut bluffer.
sheet-cheat-call-title = « Menteur ! »
sheet-cheat-call = Avant le coup suivant, tout joueur encore en jeu peut dire « Menteur ! ». Le premier compte. Montrez les cartes. Si l’une est fausse, le menteur ramasse la pile ; sinon, c’est l’accusateur. Le joueur qui suit celui qui a ramassé repart, face cachée, avec la valeur de son choix.
sheet-cheat-lie = { $peanut_butter ->
    [on] Votre mensonge est passé ? Dès que le suivant a joué, avouez : « Cacahuète ! »
   *[off] Votre mensonge est passé ? Dès que le suivant a joué, c’est bon : n’avouez pas.
    }
sheet-cheat-example-start = Les quatre premiers tours. Une carte ouvre, puis les valeurs montent.
sheet-cheat-example-call = « Quatre 9 » est contesté. Une carte est fausse : le menteur ramasse.
sheet-cheat-opens = ouvre
sheet-cheat-false = fausse
sheet-places-title = Qui gagne ?
sheet-cheat-end = Si votre dernier coup résiste à toute accusation, vous sortez à la meilleure place libre. Quand il reste deux joueurs (la pile ramassée s’il le faut) ou que le temps est écoulé, le moins de cartes l’emporte. À égalité, on partage la place.
sheet-signs-title = Sans un mot
sheet-cheat-signs = Pour annoncer, étalez vos cartes pour qu’on les compte, puis montrez la valeur : 1 à 10 doigts de l’as au 10, un salut pour le valet, la main sur le cœur pour la dame, une couronne pour le roi. Pour « Menteur ! », frappez la table et pointez. { $peanut_butter ->
    [on] Pour « Cacahuète ! », tartinez votre paume.
   *[off] Pour demander la valeur, tendez votre paume.
    }

## Ragnarok's rule sheet

sheet-goal--ragnarok = Réunissez une série en équipe. Puis battez vos coéquipiers.
sheet-ragnarok-ready = Prenez 44 cartes : ni rois, ni dames, ni jokers. Faites deux équipes, assises en alternance. Donnez trois cartes chacun à 4 ou 5 joueurs, deux à 6 ou plus. Les coéquipiers peuvent se montrer leurs cartes. On commence et on tourne à { $direction ->
    [right] droite
   *[left] gauche
    } du donneur.
sheet-ragnarok-teams = Pour faire les équipes sans parler, le donneur montre un doigt, le suivant deux, le suivant un, etc. Les « un » jouent contre les « deux ».
sheet-strongest--ragnarok = carte Ragnarok
sheet-weakest--ragnarok = carte Échange
sheet-ragnarok-turn = Au choix : gardez vos cartes, mettez-en une sous la pioche et piochez, ou jouez un as ou un valet. { $ragnarok_card ->
    [jack] L’as
   *[ace] Le valet
    } est la carte Échange : mettez-la dessous, piochez, puis échangez votre main avec un adversaire. Mélangez quand la première carte mise dessous revient dessus.
sheet-ragnarok-one-title = Première phase : équipe contre équipe
sheet-ragnarok-one = Il faut à l’équipe une série de quatre : un nombre dans les quatre couleurs, ou quatre qui se suivent dans une couleur. { $runs ->
    [ten-joins-two] Une suite peut lier 10 et 2.
   *[two-to-ten] Une suite reste entre 2 et 10.
    } Chacun doit en tenir au moins une carte. Alors seulement, jouez à votre tour { $ragnarok_card ->
    [jack] un valet
   *[ace] un as
    }, la carte Ragnarok, pour gagner la phase.
sheet-ragnarok-example-number = Série : un nombre, quatre couleurs.
sheet-ragnarok-example-run = Série : une suite d’une couleur.
sheet-ragnarok-two-title = Deuxième phase : chacun pour soi
sheet-ragnarok-two = Les gagnants cachent leurs cartes et s’affrontent. Avec des mains de trois, chacun garde une carte de la série et en pioche deux. Avec des mains de deux, chacun en pioche une, et deux pour qui a joué Ragnarok. Le reste va sous la pioche. Le gagnant qui le suit commence. On joue pareil, mais on n’échange qu’entre gagnants et Ragnarok ne sert plus.
sheet-ragnarok-offers = { $offers ->
    [on] Les perdants gardent leurs cartes. Au début d’un tour, le plus rapide peut en donner une, cachée, au joueur, et repiocher. Celui-ci doit la prendre, et met d’abord une des siennes dessous.
   *[off] Les perdants mettent toutes leurs cartes sous la pioche, face cachée, avant le premier tour. Ils restent à leur place et regardent bien, mais ils ne peuvent ni aider ni gêner les joueurs.
    }
sheet-ragnarok-end = Le premier à tenir une série de trois (un nombre, ou une suite d’une couleur) est 1er. À plusieurs, c’est celui dont c’est le tour, ou le suivant. Ses coéquipiers sont 2es, l’autre équipe dernière. Si le temps est écoulé, ceux qui jouent encore sont à égalité.

## Clown Standoff's rule sheet

sheet-goal--clown-standoff = Soyez le dernier clown à ne pas recevoir de tarte.
sheet-clown-ready = Chaque joueur tient les cartes 1 à 6. Mélangez les six cartes tarte, cinq « Esquive » et une « Touché », et posez-les face cachée au milieu.
sheet-clown-tricks-title = D’abord, quatre plis
sheet-clown-trick = Chacun choisit une carte sans la montrer, puis tous la retournent ensemble. La plus { $trick_to ->
    [lowest] basse
   *[highest] haute
    } gagne, et son joueur la garde devant lui. Les autres cartes jouées sont écartées.
sheet-clown-ties = { $ties ->
    [nobody-wins] Les cartes de même nombre sont à égalité. Si la meilleure est à égalité, la suivante ne compte pas et personne ne gagne le pli.
   *[drop-out] Les cartes de même nombre s’annulent. La meilleure qui reste l’emporte. S’il n’en reste aucune, personne ne gagne le pli.
    }
# $weakest and $strongest are 1 and 6, one way round or the other.
sheet-clown-upset = { $upset ->
    [off] Guettez un { $weakest } et un { $strongest } dans le même pli. Le { $weakest } est toujours la carte la plus faible : il ne bat jamais un { $strongest } qui est seul.
   *[on] Guettez un { $weakest } et un { $strongest } dans le même pli. S’il n’y a qu’un seul { $weakest }, il gagne le pli, même si le { $strongest } est à égalité avec un autre.
    }
sheet-clown-example-ends = Un 1 et un 6 ont été joués ensemble. Le { $winner } remporte le pli.
# $winner is 0 when nobody wins.
sheet-clown-example-tie = Les deux meilleures sont à égalité. { $winner ->
    [0] Nul ne remporte le pli.
   *[other] Le { $winner } remporte le pli.
    }
sheet-clown-tied = égalité
sheet-clown-pies-title = Ensuite, les tartes
sheet-clown-pies = Celui qui a gardé le plus de cartes commence ; à égalité, le premier prénom dans l’alphabet. À votre tour, au choix : tirez une carte tarte. Ou rendez une carte gardée pour remélanger toutes les tartes, puis tirez. Ou rendez autant de cartes gardées qu’il reste de joueurs, et passez.
sheet-clown-hit = Une « Esquive » reste face visible, et le tour passe à { $direction ->
    [right] droite
   *[left] gauche
    }. « Touché » vous élimine. Mélangez alors les six tartes : le joueur encore en jeu qui a le plus de cartes gardées recommence.
sheet-clown-end = Le dernier en jeu est 1er. Le dernier éliminé est 2e, et ainsi de suite.
sheet-clown-signs = Pour montrer ensemble, le donneur tape trois fois sur la table. Montrez au troisième coup.

## Clown Standoff's cards to cut out

cutout-dodge = Esquive
cutout-hit = Touché

## The tournament sheet, signs and slips, where results are places

tournament-score-title--places = Notez les places
tournament-score--places = Jouez une partie. Notez la place de chacun sur la feuille de score : 1 pour le meilleur. Les joueurs à égalité ont le même nombre. Les noms et les nombres y sont permis. Puis levez la feuille et attendez en silence.
tournament-up--places = Le joueur le mieux placé monte à la table suivante.
tournament-down--places = Le joueur à la dernière place descend à la table précédente.
sign-up--places = Meilleure place : monte à la table { $table }
sign-up-stay--places = Meilleure place : reste ici
sign-down--places = Dernière place : descends à la table { $table }
sign-down-end--places = Dernière place : { $ends ->
    [ladder] reste ici
   *[circle] va à la dernière table
    }
slip-total--places = Place

## Added to the rules on a screen, where such an option is on

sheet-second-deck = Cette partie se joue avec deux jeux, ce qui change deux de ces règles. On peut poser jusqu’à huit cartes, et non quatre. Si deux joueurs ont la carte d’ouverture, le premier d’entre eux après le donneur commence.
sheet-three-cards = Dans cette partie, chacun reçoit trois cartes.

## Taught on a screen, which deals and counts by itself. Some of the sheets' paragraphs are used there too

learn-play = À votre tour, touchez une carte pour la jouer. Une carte de chaque joueur forme un pli. La première donne la couleur demandée (♣, ♦, ♥ ou ♠).
learn-ranking-title = Cartes fortes et faibles
learn-lead = { $lead ->
    [left-of-winner] Le joueur à gauche de celui qui remporte un pli entame le suivant.
   *[winner] Celui qui remporte un pli entame le suivant.
    } Vos plis sont comptés pour vous, et qui en a le plus gagne.
learn-leads-next = entame ensuite
learn-example-discard = Le 7 n’est ni de la couleur demandée ni atout. Il ne peut pas gagner.
learn-cheat-pile-title = La pile
learn-cheat-open = La pile commence par { $opening ->
    [ace-of-spades] l’as
   *[three-of-spades] le 3
    } de pique. À chaque tour, on passe à la valeur suivante, et après le roi vient l’as. { $direction ->
    [right] On joue vers la droite.
   *[left] On joue vers la gauche.
    }
learn-cheat-turn = À votre tour, choisissez une à quatre cartes et posez-les face cachée. Elles comptent pour la valeur attendue. Vous pouvez mentir, mais pas passer.
learn-cheat-call = Vous pensez que quelqu’un a menti ? Touchez « Menteur ! ». Si c’est vrai, il ramasse toute la pile. Sinon, c’est vous. Le joueur après celui qui a ramassé repart avec la valeur de son choix.
learn-cheat-jokers = { $jokers ->
    [wild] Un joker prend n’importe quelle valeur.
   *[none] Il n’y a pas de jokers.
    }
learn-cheat-lie = { $peanut_butter ->
    [on] Si votre mensonge passe, tout le monde l’apprend : « Cacahuète ! »
   *[off] Si votre mensonge passe, personne ne le saura.
    }
learn-cheat-end = Le premier qui n’a plus de cartes gagne, et les autres continuent pour leur place. Si la partie s’arrête avant, mieux vaut en avoir moins.
learn-cheat-true = vraie
learn-cheat-example-bluff = C’est aux 7, et vous annoncez « deux 7 ». C’est un bluff.
learn-cheat-example-out = Vos dernières cartes sont bien « deux 8 ». Plus rien ne vous arrête.
learn-ragnarok-teams = Vous êtes dans l’une des deux équipes, et vous voyez les cartes de la vôtre. { $direction ->
    [right] On joue vers la droite.
   *[left] On joue vers la gauche.
    }
learn-ragnarok-set = { $runs ->
    [ten-joins-two] Il vous faut ensemble une série de quatre, dont chacun tient au moins une carte. Une suite peut passer du 10 au 2.
   *[two-to-ten] Il vous faut ensemble une série de quatre, dont chacun tient au moins une carte. Une suite reste entre 2 et 10.
    }
learn-ragnarok-turn = À votre tour, gardez vos cartes, ou touchez-en une pour la changer. { $ragnarok_card ->
    [jack] Un as
   *[ace] Un valet
    } permet d’échanger votre main avec un adversaire.
learn-ragnarok-declare-title = Ragnarok !
learn-ragnarok-declare = { $ragnarok_card ->
    [jack] Le valet
   *[ace] L’as
    } est la carte Ragnarok. Quand votre équipe a sa série, l’un de vous doit la jouer à son tour. Cela gagne la première phase.
learn-ragnarok-two = Les gagnants s’affrontent maintenant, avec trois cartes cachées chacun, en partie nouvelles. Le premier à tenir une série de trois gagne : trois fois le même nombre, ou trois cartes à la suite d’une couleur.
learn-ragnarok-special-title = As et valets en deuxième phase
learn-ragnarok-special = { $ragnarok_card ->
    [jack] Un as échange votre main avec un ancien équipier. Un valet
   *[ace] Un valet échange votre main avec un ancien équipier. Un as
    } ne sert plus à rien. Aucun des deux n’entre dans une série.
learn-ragnarok-offers = { $offers ->
    [on] Les perdants peuvent donner une carte au joueur suivant, qui doit la prendre.
   *[off] Les perdants regardent.
    }
learn-ragnarok-change = à changer
learn-ragnarok-example-short = Il manque une carte : le { $first } ou le { $second } compléterait la série.
learn-ragnarok-example-number = Série : trois fois le même nombre.
learn-ragnarok-example-run = Série : trois à la suite d’une couleur.
learn-clown-trick = Chacun touche une carte en secret, puis toutes sont montrées ensemble. C’est un pli. La plus { $trick_to ->
    [lowest] basse
   *[highest] haute
    } gagne, et son joueur la garde.
learn-clown-ties-title = Cartes égales
learn-clown-ends-title = Un 1 et un 6
learn-clown-pies = Choisissez une tarte chacun à votre tour. Cinq sont des « Esquive », et une est « Touché », qui vous élimine. Le dernier en jeu gagne. { $direction ->
    [right] On joue vers la droite.
   *[left] On joue vers la gauche.
    }
learn-clown-example-pies = Ces six cartes sont mélangées, face cachée.
learn-clown-pay-title = Payer pour moins risquer
learn-clown-pay = Vos cartes gardées peuvent vous sauver. Payez-en une pour mélanger les six tartes et en tirer une. Ou payez-en une par joueur encore en jeu, et passez.
learn-clown-example-pay = L’une de ces deux tartes est « Touché ». C’est le moment de payer.

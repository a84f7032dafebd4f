### Model-made translation of ../en/guide.ftl, not checked by a native speaker.

leader-only = Réservé au responsable. À garder hors de vue.
leader-only--helper = Réservé à l’assistant. À garder hors de vue.

## The guide, a run sheet of two pages. In each body, every line is one paragraph.

guide-title = Guide du responsable
guide-title--helper = Guide de l’assistant
guide-idea =
    Chaque table apprend des règles un peu différentes, sans le savoir. Les joueurs changent de table en silence et se heurtent. C’est ce que vit un nouveau, et la discussion finale est le but du jeu.
guide-room-title = La salle
guide-room-title--helper = Vos tables
guide-room = Des tables de 4 à 6, qui ne s’entendent pas.
guide-time-title = Déroulé en { $minutes } minutes
guide-minute = Minute
guide-do = À faire
guide-same-title = « Les règles sont les mêmes ? »
guide-same =
    Ne mentez pas. Dites : « Vous avez tout ce qu’il faut. » Plus tard : « Faites au mieux sans parler. On en discutera à la fin. » Si quelqu’un devine, demandez-lui tout bas d’attendre la discussion et de continuer.
guide-play-title = { $games } parties de { $game } minutes
guide-upset-title = Si quelqu’un le vit mal
guide-upset =
    La personne compte plus que le jeu. { $audience ->
       *[other] Mettez-vous à l’écart, en vue d’un autre adulte.
        [adults] Parlez-lui au calme, loin des tables.
    }
    Dites qu’elle n’a rien fait de mal, et confiez le secret si cela aide. Proposez une pause ou un rôle. Revenez la voir.
    Un vrai nouveau, ou qui vit mal les surprises, peut être prévenu et observer. Si la salle s’énerve, passez à la discussion.
guide-early-title = Si quelqu’un part plus tôt
guide-early =
    Prenez la personne à part{ $take_home ->
   *[true] , donnez-lui { $audience ->
       *[other] le mot pour la famille
        [adults] la fiche du participant
        }
    [false] {""}
    } et dites : « J’ai donné exprès des règles différentes à chaque table, pour montrer ce que vit un nouveau. { $audience ->
       *[other] Personne n’a triché, tu n’as rien fait de mal, et tu peux le raconter à ta famille.
        [adults] Personne n’a triché, et vous n’avez rien fait de mal.
    } »
guide-hand-title = Qui change de table
guide-hand-title--helper = Qui change : le meilleur monte d’une table, le dernier descend
guide-hand =
    À égalité, le premier prénom dans l’alphabet change. Si tous sont à égalité, le premier monte et le deuxième descend.
    { $ends ->
       *[circle] De la dernière table, on monte à la 1 ; de la 1, on descend à la dernière.
        [ladder] Personne ne monte de la dernière table ni ne descend de la 1.
    }
guide-hand--in-rings =
    À égalité, le premier prénom dans l’alphabet change. Si tous sont à égalité, le premier monte et le deuxième descend.
    { $ends ->
       *[circle] De la dernière table d’un circuit, on monte à la première, et de la première, on descend à la dernière.
        [ladder] Personne ne monte de la dernière table d’un circuit ni ne descend de la première.
    }
guide-two-movers = Entre tables voisines de cinq joueurs ou plus, deux partent dans chaque sens.
guide-fewest-moves = À résultat égal, celui qui a le moins changé de table se déplace. Il n’y a égalité que si ce nombre est le même.
guide-stayers = Reste à sa table, et le suivant part à sa place : { $names }. Ne l’annoncez pas.
guide-best = Le plus de plis : monte
guide-worst = Le moins de plis : descend
guide-best--places = Première place : monte
guide-worst--places = Dernière place : descend
guide-champion-title = Pourquoi pas de champion
guide-champion =
    Les tables ont joué à des jeux différents : leurs scores ne se comparent pas. Un prix récompenserait celui qui a imposé ses règles. Remerciez plutôt tout le monde.
guide-talk-title = La discussion
guide-talk =
    Formez un cercle, loin des cartes. Abordez chaque question d’abord à deux. Chacun peut passer. Ne prenez personne en exemple, surtout pas un vrai nouveau. Suivez cet ordre et ne dites pas le secret avant l’étape { $reveal }.
guide-talk--in-rings = Chaque circuit forme un cercle avec son assistant, qui mène les étapes qui ne sont pas pour tous. Abordez chaque question d’abord à deux. Chacun peut passer. Ne prenez personne en exemple, surtout pas un vrai nouveau. Le responsable dit le secret à tous à la fois, à l’étape { $reveal } et pas avant.
guide-for-everyone = pour tous
guide-screen-steps = Les étapes absentes reviennent au responsable, avec un écran.
guide-reveal = Révélez le secret. Les règles de chaque table sont sur { $reveal_cards ->
    [true] les cartes de révélation.
   *[false] { $key ->
       *[true] le récapitulatif.
        [false] ses fiches de règles.
        }
    }
guide-reveal--helper = Le responsable dit maintenant le secret. S’il n’est pas là, dites :
say-rules--helper = Lisez le récapitulatif ci-dessous. Demandez qui a commencé où.
guide-optional = facultatif, avec un écran
guide-minutes = { $minutes } min
guide-follow-ups = Relances : { $questions }
guide-end = { $take_home ->
   *[true] Distribuez { $audience ->
       *[other] les mots pour les familles
        [adults] les fiches des participants
        }. Dites
    [false] Dites
    } qu’ils peuvent { $audience ->
       *[other] tout raconter chez eux
        [adults] en parler librement
    }, et demandez seulement de laisser la surprise à ceux qui n’ont pas joué.

## The key and the reveal cards

key-title = Récapitulatif : les règles de chaque table
key-spare = réserve

## The moves to call out

moves-title = Changements après la partie { $game }
moves-goes = { $name } : de la table { $from } à la table { $to }
moves-joins = { $name } : rejoint la table { $to }
moves-dealer = { $name } donne

## The report and the journey cards

report-title = Ce qui s’est passé
report-date = { $day } { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
    } { $year }
summary-purpose-title = À quoi sert l’activité
summary-purpose =
    Elle fait vivre à un groupe ce que c’est d’être nouveau, face à des usages que personne n’a expliqués.
    Chaque table apprend le même jeu de cartes avec des règles un peu différentes. Les joueurs changent ensuite de table en silence et découvrent que ce qui était juste chez eux est faux ici.
    Le groupe apprend ensuite pourquoi. Il parle de ce qu’il a ressenti, des situations réelles semblables et de l’accueil du prochain arrivant.
summary-done-title = Ce que nous avons fait
report-client-title = Compte rendu d’atelier
report-client = Client
report-day = Date
report-length = Durée
report-minutes = { $minutes } minutes
report-played = Participation
report-method-title = Déroulement de l’activité
report-method =
    Les participants, répartis à de petites tables, apprennent un jeu de cartes simple. Ils ignorent que chaque table reçoit des règles un peu différentes. Après un entraînement, les règles sont retirées, et personne ne peut plus parler ni écrire de mots.
    Après chaque partie, certains changent de table. Ils arrivent sûrs des règles, tout comme ceux qui les accueillent. Chaque table doit gérer le désaccord sans pouvoir en parler.
    Les différences sont ensuite révélées. Le groupe discute de ce qu’il a ressenti et supposé, des situations où la même chose se produit dans son travail, et de ce qu’il va faire.
    L’activité sert de point de départ à cette discussion. Elle n’évalue personne et, les tables ayant joué à des jeux différents, aucun score n’est donné.
report-questions = Ce dont nous avons parlé
report-questions-other = Les autres questions
report-chart-key = À droite, les derniers joueurs de chaque table portent le signe de la table dont ils ont appris les règles.
report-questions-planned = Questions pour la discussion
report-poll = Avant de dire le secret, nous avons voté à main levée. Chacun pouvait choisir plusieurs réponses.
report-guess = Explication
report-hands = Mains levées
report-summary = { $players } joueurs, { $tables } tables, { $games ->
    [one] { $games } partie
   *[other] { $games } parties
    }.
report-summary-unnamed = { $tables } tables, { $games ->
    [one] { $games } partie
   *[other] { $games } parties
    }.
report-self-moving = Quand les tables ont décidé seules qui changeait, ni les résultats ni les changements n’ont été notés.
report-results = Les plis, partie par partie
report-sum-off = total faux
report-cut-short = manches manquantes
report-no-result = pas de résultat
journey-title = Mon parcours
journey-stop = Partie { $game }, table { $table } : { $rules }
journey-pledge = Pour le prochain nouveau, je vais :
take-home-title = Ce que nous avons fait
take-home =
    Nous avons fait un tournoi de cartes avec une surprise : chaque table avait appris des règles un peu différentes. On changeait de table en silence. Cela semblait injuste, et a pu fâcher ou dérouter.
    Personne n’a triché ni mal agi. Le responsable l’avait prévu, pour parler de ce que vit un nouveau et de la façon de l’accueillir.
    Vous pouvez demander : « Comment t’es-tu senti à ta nouvelle table ? Qu’est-ce qui t’a aidé ? »
take-home-may-tell = { $audience ->
    [children] Votre enfant peut tout vous raconter.
   *[other] Ceux qui ont joué peuvent tout vous raconter.
    } Laissez seulement la surprise aux amis qui n’ont pas joué.
handout-title = Les règles dont personne ne parle
handout-happened-title = Ce qui s’est passé
handout-happened =
    Chaque table a appris le même jeu de cartes avec des règles un peu différentes, sans le savoir. Puis certains ont changé de table, en silence. Chacun a continué à bien jouer selon les règles apprises, et cela a suffi à créer un désaccord.
    Vous avez peut-être jugé quelqu’un négligent ou injuste, ou cru avoir mal compris. Vous avez peut-être insisté, cédé ou trouvé une solution ensemble. La confusion était prévue, et rien de tout cela n’était un test.
handout-work-title = Pourquoi cela arrive aussi au travail
handout-work =
    Une équipe a aussi ses règles : qui parle en premier en réunion, ce que veut dire « bientôt », comment contredire un supérieur, quand un travail est terminé. Ceux qui les suivent depuis des années ne les voient peut-être plus comme des règles, et ne les expliquent donc pas.
    Une personne venue d’une autre équipe, d’un autre métier ou d’un autre pays apporte des règles qui y fonctionnaient bien. Comme à la table de jeu, presque tout est pareil : on prend donc vite une différence pour un défaut de la personne.
    Au travail, vous avez le droit de parler. Quand quelque chose semble faux, vous pouvez dire ce que vous attendiez et demander : « Comment faisait-on là où vous étiez avant ? » Vous pouvez alors choisir ensemble la règle à garder.
handout-next-title = Votre prochaine étape
handout-prompts =
    Une de nos règles que personne n’explique :
    Ce que je vais faire :
    À qui j’en parlerai, et pour quand :
handout-surprise = Merci de ne pas montrer cette page aux collègues qui participeront peut-être un jour, pour leur laisser la surprise.

## The headings of the results spreadsheet

csv-game = Partie
csv-table = Table
csv-first = Prénom
csv-last = Nom
csv-group = Groupe
csv-newcomer = Nouveau
csv-moved-to = Nouvelle table

## The other card games

guide-turn-over = Ses étapes suivent. En cas de retard, sautez une partie, jamais la discussion.
guide-turn-over--helper = Ses étapes suivent.
report-results--places = Les places, partie par partie

## The newcomers' figures, in the report with names and scores

newcomers-title = Et les nouveaux, quels résultats ?
newcomers-new = Nouveaux à la table
newcomers-stayed = Restés à la table
# One result is one player's total in one game.
newcomers-share = Ils ont pris { $tricks ->
    [one] { $tricks } pli
   *[other] { $tricks } plis
    }. À parts égales, ce serait environ { $even }. ({ $results ->
    [one] { $results } résultat
   *[other] { $results } résultats
    })
newcomers-caution = Ce ne sont que les quelques parties du jour. Elles ne disent pas comment les nouveaux s’en sortent d’habitude.
newcomers-left-out = Les tables où quelqu’un est arrivé ou parti en cours de partie ne comptent pas.
newcomers-none = Aucun pli n’a été compté à une table où il y avait un nouveau.
# One result is one player's place in one game. $tricks counts the players who finished behind them.
newcomers-share--places = Ils ont fini { $tricks } fois devant un autre joueur. Le hasard seul donnerait environ { $even }. ({ $results ->
    [one] { $results } résultat
   *[other] { $results } résultats
    })
newcomers-none--places = Aucune place n’a été notée à une table où il y avait un nouveau.

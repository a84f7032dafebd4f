### Model-made translation of ../en/guide.ftl, not checked by a native speaker.

leader-only = Réservé au responsable. À garder hors de vue.

## The guide, a run sheet of two pages. In each body, every line is one paragraph.

guide-title = Guide du responsable
guide-idea =
    Chaque table apprend des règles un peu différentes, sans le savoir. Les joueurs changent de table en silence et se heurtent. C’est ce que vit un nouveau, et la discussion finale est le but du jeu.
guide-room-title = La salle
guide-room = Des tables de 4 à 6, qui ne s’entendent pas.
guide-time-title = Déroulé en { $minutes } minutes
guide-minute = Minute
guide-do = À faire
guide-same-title = « Les règles sont les mêmes ? »
guide-same =
    Ne mentez pas. Dites : « Vous avez tout ce qu’il faut. » Plus tard : « Faites au mieux sans parler. On en discutera à la fin. » Si quelqu’un devine, demandez-lui tout bas d’attendre la discussion et de continuer.
guide-play-title = { $games } parties de { $game } minutes
guide-upset-title = Si un enfant le vit mal
guide-upset =
    L’enfant compte plus que le jeu. Mettez-vous à l’écart, en vue d’un autre adulte.
    Dites qu’il n’a rien fait de mal, et confiez le secret si cela aide. Proposez une pause ou un rôle. Revenez le voir.
    Un vrai nouveau, ou qui vit mal les surprises, peut être prévenu et observer. Si la salle s’énerve, passez à la discussion.
guide-early-title = Si quelqu’un part plus tôt
guide-early =
    Prenez l’enfant à part{ $take_home ->
   *[true] , donnez-lui le mot pour la famille
    [false] {""}
    } et dites : « J’ai donné exprès des règles différentes à chaque table, pour montrer ce que vit un nouveau. Personne n’a triché, tu n’as rien fait de mal, et tu peux le raconter à ta famille. »
guide-hand-title = Qui change de table
guide-hand =
    À égalité, le premier prénom dans l’alphabet change. Si tous sont à égalité, le premier monte et le deuxième descend.
    { $ends ->
       *[circle] De la dernière table, on monte à la 1 ; de la 1, on descend à la dernière.
        [ladder] Personne ne monte de la dernière table ni ne descend de la 1.
    }
guide-best = Le plus de plis : monte
guide-worst = Le moins de plis : descend
guide-best--places = Première place : monte
guide-worst--places = Dernière place : descend
guide-champion-title = Pourquoi pas de champion
guide-champion =
    Les tables ont joué à des jeux différents : leurs scores ne se comparent pas. Un prix récompenserait celui qui a imposé ses règles. Remerciez plutôt tout le monde.
guide-talk-title = La discussion
guide-talk =
    Formez un cercle, loin des cartes. Abordez chaque question d’abord à deux. Chacun peut passer. Ne prenez aucun enfant en exemple, surtout pas un vrai nouveau. Suivez cet ordre et ne dites pas le secret avant l’étape { $reveal }.
guide-reveal = Révélez le secret. Les règles de chaque table sont sur { $reveal_cards ->
    [true] les cartes de révélation.
   *[false] { $key ->
       *[true] le récapitulatif.
        [false] ses fiches de règles.
        }
    }
guide-optional = facultatif, avec un écran
guide-end = { $take_home ->
   *[true] Distribuez les mots pour les familles. Dites
    [false] Dites
    } qu’ils peuvent tout raconter chez eux, et demandez seulement de laisser la surprise à ceux qui n’ont pas joué.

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
take-home-may-tell = Votre enfant peut tout vous raconter. Laissez seulement la surprise aux amis qui n’ont pas joué.

## The headings of the results spreadsheet

csv-game = Partie
csv-table = Table
csv-first = Prénom
csv-last = Nom
csv-group = Groupe
csv-newcomer = Nouveau
csv-moved-to = Nouvelle table

## The other card games

guide-turn-over = Voir la page suivante. En cas de retard, sautez une partie, jamais la discussion.
report-results--places = Les places, partie par partie

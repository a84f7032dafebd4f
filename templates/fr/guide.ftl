### Model-made translation, not checked by a native speaker.

leader-only = Réservé à l’animateur. À garder caché.

guide-title = Guide de l’animateur
guide-idea-title = L’idée
guide-idea =
    Tous croient apprendre le même jeu de cartes. En fait, les règles varient un peu d’une table à l’autre. Les joueurs changent ensuite de table en silence et se heurtent sans savoir pourquoi. Voilà ce que vit un nouveau venu, et la discussion finale est le but de tout le jeu.
guide-bring-title = Le matériel
guide-bring =
    Par table de 4 à 6 : un jeu de cartes, un crayon, du brouillon et ses pages du kit. L’idéal : dix joueurs ou plus. Pour vous : ce guide, le mémo et une cloche.
    Réduisez chaque jeu à 28 cartes. Retirez les jokers, 8, 9, 10, valets, dames et rois. Il reste l’as et les 2 à 7 de chaque couleur.
guide-room-title = La salle
guide-room =
    Placez les tables en cercle, dans l’ordre, hors de portée de voix : on parle pendant l’entraînement. Pensez aux coins, au couloir, à un fond musical. Le petit numéro au bas de chaque fiche de règles doit être celui du panneau de la table. Posez les fiches face cachée.
guide-time-title = Déroulé en { $minutes } minutes
guide-time =
    Accueil { $welcome }, entraînement { $practise }, ramassage des fiches { $collect }. Puis { $games } parties de { $game } minutes, plus une minute chacune pour bouger. Reste { $talk } pour la discussion. En cas de retard, sautez une partie, jamais la discussion.
guide-say-title = À dire avant
guide-say =
    « Nous faisons un tournoi de cartes. Apprenez le jeu avec la fiche de votre table et entraînez-vous. Restez à votre table. Quand je ramasse les fiches, le silence commence : interdit de parler ou d’écrire des mots. Vous pouvez montrer, faire des signes et dessiner. »
guide-never-title = À ne jamais dire
guide-never =
    Ne parlez ni de nouveaux venus, ni de cultures, ni de leçon, ni de surprise. N’expliquez pas le jeu à toute la salle et ne lisez aucune fiche tout haut. Répondez à voix basse, à la table, d’après sa fiche. Personne ne change de table avant le silence.
guide-same-title = « On a les mêmes règles ? »
guide-same =
    Ne mentez pas. Dites : « Tout ce qu’il vous faut est sur votre fiche. » Plus tard : « Faites au mieux sans mots. On en parlera à la fin. » Si quelqu’un devine, demandez-lui tout bas de ne rien dire et de continuer.
guide-play-title = Pendant les parties
guide-play =
    Avant de commencer, vérifiez que toutes les fiches sont rendues. Maintenez le silence, gentiment. Ne tranchez aucun litige : haussez les épaules et souriez. Un total faux n’est pas grave.
    Une table en avance lève sa feuille et rejoue des manches en silence, sans les compter. Sonnez pour arrêter les tables lentes et prenez leurs scores tels quels.
    Faites lire à un retardataire, à l’écart, la fiche de sa future table, puis reprenez-la.
guide-upset-title = Si un enfant le vit mal
guide-upset =
    L’enfant passe avant le jeu. Allez le voir, rompez le silence et prenez-le à part, en vue d’un autre adulte. Dites-lui qu’il n’a rien fait de mal, et confiez-lui le secret si cela l’aide. Proposez une pause ou un rôle d’observateur. Reprenez de ses nouvelles ensuite.
    Pensez d’avance aux vrais nouveaux et à ceux qui vivent mal les surprises. Ils peuvent être prévenus et observer. Si toute la salle s’énerve, arrêtez et passez à la discussion.
guide-hand-title = Si l’ordinateur lâche
guide-hand =
    Lisez chaque feuille de score. Qui a le plus de plis monte d’une table, qui en a le moins descend d’une table. À égalité, le premier prénom dans l’alphabet bouge. Si toute la table est à égalité, le premier monte et le deuxième descend. { $ends ->
       *[circle] De la dernière table, on monte à la 1 ; de la table 1, on descend à la dernière.
        [ladder] On ne monte pas de la dernière table, on ne descend pas de la 1.
    } Montrez ceux qui bougent, puis leur nouvelle table. Personne ne bouge après la dernière partie.
guide-champion-title = Pourquoi aucun champion
guide-champion =
    Les tables ont joué à des jeux différents : leurs scores ne se comparent pas. Un prix récompenserait ceux qui ont imposé leurs règles. Remerciez plutôt tout le monde.
guide-talk-title = La discussion
guide-talk =
    Formez un seul cercle, loin des cartes. Abordez chaque question d’abord à deux. Chacun peut passer. Ne prenez aucun enfant en exemple, surtout pas un vrai nouveau. Suivez cet ordre, sans dire le secret avant l’étape 4.
guide-reveal = Dites le secret maintenant. Puis montrez les cartons de révélation, table par table.

key-title = Mémo : les règles de chaque table
key-spare = réserve

moves-title = Changements après la partie { $game }
moves-up = { $name } : monte de la table { $from } à la table { $to }
moves-down = { $name } : descend de la table { $from } à la table { $to }

report-title = Ce qui s’est passé
report-summary = { $players } joueurs, { $tables } tables, { $games ->
    [one] { $games } partie
   *[other] { $games } parties
    }.
report-results = Les plis, partie par partie
report-sum-off = total inexact
report-no-result = sans résultat
journey-title = Mon parcours
journey-stop = Partie { $game }, table { $table } : { $rules }
journey-pledge = Pour le prochain nouveau, je vais :

csv-game = Partie
csv-table = Table
csv-first = Prénom
csv-last = Nom
csv-group = Groupe
csv-newcomer = Nouveau
csv-moved-to = Table suivante

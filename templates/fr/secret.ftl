### Model-made translation, not checked by a native speaker.

start-secret = Un tournoi de cartes avec un secret : chaque table apprend des règles un peu différentes. Les joueurs changent de table en silence, se heurtent, puis parlent de ce que vit un nouveau venu.
setting-shuffled = Répartir les règles au hasard entre les tables (puis réimprimer)
reseat-why = Un joueur qui a lu les règles d’une table en découvrirait d’autres alors qu’il peut encore parler.
arrival-sheet = Faites d’abord lire à { $name } la fiche de la table { $table }, à l’écart, puis reprenez-la.
notice-sheets-repeat = Il y a { $after } fiches différentes. Au-delà, les tables les reprennent depuis le début.

print-kit = Créer le kit à imprimer
print-kit-hint = Vous obtenez deux fichiers. Celui des joueurs s’ouvre aussitôt, avec une fiche de règles différente par table. Le vôtre contient le guide et le mémo, et ne s’ouvre qu’à votre demande.
print-open-leader = Ouvrir votre fichier
print-part = Document à afficher
print-for-players = Pour les joueurs
print-for-leader = Pour vous seulement
print-all-tables = Toutes les tables
print-alone = Imprimer ceci seul
part-players = Tout le fichier joueurs
part-sheets = Fiches de règles
part-tournament = Fiche du tournoi
part-signs = Panneaux de table
part-scores = Feuilles de score
part-seating = Plan des tables
part-tags = Badges
part-observer = Fiche d’observation
part-leader = Tout le fichier animateur
part-guide = Guide de l’animateur
part-key = Mémo des règles
part-reveal = Cartons de révélation

tips-title = Pour vous seulement
tips-welcome =
    Réduisez chaque jeu à 28 cartes : as et 2 à 7.
    Placez les tables en cercle, hors de portée de voix, chacune avec son panneau, un jeu et un crayon.
    Posez les fiches de règles face cachée. Le petit numéro en bas est celui de la table.
    Ne parlez ni de nouveaux venus, ni de leçon, ni de surprise.
tips-practise =
    Répondez à voix basse, d’après la fiche de la table. N’expliquez jamais le jeu à toute la salle.
    Regardez un pli à chaque table, pour vérifier l’usage de l’atout et de l’as.
    On vous demande si les règles sont les mêmes ? Dites : « Tout ce qu’il vous faut est sur votre fiche. »
tips-collect =
    Une fiche de règles oubliée trahirait le secret au premier nouveau venu.
    Laissez la fiche du tournoi, le panneau et les feuilles de score.
tips-play =
    Ne tranchez aucun litige. Un total faux est bon signe.
    Si un enfant le vit mal, rompez le silence et prenez-le à part.
tips-feelings =
    Laissez une minute à deux, puis écoutez quelques réponses. N’expliquez rien encore.
    Si quelqu’un lance le secret, dites : « Gardez cette idée pour tout à l’heure. »
tips-happened =
    Demandez ce que chacun a vu et fait, sans citer de noms.
    Si vous aviez des observateurs, écoutez-les maintenant.
tips-guesses =
    On peut voter plusieurs fois.
    Remarquez combien ont accusé les autres, et combien se sont crus en faute.
tips-owning =
    Dites-le à votre façon, sincèrement. Puis laissez venir le brouhaha.
    Repérez ceux qui se sont fâchés ou l’ont mal vécu, et dites à tous que cela vient de vous.
tips-rules =
    Laissez-leur le temps de retrouver leur première table et celles qu’ils ont visitées.
    Faites remarquer combien les différences sont petites.
tips-trick =
    Demandez à chaque table de départ de montrer la carte qui prend le pli selon ses règles.
    Ces quatre mêmes cartes ont plusieurs bonnes réponses.
tips-hosts =
    Interrogez les tables, pas un enfant seul. Faites d’abord parler deux par deux.
    Félicitez toute table qui a su intégrer quelqu’un.
tips-journeys =
    Ceux qui n’ont pas bougé ont aussi rencontré des inconnus. Demandez-leur comment c’était.
    Chacun ne raconte son parcours que s’il le veut.
tips-newcomers =
    Lisez les chiffres tels quels. Ils décrivent cette séance et ne prouvent rien sur les nouveaux venus.
    Ceux qui sont montés réussissaient bien, ceux qui sont descendus, non. Demandez ce qu’ils ont ressenti, quel que soit le score.
tips-life =
    Racontez d’abord une histoire qui vous est arrivée.
    Ne prenez pas en exemple un enfant vraiment nouveau ou venu d’ailleurs.
tips-promise =
    Choisissez une petite chose à vérifier lors d’une prochaine réunion, et notez-la.
tips-thanks =
    Il n’y a pas de champion : les tables ont joué à des jeux différents.
    Dites un mot discret à ceux pour qui cela a été dur.

prompts-title = Dans cette séance
prompts-hint = Invitez-les à parler. Ne forcez personne.
prompt-most-rules = Le plus de versions des règles rencontrées ({ $count }) : { $names }.
prompt-came-back = De retour à leur première table : { $names }.
prompt-sums-off = À la partie { $game }, le total des plis était faux { $tablesCount ->
    [one] à la table { $tables }
   *[other] aux tables { $tables }
    }.
prompt-most-newcomers = Le plus de nouveaux accueillis ({ $count }) : { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }.

reveal = Révéler le secret
reveal-warning = Le tableau dira que chaque table avait ses propres règles. Attendez que chacun ait dit ce qui se passait selon lui.
reveal-undo = Annuler la révélation

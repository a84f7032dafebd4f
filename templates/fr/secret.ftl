### Model-made translation of ../en/secret.ftl, not checked by a native speaker.

start-secret = Un tournoi de cartes avec un secret : chaque table apprend des règles un peu différentes. Les joueurs changent de table en silence, se heurtent, puis parlent de ce que l’on vit quand on est nouveau.
start-picture-rules = Chaque table apprend ses règles
start-picture-moves = On change de table en silence
start-picture-talk = Puis on parle d’être nouveau
start-picture-wins = gagne !
setting-shuffled = Tirer au sort les règles de chaque table (puis réimprimer)
reseat-why = Quelqu’un qui a lu les règles d’une table découvrirait celles d’une autre alors qu’on peut encore parler.
arrival-sheet = Faites d’abord lire à { $name } la fiche de la table { $table }, à l’écart, puis reprenez-la.
arrival-missed = { $name } a manqué un bout de cette partie
departure = Avant le départ, prenez { $names } à part, donnez le mot pour la famille et dites :
departure-say = « J’ai donné exprès des règles différentes à chaque table, pour montrer ce que vit un nouveau. Personne n’a triché, tu n’as rien fait de mal, et tu peux le raconter à ta famille. »
hall-other-sheet = a la fiche de la table { $table }
reach = Jamais déplacés : { $unmoved }, dont { $untouched } sans nouveau à leur table.
reach-unmoved = Pas changé de table : { $names }.
reach-untouched = Pas de nouveau non plus : { $names }.
why-up = Le plus de plis
why-up--places = Meilleure place
why-down = Le moins de plis
why-down--places = Dernière place
why-picked = Votre choix.
why-tie = À égalité avec { $names } : l’alphabet a décidé.
rotation-stays = reste : pas de table où aller
rotation-unranked = Hors classement, pour partie incomplète : { $names }.
notice-sheets-repeat = Il y a { $after } fiches différentes. Au-delà, les tables les reprennent depuis le début.

print-kit = Créer le kit à imprimer
print-kit-hint = Vous obtenez deux fichiers. Celui des joueurs s’ouvre aussitôt, avec une fiche de règles différente par table. Le vôtre contient le guide et le récapitulatif, et ne s’ouvre qu’à votre demande.
print-kit-hint--browser = Vous obtenez deux fichiers. Celui des joueurs est téléchargé aussitôt, avec une fiche de règles différente par table. Le vôtre contient le guide et le récapitulatif, et ne vient qu’à votre demande.
print-cutouts-hint = Le kit contient des cartes à découper. Prenez un papier opaque, et prévoyez du temps pour le découpage.
print-open-leader = Ouvrir le fichier du responsable
print-open-leader--browser = Télécharger le fichier du responsable
print-part = Document à afficher
print-for-players = Pour les joueurs
print-for-leader = Pour vous seulement
print-all-tables = Toutes les tables
print-alone = N’imprimer que ceci
part-players = Tout le fichier des joueurs
part-sheets = Fiches de règles
part-tournament = Fiche du tournoi
part-signs = Panneaux de table
part-scores = Feuilles de score
part-seating = Liste des places
part-tags = Badges
part-observer = Mission de l’observateur
part-leader = Tout le fichier du responsable
part-guide = Guide du responsable
part-key = Récapitulatif des règles
part-reveal = Cartes de révélation
part-take-home = Mots pour les familles

tips-title = Pour vous seulement
tips-welcome =
    Placez les tables en cercle, sans qu’elles s’entendent, chacune avec son panneau, un jeu et un crayon.
    Posez les fiches de règles face cachée. Le petit numéro en bas est celui de la table.
    Ne parlez ni de nouveaux, ni de leçon, ni de surprise.
tips-practise =
    Répondez à voix basse, d’après la fiche de la table. N’expliquez jamais le jeu à toute la salle.
    Regardez un pli à chaque table, pour vérifier qu’elle applique bien son atout et son as.
    On vous demande si les règles sont les mêmes ? Dites : « Tout ce qu’il vous faut est sur votre fiche. »
tips-collect =
    Une fiche oubliée sur une table livrerait le secret au premier arrivant.
    Laissez la fiche du tournoi, le panneau et les feuilles de score.
tips-play =
    Ne tranchez aucun litige. Un total faux est bon signe.
    Si un enfant le vit mal, rompez le silence et prenez-le à part.
tips-play--by-the-clock =
    Ne tranchez aucun litige. Lancez le chrono : les tables ne s’arrêtent qu’à la cloche.
    Si un enfant le vit mal, rompez le silence et prenez-le à part.
tips-feelings =
    Laissez une minute aux binômes, puis écoutez quelques réponses. N’expliquez rien pour l’instant.
    Si quelqu’un lance le secret, dites : « Garde cette idée en tête. »
tips-happened =
    Demandez ce que chacun a vu et fait, sans citer de noms.
    Si vous aviez des observateurs, écoutez-les maintenant.
tips-guesses =
    On peut voter plusieurs fois.
    Remarquez combien ont accusé les autres, et combien se sont accusés eux-mêmes.
tips-owning =
    Dites-le avec vos mots, sincèrement. Puis laissez monter le brouhaha.
    Repérez ceux qui se sont fâchés ou l’ont mal vécu, et dites à tous que vous en êtes la cause.
tips-rules =
    Laissez-leur le temps de retrouver leur première table et celles où ils sont passés.
    Faites remarquer comme les différences sont petites.
tips-trick =
    Demandez à quelqu’un de chaque table de départ pourquoi la carte de sa table l’emporte.
    Avec ces quatre mêmes cartes, il y a plusieurs bonnes réponses.
tips-hosts =
    Interrogez les tables, pas un enfant seul. Commencez en binômes.
    Félicitez toute table qui a trouvé comment inclure quelqu’un.
tips-journeys =
    Ceux qui n’ont jamais bougé ont aussi rencontré des inconnus. Demandez-leur comment c’était.
    Chacun ne raconte son parcours que s’il en a envie.
tips-newcomers =
    Lisez les chiffres tels quels. Ils décrivent cette journée et ne prouvent rien sur les nouveaux.
    Ceux qui sont montés réussissaient bien, ceux qui sont descendus, non. Demandez ce qu’ils ont ressenti, quel que soit le score.
tips-life =
    Racontez d’abord une histoire qui vous est arrivée.
    Ne prenez pas en exemple un enfant vraiment nouveau ou venu d’ailleurs.
tips-promise =
    Choisissez une petite chose à vérifier lors d’une prochaine réunion, et notez-la.
tips-thanks =
    Il n’y a pas de champion : les tables ont joué à des jeux différents.
    Dites un mot discret à ceux qui ont trouvé cela difficile.
    Distribuez les mots pour les familles.

prompts-title = Dans ce tournoi
prompts-hint = Invitez-les à parler. Ne mettez personne dans l’embarras.
prompt-most-rules = Le plus de versions des règles rencontrées ({ $count }) : { $names }.
prompt-came-back = De retour à la table de départ : { $names }.
prompt-sums-off = À la partie { $game }, le total des plis était faux { $tablesCount ->
    [one] à la table { $tables }
   *[other] aux tables { $tables }
    }.
prompt-most-newcomers = Le plus de nouveaux accueillis ({ $count }) : { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }.

reveal = Révéler le secret
reveal-warning = Le tableau dira que chaque table avait ses propres règles. Faites-le quand chacun a dit ce qui se passait selon lui.
questions-open = Modifier les questions de la discussion
questions-hint = Écrivez une question par ligne. Une étape sans question est omise. Les deux premières précèdent la révélation.
questions-usual = Reprendre les questions habituelles
questions-left-out = Cette étape est omise.
reveal-undo = Annuler la révélation

part-cutouts = Cartes à découper
tips-practise--places =
    Répondez à voix basse, d’après la fiche de la table. N’expliquez jamais le jeu à toute la salle.
    Regardez quelques tours à chaque table, pour vérifier qu’elle suit sa fiche et sait jouer sans un mot.
    On vous demande si les règles sont les mêmes ? Dites : « Tout ce qu’il vous faut est sur votre fiche. »
tips-play--places =
    Ne tranchez aucun litige. Si une table ne s’accorde pas sur les places, choisissez qui change.
    Si un enfant le vit mal, rompez le silence et prenez-le à part.
tips-trick--places =
    Demandez à chaque table de départ de montrer la réponse qu’elle a apprise.
    La même question a plusieurs bonnes réponses.

## "Feel it yourself"

lesson = Vivez-le vous-même
lesson-hint = cinq minutes à jouer, pour savoir ce que vos scouts vont vivre.
lesson-name = Responsable
lesson-at-home = Vous êtes scout à la table 1. Lisez votre fiche, puis jouez une manche d’entraînement. L’application attribue chaque pli.
lesson-move = Aller à la table 2
lesson-moved = Votre fiche a été ramassée, et personne ne peut parler. Vous voici à une autre table, sans arbitre. Après chaque pli, chacun montre du doigt la carte qui le remporte. La majorité décide.
lesson-what = Que se passait-il ?
lesson-yours = Ce qu’on vous a appris
lesson-theirs = Ce qu’on leur a appris
lesson-moral =
    Plis sur lesquels vous n’étiez pas d’accord : { $disputes }. Personne n’a triché, et personne n’avait tort.
    Avez-vous insisté, cédé ou deviné leurs règles ? Vous connaissiez le secret. Vos scouts ne le connaîtront pas.
    Repensez à ce sentiment quand une table se dispute, et posez la question pendant la discussion.

## The tricks that were disputed on phones

tips-clash =
    Lisez à voix haute ce qu’on avait appris à chaque joueur, et demandez à la salle qui avait raison.
    Ne demandez pas qui était à cette table. Laissez-les le dire s’ils le souhaitent.
tips-second-clash = Demandez ce que cela fait d’être sûr de soi, et mis en minorité.
tips-third-clash = Demandez si la majorité avait raison, ou si elle était seulement plus nombreuse.

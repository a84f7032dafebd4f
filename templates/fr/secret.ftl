### Model-made translation of ../en/secret.ftl, not checked by a native speaker.

start-secret = Un tournoi de cartes avec un secret : chaque table apprend des règles un peu différentes. Les joueurs changent de table en silence, se heurtent, puis parlent de ce que l’on vit quand on est nouveau.
start-picture-rules = Chaque table apprend ses règles
start-picture-moves = On change de table en silence
start-picture-talk = Puis on parle d’être nouveau
start-picture-wins = gagne !
setting-shuffled = Tirer au sort les règles de chaque table (puis réimprimer)
reseat-why = Quelqu’un qui a lu les règles d’une table découvrirait celles d’une autre alors qu’on peut encore parler.
arrival-sheet = Faites d’abord lire à { $name } { $printed ->
   *[true] la fiche de règles de la table { $table }, à l’écart, puis reprenez-la.
    [false] les règles de la table { $table }, à l’écart.
    }
arrival-sheet--on-phones = Faites scanner le code des joueurs à { $name }. Son téléphone montre les règles.
arrival-missed = { $name } a manqué un bout de cette partie
departure = Avant le départ, prenez { $names } à part{ $take_home ->
   *[true] , donnez { $audience ->
       *[other] le mot pour la famille
        [adults] la fiche du participant
        }
    [false] {""}
    } et dites :
departure--on-phones = Prenez { $names } à part avant leur départ, et dites :
leaver-title = Si quelqu’un part plus tôt, prenez-le à part et dites :
guide-late = Un retardataire lit d’abord les règles de sa table, à l’écart.
departure-say = « J’ai donné exprès des règles différentes à chaque table, pour montrer ce que vit un nouveau. { $audience ->
       *[other] Personne n’a triché, tu n’as rien fait de mal, et tu peux le raconter à ta famille.
        [adults] Personne n’a triché, et vous n’avez rien fait de mal.
    } »
hall-other-sheet = a les règles de la table { $table }
reach = { $unmoved ->
    [0] Tout le monde a changé de table au moins une fois.
    [one] 1 joueur n’a pas encore changé de table.
   *[other] { $unmoved } joueurs n’ont pas encore changé de table.
    }{ $untouched ->
    [0] {""}
   *[other] {" "}Encore avec les mêmes personnes qu’au début : { $untouched }.
    }
reach-unmoved = Encore à leur première table : { $names }.
reach-untouched = Aucun nouveau ne les a rejoints : { $names }.
why-up = Le plus de plis
why-up--places = Meilleure place
why-down = Le moins de plis
why-down--places = Dernière place
why-picked = Votre choix.
person-stays = Reste à sa table, le suivant part à sa place. La salle n’en sait rien
person-stays-mark = reste
why-tie = À égalité avec { $names } : l’alphabet a décidé.
why-tie--fewest-moves = À égalité avec { $names } : le nombre de changements a décidé, puis l’alphabet.
rotation-stays = reste : pas de table où aller
rotation-unranked = Hors classement, pour partie incomplète : { $names }.
notice-sheets-repeat = Il y a { $after } versions des règles. Au-delà, les tables les reprennent depuis le début.

## Printing

print-part = Document à afficher
print-all-tables = Toutes les tables
print-alone = N’imprimer que ceci
part-kit = Tout le kit
part-sheets = Fiches de règles
part-signs = Panneaux de table
part-observer = Mission de l’observateur
part-guide = Guide du responsable
part-key = Récapitulatif des règles
part-helpers = Guides des assistants
part-reveal = Cartes de révélation
part-take-home = { $audience ->
   *[other] Mots pour les familles
    [adults] Fiches des participants
    }

## Notes. In each tips- message, every line is one tip.

tips-title = Pour vous seulement
tips-follow-ups = Si la discussion s’essouffle, demandez
tips-welcome =
    Placez les tables en cercle, chacune avec { $signs ->
       *[true] son panneau,
        [false] son numéro,
    } un jeu{ $slips ->
       *[true] , ses feuilles de score
        [false] {""}
    } et un crayon. { $printed ->
       *[true] Posez les fiches de règles face cachée : le petit numéro du bas est celui de la table.
        [false] Donnez-leur du brouillon.
    }
guide-never = Ne parlez ni de nouveaux, ni de cultures, ni de leçon, ni de surprise.
tips-rings = Écartez les { $rings } circuits et confiez chacun à un assistant. Vous tenez le temps et sonnez pour tous.
tips-rings--helper = Suivez la cloche du responsable, et dites ce qu’il n’a pas dit.
tips-in-rings = Chaque assistant mène cette étape dans son circuit. Vous annoncez le temps.
tips-for-everyone = Cette étape est pour tous à la fois. Attendez que chaque circuit écoute.
guide-practise = { $printed ->
   *[true] Répondez à voix basse, d’après la fiche de règles de la table.
    [false] Portez cet appareil de table en table, et montrez à chacune ses règles.
    } N’expliquez jamais le jeu à toute la salle.
tips-practise =
    Regardez un pli à chaque table, pour vérifier son atout et son as.
    On vous demande si les règles sont les mêmes ? Dites : « Vous avez tout ce qu’il faut. »
guide-collect = { $printed ->
   *[true] Comptez les fiches de règles : { $copies } par table, plus celles dans la langue d’un joueur.
    [false] Vérifiez que personne n’a recopié les règles.
    }
tips-collect = { $printed ->
   *[true] Une seule oubliée livrerait le secret. Les autres papiers restent sur les tables.
    [false] Des notes oubliées sur une table livreraient le secret.
    }
guide-play = Gardez le silence, gentiment. Les tables rapides peuvent rejouer sans compter, les lentes s’arrêtent à la cloche.
guide-play--by-the-clock = Gardez le silence, gentiment. Les tables ne s’arrêtent qu’à la cloche.
tips-play =
    Ne tranchez aucun litige : haussez les épaules et souriez. Un total faux est bon signe.
    Si quelqu’un le vit mal, rompez le silence et prenez-le à part.
tips-play--by-the-clock =
    Ne tranchez aucun litige : haussez les épaules et souriez.
    Si quelqu’un le vit mal, rompez le silence et prenez-le à part.
guide-move = { $self_moving ->
   *[false] Laissez-leur le temps de s’asseoir. Aidez sans un mot ceux qui sont perdus.
    [true] À chaque table, il en arrive autant qu’il en part. Si une table hésite, montrez qui part.
    }
guide-move--helper = { $self_moving ->
   *[false] Tapez les scores sur votre lien d’assistant et annoncez les changements affichés. Sans lien, suivez « Qui change » et remettez les scores au responsable.
    [true] À chaque table, il en arrive autant qu’il en part. Si une table hésite, montrez qui part.
    }
tips-welcome--on-phones = Disposez les tables en cercle, chacune avec son numéro. Acceptez les joueurs dans Téléphones.
guide-practise--on-phones = Répondez à voix basse, d’après les règles sur le téléphone du joueur. N’expliquez jamais le jeu à toute la salle.
tips-practise--on-phones = On demande si les règles sont les mêmes ? Dites : « Vous avez tout ce qu’il faut. »
guide-collect--on-phones = Les téléphones ne montrent plus les règles.
tips-collect--on-phones = Des notes laissées sur une table trahiraient le secret.
guide-play--on-phones = Gardez le silence, gentiment. Quand le temps est écoulé, la partie s’arrête à toutes les tables.
tips-play--on-phones =
    Ne tranchez aucun litige : haussez les épaules et souriez.
    Si quelqu’un le vit mal, rompez le silence et prenez-le à part.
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
tips-noticed =
    Demandez le moment précis : quelle table, quelle carte.
    Certains n’auront rien remarqué. Dites que ce n’est pas grave, et écoutez-les aussi.
tips-hosts =
    Interrogez les tables, pas une personne seule. Commencez en binômes.
    Félicitez toute table qui a trouvé comment inclure quelqu’un.
tips-journeys =
    Ceux qui n’ont jamais bougé ont aussi rencontré des inconnus. Demandez-leur comment c’était.
    Chacun ne raconte son parcours que s’il en a envie.
tips-life =
    Racontez d’abord une histoire qui vous est arrivée.
    Ne prenez pas en exemple quelqu’un de vraiment nouveau ou venu d’ailleurs.
tips-promise =
    Choisissez une petite chose à vérifier lors d’une prochaine réunion, et notez-la.
tips-thanks =
    Il n’y a pas de champion : les tables ont joué à des jeux différents.
    Dites un mot discret à ceux qui ont trouvé cela difficile.{ $take_home ->
       *[true] {" "}Distribuez { $audience ->
       *[other] les mots pour les familles
        [adults] les fiches des participants
        }.
        [false] {""}
    }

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
reveal-warning--no-screen = Vous allez leur dire que chaque table avait ses propres règles. Faites-le quand chacun a dit ce qui se passait selon lui.
questions-open = Modifier les questions de la discussion
questions-hint = Écrivez une question par ligne. Chacune des vôtres est affichée seule, même si le temps manque. Une étape sans question est omise. Les deux premières précèdent la révélation.
questions-usual = Reprendre les questions habituelles
questions-left-out = Cette étape est omise.
reveal-undo = Annuler la révélation

## The other card games

part-cutouts = Cartes à découper
tips-practise--places =
    Regardez quelques tours à chaque table, pour vérifier qu’elle suit ses règles et sait jouer sans un mot.
    On vous demande si les règles sont les mêmes ? Dites : « Vous avez tout ce qu’il faut. »
guide-play--places = Gardez le silence, gentiment. Les tables rapides rejouent sans compter. À la cloche, ceux qui restent sont à égalité, sauf si leurs règles les classent.
tips-play--places =
    Ne tranchez aucun litige. Si une table ne s’accorde pas sur les places, choisissez qui change.
    Si quelqu’un le vit mal, rompez le silence et prenez-le à part.
tips-trick--places =
    Demandez à chaque table de départ de montrer la réponse qu’elle a apprise.
    La même question a plusieurs bonnes réponses.

## "Feel it yourself"

lesson = Vivez-le vous-même
lesson-hint = cinq minutes à jouer, pour savoir ce que vos joueurs vont vivre.
lesson-name = Responsable
lesson-at-home = Vous jouez à la table 1. Lisez votre fiche de règles, puis jouez une manche d’entraînement. L’application attribue chaque pli.
lesson-move = Aller à la table 2
lesson-moved = Votre fiche de règles a été ramassée, et personne ne peut parler. Vous voici à une autre table, sans arbitre. Après chaque pli, chacun montre du doigt la carte qui le remporte. La majorité décide.
lesson-what = Que se passait-il ?
lesson-yours = Ce qu’on vous a appris
lesson-theirs = Ce qu’on leur a appris
lesson-moral =
    Plis sur lesquels vous n’étiez pas d’accord : { $disputes }. Personne n’a triché, et personne n’avait tort.
    Avez-vous insisté, cédé ou deviné leurs règles ? Vous connaissiez le secret. Vos joueurs ne le connaîtront pas.
    Repensez à ce sentiment quand une table se dispute, et posez la question pendant la discussion.

## The tricks that were disputed on phones

tips-clash =
    Lisez à voix haute ce qu’on avait appris à chaque joueur, et demandez à la salle qui avait raison.
    Ne demandez pas qui était à cette table. Laissez-les le dire s’ils le souhaitent.
tips-second-clash = Demandez ce que cela fait d’être sûr de soi, et mis en minorité.
tips-third-clash = Demandez si la majorité avait raison, ou si elle était seulement plus nombreuse.

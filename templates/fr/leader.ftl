### Model-made translation of ../en/leader.ftl, not checked by a native speaker.

## Everywhere

cancel = Abandonner
close = Fermer
back = Retour
next = Suivant
anyway = Continuer quand même
language = Langue
settings = Réglages
help = Aide
menu = Menu
more = Plus
help-version = Tablehop, version { $version }
help-projected = Le manuel est pour vous seul, et la salle voit cet écran.
unplugged = Plus personne ne regarde
help-pages = Pages du manuel
help-log-hint = En cas de problème, joignez le journal à votre signalement. Il ne contient aucun nom, ni rien de ce que disent les fiches de règles.
help-open-log = Ouvrir le journal
all-events = Fermer le tournoi
practice-event = Tournoi d’essai
undo = Annuler
labelled = { $label } : { $text }
redo = Rétablir
# Each follows "Undo: ".
action-settings = réglage
action-names = noms
action-attendance = présences
action-seats = places
action-step = étape
action-note = note
action-result = résultat
action-rotation = changement de table
action-finish = fin
action-time-called = fin annoncée
action-admission = admission
action-bench = place confiée
action-disconnection = téléphone déconnecté
action-merge = deux noms réunis
action-removal = joueur retiré
action-begin-set-up = retour à la préparation
action-begin-practise = début de l’entraînement
action-begin-collect = fin de l’entraînement
action-begin-play = début de la partie
action-about = { $action } ({ $about })
undo-done = Annulé : { $action }
redo-done = Rétabli : { $action }
open-board = Tableau sur le second écran
open-board-hint = Le tableau a sa propre fenêtre, pour le second écran.
unsaved-kept = Votre saisie est conservée.
unsaved-retry = Réessayer
unsaved-elsewhere = Enregistrer ailleurs…

page-players = Noms
page-print = Imprimer
page-talk = Discussion
next-print = Suite : imprimer
next-welcome = Suite : l’accueil
next-practise = Suite : l’entraînement
next-collect = Suite : finir l’entraînement
next-play = Lancer la partie { $game }
next-moves = Suite : qui change
next-talk = Suite : la discussion
back-to-meeting = Retour à la réunion

## The first screen

start-lead = Un tournoi de cartes pour votre groupe.
start-continue = Continuer
start-new = Nouveau tournoi
start-new-hint = Trois questions, et vous pouvez imprimer. Les noms sont facultatifs.
start-practice = Faire un tournoi d’essai
start-practice-hint = Des noms inventés et des résultats qui se remplissent seuls. Toute la réunion en cinq minutes.
start-play = Jouer
start-play-hint = Quatre jeux de cartes sur cet écran, entre amis ou contre des robots.
start-earlier = Vos tournois
start-open-file = Ouvrir un fichier…
start-open = Ouvrir
start-again = Nouveau avec ces joueurs
start-delete = Supprimer
start-delete-warning = Le tournoi va à la corbeille, avec les PDF, les documents et les tableaux que Tablehop en a tirés. Vos propres fichiers restent. Les noms disparaissent quand vous videz la corbeille.
start-delete-confirm = Mettre à la corbeille
forget = Oublier les noms
forget-warning = Tous les noms, groupes et âges sont retirés de ce tournoi, et chaque joueur devient un numéro. Vos notes, les actions décidées et vos propres textes pour le compte rendu sont effacés. Les résultats et le compte rendu s’ouvrent toujours. Les PDF, les documents et les tableaux de son dossier sont supprimés. C’est définitif.
forget-confirm = Les oublier pour de bon
forget-done = Les noms sont oubliés. Ils figurent encore dans votre liste, et dans toute copie ou tout fichier enregistré ailleurs.
forget-left = Ces fichiers n’ont pas été modifiés, et peuvent encore contenir des noms : { $files }
start-forgotten = noms oubliés
start-event-name = Tournoi du { $name }
start-practice-name = Essai du { $name }
start-progress = { $players ->
    [0] sans noms
    [one] { $players } joueur
   *[other] { $players } joueurs
    } · { $stage ->
    [set-up] installation
    [practise] entraînement
    [collect] fin de l’entraînement
    [play] partie { $game }
    [talk] discussion
   *[over] terminé
    }
start-folder = Les tournois s’enregistrent seuls dans { $folder }
start-folder-synced = Si OneDrive, iCloud ou un service du même genre synchronise ce dossier, il copie aussi les noms des joueurs sur Internet.
opening-title = Trois questions
opening-go = Suite : les noms
setting-projection = Que voit la salle ?
projection-second-screen = Un second écran
projection-second-screen-hint = Un projecteur ou une télé qui montre autre chose que cet écran.
projection-mirrored = Mon propre écran
projection-mirrored-hint = Un projecteur qui montre la même chose que cet écran. Rien de privé ne s’y affiche.
projection-nothing = Rien
projection-nothing-hint = Il n’y a pas d’écran. Vous annoncez tout à voix haute.

## Settings

setting-title = Titre du tournoi
setting-troop = { $audience ->
   *[other] Nom de la troupe
    [adults] Client ou organisation
    }
setting-rounds = Manches par partie
setting-ends = À la dernière table, le meilleur
ends-circle = va à la table 1, comme en cercle
ends-ladder = reste, comme le dernier de la table 1
ends-ladder--in-rings = reste, comme le dernier de la première du circuit
ends-circle--in-rings = va à la première table du circuit
setting-rotation = Qui change
setting-movers = Départs dans chaque sens, à cinq ou six par table
movers-1 = un
movers-2 = deux
setting-ties = À égalité, on suit
ties-alphabet = l’alphabet
ties-fewest-moves = qui a le moins changé
setting-rings = Circuits de tables, chacun avec un assistant
use-rings = Faire { $rings } circuits
use-two-movers = En faire partir deux
setting-decks = Jeux de cartes
# Shown in an empty, narrow field.
setting-decks-any = libre
setting-expected = Combien de joueurs environ ?
setting-minutes = Minutes disponibles
setting-copies = Fiches de règles par table
setting-paper = Papier
paper-a4 = A4
paper-letter = Lettre US
setting-audience = Qui joue ?
audience-children = 8 à 11 ans
audience-teenagers = 12 à 17 ans
audience-adults = Adultes
setting-table-languages = Langue de chaque table
setting-event-language = Celle du tournoi
wording-title = Vos propres textes
wording-hint = Copiez les textes dans un dossier et modifiez-les dans un éditeur de texte. Chaque message de ce dossier remplace celui d’origine.
wording-in-use = Les messages de { $folder } remplacent ceux d’origine.
wording-copy = Copier dans un dossier…
wording-choose = Utiliser un dossier…
wording-built-in = Utiliser les textes d’origine
saved-in = Enregistré à chaque modification dans { $file }

## Players

names-title = Leurs noms
names-with = Avec les noms, vous tapez les résultats de chaque partie, et Tablehop dit qui change de table.
names-later = Les ajouter plus tard
names-without = Sans les noms, chaque table compte ses points et trouve qui change. Vous ne tapez rien.
names-none = Continuer sans noms
names-late = Quelqu’un en retard ?
names-placeholder = Tapez ou collez les noms, un par ligne
names-add = Ajouter
names-open = Ouvrir une liste…
names-hint = Vous pouvez aussi déposer une liste ici : CSV, texte, Excel ou OpenDocument. Seuls les noms, les groupes et les âges sont gardés.
when = Entrée en jeu
when-next-game = À la prochaine partie
when-now = Maintenant, avant cette partie
when-mid-game = Maintenant, en pleine partie
arrival-next = { $name } rejoint la table { $table } à la prochaine partie.
arrival-last = C’est la dernière partie prévue. { $name } ne rejoint la table { $table } que si vous en jouez une autre.
arrival-now = { $name } rejoint la table { $table } maintenant.
absent-title = { $name } figure déjà sur la liste ?
absent-listed = { $name } est sur la liste, parmi les absents.
present-listed = { $name } est sur la liste, et déjà là.
present-already = Oui, { $name } est déjà là
absent-return = { $name } est là
absent-other = Non, ajouter quelqu’un d’autre
people-here = Présents : { $here } sur { $listed }
people-tick-all = Tout cocher
people-tick-none = Tout décocher
people-leave-hint = Décochez qui s’en va. Recochez en cas de retour.
people-leave-hint--projected = Décochez qui s’en va. Recochez en cas de retour. Ce qu’il faut dire à qui arrive ou part est dans l’Aide.
head-count-hint = Cela fait { $tables } tables. Rangez les autres.
comings-unnamed = Un retardataire rejoint la plus petite table. S’il ne reste que deux joueurs à une table, complétez-la avec la plus grande, ou fermez la dernière table et répartissez ses joueurs entre les plus petites.
table-close = Fermer la table { $table }
table-open = Ouvrir la table { $table }
people-search = Chercher un nom
people-no-match = Aucun nom ne correspond.
presence-waiting = partie suivante : table { $table }
presence-observing = observe
presence-away = pas là
played-before = a déjà joué
played-before-spread = { $count ->
    [one] { $count } joueur a déjà joué.
   *[other] { $count } joueurs ont déjà joué et sont répartis entre les tables.
    }
played-before-observe = En faire des observateurs
person-edit = Modifier
person-first = Prénom
person-last = Nom
person-group = { $audience ->
   *[other] Patrouille ou groupe
    [adults] Équipe ou groupe
    }
person-age = Âge
person-language = Lit le mieux en
person-table-language = La langue de sa table
person-language-hint = Le kit contiendra ses propres pages. La traduction est faite par un modèle d’IA.
person-played-before = A déjà joué à ce tournoi
person-stays-hidden = Un joueur peut rester à une table, mais cela ne se règle que si la salle ne voit pas cet écran.
person-twice = Déjà sur la liste : { $names }. Si c’est la même personne, retirez l’une des deux. Sinon, confirmez de nouveau.
person-twice--on-phones = Déjà sur la liste : { $names }. Si c’est quelqu’un d’autre, confirmez de nouveau.
person-save = Terminé
person-observe = Faire observer
person-play = Faire jouer
person-seat-now = Placer maintenant
person-seat-next = Placer à la prochaine partie
person-remove = Retirer de la liste

roster-found = { $count ->
    [one] { $count } joueur trouvé
   *[other] { $count } joueurs trouvés
    }
roster-columns = Que contient chaque colonne ?
roster-choose = Cela peut se lire de plusieurs façons. Laquelle est la bonne ?
roster-sheet = Feuille « { $sheet } ».
roster-sample = Cela fait { $count } : { $names }…
roster-encoding = Les accents sont faux ? Lire le fichier en
roster-encoding-guess = Automatique
roster-as-player = Personne
roster-as-group = Groupe
roster-unused = Afficher les en-têtes et les cellules non utilisées ({ $count })
role-ignore = Ignorée
role-first = Prénom
role-last = Nom
role-name = Nom complet
role-nickname = Surnom
role-usual-last = Nom d’usage
role-group = { $audience ->
   *[other] Patrouille ou groupe
    [adults] Équipe ou groupe
    }
role-age = Âge
role-birth = Naissance
role-adult = Adulte : oui ou non
role-position = Fonction
remedy-add = Les faire jouer
remedy-leave-out = Écarter
remedy-take-once = Compter une fois
remedy-swap = Inverser
remedy-drop-digits = Retirer les chiffres
remedy-drop-repeat = Retirer le doublon
remedy-two-first-names = Deux prénoms
remedy-use-column = Utiliser « { $heading } »
roster-show-doubted = Montrer
roster-skipped = Ignorés : { $count }
roster-line = ligne { $line }
roster-add-person = Ajouter une personne
roster-swap = Inverser prénoms et noms
roster-as-nothing = Ignorer
roster-namesake = Ajouter comme homonyme
roster-known = déjà sur la liste
roster-who = Qui est { $name } ?
roster-lookalikes = Ces personnes sont peut-être déjà sur la liste, sous un nom proche : { $names }.
roster-lookalikes-same = Ce sont les mêmes
roster-namesakes = Ces prénoms sont déjà sur la liste, et ne sont pas ajoutés de nouveau : { $names }.
roster-will-ask = Une question vous sera posée sur cette liste avant l’ajout.
roster-add = { $count ->
    [0] Aucun nouveau : compléter groupes et âges
    [one] Ajouter 1 joueur
   *[other] Ajouter { $count } joueurs
    }

seating = Tables
seating-empty = Les joueurs sont placés dès qu’il y en a assez pour deux tables, en mélangeant les groupes.
seating-hint = Pour changer les places, choisissez un joueur, puis celui avec qui il échange.
seating-chosen = Choisissez avec qui { $name } échange sa place, ou sa nouvelle table.
seating-move-here = Placer ici
seated-summary = { $players } joueurs à { $tables } tables
reshuffle = Remélanger
use-printed = Se limiter à { $tables } tables
mend-title = Proposition :
mend-move = { $name } de la table { $from } à la table { $to }
mend-stay = { $name } reste à la table { $to }
mend-waits = La partie a commencé : les changements attendent qu’elle se termine.
mend-accepted = Après cette partie :
mend-apply = Les déplacer

## Printing

print-kit = Imprimer le kit
print-kit-hint = Un seul fichier contient les pages des tables, table par table, puis les vôtres. Gardez celles-ci pour vous.
print-kit-hint--in-rings = Un seul fichier contient les tables de chaque circuit, puis le guide de son assistant, et enfin vos pages. Les guides sont réservés aux assistants.
print-kit-hint--projected = Un seul fichier contient les pages des tables, table par table, puis les vôtres. Vos notes pour la réunion sont sur celles-ci, et pas sur cet écran.
print-again = Réimprimer
print-elsewhere = Le kit s’imprime depuis l’ordinateur.
print-cutouts-hint = Le kit contient des cartes à découper. Prenez un papier opaque, et prévoyez du temps pour le découpage.
print-parts = Contenu du kit
print-parts-hint = Les fiches de règles et votre guide y sont toujours.
print-spare = Une table de réserve
print-spare-hint = La dernière table est en réserve.
part-tournament = Fiche du tournoi
part-scores = Feuilles de score
part-seating = Liste des places
part-tags = Badges
print-counting = Décompte du papier…
print-sheets = { $sheets } feuilles de papier
print-sides-title = Votre imprimante fait-elle du recto verso ?
print-sides-hint = Chaque page doit être seule sur sa feuille. Sauf si vous imprimez en recto seul, le fichier contient des pages blanches pour les séparer.
print-sides-one = Recto seul
print-sides-both = Recto verso
print-sides-unknown = Je ne sais pas
print-none = Je n’ai pas d’imprimante
print-after-all = Finalement, je peux imprimer
print-none-chosen = Sans imprimante, vous portez cet appareil à chaque table pour lui montrer les règles.
carry-open = Montrer les règles à une table
carry-title = Portez cet appareil à chaque table
carry-hint = Restez avec la table pendant qu’elle lit.
carry-hint--projected = Débranchez d’abord le projecteur, car vous emportez cet appareil.
seats-title = Qui s’assoit où
plan-edit = Modifier le programme
plan-edit-hint = Un champ vide se déduit des minutes dont vous disposez.
plan-field = { $field ->
    [welcome] Minutes pour l’accueil
    [practise] Minutes pour s’entraîner
    [collect] Minutes pour finir l’entraînement
    [games] Nombre de parties
    [game] Minutes par partie
   *[talk] Minutes pour la discussion
    }
plan-by-the-clock = Parties au chrono : jouer jusqu’à la cloche, puis rendre les totaux
plan-over = Cela fait { $minutes } min de trop.
agenda-optional = facultatif
agenda-spare = S’il vous reste du temps :
agreed-label = Ce que nous avons décidé (affiché au tableau)
questions-projected = Les questions de la discussion se modifient ici quand la salle ne voit pas cet écran. Indiquez-le sous « Menu ».
part-summary = Compte rendu à envoyer
print-sheet-kinds = Fiches de règles en
print-sheet-kind = { $kind ->
   *[text] texte
    [pictures] images
    [large] gros caractères
    }
print-too-few-copies = Pour avoir chaque sorte, il faut { $count } fiches de règles par table.
print-busy = Création des pages…
print-made = Le fichier est enregistré, et s’ouvre pour l’impression.
print-show-folder = Voir le dossier
print-unprintable = Cet ordinateur n’a pas de police pour certaines lettres, qui s’impriment en carrés. À écrire à la main : { $names }
paper-title = Cela change ce que vous avez imprimé
paper-would = Ces pages ne seraient plus justes :
paper-reseated = Joueurs qui ne seraient plus à la table imprimée : { $count }.
paper-keep = Garder les places imprimées
paper-keep-all = En gardant les places imprimées, personne ne change de table.
paper-keep-most = En gardant les places imprimées, le seul changement concerne { $names }, pour que chaque table puisse jouer.
paper-restore = Revenir aux places imprimées
paper-remember = Faire de même jusqu’à la prochaine impression
part-report = Compte rendu avec noms et scores
logo-label = Logo des comptes rendus
logo-choose = Choisir une image…
logo-remove = Retirer le logo
setup-save = Enregistrer ces réglages pour un collègue
setup-hint = Le fichier contient les réglages, les minutes, les questions et le logo, sans aucun joueur.
start-from-setup = Partir de réglages reçus…
start-like = Mêmes réglages, autre groupe
count-higher = Plus
count-lower = Moins
part-journeys = Cartes souvenir

## Leading the evening

cue-before = Avant
cue-list = Toute la réunion
cue-key = Espace
pace-on-time = À l’heure
pace-late = { $minutes } min de retard
pace-drop = Retirer une partie
games-add = Ajouter une partie
self-moving-on = Laisser les tables décider
self-moving-hint = Vous ne tapez plus rien. Chaque table trouve qui change, et la discussion se fait sans graphiques.
self-moving-off = Reprendre la saisie
welcome-no-names = Il n’y a pas de noms : chaque table trouvera seule qui change.
welcome-add-names = Ajouter des noms
panel = Au tableau
panel-auto = Automatique
panel-moves = Changements
panel-tables = Tables
panel-names = Trouvez votre nom
panel-rings-in-turn = Chaque circuit à son tour
plan-title = Déroulé de la réunion
plan-minutes = { $minutes } min
clock-start = Lancer { $minutes } min
clock-pause = Pause
clock-resume = Reprendre
clock-add-minute = +1 min
clock-ring = Sonner
bell-needs-tap = Cliquez ici pour que la cloche puisse sonner
bell-needs-tap--touch = Touchez ici pour que la cloche puisse sonner
practise-title = Cochez chaque table prête
collect-title = Cochez chaque fiche de règles ramassée
collect-sheet = Table { $table }, fiche de règles { $sheet }
collect-back = Fiches de règles rendues : { $back } sur { $sheets }

## Results

games-choose = Partie à afficher
games-all-in = Tous les résultats sont saisis.
games-last = Personne ne change de table après la dernière partie : ses résultats sont donc facultatifs.
games-results = Corriger un résultat
games-attendance = Arrivée ou départ
earlier-game = Vous corrigez les scores d’une partie passée. Les places et les changements de table restent tels quels. Pour recalculer les derniers changements, utilisez « Annuler ».
entry-rounds = Par manche
entry-totals = Totaux seuls
entry-rounds-hint = Tapez les plis de tous pour la manche 1, puis pour la 2. Une touche par joueur : le curseur avance seul.
entry-phones-hint = Les téléphones remplissent ceci tout seuls. Ce que vous tapez ici remplace leur résultat.
entry-totals-hint = Tapez les plis de chaque joueur pour toute la partie, puis Entrée.
entry-practice-hint = Dans un tournoi d’essai, les résultats se remplissent seuls. Vous pouvez les remplacer.
status-missing = en attente
status-half-entered = non enregistré
status-done = terminé
count-rounds = Manche
status-partial = écourtée
status-pick = au choix
status-skipped = sautée
status-unranked = trop peu de joueurs
status-dispersing = se disperse
status-too-few-movers = trop peu peuvent changer
count-round = Manche { $round }
count-total = Total
count-expected = Plis en jeu
count-left = plus là
count-late = en retard
count-absent-hint = Un tiret est une manche manquée. Tapez - pour en mettre un, ou choisissez-le pour taper un nombre.
count-absent-question = La table a-t-elle noté un nombre pour { $name } ?
count-absent-no = Non
count-absent-yes = Oui
count-absent-until = Oui, jusqu’à la manche { $round }
count-not-a-number = Tapez un nombre entier de plis, à partir de 0.
count-unsaved = Les nombres en jaune ne sont enregistrés que quand chaque joueur a le sien.
count-replaces-rounds = Saisi par manche. Taper tous les totaux remplace cette saisie.
count-replaces-totals = Saisi en totaux. Taper une manche les remplace.
count-replace = Remplacer
count-use-other = Continuer avec ceux-là
count-keep = Garder
count-retype = Retaper
count-clear = Effacer
calls-title = Changements à annoncer
calls-hold-up = Les montrer un par un
calls-table = Table { $table } ({ $dealer } donne) : { $names }
calls-print = Imprimer les changements

finish = Passer à la discussion
finish-unplayed = La partie { $game } n’a eu ni chrono ni résultat. Si vous n’en saisissez aucun, elle ne compte pas comme jouée.
rotation-title = Il manque des résultats de la partie { $game }
rotation-missing = Vous pouvez continuer : les manches saisies comptent, et une table qui n’en a aucune garde ses joueurs.
rotation-pick-all = Choisir moi-même
rotation-pick-up = Qui monte ?
rotation-pick-down = Qui descend ?
rotation-confirm = Continuer : qui change
verdict-missing = Son résultat est incomplet.
verdict-skipped = Personne ne quitte ni ne rejoint cette table.
verdict-unranked = Laissée de côté : moins de deux joueurs ont fait toute la partie.
verdict-dispersing = Laissée de côté : ses joueurs vont déjà à d’autres tables.
verdict-too-few-movers = Laissée de côté : moins de deux de ses joueurs peuvent changer.
way = Qui quitte cette table
way-counts = D’après son résultat
way-partial = Selon les manches saisies
way-skip = Personne ne change ici
way-pick = Je choisis qui change
take-away-report = Ouvrir le compte rendu

## The talk

talk-hands = Comptez les mains
note-label = Ce qui a été dit, pour le compte rendu
note-hint = Une ligne par idée
note-on-board = Afficher les notes au tableau
note-on-board--projected = Montrer à la salle les notes privées sur cette question
note-in-view = Prendre des notes que la salle peut lire
report-edit-hint = Le compte rendu ne contient aucun score, et aucun nom hormis ceux que vous y écrivez. Ce qui reste vide est omis.
report-projected = Le compte rendu contient vos propres notes, et la salle voit cet écran.
report-as-pdf = Ouvrir en PDF
report-as-docx = Ouvrir en document Word
talk-part = Passer à la suite
talk-part-warning = Voici ce que vous gardiez pour la fin. Continuez quand tout le monde a pu s’exprimer.
talk-part-confirm = Afficher au tableau
talk-part-confirm--no-screen = Le dire maintenant
talk-part-back = Revenir au premier temps
take-away = À emporter :
take-away-workbook = Résultats pour tableur

## The other card games, whose results are places

setting-card-game = Jeu de cartes
setting-decks--clown-standoff = Jeux de cartes découpées
entry-places-hint = Tapez la place de chaque joueur, 1 pour le meilleur. Les ex æquo sont permis. Une touche par joueur : le curseur avance seul.
count-total--places = Place
count-absent-hint--places = Un tiret marque qui est arrivé ou parti et n’a pas de place. Tapez - pour en mettre un, ou choisissez-le pour taper une place.
count-not-a-number--places = Tapez une place, à partir de 1.
count-unsaved--places = Les places en jaune ne sont pas encore enregistrées.
rotation-missing--places = Vous pouvez continuer : une table sans classement garde ses joueurs.

## On a touch screen

names-hint--touch = La liste peut être en CSV, texte, Excel ou OpenDocument. Seuls les noms, les groupes et les âges sont gardés.
entry-rounds-hint--touch = Choisissez une table, puis touchez les plis de chaque joueur.
entry-totals-hint--touch = Choisissez une table, puis touchez les plis de chaque joueur pour toute la partie.
entry-places-hint--touch = Choisissez une table, puis touchez la place de chaque joueur : 1 est la meilleure. Les ex æquo sont permis.

## In a browser

save-copy = Enregistrer une copie
storage-lasting = Les tournois s’enregistrent seuls dans ce navigateur, sur cet appareil seulement. Effacer ses données les supprime.
storage-not-lasting = Les tournois s’enregistrent seuls dans ce navigateur, mais il peut les effacer : à la fermeture d’une fenêtre privée ou, dans Safari, après 7 jours. Si vous préparez à l’avance, utilisez « Enregistrer une copie ».
storage-full = Ce navigateur n’a plus de place pour les modifications. Libérez de l’espace sur l’appareil ou supprimez d’anciens tournois.
storage-lost = Le stockage de ce navigateur ne répond pas. Vos tournois ne sont pas effacés. Si ce message persiste, rechargez, puis ressaisissez ce qui n’a pas été enregistré.
storage-reload = Recharger
storage-off = Ce navigateur n’enregistre pas. Fermer ou recharger la page perd vos modifications : utilisez souvent « Enregistrer une copie ».
storage-traces = Ce navigateur peut garder des traces des noms dans ses propres fichiers. Pour les ôter, effacez ses cookies et données de sites, ce qui supprime tous les tournois qu’il contient.
phones-need-desktop = Seuls les téléphones des joueurs et des assistants demandent l’application de bureau.
unsaved-elsewhere--browser = Continuer malgré tout
help-open-log--browser = Télécharger le journal
open-board-hint--browser = Faites glisser la fenêtre du tableau sur le projecteur, et double-cliquez pour remplir l’écran. Cliquez ensuite de nouveau sur cette fenêtre-ci.
start-delete-warning--browser = Le tournoi est supprimé de ce navigateur, qui n’a pas de corbeille. Les copies et les PDF téléchargés restent où ils sont.
start-delete-confirm--browser = Supprimer définitivement
forget-warning--browser = Tous les noms, groupes et âges sont retirés de ce tournoi, et chaque joueur devient un numéro. Vos notes, les actions décidées et vos propres textes pour le compte rendu sont effacés. Les résultats et le compte rendu s’ouvrent toujours. Les copies et les PDF téléchargés gardent leurs noms. C’est définitif.
wording-hint--browser = Téléchargez les textes, décompressez-les et modifiez-les dans un éditeur de texte. Choisissez ensuite leur dossier ici.
wording-in-use--browser = Vos messages remplacent ceux d’origine. Après les avoir modifiés, choisissez à nouveau leur dossier.
wording-copy--browser = Télécharger les textes
print-made--browser = Le fichier est dans vos téléchargements. Ouvrez-le pour l’imprimer.
print-show-folder--browser = Télécharger à nouveau
print-unprintable--browser = Il manque des lettres à la police de Tablehop : elles s’impriment en carrés. À écrire à la main : { $names }
file-waits = { $file } est prêt.
file-not-shared = { $file } n’est pas enregistré, car le menu de partage ne s’est pas ouvert. Réessayez, ou fermez Tablehop et rouvrez-le.
file-hand-over = Enregistrer ou imprimer
home-screen-first = Ajoutez d’abord Tablehop à l’écran d’accueil
home-screen-move = Emportez vos tournois sur l’écran d’accueil
home-screen-why = Ce navigateur peut effacer les tournois après 7 jours. L’app de l’écran d’accueil garde les siens, mais ne voit pas ceux que vous créez ici.
home-screen-copy = Enregistrez une copie de chaque tournoi dont vous avez besoin.
home-screen-add = Dans le menu du navigateur, touchez « Partager », puis « Sur l’écran d’accueil ».
home-screen-open = Ouvrez Tablehop depuis son icône, pendant que vous êtes en ligne.
home-screen-prepare = Préparez-y votre tournoi.
home-screen-take = Choisissez-y « Ouvrir un fichier », et prenez chaque copie dans « Téléchargements ».
home-screen-loading = Chargement. Restez en ligne.
home-screen-ready = Fonctionne même sans internet.
home-screen-empty = Vous avez préparé un tournoi dans Safari ? Il y est resté. Choisissez-y « Enregistrer une copie », puis ouvrez ce fichier ici.
home-screen-auto-lock = Avant iOS 18.4, cette app ne peut pas garder l’écran allumé. Dans ce cas, réglez « Verrouillage automatique » sur « Jamais » pour la séance.
storage-lasting--home-screen = Les tournois s’enregistrent seuls dans cette app, sur cet appareil seulement. Retirer son icône les efface.
storage-not-lasting--home-screen = Les tournois s’enregistrent seuls dans cette app, mais retirer son icône les efface, et ils peuvent disparaître si l’appareil est plein. Si vous préparez à l’avance, utilisez « Enregistrer une copie ».
storage-traces--home-screen = Cette app peut garder des traces des noms dans ses propres fichiers. Pour les supprimer, retirez son icône, ce qui efface tous ses tournois.
print-made--home-screen = Le fichier est prêt.
print-show-folder--home-screen = Enregistrer ou imprimer
help-open-log--home-screen = Enregistrer le journal
wording-copy--home-screen = Enregistrer les textes
wording-hint--home-screen = Enregistrez les textes, décompressez-les et modifiez-les dans un éditeur de texte. Choisissez ensuite leur dossier ici.

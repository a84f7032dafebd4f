### Model-made translation of ../en/messages.ftl, not checked by a native speaker.

## Settings and people

refused-out-of-range = { $setting ->
    [games] Le nombre de parties
    [rounds] Le nombre de manches par partie
    [movers] Le nombre de joueurs qui changent dans chaque sens
    [rings] Le nombre de circuits
    [decks] Le nombre de jeux de cartes ou de tables
    [expected] Le nombre de joueurs
    [minutes] Le nombre de minutes
    [copies] Le nombre d’exemplaires par table
   *[hands] Le nombre de mains levées
    } doit être compris entre { $least } et { $most }.
refused-bad-language = « { $tag } » n’est pas un code de langue. Utilisez par exemple en, es, fr ou de.
refused-rounds-are-fixed = Le nombre de manches ne peut plus changer dès qu’il y a des résultats.
refused-rules-are-fixed = Cela ne peut plus changer une fois l’entraînement commencé.
refused-rings-are-fixed = Les circuits ne peuvent plus changer une fois les parties commencées.
refused-too-many-rings = Un circuit demande au moins deux tables. Avec { $tables } tables, le maximum est { $most }.
refused-step-has-no-questions = Cette étape n’a pas de questions à modifier.
refused-question-has-notes = Vous avez des notes sur l’une de ces questions : elle doit rester telle quelle. Effacez d’abord ses notes.
refused-too-many-lines = Il y a trop de lignes. La limite est de { $most }.
refused-bad-logo = Le logo n’est pas une image lisible. Choisissez un fichier PNG ou JPEG de 20 Mo au plus.
refused-not-a-setup = { $file } n’est pas un fichier de réglages Tablehop, ou il est abîmé. Demandez une autre copie.
refused-needs-totals = Une partie au chrono n’a que des totaux.
refused-no-name = Tapez un prénom.
refused-text-too-long = « { $start }… » est trop long. La limite est de { $most } caractères.
refused-bad-age = L’âge doit être un nombre entier, { $most } au plus.
refused-too-many-players = Il y a trop de joueurs. La limite est de { $most }.
refused-no-such-player = Il n’y a pas de joueur { $id }.
refused-has-played = { $name } a déjà eu une place à une table et reste sur la liste. Indiquez plutôt son départ.
refused-already-here = { $name } est déjà là.
refused-not-here = { $name } n’est à aucune table.

## Seats and steps

refused-too-few-players = Pour changer de table, il en faut deux, donc au moins { $least } joueurs. Il y en a { $players }. Demandez à des assistants ou à des invités de jouer aussi, ou choisissez Jouer dans l’application, où des robots complètent une table.{ $least ->
    [8] {" "}Les autres jeux n’en demandent que 6.
   *[other] {""}
    }
refused-too-few-tables = Pour { $players } joueurs, il faut au moins { $needed } tables, car une table a 6 places au plus. Il n’y a de jeux de cartes que pour { $decks }.
refused-no-such-table = Il n’y a pas de table { $table }.
refused-same-table = C’est la même table.
refused-sheets-are-out = Les tables apprennent les règles. Changer les places avant le début du silence peut gâcher le tournoi.
refused-nothing-to-mend = Aucun changement de place n’aiderait.
refused-self-moving = Les tables décident seules qui change : Tablehop ne sait donc pas qui est assis où.
refused-seats-cannot-stay = Les places imprimées ne conviennent pas aux personnes présentes.
refused-unprinted = L’impression n’est pas à jour pour { $tablesCount ->
    [one] la table { $tables }
   *[other] les tables { $tables }
    }.
refused-sheets-missing = Il reste des fiches de règles à ramasser { $tablesCount ->
    [one] à la table { $tables }
   *[other] aux tables { $tables }
    }.
refused-play-has-begun = Les parties ont commencé. Utilisez « Annuler » pour revenir en arrière.
refused-finished = Les parties sont finies. Annulez la fin pour continuer à jouer.
refused-not-finished = Finissez d’abord la dernière partie.
refused-not-yet = Cette étape vient plus tard.

## Results

refused-no-such-game = Il n’y a pas de partie { $game }.
refused-game-has-passed = La partie { $game } n’est plus la partie en cours.
refused-no-such-round = Il n’y a pas de manche { $round }. Une partie en compte { $rounds }.
refused-not-at-table = Le joueur { $id } n’est pas à la table { $table }.
refused-count-twice = { $name } a deux scores.
refused-count-missing = Il manque un score pour { $names }.
refused-count-impossible = { $name } ne peut pas en avoir { $count } : il n’y a que { $most } plis.
refused-count-impossible--projected = Ce nombre ne convient pas. Retapez-le.
refused-sum-is-off = Le total fait { $got }, et non { $expected }.
refused-same-pick = Choisissez un joueur qui monte et un autre qui descend.
refused-cannot-be-picked = Impossible de choisir { $name }. Prenez le suivant dans l’ordre.
refused-cannot-be-picked--projected = Ce choix n’est pas possible. Prenez le suivant dans l’ordre.
refused-two-ways = La table { $table } est sautée ou choisie plus d’une fois.
refused-results-missing = Il manque les résultats { $tablesCount ->
    [one] de la table { $tables }
   *[other] des tables { $tables }
    }.

## Files

refused-file-exists = { $file } existe déjà et n’a pas été modifié. Choisissez un autre nom.
refused-file-missing = { $file } est introuvable. Il a peut-être été déplacé ou supprimé, ou son disque est débranché.
refused-file-unreadable = Impossible de lire { $file } : { $cause }.
refused-not-an-event = { $file } n’est pas un tournoi Tablehop. Il n’a pas été modifié.
refused-file-damaged = { $file } est endommagé. Il n’a pas été modifié. Ouvrez-en une copie, si vous en avez une.
refused-file-cut-short = { $file } est ouvert jusqu’à la dernière étape cohérente. Étapes suivantes laissées de côté : { $ignored }. Vérifiez où en est le tournoi, et saisissez de nouveau ce qui manque.
refused-file-replaced = { $file } a été remplacé par une autre version, qui est maintenant ouverte. Vérifiez où en est le tournoi, et saisissez de nouveau ce qui manque.
refused-event-contradictory = Le tournoi deviendrait incohérent : rien n’a été modifié. Utilisez Annuler pour revenir d’un pas.
refused-file-newer = { $file } vient d’une version plus récente de Tablehop. Il n’a pas été modifié. Mettez Tablehop à jour pour l’ouvrir.
refused-file-busy = Un autre programme utilise { $file }. Fermez-le et réessayez.
refused-disk-full = Non enregistré : le disque qui contient { $file } est plein. Faites de la place ou enregistrez ailleurs.
refused-disk-full--browser = Non enregistré : le stockage de ce navigateur est plein.
refused-read-only = Non enregistré : { $file } ou son dossier est en lecture seule. Enregistrez ailleurs.
refused-cannot-save = Non enregistré : impossible d’écrire { $file } ({ $cause }). Vérifiez le dossier et la place sur le disque, ou enregistrez ailleurs.
refused-cannot-save--browser = Non enregistré : ce navigateur a refusé ({ $cause }).
refused-would-replace-event = { $file } est un tournoi et n’a pas été modifié. Choisissez un autre nom.
refused-would-replace-other = { $file } n’a pas été écrit par Tablehop pour ce tournoi, ou a changé depuis. Il est laissé tel quel. Choisissez un autre nom.
refused-not-a-file = « { $file } » est un dossier ou un périphérique. Indiquez un nom de fichier.
refused-folder-missing = Le dossier { $file } n’existe pas. Créez-le d’abord, ou choisissez-en un autre.
refused-no-trash = { $file } n’a pas pu être mis à la corbeille : son disque n’en a peut-être pas. Supprimez-le dans votre gestionnaire de fichiers.
refused-cannot-open = Ouverture impossible : { $cause }.
refused-window-blocked = Le navigateur a bloqué la fenêtre du tableau. Autorisez les fenêtres surgissantes pour cette page, puis réessayez.
refused-not-understood = Tablehop n’a pas pu le faire, et rien n’a changé ({ $cause }).
refused-no-event = Aucun tournoi n’est ouvert.
refused-nothing-to-undo = Il n’y a rien à annuler.
refused-nothing-to-redo = Il n’y a rien à rétablir.
refused-projected = Les pages ne s’affichent pas tant que la salle voit cet écran. Vous pouvez changer cela sous « Menu ».

## Phones

refused-not-allowed = Ce lien ne permet pas de faire cela pour le moment.
refused-phones-are-off = Les téléphones sont désactivés.
refused-phones-stopped = Le serveur des téléphones s’est arrêté. Réactivez les téléphones : les places et les parties sont conservées.
refused-phones-are-on = Des téléphones sont connectés, et un autre tournoi les désactiverait. Leurs places et leurs parties sont conservées.
refused-too-long-for-phone = C’est trop pour un envoi depuis un téléphone. Ajoutez les noms quelques dizaines à la fois.
refused-no-such-phone = Ce téléphone est parti, a changé de nom ou occupe deux places.
refused-no-such-screen = Plus aucun écran n’affiche ce code.
refused-paused = Le responsable a mis la partie en pause.
refused-game-is-on = Une partie est en cours. Annoncez d’abord la fin.
refused-back-to-practice = La première partie est en cours. Cela ramènerait tous les téléphones à l’entraînement, et remontrerait les règles.
refused-back-to-game = La partie suivante est en cours. Cela l’interromprait, et ramènerait toutes les tables à la partie { $game }.
refused-phones-need-seats = Sur téléphones, l’application déplace les joueurs. Choisissez d’abord de vraies cartes.
refused-table-is-playing = La table { $table } perdrait sa partie en cours : rien n’a été changé. Un déplacement fait maintenant attend la partie suivante.
refused-unanswered = La connexion a été perdue. Si ce n’est pas fait, réessayez.
refused-move-passed = La table est passée à la suite.
refused-clash = Quelqu’un d’autre a saisi un résultat pour cette table entre-temps.
refused-cannot-listen = Impossible d’accueillir les téléphones sur { $address } : { $cause }. Choisissez une autre adresse.
refused-game-count = Le nombre de parties doit être compris entre 1 et { $most }.

## Card games

refused-illegal = Ce coup n’est pas permis.
refused-player-count = Ce jeu de cartes se joue de { $least } à { $most } joueurs.
refused-bad-setup = Ce jeu ne peut pas se jouer avec ce donneur ou ce nombre de manches.
refused-bad-steps = Cette partie ne peut pas être reprise. Distribuez-en une nouvelle.

## Rosters

refused-roster-unreadable = Impossible de lire la liste : { $cause }.
refused-roster-too-large = La liste est trop grande. La limite est de { $megabytes } Mo.
refused-roster-unpacks-too-large = Une fois décompressé, le classeur dépasse la limite de { $megabytes } Mo. Enregistrez seulement les noms en CSV.
refused-roster-too-many-cells = La liste est trop grande. La limite est de { $rows } lignes et { $columns } colonnes, avec 1 000 joueurs au plus.
refused-roster-too-much-text = La liste est trop grande. Un fichier est limité à { $sheets } feuilles et { $words } mots, ou { $unheaded } mots sans en-têtes. Enregistrez seulement les noms en CSV.
refused-roster-empty = La liste est vide.
refused-roster-other-kind = { $kind ->
    [web-page] C’est une page web, quelle que soit la fin de son nom. Ouvrez-la dans un tableur et enregistrez-la en CSV, ou copiez les noms et collez-les.
    [far-cell] Ce fichier xls a une cellule remplie très loin des autres. Supprimez-la, ou enregistrez le fichier en xlsx ou en CSV.
   *[other] C’est { $kind ->
        [pdf] un PDF
        [picture] une image
        [document] un document ou une archive zip
        [markup] du texte enrichi ou des données de programme
       *[binary] un fichier binaire
        }, pas une liste. Utilisez un fichier CSV, texte, xlsx, xls ou ods, ou copiez les noms et collez-les.
    }
refused-roster-damaged = Ce n’est pas un classeur, ou il est endommagé ou protégé par un mot de passe ({ $cause }). Enregistrez-le de nouveau en CSV.
refused-roster-open-quote = La ligne { $line } ouvre un guillemet sans le refermer.
refused-roster-no-name-column = Aucun en-tête n’indique une colonne de noms. Les en-têtes sont : { $headings }.
refused-roster-no-names = Aucun nom de joueur n’a été trouvé. Mettez un nom par ligne, ou utilisez des colonnes intitulées Prénom et Nom.
refused-roster-only-adults = Toutes les personnes de cette liste sont notées comme adultes. Si elles doivent jouer, choisissez Adultes sous « Qui joue ? ». Sinon, exportez la liste de ceux qui jouent.
skipped-title = un titre
skipped-adult = un adulte
skipped-no-name = pas de nom
skipped-not-a-person = pas une personne
skipped-remark = une remarque
skipped-repeat = déjà plus haut
skipped-stray = hors du tableau
skipped-other-column = dans une colonne non utilisée
skipped-by-hand = écarté par vous
skipped-not-coming = ne vient pas
skipped-hidden = masqué dans le tableur
skipped-sender = signe le message
layout-headed = Un tableau avec des en-têtes.
layout-name-a-line = Chaque ligne est une personne.
layout-names-run-on = Une ligne contient plusieurs personnes.
layout-blocks-with-heads = La première ligne de chaque bloc est son groupe.
layout-whole-names = Une colonne contient les noms complets.
layout-first-then-last = Le prénom, puis le nom.
layout-last-then-first = Le nom, puis le prénom.
layout-name-a-cell = Chaque cellule est une personne.
layout-column-a-group = Chaque colonne est un groupe, avec son nom en haut.
layout-row-a-group = Chaque ligne est un groupe, avec son nom au début.
layout-sheet-a-group = Chaque feuille est un groupe.
doubt-left-out = Ce sont peut-être des personnes, mais elles n’ont pas été retenues : { $names }.
doubt-heading = La colonne « { $heading } » a été prise pour celle des noms. Vérifiez-le : { $names }.
doubt-age-apart = La plupart ont environ { $usual } ans. Vérifiez que ces personnes doivent jouer : { $names }.
doubt-note = Une note a été retirée de ces noms. Vérifiez que ces personnes viennent : { $names }.
doubt-split = Vérifiez où finit le prénom : { $names }.
doubt-twice = Peut-être inscrits deux fois. Pour l’instant, chaque ligne compte pour une personne : { $names }.
doubt-garbled = Ces noms semblent mal lus, le fichier a peut-être un autre encodage : { $names }.
doubt-same-name = La plupart portent le même nom, qui n’en est peut-être pas un : { $names }.
doubt-other-names = La colonne « { $heading } » contient d’autres noms, qui n’ont pas été retenus : { $names }.
doubt-no-last-name = Le nom de famille manque, et se trouve peut-être dans la colonne « { $heading } » : { $names }.
doubt-swapped = Le nom semblait précéder le prénom, et l’ordre a été inversé : { $names }.
doubt-reversed = Le prénom et le nom sont peut-être inversés : { $names }.
doubt-not-coming = Écartés, car la liste dit que ces personnes ne viennent pas : { $names }.
doubt-hidden = Écartés, car le tableur les masque : { $names }.
doubt-apart = À l’écart des autres, comme un titre ou une signature : { $names }.
doubt-digits = Ces noms contiennent des chiffres : { $names }.
doubt-word-twice = Ces noms contiennent deux fois le même mot : { $names }.
remark-no-header = Il n’y a pas d’en-tête : les colonnes ont été devinées. Vérifiez que prénoms et noms ne sont pas inversés.
remark-one-sheet = Le classeur a plusieurs feuilles. Seule « { $sheet } » a été lue.
remark-age-unreadable = L’âge est ignoré, car il est illisible, { $linesCount ->
    [one] à la ligne { $lines }
   *[other] aux lignes { $lines }
    }.
remark-birth-ambiguous = L’âge est ignoré, car la date de naissance peut commencer par le jour ou par le mois, { $linesCount ->
    [one] à la ligne { $lines }
   *[other] aux lignes { $lines }
    }. Écrivez-la ainsi : 2014-03-31.

## Printing and wording

refused-nothing-to-print = Il n’y a encore rien à imprimer pour ce document.
refused-sheet-overflows = Le texte de la fiche de règles ne tient pas sur une page. Raccourcissez-le.
refused-no-picture-sheet = Seul le Bridge à 7 cartes a ses règles en images.
refused-not-as-docx = Seul le compte rendu à envoyer peut être un document Word. Ajoutez --only summary, ou donnez un nom qui finit par .pdf.
refused-font-unusable = Un nom demande la police { $font }, qui ne peut pas être intégrée à un PDF.
refused-wording-unreadable = Impossible de lire { $file } : { $cause }. Les fichiers de textes doivent être enregistrés en UTF-8.
refused-wording-not-found = { $folder } ne contient aucun message dans des fichiers .ftl.
refused-wording-syntax = { $file }, ligne { $line } : { $cause }.
refused-wording-unknown-message = { $file }, ligne { $line } : le message { $id } n’a pas de texte.
refused-wording-unknown-variable = { $file }, ligne { $line } : ce message n’a pas de variable nommée { $name }.
refused-wording-reference = { $file }, ligne { $line } : ce message renvoie à { $name }, mais un message ne peut pas utiliser d’autres messages, termes ou fonctions. S’il s’agit d’une variable, mettez $ devant son nom.
refused-wording-too-many-files = { $folder } contient plus de { $most } fichiers .ftl. Choisissez un dossier qui ne contient que vos textes.
refused-wording-too-large = Avec { $file }, les fichiers .ftl du dossier atteignent { $megabytes } Mo ou plus. Ensemble, ils doivent rester en dessous.
refused-wording-too-many-braces = { $file }, ligne { $line } : ce message ouvre plus de { $most } accolades et parenthèses. Mettez-en moins.
refused-wording-message-too-long = { $file }, ligne { $line } : ce message dépasse { $kilobytes } ko. Raccourcissez-le.
refused-wording-left-out = Vos textes sont utilisés, sauf les messages que Tablehop ne connaît pas : { $more ->
    [0] { $names }
   *[other] { $names } et { $more } de plus
    }. Corrigez leurs noms ou supprimez-les.

## Warnings

notice-few-players = On peut jouer à { $players }, mais le minimum conseillé est de { $advised } joueurs.
notice-no-own-copy = Ce jeu n’a pas de fiche de règles dans la langue de { $names }. Seul le Bridge à 7 cartes en a une.
notice-table-small = La table { $table } n’a plus que { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
    }. Une table devrait en avoir 4 à 6.
notice-ring-joined = La table { $table } est la seule qui reste de son circuit : elle joue dans le précédent. Son panneau, ceux de ses voisines et le guide de l’assistant ne le disent pas.
notice-lone-table = La table { $table } reste seule dans son circuit : personne n’y arrive ni n’en part.
suggestion-rings = { $people } joueurs se mènent plus facilement en { $rings } circuits de tables, chacun avec un assistant.
suggestion-self-moving = Chaque partie donne { $counts } nombres, trop pour une seule personne en { $minutes } minutes. Les tables peuvent trouver seules qui change.
suggestion-two-movers = À cinq ou six par table, beaucoup ne changent jamais, sauf si deux partent dans chaque sens.
notice-table-large = La table { $table } a maintenant { $players } joueurs. Une table devrait en avoir 4 à 6.
notice-unprinted = L’impression n’est pas à jour pour { $tablesCount ->
    [one] la table { $tables }
   *[other] les tables { $tables }
    }.
nobody-moves-warning = Personne ne changera de table : il faut les résultats d’au moins deux tables. La partie suivante commencera quand même.
nobody-moved = Personne n’a changé de table : il faut les résultats d’au moins deux tables. La partie { $game } a commencé quand même.
outdated-now = Ces pages imprimées ne sont plus justes :
outdated-sheets = Les fiches de règles { $tablesCount ->
    [one] de la table { $tables }
   *[other] des tables { $tables }
    }
outdated-signs = Les panneaux { $tablesCount ->
    [one] de la table { $tables }
   *[other] des tables { $tables }
    }
outdated-tournament = Les fiches du tournoi { $tablesCount ->
    [one] de la table { $tables }
   *[other] des tables { $tables }
    }
outdated-scores = Les feuilles de score { $tablesCount ->
    [one] de la table { $tables }
   *[other] des tables { $tables }
    }
outdated-seating = La liste des places
outdated-tags = { $namesCount ->
    [one] Le badge
   *[other] Les badges
    } de { $names }
outdated-own-copies = Les pages dans leur langue pour { $names }
outdated-leader = Vos propres pages
outdated-helpers = Les guides des assistants

## Results by place

refused-needs-places = Le jeu de cet événement se compte en places, pas en plis.
refused-needs-tricks = Le jeu de cet événement se compte en plis, pas en places.
refused-place-impossible = { $name } ne peut pas avoir la place { $place } : les places vont de 1 à { $most }.
refused-place-impossible--projected = Ce nombre ne convient pas. Retapez-le.
refused-no-first-place = Quelqu’un doit avoir la place 1.
refused-count-twice--places = { $name } a deux places.
refused-count-missing--places = Il manque une place pour { $names }.
notice-table-unplayable = La table { $table } ne peut pas jouer à { $players } : ce jeu se joue de { $least } à { $most }.

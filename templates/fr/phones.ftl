### Model-made translation of ../en/phones.ftl, not checked by a native speaker.

## Turning them on

page-phones = Téléphones
phones-title = Téléphones sur le réseau de la salle
phones-about =
    Le téléphone scanne un code. Il ne faut ni Internet, ni compte, ni appli.
    Utilisez le vôtre comme télécommande, ou confiez-en un à un assistant pour saisir les résultats. Un navigateur ou téléviseur connecté récent peut servir de tableau.
    Les joueurs peuvent aussi jouer sur leur téléphone, sans cartes.
phones-trust = Les messages sont chiffrés : personne ne peut les lire. Utilisez tout de même un réseau de confiance, de préférence le vôtre.
phones-on = Activer les téléphones
phones-off = Désactiver les téléphones
phones-close-warning = Quitter le tournoi désactive les téléphones. Leurs places et leurs parties sont conservées.
phones-connected = Connectés : { $count }
phones-network = Adresse de cet ordinateur
phones-kind = { $kind ->
    [hotspot] point d’accès de cet ordinateur
    [wireless] Wi-Fi
   *[local] réseau local
    [public] réseau public
    [unconfigured] sans routeur
    [virtual] VPN ou virtuel
    [loopback] cet ordinateur seulement
    } ({ $network })
phones-no-network = Les téléphones ne peuvent pas joindre cette adresse. Connectez-vous à un Wi-Fi ou à un point d’accès, et choisissez son adresse.
phones-address-gone = Cet ordinateur n’est plus sur le réseau auquel correspondent les codes.
phones-use = Utiliser { $ip }
phones-projected = Les autres liens sont masqués tant que la salle voit cet écran.
phones-help-title = Les téléphones ne se connectent pas ?
# Each line is one thing to try.
phones-help =
    Mettez le téléphone sur le même Wi-Fi que cet ordinateur. Coupez ses données mobiles et tout VPN, et autorisez-le à rester sur un Wi-Fi sans Internet.
    Essayez une autre adresse de cet ordinateur, ci-dessus, et scannez le nouveau code.
    Les Wi-Fi d’invités et d’écoles séparent souvent les appareils : c’est l’isolation. Aucune adresse ne fonctionne alors.
phones-own-network = { $network ->
    [hotspot] Pour { $phones } téléphones ou téléviseurs, le point d’accès de n’importe quel téléphone suffit. Connectez-y aussi cet ordinateur. Internet n’est pas nécessaire.
    [large-hotspot] Pour { $phones } téléphones, essayez un point d’accès avant le jour venu. Celui d’un téléphone accepte 5 à 10 appareils, cet ordinateur compris. Celui de Windows en accepte 8 et ne démarre qu’avec Internet. Un routeur de voyage est plus sûr.
   *[router] Pour { $phones } téléphones, apportez un routeur de voyage ou de maison qui en accepte autant. Internet n’est pas nécessaire. Un point d’accès n’accepte que 5 à 10 appareils.
    }
phones-unreached = Aucun téléphone n’est encore arrivé. Si l’un a essayé, le pare-feu de cet ordinateur le bloque peut-être.
phones-firewall = { $system ->
    [windows] Windows ne pose la question qu’une fois. Ouvrez Sécurité Windows, puis « Pare-feu et protection du réseau », « Autoriser une application via le pare-feu » et « Modifier les paramètres ». Cochez Tablehop, Privé et Public. Il faut un administrateur. Sinon, jouez avec de vraies cartes et saisissez les résultats ici.
    [mac] Ouvrez Réglages Système, puis Réseau, Coupe-feu et Options. Autorisez les connexions entrantes de Tablehop, et désactivez « Bloquer toutes les connexions entrantes ».
   *[linux] Ouvrez le port dans un terminal : « sudo ufw allow { $port }/tcp », ou sous Fedora « sudo firewall-cmd --add-port={ $port }/tcp ».
    }
link-name = { $kind ->
   *[join] Joueurs
    [board] Tableau
    [helper] Assistant
    [leader] Responsable
    }
link-hint = { $kind ->
   *[join] Pour jouer sur un téléphone. Vous acceptez chaque joueur.
    [board] Affiche le tableau dans tout navigateur, sans rien pouvoir modifier.
    [helper] Permet seulement de saisir les résultats.
    [leader] Pilote toute la réunion. Ne le montrez à personne.
    }
link-ring = Pour quelles tables
link-all-rings = Tous les circuits
link-idle = Avec de vraies cartes, personne ne peut rejoindre. Choisissez d’abord ce que les joueurs utilisent.
link-for-tv = Sur un téléviseur, tapez seulement { $address } et confirmez son numéro ici.
pairing-asking = Un écran demande à afficher le tableau. Vérifiez qu’il a le même numéro.
pairing-accept = Afficher le tableau sur { $code }
link-renew = Remplacer ce lien
link-renew-hint = L’ancien lien ne fonctionnera plus. Les joueurs déjà acceptés gardent leur place.

## The players' phones

hall-mode = On joue avec
hall-mode-name = { $mode ->
   *[paper] de vraies cartes
    [tournament] des téléphones, pour tout le tournoi
    [table] des téléphones, pour une table d’un jeu au choix
    }
hall-mode-hint = { $mode ->
   *[paper] Les liens du responsable, de l’assistant et du tableau fonctionnent.
    [tournament] Les joueurs scannent le code et vous les acceptez. Résultats et changements de table se font seuls. Un robot joue pour ceux qui n’ont pas de téléphone.
    [table] Les joueurs scannent le code et vous les acceptez. Des robots prennent les places libres.
    }
hall-knocking = Demandes d’entrée : { $count }
hall-admit = Accepter
hall-admit-all = Tout accepter
hall-reseat-all = Leur rendre leurs places ({ $count })
hall-returning = (avait une place)
hall-turn-away = Refuser
hall-taken = (un autre téléphone a ce nom)
hall-same = Même personne, autre téléphone
hall-namesake = Quelqu’un d’autre nommé { $name }
hall-identify = C’est { $name }
hall-merge = C’est { $name } : n’en faire qu’une personne
hall-somebody-new = Quelqu’un de nouveau
hall-rename = Corriger le nom
hall-send-away = Renvoyer
hall-start = Commencer sans attendre
hall-standing = Acceptés, encore sans place :
hall-notice-game-is-over = Cette partie est finie, et les téléphones attendent que vous continuiez.
hall-notice-deserted = Aucun téléphone de joueur n’est connecté : la salle attend. Pour continuer avec de vraies cartes, choisissez-les ci-dessus.
hall-notice-games-lost = Le fichier des parties en cours manquait ou était endommagé : ces parties recommencent. Les parties terminées sont inchangées.
hall-notice-sheets-seen = Des joueurs ont déjà lu les règles. Montrez-les de nouveau avant d’accepter quelqu’un ou de modifier la liste, pour que personne ne change de table.
hall-start-practise = Montrer les règles et s’exercer
hall-start-play = Retirer les règles et commencer
hall-unready = Toutes les tables ne sont pas prêtes.
hall-games = Parties
hall-doodles = Dessins
hall-pause = Mettre la salle en pause
hall-paused = En pause
hall-deserted = En attente des téléphones
hall-call-time = Annoncer la fin
hall-call-time-warning = Cela arrête la partie à toutes les tables, en l’état.
hall-play-on = Reprendre la partie
hall-the-table = La table
hall-doing = { $doing ->
   *[waiting] attend
    [reading] lit
    [playing] joue
    [ready] ✓ prêt
    [arguing] montre à nouveau
    [done] ✓ fini
    }
hall-too-large = Trop de monde pour ce jeu. Déplacez quelqu’un dans la liste des noms.
hall-presence = { $presence ->
   *[here] en ligne
    [away] hors ligne
    [reading] en lecture
    [no-phone] sans téléphone : robot
    [bot] robot
    }
hall-bench = Confier la place à un robot
hall-unbench = Rendre la place
hall-forget = Déconnecter le téléphone
hall-remove = Retirer le joueur

## Results on a phone

remote-results = Résultats
remote-not-yet = Les résultats pourront être saisis dès le début des parties en silence.
remote-unsent = Pas encore envoyé. Votre saisie reste ici et partira au retour de la connexion.
remote-replaced = Quelqu’un a modifié ce que vous avez envoyé.
remote-passed = La partie { $game } s’est terminée avant l’enregistrement de ceci pour la table { $table } : { $counts }. Le responsable peut encore corriger cette partie.
remote-discard = Les abandonner
clash-theirs = Garder le sien
clash-mine = Prendre le mien

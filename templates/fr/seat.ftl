### Model-made translation of ../en/seat.ftl, not checked by a native speaker.

phone-offline = Pas de connexion. Nouvel essai…
phone-connecting = Connexion à l’ordinateur du responsable…
phone-unreachable = L’ordinateur du responsable ne répond pas. Vérifiez que vous êtes sur son Wi-Fi, sans données mobiles ni VPN. Cette page continue d’essayer.
phone-not-started = Si ce message reste, rechargez la page. S’il reste encore, ce navigateur est trop ancien pour Tablehop.
phone-too-old = Ce navigateur est trop ancien pour ce lien. Il en faut un de 2023 ou plus récent.
pairing-confirm = Pour afficher le tableau ici, confirmez ce numéro sous Téléphones dans Tablehop.
pairing-not-for-players = Pour jouer, scannez plutôt le code du responsable.
phone-unwelcome = Ce lien ne fonctionne plus. Demandez le nouveau code au responsable.
seat-pick-name = Choisissez votre prénom, ou tapez-le
seat-type-name = Quel est votre prénom ?
seat-join = Rejoindre
seat-asked = Le responsable va vous faire entrer.
seat-are-you = Vous êtes déjà sur la liste ? Alors touchez votre nom.
seat-not-me = Ce n’est pas moi
seat-sent-away = Ce téléphone n’est plus dans le jeu. Si c’est une erreur, dites-le au responsable.
seat-join-again = Rejoindre de nouveau
seat-closed = Il n’y a pas de partie sur téléphone pour le moment.
seat-until-leader = Le responsable va lancer la prochaine partie.
seat-until-readers = C’est bon pour vous. La partie commence quand les autres ont fini de lire.
seat-until-next-hand = Vous recevrez de nouvelles cartes à la prochaine partie d’entraînement.
seat-until-next-game = Vous y êtes. Vous jouez dès la prochaine partie.
seat-until-cards = Vous jouez cette partie. Vos cartes arrivent dès qu’elle commence.
seat-until-seat = Vous n’avez pas de place pour le moment. Demandez au responsable pour jouer.
seat-until-other-tables = Votre table a fini. Attendez les autres en silence.
seat-until-moves = Toutes les tables ont fini. Vous allez voir qui change de table.
seat-until-talk = C’était la dernière partie.
seat-until-talk-without-playing = C’est la dernière partie. Regardez en silence, puis participez à la discussion.
seat-timed-out = Temps écoulé : un robot a joué pour vous.
seat-your-turn = C’est à vous. La table vous attend.
seat-tie = Il y avait égalité : l’alphabet a décidé.
seat-tie--fewest-moves = Il y avait égalité. Celui qui a le moins changé de table se déplace, puis l’alphabet décide.
seat-seconds = Secondes restantes
seat-at = Allez à la table { $table }
seat-read = J’ai lu
seat-practice = Entraînement
seat-silence = Le silence commence : on ne parle pas et on n’écrit pas de mots.
seat-move = Passez à la table { $table }
seat-stay = Restez à la table { $table }
seat-over = Les parties sont terminées. Rangez votre téléphone et levez les yeux.
seat-paused = Le responsable a mis la partie en pause.
seat-benched = Un robot joue pour vous.
seat-doodle = Dessinez ici. Pas de mots !
seat-gesture = { $gesture ->
   *[yes] Oui
    [no] Non
    [puzzled] Je ne comprends pas
    [higher] Plus haut
    [lower] Plus bas
    [mine] À moi
    [wait] Attendez
    [smile] Sourire
    }

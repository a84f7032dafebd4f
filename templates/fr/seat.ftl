### Model-made translation of ../en/seat.ftl, not checked by a native speaker.

phone-offline = Pas de connexion. Nouvel essai…
phone-unwelcome = Ce lien ne fonctionne plus. Demandez le nouveau code au responsable.
seat-pick-name = Choisissez votre prénom, ou tapez-le
seat-type-name = Quel est votre prénom ?
seat-join = Rejoindre
seat-asked = Le responsable va vous faire entrer.
seat-not-me = Ce n’est pas moi
seat-closed = Il n’y a pas de partie sur téléphone pour le moment.
seat-waiting = Vous y êtes. La prochaine partie commence bientôt.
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

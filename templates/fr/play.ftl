### Model-made translation of ../en/play.ftl, not checked by a native speaker.

## Choosing

play-title = Jouer aux cartes
play-about = { $card_game ->
   *[seven-card-bridge] Faites le plus de plis.
    [cheat] Bluffez pour vider votre main.
    [ragnarok] Gagnez en équipe, puis en solo.
    [clown-standoff] Esquivez les tartes.
    } De { $least } à { $most } joueurs.
play-seats = Qui joue ?
play-players = { $count } joueurs
play-person = Joueur { $number }
play-seat-name = Nom au siège { $number }
play-seat-who = Qui occupe le siège { $number }
play-who = { $who ->
   *[person] Une personne
    [random] Robot : au hasard
    [easy] Robot : facile
    [strong] Robot : fort
    }
# Ten short names, one on each line.
bot-names =
    Blaireau
    Héron
    Lynx
    Loutre
    Corbeau
    Renard
    Élan
    Merle
    Castor
    Hibou
play-uneven = Avec un nombre impair, la plus grande équipe a plus de chances. La plus petite commence.
play-options = Options
play-rounds = Manches
play-second-deck = Un deuxième paquet (conseillé à partir de 9 joueurs)
play-three-cards = Trois cartes chacun, pour une partie plus courte
play-dealer = Donneur
play-by-lot = Au sort
play-house-rule = Option { $number }
play-start = Distribuer
play-resume = Continuer : { $title }
play-last = Dernière partie : { $title }
play-replaces = Distribuer remplace la partie en cours.
lesson-replaces = Cela remplace la partie que vous n’avez pas terminée.

## Playing

play-games = Jeux
play-fast = Robots rapides
play-call-time = Annoncer la fin
play-call-time-warning = La partie s’arrête maintenant, telle qu’elle est.
play-again = Rejouer
play-review = Revoir la partie
review-back = Coup précédent
review-on = Coup suivant
review-step = Coup { $step } sur { $steps }
review-done = Terminé

## Sharing the laptop

hand-over = Au tour de { $name }. Les autres, ne regardez pas !
hand-over-any = Qui veut regarder ? Les autres, ne regardez pas !
hand-over-next = Ensuite, c’est à { $name }.
hand-over-may-offer = D’abord, { $name } peut offrir une carte.
hand-over-call = Pour accuser, utilisez le bouton sous votre nom.
hand-over-show = { $name } : voir mes cartes
hand-over-hide = Cacher mes cartes
hand-over-peek = Coup d’œil
hand-over-offer = { $name } offre une carte
hand-over-no-call = Personne n’accuse

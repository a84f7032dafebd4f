### Model-made translation of ../en/board.ftl, not checked by a native speaker.

language-name = Français
# Everywhere, a message ID--GAME is used in place of ID for that card game, and ID--places for all but 7 Card Bridge.
card-game = Bridge à 7 cartes
card-game--cheat = Le Menteur
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Duel de clowns
table = Table { $table }
game = Partie { $game }
games-title = Partie { $game } sur { $games }
deals = donne
board-welcome = Bienvenue
board-room = Plan de la salle
board-set-up = Trouvez votre table
board-practise = Lisez les règles et entraînez-vous
board-collect = { $printed ->
   *[true] Rendez vos fiches de règles
    [false] L’entraînement est fini
    }
board-collect--on-phones = L’entraînement est fini
board-silence = Silence : ni parler ni écrire
board-ready = prête
board-time-up = Stop !
board-paused = en pause
board-moves = Changez de table
board-marked = Les noms en jaune changent de table
board-names = Trouvez votre nom
board-nobody-moves = Chacun reste à sa place.
# Follows a name and an arrow: "Ada → table 3".
board-to = table { $table }
board-up = Montent
board-down = Descendent
board-best = Le plus de plis : monte
board-best--places = Première place : monte
board-worst = Le moins de plis : descend
board-worst--places = Dernière place : descend
board-ways-wait = À la fin de cette partie :
board-ways-tie = À égalité, le premier prénom dans l’alphabet change de table.
board-stays = reste
# A short mark beside a move that the alphabet decided.
board-tie-mark = A–Z
board-tie = égalité : l’alphabet a décidé
board-page = Page { $page } sur { $pages }
board-scan = Scannez pour jouer
screen-failed = Cet écran n’a pas pu s’afficher. Rien de ce qui était enregistré n’est perdu.
screen-retry = Réessayer
screen-reload = Recharger la fenêtre

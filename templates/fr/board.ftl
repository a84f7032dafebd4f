### Model-made translation of ../en/board.ftl, not checked by a native speaker.

language-name = Français
# Everywhere, a message ID--GAME is used in place of ID for that card game, and ID--places for all but 7 Card Bridge.
card-game = Bridge à 7 cartes
card-game--cheat = Le Menteur
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Duel de clowns
table = Table { $table }
ring = { $ring ->
    [1] Circuit bleu
    [2] Circuit rouge
    [3] Circuit vert
    [4] Circuit violet
    [5] Circuit orange
    [6] Circuit turquoise
    [7] Circuit rose
    [8] Circuit marron
    [9] Circuit doré
    [10] Circuit gris
    [11] Circuit olive
    [12] Circuit indigo
   *[other] Circuit { $ring }
    }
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
board-dealers = Le joueur nommé à chaque table distribue.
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
board-ways-tie--fewest-moves = À égalité, celui qui a le moins changé de table se déplace. Si l’égalité demeure, l’alphabet décide.
two-movers = Si votre table et sa voisine ont chacune cinq joueurs ou plus, deux y vont : les deux meilleurs montent, ou les deux derniers descendent.
somebody-stays = S’il est convenu que tu restes à ta table, montre le suivant dans l’ordre. Il part à ta place.
board-stays = reste
# A short mark beside a move that the alphabet decided.
board-tie-mark = A–Z
board-tie-mark--fewest-moves = égalité
board-tie = égalité : l’alphabet a décidé
board-tie--fewest-moves = le nombre de changements a décidé, puis A–Z
board-page = Page { $page } sur { $pages }
board-scan = Scannez pour jouer
screen-failed = Cet écran n’a pas pu s’afficher. Rien de ce qui était enregistré n’est perdu.
screen-retry = Réessayer
screen-reload = Recharger la fenêtre

### Model-made translation of ../en/board.ftl, not checked by a native speaker.

language-name = Français
card-game = Bridge à 7 cartes
card-game--cheat = Le Menteur
card-game--ragnarok = Ragnarok
card-game--clown-standoff = Duel de clowns
table = Table { $table }
game = Partie { $game }
deals = donne
board-welcome = Bienvenue
board-set-up = Trouvez votre table
board-practise = Lisez la fiche et entraînez-vous
board-collect = Rendez vos fiches
board-silence = Silence : ni parler ni écrire
board-ready = prête
board-time-up = Stop !
board-paused = en pause
board-moves = Changez de table
board-names = Trouvez votre nom
board-nobody-moves = Chacun reste à sa place.
board-to = table { $table }
board-up = Montent
board-down = Descendent
board-joins = Arrivent
board-tie-mark = A–Z
board-tie = égalité : l’alphabet a décidé
board-page = Page { $page } sur { $pages }

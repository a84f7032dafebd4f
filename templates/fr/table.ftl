### Model-made translation of ../en/table.ftl, not checked by a native speaker.

## Every game

your-cards = Vos cartes
how-to-play = Comment jouer
lets-play = On joue !
learn-back = Retour
learn-next = Suite
learn-step = Étape { $step } sur { $steps }
learn-skip = Passer
recap-title = Depuis votre dernier tour
recap-button = Avant
bot = robot
out = hors jeu
cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
    }
place = place { $place }
waiting-for = On attend { $names }…
winners = { $namesCount ->
    [one] { $names } gagne !
   *[other] { $names } se partagent la première place !
    }
all-level = Tout le monde est à égalité.
news-dealt = { $name } distribue.
news-took = { $name } remporte le pli.
news-time-up = Le temps est écoulé.
illegal-game-over = La partie est terminée.
illegal-not-your-turn = Ce n’est pas encore votre tour.
illegal-not-now = Vous ne pouvez pas faire cela maintenant.
illegal-not-in-hand = Vous n’avez pas cette carte.

## 7 Card Bridge

bridge-round = Manche { $round } sur { $rounds }
bridge-tricks = { $count ->
    [one] { $count } pli
   *[other] { $count } plis
    }
bridge-lead = À vous d’entamer : jouez la carte de votre choix.
bridge-follow = À vous : jouez une carte.
bridge-point-1 = Qui remporte le pli ? Montrez sa carte.
bridge-point-2 = Vous n’êtes pas tous d’accord. Montrez encore une fois.
bridge-point-at = Montrer la carte jouée par { $name }
bridge-your-finger = vous
bridge-in-all = Total : { $count }
bridge-outcome = Qui a le plus de plis gagne.
bridge-tip-lead = Vous commencez ce pli. Une carte forte a plus de chances de le remporter.
bridge-tip-follow = Vous avez la couleur de la première carte de ce pli : vous devez la jouer.
bridge-tip-free = Vous n’avez pas la couleur demandée : toute carte est permise.
explain-trumps = { $suit ->
    [clubs] ♣ Trèfle
    [diamonds] ♦ Carreau
    [hearts] ♥ Cœur
   *[spades] ♠ Pique
    } est atout.
explain-strongest-trump = { $suit ->
    [clubs] Trèfle
    [diamonds] Carreau
    [hearts] Cœur
   *[spades] Pique
    } est atout, et le plus fort atout gagne.
explain-strongest-of-suit-led = La plus forte carte de la couleur demandée gagne.
news-round-over = La manche { $round } est finie.
news-played = { $name } joue : { $card }.
news-disagreed = La table n’est pas d’accord.
illegal-must-follow = Vous avez du { $suit ->
    [clubs] trèfle
    [diamonds] carreau
    [hearts] cœur
   *[spades] pique
    }, la couleur demandée. Cette carte n’est pas permise.

## Cheat

rank-one = { $rank ->
    [1] as
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] valet
    [12] dame
   *[13] roi
    }
rank-many = { $rank ->
    [1] as
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] valets
    [12] dames
   *[13] rois
    }
# "1 ace", "3 sevens". It is $claim in the messages below, and $ranks is one of the two above.
claim = { $count } { $ranks }
cheat-pile = Cartes dans la pile : { $count }
# One short word, above the rank that is due.
cheat-next = à poser
cheat-lay-due = À vous : posez des { $ranks }, ou bluffez.
cheat-lay-any = À vous : commencez une pile avec la valeur de votre choix.
cheat-claim-rank = La valeur que vous annoncez
cheat-lay = Poser « { $claim } »
cheat-lay-none = Choisissez vos cartes
cheat-most = Vous pouvez poser { $most } cartes au plus.
cheat-doubt = { $name } annonce « { $claim } ». Un mensonge ?
cheat-call = Menteur !
cheat-pass = Laisser passer
cheat-caught = C’était faux !
cheat-honest = C’était vrai !
cheat-took-pile = Vous avez ramassé la pile : vous avez donc plus de cartes.
cheat-no-cards = plus de cartes
cheat-outcome = D’abord ceux qui ont fini leurs cartes, dans l’ordre. Ensuite, moins on en a, mieux c’est.
cheat-tip-truth = Vous avez la valeur demandée. Choisissez ces cartes, et d’autres si vous osez.
cheat-tip-bluff = Vous n’avez pas cette valeur. Posez une autre carte, l’air de rien !
cheat-tip-any = Vous choisissez la valeur. Prenez-en une que vous avez en nombre.
cheat-tip-call = N’accusez que si vous croyez à un mensonge. Si vous vous trompez, vous ramassez la pile.
news-opened = { $name } ouvre : { $card }.
news-laid = { $name } pose « { $claim } ».
news-called = { $name } crie « Menteur ! » { $lied ->
    [true] { $other } a menti et ramasse la pile de { $pile }.
   *[false] { $other } a dit vrai, donc { $name } ramasse la pile de { $pile }.
    }
news-believed = Personne n’accuse.
news-peanut-butter = { $name } : « Cacahuète ! »
news-out = { $name } termine à la place { $place } !
illegal-card-count = Choisissez de 1 à { $most } cartes à poser.
illegal-wrong-rank = Vous devez annoncer des { $ranks }.

## Ragnarok

ragnarok-team = { $team ->
    [0] Équipe Feu
   *[1] Équipe Glace
    }
ragnarok-part-one = Première phase : une série de quatre en équipe
ragnarok-part-two = Deuxième phase : une série de trois, chacun pour soi
ragnarok-set = La série
ragnarok-star = ★ compte pour une série
ragnarok-completing = { $count ->
    [one] Cette carte compléterait une série :
   *[other] L’une d’elles compléterait une série :
    }
ragnarok-turn = À vous : choisissez une carte, ou gardez-les.
ragnarok-ready = Votre équipe a une série !
explain-set-needs = Votre équipe a une série ! L’un de vous doit maintenant jouer { $rank ->
    [11] un valet
   *[1] un as
    }.
explain-part-two = { $exchanging ->
    [1] Un as échange les mains. Un valet
   *[11] Un valet échange les mains. Un as
    } ne sert plus.
ragnarok-hold = Nouveau départ. Gardez une carte de la série : vous en recevez deux nouvelles.
ragnarok-offer = Si vous voulez, choisissez une carte à donner à { $name }.
ragnarok-discard = On vous donne une carte. Choisissez celle qu’elle remplace.
ragnarok-keep = Garder mes cartes
ragnarok-swap = Changer cette carte
ragnarok-exchange = Échanger ma main avec { $name }
ragnarok-declare = Ragnarok !
ragnarok-no-offer = Ne rien offrir
ragnarok-any-offer = Qui est hors jeu peut donner une carte à { $name }.
ragnarok-pick-rival = Choisissez avec qui échanger votre main, ou changez la carte.
ragnarok-exchange-short = Échanger
ragnarok-swapped-with-you = { $name } a échangé sa main avec la vôtre.
ragnarok-won-part-one = 1re phase gagnée
ragnarok-lost-part-one = 1re phase perdue
ragnarok-outcome = La première série de trois gagne. Vient ensuite le reste de cette équipe.
ragnarok-outcome-level = Personne n’a eu de série de trois à temps : ceux qui jouaient encore sont à égalité.
ragnarok-tip-turn = Changez un nombre sans ★. Les as et les valets sont spéciaux : gardez-les.
ragnarok-tip-exchange = Une carte ({ $card }) peut échanger votre main avec un adversaire. Choisissez-la.
ragnarok-tip-declare = Vous avez la carte Ragnarok. Jouez-la pour gagner la première phase !
ragnarok-tip-alone = Réunissez trois nombres égaux, ou trois cartes à la suite d’une couleur.
ragnarok-tip-offer = Vous êtes hors jeu, mais une carte inutile peut encore gâcher une main.
news-kept = { $name } garde ses cartes.
news-swapped = { $name } change une carte.
news-exchanged = { $name } joue une carte ({ $card }) et échange sa main avec { $other } !
news-declared = Ragnarok ! { $name } joue une carte ({ $card }), et l’équipe gagne la première phase.
news-part-two = Maintenant, c’est chacun pour soi. { $name } commence.
news-offered = { $name } donne une carte à { $other }.
news-completed = { $name } a une série de trois !
illegal-wrong-card = Cette carte ne sert pas à cela.
illegal-no-set = Votre équipe n’a pas encore de série de quatre avec une carte de chacun.
illegal-not-in-set = Cette carte ne fait pas partie de la série.
illegal-not-an-opponent = Vous ne pouvez pas échanger avec cette personne.

## Clown Standoff

clown-trick = Pli { $trick } sur { $tricks }
clown-shown = Le pli { $trick } :
clown-pies = Les tartes
clown-kept = { $count } en réserve
clown-choose = Choisissez une carte sans la montrer.
clown-your-pie = { $pies ->
    [one] Il ne reste que « Touché » !
   *[other] À vous : choisissez une tarte. L’une des { $pies } est « Touché ».
    }
clown-pie = Une tarte
clown-draw = Tirer cette tarte
# These two are written on a small card.
clown-dodge = Esquive
clown-hit = Touché !
clown-reshuffle = Payer 1 : mélanger et tirer
clown-duck = Payer { $count } : passer
clown-hit-order = Touché n° { $order }
clown-never-hit = jamais touché
clown-outcome = Plus on évite « Touché » longtemps, meilleure est la place.
clown-tip-choose = Chaque carte ne se joue qu’une fois. Si elle gagne, elle vous aidera face aux tartes.
clown-tip-pie = Choisissez une tarte face cachée. Moins il en reste, plus c’est risqué.
clown-tip-pay = Cela devient risqué ! Payez une carte gardée pour tirer à nouveau parmi les six tartes.
news-nobody-took = Personne ne remporte le pli.
explain-highest = Le { $number } est la plus haute carte.
explain-lowest = Le { $number } est la plus basse carte.
explain-best-untied = Les cartes à égalité s’annulent, et le { $number } est la meilleure qui reste.
explain-upset = Un { $number } seul gagne quand un { $beaten } est joué.
explain-best-is-tied = Les meilleures cartes sont à égalité.
explain-all-tied = Chaque carte est à égalité avec une autre.
news-pies = Six nouvelles tartes. { $name } commence.
news-reshuffled = { $name } paie une carte pour mélanger les tartes.
news-ducked = { $name } paie { $count } cartes et passe.
news-dodged = { $name } esquive !
news-hit = Splatch ! { $name } reçoit la tarte et quitte la partie.
illegal-too-few-kept = Cela coûte { $needed ->
    [one] 1 carte gardée
   *[other] { $needed } cartes gardées
    }, et vous n’en avez pas assez.

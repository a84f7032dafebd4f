### A card game on screen, as its players see it. Phones are sent this.

## Every game

your-cards = Your cards
how-to-play = How to play
lets-play = Let’s play
learn-back = Back
learn-next = Next
learn-step = Step { $step } of { $steps }
learn-skip = Skip
recap-title = Since your last turn
recap-button = Earlier
bot = bot
out = out
cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
    }
place = place { $place }
waiting-for = Waiting for { $names }…
winners = { $namesCount ->
    [one] { $names } wins!
   *[other] { $names } share first place!
    }
all-level = Everyone is level.
news-dealt = { $name } deals.
news-took = { $name } takes the trick.
news-time-up = Time is called.
illegal-game-over = The game is over.
illegal-not-your-turn = It is not your turn yet.
illegal-not-now = You cannot do that now.
illegal-not-in-hand = You do not have that card.

## 7 Card Bridge

bridge-round = Round { $round } of { $rounds }
bridge-tricks = { $count ->
    [one] 1 trick
   *[other] { $count } tricks
    }
bridge-lead = Your lead: play any card.
bridge-follow = Your turn: play a card.
bridge-point-1 = Who takes the trick? Point at their card.
bridge-point-2 = You do not all agree. Point once more.
bridge-point-at = Point at { $name }’s card
bridge-your-finger = you
bridge-in-all = In all: { $count }
bridge-outcome = The most tricks wins.
bridge-tip-lead = You start this trick. A strong card has the best chance of taking it.
bridge-tip-follow = You have the suit of this trick’s first card, so you must play that suit.
bridge-tip-free = You have none of the suit that was led, so any card is allowed.
explain-trumps = { $suit ->
    [clubs] ♣ Clubs
    [diamonds] ♦ Diamonds
    [hearts] ♥ Hearts
   *[spades] ♠ Spades
    } are trumps.
explain-strongest-trump = { $suit ->
    [clubs] Clubs
    [diamonds] Diamonds
    [hearts] Hearts
   *[spades] Spades
    } are trumps, and the strongest trump wins.
explain-strongest-of-suit-led = The strongest card of the suit that was led wins.
news-round-over = Round { $round } is over.
news-played = { $name } plays the { $card }.
news-disagreed = The table does not agree.
illegal-must-follow = You have { $suit ->
    [clubs] a club
    [diamonds] a diamond
    [hearts] a heart
   *[spades] a spade
    }, the suit that was led. That card is not allowed.

## Cheat

rank-one = { $rank ->
    [1] ace
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
   *[13] king
    }
rank-many = { $rank ->
    [1] aces
    [2] twos
    [3] threes
    [4] fours
    [5] fives
    [6] sixes
    [7] sevens
    [8] eights
    [9] nines
    [10] tens
    [11] jacks
    [12] queens
   *[13] kings
    }
# "1 ace", "3 sevens". It is $claim in the messages below, and $ranks is one of the two above.
claim = { $count } { $ranks }
cheat-pile = Cards in the pile: { $count }
# One short word, above the rank that is due.
cheat-next = next
cheat-lay-due = Your turn: lay { $ranks }, or bluff.
cheat-lay-any = Your turn: start a new pile with any rank.
cheat-claim-rank = The rank that you claim
cheat-lay = Lay “{ $claim }”
cheat-lay-none = Pick your cards
cheat-most = You can lay { $most } cards at most.
cheat-doubt = { $name } says “{ $claim }”. Is it a lie?
cheat-call = Cheat!
cheat-pass = Let it go
cheat-caught = Caught!
cheat-honest = It was true!
cheat-took-pile = You had to take the pile. That is why you have more cards.
cheat-no-cards = no cards left
cheat-outcome = First come those who got rid of their cards, in that order. Then fewer cards is better.
cheat-tip-truth = You have the rank that is due. Pick those cards, and slip in others if you dare.
cheat-tip-bluff = You lack the rank that is due. Lay any card, and keep a straight face!
cheat-tip-any = You choose the rank. One that you have many of is best.
cheat-tip-call = Call only if you think that it is a lie. If you are wrong, you take the pile.
news-opened = { $name } opens with the { $card }.
news-laid = { $name } lays “{ $claim }”.
news-called = { $name } calls “Cheat!” { $lied ->
    [true] { $other } lied, and takes the pile of { $pile }.
   *[false] { $other } told the truth, so { $name } takes the pile of { $pile }.
    }
news-believed = Nobody calls.
news-peanut-butter = { $name }: “Peanut butter!”
news-out = { $name } is out, in place { $place }!
illegal-card-count = Pick from 1 to { $most } cards to lay.
illegal-wrong-rank = You must claim { $ranks }.

## Ragnarok

ragnarok-team = { $team ->
    [0] Team Fire
   *[1] Team Ice
    }
ragnarok-part-one = Part one: a set of four for your team
ragnarok-part-two = Part two: a set of three, each alone
ragnarok-set = The set
ragnarok-star = ★ counts toward a set
ragnarok-completing = { $count ->
    [one] This card would complete a set:
   *[other] Any one of these would complete a set:
    }
ragnarok-turn = Your turn: pick a card, or keep them.
ragnarok-ready = Your team has a set!
explain-set-needs = Your team has a set! Now one of you must play { $rank ->
    [11] a jack
   *[1] an ace
    }.
explain-part-two = { $exchanging ->
    [1] An ace swaps hands. A jack
   *[11] A jack swaps hands. An ace
    } is of no use now.
ragnarok-hold = Part two starts afresh. Pick one card of the set to keep, and you get two new ones.
ragnarok-offer = Pick a card to hand to { $name }, if you like.
ragnarok-discard = You are handed a card. Pick one to put away for it.
ragnarok-keep = Keep my cards
ragnarok-swap = Change it for a new card
ragnarok-exchange = Swap hands with { $name }
ragnarok-declare = Ragnarok!
ragnarok-no-offer = No offer
ragnarok-any-offer = Whoever is out may hand { $name } a card.
ragnarok-pick-rival = Pick a player to swap hands with, or change the card.
ragnarok-exchange-short = Swap
ragnarok-swapped-with-you = { $name } swapped hands with you.
ragnarok-won-part-one = won part one
ragnarok-lost-part-one = lost part one
ragnarok-outcome = The first set of three wins. The winner’s team-mates are second.
ragnarok-outcome-level = Nobody had a set of three in time, so those still playing are level.
ragnarok-tip-turn = Change a number that has no ★. Aces and jacks are special, so keep them.
ragnarok-tip-exchange = Your { $card } can swap your hand with a rival’s. Pick it to see.
ragnarok-tip-declare = You hold the Ragnarok card. Play it now to win part one!
ragnarok-tip-alone = Now collect three of one number, or three in a row in one suit.
ragnarok-tip-offer = You are out, but you can still spoil a hand with a useless card.
news-kept = { $name } keeps their cards.
news-swapped = { $name } changes a card.
news-exchanged = { $name } plays the { $card } and swaps hands with { $other }!
news-declared = Ragnarok! { $name } plays the { $card }, and the team wins part one.
news-part-two = Now it is each alone. { $name } starts.
news-offered = { $name } hands { $other } a card.
news-completed = { $name } has a set of three!
illegal-wrong-card = That card cannot do that.
illegal-no-set = Your team has no set of four yet, with a card from each of you.
illegal-not-in-set = That card is not part of the set.
illegal-not-an-opponent = You cannot swap with that player.

## Clown Standoff

clown-trick = Trick { $trick } of { $tricks }
clown-shown = Trick { $trick } was:
clown-pies = The pies
clown-kept = { $count } kept
clown-choose = Choose a card in secret.
clown-your-pie = { $pies ->
    [one] Only the Hit is left!
   *[other] Your turn: pick a pie. One of the { $pies } is the Hit.
    }
clown-pie = A pie
clown-draw = Draw this pie
# These two are written on a small card.
clown-dodge = Dodge
clown-hit = Hit!
clown-reshuffle = Pay 1: shuffle and draw
clown-duck = Pay { $count }: pass
clown-hit-order = Hit no. { $order }
clown-never-hit = never hit
clown-outcome = The longer you dodge the Hit, the better your place.
clown-tip-choose = Each card can be played once. One that wins is kept, and helps with the pies.
clown-tip-pie = Pick any pie that lies face down. The fewer there are, the greater the risk.
clown-tip-pay = It is getting risky! Pay a kept card to draw from all six pies again.
news-nobody-took = Nobody takes the trick.
explain-highest = The { $number } is the highest card.
explain-lowest = The { $number } is the lowest card.
explain-best-untied = Tied cards drop out, and the { $number } is the best one left.
explain-upset = A lone { $number } wins when a { $beaten } is played.
explain-best-is-tied = The best cards are tied.
explain-all-tied = Every card is tied with another.
news-pies = Six fresh pies. { $name } starts.
news-reshuffled = { $name } pays a card to shuffle the pies.
news-ducked = { $name } pays { $count } cards and passes.
news-dodged = { $name } dodges!
news-hit = Splat! { $name } is hit, and is out.
illegal-too-few-kept = That costs { $needed ->
    [one] 1 kept card
   *[other] { $needed } kept cards
    }, and you have too few.

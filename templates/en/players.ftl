### The players' paper. Nothing here may hint that tables differ.
### The variants of one message must be about as long as each other, or sheets look unalike.

## The rule sheet

sheet-goal = Take more tricks than anyone else at your table.
sheet-ready-title = Get ready
sheet-ready = Use 28 cards: the ace and the 2 to 7 of each suit. The oldest player is the dealer, unless the leader names one. Deal all the cards, one at a time. Some players may get one more. The player on the dealer’s right keeps score.
sheet-play-title = Play a trick
sheet-play = The player on the dealer’s left leads: they put down any card they like. Going left, everyone adds one card. Those cards are called a trick.
sheet-follow = { $trumping ->
   *[when-unable] If you have a card of the suit that was led, you must play that suit. Only if you have none of that suit may you play any other card.
    [any-time] If you have the suit that was led, play that suit or a trump: a trump is allowed at any time. If you lack that suit, play any card.
    }
sheet-win-title = Who takes the trick?
sheet-ace = { $ace ->
   *[high] In every suit, the ace is the highest card.
    [low] In every suit, the ace is the lowest card.
    }
sheet-strongest = strongest
sheet-weakest = weakest
sheet-trump = { $trump ->
    [clubs] Clubs are trumps (♣). Any trump beats every card of the other suits, and the strongest trump takes the trick. With no trump in it, the strongest card of the suit that was led takes it.
    [diamonds] Diamonds are trumps (♦). Any trump beats every card of the other suits, and the strongest trump takes the trick. With no trump in it, the strongest card of the suit that was led takes it.
    [hearts] Hearts are trumps (♥). Any trump beats every card of the other suits, and the strongest trump takes the trick. With no trump in it, the strongest card of the suit that was led takes it.
    [spades] Spades are trumps (♠). Any trump beats every card of the other suits, and the strongest trump takes the trick. With no trump in it, the strongest card of the suit that was led takes it.
   *[none] There are no trumps: all four suits are worth the same. A card of another suit can never take a trick, however big it is. The strongest card of the suit that was led always takes it.
    }
sheet-led = led
sheet-takes = takes it
sheet-example-followed = Everyone played the suit that was led. The strongest card takes the trick.
# $trump is "none", or a suit.
sheet-example-mixed = { $trump ->
    [none] One player had to play another suit. That card can never take the trick.
   *[other] One player had none of the suit that was led. Their trump takes the trick.
    }
sheet-next-title = Keep going
sheet-lead = { $lead ->
   *[winner] Whoever takes a trick keeps it face down in front of them. Then that same player leads a card to start the next trick.
    [left-of-winner] Whoever takes a trick keeps it face down in front of them. Then the player on their left leads to start the next trick.
    }
sheet-end = When somebody has no cards left, finish that trick. The round is over: write down everyone’s tricks. { $rounds ->
    [one] A game is one round.
   *[other] A game is { $rounds } rounds, all with the same dealer.
    } The most tricks in all wins the game.
sheet-end--by-the-clock = When somebody has no cards left, finish that trick. The round is over: write down everyone’s tricks. The same dealer deals again, until the bell. Then finish that trick and stop. The most tricks in all wins the game.
# The picture sheet has a line for each drawing, and at most 30 words with its title and its aces.
picture-captions =
    Cards
    Deal all
    Play one
    Follow suit
    Strongest number
    Strongest suit
    Who takes it?
    Who starts next?
    Most tricks wins
own-copy = For { $name }

## The tournament sheet

tournament-title = The tournament
tournament-silence-title = Silence!
tournament-silence = Practise first, and tell the leader when your table is ready. Once your rule sheets are handed in, nobody may speak or write words. You may point, make signs and draw pictures.
tournament-score-title = Keep score
tournament-score = After each round, write everyone’s tricks on the score slip. Names and numbers are allowed there. After { $rounds ->
    [one] the round
   *[other] { $rounds } rounds
    }, hold the slip up and wait quietly.
tournament-score--by-the-clock = After each round, write everyone’s tricks on the score slip. Names and numbers are allowed there. After the bell, hold the slip up and wait quietly.
tournament-move-title = Who moves?
tournament-up = The player with the most tricks moves up to the next higher table.
tournament-down = The player with the fewest tricks moves down to the next lower table.
tournament-ends = { $ends ->
   *[circle] The tables make a circle: up from the last table is table 1, and down from table 1 is the last table.
    [ladder] Nobody moves up from the last table, and nobody moves down from table 1.
    } Everyone else stays. Move only when the leader gives the sign.
tournament-ends--in-rings = { $ends ->
   *[circle] Up from your ring’s last table is its first, and down from its first is its last.
    [ladder] Nobody moves up from your ring’s last table, or down from its first.
    } Nobody leaves their ring. Move only when you are given the sign.
tournament-tie-title = If there is a tie
tournament-tie = The player whose first name comes first in the alphabet moves. If the whole table ties, the first in the alphabet moves up and the second moves down.
tournament-tie--fewest-moves = Whoever has changed table least often moves: show how often with your fingers. If that is level too, the first name that comes first in the alphabet moves. If all are level, the first moves up and the second down.

## Table signs

sign-up = Most tricks: up to table { $table }
sign-up-stay = Most tricks: stay here
sign-up-end = No table { $table }? { $ends ->
   *[circle] Go to table 1.
    [ladder] Stay here.
    }
sign-up-end--in-rings = No table { $table }? { $ends ->
   *[circle] Go to table { $first }.
    [ladder] Stay here.
    }
sign-down = Fewest tricks: down to table { $table }
sign-down-end = Fewest tricks: { $ends ->
   *[circle] go to the last table
    [ladder] stay here
    }
sign-down-short = No table { $table }? Go to the last table.
sign-fold = fold here

## Score slips, the seating list and name tags

slip-name = Name
slip-name-order = Names, A to Z
slip-round = Round { $round }
slip-total = Total
slip-tally = Tally
seating-title = Where to start
tag-start = Start at table { $table }
tag-observer = Observer

## The observer's task

observer-title = Your task: observer
observer-intro = Watch one or two tables closely. Stay silent, keep a straight face, and do not help. Look at the people, not at their papers. Write down what you see, without names. You will be asked about it afterwards.
# Each line is one question.
observer-questions =
    What happens in the first minute after somebody new sits down?
    How do people show that they disagree? Who gives way?
    What do you see in faces and hands as the games go on?
    What is the most helpful thing that anyone does?

## Cheat's rule sheet

sheet-goal--cheat = Get rid of all your cards before the others do.
sheet-cheat-ready = { $jokers ->
    [wild] Use the whole deck, with both jokers. A joker counts as any rank that you claim.
   *[none] Use the whole deck, with no jokers. A card counts only as the rank that it shows.
    } Deal all the cards, one at a time. Play goes to the { $direction ->
    [right] right
   *[left] left
    }.
sheet-turn-title = On your turn
sheet-cheat-open = Whoever holds the { $opening ->
    [ace-of-spades] ace
   *[three-of-spades] 3
    } of spades starts the pile with it, alone and face up. Each turn, the next rank is due. After the king comes the ace.
sheet-strongest--cheat = first
sheet-weakest--cheat = and round again
sheet-cheat-turn = Put one to four cards face down on the pile, and claim that they are all the rank that is due. You may lie. You may not pass: if you do not have that rank, you must bluff.
sheet-cheat-call-title = “Cheat!”
sheet-cheat-call = Before the next play, anyone still in may call “Cheat!” The first call counts. Show the cards. If any is not as claimed, the liar takes the whole pile. If all are, the caller takes it. The player after the one who took it starts a new pile, face down, claiming any rank.
sheet-cheat-lie = { $peanut_butter ->
    [on] Got away with a lie? Once the next player has played, own up: “Peanut butter!”
   *[off] Got away with a lie? Once the next player has played, you are safe: never own up.
    }
sheet-cheat-example-start = The first four turns. One card opens, and the ranks climb from there.
sheet-cheat-example-call = “Four 9s” is called. One card is false, so the liar takes the pile.
sheet-cheat-opens = opens
sheet-cheat-false = false
sheet-places-title = Who wins?
sheet-cheat-end = When your last play gets past any call, you are out, in the best place left. When two players remain and any pile has been taken, or when time is called, fewer cards means a better place. Equal hands share a place.
sheet-signs-title = Without words
sheet-cheat-signs = To claim, lay your cards so that all can count them, then show the rank: 1 to 10 fingers for ace to 10, a salute for jack, a hand on your heart for queen, a crown for king. For “Cheat!”, knock on the table and point. { $peanut_butter ->
    [on] For “Peanut butter!”, spread some on your palm.
   *[off] To ask which rank is due, hold out your open palm.
    }

## Ragnarok's rule sheet

sheet-goal--ragnarok = Collect a set with your team. Then beat your own team-mates.
sheet-ragnarok-ready = Use 44 cards: no kings, queens or jokers. Make two teams, sitting alternately. Deal three cards each to 4 or 5 players, or two each to 6 or more. Team-mates may see each other’s cards. { $direction ->
    [right] The player on the dealer’s right starts, and play goes right.
   *[left] The player on the dealer’s left starts, and play goes left.
    }
sheet-ragnarok-teams = To make teams without words, the dealer shows one finger, the next player two, the next one, and so on. The ones play the twos.
sheet-strongest--ragnarok = Ragnarok card
sheet-weakest--ragnarok = Exchange card
sheet-ragnarok-turn = Do one thing: keep your cards, or put one under the deck and draw the top one, or play an ace or a jack. { $ragnarok_card ->
    [jack] An ace
   *[ace] A jack
    } is an Exchange card: put it under the deck, draw one, then swap hands with an opponent you pick. Shuffle when the first card put under comes back to the top.
sheet-ragnarok-one-title = Part one: team against team
sheet-ragnarok-one = Your team needs a set of four: one number in all four suits, or four numbers in a row in one suit. { $runs ->
    [ten-joins-two] A row may go on from 10 to 2.
   *[two-to-ten] A row must lie within 2 to 10.
    } Each of you must hold at least one card of it. Only then may you play { $ragnarok_card ->
    [jack] a jack
   *[ace] an ace
    }, the Ragnarok card, on your turn. That wins part one.
sheet-ragnarok-example-number = A set: one number in four suits.
sheet-ragnarok-example-run = A set: four in a row in one suit.
sheet-ragnarok-two-title = Part two: each for themselves
sheet-ragnarok-two = The winners now hide their cards and play each other. With hands of three, each keeps one card of the set and draws two. With hands of two, each draws one, and whoever played Ragnarok draws two. Spent cards go under the deck. The next winner after that player starts. Turns are as before, but exchange only with each other, and Ragnarok cards are useless.
sheet-ragnarok-offers = { $offers ->
    [on] The losers keep their cards. As a turn starts, the quickest may hand that player one, face down, and draw another. The player must take it, and first puts one of their own under the deck.
   *[off] The losers put all of their cards under the deck, face down, before the first turn starts. They stay in their seats and watch closely, but they may not help or hinder any of the players.
    }
sheet-ragnarok-end = The first to hold a set of three, one number or a row in one suit, is 1st. If several do at once, go by whose turn it is or comes next. Their team-mates share 2nd place, and the other team the last. If time is called, those still playing are level.

## Clown Standoff's rule sheet

sheet-goal--clown-standoff = Be the last clown without a pie in the face.
sheet-clown-ready = Each player holds the number cards 1 to 6. Shuffle the six pie cards, five Dodge and one Hit, and lay them face down in the middle.
sheet-clown-tricks-title = First, four tricks
sheet-clown-trick = Everyone picks a card and keeps it hidden. Then all show together. The { $trick_to ->
    [lowest] lowest
   *[highest] highest
    } card wins, and its player keeps it in front of them. The other cards played are spent.
sheet-clown-ties = { $ties ->
    [nobody-wins] Cards with the same number are tied. If the best card is tied, the next best does not count, and nobody wins that trick.
   *[drop-out] Cards with the same number are tied, and drop out. The best card left wins. If none is left, nobody wins that trick.
    }
# $weakest and $strongest are 1 and 6, one way round or the other.
sheet-clown-upset = { $upset ->
    [off] Watch for a { $weakest } and a { $strongest } in the same trick. The { $weakest } is always the weakest card, so it never beats a { $strongest } that stands alone.
   *[on] Watch for a { $weakest } and a { $strongest } in the same trick. If there is only one { $weakest }, it wins the trick, even when the { $strongest } is tied with another.
    }
sheet-clown-example-ends = A 1 and a 6 were both played. The { $winner } takes the trick.
# $winner is 0 when nobody wins.
sheet-clown-example-tie = The two best cards are tied. { $winner ->
    [0] So nobody takes the trick.
   *[other] So the { $winner } takes the trick.
    }
sheet-clown-tied = tied
sheet-clown-pies-title = Then, the pies
sheet-clown-pies = Whoever has the most kept cards starts. Players who are level go by first name, from A to Z. On your turn, do one thing. Draw a pie card. Or give up one kept card to shuffle the face-up pie cards back in, then draw. Or give up as many kept cards as there are players still in, and pass.
sheet-clown-hit = A Dodge stays face up, and play goes to the { $direction ->
    [right] right
   *[left] left
    }. A Hit puts you out. Then shuffle all six pie cards, and whoever is still in with the most kept cards starts again.
sheet-clown-end = The last player in is 1st. The last to go out is 2nd, and so on.
sheet-clown-signs = To show together, the dealer taps the table three times. Show on the third tap.

## Clown Standoff's cards to cut out

cutout-dodge = Dodge
cutout-hit = Hit

## The tournament sheet, signs and slips, where results are places

tournament-score-title--places = Write down the places
tournament-score--places = Play the card game once. Write everyone’s place on the score slip: 1 for the best. Players who are level get the same number. Names and numbers are allowed there. Then hold the slip up and wait quietly.
tournament-up--places = The player in the best place moves up to the next higher table.
tournament-down--places = The player in the last place moves down to the next lower table.
sign-up--places = Best place: up to table { $table }
sign-up-stay--places = Best place: stay here
sign-down--places = Last place: down to table { $table }
sign-down-end--places = Last place: { $ends ->
    [ladder] stay here
   *[circle] go to the last table
    }
slip-total--places = Place

## Added to the rules on a screen, where such an option is on

sheet-second-deck = This game has two decks, which changes two of these rules. You may put down up to eight cards, not four. If two players hold the opening card, the first of them after the dealer starts.
sheet-three-cards = In this game, everyone gets three cards.

## Taught on a screen, which deals and counts by itself. Some of the sheets' paragraphs are used there too

learn-play = On your turn, tap a card to play it. One card from each player is called a trick. Its first card is “led”, and its suit (♣, ♦, ♥ or ♠) matters.
learn-ranking-title = Strong and weak cards
learn-lead = { $lead ->
    [left-of-winner] The player on the left of whoever takes a trick starts the next one.
   *[winner] Whoever takes a trick starts the next one.
    } Your tricks are counted for you, and the most tricks wins.
learn-leads-next = starts next
learn-example-discard = The 7 is not of the suit that was led, and is no trump. So it cannot win.
learn-cheat-pile-title = The pile
learn-cheat-open = The pile starts with the { $opening ->
    [ace-of-spades] ace
   *[three-of-spades] 3
    } of spades. A card’s number or picture is its rank. Each turn the next rank is due, and after the king comes the ace. { $direction ->
    [right] Play goes to the right.
   *[left] Play goes to the left.
    }
learn-cheat-turn = On your turn, pick one to four cards and lay them face down. They count as the rank that is due. You may lie, but you may not pass.
learn-cheat-call = Think that somebody lied? Tap “Cheat!” If they did, they take the whole pile. If they did not, you take it. The player after whoever took it starts a new pile with any rank.
learn-cheat-jokers = { $jokers ->
    [wild] A joker counts as any rank.
   *[none] There are no jokers.
    }
learn-cheat-lie = { $peanut_butter ->
    [on] If you get away with a lie, everyone is told: “Peanut butter!”
   *[off] If you get away with a lie, nobody is ever told.
    }
learn-cheat-end = The first with no cards left wins, and the others play on for their places. If the game is stopped early, fewer cards is better.
learn-cheat-true = true
learn-cheat-example-bluff = Sevens are due, and you claim “two 7s”. That is a bluff.
learn-cheat-example-out = Your last cards really are “two 8s”. No call can stop you now.
learn-ragnarok-teams = You are in one of two teams, and you see your team’s cards. { $direction ->
    [right] Play goes to the right.
   *[left] Play goes to the left.
    }
learn-ragnarok-set = { $runs ->
    [ten-joins-two] Together you need a set of four, with at least one card of it in each hand. A row may go on from 10 to 2.
   *[two-to-ten] Together you need a set of four, with at least one card of it in each hand. A row has only numbers from 2 to 10.
    }
learn-ragnarok-turn = On your turn, keep your cards, or tap one and change it for a new one. { $ragnarok_card ->
    [jack] An ace
   *[ace] A jack
    } lets you swap hands with somebody in the other team.
learn-ragnarok-declare-title = Ragnarok!
learn-ragnarok-declare = { $ragnarok_card ->
    [jack] A jack
   *[ace] An ace
    } is the Ragnarok card. Once your team has its set, one of you must play that card on their turn. That wins part one.
learn-ragnarok-two = The winning team now play against each other, with three hidden cards each, of which some are new. The first to hold a set of three wins: one number three times, or three in a row in one suit.
learn-ragnarok-special-title = Aces and jacks in part two
learn-ragnarok-special = { $ragnarok_card ->
    [jack] An ace swaps hands with a former team-mate. A jack
   *[ace] A jack swaps hands with a former team-mate. An ace
    } is of no use any more. Neither is ever part of a set.
learn-ragnarok-offers = { $offers ->
    [on] The losers may hand the next player a card, which that player must take.
   *[off] The losers watch.
    }
learn-ragnarok-change = change it
learn-ragnarok-example-short = One card is missing: the { $first } or the { $second } would complete the set.
learn-ragnarok-example-number = A set: one number three times.
learn-ragnarok-example-run = A set: three in a row in one suit.
learn-clown-trick = Everyone taps a card in secret, and all are shown together. That is called a trick. The { $trick_to ->
    [lowest] lowest
   *[highest] highest
    } card wins, and its player keeps it.
learn-clown-ties-title = Equal cards
learn-clown-ends-title = A 1 and a 6
learn-clown-pies = Take turns to pick a pie. Five are a Dodge, and one is the Hit, which puts you out. The last player in wins. { $direction ->
    [right] Play goes to the right.
   *[left] Play goes to the left.
    }
learn-clown-example-pies = These six are mixed, and lie face down.
learn-clown-pay-title = Pay to be safer
learn-clown-pay = The cards that you kept can save you. Pay one to shuffle the six pies and draw one. Or pay one for each player still in, and pass.
learn-clown-example-pay = One of these two pies is the Hit. This is a good time to pay.

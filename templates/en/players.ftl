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

## The tournament sheet

tournament-title = The tournament
tournament-silence-title = Silence!
tournament-silence = Practise first, and tell the leader when your table is ready. Once your rule sheets are handed in, nobody may speak or write words. You may point, make signs and draw pictures.
tournament-score-title = Keep score
tournament-score = After each round, write everyone’s tricks on the score slip. Names and numbers are allowed there. After { $rounds ->
    [one] the round
   *[other] { $rounds } rounds
    }, hold the slip up and wait quietly.
tournament-move-title = Who moves?
tournament-up = The player with the most tricks moves up to the next higher table.
tournament-down = The player with the fewest tricks moves down to the next lower table.
tournament-ends = { $ends ->
   *[circle] The tables make a circle: up from the last table is table 1, and down from table 1 is the last table.
    [ladder] Nobody moves up from the last table, and nobody moves down from table 1.
    } Everyone else stays. Move only when the leader gives the sign.
tournament-tie-title = If there is a tie
tournament-tie = The player whose first name comes first in the alphabet moves. If the whole table ties, the first in the alphabet moves up and the second moves down.

## Table signs

sign-up = Most tricks: up to table { $table }
sign-up-end = No table { $table }? { $ends ->
   *[circle] Go to table 1.
    [ladder] Stay here.
    }
sign-down = Fewest tricks: down to table { $table }
sign-down-end = Fewest tricks: { $ends ->
   *[circle] go to the last table
    [ladder] stay here
    }
sign-fold = fold here

## Score slips, the seating list and name tags

slip-name = Name
slip-round = Round { $round }
slip-total = Total
seating-title = Where to start
tag-start = Start at table { $table }
tag-observer = Observer

## The observer's task

observer-title = Your task: observer
observer-intro = Watch one or two tables closely. Stay silent, keep a straight face, and do not help. Look at the people, not at their sheets. Write down what you see, without names. You will be asked about it afterwards.
# Each line is one question.
observer-questions =
    What happens in the first minute after somebody new sits down?
    How do people show that they disagree? Who gives way?
    What do you see in faces and hands as the games go on?
    What is the most helpful thing that anyone does?

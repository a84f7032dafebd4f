### Choosing and playing a card game on the laptop. It may be projected: nothing here may hint at the secret.

## Choosing

play-title = Play a card game
play-about = { $card_game ->
   *[seven-card-bridge] Take the most tricks.
    [cheat] Bluff your cards away.
    [ragnarok] Win as a team, then alone.
    [clown-standoff] Dodge the pies.
    } For { $least } to { $most }.
play-seats = Who plays?
play-players = { $count } players
play-person = Player { $number }
play-seat-name = Name in seat { $number }
play-seat-who = Who sits in seat { $number }
play-who = { $who ->
   *[person] A person
    [random] Bot: random
    [easy] Bot: easy
    [strong] Bot: strong
    }
# Ten short names, one on each line.
bot-names =
    Badger
    Heron
    Lynx
    Otter
    Raven
    Fox
    Moose
    Wren
    Beaver
    Owl
play-uneven = With an odd number, the larger team has the better chance. The smaller one starts.
play-options = Options
play-rounds = Rounds
play-second-deck = A second deck (advised from 9 players)
play-three-cards = Three cards each, for a shorter game
play-dealer = Dealer
play-by-lot = By lot
play-house-rule = Option { $number }
play-start = Deal
play-resume = Continue: { $title }
play-last = Last game: { $title }
play-replaces = Dealing replaces the game that is in progress.
lesson-replaces = This replaces the game that you have not finished.

## Playing

play-games = Games
play-fast = Fast bots
play-call-time = Call time
play-call-time-warning = The game ends now, as it stands.
play-again = Play again
play-review = Look through the game
review-back = One move back
review-on = One move on
review-step = Move { $step } of { $steps }
review-done = Done

## Sharing the laptop

hand-over = Over to { $name }. Everyone else, look away!
hand-over-any = Who wants to look? Everyone else, look away!
hand-over-next = { $name } is next.
hand-over-may-offer = First, { $name } may offer a card.
hand-over-call = To call, use the button under your name.
hand-over-show = Show { $name }’s cards
hand-over-hide = Hide my cards
hand-over-peek = Peek
hand-over-offer = { $name } offers a card
hand-over-no-call = Nobody calls

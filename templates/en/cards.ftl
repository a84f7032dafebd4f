### The names of playing cards, wherever one is drawn.

# The letters in the cards' corners.
ace-letter = A
jack-letter = J
queen-letter = Q
king-letter = K
card-joker = joker
card-name = { $rank ->
    [1] ace
    [11] jack
    [12] queen
    [13] king
   *[other] { $rank }
    } of { $suit ->
    [clubs] clubs
    [diamonds] diamonds
    [hearts] hearts
   *[spades] spades
    }

### Model-made translation of ../en/cards.ftl, not checked by a native speaker.

# The letters in the cards' corners.
ace-letter = A
jack-letter = V
queen-letter = D
king-letter = R
card-joker = joker
card-name = { $rank ->
    [1] as
    [11] valet
    [12] dame
    [13] roi
   *[other] { $rank }
    } de { $suit ->
    [clubs] trèfle
    [diamonds] carreau
    [hearts] cœur
   *[spades] pique
    }

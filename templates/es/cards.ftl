### Model-made translation of ../en/cards.ftl, not checked by a native speaker.

# The letters in the cards' corners.
ace-letter = A
jack-letter = J
queen-letter = Q
king-letter = K
card-joker = comodín
card-name = { $rank ->
    [1] as
    [11] jota
    [12] reina
    [13] rey
   *[other] { $rank }
    } de { $suit ->
    [clubs] tréboles
    [diamonds] diamantes
    [hearts] corazones
   *[spades] picas
    }

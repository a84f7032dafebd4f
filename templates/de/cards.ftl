### Model-made translation of ../en/cards.ftl, not checked by a native speaker.

# The letters in the cards' corners.
ace-letter = A
jack-letter = B
queen-letter = D
king-letter = K
card-joker = Joker
card-name = { $suit ->
    [clubs] Kreuz
    [diamonds] Karo
    [hearts] Herz
   *[spades] Pik
    }-{ $rank ->
    [1] Ass
    [11] Bube
    [12] Dame
    [13] König
   *[other] { $rank }
    }

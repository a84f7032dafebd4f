### The board in the first part of the debrief.
### In each ask- message, every line is one question.

talk-ground = You may always say “pass”. Talk about what happened, not about who did it.
talk-pairs = First tell the person next to you.

feelings-title = How did it feel?
ask-feelings = { $audience ->
    [children]
        Pick one word for how you felt in the first game.
        Pick one word for how you felt in the last game.
        What made it change?
   *[teenagers]
        How did you feel in the first game? And in the last?
        When did that change?
        What was it like not to be able to speak?
    [adults]
        How did your mood change from the first game to the last?
        At which moment were you least comfortable?
        What did losing your voice do to you?
    }

happened-title = What happened?
ask-happened = { $audience ->
    [children]
        Did anything surprise you?
        How did you show what you meant without words?
        What did you do next?
   *[teenagers]
        What happened when people changed tables?
        What did you try, and what worked?
        Did you argue, give in or give up?
    [adults]
        Describe one moment as a camera would have seen it.
        What did you expect, and what did you get?
        How did you respond: insist, adapt or withdraw?
    }

guesses-title = What did you think was going on?
ask-guesses = { $audience ->
    [children] Put your hand up for each one that you thought.
   *[teenagers] Hands up for each thought that crossed your mind.
    [adults] Raise a hand for each explanation that you considered, however briefly.
    }
guess-cheating = Somebody is cheating
guess-cheating--cheat = Somebody is not playing fair
guess-my-mistake = I have got it wrong
guess-their-mistake = They have got it wrong
guess-something-else = Something else

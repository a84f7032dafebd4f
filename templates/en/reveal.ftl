### The board from the reveal on. In each ask- message, every line is one question or sentence.

owning-title = I played a trick on you
ask-owning = { $audience ->
    [children]
        I gave each table different rules.
        Nobody cheated. Nobody was slow.
        You were all playing just as you were taught.
   *[teenagers]
        Every table had different rules, and I hid that from you.
        Nobody cheated. Nobody was slow.
        Each of you was right, by the rules that you had learned.
    [adults]
        I gave each table its own rules, and let you assume that they were shared.
        Nobody cheated. Nobody was slow.
        Any confusion was my doing, and it was the point.
    }
ask-owning--cheat = { $audience ->
    [children]
        I gave each table different rules.
        Nobody broke the rules. Nobody was slow.
        You were all playing just as you were taught.
   *[teenagers]
        Every table had different rules, and I hid that from you.
        Nobody broke the rules. Nobody was slow.
        Each of you was right, by the rules that you had learned.
    [adults]
        I gave each table its own rules, and let you assume that they were shared.
        Nobody broke the rules. Nobody was slow.
        Any confusion was my doing, and it was the point.
    }

rules-title = Each table’s rules
rule-trump = { $trump ->
    [clubs] Clubs are trumps
    [diamonds] Diamonds are trumps
    [hearts] Hearts are trumps
    [spades] Spades are trumps
   *[none] No trumps
    }
rule-ace = { $ace ->
   *[high] Ace is high
    [low] Ace is low
    }
rule-trumping = { $trumping ->
   *[when-unable] Follow suit if you can
    [any-time] Trump at any time
    }
rule-lead = { $lead ->
   *[winner] Taker leads next
    [left-of-winner] Taker’s left leads next
    }

trick-title = Who takes this trick?
trick-led = played first
trick-takes = { $tablesCount ->
    [0] at no table
    [one] takes it at table { $tables }
   *[other] takes it at tables { $tables }
    }
say-rules = Here is what each table was taught. Look for the table where you started.
say-rules--no-screen = I will read out what each table was taught. Listen for the table where you started.
say-trick = Think of the rules that you learned first, and point at your answer.
say-trick--no-screen = I will read out a puzzle with some cards. Think of the rules that you learned first, and call out your answer.
answer-title = The answer depends on the table
say-answer = Each of these answers is right, at some table.
say-journeys = Each line is one of us. Can you find your own?
say-journeys--no-screen = Hands up if you changed table. Keep it up if you changed more than once.
noticed-title = When did you notice?
ask-noticed = { $audience ->
    [children]
        When did you first notice that the rules were different, and what did you do then?
        How did you try to show the others?
        Who did not notice until just now?
   *[teenagers]
        When did you first notice that the rules were different, and what did you do then?
        What had you told yourself before you noticed?
        Once you knew, did you hold on to your rules or take theirs?
    [adults]
        When did you first notice that the rules differed, and what did you do then?
        Which signs had you explained away before that?
        Once you knew, what made it hard to act on it?
    }

hosts-title = Whose rules won?
ask-hosts = { $audience ->
    [children]
        When somebody new came, whose rules did your table use?
        What did your table do that helped them?
        What made it harder for them?
   *[teenagers]
        Whose rules did your table end up using, and why those?
        How did your table treat a newcomer?
        Did anyone invent a way that suited everybody?
    [adults]
        Whose rules prevailed: the hosts’, the majority’s or the most confident player’s?
        As a host, what did you assume about the newcomer?
        Who did the work of adapting?
    }

journeys-title = Where we went
journeys-moved = { $moved } of { $players } players changed table at least once.
journeys-legend = Each line is one player, in the colour of the rules that they first learnt.
turn-answer = Show the answer

life-title = Where does this happen for real?
ask-life = { $audience ->
    [children]
        When were you the new one: at school, in a club, in a new home?
        When you were new, what did everybody else seem to know?
        Who helped you when you were new, and how?
   *[teenagers]
        Where have you been the one who did not know the rules?
        What unwritten rules does our group have?
        When have you called somebody rude or slow who may only have learned otherwise?
    [adults]
        Where have you met rules that nobody thought to mention?
        Which of our own customs do we mistake for common sense?
        Who pays when we leave our rules unspoken?
    }

promise-title = What will we do for the next newcomer?
ask-promise = { $audience ->
    [children]
        What is one thing that we will all do for the next person who is new?
        What should we tell somebody on their first day with us?
        What is one kind thing that you can do yourself?
   *[teenagers]
        What will we do for the next newcomer, and who starts it?
        Which of our unwritten rules should we say out loud?
        What could you ask before you judge somebody?
    [adults]
        What will we do for the next person who joins us, and who takes it on?
        What will we explain, and what will we be willing to change?
        How will a newcomer know that it is safe to ask?
    }
agreed-title = What we agreed
agreed-what = What we will do
agreed-owner = Who
agreed-due = By when
report-trainer = Trainer
report-aims = Aims
report-recommendations = Recommendations

thanks-title = Thank you for playing
ask-thanks = { $audience ->
    [children]
        You may tell your family everything.
        Just let it be a surprise for friends who have not played yet!
   *[teenagers]
        You may tell your family all about it.
        Just leave the surprise for those who may play it one day.
    [adults] Talk about it freely. Just leave the surprise for anyone who may take part one day.
    }

## The other card games' house rules

rule-opening = { $opening ->
    [ace-of-spades] Ace of spades opens
   *[three-of-spades] 3 of spades opens
    }
rule-direction = { $direction ->
    [right] Play goes right
   *[left] Play goes left
    }
rule-jokers = { $jokers ->
    [wild] Jokers are wild
   *[none] No jokers
    }
rule-peanut-butter = { $peanut_butter ->
    [on] Liars say “Peanut butter!”
   *[off] Liars never own up
    }
rule-offers = { $offers ->
    [on] Losers offer cards
   *[off] Losers only watch
    }
rule-runs = { $runs ->
    [ten-joins-two] 10 joins 2 in a run
   *[two-to-ten] Runs stop at 10
    }
rule-ragnarok-card = { $ragnarok_card ->
    [jack] Jack is Ragnarok
   *[ace] Ace is Ragnarok
    }
rule-upset = { $upset ->
    [off] No exception
   *[on] Except: weakest beats strongest
    }
rule-trick-to = { $trick_to ->
    [lowest] Lowest card wins
   *[highest] Highest card wins
    }
rule-ties = { $ties ->
    [nobody-wins] Tie for best: nobody wins
   *[drop-out] Tied cards drop out
    }

## The debrief of the other card games

trick-title--cheat = Which card starts the game?
trick-takes--cheat = { $tablesCount ->
    [0] at no table
    [one] opens at table { $tables }
   *[other] opens at tables { $tables }
    }
trick-title--ragnarok = Which is the Ragnarok card?
trick-takes--ragnarok = { $tablesCount ->
    [0] at no table
    [one] at table { $tables }
   *[other] at tables { $tables }
    }
trick-nobody = Nobody takes it at { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }

## Tricks that were disputed on phones. The players have letters in place of names.

clash-title = It happened at one of our tables
second-clash-title = So did this
third-clash-title = And this
clash-player = Player { $letter }
clash-pointed = pointed at { $letter }
clash-abstained = did not point
clash-taker = In the end, the table gave the trick to player { $letter }.

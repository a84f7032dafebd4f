### The board in the first part of the debrief, and the leader's lines. The room sees all of it.
### In each ask- message, every line is one question. The board asks the first, and with more minutes the next. The rest
### are follow-ups for the leader.

talk-ground = You may always say “pass”. Talk about what happened, not about who did it.
talk-pairs = First tell the person next to you.
talk-pairs--in-rings = Talk in your ring. First tell the person next to you.

feelings-title = How did it feel?
ask-feelings = { $audience ->
    [children]
        Which one word says how you felt in the last game?
        How did you feel in the first game?
        What made the feeling change?
   *[teenagers]
        How did your mood change from the first game to the last?
        When were you least sure of yourself?
        What was it like not to be able to speak?
    [adults]
        How did your mood change from the first game to the last?
        At which moment were you least comfortable?
        What did losing your voice do to you?
    }

happened-title = What happened?
ask-happened = { $audience ->
    [children]
        What surprised you?
        How did you show what you meant without words?
        What did you do when nobody understood you?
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

## What the leader says aloud and brings, on their screens and in their guide. Each line is a paragraph.

guide-welcome-title = Welcome
guide-practise-title = Practice
guide-collect-title = { $printed ->
   *[true] Collect the rule sheets
    [false] End the practice
    }
say-aloud = Say aloud
say-welcome =
    Today we are holding a card tournament.
    { $seated ->
       *[true] Each of you has a table. Find yours and sit down.
        [false] Spread out over the tables, as evenly as you can, and sit down.
    } { $printed ->
       *[true] Leave the rule sheets face down until I say.
        [false] Leave the cards until I say.
    }
say-practise =
    { $printed ->
       *[true] Turn your rule sheet over and read it together.
        [false] I will bring the rules to each table. Read them together.
    } Play a few practice rounds. Talk quietly, and stay at your own table.
    Put your hands up when everyone at your table can play.
say-collect =
    { $printed ->
       *[true] I am collecting the rule sheets now. From then on,
        [false] Practice is over. From the first game on,
    } no talking and no writing words. You may point, make signs, draw and write your name.
    After each game, whoever has the most tricks moves up a table, and whoever has the fewest moves down.{ $movers ->
       *[1] {""}
        [2] {" "}Between large tables, two go each way.
    }
say-play =
    The silence starts now. Keep score on { $slips ->
       *[true] the slip.
        [false] scrap paper.
    } { $self_moving ->
        [true] When your game is over, see who has the most tricks and who the fewest, and wait.
       *[false] Hold it up when your game is over.
    }
say-play--by-the-clock =
    The silence starts now. Play round after round, and keep a tally on { $slips ->
       *[true] the slip.
        [false] scrap paper.
    }
    At the bell, finish the trick, add up and { $self_moving ->
        [true] wait.
       *[false] hold your scores up.
    }
say-play-on = The next game starts now, in silence. { $self_moving ->
    [true] Keep score as before, and wait when you are done.
   *[false] Keep score as before, and hold the scores up when you are done.
    }
say-rotate = { $self_moving ->
   *[false] Some of you change tables now. If your name is marked or called, go to your new table. Not a word!
    [true]
        Stop, and look at your scores. Whoever did best goes up one table, and whoever did worst goes down one. { $ends ->
           *[circle] { $rings ->
                [1] Table 1 and the last table are neighbours.
               *[other] The first and the last table of your ring are neighbours.
            }
            [ladder] { $rings ->
                [1] Nobody goes past the first or the last table.
               *[other] Nobody goes past the first or the last table of their ring.
            }
        }{ $movers ->
           *[1] {""}
            [2] {" "}If your table and its neighbour both have five or more players, two go there: the best two up, or the last two down.
        }
        { $ties ->
           *[alphabet] In a tie, whoever comes first in the alphabet moves.
            [fewest-moves] In a tie, whoever has changed table least often moves. If that is level too, the alphabet decides.
        } { $somebody_stays ->
           *[false] {""}
            [true] If it has been agreed that you stay at your table, point to whoever is next in order. They go instead.{" "}
        }Go now, and not a word!
    }
say-talk =
    The games are over, and you may speak again. Leave the cards, and come and sit in one circle.
say-talk--in-rings = The games are over, and you may speak again. Leave the cards. Each ring sits down in a circle with its helper.
say-practise--places =
    { $printed ->
       *[true] Turn your rule sheet over and read it together.
        [false] I will bring the rules to each table. Read them together.
    } Play a practice game, and try it without words too. Talk quietly, and stay at your own table.
    Put your hands up when everyone at your table can play.
say-collect--places =
    { $printed ->
       *[true] I am collecting the rule sheets now. From then on,
        [false] Practice is over. From the first game on,
    } no talking and no writing words. You may point, make signs, draw and write your name.
    After each game, whoever has the best place moves up a table, and whoever has the last place moves down.{ $movers ->
       *[1] {""}
        [2] {" "}Between large tables, two go each way.
    }
say-play--places = The silence starts now. When your game is over, write everyone’s place on { $slips ->
   *[true] the slip
    [false] scrap paper
    } and { $self_moving ->
    [true] wait.
   *[false] hold it up.
    }
say-welcome--on-phones =
    Today we are holding a card tournament, on your phones.
    Scan the code and give your name. Your phone then shows your table.
say-practise--on-phones = Read the rules on your phone, and play a practice game. Talk quietly, and stay at your own table.
say-collect--on-phones =
    Practice is over. From the first game on, no talking and no writing words. You may point, make signs and draw.
    After each game, whoever did best moves up a table, and whoever did worst moves down.{ $movers ->
       *[1] {""}
        [2] {" "}Between large tables, two go each way.
    }
say-play--on-phones = The silence starts now. Your phones keep the score. When your game is over, wait quietly.
say-play-on--on-phones = The next game starts now, in silence.
say-rotate--on-phones = Some of you change tables now. Your phone shows where to go. Not a word!
say-talk--on-phones = The games are over, and you may speak again. Put your phones away, and { $rings ->
        [1] come and sit in one circle.
       *[other] sit in a circle with your ring.
    }
bring-title = What to bring for { $tables } tables
bring-decks = { $tables } decks, one for each table, with only the ace and 2 to 7 of each suit: 28 cards
bring-decks--cheat = { $tables } whole decks, one for each table: all 54 cards, with none taken out
bring-decks--ragnarok = { $tables } decks, one for each table, with only ace to jack: 44 cards. A table needs 4 players or more
bring-decks--clown-standoff = The kit’s cards, printed on thick paper and cut out. No table has more than 6 players
bring-pencils = A pencil and scrap paper for each table
bring-kit = The tables’ pages from the kit
bring-guide = Your own pages, out of sight
bring-guide--projected = Your own pages
bring-bell = A bell
bring-helpers = { $rings } helpers, one for each ring
bring-slips = { $audience ->
   *[other] The take-home slips
    [adults] The handouts
    }

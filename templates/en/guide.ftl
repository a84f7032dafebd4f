### The leader's paper.

leader-only = For the leader only. Keep it out of sight.
leader-only--helper = For the helper only. Keep it out of sight.

## The guide, a run sheet of two pages. In each body, every line is one paragraph.

guide-title = Leader’s guide
guide-title--helper = Helper’s pages
guide-idea =
    Each table learns slightly different rules, and nobody knows. Players change tables in silence, and clash. That is what being new is like, and the talk afterwards is the reason for it all.
guide-room-title = The room
guide-room-title--helper = Your tables
guide-room = Tables of 4 to 6, out of earshot of each other.
guide-time-title = Timing for { $minutes } minutes
guide-minute = Minute
guide-do = Do
guide-same-title = “Are the rules the same?”
guide-same =
    Do not lie. Say: “You have all that you need.” Later: “Do your best without words. We will talk at the end.” If somebody works it out, ask them quietly to wait until the talk, and play on.
guide-play-title = { $games } games of { $game } minutes
guide-upset-title = If somebody gets upset
guide-upset =
    They matter more than the game. { $audience ->
       *[other] Step aside together, in sight of another adult.
        [adults] Have a quiet word, away from the tables.
    }
    Say that they did nothing wrong, and tell the secret if it helps. Offer a break or a task. Check on them later.
    Anyone who really is new, or hates surprises, can be told beforehand and observe. If tempers rise, go to the talk.
guide-early-title = If somebody leaves early
guide-early =
    Take them aside{ $take_home ->
   *[true] , give them { $audience ->
       *[other] a take-home slip
        [adults] a handout
        },
    [false] {""}
    } and say: “I gave each table different rules, on purpose, to show what it is like to be new. { $audience ->
       *[other] Nobody cheated, you did nothing wrong, and you may tell your family.
        [adults] Nobody cheated, and you did nothing wrong.
    }”
guide-hand-title = Who moves
guide-hand-title--helper = Who moves: the best goes up a table, and the worst down
guide-hand =
    In a tie, the first name that is first in the alphabet moves. If all tie, the first goes up and the second down.
    { $ends ->
       *[circle] Up from the last table is table 1, and down from table 1 is the last.
        [ladder] Nobody goes up from the last table or down from table 1.
    }
guide-hand--in-rings =
    In a tie, the first name that is first in the alphabet moves. If all tie, the first goes up and the second down.
    { $ends ->
       *[circle] Up from a ring’s last table is its first, and down from its first is its last.
        [ladder] Nobody goes up from a ring’s last table or down from its first.
    }
guide-two-movers = Two go each way between neighbours that both have five or more players.
guide-fewest-moves = Of players who are level, whoever has changed table least often moves. Only if that is level too is it a tie.
guide-stayers = Stays at their table, so the next in order goes instead: { $names }. Do not announce that.
guide-best = Most tricks: up a table
guide-worst = Fewest tricks: down a table
guide-best--places = Best place: up a table
guide-worst--places = Last place: down a table
guide-champion-title = Why there is no champion
guide-champion =
    The tables played different games, so their scores cannot be compared. A prize would reward whoever forced their rules on others. Thank everyone instead.
guide-talk-title = The talk
guide-talk =
    Sit in one circle, away from the cards. Start each question in pairs. Anyone may pass. Make nobody the example, least of all somebody who really is new. Go in this order, and do not tell the secret before step { $reveal }.
guide-talk--in-rings = Each ring sits in a circle with its helper, who leads every step that is not for everyone. Start each question in pairs. Anyone may pass. Make nobody the example, least of all somebody who really is new. The leader tells the secret to all rings at once, at step { $reveal } and not before.
guide-for-everyone = for everyone
guide-screen-steps = The missing steps are the leader’s, and need a screen.
guide-reveal = Tell the secret now. { $reveal_cards ->
    [true] The reveal cards have each table’s rules.
   *[false] { $key ->
       *[true] The key has each table’s rules.
        [false] The rule sheets have each table’s rules.
        }
    }
guide-reveal--helper = The leader now tells the secret. If you are on your own, say:
say-rules--helper = Read out the key below. Ask who started at each table.
guide-optional = optional, with a screen
guide-minutes = { $minutes } min
guide-follow-ups = Follow-ups: { $questions }
guide-end = { $take_home ->
   *[true] Give out { $audience ->
       *[other] the take-home slips
        [adults] the handouts
        }. Say
    [false] Say
    } that they may { $audience ->
       *[other] tell their family everything
        [adults] talk about it freely
    }, and ask only that they leave the surprise for those who have not played.

## The key and the reveal cards

key-title = The key: each table’s rules
key-spare = spare

## The moves to call out

moves-title = Moves after game { $game }
moves-goes = { $name }: from table { $from } to table { $to }
moves-joins = { $name }: joins table { $to }
moves-dealer = { $name } deals

## The report and the journey cards

report-title = What happened
report-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
    } { $year }
summary-purpose-title = What the activity is for
summary-purpose =
    It lets a group feel what it is like to be new, and to meet customs that nobody has explained.
    Each table learns the same card game with slightly different rules. Players then change tables in silence, and find that what was right at home is wrong here.
    Afterwards the group is told why. It talks about how that felt, where it happens in real life, and how to welcome the next newcomer.
summary-done-title = What we did
report-client-title = Workshop report
report-client = Client
report-day = Date
report-length = Length
report-minutes = { $minutes } minutes
report-played = Taking part
report-method-title = How the activity works
report-method =
    Participants sit at small tables and learn a simple card game. They are not told that each table is taught slightly different rules. After some practice the rules are taken away, and nobody may speak or write words.
    After each game, some players change table. They are sure of the rules, and so are the people whom they join. Each table has to deal with the disagreement without being able to talk about it.
    The differences are then revealed. The group discusses what people felt and assumed, where the same thing happens in their own work, and what they will do about it.
    The activity is a starting point for that discussion. It does not assess anybody, and since the tables played different games, no scores are reported.
report-questions = What we discussed
report-questions-other = The other questions
report-chart-key = On the right, each table’s players in the end are shown by the sign of the table whose rules they learnt.
report-questions-planned = Questions for the discussion
report-poll = We asked for a show of hands before telling the secret. Everybody could choose more than one.
report-guess = Explanation
report-hands = Hands
report-summary = { $players } players, { $tables } tables, { $games ->
    [one] 1 game
   *[other] { $games } games
    }.
report-summary-unnamed = { $tables } tables, { $games ->
    [one] 1 game
   *[other] { $games } games
    }.
report-self-moving = Where the tables found their own movers, no results or moves were recorded.
report-results = Tricks, game by game
report-sum-off = did not add up
report-cut-short = not all rounds
report-no-result = no result
journey-title = My journey
journey-stop = Game { $game }, table { $table }: { $rules }
journey-pledge = For the next newcomer, I will:
take-home-title = What we did today
take-home =
    We held a card tournament with a surprise: each table had learnt slightly different rules. Players changed tables in silence, so things seemed unfair, and some may have felt cross or confused.
    Nobody cheated, and nobody did anything wrong. The leader planned it, so that we could talk about what it is like to be new, and how to welcome somebody who is.
    You could ask: “How did it feel at your new table? What helped?”
take-home-may-tell = { $audience ->
    [children] Your child may tell you everything.
   *[other] Those who played may tell you everything.
    } We ask only that it stays a surprise for friends who have not played.
handout-title = The rules that nobody mentions
handout-happened-title = What happened
handout-happened =
    Each table learnt the same card game with slightly different rules, and nobody was told. Then some of you changed table, in silence. Everybody went on playing correctly by the rules that they had learnt, and that was enough to cause a disagreement.
    You may have decided that somebody was careless or unfair, or that you had misunderstood. You may have insisted, given way or worked something out together. Any confusion was planned, and none of it was a test of you.
handout-work-title = Why it happens at work too
handout-work =
    A team has house rules too: who speaks first in a meeting, what “soon” means, how to disagree with a manager, when work counts as finished. People who have followed them for years may no longer think of them as rules, and so do not explain them.
    Somebody from another team, trade or country brings rules that worked well there. As at the card table, the two sets are mostly the same, so a difference is easy to mistake for a fault in the person.
    At work you are allowed to speak. When something looks wrong, you can say what you expected and ask: “How was this done where you were before?” Then you can choose together which rule to keep.
handout-next-title = Your next step
handout-prompts =
    One rule of ours that nobody explains:
    What I will do about it:
    Who I will tell, and by when:
handout-surprise = Please keep this page away from colleagues who may take part one day, so that they can be surprised too.

## The headings of the results spreadsheet

csv-game = Game
csv-table = Table
csv-first = First name
csv-last = Last name
csv-group = Group
csv-newcomer = Newcomer
csv-moved-to = Moved to table

## The other card games

guide-turn-over = Its steps follow. If you run late, drop a game, never the talk.
guide-turn-over--helper = Its steps follow.
report-results--places = Places, game by game

## The newcomers' figures, in the report with names and scores

newcomers-title = How did newcomers do?
newcomers-new = New at the table
newcomers-stayed = Stayed at the table
# One result is one player's total in one game.
newcomers-share = They took { $tricks ->
    [one] 1 trick
   *[other] { $tricks } tricks
    }. An even share would be about { $even }. ({ $results ->
    [one] 1 result
   *[other] { $results } results
    })
newcomers-caution = These are only today’s few games. They cannot show how newcomers usually do.
newcomers-left-out = Tables where somebody came or went in mid-game are left out.
newcomers-none = No tricks were counted at a table with a newcomer.
# One result is one player's place in one game. $tricks counts the players who finished behind them.
newcomers-share--places = They finished ahead of another player { $tricks ->
    [one] once
   *[other] { $tricks } times
    }. Luck alone would give about { $even }. ({ $results ->
    [one] 1 result
   *[other] { $results } results
    })
newcomers-none--places = No places were entered for a table with a newcomer.

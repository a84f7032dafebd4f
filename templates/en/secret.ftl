### The leader's screens, when nobody else can see them. These are not sent to a projected screen.

start-secret = A card tournament with a secret: each table learns slightly different rules. Players change tables in silence, clash, and then talk about what it is like to be new.
start-picture-rules = Each table learns its own rules
start-picture-moves = Players change tables in silence
start-picture-talk = Then all talk about being new
start-picture-wins = wins!
setting-shuffled = Shuffle which table gets which rules (then print again)
reseat-why = Somebody who has read one table’s rules would meet another’s while they can still talk.
arrival-sheet = First let { $name } read table { $table }’s { $printed ->
   *[true] rule sheet, away from the others, and take it back.
    [false] rules, away from the others.
    }
arrival-sheet--on-phones = Have { $name } scan the players’ code. Their phone shows the rules.
arrival-missed = { $name } missed part of this game
departure = Take { $names } aside before they go{ $take_home ->
   *[true] , give them { $audience ->
       *[other] a take-home slip
        [adults] a handout
        },
    [false] {""}
    } and say:
departure--on-phones = Take { $names } aside before they go, and say:
leaver-title = If somebody leaves early, take them aside and say:
guide-late = A latecomer first reads their own table’s rules, away from the others.
departure-say = “I gave each table different rules, on purpose, to show what it is like to be new. { $audience ->
       *[other] Nobody cheated, you did nothing wrong, and you may tell your family.
        [adults] Nobody cheated, and you did nothing wrong.
    }”
hall-other-sheet = has table { $table }’s rules
reach = { $unmoved ->
    [0] Everyone has changed table at least once.
    [one] 1 player has not changed table yet.
   *[other] { $unmoved } players have not changed table yet.
    }{ $untouched ->
    [0] {""}
   *[other] {" "}Still with the same people as at the start: { $untouched }.
    }
reach-unmoved = Still at their first table: { $names }.
reach-untouched = Nobody new has joined them: { $names }.
why-up = Most tricks
why-up--places = Best place
why-down = Fewest tricks
why-down--places = Last place
why-picked = Your pick.
person-stays = Stays at their table, and the next in order moves. The room is not told
person-stays-mark = stays
why-tie = Tied with { $names }, so the alphabet decided.
why-tie--fewest-moves = Tied with { $names }, so the fewest moves decided, and then the alphabet.
rotation-stays = stays: no table to go to
rotation-unranked = Not ranked, having missed part of the game: { $names }.
notice-sheets-repeat = There are { $after } different sets of rules. Tables past that number repeat them from the start.

## Printing

print-part = The part to look at
print-all-tables = All tables
print-alone = Print only this
part-kit = The whole kit
part-sheets = Rule sheets
part-signs = Table signs
part-observer = Observer’s task
part-guide = Leader’s guide
part-key = Key to the rules
part-helpers = Helpers’ pages
part-reveal = Reveal cards
part-take-home = { $audience ->
   *[other] Take-home slips
    [adults] Handouts
    }

## Notes. In each tips- message, every line is one tip.

tips-title = For you only
tips-follow-ups = If the talk runs dry, ask
tips-welcome =
    Stand the tables in a circle, each with { $signs ->
       *[true] its sign,
        [false] its number,
    } a deck{ $slips ->
       *[true] , its score slips
        [false] {""}
    } and a pencil. { $printed ->
       *[true] Lay the rule sheets face down: the small number at the foot is the table’s.
        [false] Give each some scrap paper.
    }
guide-never = Never mention newcomers, cultures, a lesson or a surprise.
tips-rings = Stand the { $rings } rings apart, and give each a helper. You keep the time and ring the bell for all.
tips-rings--helper = Go by the leader’s bell, and say whatever the leader has not.
tips-in-rings = Each helper leads this in their own ring. You call the time.
tips-for-everyone = This is for everyone at once. Wait until every ring is listening.
guide-practise = { $printed ->
   *[true] Answer questions quietly, from that table’s own rule sheet.
    [false] Carry this device from table to table, and show each its own rules.
    } Never explain the game to the whole room.
tips-practise =
    Watch a trick at each table, to see that they use their trump and their ace.
    Asked whether the rules are the same? Say: “You have all that you need.”
guide-collect = { $printed ->
   *[true] Count every rule sheet back: { $copies } from each table, and any in a player’s own language.
    [false] Check that nobody has written the rules down.
    }
tips-collect = { $printed ->
   *[true] One that is left would give the secret away. All other paper stays on the tables.
    [false] Notes that are left on a table would give the secret away.
    }
guide-play = Keep the silence, kindly. Fast tables may play on without scoring, and slow ones stop at the bell.
guide-play--by-the-clock = Keep the silence, kindly. Tables stop only at the bell.
tips-play =
    Never settle a dispute: shrug and smile. A score that does not add up is a good sign.
    If somebody is upset, break the silence and step aside with them.
tips-play--by-the-clock =
    Never settle a dispute: shrug and smile.
    If somebody is upset, break the silence and step aside with them.
guide-move = { $self_moving ->
   *[false] Give the movers time to sit down. Help anyone who is lost, without words.
    [true] As many arrive at each table as leave it. Where a table is stuck, point at who goes.
    }
guide-move--helper = { $self_moving ->
   *[false] Type the scores on your helper’s link, and call out the moves that it shows. With no link, find the movers as under “Who moves”, and hand the leader the scores.
    [true] As many arrive at each table as leave it. Where a table is stuck, point at who goes.
    }
tips-welcome--on-phones = Stand the tables in a circle, each with its number. Admit the players under Phones.
guide-practise--on-phones = Answer questions quietly, from the rules on that player’s phone. Never explain the game to the whole room.
tips-practise--on-phones = Asked whether the rules are the same? Say: “You have all that you need.”
guide-collect--on-phones = The phones no longer show the rules.
tips-collect--on-phones = Notes that are left on a table would give the secret away.
guide-play--on-phones = Keep the silence, kindly. A clock that runs out ends the game at every table.
tips-play--on-phones =
    Never settle a dispute: shrug and smile.
    If somebody is upset, break the silence and step aside with them.
tips-feelings =
    Give pairs one minute, then take a few answers. Do not explain anything yet.
    If somebody calls out the secret, say: “Hold that thought.”
tips-happened =
    Ask for what people saw and did, with no names.
    If you had observers, hear them now.
tips-guesses =
    People may vote more than once.
    Notice how many blamed somebody else, and how many blamed themselves.
tips-owning =
    Say it in your own voice, and mean it. Then let the noise come.
    Look for anyone who got annoyed or upset, and tell the room that you caused it.
tips-rules =
    Give them time to find their own first table, and the ones that they visited.
    Point out how small the differences are.
tips-trick =
    Ask somebody from each first table to say why their table’s card takes it.
    These same four cards have several right answers.
tips-noticed =
    Ask for the very moment: which table, which card.
    Some will not have noticed at all. Say that this is fine, and hear them too.
tips-hosts =
    Ask tables, not individuals. Start in pairs.
    Praise any table that found a way to include somebody.
tips-journeys =
    Those who never moved met strangers too. Ask them what that was like.
    Let people tell their own journey only if they want to.
tips-life =
    Offer a story of your own first.
    Do not turn to anybody who really is new, or from elsewhere, as the example.
tips-promise =
    Settle on one small thing that you can check at a later meeting, and write it down.
tips-thanks =
    There is no champion: the tables played different games.
    Have a quiet word with anyone who found it hard.{ $take_home ->
       *[true] {" "}Give out { $audience ->
       *[other] the take-home slips
        [adults] the handouts
        }.
        [false] {""}
    }

prompts-title = From this event
prompts-hint = Invite them to speak. Do not put anyone on the spot.
prompt-most-rules = Met the most sets of rules ({ $count }): { $names }.
prompt-came-back = Came back to their first table: { $names }.
prompt-sums-off = In game { $game }, the tricks did not add up at { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }.
prompt-most-newcomers = Had the most newcomers ({ $count }): { $tablesCount ->
    [one] table { $tables }
   *[other] tables { $tables }
    }.

reveal = Reveal the secret
reveal-warning = The board will say that each table had its own rules. Do this once everyone has said what they thought was going on.
reveal-warning--no-screen = Next you tell them that each table had its own rules. Do this once everyone has said what they thought was going on.
questions-open = Change the talk’s questions
questions-hint = Write one question on each line. The board asks each of yours by itself, however few the minutes. A step with none is left out. The first two steps come before you tell the secret.
questions-usual = Use the usual ones
questions-left-out = This step is left out.
reveal-undo = Take the reveal back

## The other card games

part-cutouts = Cards to cut out
tips-practise--places =
    Watch a few turns at each table, to see that they follow their own rules and can play without words.
    Asked whether the rules are the same? Say: “You have all that you need.”
guide-play--places = Keep the silence, kindly. Fast tables play again without scoring. At the bell, those still in share a place, unless their rules rank them.
tips-play--places =
    Never settle a dispute. If a table cannot agree on its places, pick its movers yourself.
    If somebody is upset, break the silence and step aside with them.
tips-trick--places =
    Have each first table point at the answer that they were taught.
    The same question has more than one right answer.

## "Feel it yourself"

lesson = Feel it yourself
lesson-hint = five minutes as a player, to know what your players will go through.
lesson-name = Leader
lesson-at-home = You are a player at table 1. Read your rule sheet, then play one practice round. The app settles each trick.
lesson-move = Move to table 2
lesson-moved = Your rule sheet has been collected, and nobody may speak. You have moved to another table, with no referee. After each trick, everyone points at the card that takes it. The majority decides.
lesson-what = What was going on?
lesson-yours = What you were taught
lesson-theirs = What they were taught
lesson-moral =
    Tricks that you disagreed on: { $disputes }. Nobody cheated, and nobody was wrong.
    Did you insist, give in, or work out their rules? You knew the secret. Your players will not.
    Remember that feeling when a table argues, and ask about it in the talk.

## The tricks that were disputed on phones

tips-clash =
    Read out what each player had been taught, and ask the room who was right.
    Do not ask whose table it was. Let them say so if they want to.
tips-second-clash = Ask what it is like to be sure, and outvoted.
tips-third-clash = Ask whether the majority was right, or only larger.

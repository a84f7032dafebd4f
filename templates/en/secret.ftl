### The leader's screens, when nobody else can see them. These are not sent to a projected screen.

start-secret = A card tournament with a secret: each table learns slightly different rules. Players change tables in silence, clash, and then talk about what it is like to be new.
start-picture-rules = Each table learns its own rules
start-picture-moves = Players change tables in silence
start-picture-talk = Then all talk about being new
start-picture-wins = wins!
setting-shuffled = Shuffle which table gets which rules (then print again)
reseat-why = Somebody who has read one table’s rules would meet another’s while they can still talk.
arrival-sheet = First let { $name } read table { $table }’s sheet, away from the others, and take it back.
arrival-missed = { $name } missed part of this game
departure = Take { $names } aside before they go, give them a take-home slip, and say:
departure-say = “I gave each table different rules, on purpose, to show what it is like to be new. Nobody cheated, you did nothing wrong, and you may tell your family.”
hall-other-sheet = has table { $table }’s sheet
reach = { $unmoved } not moved yet. Of those, { $untouched } not yet joined by a newcomer.
reach-unmoved = Not moved: { $names }.
reach-untouched = No newcomer either: { $names }.
why-up = Most tricks
why-up--places = Best place
why-down = Fewest tricks
why-down--places = Last place
why-picked = Your pick.
why-tie = Tied with { $names }, so the alphabet decided.
rotation-stays = stays: no table to go to
rotation-unranked = Not ranked, having missed part of the game: { $names }.
notice-sheets-repeat = There are { $after } different sheets. Tables past that number repeat them from the start.

## Printing

print-kit = Make the print kit
print-kit-hint = You get two files. The players’ opens at once, and has a different rule sheet for each table. Yours has the guide and the key, and opens only when you ask.
print-kit-hint--browser = You get two files. The players’ is downloaded at once, and has a different rule sheet for each table. Yours has the guide and the key, and comes only when you ask.
print-cutouts-hint = The kit has cards to cut out. Use paper that does not show through, and allow time for cutting.
print-open-leader = Open the leader’s file
print-open-leader--browser = Download the leader’s file
print-part = The part to look at
print-for-players = For the players
print-for-leader = For you only
print-all-tables = All tables
print-alone = Print only this
part-players = The players’ whole file
part-sheets = Rule sheets
part-tournament = Tournament sheet
part-signs = Table signs
part-scores = Score slips
part-seating = Seating list
part-tags = Name tags
part-observer = Observer’s task
part-leader = The leader’s whole file
part-guide = Leader’s guide
part-key = Key to the rules
part-reveal = Reveal cards
part-take-home = Take-home slips

## Notes. In each tips- message, every line is one tip.

tips-title = For you only
tips-welcome =
    Stand the tables in a ring, out of earshot of each other, each with its sign, a deck and a pencil.
    Lay the rule sheets face down. The small number at the foot is the table’s.
    Say nothing about newcomers, a lesson or a surprise.
tips-practise =
    Answer questions quietly, from that table’s own sheet. Never explain the game to the whole room.
    Watch a trick at each table, to see that they use their trump and their ace.
    Asked whether the rules are the same? Say: “Everything you need is on your sheet.”
tips-collect =
    A sheet left on a table would give the secret away to the first newcomer.
    Leave the tournament sheet, the sign and the score slips.
tips-play =
    Never settle a dispute. A score that does not add up is a good sign.
    If a child is upset, break the silence and step aside with them.
tips-play--by-the-clock =
    Never settle a dispute. Start the clock: tables stop only at the bell.
    If a child is upset, break the silence and step aside with them.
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
    Look for anyone who got cross or upset, and tell the room that you caused it.
tips-rules =
    Give them time to find their own first table, and the ones that they visited.
    Point out how small the differences are.
tips-trick =
    Ask somebody from each first table to say why their table’s card takes it.
    These same four cards have several right answers.
tips-hosts =
    Ask tables, not single children. Start in pairs.
    Praise any table that found a way to include somebody.
tips-journeys =
    Those who never moved met strangers too. Ask them what that was like.
    Let people tell their own journey only if they want to.
tips-newcomers =
    Read the counts as they are. They describe today, and prove nothing about newcomers.
    Those who moved up had been doing well, and those who moved down had not. Ask how it felt, whatever the score.
tips-life =
    Offer a story of your own first.
    Do not turn to a child who really is new, or from elsewhere, as the example.
tips-promise =
    Settle on one small thing that you can check at a later meeting, and write it down.
tips-thanks =
    There is no champion: the tables played different games.
    Have a quiet word with anyone who found it hard.
    Hand out the take-home slips.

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
questions-open = Change the talk’s questions
questions-hint = Write one question on each line. A step with none is left out. The first two steps come before you tell the secret.
questions-usual = Use the usual ones
questions-left-out = This step is left out.
reveal-undo = Take the reveal back

## The other card games

part-cutouts = Cards to cut out
tips-practise--places =
    Answer questions quietly, from that table’s own sheet. Never explain the game to the whole room.
    Watch a few turns at each table, to see that they follow their own sheet and can play without words.
    Asked whether the rules are the same? Say: “Everything you need is on your sheet.”
tips-play--places =
    Never settle a dispute. If a table cannot agree on its places, pick its movers yourself.
    If a child is upset, break the silence and step aside with them.
tips-trick--places =
    Have each first table point at the answer that they were taught.
    The same question has more than one right answer.

## "Feel it yourself"

lesson = Feel it yourself
lesson-hint = five minutes as a player, to know what your scouts will go through.
lesson-name = Leader
lesson-at-home = You are a scout at table 1. Read your sheet, then play one practice round. The app settles each trick.
lesson-move = Move to table 2
lesson-moved = Your sheet has been collected, and nobody may speak. You have moved to another table, with no referee. After each trick, everyone points at the card that takes it. The majority decides.
lesson-what = What was going on?
lesson-yours = What you were taught
lesson-theirs = What they were taught
lesson-moral =
    Tricks that you disagreed on: { $disputes }. Nobody cheated, and nobody was wrong.
    Did you insist, give in, or work out their rules? You knew the secret. Your scouts will not.
    Remember that feeling when a table argues, and ask about it in the talk.

## The tricks that were disputed on phones

tips-clash =
    Read out what each player had been taught, and ask the room who was right.
    Do not ask whose table it was. Let them say so if they want to.
tips-second-clash = Ask what it is like to be sure, and outvoted.
tips-third-clash = Ask whether the majority was right, or only larger.

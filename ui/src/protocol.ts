// Generated from the Rust types by crates/phones/tests/protocol.rs. Do not edit.

export type Ace = "high" | "low";

export type Action = { "do": "play", card: Card, } | { "do": "pass" } | { "do": "point", at: Seat, } | { "do": "lay", cards: Array<Card>, rank: Rank, } | { "do": "call" } | { "do": "keep" } | { "do": "swap", card: Card, } | { "do": "exchange", card: Card, with: Seat, } | { "do": "declare", card: Card, } | { "do": "hold", card: Card, } | { "do": "offer", card: Card, } | { "do": "discard", card: Card, } | { "do": "draw" } | { "do": "reshuffle" } | { "do": "duck" };

export type ActionField = { "what": string } | { "owner": string } | { "due": string };

export type Address = { kind: AddressKind, ip: string, network: string, };

export type AddressKind = "hotspot" | "wireless" | "local" | "public" | "unconfigured" | "virtual" | "loopback";

export type AgreedAction = {
/**
 * Tells the action from the others while they come and go. The screen that adds it draws this number by lot.
 */
id: number, what: string,
/**
 * Who takes it on, which may be left empty.
 */
owner: string,
/**
 * By when, in the leader's own words, such as "3 March" or "next meeting". It may be left empty.
 */
due: string, };

export type Answer = { revision: Revision, reply: Reply | null, fault: Fault | null, };

export type Answers = { audience: Audience | null, expected: number | null, projection: Projection | null,
/**
 * The printer prints on both sides of the paper.
 */
both_sides: boolean | null, };

export type AppError = { "code": "projected" } | { "code": "phones-are-off" } | { "code": "phones-stopped" } | { "code": "phones-are-on", path: string | null, } | { "code": "cannot-listen", address: string, cause: string, } | { "code": "cannot-open", cause: string, } | { "code": "window-blocked" } | { "code": "not-understood", cause: string, } | { "code": "unanswered" } | { "code": "too-long-for-phone" };

export type Around = "left" | "right";

export type Arrival = { id: PlayerId, table: TableNumber,
/**
 * The player sits down at the next rotation.
 */
waits: boolean,
/**
 * The player counts as having played all of a game that has begun, which only the leader can know to be untrue.
 */
is_ranked: boolean, };

export type Audience = "children" | "teenagers" | "adults";

export type BoardMove = { label: string, from: TableNumber, to: TableNumber,
/**
 * Up or down. For a move that is not `by_result`, it only says whether `to` is the higher number.
 */
direction: Direction, tie: boolean, by_result: boolean, };

export type BoardName = { label: string, table: TableNumber, };

export type BoardRequest = { "ask": "clock", action: ClockAction, } | { "ask": "panel", panel: Panel, } | { "ask": "ring", ring: RingNumber | null, };

export type BoardScreen = { messages: Messages, look: Look, rings: Rings, view: BoardView | null, clock: Clock,
/**
 * When the bell was last rung by hand, as JavaScript's `Date` counts it.
 */
rung_at: number | null, panel: Panel,
/**
 * The ring whose rules and journeys are shown. With none, the rings take turns.
 */
ring: RingNumber | null,
/**
 * The cue that the evening stands at.
 */
moment: Moment | null,
/**
 * How many games the evening has.
 */
games: number,
/**
 * The rules are on paper.
 */
printed: boolean,
/**
 * The players' link, until the sheets are out.
 */
invitation: Link | null, };

export type BoardTable = { number: TableNumber, ring: RingNumber, players: Array<string>, dealer: string | null, ready: boolean, };

export type BoardTalk = { audience: Audience, hands: Array<[Guess, number]>,
/**
 * The leader's own question, which takes the place of the slide's usual one.
 */
own_question: string | null,
/**
 * What was said to the question. It is sent only if the leader has chosen to show it.
 */
note: Array<string> | null,
/**
 * What the group has agreed. It is sent only at the step in which that is done.
 */
actions: Array<AgreedAction>, reveal?: Reveal, step: Step,
/**
 * Which of the step's questions is asked, counted from 0.
 */
question: number, };

export type BoardView = { card_game: CardGame, stage: Stage, game: number,
/**
 * No table has handed in anything for this game yet.
 */
just_begun: boolean, ends: Ends,
/**
 * How many go each way between large tables.
 */
movers: number,
/**
 * Tables that move themselves are told that a player may stay, though never who.
 */
somebody_stays: boolean,
/**
 * The tables, which have no players where it is not known who sits at them.
 */
tables: Array<BoardTable>,
/**
 * Where each table's movers go, if the tables move themselves.
 */
ways?: Array<Ways>,
/**
 * Everyone who was last told to change table, whatever the reason.
 */
moves: Array<BoardMove>,
/**
 * The players who were told to sit down, having had no seat.
 */
joining: Array<BoardName>,
/**
 * The room has yet to follow `moves` and `joining`: no clock or result has come since.
 */
moves_are_new: boolean,
/**
 * Everyone seated, in the order of the alphabet.
 */
names: Array<BoardName>, talk?: BoardTalk, };

export type BridgeRules = { trump: Trump, ace: Ace, trumping: Trumping, lead: Lead, };

export type BridgeScene = { round: number, rounds: number,
/**
 * The cards on the table. A finished trick lies there until the next is led.
 */
trick: Array<PlayedCard>, taker: Seat | null,
/**
 * This round's earlier tricks, for whoever remembers them.
 */
earlier: Array<Array<PlayedCard>>,
/**
 * Each seat's tricks in the whole game.
 */
totals: Array<number>,
/**
 * Which pointing the table is at: 1 for the first, 2 for the second, and 0 while nobody points.
 */
pointing: number,
/**
 * The last pointing that everyone has finished, on this trick.
 */
fingers: Array<Seat | null>, own_finger: Seat | null, };

export type Bundle = { key: string, language: string, sources: Array<string>, };

export type Card = { rank: Rank, suit: Suit, };

export type CardFace = { rank: Rank,
/**
 * The suit, where it matters. Clown Standoff's cards have none.
 */
suit: Suit | null, };

export type CardGame = "seven-card-bridge" | "cheat" | "ragnarok" | "clown-standoff";

export type CasualChoice = { messages: Messages, offers: Array<Offer>, };

export type Cell = "•" | number;

export type ChartRows = {
/**
 * Their ring, where there are several.
 */
ring: RingNumber | null, tables: Array<TableNumber>, };

export type CheatRules = { opening: Opening, direction: Around, jokers: Jokers, peanut_butter: Switch, };

export type CheatScene = {
/**
 * The opening card, while it lies face up under the first pile.
 */
opening: Card | null,
/**
 * The rest of the pile. While the table may call, it is on the last of these.
 */
claims: Array<Claim>,
/**
 * The rank of the next play. With none, any may be claimed.
 */
due: Rank | null,
/**
 * The most cards in one play.
 */
most: number,
/**
 * Those who have gone out, in that order.
 */
out: Array<Seat>, };

export type Choices = { rules: Rules, sitters: Array<SeatChoice>,
/**
 * The first dealer's seat, which is drawn by lot if there is none.
 */
dealer: Seat | null, rounds: number, second_deck: boolean, three_cards: boolean, };

export type Claim = { seat: Seat, rank: Rank, count: number,
/**
 * The cards themselves, if the viewer laid them.
 */
cards: Array<Card> | null, };

export type Clock = { "is": "off" } | { "is": "running", ends: number, } | { "is": "paused", left: number, };

export type ClockAction = { "start": number } | "pause" | "resume" | "add-minute" | "ring" | "stop";

export type ClownRules = { trick_to: TrickTo, upset: Switch, ties: Ties, direction: Around, };

export type ClownScene = {
/**
 * The tricks that have been shown, each with a card for every seat.
 */
tricks: Array<Array<Card>>, tricks_left: number,
/**
 * Who took the last trick.
 */
taker: Seat | null,
/**
 * Each seat's choice for this trick, if the viewer may see it.
 */
chosen: Array<Card | null>, kept: Array<number>,
/**
 * How many pies lie face up. `pies` counts those that lie face down.
 */
dodges: number, pies: number,
/**
 * Those who have been hit, in that order.
 */
out: Array<Seat>, };

export type Column = { heading: string, sample: string, role: ColumnRole, };

export type ColumnLimits = { round: number | null,
/**
 * The least and the most that one player can have.
 */
least: number, most: number, sum: Sum,
/**
 * What is wrong with an entered column that does not add up. It is left out where the room can see the screen.
 */
doubt: Refusal | null,
/**
 * The players who came or went, and are taken to have missed this column. The typing passes over them.
 */
absent: Array<PlayerId>,
/**
 * The `absent` players who may have played all the same, and be on the slip.
 */
maybe_played: Array<PlayerId>,
/**
 * The sum of a slip that lacks those players, if one that has them would add up differently.
 */
sum_without_them: number | null,
/**
 * The positions of the columns that entering this one replaces, its own included.
 */
replaces: Array<number>, };

export type ColumnRole = "ignore" | "first" | "last" | "name" | "nickname" | "usual-last" | "group" | "age" | "birth" | "adult" | "position";

export type Command = { "do": "configure", setting: Setting, } | { "do": "card-game", card_game: CardGame, } | { "do": "shuffle-rules", shuffled: boolean, } | { "do": "timing", field: TimingField, } | { "do": "questions", step: Step, lines: Array<string> | null, } | { "do": "logo", logo: Logo | null, } | { "do": "self-moving", on: boolean, } | { "do": "tables-in-use", count: number, } | { "do": "games-tonight", games: number, } | { "do": "import", people: Array<Person>, played_before: Array<number>,
/**
 * Whoever is not in here is known by their name.
 */
identified: Array<Identified>, } | { "do": "swap-names" } | { "do": "add", person: Person, when: When, } | { "do": "edit", id: PlayerId, details: Array<Detail>, } | { "do": "remove", id: PlayerId, } | { "do": "attend", ids: Array<PlayerId>, here: boolean, } | { "do": "return", id: PlayerId, when: When, } | { "do": "leave", id: PlayerId, } | { "do": "observe", ids: Array<PlayerId>, } | { "do": "reseat", in_order: boolean, anyway: boolean, } | { "do": "move", id: PlayerId, table: TableNumber, anyway: boolean, } | { "do": "swap", a: PlayerId, b: PlayerId, anyway: boolean, } | { "do": "rebalance", anyway: boolean, } | { "do": "go-to", stage: Stage, anyway: boolean, } | { "do": "begin-game", anyway: boolean, } | { "do": "ready", table: TableNumber, ready: boolean, } | { "do": "sheets-back", table: TableNumber, count: number, } | { "do": "score", game: number, table: TableNumber, round: number | null, counts: Array<Count>, keep: boolean, } | { "do": "places", game: number, table: TableNumber, places: Array<Placing>, } | { "do": "clear-scores", game: number, table: TableNumber, } | { "do": "settle", table: TableNumber, way: RankingMethod, } | { "do": "call-time" } | { "do": "rotate", game: number, partial: boolean, ways: Array<TableMethod>, } | { "do": "finish" } | { "do": "step" } & Slide | { "do": "hands", guess: Guess, count: number, } | { "do": "reveal", shown: boolean, } | { "do": "note", slide: Slide, lines: Array<string>,
/**
 * The lines that the writer started from. Any that another leader has added since then are kept too.
 */
seen: Array<string>, } | { "do": "show-note", slide: Slide, on_board: boolean, } | { "do": "agree", id: number, field: ActionField, } | { "do": "report-text", text: ReportText, lines: Array<string>, };

export type Count = { id: PlayerId,
/**
 * The tricks taken. Somebody who came or went, and did not play this round, has none.
 */
tricks: number | null, };

export type Cue = { moment: Moment,
/**
 * When the cue is planned to come, in minutes from the welcome.
 */
minute: number,
/**
 * How long the cue is planned to take.
 */
minutes: number,
/**
 * The cue's minutes are counted down, from when it comes.
 */
has_clock: boolean,
/**
 * The cue is among the first to skip when time is short.
 */
optional: boolean, title: Message,
/**
 * The words to say aloud, apart from a question that the board shows.
 */
say: Message | null,
/**
 * The leader's own question, which takes the place of the slide's usual one.
 */
own_question: string | null,
/**
 * What only the leader may read.
 */
notes: Array<Message>,
/**
 * What the leader may ask if the talk runs dry. Each stands for that usual question and the rest of its step's.
 */
follow_ups: Array<Slide>, };

export type CueRequest = { "ask": "next", from: Moment, anyway: boolean, } | { "ask": "back" } | { "ask": "no-printer", on: boolean, };

export type CueValues = { self_moving: boolean,
/**
 * It is known who sits where.
 */
seated: boolean, tables: number,
/**
 * How many rule sheets each table has.
 */
copies: number, games: number, ends: Ends, movers: number, ties: TieRule,
/**
 * Tables that move themselves have to be told that a player may stay, though never who.
 */
somebody_stays: boolean, rings: number, audience: Audience,
/**
 * The rules are on paper, and not shown on a device.
 */
printed: boolean, signs: boolean, slips: boolean, tournament_sheets: boolean, key: boolean, reveal_cards: boolean, take_home: boolean, };

export type Detail = { "first": string } | { "last": string } | { "group": string } | { "age": number | null } | { "played_before": boolean } | { "stays": boolean } | { "language": string | null };

export type Direction = "up" | "down";

export type DisputedCard = { card: Card, rules: BridgeRules,
/**
 * The position of the card that its player first pointed at.
 */
pointed: number | null, };

export type DisputedTrick = {
/**
 * The trick's cards, in the order played.
 */
plays: Array<DisputedCard>,
/**
 * The position of the card that was given the trick.
 */
taker: number, };

export type Doubt = { "code": "heading", heading: string, names: Array<string>, } | { "code": "same-name", names: Array<string>, } | { "code": "other-names", heading: string, names: Array<string>, } | { "code": "no-last-name", heading: string, names: Array<string>, } | { "code": "garbled", names: Array<string>, } | { "code": "swapped", names: Array<string>, } | { "code": "reversed", names: Array<string>, } | { "code": "left-out", names: Array<string>, } | { "code": "not-coming", names: Array<string>, } | { "code": "hidden", names: Array<string>, } | { "code": "twice", names: Array<string>, } | { "code": "apart", names: Array<string>, } | { "code": "age-apart", names: Array<string>, usual: number, } | { "code": "note", names: Array<string>, } | { "code": "digits", names: Array<string>, } | { "code": "word-twice", names: Array<string>, } | { "code": "split", names: Array<string>, };

export type Edit = { "ask": "run", command: Command, } | { "ask": "enter", entered: Entered, } | { "ask": "undo" } | { "ask": "redo" } | { "ask": "keep-seats", command: Command | null, };

export type EditKind = "attendance" | "finish" | "names" | "result" | "note" | "rotation" | "seats" | "settings" | "step" | "time-called" | "admission" | "bench" | "disconnection" | "merge" | "removal";

export type Encoding = string;

export type EncodingSample = { encoding: string, name: string, sample: string, };

export type Ends = "circle" | "ladder";

export type Entered = { game: number, table: TableNumber,
/**
 * The round. With none, the counts are totals or places.
 */
round: number | null,
/**
 * The counts that were typed. Whoever is not among them keeps the count that is saved.
 */
counts: Array<Count>,
/**
 * The form's columns as they stood when it was begun.
 */
seen: Array<Array<Cell | null>>, keep: boolean, };

export type Evening = {
/**
 * The cues in order. Those that tell the secret are not listed before the reveal.
 */
cues: Array<Cue>,
/**
 * The steps that the talk has no minutes for, which the leader may go to all the same.
 */
spare_steps: Array<Step>, current: Cue,
/**
 * Where the next press leads. There is nothing after the last cue.
 */
next: Moment | null, values: CueValues,
/**
 * When the current cue must end for the evening to end on time, as JavaScript's `Date` counts it. The evening's
 * time runs from the end of its set-up.
 */
due: number | null,
/**
 * There is a game still to come that the evening can do without.
 */
can_drop_game: boolean, };

export type EventError = { "code": "nothing-to-undo" } | { "code": "nothing-to-redo" } | { "code": "seats-cannot-stay" } | { "code": "clash" } | { "code": "event-contradictory" } | { "code": "file-cut-short", file: string, ignored: number, };

export type EventProgress = { stage: Stage, game: number, games_planned: number, };

export type EventRequest = { "ask": "edit", edit: Edit,
/**
 * With this, an edit that would make printed pages wrong is not done, and the reply says which.
 */
spare_paper: boolean,
/**
 * Without this, an Undo or a Redo that would reveal the secret is not done, and nor is one that would break
 * off a game on phones.
 */
may_reveal?: boolean, } | { "ask": "find-twins", id: PlayerId, person: Person, } | { "ask": "look-back", game: number | null, } | { "ask": "unplugged", on: boolean, };

export type EventScreen = {
/**
 * The event's identity, which stays the same wherever it is saved.
 */
identity: string, path: string, view: LeaderView, guidance: Guidance, evening: Evening,
/**
 * What the leader has written down. A projected screen gets it only while the room is said not to be looking.
 */
write_up: WriteUpView | null,
/**
 * The report has words that the room is not meant to see.
 */
has_private_words: boolean,
/**
 * The question that is being asked has notes that the room is not meant to see.
 */
has_private_note: boolean,
/**
 * What is typed or chosen, and not part of the event.
 */
fields: Record<string, unknown>, };

export type EventSummary = { title: string, changed: string, players: number, stage: Stage, game: number, practice: boolean,
/**
 * The talk has reached its last step.
 */
over: boolean,
/**
 * The event is finished, and its names have been forgotten.
 */
forgotten: boolean, };

export type Explanation = { "code": "trumps", suit: Suit, } | { "code": "strongest-trump", suit: Suit, } | { "code": "strongest-of-suit-led", trumps: Suit | null, } | { "code": "highest", number: number, } | { "code": "lowest", number: number, } | { "code": "best-untied", number: number, } | { "code": "upset", number: number, beaten: number, } | { "code": "best-is-tied" } | { "code": "all-tied" } | { "code": "set-needs", rank: Rank, } | { "code": "part-two", exchanging: Rank, };

export type Fault = AppError | HostError | RoomError | Unplayable | RosterProblem | WordingError;

export type FileError = { code: FileProblem, file: string, cause: string, };

export type FileProblem = "file-exists" | "file-missing" | "file-unreadable" | "file-damaged" | "file-newer" | "file-busy" | "file-replaced" | "not-an-event" | "not-a-file" | "not-a-setup" | "folder-missing" | "disk-full" | "read-only" | "cannot-save" | "would-replace-event" | "would-replace-other" | "no-trash";

export type Fix = "player" | "group" | "nothing" | { "first": string } | { "last": string } | { "in-group": string };

export type FormSeat = { id: PlayerId, label: string,
/**
 * The player was there for the whole game, and so must have a count.
 */
whole_game: boolean, };

export type FoundPlayer = { first: string, last: string, group: string, age: number | null, line: number, };

export type FromPhone = { "is": "hello", link: LinkToken, seat: SeatToken | null, } | { "is": "ping" } | { "is": "ask", id: string, request: PhoneRequest, };

export type GamesGuidance = {
/**
 * A game that was cut short has some rounds to go by.
 */
can_be_cut_short: boolean, progress: Array<TableProgress>,
/**
 * The forms of the current game, unless the leader has gone back to correct an earlier one.
 */
results: ResultForms,
/**
 * The tables whose results are not all in.
 */
missing: Array<TableNumber>,
/**
 * The games that have results, or can be given them.
 */
games_with_names: Array<number>,
/**
 * It is known where everyone sat in every game.
 */
knows_every_journey: boolean,
/**
 * The game's clock has started or it has a result, so moves wait for the rotation.
 */
game_has_begun: boolean,
/**
 * Who would change table if the game ended now, in the order of the alphabet.
 */
moves_ahead: Array<Transfer>,
/**
 * The moves that would even out the tables.
 */
rebalance: Array<Transfer>,
/**
 * The players who have come since the last rotation.
 */
arrivals: Array<Arrival>, };

export type Gesture = "yes" | "no" | "puzzled" | "higher" | "lower" | "mine" | "wait" | "smile";

export type Guess = "cheating" | "my-mistake" | "their-mistake" | "something-else";

export type Guidance = {
/**
 * The event is only for trying the app out.
 */
practice: boolean, set_up: SetUpGuidance, paper: PaperGuidance, games: GamesGuidance, undo: NamedStep | null, redo: NamedStep | null,
/**
 * What the room must not see. A projected screen gets none of it.
 */
secrets: Secrets | null, };

export type Hand = { count: number, cards: Array<Card> | null, };

export type HelperView = {
/**
 * The helper's ring, if they have one and there are several.
 */
ring: RingNumber | null, results: ResultForms,
/**
 * Who has yet to go to one of these tables, in the order of the alphabet.
 */
calls: Array<BoardName>, };

export type Hint = {
/**
 * The cards in view that count toward a set.
 */
counting: Array<Card>,
/**
 * The cards of which any one would complete a set.
 */
completing: Array<Card>, };

export type HostError = Refusal | EventError | FileError | PrintError;

export type Identified = {
/**
 * The person's position in the import.
 */
position: number,
/**
 * The player that they already are. With none, they are somebody new, whatever their name.
 */
player: PlayerId | null, };

export type Illegal = { "code": "game-over" } | { "code": "not-your-turn" } | { "code": "not-now" } | { "code": "not-in-hand" } | { "code": "must-follow", suit: Suit, } | { "code": "card-count", most: number, } | { "code": "wrong-rank", rank: Rank, } | { "code": "wrong-card" } | { "code": "no-set" } | { "code": "not-in-set" } | { "code": "not-an-opponent" } | { "code": "too-few-kept", needed: number, };

export type Jokers = "none" | "wild";

export type JourneyPath = {
/**
 * The lowest table of their first chart that has the rules which they first learnt.
 */
first_rules: TableNumber, stops: Array<PathStop>, };

export type Language = { tag: string, name: string, };

export type LastGame = { card_game: CardGame, choices: Choices, lesson: LessonPart | null, over: boolean, };

export type Layout = "headed" | "name-a-line" | "names-run-on" | "blocks-with-heads" | "whole-names" | "first-then-last" | "last-then-first" | "name-a-cell" | "column-a-group" | "row-a-group" | "sheet-a-group";

export type Lead = "winner" | "left-of-winner";

export type LeaderScreen = { version: string, messages: Messages, card_games: Array<CardGame>, languages: Array<Language>,
/**
 * The languages that a player can be given.
 */
player_languages: Array<Language>,
/**
 * The room can see this very screen.
 */
projected: boolean,
/**
 * What the leader last answered, which for the room's screen and the printer holds until they change it.
 */
answers: Answers, folder: string, wording_folder: string | null,
/**
 * Names the messages in that folder that are not used.
 */
wording_warning: WordingError | null,
/**
 * Something that went wrong with no request to answer, such as a file becoming unreadable.
 */
trouble: Fault | null, events: Array<ListedEvent>, open: EventScreen | null, play: PlayScreen | null, room: RoomView | null, board: BoardScreen, };

export type LeaderView = { card_game: CardGame,
/**
 * Results are places, and not tricks.
 */
has_places: boolean,
/**
 * The tables find their own movers.
 */
self_moving: boolean, game: number, stage: Stage, tables: Array<TableView>,
/**
 * The last rotation, unless the screen is projected.
 */
moves: Array<Move>,
/**
 * The moves that have been accepted, and wait for the rotation.
 */
transfers: Array<Transfer>, settings: Settings,
/**
 * Everyone on the list, in the order of the alphabet.
 */
people: Array<PersonView>, notices: Array<Notice>, };

export type LessonPart = "at-home" | "moved";

export type LessonResult = { own_rules: Rules, their_rules: Rules, disputes: number, };

export type Level = "random" | "easy" | "strong";

export type LibraryRequest = { "ask": "new", practice: boolean, paper: Paper, answers: OpeningAnswers, } | { "ask": "new-from", path: string, } | { "ask": "new-like", path: string, } | { "ask": "new-from-setup", path: string, } | { "ask": "open", path: string, } | { "ask": "close" } | { "ask": "delete", path: string, } | { "ask": "forget", path: string, } | { "ask": "save-elsewhere", folder: string, };

export type Line = { seat: Seat, points: Array<[number, number]>, };

export type Link = { kind: LinkKind,
/**
 * The one ring that a helper's link is for. Without it, the link is for every table.
 */
ring: RingNumber | null,
/**
 * The token and the laptop's public key come after the `#`, which a browser sends to nobody.
 */
url: string,
/**
 * The code's rows, with `#` for a dark square.
 */
code: Array<string>, };

export type LinkKind = "join" | "board" | "helper" | "leader";

export type LinkToken = string;

export type ListedEvent = { path: string, name: string, summary: EventSummary | null,
/**
 * Why the event cannot be opened.
 */
fault: HostError | null, };

export type ListedName = { id: PlayerId, label: string, };

export type LiveError = HostError | RoomError | Unplayable;

export type LocalMove = { "by": "person", seat: Seat, action: Action, } | { "by": "nobody" } | { "by": "bots" };

export type Logo = string;

export type Look = "playful" | "sober";

export type Meaning = { "is": "player" } | { "is": "group" } | { "is": "heading" } | { "is": "skipped", "why": SkipReason };

export type MeetingRequest = { "ask": "room", request: RoomRequest, } | { "ask": "screen-failed", trace: string, } | CueRequest | EventRequest | BoardRequest;

export type Message = string;

export type Messages = {
/**
 * A name that is the same for the same language and files.
 */
key: string, language: string,
/**
 * A message `ID--VARIANT` is used in place of `ID`.
 */
variants: Array<string>, };

export type Mode = "paper" | "tournament" | "table";

export type Moment = { "is": "names" } | { "is": "print" } | { "is": "welcome" } | { "is": "practise" } | { "is": "collect" } | { "is": "game", game: number, } | { "is": "moves", game: number, } | { "is": "talk" } & Slide;

export type Move = { id: PlayerId, from: TableNumber, to: TableNumber, direction: Direction,
/**
 * The player was level with another, and the rule for ties decided.
 */
tie: boolean, };

export type Mover = { id: PlayerId,
/**
 * The mover's tricks, unless the leader picked them or the card game has places.
 */
tricks: number | null,
/**
 * The mover's place, unless the leader picked them or the card game has tricks.
 */
place: number | null,
/**
 * The players with the same result who do not go the same way, because the rule for ties passed them over.
 */
tied_with: Array<PlayerId>,
/**
 * The mover's next table. There is none at the end of a ladder, or when no other table of the ring takes part.
 */
to: TableNumber | null, };

export type NamedStep = { kind: EditKind,
/**
 * The stage or game that the step begins, if that is all that it does.
 */
begins: Stage | null,
/**
 * The first name of somebody whom the step is about. A projected screen gets none.
 */
name: string | null,
/**
 * How many more people it is about.
 */
others: number,
/**
 * The table whose result it is about.
 */
table: TableNumber | null, };

export type News = { "code": "dealt", seat: Seat, round: number, } | { "code": "played", seat: Seat, card: Card, } | { "code": "disagreed" } | { "code": "took", seat: Seat, trick: Array<PlayedCard>, } | { "code": "round-over", round: number,
/**
 * Each seat's tricks in that round.
 */
tricks: Array<number>, } | { "code": "time-up" } | { "code": "opened", seat: Seat, card: Card, } | { "code": "laid", seat: Seat, count: number, rank: Rank, } | { "code": "called", seat: Seat, other: Seat, cards: Array<Card>,
/**
 * The rank that was claimed for them.
 */
rank: Rank, lied: boolean, pile: number, } | { "code": "believed", seat: Seat, } | { "code": "peanut-butter", seat: Seat, } | { "code": "out", seat: Seat, place: number, } | { "code": "kept", seat: Seat, } | { "code": "swapped", seat: Seat, } | { "code": "exchanged", seat: Seat, other: Seat, card: Card, } | { "code": "declared", seat: Seat, card: Card, set: Array<Card>, } | { "code": "part-two", seat: Seat, } | { "code": "offered", seat: Seat, other: Seat, } | { "code": "completed", seat: Seat, } | { "code": "nobody-took", trick: Array<PlayedCard>, } | { "code": "pies", seat: Seat, } | { "code": "reshuffled", seat: Seat, } | { "code": "ducked", seat: Seat, count: number, } | { "code": "dodged", seat: Seat, } | { "code": "hit", seat: Seat, };

export type NewsItem = {
/**
 * How many steps the game had taken when this was told.
 */
step: number, news: News, };

export type NobodyToAdd = { "code": "roster-only-adults" };

export type Note = { lines: Array<string>,
/**
 * The leader has chosen to show the note under its question on the board.
 */
on_board: boolean, };

export type NotedQuestion = { slide: Slide, own_question: string | null,
/**
 * The audience in whose words a usual question was asked.
 */
audience: Audience, note: Note, };

export type Notice = { "code": "few-players", players: number, advised: number, } | { "code": "unprinted", tables: Array<TableNumber>, } | { "code": "sheets-repeat", after: number, } | { "code": "ring-joined", table: TableNumber, } | { "code": "lone-table", table: TableNumber, } | { "code": "no-own-copy", names: Array<string>, } | { "code": "table-small", table: TableNumber, players: number, } | { "code": "table-large", table: TableNumber, players: number, } | { "code": "table-unplayable", table: TableNumber, players: number, least: number, most: number, };

export type OccupantId = { "player": PlayerId } | { "phone": PhoneId } | "bot";

export type Offer = { card_game: CardGame, title: string, least: number, most: number, sizes: Array<TableSize>,
/**
 * The mixes of house rules to choose from: the standard one first, and on a projected screen no other.
 */
mixes: Array<Rules>, };

export type OpenTable = {
/**
 * Tells this game from any other.
 */
deal: number, screen: TableScreen,
/**
 * The table's rules, until the lesson takes them away.
 */
sheet: Tutorial | null,
/**
 * Several people share the laptop.
 */
shared: boolean,
/**
 * Those people have cards to hide, so a hand is shown only after a hand-over.
 */
hides_hands: boolean,
/**
 * How many milliseconds to wait before letting the bots move, if it is their move.
 */
bots_in: number | null,
/**
 * While a finished game is being looked through: the steps at which there is something to see.
 */
review: Array<number> | null, lesson_result: LessonResult | null, };

export type Opening = "three-of-spades" | "ace-of-spades";

export type OpeningAnswers = { audience: Audience, expected: number | null, projection: Projection, };

export type Outdated = { "code": "sheets", tables: Array<TableNumber>, } | { "code": "signs", tables: Array<TableNumber>, } | { "code": "tournament", tables: Array<TableNumber>, } | { "code": "scores", tables: Array<TableNumber>, } | { "code": "seating" } | { "code": "tags", names: Array<string>, } | { "code": "own-copies", names: Array<string>, } | { "code": "helpers" } | { "code": "leader" };

export type OutputRequest = { "ask": "print", order: PrintJob, } | { "ask": "count-pages", order: PrintJob, } | { "ask": "report", format: ReportFormat,
/**
 * The leader has said that the room cannot see the screen for now.
 */
is_unplugged: boolean, } | { "ask": "export" } | { "ask": "save-setup" } | { "ask": "sheet", table: TableNumber,
/**
 * The leader has said that the room cannot see the screen for now.
 */
is_unplugged: boolean, };

export type Pairing = { code: number,
/**
 * The board's link, once the leader has confirmed the code.
 */
link: string | null, };

export type Panel = "auto" | "moves" | "tables" | "names";

export type Paper = "a4" | "letter";

export type PaperGuidance = { tables_planned: Array<TableNumber>, tables_printed: Array<TableNumber>,
/**
 * The parts that a kit leaves out until they are asked for.
 */
extras: Array<Part>,
/**
 * The kit is sorted by ring, and has pages for each ring's helper.
 */
has_rings: boolean, has_cut_outs: boolean, has_logo: boolean, sheet_kinds: Array<SheetKind>,
/**
 * The language of each player who has one of their own.
 */
languages: { [key in PlayerId]: string },
/**
 * Where some table has no sheet, the number of decks with which none would lack one.
 */
decks_to_match_paper: number | null, outdated_paper: PaperWarning | null, };

export type PaperWarning = { pages: Array<Outdated>,
/**
 * How many players sit at another table than the printed one.
 */
reseated: number,
/**
 * The players who would do so even if the printed seats were kept. There is no list if keeping them cannot work,
 * or spares nobody.
 */
reseated_if_kept: Array<string> | null, };

export type Part = "kit" | "players" | "signs" | "sheets" | "tournament" | "scores" | "cutouts" | "seating" | "tags" | "observer" | "leader" | "guide" | "key" | "helpers" | "reveal" | "moves" | "report" | "journeys" | "take-home" | "summary";

export type PassedBy = "skipped" | "unranked" | "dispersing" | "too-few-movers";

export type PathStop = { game: number, table: TableNumber, lane: number, lanes: number, };

export type Person = { first: string, last: string, group: string, age: number | null, };

export type PersonView = { id: PlayerId, label: string, presence: Presence, table: TableNumber | null, played_before: boolean,
/**
 * Whether the player never changes table. A projected screen is not told.
 */
stays: boolean | null, first: string, last: string, group: string, age: number | null, };

export type Phase = "turn" | "hold" | "offer" | "discard";

export type PhoneId = number;

export type PhoneRequest = { "ask": "enter" } & Entered | { "ask": "app", request: Request, } | { "ask": "screen-failed", trace: string, } | PlayerRequest;

export type PhoneScreen = { "role": "seat" } & SeatScreen | { "role": "board" } & BoardScreen | { "role": "pairing" } & Pairing | { "role": "helper", view: HelperView | null, revision: Revision, } | { "role": "leader", app: LeaderScreen, revision: Revision, };

export type Picture = { cards: Array<PictureCard>,
/**
 * For each card, any words under it.
 */
labels: Array<string | null>, caption: string | null, };

export type PictureCard = { "is": "face" } & CardFace | { "is": "pie" } | { "is": "dodge" } | { "is": "hit" };

export type Placing = { id: PlayerId,
/**
 * The place, where 1 is the best. Somebody who came or went may have none.
 */
place: number | null, };

export type Plan = { welcome: number, practise: number, collect: number, games: number, game: number,
/**
 * The time after each game for counting and moving, or after the last, for gathering.
 */
moves: number, talk: number, };

export type PlayRequest = { "to": "choose" } | { "to": "resume" } | { "to": "preview", choices: Choices, } | { "to": "start", choices: Choices, } | { "to": "start-lesson", names: [string, string, string, string], moved: boolean, } | { "to": "look", seat: Seat | null, } | { "to": "move", deal: number, step: number, chosen: LocalMove, } | { "to": "call-time", deal: number, } | { "to": "review", step: number | null, };

export type PlayScreen = { messages: Messages, games: Array<Offer>,
/**
 * The last game, whether or not it is being shown.
 */
last: LastGame | null,
/**
 * The rules that were asked for at the choice of games.
 */
preview: Tutorial | null, table: OpenTable | null, trouble: FileError | null, };

export type PlayedCard = { seat: Seat, card: Card, };

export type PlayerId = number;

export type PlayerRequest = { "ask": "join", player: PlayerId | null, name: string, } | { "ask": "read" } | { "ask": "look", open: boolean, } | { "ask": "act", serial: number, step: number, action: Action, } | { "ask": "gesture", gesture: Gesture, } | { "ask": "draw", points: Array<[number, number]>, };

export type Playing = { serial: number, table: TableScreen,
/**
 * The number of the tournament's game. Practice has none, nor has the table outside the tournament.
 */
game: number | null, sheet: Tutorial | null,
/**
 * When the move will be made for the player, as JavaScript's `Date` counts.
 */
deadline: number | null, benched: boolean,
/**
 * The player's last move was made for them.
 */
timed_out: boolean,
/**
 * What the player waits for, once the game is over.
 */
until: WaitingFor | null, gestures: Array<Gesture | null>,
/**
 * The table's drawing, while it argues and doodles are on.
 */
doodle: Array<Line> | null, };

export type PreferencesRequest = { "ask": "hello", system_language: string, } | { "ask": "projection", projection: Projection, } | { "ask": "both-sides", both_sides: boolean | null, } | { "ask": "language", tag: string, } | { "ask": "wording-folder", folder: string | null, } | { "ask": "copy-wording", folder: string, };

export type Presence = { "is": "playing" } | { "is": "waiting", table: TableNumber, } | { "is": "observing" } | { "is": "away" };

export type PrintError = { "code": "nothing-to-print" } | { "code": "sheet-overflows" } | { "code": "no-picture-sheet" } | { "code": "not-as-docx" } | { "code": "font-unusable", font: string, };

export type PrintJob = { part: Part,
/**
 * Prints only this table's pages.
 */
table: TableNumber | null, paper: Paper,
/**
 * How many rule sheets each table gets.
 */
copies: number,
/**
 * Prints for one table more than is planned.
 */
spare: boolean,
/**
 * Puts a blank page behind each page that is handed out, folded or cut, for printers that use both sides.
 */
blank_backs: boolean,
/**
 * The kinds of rule sheet, which a table's copies take in turn. With none, all copies are text.
 */
sheets: Array<SheetKind>,
/**
 * Parts of the players' or the leader's file that are not wanted.
 */
left_out: Array<Part>, };

export type Projection = "second-screen" | "mirrored" | "nothing";

export type Prompt = { "code": "most-rules", names: Array<string>, count: number, } | { "code": "came-back", names: Array<string>, } | { "code": "sums-off", game: number, tables: Array<TableNumber>, } | { "code": "most-newcomers", tables: Array<TableNumber>, count: number, };

export type RagnarokCard = "ace" | "jack";

export type RagnarokRules = { offers: Switch, runs: Runs, ragnarok_card: RagnarokCard, direction: Around, };

export type RagnarokScene = { phase: Phase, turn: Seat, teams: Array<number>,
/**
 * The team that won part one.
 */
winners: number | null, deck: number,
/**
 * The set that was last shown: the one that won part one, and at the end the one that won the game.
 */
set: Array<Card>, };

export type Rank = number;

export type RankingMethod = { "by": "counts" } | { "by": "partial" } | { "by": "skip" } | { "by": "pick", up: PlayerId, down: PlayerId, };

export type RankingMethodKind = "counts" | "partial" | "skip" | "pick";

export type Reach = { never_moved: Array<PlayerId>,
/**
 * The players in `never_moved` who have not sat with a newcomer either.
 */
untouched: Array<PlayerId>, };

export type Reading = { players: Array<FoundPlayer>, skipped: Array<Skipped>, columns: Array<Column>, remarks: Array<Remark>,
/**
 * Why there are no players. Other roles for the columns may cure it.
 */
problem: RosterError | null, };

export type Reason = "title" | "adult" | "no-name" | "not-a-person";

export type Recognition = {
/**
 * The player who has the same name.
 */
same: PlayerId | null,
/**
 * Other players whom the name may mean, the likeliest first.
 */
lookalikes: Array<PlayerId>, };

export type Refusal = { "code": "out-of-range", setting: string, least: number, most: number, } | { "code": "bad-language", tag: string, } | { "code": "rounds-are-fixed" } | { "code": "rules-are-fixed" } | { "code": "rings-are-fixed" } | { "code": "too-many-rings", tables: number, most: number, } | { "code": "step-has-no-questions" } | { "code": "question-has-notes" } | { "code": "too-many-lines", most: number, } | { "code": "bad-logo" } | { "code": "no-name" } | { "code": "text-too-long", start: string, most: number, } | { "code": "bad-age", most: number, } | { "code": "too-many-players", most: number, } | { "code": "no-such-player", id: PlayerId, } | { "code": "has-played", name: string, } | { "code": "already-here", name: string, } | { "code": "not-here", name: string, } | { "code": "too-few-players", players: number, least: number, } | { "code": "too-few-tables", players: number, needed: number, decks: number, } | { "code": "no-such-table", table: TableNumber, } | { "code": "same-table" } | { "code": "sheets-are-out" } | { "code": "nothing-to-mend" } | { "code": "unprinted", tables: Array<TableNumber>, } | { "code": "sheets-missing", tables: Array<TableNumber>, } | { "code": "play-has-begun" } | { "code": "finished" } | { "code": "not-finished" } | { "code": "not-yet" } | { "code": "self-moving" } | { "code": "no-such-game", game: number, } | { "code": "game-has-passed", game: number, } | { "code": "no-such-round", round: number, rounds: number, } | { "code": "not-at-table", id: PlayerId, table: TableNumber, } | { "code": "count-twice", name: string, } | { "code": "count-missing", names: Array<string>, } | { "code": "count-impossible", name: string, count: number, most: number, } | { "code": "sum-is-off", got: number, expected: number, } | { "code": "needs-places" } | { "code": "needs-tricks" } | { "code": "needs-totals" } | { "code": "place-impossible", name: string, place: number, most: number, } | { "code": "no-first-place" } | { "code": "same-pick" } | { "code": "cannot-be-picked", name: string, } | { "code": "two-ways", table: TableNumber, } | { "code": "results-missing", tables: Array<TableNumber>, };

export type Remark = { "code": "no-header" } | { "code": "one-sheet", sheet: string, } | { "code": "age-unreadable", lines: Array<number>, } | { "code": "birth-ambiguous", lines: Array<number>, };

export type Remedy = { kind: RemedyKind, roles: Array<ColumnRole> | null, edits: Array<RosterEdit>, };

export type RemedyKind = { "code": "add" } | { "code": "leave-out" } | { "code": "take-once" } | { "code": "swap" } | { "code": "drop-digits" } | { "code": "drop-repeat" } | { "code": "two-first-names" } | { "code": "use-column", heading: string, };

export type Reply = { "is": "done" } | { "is": "roster", recognitions: Array<Recognition>, is_certain: boolean, problem: RosterProblem | null, reading: Reading,
/**
 * Every line, and every cell that looks like a name, in the roster's order.
 */
entries: Array<RosterEntry>,
/**
 * The readings on offer, the likeliest first. There are several where they explain the roster about equally well.
 */
choices: Array<RosterChoice>, questions: Array<RosterQuestion>,
/**
 * The encodings that the leader may choose from, if the roster could have another.
 */
encodings: Array<EncodingSample>, } | { "is": "made", file: string, unprintable: Array<string>, } | { "is": "pages", pages: number, } | { "is": "would-outdate", warning: PaperWarning, } | { "is": "would-reveal" } | { "is": "twins", players: Array<PlayerId>, } | { "is": "forgotten", left: Array<string>, } | { "is": "sheet", text: RuleText, language: string, };

export type ReportFormat = "pdf" | "docx";

export type ReportText = "trainer" | "aims" | "recommendations";

export type Request = { "ask": "play", request: PlayRequest, } | { "ask": "read-roster" } & RosterToRead | MeetingRequest | LibraryRequest | OutputRequest | PreferencesRequest;

export type ResultForm = { table: TableNumber, seats: Array<FormSeat>,
/**
 * The players who got up during the game.
 */
left: Array<PlayerId>,
/**
 * What has been entered: each round, and last the totals or the places.
 */
columns: Array<Array<Cell | null>>,
/**
 * The limits of each column.
 */
limits: Array<ColumnLimits>,
/**
 * Each seat's tricks so far, or its place.
 */
results: Array<Cell | null>, awaited: boolean, };

export type ResultForms = { game: number,
/**
 * The silent games have begun, so results are taken.
 */
open: boolean, has_places: boolean,
/**
 * There are only totals, and any sum of them is right.
 */
by_the_clock: boolean, forms: Array<ResultForm>, };

export type Reveal = { tables: Array<RevealedTable>,
/**
 * The sharpest of the tricks that were disputed on phones.
 */
clashes: Array<DisputedTrick>,
/**
 * How many games were played.
 */
games: number, players: number,
/**
 * How many changed table, unless tables have moved themselves.
 */
moved: number | null, flows: Array<TableFlow>,
/**
 * The lines of all the `charts`. Each has its stops at one chart's tables.
 */
paths: Array<JourneyPath>, charts: Array<ChartRows>,
/**
 * Each card with the tables at which it takes the trick, opens Cheat, or is the Ragnarok card.
 */
trick: Array<[Card, Array<TableNumber>]>,
/**
 * Clown Standoff's trick instead: each number with the tables at which it wins.
 */
numbers: Array<[number, Array<TableNumber>]>,
/**
 * The tables at which none of the numbers wins.
 */
nobody: Array<TableNumber>, };

export type RevealedTable = { number: TableNumber, rules: Rules, };

export type Revision = number;

export type RingNumber = number;

export type Rings = Array<TableNumber>;

export type RoomError = { "code": "illegal", why: Illegal, } | { "code": "not-allowed" } | { "code": "no-event" } | { "code": "no-such-phone" } | { "code": "no-such-screen" } | { "code": "paused" } | { "code": "game-is-on" } | { "code": "back-to-practice" } | { "code": "back-to-game", game: number, } | { "code": "phones-need-seats" } | { "code": "table-is-playing", table: TableNumber, } | { "code": "move-passed" } | { "code": "game-count", most: number, };

export type RoomNotice = "game-is-over" | "deserted" | "games-lost" | "sheets-seen";

export type RoomRequest = { "to": "mode", mode: Mode, } | { "to": "renew", link: LinkKind, } | { "to": "renew-ring", ring: RingNumber, } | { "to": "admit", phones: Array<PhoneId>, namesake?: boolean, } | { "to": "identify", phone: PhoneId, player: PlayerId, } | { "to": "pair", code: number, } | { "to": "merge", misnamed: PlayerId, listed: PlayerId, } | { "to": "rename", phone: PhoneId, name: string, } | { "to": "disconnect", phone: PhoneId, } | { "to": "remove", player: PlayerId, } | { "to": "bench", who: OccupantId, on: boolean, } | { "to": "pause", on: boolean, } | { "to": "doodles", on: boolean, } | { "to": "games", count: number, } | { "to": "call-time" } | { "to": "play-on" } | { "to": "deal", choices: Choices, phones: Array<PhoneId | null>, } | { "to": "start" };

export type RoomView = { mode: Mode,
/**
 * The room's links. A projected screen gets only the players'.
 */
links: Array<Link>, connected: number,
/**
 * The phones have been on for a while, and none has got through.
 */
is_unreached: boolean,
/**
 * What the screens that ask to be a board are showing.
 */
pairing_codes: Array<number>, paused: boolean,
/**
 * Time has been called at the one table, and that can be taken back.
 */
can_play_on: boolean, doodles: boolean, progress: EventProgress | null,
/**
 * The phones that have asked to join, and are still there.
 */
awaiting_admission: Array<UnseatedPhone>,
/**
 * The phones that are admitted, and at no table.
 */
unseated: Array<UnseatedPhone>, tables: Array<TableSummary>, choice: CasualChoice | null,
/**
 * The card game that was last played at the one table, or else the event's.
 */
card_game: CardGame, notice: RoomNotice | null, trouble: LiveError | null, };

export type RosterChoice = { layout: Layout, sheet: string | null, count: number,
/**
 * The first few players' first names.
 */
names: Array<string>, };

export type RosterEdit = { "do": "fix", key: string, fix: Fix, } | { "do": "add-person" } | { "do": "swap-names" };

export type RosterEntry = {
/**
 * What an [`Edit`](crate::Edit) knows the entry by.
 */
key: string,
/**
 * The entry's line, which is 0 for somebody who was added by hand.
 */
line: number, text: string, meaning: Meaning,
/**
 * The entry's position among the reading's players, if it is one.
 */
player: number | null,
/**
 * The positions of the account's questions that are about this entry.
 */
questions: Array<number>, };

export type RosterError = { "code": "roster-unreadable", cause: string, } | { "code": "roster-too-large", megabytes: number, } | { "code": "roster-unpacks-too-large", megabytes: number, } | { "code": "roster-too-many-cells", rows: number, columns: number, } | { "code": "roster-too-much-text", words: number, unheaded: number, sheets: number, } | { "code": "roster-empty" } | { "code": "roster-other-kind", kind: string, } | { "code": "roster-damaged", cause: string, } | { "code": "roster-open-quote", line: number, } | { "code": "roster-no-name-column", headings: Array<string>, } | { "code": "roster-no-names" };

export type RosterProblem = RosterError | Refusal | NobodyToAdd;

export type RosterQuestion = { doubt: Doubt, remedy: Remedy | null, };

export type RosterToRead = { source: Source,
/**
 * The encoding of a text file. With none, it is guessed.
 */
encoding: Encoding | null,
/**
 * A position among the readings on offer.
 */
choice: number,
/**
 * A role for each column of that reading.
 */
roles: Array<ColumnRole> | null,
/**
 * The changes to the entries, in the order in which they were made.
 */
edits: Array<RosterEdit>, };

export type RuleText = { title: string, goal: string, sections: Array<Section>, };

export type Rules = BridgeRules | CheatRules | RagnarokRules | ClownRules;

export type Runs = "two-to-ten" | "ten-joins-two";

export type Scene = { "game": "seven-card-bridge" } & BridgeScene | { "game": "cheat" } & CheatScene | { "game": "ragnarok" } & RagnarokScene | { "game": "clown-standoff" } & ClownScene;

export type Seat = number;

export type SeatChoice = { name: string, bot: Level | null, };

export type SeatScene = { "is": "closed" } | { "is": "joining", names: Array<ListedName>,
/**
 * The leader has taken this phone out of the game, or has not let it in.
 */
is_sent_away: boolean, } | { "is": "asking", names: Array<ListedName>, lookalikes: Array<ListedName>, } | { "is": "waiting", until: WaitingFor, sheet: Tutorial | null, } | { "is": "reading", sheet: Tutorial, } | { "is": "silence" } | { "is": "moving", changes_table: boolean, tie: boolean, } | { "is": "playing" } & Playing | { "is": "over" };

export type SeatScreen = { name: string | null, table: TableNumber | null, paused: boolean, scene: SeatScene, };

export type SeatSummary = { who: OccupantId, name: string, phone: PhoneId | null, connected: boolean, benched: boolean, awaited: boolean, reading: boolean,
/**
 * In practice: the table whose sheet their phone has, if it is another. None on a projected screen.
 */
other_sheet: TableNumber | null, };

export type SeatToken = string;

export type SeatView = { id: PlayerId, first: string, last: string, label: string, rounds: Array<number | null>,
/**
 * The sum of the tricks that have been entered, which is 0 before any are.
 */
total: number, place: number | null, ranked: boolean,
/**
 * The player's row wherever the table is listed, counted from 0.
 */
seat: number, };

export type Secrets = { shuffled: boolean,
/**
 * What a rotation made now would do at each table, and why, in the order of the tables' progress.
 */
verdicts: Array<Verdict>,
/**
 * The players at the tables who have missed part of this game.
 */
unranked: Array<PlayerId>,
/**
 * Each arrival who has yet to learn the game, with the table whose sheet they are to read.
 */
sheets_to_read: { [key in PlayerId]: TableNumber },
/**
 * The players who have gone home since the last rotation, and are to be told the secret first.
 */
departures: Array<PlayerId>, reach: Reach, prompts: Array<Prompt>,
/**
 * The leader's own questions, for the steps that have any.
 */
questions: { [key in Step]?: Array<string> },
/**
 * The whole talk, even before the reveal.
 */
agenda: Array<Slide>, };

export type Section = { heading: string, paragraphs: Array<string>, };

export type SetUpGuidance = { people_here: number, seating_problem: Refusal | null, plan: Plan, timing: Timing,
/**
 * By how much the plan is longer than the meeting.
 */
minutes_over: number, suggestions: Array<Suggestion>, };

export type Setting = { "title": string } | { "troop": string } | { "language": string } | { "table_language": { table: TableNumber, tag: string | null, } } | { "rounds": number } | { "ends": Ends } | { "movers": number } | { "ties": TieRule } | { "rings": number } | { "decks": number | null } | { "expected": number | null } | { "minutes": number } | { "paper": Paper } | { "copies": number } | { "audience": Audience };

export type Settings = { title: string, troop: string,
/**
 * The event's language, as a BCP 47 tag. It picks the wording, and the alphabet that settles ties.
 */
language: string,
/**
 * The language of each table whose paper is not in the event's.
 */
table_languages: { [key in TableNumber]: string }, rounds: number, ends: Ends,
/**
 * How many go each way between large tables.
 */
movers: number, ties: TieRule,
/**
 * How many rings the tables form, if there are enough of them.
 */
rings: number,
/**
 * The most tables that can be used.
 */
decks: number | null,
/**
 * About how many will come, for printing before the names are known.
 */
expected: number | null, minutes: number, paper: Paper,
/**
 * How many rule sheets each table gets.
 */
copies: number, audience: Audience, };

export type SheetKind = "text" | "pictures" | "large";

export type SkipReason = "title" | "adult" | "no-name" | "not-a-person" | "remark" | "repeat" | "stray" | "other-column" | "not-coming" | "hidden" | "sender" | "by-hand";

export type Skipped = { line: number, reason: Reason, text: string, };

export type Slide = { step: Step,
/**
 * Which of the step's questions is asked, counted from 0.
 */
question: number, };

export type Source = { "file": string } | { "text": string };

export type Stage = "set-up" | "practise" | "collect" | "play" | "talk";

export type Step = "feelings" | "happened" | "guesses" | "owning" | "rules" | "trick" | "answer" | "clash" | "second-clash" | "third-clash" | "noticed" | "hosts" | "journeys" | "life" | "promise" | "thanks";

export type Suggestion = { "code": "rings", people: number, rings: number, } | { "code": "self-moving", counts: number, minutes: number, } | { "code": "two-movers" };

export type Suit = "clubs" | "diamonds" | "hearts" | "spades";

export type Sum = { got: number, least: number,
/**
 * The highest right sum. It is above `least` only for the totals of a game by the clock, or in which somebody came
 * or went.
 */
most: number, };

export type Switch = "off" | "on";

export type TableActivity = "waiting" | "reading" | "playing" | "ready" | "arguing" | "done" | "too-large";

export type TableFlow = { after_game: number, from: TableNumber, to: TableNumber, people: number, };

export type TableMethod = { table: TableNumber, way: RankingMethod, };

export type TableNumber = number;

export type TableProgress = { table: TableNumber, ready: boolean,
/**
 * How many rule sheets the table has, with its players' own copies.
 */
sheets: number, sheets_back: number, way: RankingMethodKind,
/**
 * Why the movers would pass the table by, if they would.
 */
passed_by: PassedBy | null, };

export type TableScreen = { names: Array<string>, bots: Array<boolean>, view: View,
/**
 * What has happened since the viewer's last turn, oldest first.
 */
recap: Array<NewsItem>,
/**
 * For how many milliseconds the newest news is staged, if it is a big moment.
 */
pause: number, hint: Hint, special_ranks: Array<Rank>,
/**
 * The viewer knows this table's rules, and so may be given reasons and tips, which would tell them.
 */
knows_rules: boolean, explanation: Explanation | null, };

export type TableSize = { players: number, most_rounds: number,
/**
 * Each seat's team. The list is empty where there are no teams.
 */
teams: Array<number>, has_uneven_teams: boolean, suits_second_deck: boolean, may_choose_three_cards: boolean, };

export type TableSummary = {
/**
 * The table outside the tournament has no number.
 */
number: TableNumber | null, doing: TableActivity, seats: Array<SeatSummary>, };

export type TableView = { number: TableNumber, ring: RingNumber,
/**
 * The table's house rules, which only a private screen gets.
 */
rules: Rules | null, players: Array<SeatView>,
/**
 * The players who got up during the game.
 */
left: Array<SeatView>, dealer: PlayerId | null, };

export type TieRule = "alphabet" | "fewest-moves";

export type Ties = "drop-out" | "nobody-wins";

export type Timing = { welcome: number | null, practise: number | null, collect: number | null, games: number | null, game: number | null, talk: number | null,
/**
 * Tables play until the bell, where tricks are counted.
 */
by_the_clock: boolean, };

export type TimingField = { "welcome": number | null } | { "practise": number | null } | { "collect": number | null } | { "games": number | null } | { "game": number | null } | { "talk": number | null } | { "by_the_clock": boolean };

export type ToPhone = { "is": "welcome", seat: SeatToken, now: number, } | { "is": "unwelcome" } | { "is": "pong" } | { "is": "words", messages: Messages, wording: Array<Bundle>, } | { "is": "screen", screen: PhoneScreen, look: Look, rings: Rings, } | { "is": "answer", id: string, revision: Revision, reply: Reply | null, fault: Fault | null, };

export type Transfer = { id: PlayerId, from: TableNumber, to: TableNumber, };

export type TrickTo = "highest" | "lowest";

export type Trump = "clubs" | "diamonds" | "hearts" | "spades" | "none";

export type Trumping = "when-unable" | "any-time";

export type Tutorial = { card_game: CardGame, title: string, goal: string, steps: Array<TutorialStep>, };

export type TutorialStep = { heading: string, paragraphs: Array<string>, pictures: Array<Picture>, };

export type Unplayable = { "code": "player-count", least: number, most: number, } | { "code": "bad-setup" } | { "code": "bad-steps" };

export type UnseatedPhone = { phone: PhoneId, name: string,
/**
 * The player whose phone it is, once it is admitted to the tournament.
 */
player: PlayerId | null, connected: boolean,
/**
 * Another phone has, or is asking for, the same player.
 */
is_duplicate: boolean,
/**
 * That other phone is admitted, so the leader must say whether this is a namesake.
 */
has_rival: boolean,
/**
 * That other phone has not been here since the phones were turned on, as after a change of address, and no third
 * is asking. One that has only dropped off may be locked, and this a namesake.
 */
is_returning: boolean,
/**
 * The players whom a name that is not on the list may mean, with their full names.
 */
lookalikes: Array<ListedName>, };

export type Update<Screen> = { revision: Revision, wording: Array<Bundle>, screen: Screen, };

export type Verdict = { "is": "skipped" } | { "is": "unranked" } | { "is": "dispersing" } | { "is": "too-few-movers" } | { "is": "decided", up: Array<Mover>, down: Array<Mover>, };

export type View = { seat: Seat | null,
/**
 * How many steps the game has taken.
 */
step: number, hands: Array<Hand>,
/**
 * The seats that the game waits for, of which there may be several.
 */
awaited: Array<Seat>,
/**
 * Whether the first awaited seat to take its chance ends it for the others.
 */
race: boolean, actions: Array<Action>, scene: Scene,
/**
 * Each seat's place, once the game is over. Level players share the better one: 1, 2, 2, 4.
 */
places: Array<number> | null,
/**
 * The latest news, oldest first.
 */
news: Array<NewsItem>, };

export type WaitingFor = "leader" | "readers" | "next-hand" | "next-game" | "cards" | "seat" | "other-tables" | "moves" | "talk" | "talk-without-playing";

export type Ways = { table: TableNumber, up: TableNumber | null, down: TableNumber | null, };

export type When = "next-game" | "now" | "mid-game";

export type WordingError = { "code": "wording-unreadable", file: string, cause: string, } | { "code": "wording-not-found", folder: string, } | { "code": "wording-syntax", file: string, line: number, cause: string, } | { "code": "wording-unknown-message", file: string, line: number, id: string, } | { "code": "wording-unknown-variable", file: string, line: number, name: string, } | { "code": "wording-reference", file: string, line: number, name: string, } | { "code": "wording-too-many-files", folder: string, most: number, } | { "code": "wording-too-large", file: string, megabytes: number, } | { "code": "wording-too-many-braces", file: string, line: number, most: number, } | { "code": "wording-message-too-long", file: string, line: number, kilobytes: number, } | { "code": "wording-left-out", names: Array<string>, more: number, };

export type WriteUpView = {
/**
 * The questions that the report has, in order.
 */
questions: Array<NotedQuestion>, actions: Array<AgreedAction>, texts: { [key in ReportText]?: Array<string> }, };

//! What the projector is given: no counts, and until the reveal, nothing that depends on a table's rules.
//!
//! `tablehop-cli board --json` prints it, so the fields that the manual names must stay as they are.

use serde::Serialize;
use tablehop_games::{CardGame, Rules, bridge};
use tablehop_tournament::{
    AgreedAction, Alphabet, Announcement, Audience, Direction, Ends, Event, Guess, JourneyChart, JourneyPath, Labels,
    Move, PlayerId, Presence, RingNumber, Slide, Stage, Step, Table, TableNumber, Transfer, journey_charts,
    journeys::{self, TableFlow, Totals},
    rotation::{self, Ways},
};
use ts_rs::TS;

use super::table_answers::TableAnswers;
use crate::host::Host;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardView {
    pub card_game: CardGame,
    pub stage: Stage,
    pub game: u32,
    /// No table has handed in anything for this game yet.
    pub just_begun: bool,
    pub ends: Ends,
    /// How many go each way between large tables.
    pub movers: u32,
    /// Tables that move themselves are told that a player may stay, though never who.
    pub somebody_stays: bool,
    /// The tables, which have no players where it is not known who sits at them.
    pub tables: Vec<BoardTable>,
    /// Where each table's movers go, if the tables move themselves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ways: Option<Vec<Ways>>,
    /// Everyone who was last told to change table, whatever the reason.
    pub moves: Vec<BoardMove>,
    /// The players who were told to sit down, having had no seat.
    pub joining: Vec<BoardName>,
    /// The room has yet to follow `moves` and `joining`: no clock or result has come since.
    pub moves_are_new: bool,
    /// Everyone seated, in the order of the alphabet.
    pub names: Vec<BoardName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub talk: Option<BoardTalk>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardTable {
    pub number: TableNumber,
    pub ring: RingNumber,
    pub players: Vec<String>,
    pub dealer: Option<String>,
    pub ready: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardMove {
    pub label: String,
    pub from: TableNumber,
    pub to: TableNumber,
    /// Up or down. For a move that is not `by_result`, it only says whether `to` is the higher number.
    pub direction: Direction,
    pub tie: bool,
    pub by_result: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardName {
    pub label: String,
    pub table: TableNumber,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardTalk {
    #[serde(flatten)]
    pub slide: Slide,
    pub audience: Audience,
    pub hands: Vec<(Guess, u32)>,
    /// The leader's own question, which takes the place of the slide's usual one.
    pub own_question: Option<String>,
    /// What was said to the question. It is sent only if the leader has chosen to show it.
    pub note: Option<Vec<String>>,
    /// What the group has agreed. It is sent only at the step in which that is done.
    pub actions: Vec<AgreedAction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub reveal: Option<Reveal>,
}

/// What the board shows from the reveal on. It names nobody.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reveal {
    pub tables: Vec<RevealedTable>,
    #[serde(flatten)]
    pub answers: TableAnswers,
    /// The sharpest of the tricks that were disputed on phones.
    pub clashes: Vec<bridge::Dispute>,
    /// How many games were played.
    pub games: usize,
    pub players: usize,
    /// How many changed table, unless tables have moved themselves.
    pub moved: Option<usize>,
    pub flows: Vec<TableFlow>,
    /// The lines of all the `charts`. Each has its stops at one chart's tables.
    pub paths: Vec<JourneyPath>,
    pub charts: Vec<ChartRows>,
}

/// The tables that one chart of journeys has rows for.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChartRows {
    /// Their ring, where there are several.
    pub ring: Option<RingNumber>,
    pub tables: Vec<TableNumber>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RevealedTable {
    pub number: TableNumber,
    pub rules: Rules,
}

impl BoardView {
    pub fn of(host: &Host) -> Self {
        let event = host.event();
        let labels = Labels::of(event);
        let alphabet = Alphabet::of(event);
        let game = event.game();
        let rings = event.rings();
        let label = |id: PlayerId| labels.get(id).to_owned();
        let table = |table: &Table| BoardTable {
            number: table.number,
            ring: rings.ring_of(table.number),
            players: alphabet.listed_players(event, table).into_iter().map(label).collect(),
            dealer: table.dealer.map(label),
            ready: event.stage == Stage::Practise && event.ready.get(&table.number) == Some(&true),
        };
        let seated = alphabet.sorted(event.with_presence(Presence::Playing));
        let place = |id| Some(BoardName { label: label(id), table: game.table_of(id)?.number });
        let Announcement { moves, transfers, joining, is_new } = host.announcement();
        let by_result = moves.into_iter().map(|Move { id, from, to, direction, tie }| BoardMove {
            label: label(id),
            from,
            to,
            direction,
            tie,
            by_result: true,
        });
        let others = transfers.into_iter().map(|Transfer { id, from, to }| {
            let direction = if to > from { Direction::Up } else { Direction::Down };
            BoardMove { label: label(id), from, to, direction, tie: false, by_result: false }
        });
        let mut tables: Vec<BoardTable> = game.open_tables().map(table).collect();
        let mut ways = None;
        if event.self_moving {
            let numbers = event.tables_in_room();
            ways = Some(rotation::ways(event, &numbers));
            if tables.is_empty() {
                tables = numbers.into_iter().map(|number| table(&Table { number, ..Table::default() })).collect();
            }
        }
        Self {
            card_game: event.card_game(),
            stage: event.stage,
            game: event.game_number(),
            just_begun: !game.has_results() || event.practice,
            ends: event.settings.ends,
            movers: event.settings.movers,
            somebody_stays: event.tables_allow_for_stayers(),
            tables,
            ways,
            moves: by_result.chain(others).collect(),
            moves_are_new: is_new,
            joining: joining.into_iter().map(|(id, table)| BoardName { label: label(id), table }).collect(),
            names: seated.iter().filter_map(|player| place(player.id)).collect(),
            talk: (event.stage == Stage::Talk).then(|| BoardTalk::of(event)),
        }
    }
}

impl BoardTalk {
    fn of(event: &Event) -> Self {
        let slide = event.talk.slide();
        let note = event.write_up.note(slide);
        Self {
            slide,
            audience: event.audience_asked(slide),
            hands: Guess::ALL.map(|guess| (guess, event.talk.hands.get(&guess).copied().unwrap_or(0))).to_vec(),
            own_question: event.programme.own_question(slide).cloned(),
            note: note.on_board.then_some(note.lines),
            actions: if slide.step == Step::Promise { event.write_up.actions.clone() } else { Vec::new() },
            reveal: event.talk.revealed.then(|| Reveal::of(event)),
        }
    }
}

impl Reveal {
    fn of(event: &Event) -> Self {
        let tables: Vec<_> = event
            .tables_used()
            .into_iter()
            .map(|number| RevealedTable { number, rules: event.rules_of(number) })
            .collect();
        let charts = journey_charts(event);
        let Totals { games, players, moved, .. } = journeys::totals(event);
        Self {
            answers: TableAnswers::of(event),
            clashes: event.clashes().into_iter().cloned().collect(),
            tables,
            games,
            players,
            moved,
            flows: journeys::flows(event),
            paths: charts.iter().flat_map(|chart| chart.paths.clone()).collect(),
            charts: charts.into_iter().map(|JourneyChart { ring, tables, .. }| ChartRows { ring, tables }).collect(),
        }
    }
}

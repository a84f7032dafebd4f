//! What happened to each player and table, for judging when to stop and for the debrief.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use ts_rs::TS;

use crate::{Event, PlayerId, Presence, Table, TableNumber};

/// One game of one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub game: u32,
    pub table: TableNumber,
    /// The player's tricks in all, or their place.
    pub result: Option<u32>,
    /// The player had just come from another table, be it only the one whose sheet they had read.
    pub newcomer: bool,
}

/// Every stop of everyone who has played, or is playing.
pub fn journeys(event: &Event) -> BTreeMap<PlayerId, Vec<Stop>> {
    let mut journeys: BTreeMap<PlayerId, Vec<Stop>> = BTreeMap::new();
    for (number, game) in (1..).zip(event.games_played()) {
        // Somebody who changed table within a game got up from one before sitting at the other.
        for left in [true, false] {
            for table in &game.tables {
                for seat in table.seats_played().filter(|seat| seat.left == left) {
                    let stops = journeys.entry(seat.player).or_default();
                    let came_from = stops.last().map(|last| last.table).or(event.table_learnt_at(seat.player));
                    let newcomer = came_from.is_some_and(|from| from != table.number);
                    stops.push(Stop { game: number, table: table.number, result: table.result(seat.player), newcomer });
                }
            }
        }
    }
    journeys
}

/// The table whose rules a player brought to the first of their `stops`.
pub(crate) fn home(event: &Event, id: PlayerId, stops: &[Stop]) -> TableNumber {
    event.table_learnt_at(id).unwrap_or(stops[0].table)
}

/// How much was played, for the reveal and the reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Totals {
    pub games: usize,
    pub tables: usize,
    /// How many are known to have played, which is none in an evening without names.
    pub players: usize,
    /// How many of the players were a newcomer at least once. That is not known once tables have moved themselves.
    pub moved: Option<usize>,
}

pub fn totals(event: &Event) -> Totals {
    let journeys = journeys(event);
    let mut tables: BTreeSet<_> = journeys.values().flatten().map(|stop| stop.table).collect();
    for game in event.games_played().iter().filter(|game| game.is_unnamed()) {
        tables.extend(game.tables.iter().map(|table| table.number));
    }
    let moved = journeys.values().filter(|stops| stops.iter().any(|stop| stop.newcomer)).count();
    let has_gaps = event.games_played().iter().any(|game| game.is_unnamed());
    Totals {
        games: event.games_played().len(),
        tables: tables.len(),
        players: journeys.len(),
        moved: Some(moved).filter(|_| !has_gaps),
    }
}

/// Who has not yet had the experience that the talk is about. It leaves out those who stay, as no further game
/// would move them.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reach {
    pub never_moved: Vec<PlayerId>,
    /// The players in `never_moved` who have not sat with a newcomer either.
    pub untouched: Vec<PlayerId>,
}

pub fn reach(event: &Event) -> Reach {
    let journeys = journeys(event);
    let hosted: BTreeSet<_> =
        journeys.values().flatten().filter(|stop| stop.newcomer).map(|stop| (stop.game, stop.table)).collect();
    let seated = event.game().tables.iter().flat_map(Table::seated).filter(|id| !event.stayers.contains(id));
    let stops_of = |id: &PlayerId| journeys.get(id).into_iter().flatten();
    let never_moved: Vec<_> = seated.filter(|id| stops_of(id).all(|stop| !stop.newcomer)).collect();
    let alone = |id: &PlayerId| stops_of(id).all(|stop| !hosted.contains(&(stop.game, stop.table)));
    Reach { untouched: never_moved.iter().copied().filter(alone).collect(), never_moved }
}

/// Tricks taken, beside an even share of the same tables' tricks. Where the card game has places,
/// each player whom somebody finished ahead of counts as a trick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Share {
    /// How many results are counted: one for each player in each game.
    pub results: u32,
    pub tricks: u32,
    pub even: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Shares {
    pub newcomers: Share,
    pub hosts: Share,
}

/// How newcomers did beside those who stayed, at tables that had a newcomer and whose players
/// were all there for the whole game.
pub fn shares(event: &Event) -> Shares {
    let mut tables: BTreeMap<(u32, TableNumber), Vec<Stop>> = BTreeMap::new();
    for stop in journeys(event).into_values().flatten().filter(|stop| stop.result.is_some()) {
        tables.entry((stop.game, stop.table)).or_default().push(stop);
    }
    let mut shares = Shares::default();
    for ((game, number), stops) in tables {
        let Some(table) = event.games[game as usize - 1].table(number) else { continue };
        // Somebody with no tricks played no round, but somebody with no place may have played.
        let played = if table.has_places() { table.seats.len() } else { stops.len() };
        if table.ranked().count() != played || !stops.iter().any(|stop| stop.newcomer) {
            continue;
        }
        let taken = |stop: &Stop| {
            let behind = stops.iter().filter(|other| other.result > stop.result);
            if event.card_game().has_places() { behind.count() as u32 } else { stop.result.unwrap_or(0) }
        };
        let even = f64::from(stops.iter().map(taken).sum::<u32>()) / stops.len() as f64;
        for stop in &stops {
            let share = if stop.newcomer { &mut shares.newcomers } else { &mut shares.hosts };
            share.results += 1;
            share.tricks += taken(stop);
            share.even += even;
        }
    }
    shares
}

/// People going from a table in one game to a table, perhaps the same, in the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct TableFlow {
    pub after_game: u32,
    pub from: TableNumber,
    pub to: TableNumber,
    pub people: u32,
}

pub fn flows(event: &Event) -> Vec<TableFlow> {
    let mut people = BTreeMap::new();
    for stops in journeys(event).values() {
        for pair in stops.windows(2).filter(|pair| pair[0].game + 1 == pair[1].game) {
            *people.entry((pair[0].game, pair[0].table, pair[1].table)).or_default() += 1;
        }
    }
    people.into_iter().map(|((after_game, from, to), people)| TableFlow { after_game, from, to, people }).collect()
}

/// Something from this event that the leader may ask about. Its message is `prompt-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Prompt {
    MostRules { names: Vec<String>, count: usize },
    CameBack { names: Vec<String> },
    SumsOff { game: u32, tables: Vec<TableNumber> },
    MostNewcomers { tables: Vec<TableNumber>, count: usize },
}

pub fn prompts(event: &Event) -> Vec<Prompt> {
    if !event.knows_every_journey() {
        return Vec::new();
    }
    let journeys = journeys(event);
    let labels = crate::Labels::of(event);
    let name = |id: &PlayerId| labels.get(*id).to_owned();
    let mut prompts = Vec::new();
    // Somebody who has gone home cannot be invited to speak.
    let of_those_here = || journeys.iter().filter(|(id, _)| event.players[id].presence != Presence::Away);

    let met = |id, stops: &[Stop]| {
        let tables = stops.iter().map(|stop| stop.table).chain([home(event, id, stops)]);
        let taught = tables.filter(|&table| event.sheet_was_read(table));
        taught.map(|table| event.rules_of(table)).collect::<BTreeSet<_>>().len()
    };
    let (ids, count) = leaders(of_those_here().map(|(id, stops)| (id, met(*id, stops))));
    if count > 1 {
        prompts.push(Prompt::MostRules { names: ids.into_iter().map(name).collect(), count });
    }
    let came_back = |id, stops: &[Stop]| stops.iter().any(|stop| stop.newcomer && stop.table == home(event, id, stops));
    let names: Vec<_> = of_those_here().filter(|(id, stops)| came_back(**id, stops)).map(|(id, _)| name(id)).collect();
    if !names.is_empty() {
        prompts.push(Prompt::CameBack { names });
    }
    for (number, game) in (1..).zip(&event.games) {
        let off = game.tables.iter().filter(|table| table.has_off_sum(event.rounds()));
        let tables: Vec<_> = off.map(|table| table.number).collect();
        if !tables.is_empty() {
            prompts.push(Prompt::SumsOff { game: number, tables });
        }
    }
    // A rotation brings each table two, so only people who had never sat there tell tables apart.
    let mut strangers: BTreeMap<TableNumber, usize> = BTreeMap::new();
    for (&id, stops) in &journeys {
        let mut visited: BTreeSet<_> = stops.iter().map(|stop| stop.table).collect();
        visited.remove(&home(event, id, stops));
        for table in visited {
            *strangers.entry(table).or_default() += 1;
        }
    }
    let (tables, count) = leaders(strangers.into_iter());
    // Where every table had as many, none had the most.
    if count > 0 && journeys.values().flatten().any(|stop| !tables.contains(&stop.table)) {
        prompts.push(Prompt::MostNewcomers { tables, count });
    }
    prompts
}

/// The items with the highest count, and that count.
fn leaders<T>(counts: impl Iterator<Item = (T, usize)>) -> (Vec<T>, usize) {
    let counts: Vec<_> = counts.collect();
    let most = counts.iter().map(|(_, count)| *count).max().unwrap_or(0);
    (counts.into_iter().filter(|(_, count)| *count == most).map(|(item, _)| item).collect(), most)
}

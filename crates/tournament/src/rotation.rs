//! Who moves up and down after a game, and why.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Alphabet, Direction, Ends, Event, Move, PlayerId, RankingMethod, Table, TableNumber, TieRule, Transfer,
    journeys::journeys,
};

/// The fewest ranked players that each of two neighbouring tables needs for two to go each way between them.
pub(crate) const RANKED_FOR_TWO_MOVERS: usize = 5;

/// A player who goes up or down from a table, and why.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Mover {
    pub id: PlayerId,
    /// The mover's tricks, unless the leader picked them or the card game has places.
    pub tricks: Option<u32>,
    /// The mover's place, unless the leader picked them or the card game has tricks.
    pub place: Option<u32>,
    /// The players with the same result who do not go the same way, because the rule for ties passed them over.
    pub tied_with: Vec<PlayerId>,
    /// The mover's next table. There is none at the end of a ladder, or when no other table of the ring takes part.
    pub to: Option<TableNumber>,
}

/// What a rotation does at one table.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Verdict {
    /// The leader has left the table out, or it has handed in nothing.
    Skipped,
    /// Fewer than two players were there for the whole game.
    Unranked,
    /// Fewer than two are left to move, since accepted moves take the others away.
    Dispersing,
    /// Fewer than two can move, since the others stay.
    TooFewMovers,
    /// Each way has one mover or two, and the best or the worst comes first.
    Decided { up: Vec<Mover>, down: Vec<Mover> },
}

/// How many go each way from a table.
#[derive(Clone, Copy)]
struct Quota {
    up: usize,
    down: usize,
}

impl Event {
    /// Whether a result can move this player. If not, the next in order goes instead, so that no table changes size.
    pub(crate) fn is_free_to_move(&self, id: PlayerId) -> bool {
        !self.stayers.contains(&id) && !self.game().transfers.contains_key(&id)
    }
}

/// What a rotation made now would do at each table, going by whatever rounds there are.
pub fn verdicts(event: &Event) -> Vec<(TableNumber, Verdict)> {
    let mut verdicts = BTreeMap::new();
    let mut taking_part = BTreeMap::new();
    for table in event.game().open_tables() {
        match reason_to_pass_by(event, table) {
            Some(verdict) => _ = verdicts.insert(table.number, verdict),
            None => _ = taking_part.insert(table.number, table),
        }
    }
    let ways = ways(event, &taking_part.keys().copied().collect::<Vec<_>>());
    let quotas = quotas(event, &taking_part, &ways);
    let tie_break = TieBreak::of(event);
    for way in ways {
        let table = taking_part[&way.table];
        verdicts.insert(way.table, find_movers(table, &tie_break.free_players(table), quotas[&way.table], way));
    }
    verdicts.into_iter().collect()
}

/// Where a table's movers go. There is no way on at the end of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Ways {
    pub table: TableNumber,
    pub up: Option<TableNumber>,
    pub down: Option<TableNumber>,
}

/// The ways from each of the tables that take part in a rotation. None leads out of its ring.
pub fn ways(event: &Event, tables: &[TableNumber]) -> Vec<Ways> {
    event.rings().split(tables).iter().flat_map(|ring| ways_round(&ring.tables, event.settings.ends)).collect()
}

fn ways_round(ring: &[TableNumber], ends: Ends) -> Vec<Ways> {
    let wraps = ends == Ends::Circle && ring.len() > 1;
    let ways = |(index, &table): (usize, &TableNumber)| Ways {
        table,
        up: ring.get(index + 1).or(ring.first().filter(|_| wraps)).copied(),
        down: ring[..index].last().or(ring.last().filter(|_| wraps)).copied(),
    };
    ring.iter().enumerate().map(ways).collect()
}

/// The tables whose results are still awaited.
pub fn missing(event: &Event) -> Vec<TableNumber> {
    if event.self_moving {
        return Vec::new();
    }
    let is_awaited = |table: &&Table| {
        table.way == RankingMethod::Counts && table.ranked().count() >= 2 && !table.is_complete(event.settings.rounds)
    };
    event.game().open_tables().filter(is_awaited).map(|table| table.number).collect()
}

/// Everyone who would change table at a rotation made now, for whatever reason. They are in the order of the alphabet,
/// which does not tell who won or lost.
pub fn moves_ahead(event: &Event) -> Vec<Transfer> {
    let mut all = event.transfers();
    all.extend(moves(&verdicts(event)).into_iter().map(|Move { id, from, to, .. }| Transfer { id, from, to }));
    let alphabet = Alphabet::of(event);
    all.sort_by(|a, b| alphabet.compare(&event.players[&a.id], &event.players[&b.id]));
    all
}

pub(crate) fn moves(verdicts: &[(TableNumber, Verdict)]) -> Vec<Move> {
    let mut moves = Vec::new();
    for (from, verdict) in verdicts {
        let Verdict::Decided { up, down } = verdict else { continue };
        for (movers, direction) in [(up, Direction::Up), (down, Direction::Down)] {
            for mover in movers {
                let tie = !mover.tied_with.is_empty();
                moves.extend(mover.to.map(|to| Move { id: mover.id, from: *from, to, direction, tie }));
            }
        }
    }
    moves
}

fn free_to_move(event: &Event, table: &Table) -> impl Iterator<Item = PlayerId> {
    table.ranked().filter(|&id| event.is_free_to_move(id))
}

fn reason_to_pass_by(event: &Event, table: &Table) -> Option<Verdict> {
    match table.way {
        RankingMethod::Skip => Some(Verdict::Skipped),
        RankingMethod::Pick { .. } => None,
        _ if table.ranked().count() < 2 => Some(Verdict::Unranked),
        _ if table.ranked().filter(|id| !event.stayers.contains(id)).count() < 2 => Some(Verdict::TooFewMovers),
        _ if free_to_move(event, table).count() < 2 => Some(Verdict::Dispersing),
        _ if !table.has_results() => Some(Verdict::Skipped),
        RankingMethod::Counts | RankingMethod::Partial => None,
    }
}

/// Decides how many go each way. Two neighbours always exchange as many as each other. A table that has only one
/// player to spare for a second move gives them to the first neighbour that can take them.
fn quotas(event: &Event, tables: &BTreeMap<TableNumber, &Table>, ways: &[Ways]) -> BTreeMap<TableNumber, Quota> {
    let mut quotas: BTreeMap<_, _> = tables.keys().map(|&table| (table, Quota { up: 1, down: 1 })).collect();
    if event.settings.movers == 1 {
        return quotas;
    }
    let can_send_another = |number: TableNumber, Quota { up, down }: Quota| {
        let table = tables[&number];
        let is_picked = matches!(table.way, RankingMethod::Pick { .. });
        !is_picked && table.ranked().count() >= RANKED_FOR_TWO_MOVERS && free_to_move(event, table).count() > up + down
    };
    for (lower, higher) in ways.iter().filter_map(|way| Some((way.table, way.up?))) {
        if can_send_another(lower, quotas[&lower]) && can_send_another(higher, quotas[&higher]) {
            quotas.entry(lower).and_modify(|quota| quota.up = 2);
            quotas.entry(higher).and_modify(|quota| quota.down = 2);
        }
    }
    quotas
}

/// The order in which players with the same result move.
struct TieBreak<'a> {
    event: &'a Event,
    alphabet: Alphabet,
    /// How often each player has changed table. It is empty where the alphabet alone decides.
    times_moved: BTreeMap<PlayerId, usize>,
}

impl<'a> TieBreak<'a> {
    fn of(event: &'a Event) -> Self {
        let mut times_moved = BTreeMap::new();
        if event.settings.ties == TieRule::FewestMoves {
            for (id, stops) in journeys(event) {
                times_moved.insert(id, stops.iter().filter(|stop| stop.newcomer).count());
            }
        }
        Self { event, alphabet: Alphabet::of(event), times_moved }
    }

    /// The players of a table who are free to move, in this order.
    fn free_players(&self, table: &Table) -> Vec<PlayerId> {
        let players = free_to_move(self.event, table).map(|id| &self.event.players[&id]);
        let mut ids: Vec<PlayerId> = self.alphabet.sorted(players).iter().map(|player| player.id).collect();
        ids.sort_by_key(|id| self.times_moved.get(id).copied().unwrap_or(0));
        ids
    }
}

/// Finds the best and the worst, and then any second best and second worst among the rest. Of several who are level,
/// it takes whoever comes first among the `free` players.
fn find_movers(table: &Table, free: &[PlayerId], quota: Quota, ways: Ways) -> Verdict {
    if let RankingMethod::Pick { up, down } = table.way {
        let picked = |id, to| vec![Mover { id, tricks: None, place: None, tied_with: Vec::new(), to }];
        return Verdict::Decided { up: picked(up, ways.up), down: picked(down, ways.down) };
    }
    let mut rest = free.to_vec();
    let (mut up, mut down) = (Vec::new(), Vec::new());
    for nth in 0..quota.up.max(quota.down) {
        if nth < quota.up {
            up.extend(take_least(&mut rest, |id| Reverse(merit(table, id))));
        }
        if nth < quota.down {
            down.extend(take_least(&mut rest, |id| merit(table, id)));
        }
    }
    let movers = |ids: &[PlayerId], to| {
        let mover = |&id: &PlayerId| {
            let is_passed_over = |other: &PlayerId| !ids.contains(other) && merit(table, *other) == merit(table, id);
            Mover {
                id,
                tricks: (!table.has_places()).then(|| table.total(id).unwrap_or(0)),
                place: table.place(id),
                tied_with: free.iter().copied().filter(is_passed_over).collect(),
                to,
            }
        };
        ids.iter().map(mover).collect()
    };
    Verdict::Decided { up: movers(&up, ways.up), down: movers(&down, ways.down) }
}

/// A player's result as a number that is higher for a better one. Having no place is worse than any place.
fn merit(table: &Table, id: PlayerId) -> u32 {
    table.result(id).map_or(0, |result| if table.has_places() { u32::MAX - result } else { result })
}

/// Takes out the first of the players whose key is the least.
fn take_least<Key: Ord>(players: &mut Vec<PlayerId>, key: impl Fn(PlayerId) -> Key) -> Option<PlayerId> {
    let position = (0..players.len()).min_by_key(|&position| key(players[position]))?;
    Some(players.remove(position))
}

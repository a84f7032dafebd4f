//! Who moves up and down after a game, and why.

use serde::Serialize;
use ts_rs::TS;

use crate::{Alphabet, Direction, Ends, Event, Move, PlayerId, RankingMethod, Table, TableNumber, Transfer};

/// A player who goes up or down from a table, and why.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Mover {
    pub id: PlayerId,
    /// The mover's tricks, unless the leader picked them or the card game has places.
    pub tricks: Option<u32>,
    /// The mover's place, unless the leader picked them or the card game has tricks.
    pub place: Option<u32>,
    /// The players with the same result, whom the alphabet passed over.
    pub tied_with: Vec<PlayerId>,
    /// The mover's next table. There is none at the end of a ladder, or when no other table takes part.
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
    Decided {
        up: Mover,
        down: Mover,
    },
}

/// What a rotation made now would do at each table, going by whatever rounds there are.
pub fn verdicts(event: &Event) -> Vec<(TableNumber, Verdict)> {
    let alphabet = Alphabet::of(event);
    let mut verdicts: Vec<_> =
        event.game().open_tables().map(|table| (table.number, judge(event, &alphabet, table))).collect();
    let takes_part = |verdict: &Verdict| matches!(verdict, Verdict::Decided { .. });
    let ring: Vec<TableNumber> =
        verdicts.iter().filter(|(_, verdict)| takes_part(verdict)).map(|(number, _)| *number).collect();
    let deciding = verdicts.iter_mut().filter(|(_, verdict)| takes_part(verdict));
    for ((_, verdict), ways) in deciding.zip(ways_round(&ring, event.settings.ends)) {
        if let Verdict::Decided { up, down } = verdict {
            up.to = ways.up;
            down.to = ways.down;
        }
    }
    verdicts
}

/// Where a table's movers go. There is no way on at the end of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Ways {
    pub table: TableNumber,
    pub up: Option<TableNumber>,
    pub down: Option<TableNumber>,
}

/// The ways from each of the tables that take part in a rotation.
pub fn ways_round(ring: &[TableNumber], ends: Ends) -> Vec<Ways> {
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
        for (mover, direction) in [(up, Direction::Up), (down, Direction::Down)] {
            let tie = !mover.tied_with.is_empty();
            moves.extend(mover.to.map(|to| Move { id: mover.id, from: *from, to, direction, tie }));
        }
    }
    moves
}

fn judge(event: &Event, alphabet: &Alphabet, table: &Table) -> Verdict {
    let picked = |id| Mover { id, tricks: None, place: None, tied_with: Vec::new(), to: None };
    // Somebody with an accepted move to make leaves this one to the next in order, or a table would change size.
    let free_to_move = || table.ranked().filter(|id| !event.game().transfers.contains_key(id));
    match table.way {
        RankingMethod::Skip => Verdict::Skipped,
        RankingMethod::Pick { up, down } => Verdict::Decided { up: picked(up), down: picked(down) },
        _ if table.ranked().count() < 2 => Verdict::Unranked,
        _ if free_to_move().count() < 2 => Verdict::Dispersing,
        _ if !table.has_results() => Verdict::Skipped,
        RankingMethod::Counts | RankingMethod::Partial => {
            let ranked = alphabet.sorted(free_to_move().map(|id| &event.players[&id]));
            let result = |id| table.result(id).unwrap_or(if table.has_places() { u32::MAX } else { 0 });
            let mut results: Vec<_> = ranked.iter().map(|player| (player.id, result(player.id))).collect();
            let numbers = || results.iter().map(|&(_, number)| number);
            let high = numbers().max().unwrap_or(0);
            let low = numbers().min().unwrap_or(0);
            let (best, worst) = if table.has_places() { (low, high) } else { (high, low) };
            let up = first_with(best, &results, table);
            results.retain(|&(id, _)| id != up.id);
            let mut down = first_with(worst, &results, table);
            if best == worst {
                down.tied_with.insert(0, up.id);
            }
            Verdict::Decided { up, down }
        }
    }
}

fn first_with(result: u32, in_alphabet_order: &[(PlayerId, u32)], table: &Table) -> Mover {
    let mut level = in_alphabet_order.iter().filter(|(_, other)| *other == result).map(|(id, _)| *id);
    let id = level.next().expect("somebody did best, and somebody worst");
    let tricks = (!table.has_places()).then_some(result);
    Mover { id, tricks, place: table.place(id), tied_with: level.collect(), to: None }
}

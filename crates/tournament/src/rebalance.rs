//! Brings every table back to its usual size by moving the fewest people.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use crate::{
    Event, PlayerId, Presence, Stage, TableNumber, Transfer,
    seating::{LEAST_TABLES, smallest_table, table_sizes},
};

/// A table as the proposal would leave it.
struct Company {
    number: TableNumber,
    /// The players who may be moved. The last goes first.
    movable: Vec<PlayerId>,
    /// How many are not to be moved: those who stay, and latecomers who are waiting and have read this table's sheet.
    fixed: usize,
}

impl Company {
    fn of(event: &Event, number: TableNumber, members: &[PlayerId]) -> Self {
        let mut movable = members.to_vec();
        movable.retain(|id| event.players[id].presence == Presence::Playing && !event.stayers.contains(id));
        // A latecomer who has just sat down is the last to be sent on.
        let came_late = |id| event.game_number() > 1 || event.attendance.arrivals.contains(&id);
        movable.sort_by_cached_key(|&id| Reverse(came_late(id) && !event.has_played(id)));
        Self { number, fixed: members.len() - movable.len(), movable }
    }

    fn size(&self) -> usize {
        self.movable.len() + self.fixed
    }
}

type Members = BTreeMap<TableNumber, Vec<PlayerId>>;

/// Proposes the moves that even out the tables. They may close a table or open one, but renumber none, and take
/// somebody out of their ring only if a ring cannot be mended by itself. There are none when all is well, and when the
/// players, the decks and those who are not to be moved allow nothing better. A transfer to the table where somebody
/// sits calls off a move that was waiting for the rotation.
pub fn rebalance(event: &Event) -> Vec<Transfer> {
    let members = event.members();
    let sizes = table_sizes(members.values().map(Vec::len).sum(), event.card_game());
    let is_out_of_hand = event.stage == Stage::Talk || (event.self_moving && event.game().has_begun());
    if is_out_of_hand {
        return Vec::new();
    }
    let spare_decks = event.settings.decks.map_or(usize::MAX, |decks| (decks as usize).saturating_sub(members.len()));
    let transfers = mend_each_ring(event, &members, &sizes, spare_decks)
        .or_else(|| mend_across_rings(event, &members, &sizes, spare_decks));
    let from_their_seat = |transfer: Transfer| {
        let seat = event.game().table_of(transfer.id);
        Transfer { from: seat.map_or(transfer.from, |table| table.number), ..transfer }
    };
    transfers.into_iter().flatten().map(from_their_seat).collect()
}

fn unused_tables(members: &Members) -> impl Iterator<Item = TableNumber> {
    TableNumber::all().filter(|number| !members.contains_key(number))
}

fn mend_each_ring(
    event: &Event,
    members: &Members,
    sizes: &RangeInclusive<usize>,
    spare_decks: usize,
) -> Option<Vec<Transfer>> {
    let rings = event.rings();
    let mut transfers: Vec<Transfer> = Vec::new();
    for ring in rings.split(&members.keys().copied().collect::<Vec<_>>()) {
        let of_ring = ring.tables.iter().map(|table| (*table, members[table].clone())).collect();
        let opened: BTreeSet<_> = transfers.iter().map(|step| step.to).filter(|to| !members.contains_key(to)).collect();
        let unused = unused_tables(members)
            .skip_while(|&table| rings.ring_of(table) < ring.number)
            .take_while(|&table| rings.ring_of(table) == ring.number);
        transfers.extend(mend(event, &of_ring, sizes, unused.take(spare_decks - opened.len()))?);
    }
    Some(transfers)
}

/// Mends the whole room as one. A ring that this left with one table could no longer rotate, which is worse than any
/// table that can still play.
fn mend_across_rings(
    event: &Event,
    members: &Members,
    sizes: &RangeInclusive<usize>,
    spare_decks: usize,
) -> Option<Vec<Transfer>> {
    let transfers = mend(event, members, sizes, unused_tables(members).take(spare_decks))?;
    let is_emptied = |table| transfers.iter().filter(|step| step.from == table).count() == members[&table].len();
    let before: Vec<TableNumber> = members.keys().copied().collect();
    let after: Vec<TableNumber> = before.iter().copied().filter(|&table| !is_emptied(table)).collect();
    let strands_a_table = event.lone_tables(&after).len() > event.lone_tables(&before).len();
    let all_can_play = members.values().all(|table| table.len() >= smallest_table(event.card_game()));
    (!strands_a_table || !all_can_play).then_some(transfers)
}

/// Brings these tables to size among themselves, if that can be done. It may open any of the `unused` ones.
fn mend(
    event: &Event,
    members: &Members,
    sizes: &RangeInclusive<usize>,
    unused: impl Iterator<Item = TableNumber>,
) -> Option<Vec<Transfer>> {
    if members.values().all(|table| sizes.contains(&table.len())) {
        return Some(Vec::new());
    }
    let players: usize = members.values().map(Vec::len).sum();
    let least = *sizes.start();
    let most = *sizes.end();
    let open = members.len();

    // Whatever the number of tables, keeping the largest ones moves the fewest.
    let mut tables: Vec<Company> = members.iter().map(|(&number, ids)| Company::of(event, number, ids)).collect();
    tables.sort_by_key(|table| (table.fixed == 0, Reverse(table.size()), table.number));
    let must_stay_open = tables.iter().filter(|table| table.fixed > 0).count();
    tables.extend(unused.map(|number| Company::of(event, number, &[])).take((players / least).saturating_sub(open)));
    let cost = |kept: usize| {
        let sizes = || tables.iter().map(Company::size);
        let wanted: usize = sizes().take(kept).map(|size| least.saturating_sub(size)).sum();
        let spare: usize = sizes().take(kept).map(|size| size.saturating_sub(most)).chain(sizes().skip(kept)).sum();
        (wanted.max(spare), kept.abs_diff(open))
    };
    let possible = players.div_ceil(most).max(LEAST_TABLES).max(must_stay_open)..=(players / least).min(tables.len());
    let kept = possible.min_by_key(|&kept| cost(kept))?;
    share_out(tables, kept, least, most)
}

/// Empties all but the first `kept` tables, and brings those to size. It gives up if somebody who is fixed would have
/// to move.
fn share_out(mut tables: Vec<Company>, kept: usize, least: usize, most: usize) -> Option<Vec<Transfer>> {
    let mut standing: Vec<(PlayerId, TableNumber)> = Vec::new();
    for (index, table) in tables.iter_mut().enumerate() {
        let stay = if index < kept { table.size().min(most) } else { 0 };
        let movers = table.movable.split_off(stay.checked_sub(table.fixed)?);
        standing.extend(movers.into_iter().map(|id| (id, table.number)));
    }
    tables.truncate(kept);
    let mut transfers = Vec::new();
    loop {
        tables.sort_by_key(|table| (table.size(), table.number));
        let (id, from) = match standing.pop() {
            Some(standing) => standing,
            None if tables[0].size() < least => {
                let giver = tables.iter_mut().rfind(|table| table.size() > least && !table.movable.is_empty())?;
                (giver.movable.pop()?, giver.number)
            }
            None => return Some(transfers),
        };
        tables[0].movable.push(id);
        transfers.push(Transfer { id, from, to: tables[0].number });
    }
}

//! Results that were played on phones. They are no decision of the leader's, so no Undo is meant for them.

use serde::{Deserialize, Serialize};

use crate::{Event, PlayerId, Scores, Stage, Table, TableNumber};

/// All that one table's game on phones has come to so far.
///
/// It is stored beside the leader's steps, and outlasts their being undone. So it names what it rests on, and counts
/// for nothing once that is gone: the game, the seats, or the call of time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub game: u32,
    pub table: TableNumber,
    pub scores: Scores,
    /// The result is what stood when time was called.
    pub by_time: bool,
}

impl Event {
    /// Whether the event lacks this result, and would take it.
    pub fn lacks(&self, played: &Played) -> bool {
        self.table_with(played).is_some_and(|table| self.game().table(played.table) != Some(&table))
    }

    /// The table as it is with this result, unless what the result rests on is gone.
    pub(crate) fn table_with(&self, played: &Played) -> Option<Table> {
        let is_of_this_game = self.stage == Stage::Play && self.game_number() == played.game;
        if !is_of_this_game || (played.by_time && !self.game().is_time_called) {
            return None;
        }
        let mut table = self.game().table(played.table)?.clone();
        let columns = played.scores.columns();
        let players: Vec<PlayerId> = columns.iter().flat_map(|(_, counts)| counts.keys().copied()).collect();
        let has_seat = |id: &PlayerId| table.seats.iter().any(|seat| seat.player == *id);
        let is_right_kind = matches!(played.scores, Scores::Places(_)) == self.card_game().has_places();
        if !players.is_empty() {
            if !is_right_kind || !players.iter().all(has_seat) {
                return None;
            }
            // A practice event has drawn results by lot, and those give way to real ones.
            if self.practice && table.played == Scores::default() {
                table.scores = Scores::default();
            }
            // Whoever sat down after the deal has had no cards.
            for seat in table.seats.iter_mut().filter(|seat| !seat.left && !players.contains(&seat.player)) {
                seat.late = true;
            }
        }
        table.scores = with_what_was_typed(&played.scores, &table);
        table.played = played.scores.clone();
        Some(table)
    }
}

/// The phones' scores, with whatever the leader has typed at this table in their place.
fn with_what_was_typed(from_phones: &Scores, table: &Table) -> Scores {
    let mut typed = table.columns();
    typed.retain(|&(round, _)| !table.is_from_phones(round));
    match (from_phones, &table.scores) {
        _ if typed.is_empty() => from_phones.clone(),
        (Scores::Rounds(rounds), Scores::Rounds(_)) => {
            let mut rounds = rounds.clone();
            rounds.extend(typed.into_iter().filter_map(|(round, counts)| Some((round?, counts.clone()))));
            Scores::Rounds(rounds)
        }
        (_, entered) => entered.clone(),
    }
}

//! Tables that move themselves. Of their games the event knows only which tables there are.

use rand::Rng;

use super::draft::{Draft, Outcome};
use crate::{
    Change, MAX_PLAYERS, PlayerId, Presence, Refusal, Stage, TableNumber,
    seating::{LEAST_TABLES, table_count},
};

impl<R: Rng> Draft<'_, R> {
    pub(super) fn self_moving(&mut self, on: bool) -> Outcome {
        self.check_unfinished()?;
        if !on {
            self.check_seats_are_known()?;
        }
        self.push(Change::SelfMoving(on));
        if on {
            self.drop_transfers();
        }
        Ok(())
    }

    pub(super) fn check_seats_are_known(&self) -> Outcome {
        if self.event.game().is_unnamed() { Err(Refusal::SelfMoving) } else { Ok(()) }
    }

    /// Gives an evening with no seats its tables as its set-up ends, and takes them away if it goes back there.
    pub(super) fn lay_unnamed_tables(&mut self, stage: Stage) {
        let game = self.event.game();
        if stage == Stage::SetUp && game.is_unnamed() {
            self.push(Change::UnnamedTables(Vec::new()));
        } else if stage > Stage::SetUp && self.event.self_moving && game.tables.is_empty() {
            self.push(Change::UnnamedTables(self.event.tables_planned()));
        }
    }

    pub(super) fn tables_in_use(&mut self, count: u32) -> Outcome {
        self.check_unfinished()?;
        if !self.event.game().is_unnamed() {
            return Err(Refusal::NotYet);
        }
        let (least, most) = (LEAST_TABLES as u32, table_count(MAX_PLAYERS, None) as u32);
        if !(least..=most).contains(&count) {
            return Err(Refusal::OutOfRange { setting: "decks", least, most });
        }
        let present = self.event.tables_in_room();
        let further = TableNumber::all().filter(|number| Some(number) > present.last());
        self.push(Change::UnnamedTables(present.iter().copied().chain(further).take(count as usize).collect()));
        Ok(())
    }

    /// Ends a game whose movers the tables find themselves.
    pub(super) fn rotate_unseen(&mut self) -> Outcome {
        let tables = self.event.tables_in_room();
        if tables.is_empty() {
            return Err(Refusal::TooFewPlayers { players: 0, least: 2 });
        }
        self.note_who_sat_out();
        self.push(Change::Rotated(Vec::new()));
        self.push(Change::UnnamedTables(tables));
        let waiting = self.event.players.values().filter(|player| matches!(player.presence, Presence::Waiting { .. }));
        let waiting: Vec<PlayerId> = waiting.map(|player| player.id).collect();
        waiting.into_iter().try_for_each(|id| self.set_presence(id, Presence::Playing))
    }
}

//! Keeps an event's attendance up to date, and answers who has come, who has gone and which sheet they have read.

use crate::{Change, Event, Game, Person, Player, PlayerId, Presence, Stage, TableNumber, attendance::Departure};

impl Event {
    /// Takes note of a change that is about to be applied.
    pub(crate) fn follow_attendance(&mut self, change: &Change) {
        match change {
            Change::Stage(stage) if self.stage == Stage::SetUp || *stage == Stage::SetUp => {
                let before = std::mem::take(&mut self.attendance);
                // A meeting that skips its steps, as on the command line, never says when the sheets were handed out.
                if *stage >= Stage::Play {
                    self.attendance.sheets_read = before.closed_in_set_up;
                }
                if *stage > Stage::SetUp {
                    self.hand_out_sheets();
                }
            }
            Change::Seats { table, seats, .. } if self.stage > Stage::SetUp => {
                for seat in seats.iter().filter(|seat| !seat.left) {
                    // Once the sheets are in, only a latecomer is given one.
                    if self.stage == Stage::Practise || !self.attendance.learnt.contains_key(&seat.player) {
                        self.attendance.note_reading(seat.player, *table);
                    }
                }
            }
            Change::Seats { table, seats, .. }
                if seats.is_empty() && self.game().table(*table).is_some_and(|table| table.seats.len() == 1) =>
            {
                self.attendance.closed_in_set_up.insert(*table);
            }
            Change::Player(player) => self.follow_presence(player),
            Change::PlayerRemoved(id) => {
                self.attendance.learnt.remove(id);
                self.attendance.arrivals.remove(id);
                self.attendance.departures.remove(id);
            }
            Change::Rotated(_) => {
                self.attendance.arrivals.clear();
                self.attendance.untaught.clear();
                self.attendance.departures.clear();
            }
            _ => {}
        }
    }

    fn hand_out_sheets(&mut self) {
        for (table, members) in self.members() {
            for id in members {
                self.attendance.note_reading(id, table);
            }
        }
    }

    fn follow_presence(&mut self, &Player { id, presence, .. }: &Player) {
        let before = self.players.get(&id).map_or(Presence::Away, |player| player.presence);
        if presence == before {
            return;
        }
        if !presence.takes_part() {
            let table = self.game().table_of(id);
            let departure = Departure {
                seat: table.map(|table| table.number),
                stage: self.stage,
                way: table.map(|table| table.way).unwrap_or_default(),
                was_dealer: table.is_some_and(|table| table.dealer == Some(id)),
                columns_missed: table.map_or(0, |table| table.columns_without(id)),
            };
            self.attendance.arrivals.remove(&id);
            self.attendance.departures.entry(id).or_insert(departure);
        } else if !before.takes_part() {
            self.attendance.arrivals.insert(id);
            let departure = self.attendance.departures.remove(&id);
            if !departure.is_some_and(|departure| departure.seat.is_some() && departure.stage == self.stage) {
                self.attendance.untaught.insert(id);
            }
        }
        // Somebody who comes back keeps the sheet that they have read, whichever table they are to join.
        let has_sheet = !before.takes_part() && self.attendance.learnt.contains_key(&id);
        if let Presence::Waiting { table } = presence
            && self.stage > Stage::SetUp
            && !has_sheet
            && !self.has_played(id)
        {
            self.attendance.note_reading(id, table);
        }
    }

    /// Whether a player sat through an earlier game, or has a result in this one.
    pub(crate) fn has_played(&self, id: PlayerId) -> bool {
        let has_result = |game: &Game| game.tables.iter().any(|table| table.result(id).is_some());
        let earlier = &self.games[..self.games.len() - 1];
        has_result(self.game()) || earlier.iter().any(|game| game.table_of(id).is_some() || has_result(game))
    }

    /// The table whose rules a player brought to their first game.
    pub(crate) fn table_learnt_at(&self, id: PlayerId) -> Option<TableNumber> {
        self.attendance.learnt.get(&id).copied()
    }

    /// Whether anybody has read a table's sheet. Nobody has if the table was opened after the sheets were in, as its
    /// players brought their rules with them.
    pub fn sheet_was_read(&self, table: TableNumber) -> bool {
        self.stage == Stage::SetUp || self.attendance.sheets_read.contains(&table)
    }

    /// The table whose sheet somebody who has just come is to read. There is none if they have played, since a second
    /// sheet would tell them the secret.
    pub fn sheet_to_read(&self, id: PlayerId) -> Option<TableNumber> {
        let is_to_learn = self.attendance.untaught.contains(&id) && !self.has_played(id);
        self.table_learnt_at(id).or_else(|| self.table_for(id)).filter(|_| is_to_learn)
    }

    /// The players who have come, or come back, while the meeting was on and since the last rotation.
    pub fn arrivals(&self) -> impl Iterator<Item = PlayerId> {
        self.attendance.arrivals.iter().copied().filter(|_| self.is_meeting_before_talk())
    }

    /// The players who have gone home while the meeting was on and since the last rotation. A bot is none.
    pub fn departures(&self) -> impl Iterator<Item = PlayerId> {
        let ids = self.attendance.departures.keys().copied();
        let has_gone = |player: &Player| player.presence == Presence::Away && player.person.first != Person::STAND_IN;
        ids.filter(move |id| self.is_meeting_before_talk() && has_gone(&self.players[id]))
    }

    pub(crate) fn is_meeting_before_talk(&self) -> bool {
        (Stage::Practise..Stage::Talk).contains(&self.stage)
    }
}

//! Which sheet a phone is shown, and when. Whatever becomes of its player, a phone only ever gets its first.

use tablehop_host::Host;
use tablehop_tournament::{Event, PlayerId, Presence, Stage, TableNumber};

use super::{
    admissions::{Admissions, Phone, ShownSheet},
    tokens::SeatToken,
};
use crate::table::{Occupant, PhoneId};

/// The phones' sheets in the event as it stands.
#[derive(Clone, Copy)]
pub(crate) struct Sheets<'a> {
    pub admissions: &'a Admissions,
    pub host: &'a Host,
}

impl<'a> Sheets<'a> {
    /// The sheet of the event's card game that a phone has seen, if it has seen one.
    pub fn shown_to(self, phone: &Phone) -> Option<ShownSheet> {
        let sheets = self.admissions.shown.get(&phone.token)?;
        sheets.iter().copied().find(|sheet| sheet.rules.card_game() == self.host.event().card_game())
    }

    /// The sheet that a player has learnt from, or is to learn from.
    pub fn learnt_by(self, id: PlayerId) -> Option<ShownSheet> {
        let event = self.host.event();
        let phone = self.admissions.phone_of(Occupant::Player(self.host.player_key(id)?)).map(|(_, phone)| phone);
        phone.and_then(|phone| self.shown_to(phone)).or_else(|| {
            let table = first_table(event, id)?;
            Some(ShownSheet { table, rules: event.rules_of(table), is_read: false, is_collected: false })
        })
    }

    /// The phones that may read a sheet and have been shown none, each with the sheet that it is to get.
    pub fn owed(self) -> Vec<(SeatToken, ShownSheet)> {
        let lacking =
            self.admissions.phones.values().filter(|phone| self.may_read(phone) && self.shown_to(phone).is_none());
        lacking.filter_map(|phone| Some((phone.token.clone(), self.learnt_by(phone.player?.id)?))).collect()
    }

    /// The phones whose sheets are still to be collected now that the silence has begun. A latecomer's is, once they have
    /// read it and sat down.
    pub fn to_collect(self) -> Vec<SeatToken> {
        let event = self.host.event();
        let has_sat_down = |phone: &Phone| phone.player.is_some_and(|key| event.game().table_of(key.id).is_some());
        let is_due = |phone: &&Phone| {
            let is_done_with = |sheet: ShownSheet| !sheet.is_collected && (sheet.is_read || !phone.late);
            event.stage >= Stage::Collect
                && phone.admitted
                && self.shown_to(phone).is_some_and(is_done_with)
                && has_sat_down(phone)
        };
        self.admissions.phones.values().filter(is_due).map(|phone| phone.token.clone()).collect()
    }

    /// Whether a phone may read its sheet, as it may until the sheets are collected. A latecomer keeps theirs until
    /// they have read it and sat down.
    fn may_read(self, phone: &Phone) -> bool {
        let event = self.host.event();
        let Some(player) = phone.player.filter(|_| phone.admitted && self.admissions.is_tournament()) else {
            return false;
        };
        match event.stage {
            Stage::Practise => true,
            Stage::Collect | Stage::Play => {
                let is_collected = self.shown_to(phone).is_some_and(|sheet| sheet.is_collected);
                phone.late && !is_collected && (!self.has_read(phone) || table_to_join(event, player.id).is_some())
            }
            Stage::SetUp | Stage::Talk => false,
        }
    }

    /// The sheet that a phone may look at just now.
    pub fn in_hand(self, phone: &Phone) -> Option<ShownSheet> {
        self.shown_to(phone).filter(|_| self.may_read(phone))
    }

    pub fn has_read(self, phone: &Phone) -> bool {
        self.shown_to(phone).is_some_and(|sheet| sheet.is_read)
    }

    /// Whether a phone has been given a sheet, and its owner has not said that they are ready.
    pub fn is_reading(self, phone: &Phone) -> bool {
        self.may_read(phone) && !self.has_read(phone)
    }

    pub fn language_of(self, phone: Option<PhoneId>) -> &'a str {
        let settings = &self.host.event().settings;
        let player = phone.and_then(|id| self.admissions.phones.get(&id).filter(|phone| phone.admitted)?.player);
        let home = player.and_then(|key| self.learnt_by(key.id));
        home.map_or(&settings.language, |home| settings.language_of(home.table))
    }
}

fn first_table(event: &Event, id: PlayerId) -> Option<TableNumber> {
    let mut tables = event.games.iter().flat_map(|game| &game.tables);
    let seated = tables.find(|table| table.seats.iter().any(|seat| seat.player == id));
    seated.map(|table| table.number).or_else(|| table_to_join(event, id))
}

/// The table that somebody who came late joins at the next rotation.
pub(crate) fn table_to_join(event: &Event, id: PlayerId) -> Option<TableNumber> {
    if let Presence::Waiting { table } = event.players.get(&id)?.presence { Some(table) } else { None }
}

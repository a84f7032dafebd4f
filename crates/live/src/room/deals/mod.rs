//! The games on phones: those that are being played, one at each place in the room, and those that are put away.
//!
//! A tournament's game is never thrown away. When the event moves on, it is put away as it stands, and it is brought out
//! again if the event comes back to it.

mod deal;
mod purpose;
mod store;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chrono::TimeDelta;
use tablehop_games::Illegal;
use tablehop_host::{Host, Machine, Revision, Time, Tracked};
use tablehop_tournament::Labels;

pub(super) use self::{
    deal::{Availability, Deal, DoodlePoint, DueMove, Gesture, Line, Pointing, SavedDeal},
    purpose::{Place, Purpose},
    store::GameStore,
};
use crate::{
    error::{LiveError, RoomError},
    seed::Seed,
    table::{CardTable, Occupant},
};

pub(super) struct Deals {
    machine: Arc<dyn Machine>,
    store: GameStore,
    by_place: BTreeMap<Place, Tracked<Deal>>,
    /// The keys of `by_place`. Their revision rises whenever a deal comes or goes.
    places: Tracked<BTreeSet<Place>>,
    put_away: Vec<SavedDeal>,
    /// When phones will have had time to come back, after the room was opened. No turn is counted from before that.
    resumed_at: Time,
    /// How many deals have been made in each series, so that no two get the same cards.
    counts: BTreeMap<String, u32>,
    /// The revision of the event that the names at the tables have caught up with.
    followed: Option<Revision>,
}

impl Deals {
    /// Takes up the stored games. Their turns are counted from `resumed_at`.
    pub fn load(machine: Arc<dyn Machine>, mut store: GameStore, resumed_at: Time) -> Result<Self, LiveError> {
        let stored = store.deals()?;
        let counts = store.counts()?;
        if store.has_lost_games {
            tracing::warn!("games in progress on phones could not be read back");
        }
        let mut deals = Self {
            machine,
            store,
            by_place: BTreeMap::new(),
            places: Tracked::default(),
            put_away: stored,
            resumed_at,
            counts,
            followed: None,
        };
        deals.bring_out(Purpose::Casual, |_| Some(()));
        Ok(deals)
    }

    pub fn move_to(&mut self, store: GameStore) -> Result<(), LiveError> {
        for saved in self.all_saved() {
            store.save_deal(saved)?;
        }
        for (series, &count) in &self.counts {
            store.save_count(series, count)?;
        }
        self.store = store;
        Ok(())
    }

    pub fn now(&self) -> Time {
        self.machine.now()
    }

    pub fn at(&self, place: Place) -> Option<&Tracked<Deal>> {
        self.by_place.get(&place)
    }

    /// The deals that are being played.
    pub fn all(&self) -> impl Iterator<Item = &Deal> {
        self.by_place.values().map(|deal| &**deal)
    }

    /// Every deal that the room has, be it put away.
    pub fn all_saved(&self) -> impl Iterator<Item = &SavedDeal> {
        self.all().map(|deal| &deal.saved).chain(self.all_put_away())
    }

    pub fn all_put_away(&self) -> impl Iterator<Item = &SavedDeal> {
        self.put_away.iter()
    }

    /// The places that have a deal.
    pub fn places(&self) -> Vec<Place> {
        self.places.iter().copied().collect()
    }

    pub fn has_lost_games(&self) -> bool {
        self.store.has_lost_games
    }

    /// Notes that the event has rounds of a game that the room does not have.
    pub fn note_lost_game(&mut self) {
        self.store.has_lost_games = true;
    }

    /// A revision that rises when a game is dealt or taken away.
    pub fn revision(&self) -> Revision {
        self.places.revision()
    }

    /// A revision that changes with everything that a player at any table could see.
    pub fn activity(&self) -> Revision {
        self.by_place.values().map(Tracked::revision).sum()
    }

    /// The seed for a new deal. It follows from the event's seed, the deal's series, and how many that has had.
    pub fn seed_for(&self, purpose: Purpose, host: Option<&Host>) -> Seed {
        // The counts may have been lost with the games, and the players have seen those cards.
        let Some(host) = host.filter(|_| !self.has_lost_games()) else { return Seed(self.machine.random_seed()) };
        Seed(host.event().seed).branch_named(&purpose.series()).branch(self.count_of(purpose).into())
    }

    fn count_of(&self, purpose: Purpose) -> u32 {
        self.counts.get(&purpose.series()).copied().unwrap_or(0)
    }

    pub fn add(&mut self, purpose: Purpose, table: CardTable) -> Result<(), LiveError> {
        let count = self.count_of(purpose) + 1;
        self.store.save_count(&purpose.series(), count)?;
        self.counts.insert(purpose.series(), count);
        let saved =
            SavedDeal { serial: rand::random(), purpose, table, is_called: false, changed_at: Some(self.now()) };
        let is_replaced = |old: &SavedDeal| old.purpose == purpose && !old.counts();
        self.put_away.iter().filter(|old| is_replaced(old)).try_for_each(|old| self.store.remove_deal(old))?;
        self.put_away.retain(|old| !is_replaced(old));
        self.store.save_deal(&saved)?;
        self.insert(saved, self.now());
        Ok(())
    }

    fn insert(&mut self, saved: SavedDeal, now: Time) {
        let place = saved.purpose.place();
        self.places.edit().insert(place);
        self.by_place.insert(place, Tracked::new(Deal::new(saved, now, self.machine.pace())));
    }

    fn take(&mut self, place: Place) -> Option<SavedDeal> {
        let deal = self.by_place.remove(&place)?;
        self.places.edit().remove(&place);
        // The game that was dealt in place of a lost one is over, so that is no news any more.
        self.store.has_lost_games = false;
        Some(deal.saved.clone())
    }

    /// Throws away a deal that counts for nothing.
    pub fn discard(&mut self, place: Place) -> Result<(), LiveError> {
        if let Some(deal) = self.by_place.get(&place) {
            self.store.remove_deal(&deal.saved)?;
            self.take(place);
        }
        Ok(())
    }

    pub fn put_away(&mut self, place: Place) {
        let saved = self.take(place);
        self.put_away.extend(saved);
    }

    /// Takes up a deal that was put away for this purpose, unless its place is taken. `merit` gives none for a deal that
    /// is not wanted, and otherwise decides between them.
    pub fn bring_out<Merit: Ord>(
        &mut self,
        purpose: Purpose,
        merit: impl Fn(&SavedDeal) -> Option<Merit>,
    ) -> Option<&mut Deal> {
        if self.by_place.contains_key(&purpose.place()) {
            return None;
        }
        let of_purpose = self.put_away.iter().enumerate().filter(|(_, saved)| saved.purpose == purpose);
        let (_, best) = of_purpose.filter_map(|(index, saved)| Some((merit(saved)?, index))).max()?;
        let saved = self.put_away.swap_remove(best);
        self.insert(saved, self.now().max(self.resumed_at));
        // Its players may have been renamed meanwhile.
        self.followed = None;
        self.edit(purpose.place()).ok()
    }

    /// Lends a deal for a change that is not stored, such as a gesture.
    pub fn edit(&mut self, place: Place) -> Result<&mut Deal, RoomError> {
        self.by_place.get_mut(&place).map(Tracked::edit).ok_or(RoomError::MovePassed)
    }

    /// Lends each of the wanted deals for a change that is not stored.
    pub fn edit_each(&mut self, is_wanted: impl Fn(&Deal) -> bool) -> impl Iterator<Item = &mut Deal> {
        self.by_place.values_mut().filter(move |deal| is_wanted(deal)).map(Tracked::edit)
    }

    /// Changes a table, as a move does. The change is stored first, so nothing changes if that fails.
    pub fn change_table(
        &mut self,
        place: Place,
        change: impl FnOnce(&mut CardTable) -> Result<(), Illegal>,
    ) -> Result<&mut Deal, LiveError> {
        self.change_saved(place, |saved| change(&mut saved.table))
    }

    fn change_saved(
        &mut self,
        place: Place,
        change: impl FnOnce(&mut SavedDeal) -> Result<(), Illegal>,
    ) -> Result<&mut Deal, LiveError> {
        let now = self.now();
        let mut saved = self.at(place).ok_or(RoomError::MovePassed)?.saved.clone();
        change(&mut saved)?;
        saved.changed_at = Some(now);
        self.store.save_deal(&saved)?;
        let deal = self.edit(place)?;
        deal.accept(saved, now);
        Ok(deal)
    }

    /// Gives everyone who is awaited at the wanted tables their full time again.
    pub fn restart_turns(&mut self, is_wanted: impl Fn(&Deal) -> bool) {
        let now = self.now();
        self.edit_each(is_wanted).for_each(|deal| deal.restart_turn(now));
    }

    /// Restarts every turn, and keeps the tables that have not opened yet closed for a while.
    pub fn wait_for_phones(&mut self, grace: TimeDelta) {
        let now = self.now();
        for deal in self.edit_each(|_| true) {
            deal.opens = deal.opens.map(|_| now + grace);
            deal.restart_turn(now);
        }
    }

    /// Ends a table's game as it stands, unless it is over.
    pub fn call_time(&mut self, place: Place) -> Result<(), LiveError> {
        if self.at(place).is_none_or(|deal| deal.is_over()) {
            return Ok(());
        }
        let deal = self.change_saved(place, |saved| {
            saved.is_called = true;
            saved.table.play.call_time()
        })?;
        deal.opens = None;
        deal.is_learning = false;
        Ok(())
    }

    /// Takes back a call of time, if that is what has ended a table's game.
    pub fn play_on(&mut self, place: Place) -> Result<(), LiveError> {
        if self.at(place).is_none_or(|deal| !deal.saved.is_called) {
            return Ok(());
        }
        let now = self.now();
        let deal = self.change_saved(place, |saved| {
            saved.is_called = false;
            saved.table = saved.table.as_of(saved.table.play.steps().len() - 1).ok_or(Illegal::GameOver)?;
            Ok(())
        })?;
        deal.restart_turn(now);
        Ok(())
    }

    /// Gives each of the event's players the name that its list shows.
    pub fn follow_names(&mut self, host: &Host) {
        if self.followed.replace(host.revision()) == Some(host.revision()) {
            return;
        }
        let labels = Labels::of(host.event());
        for seat in self.edit_each(|_| true).flat_map(|deal| &mut deal.saved.table.seats) {
            if let Occupant::Player(key) = seat.occupant
                && host.has_player(key)
            {
                labels.get(key.id).clone_into(&mut seat.name);
            }
        }
    }

    /// Renames somebody at the table outside the tournament, if they sit there.
    pub fn rename_guest(&mut self, guest: Occupant, name: &str) -> Result<(), LiveError> {
        let Some(deal) = self.by_place.get_mut(&Place::Casual) else { return Ok(()) };
        let Some(seat) = deal.table().seat_of(guest) else { return Ok(()) };
        name.clone_into(&mut deal.edit().saved.table.seats[seat].name);
        Ok(self.store.save_deal(&deal.saved)?)
    }
}

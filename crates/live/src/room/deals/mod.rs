//! The games that are being played on phones, one at each place in the room.

mod deal;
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
    deal::{Availability, Deal, DoodlePoint, DueMove, Gesture, Line, Place, Pointing, Purpose, SavedDeal},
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
        let mut deals =
            Self { machine, store, by_place: BTreeMap::new(), places: Tracked::default(), counts, followed: None };
        for saved in stored {
            deals.insert(saved, resumed_at);
        }
        Ok(deals)
    }

    pub fn move_to(&mut self, store: GameStore) -> Result<(), LiveError> {
        for deal in self.all() {
            store.save_deal(&deal.saved)?;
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

    pub fn all(&self) -> impl Iterator<Item = &Deal> {
        self.by_place.values().map(|deal| &**deal)
    }

    /// The places that have a deal.
    pub fn places(&self) -> Vec<Place> {
        self.places.iter().copied().collect()
    }

    pub fn has_lost_games(&self) -> bool {
        self.store.has_lost_games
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
        let saved = SavedDeal { serial: rand::random(), purpose, table };
        self.store.save_deal(&saved)?;
        self.insert(saved, self.now());
        Ok(())
    }

    fn insert(&mut self, saved: SavedDeal, now: Time) {
        let place = saved.purpose.place();
        self.places.edit().insert(place);
        self.by_place.insert(place, Tracked::new(Deal::new(saved, now, self.machine.pace())));
    }

    pub fn remove(&mut self, place: Place) -> Result<(), LiveError> {
        self.store.remove_deal(place)?;
        self.by_place.remove(&place);
        self.places.edit().remove(&place);
        // The game that was dealt in place of a lost one is over, so that is no news any more.
        self.store.has_lost_games = false;
        Ok(())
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
        let mut saved = self.at(place).ok_or(RoomError::MovePassed)?.saved.clone();
        change(&mut saved.table)?;
        self.store.save_deal(&saved)?;
        let now = self.now();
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

    /// Ends every table's game as it stands.
    pub fn call_time(&mut self) -> Result<(), LiveError> {
        let running: Vec<Place> = self.all().filter(|deal| !deal.is_over()).map(|deal| deal.place()).collect();
        for place in running {
            self.change_table(place, |table| table.play.call_time())?;
        }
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

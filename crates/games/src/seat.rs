//! The places at a card table.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place at a card table, counted from 0 and going left. Files and screens have it as a bare number.
///
/// A list that has an item for each seat is indexed by it: `hands[seat]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct Seat(pub usize);

impl Seat {
    pub const FIRST: Self = Self(0);

    /// The seats of a table of so many players, in order.
    pub fn all(players: usize) -> impl Iterator<Item = Self> + Clone {
        (0..players).map(Self)
    }

    /// Pairs each item of a list with its seat.
    pub fn each<T>(by_seat: impl IntoIterator<Item = T>) -> impl Iterator<Item = (Self, T)> {
        (0..).map(Self).zip(by_seat)
    }

    /// The first seat whose item is the wanted one.
    pub fn find<T>(by_seat: &[T], is_wanted: impl FnMut(&T) -> bool) -> Option<Self> {
        by_seat.iter().position(is_wanted).map(Self)
    }

    /// This seat's item, if the list reaches so far.
    pub fn get<T>(self, by_seat: &[T]) -> Option<&T> {
        by_seat.get(self.0)
    }

    /// Whether a table of so many players has this seat.
    pub(crate) fn is_among(self, players: usize) -> bool {
        self.0 < players
    }

    pub(crate) fn to_the_left(self, players: usize) -> Self {
        if self.0 + 1 == players { Self::FIRST } else { Self(self.0 + 1) }
    }

    /// How many seats to the left of `other` this one is.
    pub(crate) fn steps_from(self, other: Self, players: usize) -> usize {
        (self.0 + players - other.0) % players
    }
}

impl<T> Index<Seat> for [T] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.0]
    }
}

impl<T> IndexMut<Seat> for [T] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.0]
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.0]
    }
}

impl<T> IndexMut<Seat> for Vec<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.0]
    }
}

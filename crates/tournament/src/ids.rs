//! The numbers by which players, tables and rings are known. Files and screens have them as bare numbers.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A player's number. It is given from 1 in the order of entry, and only an Undo frees one for somebody else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct PlayerId(pub u32);

/// The number on a table's sign, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct TableNumber(pub u32);

/// A ring's number, counted from 1. Its name and its colour follow from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct RingNumber(pub u32);

impl RingNumber {
    /// The ring's position among the rings, counted from 0.
    pub fn position(self) -> usize {
        self.0.saturating_sub(1) as usize
    }
}

impl PlayerId {
    /// The id of the person at this position, counted from 0, in the list that an event begins with.
    pub fn at(position: usize) -> Self {
        Self(position as u32 + 1)
    }

    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl TableNumber {
    pub const FIRST: Self = Self(1);

    /// Tables 1, 2, and so on without end.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map(Self)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The table below this one. The first table has none.
    pub fn previous(self) -> Option<Self> {
        (self > Self::FIRST).then(|| Self(self.0 - 1))
    }

    /// The table's position among [`Self::all`], counted from 0.
    pub fn position(self) -> usize {
        self.0.saturating_sub(1) as usize
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for PlayerId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl fmt::Display for TableNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for TableNumber {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

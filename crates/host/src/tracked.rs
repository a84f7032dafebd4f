//! Values that count their own changes, so that a screen is rebuilt exactly when something that it shows has changed.

use std::{iter::Sum, ops::Deref};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How often something has changed. While its revision stays the same, so does the thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Revision(u32);

/// The revision of a whole, from those of its parts.
impl Sum for Revision {
    fn sum<Parts: Iterator<Item = Self>>(parts: Parts) -> Self {
        Self(parts.map(|part| part.0).sum())
    }
}

/// A value that can be read freely, and cannot be changed without raising its [`Revision`].
#[derive(Default)]
pub struct Tracked<T> {
    value: T,
    revision: Revision,
}

impl<T> Tracked<T> {
    pub fn new(value: T) -> Self {
        Self { value, revision: Revision::default() }
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Lends the value for changing. That counts as a change, whatever is done with it.
    pub fn edit(&mut self) -> &mut T {
        self.revision.0 += 1;
        &mut self.value
    }

    /// Replaces the value. That counts as a change only if the new one differs.
    pub fn set(&mut self, value: T)
    where
        T: PartialEq,
    {
        if self.value != value {
            *self.edit() = value;
        }
    }
}

impl<T> Deref for Tracked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

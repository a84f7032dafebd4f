//! Where a card table's luck comes from.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};

/// The start of a table's luck. The same seed and the same moves give the same game, however long anybody takes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seed(pub u64);

impl Seed {
    /// A seed for one of several uses, such as one table among many. Each number gives an unrelated one.
    pub fn branch(self, number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.0.to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        Self(StdRng::from_seed(key).random())
    }

    pub fn branch_named(self, name: &str) -> Self {
        name.bytes().map(u64::from).fold(self, Self::branch)
    }

    pub fn generator(self) -> StdRng {
        StdRng::seed_from_u64(self.0)
    }
}

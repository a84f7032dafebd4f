//! The secrets by which a connection is known.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The part of a link that says what the link is for. It is empty for the bare address.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct LinkToken(pub String);

/// What one phone is given when it first connects. It finds its seat again with that.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct SeatToken(String);

/// The key pair that connections are sealed with, as the server spells it. Every link holds the public half.
#[derive(Clone, Serialize, Deserialize)]
pub struct ServerKey {
    pub public: String,
    pub private: String,
}

impl LinkToken {
    pub(crate) fn draw() -> Self {
        Self(random_digits())
    }
}

impl SeatToken {
    pub(crate) fn draw() -> Self {
        Self(random_digits())
    }
}

/// 128 bits from the system, which no seed has a say in.
fn random_digits() -> String {
    format!("{:032x}", rand::random::<u128>())
}

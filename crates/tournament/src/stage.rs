//! The stages of a meeting.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where the room is in its meeting. The stages are in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    SetUp,
    Practise,
    Collect,
    Play,
    Talk,
}

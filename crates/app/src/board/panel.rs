//! The choice of what the board shows during the games.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    /// The tables, and beside them the moves until the next game is under way.
    #[default]
    Auto,
    Moves,
    Tables,
    Names,
}

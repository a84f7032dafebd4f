//! What a game on phones was dealt for, and where in the room it is played.

use serde::{Deserialize, Serialize};
use tablehop_tournament::{Event, Stage, TableNumber};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    /// The one table outside the tournament.
    Casual,
    Table(TableNumber),
}

/// What a deal was made for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(crate) enum Purpose {
    Casual,
    Practice { table: TableNumber },
    Game { table: TableNumber, number: u32 },
}

impl Purpose {
    /// The purpose of a deal made now at a table of the tournament. A stage with no cards has none.
    pub fn now(event: &Event, table: TableNumber) -> Option<Self> {
        match event.stage {
            Stage::Practise => Some(Self::Practice { table }),
            Stage::Play => Some(Self::Game { table, number: event.game_number() }),
            Stage::SetUp | Stage::Collect | Stage::Talk => None,
        }
    }

    pub fn place(self) -> Place {
        match self {
            Self::Casual => Place::Casual,
            Self::Practice { table } | Self::Game { table, .. } => Place::Table(table),
        }
    }

    /// Names the deals of this purpose: a table's practice hands, or its tries at one game. It is stored.
    pub fn series(self) -> String {
        match self {
            Self::Casual => "casual".to_owned(),
            Self::Practice { table } => format!("practice at {table}"),
            Self::Game { table, number } => format!("game {number} at {table}"),
        }
    }

    pub fn game_number(self) -> Option<u32> {
        if let Self::Game { number, .. } = self { Some(number) } else { None }
    }
}

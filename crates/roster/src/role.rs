use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnRole {
    Ignore,
    First,
    Last,
    /// The whole name, either way round.
    Name,
    Nickname,
    /// The last name that somebody goes by, where they have another.
    UsualLast,
    Group,
    Age,
    Birth,
    /// A yes or a no to whether the person is an adult.
    Adult,
    /// The person's position, such as "Teacher" or "Youth".
    Position,
}

impl ColumnRole {
    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::First | Self::Last | Self::Name)
    }
}

//! Who can see a screen of the leader's.

/// How much one of the leader's screens is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Private,
    /// The screen is the leader's link before the reveal. It gets all but the tables' rules.
    WithoutRules,
    /// The room can see the screen. It gets no rules, title, count or reason, and no remark on a child or on a table's
    /// sum.
    Projected,
}

impl Visibility {
    pub fn is_projected(self) -> bool {
        self == Self::Projected
    }
}

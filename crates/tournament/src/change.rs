//! Outcomes, as the event file stores them.
//!
//! Everything reachable from [`Change`] is part of the file format. A new variant or field needs a
//! new format version, and the old spellings must still be read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablehop_games::{Rules, bridge::Dispute};

use crate::{
    AgreedAction, Logo, Move, Note, Played, Player, PlayerId, PlayerSeat, PrintedRings, Programme, RankingMethod,
    Refusal, ReportText, Scores, Settings, Sheet, Slide, Stage, Step, TableNumber, Talk, Timing,
    programme::checked_questions,
};

/// One part of a command's outcome. An event is its changes, applied in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Seed(u64),
    Settings(Settings),
    /// The house rules of tables 1, 2, and so on. They also say which card game is played.
    Rules(Vec<Rules>),
    Practice,
    /// A new player, or all that is now true of a known one.
    Player(Player),
    PlayerRemoved(PlayerId),
    /// The seats at a table of the current game. With no seats, the table is gone.
    Seats {
        table: TableNumber,
        seats: Vec<PlayerSeat>,
        dealer: Option<PlayerId>,
    },
    SeatedByHand(bool),
    Scores {
        game: u32,
        table: TableNumber,
        scores: Scores,
    },
    #[serde(rename = "way")]
    RankingMethod {
        table: TableNumber,
        way: RankingMethod,
    },
    /// Ends the current game and begins one that has no tables yet.
    Rotated(Vec<Move>),
    Stage(Stage),
    Ready {
        table: TableNumber,
        ready: bool,
    },
    SheetsBack {
        table: TableNumber,
        count: u32,
    },
    Printed(BTreeMap<TableNumber, Sheet>),
    Talk(Talk),
    /// More tricks that were disputed in one deal on phones.
    Disputes {
        deal: u32,
        tricks: Vec<Dispute>,
    },
    /// The language that a player reads, or with none, their table's.
    Language {
        id: PlayerId,
        tag: Option<String>,
    },
    Timing(Timing),
    /// The leader's own questions for a step of the talk. With none, the step has its usual ones.
    Questions {
        step: Step,
        lines: Option<Vec<String>>,
    },
    Logo(Option<Logo>),
    /// What the group agreed, as versions 5 to 8 store it. Each line is an action with no owner or date.
    Agreed(Vec<String>),
    /// The game's clock was started, or its first card was played on a phone. No Undo takes this back, so it names
    /// its game, and does nothing once the step that led to that game is undone.
    Begun {
        game: u32,
    },
    /// The evening was finished before the current game had begun.
    NeverBegan,
    /// The current game is ending, and somebody who sat down late has no count in their table's results.
    SatOut {
        table: TableNumber,
        id: PlayerId,
    },
    /// Where a seated player goes at the next rotation, whatever their result. With none, their result decides.
    Transfer {
        id: PlayerId,
        to: Option<TableNumber>,
    },
    /// Whether the tables find their own movers, from the next rotation on.
    SelfMoving(bool),
    /// The tables of the current game, when it is not known who sits at them.
    UnnamedTables(Vec<TableNumber>),
    /// How many games this evening has, whatever its plan says. With none, the plan decides.
    GamesTonight(Option<u32>),
    /// Ends the current game's tables on phones, as they stand.
    TimeCalled,
    Played(Played),
    /// A table has played a practice game out on phones, and so is ready. It counts only during practice.
    Practised(TableNumber),
    Note {
        slide: Slide,
        note: Note,
    },
    Actions(Vec<AgreedAction>),
    ReportText {
        text: ReportText,
        lines: Vec<String>,
    },
    /// Whether a player stays at their table, whatever their result.
    Stays {
        id: PlayerId,
        stays: bool,
    },
    RingsPrinted(PrintedRings),
}

impl Change {
    /// Whether the change is of something that has happened, and that no Undo takes back.
    pub fn outlasts_undo(&self) -> bool {
        matches!(
            self,
            Self::Printed(_)
                | Self::RingsPrinted(_)
                | Self::Disputes { .. }
                | Self::Begun { .. }
                | Self::Played(_)
                | Self::Practised(_)
        )
    }

    /// The oldest format version that can hold this change.
    pub fn format_version(&self) -> u32 {
        let format_of = |rules: &Rules| rules.card_game().facts().event_format;
        match self {
            Self::Settings(settings) if !settings.has_standard_rotation() => 10,
            Self::Stays { .. } | Self::RingsPrinted(_) => 10,
            Self::Note { .. } | Self::Actions(_) | Self::ReportText { .. } => 9,
            Self::Talk(talk) if talk.step == Step::Noticed || talk.question > 0 => 9,
            Self::Questions { step: Step::Noticed, .. } => 9,
            Self::Rules(order) => order.iter().map(format_of).max().unwrap_or(1),
            Self::Printed(sheets) => sheets.values().map(|sheet| format_of(&sheet.rules)).max().unwrap_or(1),
            Self::Scores { scores: Scores::Places(_), .. } => 2,
            Self::Disputes { .. } => 3,
            Self::Talk(talk) if Step::CLASHES.contains(&talk.step) => 3,
            Self::Language { .. } => 4,
            Self::Timing(_) | Self::Questions { .. } | Self::Logo(_) | Self::Agreed(_) => 5,
            Self::Begun { .. } | Self::NeverBegan | Self::SatOut { .. } | Self::Transfer { .. } => 6,
            Self::SelfMoving(_) | Self::UnnamedTables(_) | Self::GamesTonight(_) => 7,
            Self::Talk(talk) if talk.step == Step::Answer => 7,
            Self::TimeCalled | Self::Played(_) | Self::Practised(_) => 8,
            _ => 1,
        }
    }
}

impl Programme {
    /// The changes that give a new event this programme, unless a limit is passed. The usual programme needs none.
    pub fn changes(&self) -> Result<Vec<Change>, Refusal> {
        let mut changes = Vec::new();
        if self.timing != Timing::default() {
            changes.push(Change::Timing(self.timing.checked()?));
        }
        for (&step, lines) in &self.questions {
            changes.push(Change::Questions { step, lines: Some(checked_questions(step, lines)?) });
        }
        if let Some(logo) = &self.logo {
            logo.pixels()?;
            changes.push(Change::Logo(Some(logo.clone())));
        }
        Ok(changes)
    }
}

//! What to print.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use tablehop_tournament::{Announcement, CardGame, Paper, PaperInUse, TableNumber};
use ts_rs::TS;

/// One kind of page, or a whole file of several kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    /// All the paper in one file: the players' pages, and after them the leader's.
    Kit,
    /// The whole players' file, which has the eight parts that follow.
    Players,
    Signs,
    Sheets,
    Tournament,
    Scores,
    /// Cards to cut out, which only Clown Standoff has.
    Cutouts,
    Seating,
    Tags,
    Observer,
    /// The whole leader's file, which has the four parts that follow, and `TakeHome`.
    Leader,
    Guide,
    Key,
    /// The pages for each ring's helper. A whole file has them only where there are several rings.
    Helpers,
    Reveal,
    Moves,
    Report,
    Journeys,
    /// A slip for each family, or for adults, a handout each.
    TakeHome,
    /// A report with no names or scores.
    Summary,
}

impl Part {
    /// The parts that the app leaves out of a kit unless they are asked for.
    pub const EXTRAS: [Self; 5] = [Self::Tournament, Self::Seating, Self::Tags, Self::Observer, Self::Reveal];

    /// The part's name on the command line and in the names of files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn has_rule_sheets(self) -> bool {
        matches!(self, Self::Kit | Self::Players | Self::Sheets)
    }

    /// Whether printing this part prints the other.
    pub(crate) fn includes(self, other: Self) -> bool {
        let file = match other {
            Self::Signs
            | Self::Sheets
            | Self::Tournament
            | Self::Scores
            | Self::Cutouts
            | Self::Seating
            | Self::Tags
            | Self::Observer => Self::Players,
            Self::Guide | Self::Key | Self::Helpers | Self::Reveal | Self::TakeHome => Self::Leader,
            Self::Players | Self::Leader => other,
            Self::Kit | Self::Moves | Self::Report | Self::Journeys | Self::Summary => return self == other,
        };
        self == other || self == file || self == Self::Kit
    }

    /// Whether printing this part prints the other, when some parts are left out. The rule sheets cannot be left out.
    pub(crate) fn includes_without(self, left_out: &[Self], other: Self) -> bool {
        self == other || (self.includes(other) && (other == Self::Sheets || !left_out.contains(&other)))
    }
}

/// The paper that an evening has, if its kit has the parts for which `has` is true.
pub(crate) fn paper_in_use(has: impl Fn(Part) -> bool) -> PaperInUse {
    PaperInUse {
        printed: true,
        signs: has(Part::Signs),
        slips: has(Part::Scores),
        tournament_sheets: has(Part::Tournament),
        key: has(Part::Key),
        reveal_cards: has(Part::Reveal),
        take_home: has(Part::TakeHome),
    }
}

/// The paper of the standard kit, which an evening is taken to have if it was printed on another computer.
pub fn standard_paper() -> PaperInUse {
    paper_in_use(|part| !Part::EXTRAS.contains(&part))
}

/// How a rule sheet presents the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SheetKind {
    Text,
    /// Numbered drawings, with at most 30 words.
    Pictures,
    /// The text alone, as large as one page allows.
    Large,
}

impl SheetKind {
    /// The kinds of sheet that a card game has.
    pub fn all_for(card_game: CardGame) -> Vec<Self> {
        match card_game {
            CardGame::SevenCardBridge => vec![Self::Text, Self::Pictures, Self::Large],
            _ => vec![Self::Text, Self::Large],
        }
    }
}

/// The leader's choices for one PDF.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
pub struct PrintJob {
    pub part: Part,
    /// Prints only this table's pages.
    pub table: Option<TableNumber>,
    pub paper: Paper,
    /// How many rule sheets each table gets.
    pub copies: u32,
    /// Prints for one table more than is planned.
    pub spare: bool,
    /// Puts a blank page behind each page that is handed out, folded or cut, for printers that use both sides.
    pub blank_backs: bool,
    /// The kinds of rule sheet, which a table's copies take in turn. With none, all copies are text.
    #[serde(default)]
    pub sheets: Vec<SheetKind>,
    /// Parts of the players' or the leader's file that are not wanted.
    #[serde(default)]
    pub left_out: Vec<Part>,
}

/// What the pages tell of a meeting that its `Event` does not hold, because it comes from the journal.
#[derive(Default)]
pub struct Occasion {
    /// The day of the meeting, for the reports.
    pub date: NaiveDate,
    /// Who is to go to which table, for the list of moves to call out.
    pub announcement: Announcement,
}

impl PrintJob {
    /// One copy of a part for every planned table, and nothing extra.
    pub fn new(part: Part, paper: Paper) -> Self {
        Self {
            part,
            table: None,
            paper,
            copies: 1,
            spare: false,
            blank_backs: false,
            sheets: Vec::new(),
            left_out: Vec::new(),
        }
    }

    /// Whether any of the kit's pages name a table's ring, or have its colour.
    pub fn shows_rings(&self) -> bool {
        use Part::*;
        let showing = [Signs, Scores, Seating, Tags, Guide, Key, Helpers, Reveal];
        showing.into_iter().any(|part| self.part.includes_without(&self.left_out, part))
    }

    pub fn has_every_sign(&self) -> bool {
        self.table.is_none() && self.part.includes_without(&self.left_out, Part::Signs)
    }

    /// The kind of each of a table's rule sheets.
    pub(crate) fn sheet_of_each_copy(&self) -> impl Iterator<Item = SheetKind> {
        let kinds = if self.sheets.is_empty() { &[SheetKind::Text] } else { &self.sheets[..] };
        kinds.iter().copied().cycle().take(self.copies as usize)
    }
}

//! The built-in files of messages, which are compiled in from `templates/`.

use include_dir::{Dir, include_dir};

pub(crate) static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../templates");
pub(crate) const ENGLISH: &str = "en";

/// A file of `templates/`. Each has one audience, so that a window can be given only its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    /// The board, during the games.
    Board,
    /// The board, in the debrief before the reveal.
    Talk,
    /// The board, from the reveal on.
    Reveal,
    /// The leader's screens, safe to project.
    Leader,
    /// Refusals and warnings, safe to project.
    Messages,
    /// The leader's screens, when nobody else can see them.
    Secret,
    /// The players' paper.
    Players,
    /// The leader's paper.
    Guide,
    /// The names of playing cards, wherever one is drawn.
    Cards,
    /// A card game on screen, as its players see it.
    Table,
    /// Choosing a card game to play on the laptop, safe to project.
    Play,
    /// A player's phone.
    Seat,
    /// The phones, for the leader and helpers, safe to project.
    Phones,
}

impl File {
    pub const ALL: [Self; 13] = [
        Self::Board,
        Self::Talk,
        Self::Reveal,
        Self::Leader,
        Self::Messages,
        Self::Secret,
        Self::Players,
        Self::Guide,
        Self::Cards,
        Self::Table,
        Self::Play,
        Self::Seat,
        Self::Phones,
    ];

    /// The file's name, without its ending.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Talk => "talk",
            Self::Reveal => "reveal",
            Self::Leader => "leader",
            Self::Messages => "messages",
            Self::Secret => "secret",
            Self::Players => "players",
            Self::Guide => "guide",
            Self::Cards => "cards",
            Self::Table => "table",
            Self::Play => "play",
            Self::Seat => "seat",
            Self::Phones => "phones",
        }
    }

    pub(crate) fn built_in(self, language: &str) -> Option<&'static str> {
        TEMPLATES.get_file(format!("{language}/{}.ftl", self.name()))?.contents_utf8()
    }
}

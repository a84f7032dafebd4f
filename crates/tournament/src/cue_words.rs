//! The messages of each cue, and what they are told about the evening.

use serde::Serialize;
use tablehop_wording::Message;
use ts_rs::TS;

use crate::{Audience, Ends, Event, Moment, Step, TieRule};

/// Which kinds of paper an evening has, so that its words mention no other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct PaperInUse {
    /// The rules are on paper, and not shown on a device.
    pub printed: bool,
    pub signs: bool,
    pub slips: bool,
    pub tournament_sheets: bool,
    pub key: bool,
    pub reveal_cards: bool,
    pub take_home: bool,
}

/// The variables of the messages that lead an evening, on a screen and on paper alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct CueValues {
    #[serde(flatten)]
    pub paper: PaperInUse,
    pub self_moving: bool,
    /// It is known who sits where.
    pub seated: bool,
    pub tables: usize,
    /// How many rule sheets each table has.
    pub copies: u32,
    pub games: u32,
    pub ends: Ends,
    pub movers: u32,
    pub ties: TieRule,
    /// Tables that move themselves have to be told that a player may stay, though never who.
    pub somebody_stays: bool,
    pub rings: usize,
    pub audience: Audience,
}

impl CueValues {
    pub fn of(event: &Event, games: u32, paper: PaperInUse) -> Self {
        Self {
            paper,
            self_moving: event.self_moving,
            seated: event.game().open_tables().next().is_some(),
            tables: event.tables_in_room().len(),
            copies: event.settings.copies,
            games,
            ends: event.settings.ends,
            movers: event.settings.movers,
            ties: event.settings.ties,
            somebody_stays: event.tables_allow_for_stayers(),
            rings: event.rings().count(),
            audience: event.settings.audience,
        }
    }

    /// Checks a message that is given these values, and the number of a game.
    pub const fn message(id: &'static str) -> Message {
        const NAMES: [&str; 19] = [
            "printed",
            "signs",
            "slips",
            "tournament_sheets",
            "key",
            "reveal_cards",
            "take_home",
            "self_moving",
            "seated",
            "tables",
            "copies",
            "games",
            "ends",
            "movers",
            "ties",
            "somebody_stays",
            "rings",
            "audience",
            "game",
        ];
        Message::new(id, &NAMES)
    }
}

pub(crate) struct CueWords {
    pub title: Message,
    pub say: Option<Message>,
    pub notes: Vec<Message>,
}

/// Names a cue's messages. An id that `templates/en` lacks stops the build.
macro_rules! words {
    ($title:literal $(, say $say:literal)? $(, note $note:literal)*) => {
        CueWords {
            title: const { CueValues::message($title) },
            say: None$(.or(Some(const { CueValues::message($say) })))?,
            notes: vec![$(const { CueValues::message($note) }),*],
        }
    };
}

impl CueWords {
    pub fn of(moment: Moment, opens_the_talk: bool, has_rings: bool) -> Self {
        let mut words = Self::of_moment(moment, opens_the_talk);
        let note_on_rings = match moment {
            _ if !has_rings => None,
            Moment::Welcome => Some(const { CueValues::message("tips-rings") }),
            Moment::Talk(slide) if slide.step.is_held_in_rings() => Some(const { CueValues::message("tips-in-rings") }),
            Moment::Talk(_) => Some(const { CueValues::message("tips-for-everyone") }),
            _ => None,
        };
        words.notes.splice(..0, note_on_rings);
        words
    }

    fn of_moment(moment: Moment, opens_the_talk: bool) -> Self {
        match moment {
            Moment::Names => words!("page-players"),
            Moment::Print => words!("page-print"),
            Moment::Welcome => {
                words!("guide-welcome-title", say "say-welcome", note "tips-welcome", note "guide-never")
            }
            Moment::Practise => {
                words!("guide-practise-title", say "say-practise", note "guide-practise", note "tips-practise")
            }
            Moment::Collect => {
                words!("guide-collect-title", say "say-collect", note "guide-collect", note "tips-collect")
            }
            Moment::Game { game: 1 } => words!("games-title", say "say-play", note "guide-play", note "tips-play"),
            Moment::Game { .. } => words!("games-title", say "say-play-on", note "guide-play", note "tips-play"),
            Moment::Moves { .. } => words!("board-moves", say "say-rotate", note "guide-move"),
            Moment::Talk(slide) if opens_the_talk => {
                Self { say: Some(const { CueValues::message("say-talk") }), ..Self::of_step(slide.step) }
            }
            Moment::Talk(slide) => Self::of_step(slide.step),
        }
    }

    fn of_step(step: Step) -> Self {
        match step {
            Step::Feelings => words!("feelings-title", note "tips-feelings"),
            Step::Happened => words!("happened-title", note "tips-happened"),
            Step::Guesses => words!("guesses-title", note "tips-guesses"),
            Step::Owning => words!("owning-title", note "tips-owning"),
            Step::Rules => words!("rules-title", say "say-rules", note "tips-rules"),
            Step::Trick => words!("trick-title", say "say-trick", note "tips-trick"),
            Step::Answer => words!("answer-title", say "say-answer"),
            Step::Clash => words!("clash-title", note "tips-clash"),
            Step::SecondClash => words!("second-clash-title", note "tips-second-clash"),
            Step::ThirdClash => words!("third-clash-title", note "tips-third-clash"),
            Step::Noticed => words!("noticed-title", note "tips-noticed"),
            Step::Hosts => words!("hosts-title", note "tips-hosts"),
            Step::Journeys => words!("journeys-title", say "say-journeys", note "tips-journeys"),
            Step::Life => words!("life-title", note "tips-life"),
            Step::Promise => words!("promise-title", note "tips-promise"),
            Step::Thanks => words!("thanks-title", note "tips-thanks"),
        }
    }
}

//! What passes between the app and its windows. `ui/src/protocol.ts` is generated from these types.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tablehop_games::CardGame;
use tablehop_host::{BoardView, Edit, Guidance, LeaderView, PaperWarning, RosterProblem};
use tablehop_live::{Link, Messages, PlayRequest, PlayScreen, RoomRequest, RoomView};
use tablehop_print::{PrintJob, RuleText};
use tablehop_roster::{Account, Corrections, Encoding};
use tablehop_tournament::{Paper, Person, PlayerId, Step, TableNumber};
use tablehop_wording::Language;
use ts_rs::TS;

use crate::{
    clock::{Clock, ClockAction},
    desk::Fields,
    error::Fault,
    library::Listed,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    /// The first request. `system_language` counts until the leader chooses one.
    Hello {
        system_language: String,
    },
    New {
        practice: bool,
        paper: Paper,
    },
    NewFrom {
        path: PathBuf,
    },
    /// Run like the event at `path`, with new people.
    NewLike {
        path: PathBuf,
    },
    NewFromSetup {
        path: PathBuf,
    },
    Open {
        path: PathBuf,
    },
    Close,
    Delete {
        path: PathBuf,
    },
    /// Takes the names out of a finished event of the list.
    Forget {
        path: PathBuf,
    },
    /// Moves the open event to this folder, and puts new ones there until the app closes.
    SaveElsewhere {
        folder: PathBuf,
    },

    /// With `spare_paper`, an edit that would make printed pages wrong is not done, and the reply says which.
    Edit {
        edit: Edit,
        spare_paper: bool,
        /// Without it, an Undo or a Redo that would reveal the secret is not done.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        may_reveal: bool,
    },
    FindAbsent {
        people: Vec<Person>,
    },
    LookBack {
        game: Option<u32>,
    },
    ReadRoster {
        source: Source,
        #[serde(flatten)]
        corrections: Corrections,
        /// Of a text file. With none, it is guessed.
        #[serde(default)]
        encoding: Option<Encoding>,
    },
    /// Makes a file for each order.
    Print {
        orders: Vec<PrintJob>,
    },
    Export,
    SaveSetup,
    /// A table's rule sheet, for a device that is carried round.
    Sheet {
        table: TableNumber,
    },

    /// The card games on this computer. `Close` leaves them.
    Play {
        request: PlayRequest,
    },
    /// The phones, once they are on.
    Room {
        request: RoomRequest,
    },

    Clock {
        action: ClockAction,
    },
    Panel {
        panel: Panel,
    },
    /// Has the board show this many of the things that a step of the reveal turns over.
    Turn {
        step: Step,
        count: usize,
    },
    Projected {
        on: bool,
    },
    Language {
        tag: String,
    },
    WordingFolder {
        folder: Option<PathBuf>,
    },
    /// Copies the wording into a new folder inside this one, and uses it from there.
    CopyWording {
        folder: PathBuf,
    },
    /// For the log. `trace` has the kind of error and places in the code, and never its message.
    ScreenFailed {
        trace: String,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    File(PathBuf),
    Text(String),
}

/// What the board shows during the games.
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

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Reply {
    Done,
    /// `known` tells, for each player read, whether they are on the list already.
    Roster {
        #[serde(flatten)]
        account: Box<Account>,
        known: Vec<bool>,
        is_certain: bool,
        has_encoding: bool,
        problem: Option<RosterProblem>,
    },
    Made {
        files: Vec<PathBuf>,
        unprintable: Vec<String>,
    },
    WouldOutdate {
        warning: PaperWarning,
    },
    WouldReveal,
    /// For each name, those on the list who are not here and whom it may mean.
    Absent {
        matches: Vec<Vec<PlayerId>>,
    },
    /// `left` are the files in the event's folders that were not its own to remove.
    Forgotten {
        left: Vec<PathBuf>,
    },
    Sheet {
        text: RuleText,
        language: String,
    },
}

/// The window waits for the screen of this `revision`, so that it never acts on a reply without it.
#[derive(Serialize, TS)]
pub struct Answer {
    pub revision: u32,
    pub reply: Option<Reply>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardScreen {
    pub messages: Messages,
    pub view: Option<BoardView>,
    pub clock: Clock,
    pub panel: Panel,
    /// Of the things that this step of the reveal turns over one by one, how many are shown, and how many there are.
    pub turned: usize,
    pub to_turn: usize,
    /// The players' link, until the sheets are out.
    pub invitation: Option<Link>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LeaderScreen {
    pub version: &'static str,
    pub messages: Messages,
    pub card_games: Vec<CardGame>,
    pub languages: Vec<Language>,
    /// Those that a player can be given.
    pub player_languages: Vec<Language>,
    pub projected: bool,
    pub folder: PathBuf,
    pub wording_folder: Option<PathBuf>,
    /// Something that went wrong with no request to answer, such as a file becoming unreadable.
    pub trouble: Option<Fault>,
    pub events: Vec<Listed>,
    pub open: Option<OpenEvent>,
    pub play: Option<PlayScreen>,
    pub room: Option<RoomView>,
    pub board: BoardScreen,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OpenEvent {
    /// The same for as long as it is the same event, wherever it is saved.
    pub identity: String,
    pub path: PathBuf,
    pub view: LeaderView,
    pub guidance: Guidance,
    /// What is typed or chosen, and not part of the event.
    #[ts(type = "Record<string, unknown>")]
    pub fields: Fields,
}

impl LeaderScreen {
    /// Its own, and those of each part that has its own.
    pub fn all_messages(&self) -> Vec<&Messages> {
        let choice = self.room.as_ref().and_then(|room| room.choice.as_ref());
        let parts = [self.play.as_ref().map(|play| &play.messages), choice.map(|(messages, _)| messages)];
        [&self.messages, &self.board.messages].into_iter().chain(parts.into_iter().flatten()).collect()
    }
}

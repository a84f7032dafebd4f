//! What a leader can ask for. Commands are never stored; their outcomes are.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    ActionField, CardGame, Detail, Guess, Identified, Logo, Person, PlayerId, RankingMethod, ReportText, Setting,
    Slide, Stage, Step, TableNumber, TimingField,
};

/// When somebody who arrives sits down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum When {
    NextGame,
    /// The player sits down at once, and is ranked unless their table already has a result.
    Now,
    /// The player sits down at once, and is not ranked in this game.
    MidGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Count {
    pub id: PlayerId,
    /// The tricks taken. Somebody who came or went, and did not play this round, has none.
    pub tricks: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Placing {
    pub id: PlayerId,
    /// The place, where 1 is the best. Somebody who came or went may have none.
    pub place: Option<u32>,
}

/// How one table's movers are to be found at a rotation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TableMethod {
    pub table: TableNumber,
    pub way: RankingMethod,
}

/// What a leader asks of the event. A field `anyway` or `keep` passes a warning that the same command was just refused
/// with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Command {
    Configure {
        setting: Setting,
    },
    CardGame {
        card_game: CardGame,
    },
    ShuffleRules {
        shuffled: bool,
    },
    Timing {
        field: TimingField,
    },
    /// Sets the questions of a step of the talk. With no lines, the step has its usual ones again.
    Questions {
        step: Step,
        lines: Option<Vec<String>>,
    },
    Logo {
        logo: Option<Logo>,
    },
    /// Leaves it to the tables to find their movers. That can be taken back only while the seats are still known.
    SelfMoving {
        on: bool,
    },
    /// Closes the highest tables, or opens further ones, in a game whose seats are not known.
    TablesInUse {
        count: u32,
    },
    /// Sets how many games this evening has. The games and the talk keep their minutes.
    GamesTonight {
        games: u32,
    },

    /// Adds those who are not on the list yet.
    Import {
        people: Vec<Person>,
        played_before: Vec<usize>,
        /// Whoever is not in here is known by their name.
        #[serde(default)]
        identified: Vec<Identified>,
    },
    /// Exchanges the first and the last name of everybody who has both.
    SwapNames,
    /// Adds one person, even if another has the same name.
    Add {
        person: Person,
        when: When,
    },
    /// Changes a player's details. Whatever is not among them stays as it is.
    Edit {
        id: PlayerId,
        details: Vec<Detail>,
    },
    Remove {
        id: PlayerId,
    },
    /// Ticks people off before the sheets are out, and keeps the seating to the rules.
    Attend {
        ids: Vec<PlayerId>,
        here: bool,
    },
    /// Brings back somebody who is on the list. If they have missed nothing since leaving, they have their seat back,
    /// unless `when` says that it is mid-game.
    Return {
        id: PlayerId,
        when: When,
    },
    Leave {
        id: PlayerId,
    },
    Observe {
        ids: Vec<PlayerId>,
    },

    Reseat {
        in_order: bool,
        anyway: bool,
    },
    /// Moves a player by hand. Once the game has begun, this and the next two commands wait for the rotation.
    Move {
        id: PlayerId,
        table: TableNumber,
        anyway: bool,
    },
    Swap {
        a: PlayerId,
        b: PlayerId,
        anyway: bool,
    },
    /// Makes the moves that [`rebalance`](crate::rebalance) proposes.
    Rebalance {
        anyway: bool,
    },

    GoTo {
        stage: Stage,
        anyway: bool,
    },
    /// Says that the present game is under way, and takes the meeting on to its games if it is not there yet.
    BeginGame {
        anyway: bool,
    },
    Ready {
        table: TableNumber,
        ready: bool,
    },
    SheetsBack {
        table: TableNumber,
        count: u32,
    },

    /// Records one round of one table, or with no round, the game's totals.
    Score {
        game: u32,
        table: TableNumber,
        round: Option<u32>,
        counts: Vec<Count>,
        keep: bool,
    },
    /// Records one table's result, where the card game has places.
    Places {
        game: u32,
        table: TableNumber,
        places: Vec<Placing>,
    },
    ClearScores {
        game: u32,
        table: TableNumber,
    },
    Settle {
        table: TableNumber,
        way: RankingMethod,
    },
    /// Ends every table's game on phones, as it stands.
    CallTime,
    /// Ends a game and moves the players. It names its game, so that a repeated command cannot end the next one too.
    Rotate {
        game: u32,
        partial: bool,
        ways: Vec<TableMethod>,
    },
    Finish,

    /// Takes the talk to a slide.
    Step(Slide),
    Hands {
        guess: Guess,
        count: u32,
    },
    Reveal {
        shown: bool,
    },
    /// Records what was said to a slide's question.
    Note {
        slide: Slide,
        lines: Vec<String>,
        /// The lines that the writer started from. Any that another leader has added since then are kept too.
        #[serde(default)]
        seen: Vec<String>,
    },
    ShowNote {
        slide: Slide,
        on_board: bool,
    },
    /// Changes one of the actions that the group has agreed on, or adds it if the id is new. An empty action is dropped.
    Agree {
        id: u32,
        field: ActionField,
    },
    ReportText {
        text: ReportText,
        lines: Vec<String>,
    },
}

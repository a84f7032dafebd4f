//! The tournament's rules. No I/O, no clock, and no randomness but the generator passed in.
//!
//! [`decide`] judges a [`Command`] and gives its outcome as [`Change`]s. An [`Event`] is those
//! changes applied in order, and applying never judges them again.
//!
//! ```
//! use rand::SeedableRng;
//! use tablehop_tournament::{Command, Event, Person, decide};
//!
//! let names = ["Ada", "Bo", "Cy", "Dev", "Elif", "Finn", "Greta", "Hugo"];
//! let people = names.map(|name| Person { first: name.into(), ..Person::default() }).to_vec();
//! let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(1);
//!
//! let mut event = Event::default();
//! let import = Command::Import { people, played_before: Vec::new(), identified: Vec::new() };
//! for change in decide(&event, import, rng)? {
//!     event.apply(&change);
//! }
//! assert_eq!(event.game().tables.len(), 2);
//! # Ok::<(), tablehop_tournament::Refusal>(())
//! ```

mod agenda;
mod announcement;
mod apply;
mod attendance;
mod change;
mod charts;
mod clashes;
mod comings_and_goings;
mod command;
mod consistency;
mod crowd;
mod cue_words;
mod cues;
mod decide;
mod event;
mod game;
mod ids;
pub mod journeys;
mod likeness;
mod logo;
mod names;
mod notice;
mod plan;
mod played;
mod player;
mod programme;
mod rebalance;
mod recognition;
mod refusal;
mod rings;
pub mod rotation;
mod seating;
mod settings;
mod stage;
mod talk;
mod write_up;

pub use announcement::{Announcement, Calls, RoomEffect};
pub use change::Change;
pub use charts::{JourneyChart, JourneyPath, PathStop, journey_charts};
pub use command::{Command, Count, Placing, TableMethod, When};
pub use consistency::Contradiction;
pub use crowd::{Suggestion, suggestions};
pub use cue_words::{CueValues, PaperInUse};
pub use cues::{Cue, Moment, cues};
pub use decide::{decide, restore_seats};
pub use event::{Event, Sheet};
pub use game::{
    Direction, Game, MOST_TRICKS_BY_THE_CLOCK, Move, PlayerSeat, RankingMethod, Scores, Sum, Table, Transfer,
};
pub use ids::{PlayerId, RingNumber, TableNumber};
pub use likeness::{ComparedName, Likeness, likeness};
pub use logo::{Logo, Pixels};
pub use names::{Alphabet, Labels};
pub use notice::{Notice, notices};
pub use plan::Plan;
pub use played::Played;
pub use player::{Detail, MAX_PLAYERS, Person, Player, Presence};
pub use programme::{Programme, Timing, TimingField};
pub use rebalance::rebalance;
pub use recognition::{Identified, Recognition, recognise, twins};
pub use refusal::Refusal;
pub use rings::{PrintedRings, Ring, Rings};
pub use settings::{Audience, Ends, Look, Paper, Setting, Settings, TieRule};
pub use stage::Stage;
pub use tablehop_games::CardGame;
pub use talk::{Guess, Slide, Step, Talk};
pub use write_up::{ActionField, AgreedAction, Note, ReportText, WriteUp};

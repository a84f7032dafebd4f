//! What people at the laptop can ask of their game.

use std::{path::PathBuf, sync::Arc};

use serde::Deserialize;
use tablehop_games::{Action, Illegal, Rules, Seat, Setup, bots::Level, bridge};
use tablehop_host::{FileError, Machine};
use ts_rs::TS;

use super::saved::{LessonPart, SavedGame};
use crate::{
    choices::Choices,
    error::LiveError,
    seed::Seed,
    table::{CardTable, Occupant, Sitter},
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub enum PlayRequest {
    /// Goes to the choice of games. One in progress stays as it is.
    Choose,
    Resume,
    Start {
        choices: Choices,
    },
    /// Starts "Feel it yourself", or with `moved` its second part. The first name is the leader's.
    StartLesson {
        names: [String; 4],
        moved: bool,
    },
    /// Shows one person's hand, or with no seat, hides it again.
    Look {
        seat: Option<Seat>,
    },
    Act {
        seat: Seat,
        action: Action,
    },
    /// Every person lets the chance to call or offer go by.
    AllPass,
    /// The time that the screen was given in `bots_in` has passed.
    Bots,
    CallTime,
    /// Shows a finished game as it stood after this many steps.
    Review {
        step: Option<usize>,
    },
}

pub struct LocalGame {
    pub(super) machine: Arc<dyn Machine>,
    file: PathBuf,
    pub(super) latest: Option<SavedGame>,
    /// Why the game was not loaded, or is not being saved. A game goes on all the same.
    pub(super) trouble: Option<FileError>,
    pub(super) is_at_table: bool,
    /// The seat whose hand is on the screen.
    pub(super) looking: Option<Seat>,
    /// The step of a finished game that is being looked at.
    pub(super) reviewing: Option<usize>,
}

impl LocalGame {
    pub fn open(machine: Arc<dyn Machine>, file: PathBuf) -> Self {
        let (latest, trouble) = match SavedGame::load(&*machine, &file) {
            Ok(latest) => (latest, None),
            Err(error) => (None, Some(error)),
        };
        Self { machine, file, latest, trouble, is_at_table: false, looking: None, reviewing: None }
    }

    pub fn handle(&mut self, request: PlayRequest, language: &str) -> Result<(), LiveError> {
        let steps_before = self.steps();
        match request {
            PlayRequest::Choose => {
                self.is_at_table = false;
                self.looking = None;
            }
            PlayRequest::Resume => self.is_at_table = true,
            PlayRequest::Start { choices } => {
                let table =
                    choices.deal(language, Seed(self.machine.random_seed()), |_, choice| Ok(choice.at_the_laptop()))?;
                self.begin(SavedGame { lesson: None, table });
            }
            PlayRequest::StartLesson { names, moved } => {
                self.begin(lesson(names, moved, Seed(self.machine.random_seed())))
            }
            PlayRequest::Look { seat } => {
                let people = people(self.table()?);
                self.looking = seat.filter(|seat| people.contains(seat));
            }
            PlayRequest::Act { seat, action } => self.act(seat, action)?,
            PlayRequest::AllPass => {
                let table = self.table()?;
                let awaited = table.play.awaited();
                for seat in people(table).into_iter().filter(|seat| awaited.contains(seat)) {
                    self.act(seat, Action::Pass)?;
                }
            }
            PlayRequest::Bots => {
                let table = self.table()?;
                table.move_bots(&table.bots(|_| false))?;
            }
            PlayRequest::CallTime => self.table()?.play.call_time()?,
            PlayRequest::Review { step } => self.reviewing = step,
        }
        if self.steps() != steps_before {
            self.save();
        }
        Ok(())
    }

    fn steps(&self) -> Option<usize> {
        self.latest.as_ref().map(|game| game.table.play.steps().len())
    }

    fn table(&mut self) -> Result<&mut CardTable, Illegal> {
        self.latest.as_mut().map(|game| &mut game.table).ok_or(Illegal::GameOver)
    }

    fn begin(&mut self, game: SavedGame) {
        self.latest = Some(game);
        self.is_at_table = true;
        self.looking = None;
        self.reviewing = None;
        self.save();
    }

    fn save(&mut self) {
        self.trouble = self.latest.as_ref().and_then(|game| game.save(&*self.machine, &self.file).err());
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Illegal> {
        let table = self.table()?;
        if !people(table).contains(&seat) {
            return Err(Illegal::NotYourTurn);
        }
        let has_drawn = table.play.setup().rules.card_game().facts().draws_on_a_move && action != Action::Pass;
        table.act(seat, action)?;
        if !has_drawn && !table.play.awaited().contains(&seat) {
            self.looking = None;
        }
        Ok(())
    }
}

/// The seats of the people at the laptop.
pub(super) fn people(table: &CardTable) -> Vec<Seat> {
    Seat::all(table.seats.len()).filter(|&seat| table.seats[seat].occupant == Occupant::Local).collect()
}

/// Deals the lesson: one round at table 1 with a referee, or one at table 2 with none, knowing only table 1's rules.
fn lesson(names: [String; 4], moved: bool, seed: Seed) -> SavedGame {
    let order = bridge::standard_order();
    let home = order[0];
    let away = order[1];
    let setup = Setup {
        rounds: 1,
        taught: moved.then(|| vec![home, away, away, away]),
        ..Setup::new(Rules::Bridge(if moved { away } else { home }), names.len())
    };
    let occupants = [Occupant::Local].into_iter().chain(std::iter::repeat(Occupant::Bot(Level::Easy)));
    let seats = names.into_iter().zip(occupants).map(|(name, occupant)| Sitter { name, occupant }).collect();
    SavedGame {
        lesson: Some(if moved { LessonPart::Moved } else { LessonPart::AtHome }),
        table: CardTable::deal(seats, setup, seed).expect("four can play"),
    }
}

//! Card games on the laptop itself, for people who share it and for bots.

mod saved;
mod screen;

use std::path::PathBuf;

use serde::Deserialize;
use tablehop_games::{Action, CardGame, Illegal, Play, Rules, Seat, Setup, bots, bridge};
use tablehop_tournament::Alphabet;
use ts_rs::TS;

pub use screen::PlayScreen;

use self::saved::{Lesson, Sitting};
use crate::{
    Fault, FileError,
    choices::{Choices, Sitter},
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
    Feel {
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
    /// Lets the bots move, up to the first move that there is something to see of.
    Bots,
    CallTime,
    /// Shows a finished game as it stood after this many steps.
    Review {
        step: Option<usize>,
    },
}

pub(crate) struct Parlour {
    file: PathBuf,
    sitting: Option<Sitting>,
    /// Why the game was not loaded, or is not being saved. A game goes on all the same.
    trouble: Option<FileError>,
    at_table: bool,
    looking: Option<Seat>,
    reviewing: Option<usize>,
}

impl Parlour {
    pub fn open(file: PathBuf) -> Self {
        let (sitting, trouble) = Sitting::load(&file).map_or_else(|fault| (None, Some(fault)), |game| (game, None));
        Self { file, sitting, trouble, at_table: false, looking: None, reviewing: None }
    }

    pub fn handle(&mut self, request: PlayRequest, language: &str) -> Result<(), Fault> {
        let steps = |parlour: &Self| parlour.sitting.as_ref().map(|sitting| sitting.play.steps().len());
        let before = steps(self);
        match request {
            PlayRequest::Choose => (self.at_table, self.looking) = (false, None),
            PlayRequest::Resume => self.at_table = true,
            PlayRequest::Start { mut choices } => {
                choices.sitters = choices.sitters.into_iter().map(Sitter::checked).collect::<Result<_, _>>()?;
                let play = choices.deal(&Alphabet::new(language))?;
                self.sit(Sitting { sitters: choices.sitters, lesson: None, play });
            }
            PlayRequest::Feel { names, moved } => self.sit(lesson(names, moved)),
            PlayRequest::Look { seat } => {
                let people = self.sitting()?.people();
                self.looking = seat.filter(|seat| people.contains(seat));
            }
            PlayRequest::Act { seat, action } => self.act(seat, action)?,
            PlayRequest::AllPass => {
                let sitting = self.sitting()?;
                let awaited = sitting.play.awaited();
                let mut people = sitting.people().into_iter().filter(|seat| awaited.contains(seat));
                people.try_for_each(|seat| self.act(seat, Action::Pass))?;
            }
            PlayRequest::Bots => {
                let (sitting, rng) = (self.sitting()?, &mut rand::rng());
                while let Some((seat, action)) = bots::next(&sitting.play, &sitting.bots(), rng) {
                    sitting.play.act(seat, action, rng)?;
                    if sitting.play.latest().next().is_some() {
                        break;
                    }
                }
            }
            PlayRequest::CallTime => self.sitting()?.play.call_time()?,
            PlayRequest::Review { step } => self.reviewing = step,
        }
        if steps(self) != before {
            self.save();
        }
        Ok(())
    }

    fn sitting(&mut self) -> Result<&mut Sitting, Illegal> {
        self.sitting.as_mut().ok_or(Illegal::GameOver)
    }

    fn sit(&mut self, sitting: Sitting) {
        (self.sitting, self.at_table, self.looking, self.reviewing) = (Some(sitting), true, None, None);
        self.save();
    }

    fn save(&mut self) {
        self.trouble = self.sitting.as_ref().and_then(|sitting| sitting.save(&self.file).err());
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Illegal> {
        let sitting = self.sitting()?;
        if !sitting.people().contains(&seat) {
            return Err(Illegal::NotYourTurn);
        }
        let passed = action == Action::Pass;
        sitting.play.act(seat, action, &mut rand::rng())?;
        // In Ragnarok a move brings a new card, which its owner wants to see before handing over.
        let has_drawn = sitting.play.setup().rules.card_game() == CardGame::Ragnarok && !passed;
        if !has_drawn && !sitting.play.awaited().contains(&seat) {
            self.looking = None;
        }
        Ok(())
    }
}

/// One round at table 1 with a referee, or one at table 2 with none, knowing only table 1's rules.
fn lesson(names: [String; 4], moved: bool) -> Sitting {
    let order = bridge::standard_order();
    let (home, away) = (order[0], order[1]);
    let sitter = |(seat, name)| Sitter { name, bot: (seat > 0).then_some(bots::Level::Easy) };
    let setup = Setup {
        rounds: 1,
        taught: moved.then(|| vec![home, away, away, away]),
        ..Setup::new(Rules::Bridge(if moved { away } else { home }), names.len())
    };
    Sitting {
        sitters: names.into_iter().enumerate().map(sitter).collect(),
        lesson: Some(if moved { Lesson::Moved } else { Lesson::AtHome }),
        play: Play::new(setup, &mut rand::rng()).expect("four can play"),
    }
}

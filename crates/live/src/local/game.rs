//! What people at the laptop can ask of their game.

use std::{path::PathBuf, sync::Arc};

use serde::Deserialize;
use tablehop_games::{Action, Illegal, News, Rules, Seat, Setup, bots::Level, bridge};
use tablehop_host::{FileError, Machine};
use ts_rs::TS;

use super::saved::{LessonPart, SavedGame};
use crate::{
    choices::Choices,
    error::{LiveError, RoomError},
    seed::Seed,
    table::{CardTable, Occupant, Sitter},
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub enum PlayRequest {
    /// Goes to the choice of games. One in progress stays as it is.
    Choose,
    Resume,
    /// Asks for the rules of the game that these choices would start.
    Preview {
        choices: Choices,
    },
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
    /// Makes a move that was chosen when this deal had taken so many steps. It is refused if the game has moved on or
    /// been replaced, as it may have in a browser's other tab.
    Move {
        deal: u32,
        step: usize,
        chosen: LocalMove,
    },
    CallTime {
        deal: u32,
    },
    /// Shows a finished game as it stood after this many steps.
    Review {
        step: Option<usize>,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "by", rename_all = "kebab-case")]
pub enum LocalMove {
    Person {
        seat: Seat,
        action: Action,
    },
    /// Every person lets the chance to call or offer go by.
    Nobody,
    /// The time that the screen was given in `bots_in` has passed.
    Bots,
}

pub struct LocalGame {
    pub(super) machine: Arc<dyn Machine>,
    file: PathBuf,
    pub(super) latest: Option<SavedGame>,
    /// The game whose rules were last asked for at the choice of games.
    pub(super) previewed: Option<Setup>,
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
        let mut game = Self {
            machine,
            file,
            latest: None,
            previewed: None,
            trouble: None,
            is_at_table: false,
            looking: None,
            reviewing: None,
        };
        game.reload();
        game
    }

    /// Takes up the saved game, which another copy of the app may have played on in, or replaced.
    pub fn reload(&mut self) {
        let saved = match SavedGame::load(&*self.machine, &self.file) {
            Ok(Some(saved)) => saved,
            Ok(None) => return,
            Err(error) => return self.trouble = Some(error),
        };
        let own = self.latest.as_ref().map(|game| &game.table).filter(|own| own.deal_id() == saved.table.deal_id());
        match own {
            Some(own) if own.play.steps() == saved.table.play.steps() => return,
            Some(_) => self.looking = None,
            None => self.forget_table(),
        }
        self.latest = Some(saved);
        self.trouble = None;
    }

    pub fn handle(&mut self, request: PlayRequest, language: &str) -> Result<(), LiveError> {
        let steps_before = self.steps();
        match request {
            PlayRequest::Choose => {
                self.is_at_table = false;
                self.looking = None;
            }
            PlayRequest::Resume => self.is_at_table = true,
            PlayRequest::Preview { choices } => self.previewed = Some(choices.unseated_setup()),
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
            PlayRequest::Move { deal, step, chosen } => self.make_move(deal, step, chosen)?,
            PlayRequest::CallTime { deal } => self.table_of(deal)?.play.call_time()?,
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

    /// The table, unless another deal has taken the place of this one.
    fn table_of(&mut self, deal: u32) -> Result<&mut CardTable, LiveError> {
        Some(self.table()?).filter(|table| table.deal_id() == deal).ok_or(RoomError::MovePassed.into())
    }

    fn begin(&mut self, game: SavedGame) {
        self.latest = Some(game);
        self.is_at_table = true;
        self.forget_table();
        self.save();
    }

    /// Drops what belonged to the game that another is replacing.
    fn forget_table(&mut self) {
        self.looking = None;
        self.reviewing = None;
    }

    fn save(&mut self) {
        self.trouble = self.latest.as_ref().and_then(|game| game.save(&*self.machine, &self.file).err());
    }

    fn make_move(&mut self, deal: u32, step: usize, chosen: LocalMove) -> Result<(), LiveError> {
        let table = self.table_of(deal)?;
        let is_current = match chosen {
            LocalMove::Person { seat, .. } => table.play.is_current(seat, step),
            LocalMove::Nobody | LocalMove::Bots => step == table.play.steps().len(),
        };
        if !is_current {
            return Err(RoomError::MovePassed.into());
        }
        match chosen {
            LocalMove::Person { seat, action } => self.act(seat, action)?,
            LocalMove::Nobody => {
                for seat in awaited_people(table) {
                    self.act(seat, Action::Pass)?;
                }
            }
            LocalMove::Bots => table.move_bots(&table.bots(|_| false))?,
        }
        Ok(())
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Illegal> {
        let table = self.table()?;
        if !people(table).contains(&seat) {
            return Err(Illegal::NotYourTurn);
        }
        let has_drawn = table.play.setup().rules.card_game().facts().draws_on_a_move && action != Action::Pass;
        table.act(seat, action)?;
        // Everyone wants to see a finished trick, so no hand may be open beside it.
        let has_trick_ended =
            table.play.latest().any(|news| matches!(news, News::Took { .. } | News::NobodyTook { .. }));
        let keeps_looking = has_drawn || (table.play.awaited().contains(&seat) && !has_trick_ended);
        // Anybody's call ends a peek.
        self.looking = self.looking.filter(|&looking| looking == seat && keeps_looking);
        Ok(())
    }
}

/// The seats of the people at the laptop.
pub(super) fn people(table: &CardTable) -> Vec<Seat> {
    Seat::all(table.seats.len()).filter(|&seat| table.seats[seat].occupant == Occupant::Local).collect()
}

/// The seats of the people whom the game waits for.
pub(super) fn awaited_people(table: &CardTable) -> Vec<Seat> {
    let awaited = table.play.awaited();
    people(table).into_iter().filter(|seat| awaited.contains(seat)).collect()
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

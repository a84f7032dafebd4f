//! The plan's minutes, the talk's questions and its outcome, and the logo.

use rand::Rng;

use super::draft::{Draft, Outcome};
use crate::{
    Change, Logo, Refusal, Stage, Step, TimingField,
    programme::{GAMES, checked_lines, checked_questions},
};

impl<R: Rng> Draft<'_, R> {
    pub(super) fn timing(&mut self, field: TimingField) -> Outcome {
        let timing = self.event.programme.timing.with(field);
        let changes_counting = timing.by_the_clock != self.event.programme.timing.by_the_clock;
        if changes_counting && self.event.games.iter().any(|game| game.has_results()) {
            return Err(Refusal::RoundsAreFixed);
        }
        self.push(Change::Timing(timing.checked()?));
        if matches!(field, TimingField::Games(_)) && self.event.games_tonight.is_some() {
            self.push(Change::GamesTonight(None));
        }
        Ok(())
    }

    pub(super) fn games_tonight(&mut self, games: u32) -> Outcome {
        self.check_unfinished()?;
        let least = self.event.game_number().max(*GAMES.start());
        if !(least..=*GAMES.end()).contains(&games) {
            return Err(Refusal::OutOfRange { setting: "games", least, most: *GAMES.end() });
        }
        self.push(Change::GamesTonight(Some(games)));
        Ok(())
    }

    pub(super) fn questions(&mut self, step: Step, lines: Option<&[String]>) -> Outcome {
        let checked = checked_questions(step, lines.unwrap_or_default())?;
        self.push(Change::Questions { step, lines: lines.is_some().then_some(checked) });
        Ok(())
    }

    pub(super) fn logo(&mut self, logo: Option<Logo>) -> Outcome {
        if let Some(logo) = &logo {
            logo.pixels()?;
        }
        self.push(Change::Logo(logo));
        Ok(())
    }

    pub(super) fn agree(&mut self, lines: &[String]) -> Outcome {
        if self.event.stage != Stage::Talk {
            return Err(Refusal::NotFinished);
        }
        self.push(Change::Agreed(checked_lines(lines)?));
        Ok(())
    }
}

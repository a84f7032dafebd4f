//! The plan's minutes, the talk's questions, and the logo.

use rand::Rng;

use super::draft::{Draft, Outcome};
use crate::{
    Change, Logo, Refusal, Slide, Step, TimingField,
    programme::{GAMES, checked_questions},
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
        let before = self.event.programme.clone();
        self.push(Change::Questions { step, lines: lines.is_some().then_some(checked) });
        // A note must not come to stand under another question than the one that was asked.
        let event = &self.event;
        let has_changed = |slide: Slide| before.own_question(slide) != event.programme.own_question(slide);
        if event.write_up.noted_slides().any(|slide| has_changed(slide) || !event.can_show(slide)) {
            return Err(Refusal::QuestionHasNotes);
        }
        Ok(())
    }

    pub(super) fn logo(&mut self, logo: Option<Logo>) -> Outcome {
        if let Some(logo) = &logo {
            logo.pixels()?;
        }
        self.push(Change::Logo(logo));
        Ok(())
    }
}

//! Settings, the meeting's stages, and the debrief.

use rand::Rng;

use super::draft::{Draft, Outcome};
use crate::{
    CardGame, Change, Guess, MAX_PLAYERS, Refusal, Setting, Slide, Stage, Step, TableNumber, Talk, game::Start,
    rings::most_rings,
};

impl<R: Rng> Draft<'_, R> {
    pub(super) fn configure(&mut self, setting: Setting) -> Outcome {
        let sets_rings = matches!(setting, Setting::Rings(_));
        let settings = self.event.settings.clone().with(setting).checked()?;
        let before = &self.event.settings;
        if settings.rounds != before.rounds && self.event.games.iter().any(|game| game.has_results()) {
            return Err(Refusal::RoundsAreFixed);
        }
        if sets_rings {
            self.check_rings(settings.rings)?;
        }
        let decks_changed = settings.decks != before.decks;
        self.push(Change::Settings(settings));
        if decks_changed {
            self.keep_seating_right(false);
        }
        Ok(())
    }

    fn check_rings(&self, rings: u32) -> Outcome {
        if rings != self.event.settings.rings && self.event.play_has_begun() {
            return Err(Refusal::RingsAreFixed);
        }
        let is_setting_up = self.event.stage == Stage::SetUp;
        let tables = if is_setting_up { self.event.tables_planned() } else { self.event.tables_at_opening() }.len();
        let most = most_rings(tables);
        if rings as usize > most { Err(Refusal::TooManyRings { tables, most }) } else { Ok(()) }
    }

    pub(super) fn card_game(&mut self, card_game: CardGame) -> Outcome {
        if card_game == self.event.card_game() {
            return Ok(());
        }
        let could_be_seated = self.event.sizes().is_ok();
        self.give_rules(card_game, self.event.rules_are_shuffled())?;
        // Not every card game can be played by three.
        if self.event.sizes().is_ok() != could_be_seated {
            self.keep_seating_right(false);
        }
        Ok(())
    }

    pub(super) fn shuffle_rules(&mut self, shuffled: bool) -> Outcome {
        self.give_rules(self.event.card_game(), shuffled)
    }

    fn give_rules(&mut self, card_game: CardGame, shuffled: bool) -> Outcome {
        if self.event.stage != Stage::SetUp {
            return Err(Refusal::RulesAreFixed);
        }
        let order = if shuffled { card_game.shuffled_order(self.rng) } else { card_game.standard_order() };
        self.push(Change::Rules(order));
        Ok(())
    }

    pub(super) fn go_to(&mut self, stage: Stage, anyway: bool) -> Outcome {
        self.check_unfinished()?;
        let event = &self.event;
        if stage == Stage::Talk {
            return self.finish();
        }
        if stage < Stage::Play && event.play_has_begun() {
            return Err(Refusal::PlayHasBegun);
        }
        if stage > Stage::SetUp {
            self.check_seated()?;
        }
        let tables = event.tables_unprinted();
        if !anyway && event.stage == Stage::SetUp && stage > Stage::SetUp && !tables.is_empty() {
            return Err(Refusal::Unprinted { tables });
        }
        // A leader who counts nothing back is not nagged; one who is counting is told what is still out.
        let short = |table: &TableNumber| event.sheets_back.get(table).is_none_or(|&n| n < event.sheets_at(*table));
        let tables: Vec<_> = event.game().open_tables().map(|table| table.number).filter(short).collect();
        if !anyway && stage == Stage::Play && !event.sheets_back.is_empty() && !tables.is_empty() {
            return Err(Refusal::SheetsMissing { tables });
        }
        if stage < Stage::Play {
            self.drop_transfers();
        }
        self.enter_stage(stage);
        self.rehearse();
        Ok(())
    }

    pub(super) fn begin_game(&mut self, anyway: bool) -> Outcome {
        if self.event.stage != Stage::Play {
            self.go_to(Stage::Play, anyway)?;
        }
        self.push(Change::Begun { game: self.event.game_number() });
        Ok(())
    }

    fn enter_stage(&mut self, stage: Stage) {
        self.lay_unnamed_tables(stage);
        self.push(Change::Stage(stage));
    }

    /// Takes the meeting on to its games. A result shows that play has begun, whatever the leader has ticked.
    pub(super) fn begin_play(&mut self) -> Outcome {
        self.check_seated()?;
        if self.event.stage < Stage::Play {
            self.enter_stage(Stage::Play);
        }
        Ok(())
    }

    pub(super) fn at_table(&mut self, table: TableNumber, change: Change) -> Outcome {
        self.table(table)?;
        self.push(change);
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Outcome {
        self.check_unfinished()?;
        self.check_seated()?;
        let opening = self.event.agenda()[0];
        self.enter_stage(Stage::Talk);
        self.note_who_sat_out();
        // Self-moving tables hand in no result, so only where clocks were used can a game be known not to have begun.
        let would_be_known = !self.event.self_moving || self.event.games.iter().any(|game| game.start == Start::Seen);
        if would_be_known && !self.event.game().has_begun() {
            self.push(Change::NeverBegan);
        }
        self.step(opening)
    }

    fn talk(&self) -> Result<Talk, Refusal> {
        self.check_finished()?;
        Ok(self.event.talk.clone())
    }

    pub(super) fn step(&mut self, slide: Slide) -> Outcome {
        let talk = self.talk()?;
        if (slide.step.tells_the_secret() && !talk.revealed) || !self.event.can_show(slide) {
            return Err(Refusal::NotYet);
        }
        self.push(Change::Talk(talk.at(slide)));
        Ok(())
    }

    pub(super) fn hands(&mut self, guess: Guess, count: u32) -> Outcome {
        let mut talk = self.talk()?;
        let most = if self.event.self_moving { MAX_PLAYERS } else { self.event.people_here().count() } as u32;
        if count > most {
            return Err(Refusal::OutOfRange { setting: "hands", least: 0, most });
        }
        talk.hands.insert(guess, count);
        self.push(Change::Talk(talk));
        Ok(())
    }

    pub(super) fn reveal(&mut self, shown: bool) -> Outcome {
        let talk = self.talk()?;
        if talk.revealed != shown {
            let slide = if shown { Step::Owning.into() } else { talk.slide().min(Step::Guesses.into()) };
            self.push(Change::Talk(Talk { revealed: shown, ..talk.at(slide) }));
        }
        Ok(())
    }
}

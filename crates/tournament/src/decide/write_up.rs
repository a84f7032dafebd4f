//! The notes on the talk, its actions, and the report's own texts.

use rand::Rng;

use super::draft::{Draft, Outcome};
use crate::{
    ActionField, AgreedAction, Change, Note, Refusal, ReportText, Slide,
    write_up::{checked_actions, checked_paragraphs, checked_points},
};

impl<R: Rng> Draft<'_, R> {
    pub(super) fn note(&mut self, slide: Slide, lines: &[String], seen: &[String]) -> Outcome {
        let saved = self.note_at(slide)?;
        let (mut lines, seen) = (checked_points(lines)?, checked_points(seen)?);
        for line in saved.lines {
            if !seen.contains(&line) && !lines.contains(&line) {
                lines.push(line);
            }
        }
        let note = Note { lines: checked_paragraphs(&lines)?, on_board: saved.on_board };
        self.push(Change::Note { slide, note });
        Ok(())
    }

    pub(super) fn show_note(&mut self, slide: Slide, on_board: bool) -> Outcome {
        let note = Note { on_board, ..self.note_at(slide)? };
        self.push(Change::Note { slide, note });
        Ok(())
    }

    fn note_at(&self, slide: Slide) -> Result<Note, Refusal> {
        self.check_finished()?;
        if !slide.step.has_questions() || !self.event.can_show(slide) {
            return Err(Refusal::StepHasNoQuestions);
        }
        Ok(self.event.write_up.note(slide))
    }

    pub(super) fn agree(&mut self, id: u32, field: ActionField) -> Outcome {
        self.check_finished()?;
        let mut actions = self.event.write_up.actions.clone();
        match actions.iter_mut().find(|action| action.id == id) {
            Some(action) => *action = action.clone().with(field),
            None => actions.push(AgreedAction { id, ..AgreedAction::default() }.with(field)),
        }
        self.push(Change::Actions(checked_actions(&actions)?));
        Ok(())
    }

    pub(super) fn report_text(&mut self, text: ReportText, lines: &[String]) -> Outcome {
        self.check_finished()?;
        self.push(Change::ReportText { text, lines: checked_paragraphs(lines)? });
        Ok(())
    }
}

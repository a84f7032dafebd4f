//! Puts a question of the talk into words. `ui/src/wording/question.ts` does the same for the screens.

use serde_json::json;
use tablehop_tournament::{Event, Slide};
use tablehop_wording::{Words, isolate};

/// The leader's own question for a slide, or else the usual one. If their wording has too few lines, the step's title
/// stands in, which is a question too.
pub(crate) fn question_of(event: &Event, words: &Words, slide: Slide) -> String {
    if let Some(own) = event.programme.own_question(slide) {
        return isolate(own);
    }
    let usual = usual_questions(event, words, slide).into_iter().nth(slide.question);
    usual.unwrap_or_else(|| words.get(&format!("{}-title", step_name(slide))))
}

/// The lines of the message that has the usual questions of a slide's step.
pub(crate) fn usual_questions(event: &Event, words: &Words, slide: Slide) -> Vec<String> {
    let lines = words.with(&format!("ask-{}", step_name(slide)), json!({ "audience": event.audience_asked(slide) }));
    lines.lines().map(str::to_owned).collect()
}

fn step_name(slide: Slide) -> String {
    json!(slide.step).as_str().unwrap_or_default().to_owned()
}

//! The leader's guide, which is enough to run the whole meeting from.

use serde_json::json;
use tablehop_tournament::{Guess, plan};

use super::Press;
use crate::page::Page;

const TOPICS: [&str; 12] =
    ["idea", "bring", "room", "time", "say", "never", "same", "play", "upset", "hand", "champion", "talk"];
/// The steps of the debrief that need no projector.
const QUESTIONS: [&str; 7] = ["feelings", "happened", "guesses", "owning", "hosts", "life", "promise"];

impl Press<'_> {
    /// In the largest type that keeps it to one sheet of paper.
    pub(crate) fn guide(&mut self) -> Vec<Page> {
        let sections = self.guide_sections();
        let mut pages = Vec::new();
        for size in (30..=44).rev().map(|quarters| quarters as f32 / 4.0) {
            let mut flow = self.flow(&self.words.get("guide-title"), &self.words.get("leader-only"), 2);
            for (title, body) in &sections {
                self.section(&mut flow, title, body, size);
            }
            pages = flow.pages;
            if pages.len() <= 2 {
                break;
            }
        }
        pages
    }

    fn guide_sections(&self) -> Vec<(String, String)> {
        let settings = &self.event.settings;
        let mut arguments = json!(plan(settings, self.event.card_game()));
        arguments["minutes"] = settings.minutes.into();
        arguments["ends"] = json!(settings.ends);
        arguments["audience"] = json!(settings.audience);
        let say = |id: String| self.words.with(&id, &arguments);

        let topics = TOPICS.map(|topic| (say(format!("guide-{topic}-title")), say(format!("guide-{topic}"))));
        let questions = (1..).zip(QUESTIONS).map(|(number, step)| {
            let asked = say(format!("ask-{step}")).replace('\n', " ");
            let body = match step {
                "guesses" => {
                    format!("{asked} {}.", Guess::ALL.map(|guess| self.words.coded("guess", guess)).join(". "))
                }
                "owning" => format!("{}\n{asked}", self.words.get("guide-reveal")),
                _ => asked,
            };
            (format!("{number}. {}", say(format!("{step}-title"))), body)
        });
        topics.into_iter().chain(questions).collect()
    }
}

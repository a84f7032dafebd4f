//! What the leader has written down for the report, as a screen that only they see is given it.

use std::collections::BTreeMap;

use serde::Serialize;
use tablehop_tournament::{AgreedAction, Audience, Event, Note, ReportText, Slide};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct WriteUpView {
    /// The questions that the report has, in order.
    pub questions: Vec<NotedQuestion>,
    pub actions: Vec<AgreedAction>,
    pub texts: BTreeMap<ReportText, Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NotedQuestion {
    pub slide: Slide,
    pub own_question: Option<String>,
    /// The audience in whose words a usual question was asked.
    pub audience: Audience,
    pub note: Note,
}

impl WriteUpView {
    pub fn of(event: &Event) -> Self {
        let noted = |slide| NotedQuestion {
            slide,
            own_question: event.programme.own_question(slide).cloned(),
            audience: event.audience_asked(slide),
            note: event.write_up.note(slide),
        };
        Self {
            questions: event.questions_to_report().into_iter().map(noted).collect(),
            actions: event.write_up.actions.clone(),
            texts: event.write_up.texts.clone(),
        }
    }
}

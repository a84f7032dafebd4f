//! The guide's words, for one event. In each text, every line is one paragraph.

use std::mem::discriminant;

use serde_json::{Value, json};
use tablehop_tournament::{Cue, CueValues, Event, Guess, Moment, PaperInUse, Step, cues};
use tablehop_wording::{Message, Words, say};

use crate::question::{question_of, usual_questions};

const fn message(id: &'static str) -> Message {
    CueValues::message(id)
}

/// The things to bring, each with its icon.
const THINGS: [(&str, Message); 5] = [
    ("cards", message("bring-decks")),
    ("pencil", message("bring-pencils")),
    ("file-document", message("bring-kit")),
    ("key", message("bring-guide")),
    ("bell", message("bring-bell")),
];
/// The boxes of advice, each with its icon, its title and its text.
const ADVICE: [(&str, Message, Message); 4] = [
    ("heart", message("guide-upset-title"), message("guide-upset")),
    ("exit-run", message("guide-early-title"), message("guide-early")),
    ("comment-question", message("guide-same-title"), message("guide-same")),
    ("trophy-broken", message("guide-champion-title"), message("guide-champion")),
];

pub(super) struct Script {
    pub idea: String,
    pub things_title: String,
    /// The things to bring, each with its icon.
    pub things: Vec<(&'static str, String)>,
    pub room_title: String,
    pub room: String,
    pub time_title: String,
    pub rows: Vec<CueRow>,
    pub moves_title: String,
    pub moves: String,
    pub talk_title: String,
    pub talk: String,
    pub questions: Vec<ScriptQuestion>,
    pub advice: Vec<Advice>,
}

/// One row of the timeline: a cue, or those that repeat.
pub(super) struct CueRow {
    /// When the cue comes, in minutes from the start of the meeting.
    pub minutes: String,
    pub is_repeated: bool,
    pub name: String,
    pub deeds: String,
    pub words: String,
}

pub(super) struct ScriptQuestion {
    /// When the step comes, in minutes from the start of the meeting.
    pub minute: String,
    pub title: String,
    /// How long the step takes.
    pub length: String,
    pub text: String,
    /// The further questions that the leader may ask, or nothing.
    pub follow_ups: String,
    pub is_the_reveal: bool,
}

pub(super) struct Advice {
    pub icon: &'static str,
    pub title: String,
    pub text: String,
}

impl Script {
    pub fn of(event: &Event, words: &Words, paper: PaperInUse) -> Self {
        let games = event.games_planned();
        let cues = cues(event, games);
        let values = CueValues::of(event, games, paper);
        // Names that are put off are taken to come before the evening does.
        let values = json!(CueValues { seated: values.seated || !values.self_moving, ..values });
        let say = |message| words.say(message, &values);
        let mut things = THINGS.map(|(icon, thing)| (icon, say(thing))).to_vec();
        if paper.take_home {
            things.push(("email-outline", say(const { message("bring-slips") })));
        }
        let questions = questions(event, words, &cues, &values);
        let reveal = 1 + questions.iter().take_while(|question| !question.is_the_reveal).count();
        Self {
            idea: say(const { message("guide-idea") }),
            things_title: say(const { message("bring-title") }),
            things,
            room_title: say(const { message("guide-room-title") }),
            room: [say(const { message("guide-room") }), say(const { message("guide-late") })].join("\n"),
            time_title: say!(words, "guide-time-title", minutes = event.plan().minutes()),
            rows: timeline(words, &cues, &values),
            moves_title: say(const { message("guide-hand-title") }),
            moves: say(const { message("guide-hand") }),
            talk_title: say(const { message("guide-talk-title") }),
            talk: say!(words, "guide-talk", reveal = reveal),
            questions,
            advice: ADVICE.map(|(icon, title, text)| Advice { icon, title: say(title), text: say(text) }).into(),
        }
    }
}

/// The rows from the welcome to the start of the talk. The games share one row, and so do the moves.
fn timeline(words: &Words, cues: &[Cue], values: &Value) -> Vec<CueRow> {
    let say = |message: &Message| words.say(*message, values);
    let mut rows = Vec::new();
    for cue in cues {
        let mut deeds = cue.notes.iter().map(say).collect::<Vec<_>>().join("\n");
        let mut starts = vec![cue.minute];
        let name = match cue.moment {
            Moment::Names | Moment::Print | Moment::Game { game: 2.. } | Moment::Moves { game: 2.. } => continue,
            Moment::Game { .. } => {
                starts = starts_of_its_kind(cue, cues);
                say!(words, "guide-play-title", games = starts.len(), game = cue.minutes)
            }
            Moment::Moves { .. } => {
                starts = starts_of_its_kind(cue, cues);
                say(&cue.title)
            }
            Moment::Talk(_) => {
                deeds = say!(words, "guide-turn-over");
                say!(words, "guide-talk-title")
            }
            Moment::Welcome | Moment::Practise | Moment::Collect => say(&cue.title),
        };
        rows.push(CueRow {
            minutes: starts.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
            is_repeated: starts.len() > 1,
            name,
            deeds,
            words: cue.say.as_ref().map(say).unwrap_or_default(),
        });
        if matches!(cue.moment, Moment::Talk(_)) {
            break;
        }
    }
    rows
}

fn starts_of_its_kind(cue: &Cue, cues: &[Cue]) -> Vec<u32> {
    let is_alike = |other: &&Cue| discriminant(&other.moment) == discriminant(&cue.moment);
    cues.iter().filter(is_alike).map(|other| other.minute).collect()
}

/// The talk's slides, each with its minutes and what is asked or said at it.
fn questions(event: &Event, words: &Words, cues: &[Cue], values: &Value) -> Vec<ScriptQuestion> {
    let say = |message| words.say(message, values);
    let mut questions = Vec::new();
    for cue in cues {
        let Moment::Talk(slide) = cue.moment else { continue };
        let spoken = cue.say.map(say).unwrap_or_default();
        let text = match slide.step {
            step if step.has_questions() => question_of(event, words, slide),
            Step::Guesses => {
                let guesses = Guess::ALL.map(|guess| words.coded("guess", guess)).join(". ");
                format!("{} {guesses}.", say(const { message("ask-guesses") }))
            }
            Step::Owning => {
                let owning = say(const { message("ask-owning") }).replace('\n', " ");
                format!("{}\n{owning}", say(const { message("guide-reveal") }))
            }
            Step::Thanks => say(const { message("guide-end") }),
            _ if cue.optional => format!("({}) {spoken}", say!(words, "guide-optional")),
            _ => spoken,
        };
        questions.push(ScriptQuestion {
            minute: cue.minute.to_string(),
            title: format!("{}. {}", questions.len() + 1, say(cue.title)),
            length: say!(words, "guide-minutes", minutes = cue.minutes),
            text,
            follow_ups: follow_ups(event, words, cue),
            is_the_reveal: slide.step == Step::Owning,
        });
    }
    questions
}

fn follow_ups(event: &Event, words: &Words, cue: &Cue) -> String {
    let mut lines = Vec::new();
    for &first in &cue.follow_ups {
        lines.extend(usual_questions(event, words, first).into_iter().skip(first.question));
    }
    if lines.is_empty() { String::new() } else { say!(words, "guide-follow-ups", questions = lines.join(" ")) }
}

//! The words of the guide, or of a helper's pages. In each text, every line is one paragraph.

use std::mem::discriminant;

use serde_json::{Value, json};
use tablehop_tournament::{Cue, CueValues, Event, Guess, Moment, PaperInUse, PlayerId, Ring, Step, TieRule, cues};
use tablehop_wording::{Message, Words, say};

use crate::{
    printer::Printer,
    question::{question_of, usual_questions},
};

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
/// How many of those a helper is given.
const ADVICE_FOR_HELPERS: usize = 2;

pub(super) struct Script {
    pub title: String,
    pub idea: String,
    pub things_title: String,
    /// The things to bring, each with its icon.
    pub things: Vec<(&'static str, String)>,
    pub room_title: String,
    pub room: String,
    /// The rings that the map shows.
    pub rings: Vec<Ring>,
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
    /// Says that the step is for all rings at once. Otherwise it is empty.
    pub who: String,
    /// How long the step takes.
    pub length: String,
    pub text: String,
    /// The further questions that the leader may ask, or nothing.
    pub follow_ups: String,
    pub is_the_reveal: bool,
    pub needs_a_screen: bool,
}

pub(super) struct Advice {
    pub icon: &'static str,
    pub title: String,
    pub text: String,
}

impl Script {
    pub fn for_leader(printer: &Printer, paper: PaperInUse) -> Self {
        Self::of(printer, paper, printer.rings.split(&printer.event.tables_planned()))
    }

    /// The leader's script, for one ring's tables. It has only what can be done with no screen, and the advice that is
    /// needed on the spot.
    pub fn for_helper(printer: &Printer, paper: PaperInUse, ring: &Ring) -> Self {
        // The leader has the pages for the room.
        let paper = PaperInUse { reveal_cards: false, key: true, ..paper };
        let mut script = Self::of(printer, paper, vec![ring.clone()]);
        if printer.rings.are_several() {
            script.title = format!("{} · {}", printer.ring_name(ring.number), script.title);
            script.things.retain(|&(icon, _)| icon != "bell");
        }
        if script.questions.iter().any(|question| question.needs_a_screen) {
            script.questions.retain(|question| !question.needs_a_screen);
            script.talk = format!("{} {}", script.talk, say!(printer.words, "guide-screen-steps"));
        }
        script.advice.truncate(ADVICE_FOR_HELPERS);
        script
    }

    fn of(printer: &Printer, paper: PaperInUse, rings: Vec<Ring>) -> Self {
        let Printer { event, words, .. } = printer;
        let games = event.games_planned();
        let cues = cues(event, games);
        let values = CueValues::of(event, games, paper);
        let tables = rings.iter().map(|ring| ring.tables.len()).sum();
        // Names that are put off are taken to come before the evening does.
        let values = json!(CueValues { seated: values.seated || !values.self_moving, tables, ..values });
        let say = |message| words.say(message, &values);
        let mut things = THINGS.map(|(icon, thing)| (icon, say(thing))).to_vec();
        if paper.take_home {
            things.push(("email-outline", say(const { message("bring-slips") })));
        }
        if rings.len() > 1 {
            things.push(("account-group", say(const { message("bring-helpers") })));
        }
        let questions = questions(event, words, &cues, &values);
        let reveal = 1 + questions.iter().take_while(|question| !question.is_the_reveal).count();
        Self {
            title: say!(words, "guide-title"),
            idea: say(const { message("guide-idea") }),
            things_title: say(const { message("bring-title") }),
            things,
            room_title: say(const { message("guide-room-title") }),
            room: [say(const { message("guide-room") }), say(const { message("guide-late") })].join("\n"),
            time_title: say!(words, "guide-time-title", minutes = event.plan().minutes()),
            rows: timeline(words, &cues, &values),
            moves_title: say(const { message("guide-hand-title") }),
            moves: who_moves(printer, &rings, &values),
            talk_title: say(const { message("guide-talk-title") }),
            talk: say!(words, "guide-talk", reveal = reveal),
            questions,
            advice: ADVICE.map(|(icon, title, text)| Advice { icon, title: say(title), text: say(text) }).into(),
            rings,
        }
    }
}

/// All that is needed to find these rings' movers by hand.
fn who_moves(printer: &Printer, rings: &[Ring], values: &Value) -> String {
    let Printer { event, words, .. } = printer;
    let mut lines = Vec::new();
    if event.settings.movers == 2 {
        lines.push(say!(words, "guide-two-movers"));
    }
    if event.settings.ties == TieRule::FewestMoves {
        lines.push(say!(words, "guide-fewest-moves"));
    }
    lines.push(words.say(const { message("guide-hand") }, values));
    let stayer = |&id: &PlayerId| {
        let table = event.table_for(id).filter(|table| rings.iter().any(|ring| ring.tables.contains(table)))?;
        Some(format!("{} ({})", printer.name(id), printer.table_name(table)))
    };
    let names: Vec<String> = event.stayers.iter().filter_map(stayer).collect();
    if !names.is_empty() {
        lines.insert(0, say!(words, "guide-stayers", names = names));
    }
    lines.join("\n")
}

/// The rows from the welcome to the start of the talk. The games share one row, and so do the moves.
fn timeline(words: &Words, cues: &[Cue], values: &Value) -> Vec<CueRow> {
    let say = |message: &Message| words.say(*message, values);
    let mut rows = Vec::new();
    for cue in cues {
        let mut deeds = cue.notes.iter().map(say).collect::<Vec<_>>().join("\n").replace('\n', " ");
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
    let has_rings = event.rings().are_several();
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
        // A step's further questions follow its first, and need no title.
        let title = if slide.question == 0 { say(cue.title) } else { String::new() };
        let is_for_everyone = has_rings && !slide.step.is_held_in_rings();
        questions.push(ScriptQuestion {
            minute: cue.minute.to_string(),
            title: format!("{}. {title}", questions.len() + 1),
            who: if is_for_everyone { say!(words, "guide-for-everyone") } else { String::new() },
            length: say!(words, "guide-minutes", minutes = cue.minutes),
            text,
            follow_ups: follow_ups(event, words, cue),
            needs_a_screen: cue.optional,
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

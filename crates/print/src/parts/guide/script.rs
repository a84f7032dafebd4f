//! The guide's words, for one event. In each text, every line is one paragraph.

use serde_json::json;
use tablehop_tournament::{Event, Guess, Step};
use tablehop_wording::{Message, Words, isolate, say};

/// A message that is given the meeting's minutes, its games, two settings, and the step that tells the secret.
const fn message(id: &'static str) -> Message {
    Message::new(id, &["minutes", "games", "game", "ends", "audience", "reveal"])
}

/// The things to bring, each with its icon.
const THINGS: [(&str, Message); 6] = [
    ("cards", message("bring-decks")),
    ("pencil", message("bring-pencils")),
    ("file-document", message("bring-kit")),
    ("key", message("bring-guide")),
    ("bell", message("bring-bell")),
    ("email-outline", message("bring-slips")),
];
/// The steps of the debrief that need no projector, each with its title and its question.
const QUESTIONS: [(Step, Message, Message); 7] = [
    (Step::Feelings, message("feelings-title"), message("ask-feelings")),
    (Step::Happened, message("happened-title"), message("ask-happened")),
    (Step::Guesses, message("guesses-title"), message("ask-guesses")),
    (Step::Owning, message("owning-title"), message("ask-owning")),
    (Step::Hosts, message("hosts-title"), message("ask-hosts")),
    (Step::Life, message("life-title"), message("ask-life")),
    (Step::Promise, message("promise-title"), message("ask-promise")),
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
    pub cues: Vec<Cue>,
    pub moves_title: String,
    pub moves: String,
    pub talk_title: String,
    pub talk: String,
    pub questions: Vec<ScriptQuestion>,
    pub advice: Vec<Advice>,
}

/// One row of the timeline.
pub(super) struct Cue {
    /// When the cue comes, in minutes from the start of the meeting.
    pub minutes: String,
    pub is_repeated: bool,
    pub name: String,
    pub deeds: String,
    pub words: String,
}

pub(super) struct ScriptQuestion {
    pub title: String,
    pub text: String,
    pub is_the_reveal: bool,
}

pub(super) struct Advice {
    pub icon: &'static str,
    pub title: String,
    pub text: String,
}

impl Script {
    pub fn of(event: &Event, words: &Words) -> Self {
        let plan = event.plan();
        let comes_before_reveal =
            |(step, ..): &&(Step, _, _)| !step.tells_the_secret() && !event.programme.leaves_out(*step);
        let arguments = json!({
            "minutes": plan.welcome + plan.practise + plan.collect + plan.minutes_for_games() + plan.talk,
            "games": plan.games,
            "game": plan.game,
            "ends": event.settings.ends,
            "audience": event.settings.audience,
            "reveal": QUESTIONS.iter().filter(comes_before_reveal).count() + 1,
        });
        let say = |message| words.say(message, &arguments);
        Self {
            idea: say(const { message("guide-idea") }),
            things_title: say(const { message("bring-title") }),
            things: THINGS.map(|(icon, thing)| (icon, say(thing))).into(),
            room_title: say(const { message("guide-room-title") }),
            room: say(const { message("guide-room") }),
            time_title: say(const { message("guide-time-title") }),
            cues: cues(event, say),
            moves_title: say(const { message("guide-hand-title") }),
            moves: say(const { message("guide-hand") }),
            talk_title: say(const { message("guide-talk-title") }),
            talk: say(const { message("guide-talk") }),
            questions: questions(event, words, say),
            advice: ADVICE.map(|(icon, title, text)| Advice { icon, title: say(title), text: say(text) }).into(),
        }
    }
}

fn cues(event: &Event, say: impl Fn(Message) -> String) -> Vec<Cue> {
    let plan = event.plan();
    let first_game = plan.welcome + plan.practise + plan.collect;
    let games: Vec<u32> = (0..plan.games).map(|played| first_game + played * (plan.game + 1)).collect();
    let moves = games.iter().skip(1).map(|start| start - 1).collect();
    let welcome = const { [message("guide-welcome-title"), message("guide-never"), message("say-welcome")] };
    let practise = const { [message("guide-practise-title"), message("guide-practise"), message("say-practise")] };
    let collect = const { [message("guide-collect-title"), message("guide-collect"), message("say-collect")] };
    let play = const { [message("guide-play-title"), message("guide-play"), message("say-play")] };
    let rotate = const { [message("board-moves"), message("guide-move"), message("say-rotate")] };
    let talk = const { [message("guide-talk-title"), message("guide-turn-over"), message("say-talk")] };
    let timeline = [
        (vec![0], welcome),
        (vec![plan.welcome], practise),
        (vec![plan.welcome + plan.practise], collect),
        (games, play),
        (moves, rotate),
        (vec![first_game + plan.minutes_for_games()], talk),
    ];
    let mut cues = Vec::new();
    for (starts, texts) in timeline.into_iter().filter(|(starts, _)| !starts.is_empty()) {
        let minutes = starts.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
        let [name, deeds, words] = texts.map(&say);
        cues.push(Cue { minutes, is_repeated: starts.len() > 1, name, deeds, words });
    }
    cues
}

fn questions(event: &Event, words: &Words, say: impl Fn(Message) -> String) -> Vec<ScriptQuestion> {
    let programme = &event.programme;
    let kept = QUESTIONS.into_iter().filter(|(step, ..)| !programme.leaves_out(*step));
    let mut questions = Vec::new();
    for (number, (step, title, question)) in (1..).zip(kept) {
        let asked = match programme.questions.get(&step) {
            Some(own) => own.iter().map(|line| isolate(line)).collect::<Vec<_>>().join(" "),
            None => say(question).replace('\n', " "),
        };
        let text = match step {
            Step::Guesses => format!("{asked} {}.", Guess::ALL.map(|guess| words.coded("guess", guess)).join(". ")),
            Step::Owning => format!("{}\n{asked}", say!(words, "guide-reveal")),
            _ => asked,
        };
        let title = format!("{number}. {}", say(title));
        questions.push(ScriptQuestion { title, text, is_the_reveal: step == Step::Owning });
    }
    let title = say!(words, "guide-end-title");
    questions.push(ScriptQuestion { title, text: say!(words, "guide-end"), is_the_reveal: false });
    questions
}

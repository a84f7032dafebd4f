//! The evening as one list of cues. The leader's screens, the board and the printed guide all follow it.

use serde::{Deserialize, Serialize};
use tablehop_wording::Message;
use ts_rs::TS;

use crate::{Event, Slide, Stage, agenda::minutes_of_slides, cue_words::CueWords, game::Start};

/// A place in the evening. The first two come before the room is involved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Moment {
    Names,
    Print,
    Welcome,
    Practise,
    Collect,
    Game {
        game: u32,
    },
    /// The change of tables that follows this game.
    Moves {
        game: u32,
    },
    Talk(Slide),
}

impl Moment {
    pub fn stage(self) -> Stage {
        match self {
            Self::Names | Self::Print | Self::Welcome => Stage::SetUp,
            Self::Practise => Stage::Practise,
            Self::Collect => Stage::Collect,
            Self::Game { .. } | Self::Moves { .. } => Stage::Play,
            Self::Talk(_) => Stage::Talk,
        }
    }

    pub fn slide(self) -> Option<Slide> {
        if let Self::Talk(slide) = self { Some(slide) } else { None }
    }

    pub fn tells_the_secret(self) -> bool {
        matches!(self, Self::Talk(slide) if slide.step.tells_the_secret())
    }
}

/// What the leader says and does at one moment. Its messages are given the [`CueValues`](crate::CueValues).
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Cue {
    pub moment: Moment,
    /// When the cue is planned to come, in minutes from the welcome.
    pub minute: u32,
    /// How long the cue is planned to take.
    pub minutes: u32,
    /// The cue's minutes are counted down, from when it comes.
    pub has_clock: bool,
    /// The cue is among the first to skip when time is short.
    pub optional: bool,
    pub title: Message,
    /// The words to say aloud, apart from a question that the board shows.
    pub say: Option<Message>,
    /// The leader's own question, which takes the place of the slide's usual one.
    pub own_question: Option<String>,
    /// What only the leader may read.
    pub notes: Vec<Message>,
    /// What the leader may ask if the talk runs dry. Each stands for that usual question and the rest of its step's.
    pub follow_ups: Vec<Slide>,
}

/// The cues of an evening with this many `games`, in order.
pub fn cues(event: &Event, games: u32) -> Vec<Cue> {
    let plan = event.plan();
    let mut timeline = vec![
        (Moment::Names, 0),
        (Moment::Print, 0),
        (Moment::Welcome, plan.welcome),
        (Moment::Practise, plan.practise),
        (Moment::Collect, plan.collect),
    ];
    for game in 1..games {
        timeline.extend([(Moment::Game { game }, plan.game), (Moment::Moves { game }, plan.moves)]);
    }
    timeline.push((Moment::Game { game: games }, plan.game));
    let agenda = event.agenda();
    timeline.extend(agenda.iter().copied().map(Moment::Talk).zip(minutes_of_slides(&agenda, plan.talk)));

    let has_rings = event.rings().are_several();
    let mut cues = Vec::new();
    let mut minute = 0;
    for (moment, minutes) in timeline {
        let opens_the_talk = moment == Moment::Talk(agenda[0]);
        if opens_the_talk {
            // The last game, too, is followed by a pause, in which the room gathers.
            minute += plan.moves;
        }
        let CueWords { title, say, notes } = CueWords::of(moment, opens_the_talk, has_rings);
        let has_clock = matches!(moment, Moment::Practise | Moment::Game { .. });
        let slide = moment.slide();
        cues.push(Cue {
            moment,
            minute,
            minutes,
            has_clock,
            optional: slide.is_some_and(|slide| slide.step.is_optional()),
            title,
            say,
            own_question: slide.and_then(|slide| event.programme.own_question(slide)).cloned(),
            notes,
            follow_ups: slide.map(|slide| event.follow_ups(slide, &agenda)).unwrap_or_default(),
        });
        minute += minutes;
    }
    cues
}

impl Event {
    /// Where the evening stands. An event does not know how far its set-up is, and gives the last moment of that.
    pub fn moment(&self) -> Moment {
        let game = self.game_number();
        // A practice event's results are there before its game.
        let is_under_way = self.game().start == Start::Seen || (self.game().has_results() && !self.practice);
        match self.stage {
            Stage::SetUp => Moment::Welcome,
            Stage::Practise => Moment::Practise,
            Stage::Collect => Moment::Collect,
            Stage::Play if game == 1 || is_under_way => Moment::Game { game },
            Stage::Play => Moment::Moves { game: game - 1 },
            Stage::Talk => Moment::Talk(self.talk.slide()),
        }
    }

    /// How many games this evening is to have. That is never fewer than it has reached.
    pub fn games_planned(&self) -> u32 {
        if self.stage == Stage::Talk {
            return self.games_played().len().max(1) as u32;
        }
        self.games_tonight.unwrap_or_else(|| self.plan().games).max(self.game_number())
    }
}

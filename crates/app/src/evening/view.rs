//! The list of cues as a leader's screen is given it.

use chrono::TimeDelta;
use serde::Serialize;
use tablehop_host::{Host, Visibility};
use tablehop_live::Room;
use tablehop_tournament::{Cue, CueValues, Moment, Stage, Step};
use ts_rs::TS;

use super::place::Place;
use crate::event::open::OpenEvent;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Evening {
    /// The cues in order. Those that tell the secret are not listed before the reveal.
    pub cues: Vec<Cue>,
    /// The steps that the talk has no minutes for, which the leader may go to all the same.
    pub spare_steps: Vec<Step>,
    pub current: Cue,
    /// Where the next press leads. There is nothing after the last cue.
    pub next: Option<Moment>,
    pub values: CueValues,
    /// When the current cue must end for the evening to end on time, as JavaScript's `Date` counts it. The evening's
    /// time runs from the end of its set-up.
    #[ts(type = "number | null")]
    pub due: Option<i64>,
    /// There is a game still to come that the evening can do without.
    pub can_drop_game: bool,
}

impl Evening {
    pub(crate) fn of(open: &OpenEvent, room: Option<&Room>, visibility: Visibility) -> Self {
        let event = open.host.event();
        let mut place = Place::of(open, room);
        if visibility.is_projected() {
            for cue in &mut place.cues {
                cue.notes.clear();
                cue.follow_ups.clear();
                cue.own_question.take_if(|_| event.stage < Stage::Talk);
            }
        }
        let current = &mut place.cues[place.position];
        if matches!(current.moment, Moment::Moves { .. }) && !event.self_moving && open.host.announcement().is_empty() {
            current.say = Some(const { CueValues::message("board-nobody-moves") });
        }
        // The words that start a game do not fit one that is over.
        if room.is_some_and(|room| room.awaits_leader(&open.host)) {
            current.say = None;
        }
        // A tournament on phones may have a number of games of its own, which is set on its page.
        let follows_event = room.and_then(Room::games_planned).is_none();
        Self {
            spare_steps: event
                .spare_steps()
                .into_iter()
                .filter(|step| event.talk.revealed || !step.tells_the_secret())
                .collect(),
            current: place.current().clone(),
            next: place.next().map(|cue| cue.moment),
            values: CueValues::of(event, place.games, open.paper()),
            due: due(&open.host, &place),
            can_drop_game: follows_event && event.stage < Stage::Talk && place.games > event.game_number().max(2),
            cues: place.cues.into_iter().filter(|cue| event.talk.revealed || !cue.moment.tells_the_secret()).collect(),
        }
    }
}

fn due(host: &Host, place: &Place) -> Option<i64> {
    let (began, first_stage) = host.meeting_began()?;
    let plan = host.event().plan();
    let first = place.cues.iter().find(|cue| cue.moment.stage() == first_stage)?;
    let talk = place.cues.iter().find(|cue| cue.moment.stage() == Stage::Talk)?;
    // A talk with very few minutes has more steps than that, and is still to end when the plan says.
    let end = talk.minute + plan.talk;
    let current = place.current();
    let minutes_after = end.saturating_sub(current.minute + current.minutes);
    let allowed = plan.minutes().max(host.event().settings.minutes);
    let minutes = i64::from(allowed) - i64::from(first.minute) - i64::from(minutes_after);
    Some((began + TimeDelta::minutes(minutes)).timestamp_millis())
}

//! The leader's requests about the cues.

use serde::Deserialize;
use tablehop_host::{HostError, Time};
use tablehop_tournament::{Command, Cue, Moment, Stage};
use ts_rs::TS;

use super::place::Place;
use crate::{app::App, board::clock::ClockAction, error::Fault, event::open::OpenEvent, reply::Reply};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum CueRequest {
    /// Goes on to the next cue, and starts its clock. It names the cue that it was pressed at, so that two leaders who
    /// press together go on only once. `anyway` passes the warning or the question that it was just answered with.
    Next { from: Moment, anyway: bool },
    /// Goes to the cue before, within the set-up or the talk. Between the others, only Undo leads back.
    Back,
    /// Says whether the evening does without a printer.
    NoPrinter { on: bool },
}

impl CueRequest {
    pub(crate) fn carry_out(self, app: &mut App) -> Result<Reply, Fault> {
        let now = app.now();
        let room = app.phones.as_ref().map(|phones| &phones.room);
        // A clicker's last press may come after the event has closed.
        let Some(open) = &mut app.event else { return Ok(Reply::Done) };
        let place = Place::of(open, room);
        let moment = place.current().moment;
        match (self, place.next(), place.previous()) {
            (Self::Next { from, anyway }, Some(next), _) if from == moment => {
                if next.moment.tells_the_secret() && !open.host.event().talk.revealed && !anyway {
                    return Ok(Reply::WouldReveal);
                }
                open.go_to(next.moment, anyway)?;
                if next.has_clock {
                    open.start_clock(next, now);
                }
            }
            (Self::Back, _, Some(previous)) => {
                let stages = (previous.moment.stage(), moment.stage());
                if matches!(stages, (Stage::SetUp, Stage::SetUp) | (Stage::Talk, Stage::Talk)) {
                    open.go_to(previous.moment, false)?;
                }
            }
            (Self::NoPrinter { on }, ..) => open.desk.has_no_printer = on,
            _ => {}
        }
        Ok(Reply::Done)
    }
}

impl OpenEvent {
    /// Does what brings the evening to a moment from the one beside it.
    fn go_to(&mut self, moment: Moment, anyway: bool) -> Result<(), HostError> {
        let event = self.host.event();
        let command = match moment {
            Moment::Names | Moment::Print | Moment::Welcome => {
                self.desk.set_up = Some(moment);
                return Ok(());
            }
            Moment::Practise => {
                // Names were put off, and have not come.
                if event.players.is_empty() {
                    self.host.run(Command::SelfMoving { on: true })?;
                }
                Command::GoTo { stage: Stage::Practise, anyway }
            }
            Moment::Collect => Command::GoTo { stage: Stage::Collect, anyway },
            Moment::Game { .. } => Command::BeginGame { anyway },
            Moment::Moves { game } => Command::Rotate { game, partial: anyway, ways: Vec::new() },
            Moment::Talk(_) if event.stage < Stage::Talk => Command::Finish,
            Moment::Talk(_) if moment.tells_the_secret() && !event.talk.revealed => Command::Reveal { shown: true },
            Moment::Talk(slide) => Command::Step(slide),
        };
        self.host.run(command)
    }

    fn start_clock(&mut self, cue: &Cue, now: Time) {
        self.desk.follow(self.host.event(), None);
        let minutes = u8::try_from(cue.minutes).unwrap_or(u8::MAX);
        self.desk.work_clock(ClockAction::Start(minutes), now);
    }
}

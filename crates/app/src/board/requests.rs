//! The leader's requests about the board.

use serde::Deserialize;
use tablehop_live::RoomRequest;
use tablehop_tournament::RingNumber;
use ts_rs::TS;

use super::{clock::ClockAction, panel::Panel};
use crate::{app::App, error::Fault};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum BoardRequest {
    Clock { action: ClockAction },
    Panel { panel: Panel },
    Ring { ring: Option<RingNumber> },
}

impl BoardRequest {
    pub(crate) fn carry_out(self, app: &mut App) -> Result<(), Fault> {
        match (self, &mut app.event) {
            // A clicker's last press may come after the event has closed.
            (_, None) => {}
            (Self::Clock { action }, Some(_)) => work_clock(app, action)?,
            (Self::Panel { panel }, Some(event)) => event.desk.panel = panel,
            (Self::Ring { ring }, Some(event)) => event.desk.ring = ring,
        }
        Ok(())
    }
}

fn work_clock(app: &mut App, action: ClockAction) -> Result<(), Fault> {
    let now = app.now();
    let is_on_phones = app.is_on_phones();
    let event = app.open_event()?;
    match action {
        // A tournament on phones has one pause, which is the room's. Its clock follows that.
        ClockAction::Pause if is_on_phones => app.lead_room(RoomRequest::Pause { on: true })?,
        ClockAction::Resume if is_on_phones => app.lead_room(RoomRequest::Pause { on: false })?,
        // On phones a clock that runs out ends the game, and the bell is only to be heard.
        ClockAction::Ring if is_on_phones || !event.desk.clock.is_set() => event.rung_at = Some(now),
        ClockAction::Start(_) => {
            // Starting a game's clock begins the game. The clock runs even where the event cannot be told of that.
            let noted = event.host.note_game_begun();
            if noted.as_ref().is_err_and(|error| error.is_locked()) {
                return Ok(noted?);
            }
            event.desk.work_clock(action, now);
            if let Err(error) = noted {
                app.report(error.into());
            }
        }
        _ => event.desk.work_clock(action, now),
    }
    Ok(())
}

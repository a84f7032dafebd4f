//! The leader's requests about the board.

use serde::Deserialize;
use ts_rs::TS;

use super::{clock::ClockAction, panel::Panel};
use crate::{app::App, error::Fault};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum BoardRequest {
    Clock { action: ClockAction },
    Panel { panel: Panel },
}

impl BoardRequest {
    pub(crate) fn carry_out(self, app: &mut App) -> Result<(), Fault> {
        // A clicker's last press may come after the event has closed.
        let Some(event) = &mut app.event else { return Ok(()) };
        match self {
            Self::Clock { action } => {
                // Starting a game's clock begins the game. The clock runs even where the event cannot be told of that.
                let is_start = event.desk.clock.is_started_by(action);
                let noted = if is_start { event.host.note_game_begun() } else { Ok(()) };
                if noted.as_ref().is_err_and(|error| error.is_locked()) {
                    return Ok(noted?);
                }
                event.desk.clock = event.desk.clock.after(action, app.machine.now());
                if let Err(error) = noted {
                    app.report(error.into());
                }
            }
            Self::Panel { panel } => event.desk.panel = panel,
        }
        Ok(())
    }
}

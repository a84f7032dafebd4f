//! The leader's requests about the open event.

use serde::Deserialize;
use tablehop_host::Edit;
use tablehop_tournament::{Person, PlayerId, twins};
use ts_rs::TS;

use super::open::Leader;
use crate::{app::App, error::Fault, reply::Reply};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum EventRequest {
    Edit {
        edit: Edit,
        /// With this, an edit that would make printed pages wrong is not done, and the reply says which.
        spare_paper: bool,
        /// Without this, an Undo or a Redo that would reveal the secret is not done, and nor is one that would break
        /// off a game on phones.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        may_reveal: bool,
    },
    /// Asks who else on the list may be this player, if they are given this name.
    FindTwins { id: PlayerId, person: Person },
    /// Shows this leader an earlier game's results for correcting, or with no game, the current one's.
    LookBack { game: Option<u32> },
    /// Has even a projected screen sent the notes, while the leader says that the room cannot see it.
    Unplugged { on: bool },
}

impl EventRequest {
    pub(crate) fn carry_out(self, app: &mut App, leader: Leader) -> Result<Reply, Fault> {
        match self {
            Self::Edit { edit, spare_paper, may_reveal } => {
                if let (Some(room), Some(host)) = (app.room(), app.host()) {
                    room.check_spares_games(&edit, may_reveal, host)?;
                }
                let host = &mut app.open_event()?.host;
                if !may_reveal && host.would_reveal(&edit)? {
                    return Ok(Reply::WouldReveal);
                }
                if spare_paper && let Some(warning) = host.warning_before(&edit)? {
                    return Ok(Reply::WouldOutdate { warning });
                }
                host.edit(edit)?;
            }
            Self::FindTwins { id, person } => {
                return Ok(Reply::Twins { players: twins(app.open_event()?.host.event(), id, &person) });
            }
            // A page stops looking back as it goes away, which may be after the event has closed.
            Self::LookBack { game } => match (&mut app.event, game) {
                (Some(event), Some(game)) => _ = event.looking_back.insert(leader, game),
                (Some(event), None) => _ = event.looking_back.remove(&leader),
                (None, _) => {}
            },
            Self::Unplugged { on } => {
                if let Some(event) = app.event.as_mut().filter(|_| leader == Leader::AtWindow) {
                    event.is_unplugged = on;
                }
            }
        }
        Ok(Reply::Done)
    }
}

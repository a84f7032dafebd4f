//! What the leader does to an event, and the entry in the journal that it comes to.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use tablehop_tournament::{Command, Event, decide, restore_seats};
use ts_rs::TS;

use crate::{
    error::{EventError, HostError},
    history::History,
    record::{EditKind, Entry},
    result_form::Entered,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Edit {
    Run {
        command: Command,
    },
    /// Enters a column of results, unless it would replace one that its writer has not seen.
    Enter {
        entered: Entered,
    },
    Undo,
    Redo,
    /// Runs the command, if there is one, and then seats everyone as they were printed.
    KeepSeats {
        command: Option<Command>,
    },
}

impl Edit {
    /// The entry that this edit comes to. There is none if all is already as asked.
    pub(crate) fn entry(self, history: &History) -> Result<Option<Entry>, HostError> {
        let keeps_seats = matches!(self, Self::KeepSeats { .. });
        let command = match self {
            Self::Undo if history.steps.done.is_empty() => return Err(EventError::NothingToUndo.into()),
            Self::Undo => return Ok(Some(Entry::Undo)),
            Self::Redo if history.steps.undone.is_empty() => return Err(EventError::NothingToRedo.into()),
            Self::Redo => return Ok(Some(Entry::Redo)),
            Self::Run { command } => Some(command),
            Self::Enter { entered } => Some(entered.into_command(&history.event)?),
            Self::KeepSeats { command } => command,
        };
        let action = command.as_ref().map_or(EditKind::Seats, kind_of);
        let mut event = history.event.clone();
        let mut rng = generator(&event, history.commands_in_force() as u64);
        let mut changes = match command {
            Some(command) => decide(&event, command, &mut rng)?,
            None => Vec::new(),
        };
        // A record that could not be read back must never be written.
        event.apply_checked(&changes).map_err(|_| EventError::EventContradictory)?;
        if keeps_seats {
            let restored = history.printed.seats().and_then(|seats| restore_seats(&event, seats, &mut rng));
            changes.extend(restored.ok_or(EventError::SeatsCannotStay)?);
        }
        Ok((!changes.is_empty()).then_some(Entry::Did { action, changes, about: Vec::new() }))
    }
}

/// The event's random generator. Each command has a stream of its own, so one that is undone and done again comes out
/// the same.
pub(crate) fn generator(event: &Event, stream: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(event.seed);
    rng.set_stream(stream);
    rng
}

fn kind_of(command: &Command) -> EditKind {
    use Command::*;
    match command {
        Configure { .. } | CardGame { .. } | ShuffleRules { .. } | Timing { .. } | Questions { .. } | Logo { .. } => {
            EditKind::Settings
        }
        SelfMoving { .. } | GamesTonight { .. } => EditKind::Settings,
        TablesInUse { .. } => EditKind::Seats,
        BeginGame { .. } => EditKind::Step,
        Import { .. } | SwapNames | Add { .. } | Edit { .. } | Remove { .. } => EditKind::Names,
        Attend { .. } | Return { .. } | Leave { .. } | Observe { .. } => EditKind::Attendance,
        Reseat { .. } | Move { .. } | Swap { .. } | Rebalance { .. } => EditKind::Seats,
        GoTo { .. } | Ready { .. } | SheetsBack { .. } | Step(_) | Hands { .. } | Reveal { .. } => EditKind::Step,
        Note { .. } | ShowNote { .. } | Agree { .. } | ReportText { .. } => EditKind::Note,
        Score { .. } | Places { .. } | ClearScores { .. } | Settle { .. } => EditKind::Result,
        CallTime => EditKind::TimeCalled,
        Rotate { .. } => EditKind::Rotation,
        Finish => EditKind::Finish,
    }
}

//! An open event. Each command is checked against the newest state, saved, and only then shown.

use std::path::Path;

use chrono::{DateTime, Utc};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tablehop_tournament::{CardGame, Change, Command, Event, Person, Settings, decide};

use crate::{
    Fault, FileError,
    history::History,
    store::{Entry, Store},
};

/// What a new event starts with.
#[derive(Default)]
pub struct Beginning {
    pub settings: Settings,
    pub card_game: CardGame,
    /// Drawn by lot if there is none.
    pub seed: Option<u64>,
    pub shuffle_rules: bool,
    /// With a roster that cannot be seated, the event is refused.
    pub must_seat: bool,
    pub people: Vec<Person>,
    pub played_before: Vec<usize>,
    pub in_order: bool,
    pub practice: bool,
}

pub struct Host {
    store: Store,
    pub(crate) history: History,
}

impl Host {
    pub fn create(path: &Path, beginning: Beginning) -> Result<Self, Fault> {
        let Beginning { settings, people, played_before, .. } = beginning;
        let seed = beginning.seed.unwrap_or_else(rand::random);
        let mut changes = vec![Change::Seed(seed), Change::Settings(settings.checked()?)];
        changes.push(Change::Rules(beginning.card_game.standard_order()));
        changes.extend(beginning.practice.then_some(Change::Practice));
        let mut event = Event::default();
        changes.iter().for_each(|change| event.apply(change));

        // Each has a stream of its own, so shuffling the rules does not change the seats.
        let commands = [
            Some(Command::ShuffleRules { shuffled: beginning.shuffle_rules }),
            Some(Command::Import { people, played_before }),
            beginning.in_order.then_some(Command::Reseat { in_order: true, anyway: false }),
        ];
        for (stream, command) in (0..).zip(commands.into_iter().flatten()) {
            let outcome = decide(&event, command, &mut generator(&event, u64::MAX - stream))?;
            outcome.iter().for_each(|change| event.apply(change));
            changes.extend(outcome);
        }
        if let Some(problem) = event.seating_problem().filter(|_| beginning.must_seat) {
            return Err(problem.into());
        }
        Self::load(Store::create(path, &[Entry::Noted(changes).into()])?)
    }

    pub fn open(path: &Path) -> Result<Self, Fault> {
        Self::load(Store::open(path)?)
    }

    fn load(store: Store) -> Result<Self, Fault> {
        let mut host = Self { store, history: History::default() };
        host.refresh()?;
        Ok(host)
    }

    pub fn event(&self) -> &Event {
        &self.history.event
    }

    pub fn path(&self) -> &Path {
        &self.store.path
    }

    /// The moment that the event was made.
    pub(crate) fn identity(&self) -> String {
        self.history.records.first().map(|record| record.at.to_rfc3339()).unwrap_or_default()
    }

    pub(crate) fn last_changed(&self) -> DateTime<Utc> {
        self.history.records.last().map(|record| record.at).unwrap_or_default()
    }

    /// Takes in what other programs have written, and says whether there was anything.
    pub fn refresh(&mut self) -> Result<bool, Fault> {
        let newer = self.store.read(self.history.records.len())?;
        let any = !newer.is_empty();
        self.history.extend(newer);
        Ok(any)
    }

    pub fn run(&mut self, command: Command) -> Result<(), Fault> {
        self.write(|history| {
            let action = action(&command).to_owned();
            let mut rng = generator(&history.event, history.commands_in_force() as u64);
            let changes = decide(&history.event, command, &mut rng)?;
            Ok((!changes.is_empty()).then_some(Entry::Did { action, changes }))
        })
    }

    pub fn undo(&mut self) -> Result<(), Fault> {
        self.write(|history| Ok(Some(history.next_undo().map(|_| Entry::Undo).ok_or(FileError::NothingToUndo)?)))
    }

    pub fn redo(&mut self) -> Result<(), Fault> {
        self.write(|history| Ok(Some(history.next_redo().map(|_| Entry::Redo).ok_or(FileError::NothingToRedo)?)))
    }

    pub(crate) fn write(&mut self, decide: impl FnOnce(&History) -> Result<Option<Entry>, Fault>) -> Result<(), Fault> {
        let history = &mut self.history;
        let saved = self.store.append(history.records.len(), |newer| {
            history.extend(newer);
            decide(history)
        })?;
        history.extend(saved);
        Ok(())
    }

    /// Carries on in a new file. It is written from memory, as the old one may be out of reach.
    pub(crate) fn move_to(&mut self, path: &Path) -> Result<(), Fault> {
        self.refresh().ok();
        self.store = Store::create(path, &self.history.records)?;
        Ok(())
    }
}

fn generator(event: &Event, stream: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(event.seed);
    rng.set_stream(stream);
    rng
}

/// The Undo button may be on the projector, so these say nothing about rules or a reveal.
fn action(command: &Command) -> &'static str {
    use Command::*;
    match command {
        Configure { .. } | CardGame { .. } | ShuffleRules { .. } => "settings",
        Import { .. } | Add { .. } | Edit { .. } | Remove { .. } => "names",
        Attend { .. } | Return { .. } | Leave { .. } | Observe { .. } => "attendance",
        Reseat { .. } | Move { .. } | Swap { .. } | Mend { .. } => "seats",
        GoTo { .. } | Ready { .. } | SheetsBack { .. } | Step { .. } | Hands { .. } | Reveal { .. } => "step",
        Score { .. } | Places { .. } | ClearScores { .. } | Settle { .. } => "result",
        Rotate { .. } => "rotation",
        Finish => "finish",
    }
}

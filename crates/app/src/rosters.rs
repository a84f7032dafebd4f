//! A roster, read for the preview.

use std::path::PathBuf;

use serde::Deserialize;
use tablehop_host::{Host, Machine, RosterProblem, person, read_roster};
use tablehop_live::RoomError;
use tablehop_roster::{Account, Corrections, Decoding, Encoding, Grid, RosterError};
use tablehop_tournament::Settings;
use tablehop_tournament::recognise;
use ts_rs::TS;

use crate::{error::Fault, reply::Reply};

#[derive(Clone, Debug, Deserialize, TS)]
pub struct RosterToRead {
    pub source: Source,
    #[serde(flatten)]
    corrections: Corrections,
    /// The encoding of a text file. With none, it is guessed.
    #[serde(default)]
    encoding: Option<Encoding>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    File(PathBuf),
    Text(String),
}

pub(crate) struct ReadRoster {
    account: Account,
    problem: Option<RosterProblem>,
}

/// The settings of the event that a roster is read for.
pub(crate) fn settings_of(host: Option<&Host>) -> Settings {
    host.map(|host| host.event().settings.clone()).unwrap_or_default()
}

impl RosterToRead {
    /// Reads the roster. This is the slow part, and needs nothing of the app but the event's `settings`.
    pub(crate) fn read(&self, machine: &dyn Machine, settings: &Settings) -> Result<ReadRoster, Fault> {
        let grid = match &self.source {
            Source::Text(text) => Grid::from_text(text),
            Source::File(path) => match machine.read(path, Grid::BYTES_TO_READ) {
                Ok(bytes) => Grid::from_bytes(&bytes, Decoding::new(self.encoding, &settings.language)),
                Err(error) => Err(RosterError::RosterUnreadable { cause: error.to_string() }),
            },
        };
        let grid = grid.map_err(RosterProblem::from)?;
        let (account, problem) = read_roster(&grid, &self.corrections, settings.audience, machine.today());
        Ok(ReadRoster { account, problem })
    }
}

impl ReadRoster {
    /// Adds who is on the open event's list already.
    pub fn reply(self, host: Option<&Host>) -> Result<Reply, Fault> {
        let Self { account, problem } = self;
        let people: Vec<_> = account.reading.players.iter().map(person).collect();
        let recognitions = recognise(host.ok_or(RoomError::NoEvent)?.event(), &people);
        let is_certain = account.is_certain() && problem.is_none();
        Ok(Reply::Roster { account: Box::new(account), recognitions, is_certain, problem })
    }
}

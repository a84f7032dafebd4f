//! A roster, read and held to the event's limits before anyone is added.

use chrono::NaiveDate;
use serde::Serialize;
use strum::IntoStaticStr;
use tablehop_roster::{Account, Corrections, Edit, Fix, FoundPlayer, Grid, Meaning, RosterError, SkipReason};
use tablehop_tournament::{Audience, MAX_PLAYERS, Person, Refusal};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[serde(untagged)]
pub enum RosterProblem {
    #[error(transparent)]
    #[strum(transparent)]
    Unreadable(#[from] RosterError),
    #[error(transparent)]
    #[strum(transparent)]
    PastALimit(#[from] Refusal),
    #[error(transparent)]
    #[strum(transparent)]
    NobodyToAdd(#[from] NobodyToAdd),
}

/// Why a roster that could be read has no players. The message for a code is `refused-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[error("{}", tablehop_wording::in_english(self))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum NobodyToAdd {
    RosterOnlyAdults,
}

pub fn person(found: &FoundPlayer) -> Person {
    Person { first: found.first.clone(), last: found.last.clone(), group: found.group.clone(), age: found.age }
}

/// Reads a roster, and says what stands in the way of using it. Other `corrections` may cure that.
pub fn read_roster(
    grid: &Grid,
    corrections: &Corrections,
    audience: Audience,
    today: NaiveDate,
) -> (Account, Option<RosterProblem>) {
    let mut account = grid.account(corrections, today);
    if audience == Audience::Adults && account.adults() > 0 {
        account = grid.account(&letting_adults_play(corrections, &account), today);
    }
    if account.reading.players.len() > MAX_PLAYERS {
        account.reading.players.clear();
        account.entries.clear();
        account.questions.clear();
        return (account, Some(Refusal::TooManyPlayers { most: MAX_PLAYERS }.into()));
    }
    let problem = match &account.reading.problem {
        Some(RosterError::RosterNoNames) if account.adults() > 0 => Some(NobodyToAdd::RosterOnlyAdults.into()),
        Some(error) => Some(error.clone().into()),
        None => account.reading.players.iter().find_map(|found| person(found).checked().err()).map(RosterProblem::from),
    };
    (account, problem)
}

/// The corrections, and further ones that make a player of everybody who was skipped for being an adult.
fn letting_adults_play(corrections: &Corrections, account: &Account) -> Corrections {
    let mut corrections = corrections.clone();
    let adults = account.entries.iter().filter(|entry| entry.meaning == Meaning::Skipped(SkipReason::Adult));
    corrections.edits.splice(0..0, adults.map(|entry| Edit::Fix { key: entry.key.clone(), fix: Fix::Player }));
    corrections
}

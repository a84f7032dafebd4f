//! Upgrades a `phones.sqlite` of format 1, which held the admissions too, and knew players and games by number.

use std::collections::BTreeMap;

use rusqlite::OptionalExtension;
use serde::Deserialize;
use tablehop_games::{Setup, bots::Level};
use tablehop_host::{FileProblem, Host};
use tablehop_tournament::{PlayerId, TableNumber};

use super::{
    deals::{GameStore, Purpose, SavedDeal},
    lobby::{Admissions, AdmissionsFile, LinkKind, LinkToken, Mode, OccupantId, Phone, SeatToken},
};
use crate::{
    error::LiveError,
    table::{Occupant, PhoneId, SavedTable, Sitter},
};

#[derive(Deserialize)]
struct OldAdmissions {
    /// The event's identity, which is empty outside any event.
    identity: String,
    port: u16,
    tokens: BTreeMap<LinkKind, LinkToken>,
    mode: Mode,
    phones: BTreeMap<PhoneId, OldPhone>,
    last_phone: PhoneId,
    benched: Vec<OccupantId>,
    paused: bool,
    doodles: bool,
    games: Option<u32>,
}

#[derive(Deserialize)]
struct OldPhone {
    token: SeatToken,
    name: String,
    player: Option<PlayerId>,
    admitted: bool,
    read: Option<TableNumber>,
    late: bool,
}

#[derive(Deserialize)]
struct OldDeal {
    serial: u32,
    /// The table, or 0 outside the tournament.
    table: TableNumber,
    /// The game, or 0 for practice.
    game: u32,
    chairs: Vec<OldSeat>,
    setup: Setup,
}

#[derive(Deserialize)]
struct OldSeat {
    who: OccupantId,
    name: String,
    level: Level,
}

/// Upgrades the file, if it is of format 1. The old tables are dropped last, so an upgrade that is cut short is done
/// again.
pub(super) fn upgrade(store: &mut GameStore, file: &AdmissionsFile, host: Option<&Host>) -> Result<(), LiveError> {
    if !store.with(|database| database.table_exists(None, "books"))? {
        return Ok(());
    }
    let query = "SELECT version, json FROM books ORDER BY 1 DESC";
    let row: Option<(u32, String)> =
        store.with(|database| database.query_row(query, [], |row| row.try_into()).optional()).unwrap_or_default();
    if row.as_ref().is_some_and(|(version, _)| *version > 1) {
        return Err(FileProblem::FileNewer.at(&store.path).into());
    }
    let identity = host.map(Host::identity).unwrap_or_default();
    let old = row.and_then(|(_, text)| serde_json::from_str::<OldAdmissions>(&text).ok());
    if let Some(old) = old.filter(|old| old.identity == identity) {
        for deal in &deals(store, host) {
            store.save_deal(deal)?;
        }
        file.save(&admissions(old, host))?;
    }
    let drop_all = "DROP TABLE books; DROP TABLE IF EXISTS deals; DROP TABLE IF EXISTS steps";
    Ok(store.with(|database| database.execute_batch(drop_all))?)
}

fn admissions(old: OldAdmissions, host: Option<&Host>) -> Admissions {
    let readings: Vec<_> = old.phones.values().filter_map(|phone| Some((phone.token.clone(), phone.read?))).collect();
    let phone = |(id, OldPhone { token, name, player, admitted, late, .. })| {
        let player = match player {
            Some(player) => Some(host?.player_key(player)?),
            None => None,
        };
        Some((id, Phone { token, name, player, admitted, late, ..Phone::default() }))
    };
    let mut admissions = Admissions {
        port: Some(old.port).filter(|&port| port > 0),
        tokens: old.tokens,
        mode: old.mode,
        phones: old.phones.into_iter().filter_map(phone).collect(),
        last_phone: old.last_phone,
        benched: old.benched.into_iter().filter_map(|who| who.person(host)).collect(),
        paused: old.paused,
        doodles: old.doodles,
        games: old.games,
        ..Admissions::new(host)
    };
    if let Some(host) = host {
        for (token, table) in readings {
            admissions.note_read(&token, table, host.event().rules_of(table));
        }
    }
    admissions
}

/// The deals that can be read, and belong to the stage and game that the event is at.
fn deals(store: &mut GameStore, host: Option<&Host>) -> Vec<SavedDeal> {
    let query = "SELECT json, (SELECT '[' || group_concat(json, ',' ORDER BY number) || ']' FROM steps WHERE at = deals.at) FROM deals";
    let rows: Result<Vec<(String, String)>, _> =
        store.with(|database| database.prepare(query)?.query_map([], |row| row.try_into())?.collect());
    store.has_lost_games |= rows.is_err();
    let mut deals = Vec::new();
    for (deal, steps) in rows.unwrap_or_default() {
        match read_deal(&deal, &steps, host) {
            Ok(deal) => deals.extend(deal),
            Err(_) => store.has_lost_games = true,
        }
    }
    deals
}

fn read_deal(deal: &str, steps: &str, host: Option<&Host>) -> Result<Option<SavedDeal>, Box<dyn std::error::Error>> {
    let OldDeal { serial, table, game, chairs, setup } = serde_json::from_str(deal)?;
    let purpose = match host.and_then(|host| Purpose::now(host.event(), table)) {
        _ if table == TableNumber(0) => Purpose::Casual,
        Some(purpose) if purpose.game_number().unwrap_or(0) == game => purpose,
        _ => return Ok(None),
    };
    let seat =
        |OldSeat { who, name, level }| Sitter { name, occupant: who.person(host).unwrap_or(Occupant::Bot(level)) };
    let saved = SavedTable {
        seats: chairs.into_iter().map(seat).collect(),
        setup,
        steps: serde_json::from_str(steps)?,
        seed: None,
    };
    Ok(Some(SavedDeal { serial, purpose, table: saved.try_into()?, is_called: false, changed_at: None }))
}

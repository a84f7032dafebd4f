//! What the leader should know, though nothing was refused. The message for a code is `notice-CODE`.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Event, Labels, PlayerId, Stage, TableNumber,
    seating::{ADVISED_PLAYERS, table_sizes},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Notice {
    FewPlayers {
        players: usize,
        advised: usize,
    },
    Unprinted {
        tables: Vec<TableNumber>,
    },
    SheetsRepeat {
        after: usize,
    },
    /// The last table is all that is left of its printed ring.
    RingJoined {
        table: TableNumber,
    },
    /// The other tables of its ring have been closed.
    LoneTable {
        table: TableNumber,
    },
    NoOwnCopy {
        names: Vec<String>,
    },
    TableSmall {
        table: TableNumber,
        players: usize,
    },
    TableLarge {
        table: TableNumber,
        players: usize,
    },
    TableUnplayable {
        table: TableNumber,
        players: usize,
        least: usize,
        most: usize,
    },
}

pub fn notices(event: &Event) -> Vec<Notice> {
    let mut notices = Vec::new();
    let members = event.members();
    let players: usize = members.values().map(Vec::len).sum();
    if event.stage == Stage::SetUp {
        if (1..ADVISED_PLAYERS).contains(&players) {
            notices.push(Notice::FewPlayers { players, advised: ADVISED_PLAYERS });
        }
        if event.tables_planned().len() > event.rules.len() {
            notices.push(Notice::SheetsRepeat { after: event.rules.len() });
        }
    }
    let lacks_sheets = |id: &PlayerId| event.languages.get(id).is_some_and(|tag| !event.has_sheets_in(tag));
    let without_copy: Vec<PlayerId> = members.values().flatten().copied().filter(lacks_sheets).collect();
    if event.stage == Stage::SetUp && !without_copy.is_empty() {
        let labels = Labels::of(event);
        notices.push(Notice::NoOwnCopy { names: without_copy.iter().map(|&id| labels.get(id).to_owned()).collect() });
    }
    if event.stage < Stage::Play {
        notices.extend(event.table_out_of_its_printed_ring().map(|table| Notice::RingJoined { table }));
    }
    let tables = event.tables_unprinted();
    if event.stage <= Stage::Practise && !tables.is_empty() {
        notices.push(Notice::Unprinted { tables });
    }
    if event.stage < Stage::Talk {
        let in_use = if members.is_empty() { event.tables_in_room() } else { members.keys().copied().collect() };
        notices.extend(event.lone_tables(&in_use).into_iter().map(|table| Notice::LoneTable { table }));
        // A group that began with enough for usual tables is still told when one is down to three.
        let began_with = event.games[0].tables.iter().map(|table| table.seats.len()).sum();
        let sizes = table_sizes(players.max(began_with), event.card_game());
        for (table, members) in members {
            let players = members.len();
            let takes = event.card_game().players();
            if event.card_game().has_places() && !takes.contains(&players) {
                notices.push(Notice::TableUnplayable { table, players, least: *takes.start(), most: *takes.end() });
            } else if players < *sizes.start() {
                notices.push(Notice::TableSmall { table, players });
            } else if players > *sizes.end() {
                notices.push(Notice::TableLarge { table, players });
            }
        }
    }
    notices
}

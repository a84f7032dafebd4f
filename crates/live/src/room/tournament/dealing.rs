//! Deals a game to the players at one of the event's tables.

use tablehop_games::{Rules, Seat, Setup, bots::Level};
use tablehop_host::Host;
use tablehop_tournament::{Alphabet, Labels, PlayerId, Table};

use crate::{
    error::LiveError,
    room::{
        deals::{Deals, Purpose},
        lobby::Sheets,
    },
    table::{CardTable, Occupant, Sitter},
};

pub(super) fn occupant(host: &Host, id: PlayerId) -> Option<Occupant> {
    host.player_key(id).map(Occupant::Player)
}

/// Deals one table. Bots make up a table that is too small for the card game, and one that is too large is not dealt.
pub(super) fn deal(table: &Table, purpose: Purpose, sheets: Sheets, deals: &mut Deals) -> Result<(), LiveError> {
    let host = sheets.host;
    let event = host.event();
    let allowed = event.card_game().players();
    let players: Vec<PlayerId> = table.seated().collect();
    if players.len() > *allowed.end() {
        return Ok(());
    }
    let labels = Labels::of(event);
    let seat = |&id: &PlayerId| Some(Sitter { name: labels.get(id).to_owned(), occupant: occupant(host, id)? });
    let mut seats: Vec<Sitter> = players.iter().filter_map(seat).collect();
    while seats.len() < *allowed.start() {
        seats.push(Sitter { name: format!("#{}", seats.len() + 1), occupant: Occupant::Bot(Level::Easy) });
    }

    let seat_of = |id| Seat::find(&players, |&player| player == id);
    let by_name = Alphabet::of(event).listed_players(event, table).into_iter().filter_map(seat_of);
    let learnt = |seat: Seat| {
        let sheet = seat.get(&players).and_then(|&id| sheets.learnt_by(id));
        let rules = sheet.map_or(event.rules_of(table.number), |sheet| sheet.rules);
        if let Rules::Bridge(rules) = rules { Some(rules) } else { None }
    };
    let game = purpose.game_number();
    let setup = Setup {
        alphabet: by_name.chain(Seat::all(seats.len()).skip(players.len())).collect(),
        dealer: table.dealer.and_then(seat_of).unwrap_or(Seat::FIRST),
        rounds: if game.is_some() { event.settings.rounds } else { 1 },
        taught: game.and_then(|_| Seat::all(seats.len()).map(learnt).collect()),
        ..Setup::new(event.rules_of(table.number), seats.len())
    };
    let seed = deals.seed_for(purpose, Some(host));
    deals.add(purpose, CardTable::deal(seats, setup, seed)?)
}

//! Bots against bots.

use std::time::Instant;

use clap::{CommandFactory, error::ErrorKind};
use serde_json::json;
use tablehop_app::Fault;
use tablehop_games::{
    Unplayable,
    bots::{self, Tally},
};

use crate::{
    args::{Cli, Simulate, name_of},
    text::as_json,
};

pub fn run(&Simulate { card_game, players, games, seed, ref bots, json }: &Simulate) -> Result<String, Fault> {
    let allowed = card_game.players();
    if !allowed.contains(&players) {
        return Err(Unplayable::PlayerCount { least: *allowed.start(), most: *allowed.end() }.into());
    }
    let levels = if let [level] = bots[..] { vec![level; players] } else { bots.clone() };
    if levels.len() != players {
        Cli::command().error(ErrorKind::WrongNumberOfValues, "--bots takes one level, or one for each seat").exit();
    }
    let start = Instant::now();
    let tally = bots::tally(card_game.standard_order()[0], &levels, games, seed)?;
    let seconds = start.elapsed().as_secs_f64();
    if json {
        let mut fields = json!(tally);
        fields["seconds"] = seconds.into();
        return Ok(as_json(&fields));
    }
    let Tally { finished, actions, wins, .. } = tally;
    let mut text = format!("{finished} of {games} games finished, in {actions} actions and {seconds:.2} s.\n");
    for (seat, (level, wins)) in (1..).zip(levels.into_iter().zip(wins)) {
        text += &format!("Seat {seat:<2} {:<6} {:>5.1}%\n", name_of(level), wins * 100.0);
    }
    Ok(text)
}

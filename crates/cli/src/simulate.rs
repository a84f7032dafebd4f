//! Bots against bots.

use std::time::Instant;

use clap::{CommandFactory, error::ErrorKind};
use serde_json::json;
use tablehop_host::{Fault, PlayError, games::bots};

use crate::{
    actions::as_json,
    args::{Cli, Simulate},
};

pub fn run(&Simulate { card_game, players, games, seed, ref bots, json }: &Simulate) -> Result<String, Fault> {
    let allowed = card_game.players();
    let wrong_count = PlayError::PlayerCount { least: *allowed.start(), most: *allowed.end() };
    let levels = match bots[..] {
        _ if !allowed.contains(&players) => return Err(wrong_count.into()),
        [level] => vec![level; players],
        _ if bots.len() == players => bots.clone(),
        _ => {
            Cli::command().error(ErrorKind::WrongNumberOfValues, "--bots takes one level, or one for each seat").exit()
        }
    };
    let start = Instant::now();
    let tally = bots::simulate(card_game.standard_order()[0], &levels, games, seed).ok_or(wrong_count)?;
    let seconds = start.elapsed().as_secs_f64();
    if json {
        let mut fields = json!(tally);
        fields["seconds"] = seconds.into();
        return Ok(as_json(&fields));
    }
    let seats = (1..).zip(levels).zip(tally.wins).map(|((seat, level), wins)| {
        format!("Seat {seat:<2} {:<6} {:>5.1}%\n", format!("{level:?}").to_lowercase(), wins * 100.0)
    });
    let (finished, actions) = (tally.finished, tally.actions);
    Ok(format!("{finished} of {games} games finished, in {actions} actions and {seconds:.2} s.\n")
        + &seats.collect::<String>())
}

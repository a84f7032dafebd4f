//! Runs an event with no window, through the same commands as the app.
//!
//! `args` has the grammar, `commands` carries a command out, and `text` and `json` write what it gives.
//!
//! ```sh
//! tablehop-cli new camp.tablehop --roster troop.csv
//! tablehop-cli print camp.tablehop --out kit.pdf
//! ```

mod args;
mod commands;
mod json;
mod roster;
mod serve;
mod simulate;
mod text;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

fn main() -> ExitCode {
    let command = args::Cli::parse().command;
    let variants: &[&str] = if matches!(command, args::CliCommand::Places { .. }) { &["places"] } else { &[] };
    match commands::perform(command) {
        Ok(output) => match io::stdout().write_all(output.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                eprintln!("{error}");
                ExitCode::FAILURE
            }
            _ => ExitCode::SUCCESS,
        },
        Err(fault) => {
            let way_on = match fault.code() {
                "sum-is-off" => " Add --keep to record it all the same.",
                "results-missing" => " Enter them, or use --partial, --skip or --pick.",
                "sheets-are-out" => " Add --anyway to move them all the same.",
                "needs-places" => " Use the command `places`.",
                "needs-tricks" => " Use the command `score`.",
                "roster-only-adults" => " Here, that choice is `new --audience adults`.",
                "would-replace-other" => " Add --force to replace it all the same.",
                _ => "",
            };
            eprintln!("{}{way_on}", text::words().preferring(variants).coded("refused", &fault));
            ExitCode::FAILURE
        }
    }
}

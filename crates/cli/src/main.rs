//! Runs an event with no window, through the same commands as the app.

mod actions;
mod args;
mod json;
mod text;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use tablehop_host::{Fault, tournament::Refusal};

fn main() -> ExitCode {
    match actions::perform(args::Cli::parse().action) {
        Ok(output) => match io::stdout().write_all(output.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                eprintln!("{error}");
                ExitCode::FAILURE
            }
            _ => ExitCode::SUCCESS,
        },
        Err(fault) => {
            let way_on = match fault {
                Fault::Rule(Refusal::SumIsOff { .. }) => " Add --keep to record it all the same.",
                Fault::Rule(Refusal::ResultsMissing { .. }) => " Enter them, or use --partial, --skip or --pick.",
                _ => "",
            };
            eprintln!("{}{way_on}", text::words().coded("refused", &fault));
            ExitCode::FAILURE
        }
    }
}

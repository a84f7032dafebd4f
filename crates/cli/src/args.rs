//! The command line's grammar. Scripts rely on it: add to it, but change nothing.

use std::{net::SocketAddr, path::PathBuf, str::FromStr};

use clap::{Args, Parser, Subcommand, builder::TypedValueParser};
use serde::{Serialize, de::DeserializeOwned};
use tablehop_games::bots::Level;
use tablehop_print::{Part, SheetKind};
use tablehop_tournament::{
    Audience, CardGame, Count, Ends, Paper, Placing, PlayerId, RankingMethod, TableMethod, TableNumber, TieRule,
};

#[derive(Parser)]
#[command(version, about)]
pub struct Cli {
    #[command(subcommand)]
    pub command: CliCommand,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Make an event. Never overwrites one
    New(New),
    /// Show how a roster file is read
    Roster {
        file: PathBuf,
        #[command(flatten)]
        how: HowToRead,
        /// The event's language, which guides the guess at a text file's encoding
        #[arg(long, value_name = "TAG", default_value = "en")]
        language: String,
        #[arg(long)]
        json: bool,
    },
    /// The leader's view, with each table's rules
    Show {
        event: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// What the projector is given
    Board {
        event: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Record one table's tricks, replacing what was there
    Score(Score),
    /// Record one table's places, replacing what was there
    Places {
        event: PathBuf,
        #[arg(long, value_name = "T")]
        table: TableNumber,
        /// Correct an earlier game
        #[arg(long, value_name = "G")]
        game: Option<u32>,
        /// 1 is the best, and places may be shared. PLACE is - for somebody who came or went and has none
        #[arg(value_name = "ID=PLACE", required = true, value_parser = placing)]
        places: Vec<Placing>,
    },
    /// End the game and move the players
    Rotate {
        event: PathBuf,
        /// Use whatever rounds there are, and leave out tables with none
        #[arg(long)]
        partial: bool,
        /// Leave a table out
        #[arg(long, value_name = "T")]
        skip: Vec<TableNumber>,
        /// Name who goes up and down from a table
        #[arg(long, value_name = "T:UP:DOWN", value_parser = pick)]
        pick: Vec<TableMethod>,
    },
    /// End the last game, moving nobody
    Finish { event: PathBuf },
    /// Show the tables' rules on the board, after `finish`
    Reveal { event: PathBuf },
    /// Go one step back
    Undo { event: PathBuf },
    /// Go one step forward again
    Redo { event: PathBuf },
    /// Seat a late arrival from the next game, and print their id
    Add {
        event: PathBuf,
        #[arg(allow_hyphen_values = true)]
        name: String,
        /// Seat them at once
        #[arg(long)]
        now: bool,
    },
    /// Seat somebody who is on the list and was not here, from the next game
    Return {
        event: PathBuf,
        id: PlayerId,
        /// Seat them at once
        #[arg(long)]
        now: bool,
    },
    /// Give a player their own copy of their table's pages, in a language that they read
    Language {
        event: PathBuf,
        id: PlayerId,
        /// en, es, fr or de, or for 7 Card Bridge ar, it, nl, pl, pt, tr, uk or zh. With -, their table's again
        tag: String,
    },
    /// Have a player stay at their table, whatever their result. The board and the players' paper do not show it
    Stay {
        event: PathBuf,
        id: PlayerId,
        /// Let them move again
        #[arg(long)]
        off: bool,
    },
    /// Note that a player has left
    Leave { event: PathBuf, id: PlayerId },
    /// Accept the moves that `leave` or `add` proposed. Once the game has begun, they wait for the rotation
    Rebalance {
        event: PathBuf,
        /// Even while the sheets are out
        #[arg(long)]
        anyway: bool,
    },
    /// Make the players' PDF, or one part of the kit
    Print(Print),
    /// Write the results as a workbook, or as CSV
    Export {
        event: PathBuf,
        #[arg(long, value_name = "FILE.xlsx|FILE.csv")]
        out: PathBuf,
        /// Replace a file that is not just as Tablehop wrote it
        #[arg(long)]
        force: bool,
    },
    /// Write the settings, minutes, questions and logo to a file with no names, for `new --setup`
    Setup {
        event: PathBuf,
        #[arg(long, value_name = "FILE.json")]
        out: PathBuf,
        /// Replace a file that is not just as Tablehop wrote it
        #[arg(long)]
        force: bool,
    },
    /// Take every name, group and age out of a finished event, for good
    Forget { event: PathBuf },
    /// Let bots play a card game with its standard rules
    Simulate(Simulate),
    /// Serve an event to phones until stopped, and print their links
    Serve {
        event: PathBuf,
        /// Port 0 picks one: the last one used, if it is free
        #[arg(long, value_name = "ADDRESS:PORT")]
        bind: SocketAddr,
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Simulate {
    #[arg(help = card_games(), value_parser = named::<CardGame>)]
    pub card_game: CardGame,
    #[arg(long, value_name = "N")]
    pub players: usize,
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// The same seed gives the same games
    #[arg(long, value_name = "S")]
    pub seed: u64,
    /// random, easy or strong: one level for all seats, or one for each
    #[arg(long, value_name = "LEVEL,…", value_delimiter = ',', value_parser = named::<Level>, default_value = "random")]
    pub bots: Vec<Level>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct HowToRead {
    /// Of a roster in text, where its accents come out wrong: macintosh, cp850, windows-1250 and the like
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<tablehop_roster::Encoding>,
    /// Which reading of the roster to take, where a warning offers several
    #[arg(long, value_name = "N", default_value = "1")]
    pub reading: std::num::NonZeroUsize,
}

#[derive(Args)]
pub struct New {
    pub event: PathBuf,
    /// Seat everyone in this file
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    #[command(flatten)]
    pub how: HowToRead,
    /// With a roster, the most tables to use; without one, the tables to print for
    #[arg(long, value_name = "N")]
    pub tables: Option<u32>,
    /// The same seed gives the same rules and seats
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start from a file that `setup` wrote. Any other option here comes before it
    #[arg(long, value_name = "FILE")]
    pub setup: Option<PathBuf>,
    /// Usually circle
    #[arg(long, value_name = "circle|ladder", value_parser = named::<Ends>)]
    pub ends: Option<Ends>,
    /// How many go each way between tables of five or more. Usually 1
    #[arg(long, value_name = "1|2")]
    pub movers: Option<u32>,
    /// Who moves in a tie. Usually alphabet
    #[arg(long, value_name = "alphabet|fewest-moves", value_parser = named::<TieRule>)]
    pub ties: Option<TieRule>,
    /// Split the tables into this many rings, each a circle or ladder of its own
    #[arg(long, value_name = "N")]
    pub rings: Option<u32>,
    /// Rounds in a game, 1 to 5. Usually 3
    #[arg(long, value_name = "N")]
    pub rounds: Option<u32>,
    /// Games by the clock, of 1 to 60 minutes: tables play until the bell, and hand in totals
    #[arg(long, value_name = "N")]
    pub game_minutes: Option<u32>,
    /// Picks the wording, and the alphabet for ties. Usually en
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,
    /// A table whose paper is in a language of its own
    #[arg(long, value_name = "T=TAG", value_parser = table_language)]
    pub table_language: Vec<(TableNumber, String)>,
    #[arg(long, value_name = "NAME", help = card_games(), value_parser = named::<CardGame>)]
    pub card_game: Option<CardGame>,
    /// Who is playing. Usually what the roster's ages suggest, and with no ages, teenagers
    #[arg(long, value_name = "children|teenagers|adults", value_parser = named::<Audience>)]
    pub audience: Option<Audience>,
    /// The tables find their own movers, so the event needs no names and no results
    #[arg(long)]
    pub self_moving: bool,
    /// Seat the roster as listed, table 1 first
    #[arg(long)]
    pub in_order: bool,
    /// Give the tables their rules in another order than the usual one
    #[arg(long)]
    pub shuffle_rules: bool,
    #[arg(long)]
    pub title: Option<String>,
    #[arg(long)]
    pub troop: Option<String>,
}

#[derive(Args)]
pub struct Score {
    pub event: PathBuf,
    #[arg(long, value_name = "T")]
    pub table: TableNumber,
    #[arg(long, value_name = "R", required_unless_present = "total", conflicts_with = "total")]
    pub round: Option<u32>,
    /// The whole game's tricks, in place of its rounds
    #[arg(long)]
    pub total: bool,
    /// Keep counts that do not add up
    #[arg(long)]
    pub keep: bool,
    /// Correct an earlier game
    #[arg(long, value_name = "G")]
    pub game: Option<u32>,
    /// Each player's tricks. N is - for somebody who came or went and missed the round
    #[arg(value_name = "ID=N", required = true, value_parser = count)]
    pub counts: Vec<Count>,
}

#[derive(Args)]
pub struct Print {
    pub event: PathBuf,
    /// With --only summary, a name that ends in .docx gives a Word document
    #[arg(long, value_name = "FILE.pdf")]
    pub out: PathBuf,
    /// Replace a file that is not just as Tablehop wrote it
    #[arg(long)]
    pub force: bool,
    /// sheets, tournament, signs, scores, cutouts, seating, tags, observer; key, guide, helpers, reveal, take-home,
    /// or all of those as leader; kit for everything; moves, report, summary, journeys
    #[arg(long, value_name = "PART", value_parser = named::<Part>)]
    pub only: Option<Part>,
    /// Only this table's pages
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u32).range(1..=1000).map(TableNumber))]
    pub table: Option<TableNumber>,
    #[arg(long, value_name = "a4|letter", value_parser = named::<Paper>)]
    pub paper: Option<Paper>,
    /// Rule sheets for each table, 1 to 7 [default: 2, or 1 with --only]
    #[arg(long, value_name = "N")]
    pub copies: Option<u32>,
    /// The kind of rule sheet. With several, a table's copies take them in turn
    #[arg(long, value_name = "text|pictures|large", value_delimiter = ',', value_parser = named::<SheetKind>)]
    pub sheet: Vec<SheetKind>,
    /// Leave out the blank backs
    #[arg(long)]
    pub one_sided: bool,
    /// A folder of messages that replace the built-in ones
    #[arg(long, value_name = "FOLDER")]
    pub wording: Option<PathBuf>,
}

/// The name that a value has in JSON, and on the command line.
pub fn name_of(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

fn card_games() -> String {
    format!("One of {}. The first is the usual one for a tournament", CardGame::ALL.map(name_of).join(", "))
}

fn named<T: DeserializeOwned>(text: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(text.to_lowercase().into())
}

fn number<Number: FromStr>(text: &str) -> Result<Number, String> {
    text.parse().map_err(|_| format!("'{text}' is not a whole number from 0 up"))
}

fn count(text: &str) -> Result<Count, String> {
    let (id, tricks) = text.split_once('=').ok_or("expected ID=N")?;
    Ok(Count { id: number(id)?, tricks: (tricks != "-").then(|| number(tricks)).transpose()? })
}

fn placing(text: &str) -> Result<Placing, String> {
    let (id, place) = text.split_once('=').ok_or("expected ID=PLACE")?;
    Ok(Placing { id: number(id)?, place: (place != "-").then(|| number(place)).transpose()? })
}

fn pick(text: &str) -> Result<TableMethod, String> {
    match text.split(':').collect::<Vec<_>>()[..] {
        [table, up, down] => {
            Ok(TableMethod { table: number(table)?, way: RankingMethod::Pick { up: number(up)?, down: number(down)? } })
        }
        _ => Err("expected T:UP:DOWN".into()),
    }
}

fn table_language(text: &str) -> Result<(TableNumber, String), String> {
    let (table, tag) = text.split_once('=').ok_or("expected T=TAG")?;
    Ok((number(table)?, tag.to_owned()))
}

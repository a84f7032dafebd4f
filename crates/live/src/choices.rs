//! Choosing a card game outside the tournament, on the laptop or for a table of phones.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tablehop_games::{CardGame, Rules, Seat, Setup, TableSize, bots::Level};
use tablehop_host::Visibility;
use tablehop_tournament::{Alphabet, Person};
use tablehop_wording::{File, Wording, say};
use ts_rs::TS;

use crate::{
    error::LiveError,
    seed::Seed,
    table::{CardTable, Occupant, Sitter},
};

/// A card game that can be chosen.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Offer {
    pub card_game: CardGame,
    pub title: String,
    pub least: usize,
    pub most: usize,
    pub sizes: Vec<TableSize>,
    /// The mixes of house rules to choose from: the standard one first, and on a projected screen no other.
    pub mixes: Vec<Rules>,
}

/// A game to start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Choices {
    pub rules: Rules,
    pub sitters: Vec<SeatChoice>,
    /// The first dealer's seat, which is drawn by lot if there is none.
    pub dealer: Option<Seat>,
    pub rounds: u32,
    pub second_deck: bool,
    pub three_cards: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SeatChoice {
    pub name: String,
    pub bot: Option<Level>,
}

impl Offer {
    pub(crate) fn all(wording: &Wording, language: &str, visibility: Visibility) -> Vec<Self> {
        let mixes_shown = if visibility.is_projected() { 1 } else { usize::MAX };
        let offer = |card_game: CardGame| Self {
            card_game,
            title: say!(wording.words(language, &[File::Board]).preferring(card_game.variants()), "card-game"),
            least: *card_game.players().start(),
            most: *card_game.players().end(),
            sizes: card_game.players().map(card_game.facts().at_size).collect(),
            mixes: card_game.standard_order().into_iter().take(mixes_shown).collect(),
        };
        CardGame::ALL.map(offer).to_vec()
    }
}

impl Choices {
    /// Deals the game. `occupant` says who fills each seat. The `language`'s alphabet settles who starts among level
    /// players.
    pub(crate) fn deal(
        &self,
        language: &str,
        seed: Seed,
        mut occupant: impl FnMut(Seat, &SeatChoice) -> Result<Occupant, LiveError>,
    ) -> Result<CardTable, LiveError> {
        let mut seats = Vec::new();
        for (seat, choice) in Seat::each(&self.sitters) {
            let name = Person { first: choice.name.clone(), ..Person::default() }.checked()?.first;
            seats.push(Sitter { name, occupant: occupant(seat, choice)? });
        }
        let collation = Alphabet::new(language);
        let mut alphabet: Vec<Seat> = Seat::all(seats.len()).collect();
        alphabet.sort_by(|&a, &b| collation.compare_names(&seats[a].name, &seats[b].name));
        let dealer = self.dealer.unwrap_or_else(|| Seat(seed.generator().random_range(0..seats.len().max(1))));
        Ok(CardTable::deal(seats, Setup { alphabet, dealer, ..self.unseated_setup() }, seed)?)
    }

    /// The rules and the options, with nobody at the table.
    pub(crate) fn unseated_setup(&self) -> Setup {
        let Self { rules, rounds, second_deck, three_cards, .. } = *self;
        Setup { rounds, second_deck, three_cards, ..Setup::new(rules, 0) }
    }

    /// The choices that would start such a table's game again.
    pub(crate) fn of(table: &CardTable) -> Self {
        let Setup { rules, rounds, second_deck, three_cards, .. } = *table.play.setup();
        let bots = table.bots(|_| false);
        let sitters =
            table.seats.iter().zip(bots).map(|(seat, bot)| SeatChoice { name: seat.name.clone(), bot }).collect();
        Self { rules, sitters, dealer: None, rounds, second_deck, three_cards }
    }
}

impl SeatChoice {
    pub(crate) fn at_the_laptop(&self) -> Occupant {
        self.bot.map_or(Occupant::Local, Occupant::Bot)
    }
}

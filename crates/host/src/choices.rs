//! Choosing a card game outside the tournament, on the laptop or for a table of phones, and its rules in words.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tablehop_games::{CardGame, Illegal, Play, Rules, Seat, Setup, bots::Level};
use tablehop_print::{RuleText, rule_text};
use tablehop_tournament::{Alphabet, Person, Refusal};
use tablehop_wording::{File, Wording};
use ts_rs::TS;

use crate::{Fault, PlayError};

/// A card game that can be chosen.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Offer {
    pub card_game: CardGame,
    pub title: String,
    pub least: usize,
    pub most: usize,
    /// The standard one first, and on a projected screen no other.
    pub mixes: Vec<Rules>,
}

/// A game to start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Choices {
    pub rules: Rules,
    pub sitters: Vec<Sitter>,
    /// Drawn by lot if there is none.
    pub dealer: Option<Seat>,
    pub rounds: u32,
    pub second_deck: bool,
    pub three_cards: bool,
}

/// Saved games store these, so the serialised names are fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Sitter {
    pub name: String,
    pub bot: Option<Level>,
}

impl Offer {
    pub(crate) fn all(wording: &Wording, language: &str, projected: bool) -> Vec<Self> {
        let offer = |card_game: CardGame| Self {
            card_game,
            title: wording.words(language, &[File::Board]).preferring(card_game.variants()).get("card-game"),
            least: *card_game.players().start(),
            most: *card_game.players().end(),
            mixes: card_game.standard_order().into_iter().take(if projected { 1 } else { usize::MAX }).collect(),
        };
        CardGame::ALL.map(offer).to_vec()
    }
}

impl Choices {
    /// `alphabet` settles who starts among level players.
    pub(crate) fn deal(&self, alphabet: &Alphabet) -> Result<Play, Fault> {
        let (players, allowed) = (self.sitters.len(), self.rules.card_game().players());
        if !allowed.contains(&players) {
            return Err(PlayError::PlayerCount { least: *allowed.start(), most: *allowed.end() }.into());
        }
        let Self { rules, rounds, second_deck, three_cards, .. } = *self;
        let mut order: Vec<Seat> = (0..players).collect();
        order.sort_by(|&a, &b| alphabet.compare_names(&self.sitters[a].name, &self.sitters[b].name));
        let dealer = self.dealer.unwrap_or_else(|| rand::rng().random_range(0..players));
        let setup = Setup { rules, alphabet: order, dealer, rounds, second_deck, three_cards, taught: None };
        Ok(Play::new(setup, &mut rand::rng()).ok_or(Illegal::NotNow)?)
    }
}

impl Sitter {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        Ok(Self { name: Person { first: self.name, ..Person::default() }.checked()?.first, ..self })
    }
}

/// A card game's rules as its sheet words them, and any option that the sheet does not know.
pub(crate) fn sheet(wording: &Wording, language: &str, setup: &Setup) -> RuleText {
    let card_game = setup.rules.card_game();
    let words = wording.words(language, &[File::Cards, File::Board, File::Players]).preferring(card_game.variants());
    let mut text = rule_text(&words, setup.rules, setup.rounds);
    let option = match card_game {
        CardGame::Cheat if setup.second_deck => Some("sheet-second-deck"),
        CardGame::Ragnarok if setup.three_cards => Some("sheet-three-cards"),
        _ => None,
    };
    text.sections[0].paragraphs.extend(option.map(|id| words.get(id)));
    text
}

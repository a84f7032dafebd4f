//! A card game's rules in words and pictures, for a screen.

use std::cell::RefCell;

use tablehop_games::{Seat, Setup};
use tablehop_print::Tutorial;
use tablehop_wording::{File, Wording};

/// The tutorials in one wording. Each is worded once and kept, as that takes longer than the rest of a screen.
pub struct Tutorials {
    wording: Wording,
    worded: RefCell<Vec<Worded>>,
}

struct Worded {
    language: String,
    setup: Setup,
    tutorial: Tutorial,
}

impl Tutorials {
    pub fn new(wording: Wording) -> Self {
        Self { wording, worded: RefCell::default() }
    }

    pub(crate) fn get(&self, language: &str, setup: &Setup) -> Tutorial {
        // Who sits where makes no difference to a tutorial.
        let setup = Setup { alphabet: Vec::new(), dealer: Seat::FIRST, taught: None, ..*setup };
        let mut worded = self.worded.borrow_mut();
        if let Some(known) = worded.iter().find(|known| known.language == language && known.setup == setup) {
            return known.tutorial.clone();
        }
        let words = self.wording.words(language, &[File::Cards, File::Board, File::Players]);
        let tutorial = Tutorial::of(&words.preferring(setup.rules.card_game().variants()), &setup);
        worded.push(Worded { language: language.to_owned(), setup, tutorial: tutorial.clone() });
        tutorial
    }
}

//! What the laptop shows under Play. A hand is sent only while its owner is looking.

use serde::Serialize;
use tablehop_games::{CardGame, Play, Rules, Seat, Setup, Viewer};
use tablehop_print::RuleText;
use tablehop_wording::{File, Wording};
use ts_rs::TS;

use super::{
    Parlour,
    saved::{Lesson, Sitting},
};
use crate::{
    FileError,
    choices::{Choices, Offer, sheet},
    speech::Speech,
    views::{TableScreen, pause},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PlayScreen {
    pub speech: Speech,
    pub games: Vec<Offer>,
    /// The last game, whether or not it is being shown.
    pub last: Option<LastGame>,
    pub table: Option<OpenTable>,
    pub trouble: Option<FileError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LastGame {
    pub card_game: CardGame,
    pub choices: Choices,
    pub lesson: Option<Lesson>,
    pub over: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OpenTable {
    pub screen: TableScreen,
    /// None once the lesson has taken the sheet away.
    pub sheet: Option<RuleText>,
    /// Several people share the laptop.
    pub shared: bool,
    /// How long to wait before letting the bots move, if it is their move.
    pub bots_in: Option<u32>,
    /// While a finished game is being looked through: the steps at which there is something to see.
    pub review: Option<Vec<usize>>,
    /// At the end of the lesson: the leader's own rules, the other table's, and how many tricks were disputed.
    pub moral: Option<(Rules, Rules, usize)>,
}

impl Parlour {
    pub fn screen(&self, wording: &Wording, language: &str, projected: bool) -> PlayScreen {
        // The lesson is about the secret.
        let sitting = self.sitting.as_ref().filter(|sitting| !projected || sitting.lesson.is_none());
        let shown = sitting.filter(|_| self.at_table);
        let files = [File::Board, File::Cards, File::Table, File::Play, File::Reveal, File::Secret];
        let variants = shown.map_or(&[][..], |sitting| sitting.play.setup().rules.card_game().variants());
        PlayScreen {
            speech: Speech::new(wording, language, &files[..if projected { 4 } else { 6 }], variants),
            games: Offer::all(wording, language, projected),
            last: sitting.map(LastGame::of),
            table: shown.map(|sitting| self.table(sitting, wording, language)),
            trouble: self.trouble.clone(),
        }
    }

    fn table(&self, sitting: &Sitting, wording: &Wording, language: &str) -> OpenTable {
        let Sitting { play, sitters, lesson } = sitting;
        let (setup, people, awaited) = (play.setup(), sitting.people(), play.awaited());
        let earlier = |step| Play::replay(setup.clone(), play.steps().get(..step)?);
        let earlier = self.reviewing.filter(|_| play.is_over()).and_then(earlier);
        let viewer = match people[..] {
            _ if earlier.is_some() => Viewer::AllHands,
            [] => Viewer::AllHands,
            [seat] => Viewer::Seat(seat),
            _ => self.looking.map_or(Viewer::Onlooker, Viewer::Seat),
        };
        let names = sitters.iter().map(|sitter| sitter.name.clone()).collect();
        let bots = sitters.iter().map(|sitter| sitter.bot.is_some()).collect();
        let is_moved = *lesson == Some(Lesson::Moved);
        let is_bot = |seat: &Seat| !people.contains(seat);
        let bots_move = awaited.iter().any(is_bot) && (!play.is_race() || awaited.iter().all(is_bot));
        OpenTable {
            screen: TableScreen::of(earlier.as_ref().unwrap_or(play), viewer, setup.rules, names, bots),
            sheet: (!is_moved).then(|| sheet(wording, language, setup)),
            shared: people.len() > 1,
            bots_in: bots_move.then(|| pause(play)),
            review: earlier.map(|_| play.moments()),
            moral: (is_moved && play.is_over()).then(|| (play.rules_of(0), setup.rules, play.tricks().1.len())),
        }
    }
}

impl LastGame {
    fn of(Sitting { play, sitters, lesson }: &Sitting) -> Self {
        let Setup { rules, rounds, second_deck, three_cards, .. } = *play.setup();
        let choices = Choices { rules, sitters: sitters.clone(), dealer: None, rounds, second_deck, three_cards };
        Self { card_game: rules.card_game(), choices, lesson: *lesson, over: play.is_over() }
    }
}

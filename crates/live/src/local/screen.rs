//! What the laptop shows under Play. A hand is sent only while its owner is looking.

use serde::Serialize;
use tablehop_games::{CardGame, Rules, Seat, Viewer};
use tablehop_host::{FileError, Visibility};
use tablehop_print::Tutorial;
use tablehop_wording::{File, Wording};
use ts_rs::TS;

use super::{
    game::{LocalGame, awaited_people, people},
    saved::{LessonPart, SavedGame},
};
use crate::{
    choices::{Choices, Offer},
    messages::Messages,
    table::TableScreen,
    tutorials::Tutorials,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PlayScreen {
    pub messages: Messages,
    pub games: Vec<Offer>,
    /// The last game, whether or not it is being shown.
    pub last: Option<LastGame>,
    /// The rules that were asked for at the choice of games.
    pub preview: Option<Tutorial>,
    pub table: Option<OpenTable>,
    pub trouble: Option<FileError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LastGame {
    pub card_game: CardGame,
    pub choices: Choices,
    pub lesson: Option<LessonPart>,
    pub over: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OpenTable {
    /// Tells this game from any other.
    pub deal: u32,
    pub screen: TableScreen,
    /// The table's rules, until the lesson takes them away.
    pub sheet: Option<Tutorial>,
    /// Several people share the laptop.
    pub shared: bool,
    /// Those people have cards to hide, so a hand is shown only after a hand-over.
    pub hides_hands: bool,
    /// How many milliseconds to wait before letting the bots move, if it is their move.
    pub bots_in: Option<u32>,
    /// While a finished game is being looked through: the steps at which there is something to see.
    pub review: Option<Vec<usize>>,
    pub lesson_result: Option<LessonResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LessonResult {
    pub own_rules: Rules,
    pub their_rules: Rules,
    pub disputes: usize,
}

impl LocalGame {
    pub fn screen(
        &self,
        wording: &Wording,
        tutorials: &Tutorials,
        language: &str,
        visibility: Visibility,
    ) -> PlayScreen {
        let projected = visibility.is_projected();
        // The lesson is about the secret.
        let latest = self.latest.as_ref().filter(|game| !projected || game.lesson.is_none());
        let shown = latest.filter(|_| self.is_at_table);
        let mut files = vec![File::Board, File::Cards, File::Table, File::Play];
        if !projected {
            files.extend([File::Reveal, File::Secret]);
        }
        let variants = shown.map_or(&[][..], |game| game.table.play.setup().rules.card_game().variants());
        PlayScreen {
            messages: Messages::new(language, &files, variants),
            games: Offer::all(wording, language, visibility),
            last: latest.map(LastGame::of),
            preview: self.previewed.as_ref().filter(|_| shown.is_none()).map(|setup| tutorials.get(language, setup)),
            table: shown.map(|game| self.open_table(game, tutorials, language)),
            trouble: self.trouble.clone(),
        }
    }

    fn open_table(&self, SavedGame { table, lesson }: &SavedGame, tutorials: &Tutorials, language: &str) -> OpenTable {
        let play = &table.play;
        let setup = play.setup();
        let people = people(table);
        let bots = table.bots(|_| false);
        let reviewed = self.reviewing.filter(|_| play.is_over()).and_then(|step| table.as_of(step));
        let next_person = awaited_people(table).first().copied();
        let viewer = match people[..] {
            _ if reviewed.is_some() => Viewer::AllHands,
            [] => Viewer::AllHands,
            [seat] => Viewer::Seat(seat),
            _ if play.are_hands_in_play() => self.looking.map_or(Viewer::Onlooker, Viewer::Seat),
            _ => next_person.map_or(Viewer::Onlooker, Viewer::Seat),
        };
        let has_moved = *lesson == Some(LessonPart::Moved);
        let mut screen = reviewed.as_ref().unwrap_or(table).screen(viewer, setup.rules, &bots, self.machine.pace());
        if !has_moved {
            screen = screen.explained_by(setup.rules);
        }
        // The hand-over tells the next person what they have missed.
        if let Some(seat) = next_person.filter(|_| viewer == Viewer::Onlooker && !play.is_race()) {
            screen.recap = table.recap(seat);
        }
        OpenTable {
            deal: table.deal_id(),
            screen,
            sheet: (!has_moved).then(|| tutorials.get(language, setup)),
            shared: people.len() > 1,
            hides_hands: people.len() > 1 && play.are_hands_in_play(),
            bots_in: table.bots_wait(&bots, self.machine.pace()).map(|wait| wait.num_milliseconds() as u32),
            review: reviewed.map(|_| play.moments()),
            lesson_result: (has_moved && play.is_over()).then(|| LessonResult {
                own_rules: play.rules_of(Seat::FIRST),
                their_rules: setup.rules,
                disputes: play.disputes().len(),
            }),
        }
    }
}

impl LastGame {
    fn of(SavedGame { table, lesson }: &SavedGame) -> Self {
        let card_game = table.play.setup().rules.card_game();
        Self { card_game, choices: Choices::of(table), lesson: *lesson, over: table.play.is_over() }
    }
}

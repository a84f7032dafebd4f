//! What the leader is sent, in the app's window or on their link.

use std::path::PathBuf;

use serde::Serialize;
use tablehop_games::CardGame;
use tablehop_host::{Guidance, LeaderView, Visibility, WriteUpView};
use tablehop_live::{Messages, PlayScreen, Room, RoomView, SeatToken};
use tablehop_tournament::Event;
use tablehop_wording::{File, Language, WordingError};
use ts_rs::TS;

use super::{
    board::BoardScreen,
    feed::{Feed, Update, messages},
};
use crate::{
    app::App,
    error::Fault,
    evening::view::Evening,
    event::{
        desk::Fields,
        open::{Leader, OpenEvent},
    },
    library::listing::ListedEvent,
    preferences::answers::{Answers, Projection},
};

const SAFE_TO_PROJECT: [File; 5] = [File::Board, File::Talk, File::Leader, File::Messages, File::Phones];
/// A message that would remark on a child has a variant of this name that does not.
const PROJECTED: &str = "projected";
/// A message that has the room look at the board has a variant of this name that does not.
const NO_SCREEN: &str = "no-screen";

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LeaderScreen {
    pub version: &'static str,
    pub messages: Messages,
    pub card_games: Vec<CardGame>,
    pub languages: Vec<Language>,
    /// The languages that a player can be given.
    pub player_languages: Vec<Language>,
    /// The room can see this very screen.
    pub projected: bool,
    /// What the leader last answered, which for the room's screen and the printer holds until they change it.
    pub answers: Answers,
    pub folder: PathBuf,
    pub wording_folder: Option<PathBuf>,
    /// Names the messages in that folder that are not used.
    pub wording_warning: Option<WordingError>,
    /// Something that went wrong with no request to answer, such as a file becoming unreadable.
    pub trouble: Option<Fault>,
    pub events: Vec<ListedEvent>,
    pub open: Option<EventScreen>,
    pub play: Option<PlayScreen>,
    pub room: Option<RoomView>,
    pub board: BoardScreen,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EventScreen {
    /// The event's identity, which stays the same wherever it is saved.
    pub identity: String,
    pub path: PathBuf,
    pub view: LeaderView,
    pub guidance: Guidance,
    pub evening: Evening,
    /// What the leader has written down. A projected screen gets it only while the room is said not to be looking.
    pub write_up: Option<WriteUpView>,
    /// The report has words that the room is not meant to see.
    pub has_private_words: bool,
    /// The question that is being asked has notes that the room is not meant to see.
    pub has_private_note: bool,
    /// What is typed or chosen, and not part of the event.
    #[ts(type = "Record<string, unknown>")]
    pub fields: Fields,
}

impl EventScreen {
    /// Builds the screen without the file's path and the kept fields, which are the computer's.
    fn of(event: &OpenEvent, room: Option<&Room>, leader: &Leader, visibility: Visibility) -> Self {
        let Event { write_up, talk, .. } = event.host.event();
        let may_see_notes = !visibility.is_projected() || event.is_unplugged;
        Self {
            identity: event.host.identity(),
            path: PathBuf::new(),
            view: LeaderView::of(event.host.event(), visibility),
            guidance: Guidance::of(&event.host, event.looking_back.get(leader).copied(), visibility),
            evening: Evening::of(event, room, visibility),
            write_up: may_see_notes.then(|| WriteUpView::of(event.host.event())),
            has_private_words: write_up.has_private_words(),
            has_private_note: write_up.note(talk.slide()).is_private(),
            fields: Fields::new(),
        }
    }
}

impl LeaderScreen {
    /// The screen's own messages, and those of each part that has its own.
    pub fn all_messages(&self) -> Vec<&Messages> {
        let mut all = vec![&self.messages, &self.board.messages];
        all.extend(self.play.as_ref().map(|play| &play.messages));
        all.extend(self.room.as_ref().and_then(|room| room.choice.as_ref()).map(|choice| &choice.messages));
        all
    }

    /// The screen of the leader's link. It gets nothing of the computer, and before the reveal no table's rules.
    pub(super) fn on_link(app: &App, seat: &SeatToken) -> Self {
        let visibility = if is_revealed(app) { Visibility::Private } else { Visibility::WithoutRules };
        Self::of_meeting(app, &Leader::OnLink(seat.clone()), visibility)
    }

    fn at_window(app: &App) -> Self {
        let visibility = if app.preferences.is_mirrored() { Visibility::Projected } else { Visibility::Private };
        let mut screen = Self::of_meeting(app, &Leader::AtWindow, visibility);
        if let (Some(open), Some(event)) = (&mut screen.open, &app.event) {
            open.path = event.host.path().to_owned();
            open.fields = event.desk.fields.clone();
        }
        let mut events = app.library.listed().to_vec();
        if visibility.is_projected() {
            for summary in events.iter_mut().filter_map(|event| event.summary.as_mut()) {
                summary.title.clear();
            }
        }
        let wording = &app.wording;
        Self {
            folder: app.library.folder.clone(),
            wording_folder: app.preferences.wording_folder.clone(),
            wording_warning: wording.wording.warning().filter(|_| !visibility.is_projected()),
            trouble: app.trouble(),
            events,
            play: app
                .local_game
                .as_ref()
                .map(|game| game.screen(&wording.wording, &wording.tutorials, app.language(), visibility)),
            ..screen
        }
    }

    /// What the window's screen and the leader's link have in common.
    fn of_meeting(app: &App, leader: &Leader, visibility: Visibility) -> Self {
        let mut files = SAFE_TO_PROJECT.to_vec();
        if visibility == Visibility::Private || is_revealed(app) {
            files.push(File::Reveal);
        }
        if !visibility.is_projected() {
            files.push(File::Secret);
        }
        let mut messages = messages(app, &files);
        if visibility.is_projected() {
            messages.variants.insert(0, PROJECTED);
        }
        if app.preferences.answers.projection == Some(Projection::Nothing) {
            messages.variants.insert(0, NO_SCREEN);
        }
        Self {
            version: env!("CARGO_PKG_VERSION"),
            messages,
            card_games: CardGame::ALL.to_vec(),
            languages: app.wording.wording.languages(),
            player_languages: app.wording.player_languages.clone(),
            projected: visibility.is_projected(),
            answers: app.preferences.answers,
            folder: PathBuf::new(),
            wording_folder: None,
            wording_warning: None,
            trouble: None,
            events: Vec::new(),
            open: app.event.as_ref().map(|event| EventScreen::of(event, app.room(), leader, visibility)),
            play: None,
            room: app.room().map(|room| room.view(app.host(), &app.wording.wording, app.language(), visibility)),
            board: BoardScreen::of(app),
        }
    }
}

fn is_revealed(app: &App) -> bool {
    app.host().is_some_and(|host| host.event().talk.revealed)
}

impl App {
    pub fn leader_update(&self, feed: &mut Feed) -> Update<LeaderScreen> {
        let screen = LeaderScreen::at_window(self);
        Update { revision: self.revision(), wording: feed.missing(self, &screen.all_messages()), screen }
    }
}

//! What each window and each phone is sent, and which wording goes with it.

use std::path::PathBuf;

use tablehop_games::CardGame;
use tablehop_host::{BoardView, Guidance, HostError, LeaderView, ResultForms, Visibility};
use tablehop_live::{Caller, Messages, Role, Room, RoomError};
use tablehop_tournament::Stage;
use tablehop_wording::{File, say};

use crate::{
    app::App,
    error::{AppError, Fault},
    feed::{Bundle, Feed, Update},
    phone_protocol::PhoneScreen,
    protocol::{BoardScreen, LeaderScreen, OpenEvent},
    staged_reveal::things_to_turn,
};

const SAFE_TO_PROJECT: [File; 5] = [File::Board, File::Talk, File::Leader, File::Messages, File::Phones];
/// A message that would remark on a child has a variant of this name that does not.
const PROJECTED: &str = "projected";
/// A player is sent none of the debrief's wording, and none of the sheets' but their own sheet's text.
const FOR_A_PLAYER: &[File] = &[File::Board, File::Cards, File::Table, File::Seat, File::Messages];
const FOR_A_HELPER: &[File] = &[File::Board, File::Seat, File::Phones, File::Leader, File::Messages];

impl App {
    fn variants(&self) -> &'static [&'static str] {
        self.host.as_ref().map_or(&[], |host| host.event().variants())
    }

    fn messages(&self, files: &[File]) -> Messages {
        Messages::new(self.language(), files, self.variants())
    }

    /// Whatever of this wording has not gone through `feed` yet.
    pub fn wording_for(&self, feed: &mut Feed, messages: &[&Messages]) -> Vec<Bundle> {
        feed.missing(messages, &self.wording, self.wording_revision)
    }

    pub fn board_title(&self) -> String {
        say!(self.wording.words(self.language(), &[File::Board]).preferring(self.variants()), "card-game")
    }

    pub fn board_update(&self, feed: &mut Feed) -> Update<BoardScreen> {
        let screen = self.board_screen();
        Update { revision: self.revision, wording: self.wording_for(feed, &[&screen.messages]), screen }
    }

    pub fn leader_update(&self, feed: &mut Feed) -> Update<LeaderScreen> {
        let screen = self.leader_screen();
        Update { revision: self.revision, wording: self.wording_for(feed, &screen.all_messages()), screen }
    }

    /// What has gone wrong with no request to answer.
    pub fn trouble(&self) -> Option<Fault> {
        let warning = || Some(HostError::from(self.host.as_ref()?.warning()?).into());
        self.unreadable.clone().or(self.trouble.clone()).or_else(warning)
    }

    pub(crate) fn board_screen(&self) -> BoardScreen {
        let view = self.host.as_ref().map(BoardView::of);
        let mut files = vec![File::Board];
        if let Some(talk) = view.as_ref().and_then(|view| view.talk.as_ref()) {
            files.push(File::Talk);
            if talk.reveal.is_some() {
                files.extend([File::Reveal, File::Cards]);
            }
        }
        let invites = view.as_ref().is_none_or(|view| view.stage == Stage::SetUp);
        let invitation = self.room.as_ref().and_then(Room::invitation).filter(|_| invites);
        BoardScreen {
            messages: self.messages(&files),
            turned: view.as_ref().map_or(0, |view| self.desk.turned.at(view)),
            to_turn: view.as_ref().map_or(0, things_to_turn),
            view,
            clock: self.desk.clock,
            panel: self.desk.panel,
            invitation,
        }
    }

    /// What the window's screen and the leader's link have in common.
    pub(crate) fn bare_leader_screen(&self, projected: bool, may_know_rules: bool) -> LeaderScreen {
        let mut files = SAFE_TO_PROJECT.to_vec();
        files.extend(may_know_rules.then_some(File::Reveal));
        files.extend((!projected).then_some(File::Secret));
        let mut messages = self.messages(&files);
        if projected {
            messages.variants.insert(0, PROJECTED);
        }
        LeaderScreen {
            version: env!("CARGO_PKG_VERSION"),
            messages,
            card_games: CardGame::ALL.to_vec(),
            languages: self.wording.languages(),
            player_languages: self.player_languages.clone(),
            projected,
            folder: PathBuf::new(),
            wording_folder: None,
            trouble: None,
            events: Vec::new(),
            open: None,
            play: None,
            room: None,
            board: self.board_screen(),
        }
    }

    fn leader_screen(&self) -> LeaderScreen {
        let projected = self.preferences.projected;
        let host = self.host.as_ref();
        let may_know_rules = !projected || host.is_some_and(|host| host.event().talk.revealed);
        let visibility = if projected { Visibility::Projected } else { Visibility::Private };
        let mut events = if host.is_some() { Vec::new() } else { self.events.clone() };
        if projected {
            for summary in events.iter_mut().filter_map(|event| event.summary.as_mut()) {
                summary.title.clear();
            }
        }
        LeaderScreen {
            folder: self.events_folder.clone(),
            wording_folder: self.preferences.wording_folder.clone(),
            trouble: self.trouble(),
            events,
            open: host.map(|host| OpenEvent {
                identity: host.identity(),
                path: host.path().to_owned(),
                view: LeaderView::of(host.event(), visibility),
                guidance: Guidance::of(host, self.looking_back, visibility),
                fields: self.desk.fields.clone(),
            }),
            play: self.local_game.as_ref().map(|game| game.screen(&self.wording, self.language(), projected)),
            room: self.room.as_ref().map(|room| room.view(host, &self.wording, self.language(), projected)),
            ..self.bare_leader_screen(projected, may_know_rules)
        }
    }

    /// What anyone may be told, if only that their link is no good.
    pub fn messages_for_anyone(&self) -> Messages {
        self.messages(&[File::Board, File::Seat])
    }

    pub fn phone_screen(&self, caller: &Caller) -> Result<(Messages, PhoneScreen), Fault> {
        let room = self.room.as_ref().ok_or(AppError::PhonesAreOff)?;
        let host = self.host.as_ref();
        Ok(match room.role(caller)? {
            Role::Seat(phone) => {
                let language = host.map_or(self.language(), |host| room.language_of(phone, host));
                let variants = room.casual_game().map_or(self.variants(), |card_game| card_game.variants());
                let screen = room.seat_screen(phone, host, &self.wording, language);
                (Messages::new(language, FOR_A_PLAYER, variants), PhoneScreen::Seat(screen))
            }
            Role::Board => (self.messages_for_anyone(), PhoneScreen::Board(Box::new(self.board_screen()))),
            Role::Pairing => {
                let pairing = room.pairing(&caller.seat).ok_or(RoomError::NotAllowed)?;
                (self.messages_for_anyone(), PhoneScreen::Pairing(pairing))
            }
            Role::Helper => {
                let results = host.map(|host| ResultForms::of(host.event(), None, Visibility::WithoutRules));
                (self.messages(FOR_A_HELPER), PhoneScreen::Helper { results, revision: self.revision })
            }
            Role::Leader => {
                let room = Box::new(room.view(host, &self.wording, self.language(), false));
                let app = Box::new(self.link_screen(caller));
                let meeting =
                    host.zip(app.open.as_ref()).map(|(host, open)| Box::new(self.meeting(host, &open.guidance)));
                (self.messages_for_anyone(), PhoneScreen::Leader { room, app, revision: self.revision, meeting })
            }
        })
    }
}

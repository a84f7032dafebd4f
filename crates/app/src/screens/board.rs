//! What the board is sent.

use serde::Serialize;
use tablehop_host::BoardView;
use tablehop_live::{Link, Messages, Room};
use tablehop_tournament::{Look, Moment, RingNumber, Rings, Stage};
use tablehop_wording::{File, say};
use ts_rs::TS;

use super::feed::{Feed, Update, messages, variants};
use crate::{
    app::App,
    board::{clock::Clock, panel::Panel},
    event::open::OpenEvent,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BoardScreen {
    pub messages: Messages,
    pub look: Look,
    pub rings: Rings,
    pub view: Option<BoardView>,
    pub clock: Clock,
    /// When the bell was last rung by hand, as JavaScript's `Date` counts it.
    #[ts(type = "number | null")]
    pub rung_at: Option<i64>,
    pub panel: Panel,
    /// The ring whose rules and journeys are shown. With none, the rings take turns.
    pub ring: Option<RingNumber>,
    /// The cue that the evening stands at.
    pub moment: Option<Moment>,
    /// How many games the evening has.
    pub games: u32,
    /// The rules are on paper.
    pub printed: bool,
    /// The players' link, until the sheets are out.
    pub invitation: Option<Link>,
}

impl BoardScreen {
    pub(super) fn of(app: &App) -> Self {
        let view = app.host().map(BoardView::of);
        let desk = app.event.as_ref().map(|event| &event.desk);
        let mut files = vec![File::Board];
        if let Some(talk) = view.as_ref().and_then(|view| view.talk.as_ref()) {
            files.push(File::Talk);
            if talk.reveal.is_some() {
                files.extend([File::Reveal, File::Cards]);
            }
        }
        let rings = app.rings();
        let invites = view.as_ref().is_none_or(|view| view.stage == Stage::SetUp);
        Self {
            messages: messages(app, &files),
            moment: app.event.as_ref().map(OpenEvent::moment),
            games: app.event.as_ref().map_or(0, |event| event.games(app.room())),
            printed: app.event.as_ref().is_some_and(|event| event.paper().printed),
            look: app.look(),
            view,
            clock: desk.map(|desk| desk.clock).unwrap_or_default(),
            rung_at: app.event.as_ref().and_then(|event| event.rung_at).map(|time| time.timestamp_millis()),
            panel: desk.map(|desk| desk.panel).unwrap_or_default(),
            ring: desk.and_then(|desk| desk.ring).filter(|ring| rings.are_several() && ring.position() < rings.count()),
            rings,
            invitation: app.room().and_then(Room::invitation).filter(|_| invites),
        }
    }
}

impl App {
    /// The look of every screen, which follows the open event's audience.
    pub fn look(&self) -> Look {
        self.host().map(|host| host.event().settings.audience.look()).unwrap_or_default()
    }

    /// The open event's rings, which give the tables their colours on every screen.
    pub fn rings(&self) -> Rings {
        self.host().map(|host| host.event().rings()).unwrap_or_default()
    }

    pub fn board_update(&self, feed: &mut Feed) -> Update<BoardScreen> {
        let screen = BoardScreen::of(self);
        Update { revision: self.revision(), wording: feed.missing(self, &[&screen.messages]), screen }
    }

    /// The title of the board's window.
    pub fn board_title(&self) -> String {
        say!(self.wording.wording.words(self.language(), &[File::Board]).preferring(&variants(self)), "card-game")
    }
}

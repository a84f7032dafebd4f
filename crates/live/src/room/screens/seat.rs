//! What a player's phone is shown. It is told only rules that it is meant to learn.

use serde::Serialize;
use tablehop_games::{Rules, Seat, Setup, Viewer};
use tablehop_host::Host;
use tablehop_print::Tutorial;
use tablehop_tournament::{Direction, PlayerId, Stage, TableNumber};
use ts_rs::TS;

use crate::{
    room::{
        deals::{Availability, Deal, Gesture, Line, Place, Pointing, Purpose},
        lobby::{ListedName, Mode, table_to_join},
        situation::Situation,
    },
    table::{Occupant, PhoneId, TableScreen},
    tutorials::Tutorials,
};

#[derive(Clone, Debug, Serialize, TS)]
pub struct SeatScreen {
    pub name: Option<String>,
    pub table: Option<TableNumber>,
    pub paused: bool,
    pub scene: SeatScene,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum SeatScene {
    /// The phones are not being played on.
    Closed,
    /// `asked` is set once the leader has been asked.
    Joining {
        names: Vec<ListedName>,
        asked: bool,
    },
    /// The sheet can be opened again until it is collected.
    Waiting {
        until: WaitingFor,
        sheet: Option<Tutorial>,
    },
    Reading {
        sheet: Tutorial,
    },
    Silence,
    /// A rotation. With no direction, the player stays where they are. With `tie`, the alphabet decided their move.
    Moving {
        direction: Option<Direction>,
        tie: bool,
    },
    Playing(Box<Playing>),
    Over,
}

/// What a player is waiting for. Its message is `seat-until-NAME`.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum WaitingFor {
    Leader,
    Readers,
    NextHand,
    NextGame,
    OtherTables,
    Moves,
    Talk,
    /// The talk, for somebody who came during the last game.
    TalkWithoutPlaying,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Playing {
    pub serial: u32,
    pub table: TableScreen,
    /// The number of the tournament's game. Practice has none, nor has the table outside the tournament.
    pub game: Option<u32>,
    pub sheet: Option<Tutorial>,
    /// When the move will be made for the player, as JavaScript's `Date` counts.
    #[ts(type = "number | null")]
    pub deadline: Option<i64>,
    pub benched: bool,
    /// The player's last move was made for them.
    pub timed_out: bool,
    /// What the player waits for, once the game is over.
    pub until: Option<WaitingFor>,
    pub gestures: Vec<Option<Gesture>>,
    /// The table's drawing, while it argues and doodles are on.
    pub doodle: Option<Vec<Line>>,
}

impl SeatScreen {
    pub(in crate::room) fn of(room: Situation, phone: Option<PhoneId>, tutorials: &Tutorials, language: &str) -> Self {
        let admissions = room.admissions();
        let scenes = Scenes { room, tutorials, language };
        let mut table = None;
        let scene = match (phone.and_then(|id| Some((id, admissions.occupant(id)?))), room.host) {
            _ if admissions.mode == Mode::Paper => SeatScene::Closed,
            (None, _) => {
                let names = if admissions.is_tournament() { room.lobby.names().to_vec() } else { Vec::new() };
                SeatScene::Joining { names, asked: phone.is_some() }
            }
            (Some((phone, Occupant::Player(player))), Some(host)) => {
                let seated_at = host.event().game().table_of(player.id).map(|table| table.number);
                table = seated_at.or_else(|| table_to_join(host.event(), player.id));
                scenes.tournament_scene(phone, player.id, host)
            }
            (Some((phone, _)), _) => scenes.casual_scene(phone),
        };
        let name = phone.map(|id| admissions.phones[&id].name.clone());
        Self { name, table, paused: admissions.paused, scene }
    }
}

/// Builds the scenes of an admitted phone, in its language.
struct Scenes<'a> {
    room: Situation<'a>,
    tutorials: &'a Tutorials,
    language: &'a str,
}

impl Scenes<'_> {
    fn sheet(&self, setup: &Setup) -> Tutorial {
        self.tutorials.get(self.language, setup)
    }

    fn casual_scene(&self, phone: PhoneId) -> SeatScene {
        let Some((deal, seat)) = self.room.seat_of(phone) else {
            return SeatScene::Waiting { until: WaitingFor::Leader, sheet: None };
        };
        let sheet = self.sheet(deal.table().play.setup());
        if self.room.is_reading(Occupant::Guest(phone)) {
            SeatScene::Reading { sheet }
        } else if deal.is_learning {
            SeatScene::Waiting { until: WaitingFor::Readers, sheet: Some(sheet) }
        } else {
            self.playing(deal, seat, deal.rules(), Some(sheet))
        }
    }

    fn tournament_scene(&self, phone: PhoneId, player: PlayerId, host: &Host) -> SeatScene {
        let event = host.event();
        let sheets = self.room.lobby.sheets(host);
        let held = &self.room.admissions().phones[&phone];
        let in_hand = sheets.in_hand(held).map(|shown| self.sheet(&Setup::new(shown.rules, 0)));
        match (event.stage, in_hand, self.room.seat_of(phone)) {
            (Stage::Talk, ..) => SeatScene::Over,
            (_, Some(sheet), _) if !sheets.has_read(held) => SeatScene::Reading { sheet },
            (Stage::Collect, ..) => SeatScene::Silence,
            (_, _, Some((deal, _))) if deal.opens.is_some() => {
                let own_move = event.last_moves().iter().find(|step| step.id == player);
                SeatScene::Moving {
                    direction: own_move.map(|step| step.direction),
                    tie: own_move.is_some_and(|step| step.tie),
                }
            }
            (_, sheet, Some((deal, seat))) => {
                let learnt = sheets.learnt_by(player).map_or(deal.rules(), |sheet| sheet.rules);
                self.playing(deal, seat, learnt, sheet)
            }
            (_, sheet, None) => SeatScene::Waiting { until: self.waiting_without_cards(player, host), sheet },
        }
    }

    fn waiting_without_cards(&self, player: PlayerId, host: &Host) -> WaitingFor {
        let event = host.event();
        let table = event.game().table_of(player);
        let is_dealt = table.is_some_and(|table| self.room.deals.at(Place::Table(table.number)).is_some());
        match event.stage {
            Stage::Practise if is_dealt => WaitingFor::NextHand,
            Stage::Practise => WaitingFor::Readers,
            Stage::Play if self.room.admissions().is_last_game(event) => WaitingFor::TalkWithoutPlaying,
            Stage::Play => WaitingFor::NextGame,
            _ => WaitingFor::Leader,
        }
    }

    fn waiting_after(&self, deal: &Deal) -> WaitingFor {
        match deal.saved.purpose {
            Purpose::Casual => WaitingFor::Leader,
            Purpose::Practice { .. } => WaitingFor::NextHand,
            _ if !self.room.deals.all().all(Deal::is_over) => WaitingFor::OtherTables,
            _ if self.room.host.is_some_and(|host| self.room.admissions().is_last_game(host.event())) => {
                WaitingFor::Talk
            }
            _ => WaitingFor::Moves,
        }
    }

    fn playing(&self, deal: &Deal, seat: Seat, learnt: Rules, sheet: Option<Tutorial>) -> SeatScene {
        let mut table = deal.table().screen(Viewer::Seat(seat), learnt, &self.room.bots(deal));
        if sheet.is_some() && learnt == deal.rules() {
            table = table.explained_by(learnt);
        }
        let benched = self.room.admissions().benched.contains(&deal.table().seats[seat].occupant);
        let is_timed = !table.view.actions.is_empty() && !benched && !self.room.admissions().paused;
        SeatScene::Playing(Box::new(Playing {
            serial: deal.saved.serial,
            table,
            game: deal.saved.purpose.game_number(),
            sheet,
            deadline: is_timed.then(|| deal.deadline(seat, Availability::Connected).timestamp_millis()),
            benched,
            timed_out: deal.missed[seat] > 0,
            until: deal.is_over().then(|| self.waiting_after(deal)),
            gestures: deal.gestures.iter().map(|gesture| gesture.map(|(gesture, _)| gesture)).collect(),
            doodle: (self.room.admissions().doodles && deal.pointing() == Pointing::Arguing)
                .then(|| deal.doodle.clone()),
        }))
    }
}

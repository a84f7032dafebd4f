//! What a player's phone is shown. It is told only rules that it is meant to learn.

use serde::Serialize;
use tablehop_games::{Rules, Seat, Setup, Viewer};
use tablehop_host::Host;
use tablehop_print::Tutorial;
use tablehop_tournament::{PlayerId, Presence, Stage, TableNumber};
use ts_rs::TS;

use crate::{
    room::{
        deals::{Availability, Deal, Gesture, Line, Place, Pointing, Purpose},
        lobby::{ListedName, Mode, SeatToken, table_to_join},
        people::joining,
        situation::Situation,
        tournament::{ending, results},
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
    Joining {
        names: Vec<ListedName>,
        /// The leader has taken this phone out of the game, or has not let it in.
        is_sent_away: bool,
    },
    /// The phone has asked to be admitted. `lookalikes` are those on the list whom a typed name may mean.
    Asking {
        names: Vec<ListedName>,
        lookalikes: Vec<ListedName>,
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
    /// People are changing tables. With `tie`, the rule for ties decided this player's move.
    Moving {
        changes_table: bool,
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
    /// The cards of the game that the player is in, which are not dealt yet.
    Cards,
    /// A seat, for somebody who has been ticked off or only watches.
    Seat,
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
    pub(in crate::room) fn of(room: Situation, token: &SeatToken, tutorials: &Tutorials, language: &str) -> Self {
        let admissions = room.admissions();
        let phone = admissions.phone_with(token);
        let scenes = Scenes { room, tutorials, language };
        let mut table = None;
        let scene = match (phone.and_then(|id| Some((id, admissions.occupant(id)?))), room.host) {
            _ if admissions.mode == Mode::Paper => SeatScene::Closed,
            (None, _) => scenes.joining_scene(phone, token),
            (Some((phone, Occupant::Player(player))), Some(host)) => {
                let seated_at = host.event().game().table_of(player.id).map(|table| table.number);
                table = seated_at.or_else(|| table_to_join(host.event(), player.id));
                scenes.tournament_scene(phone, player.id, host)
            }
            (Some((phone, _)), _) => scenes.casual_scene(phone),
        };
        let name = phone.map(|id| admissions.phones[&id].name.clone());
        let is_in_game = !matches!(scene, SeatScene::Closed | SeatScene::Joining { .. } | SeatScene::Over);
        Self { name, table, paused: admissions.paused && is_in_game, scene }
    }
}

/// Builds the scenes of a phone, in its language.
struct Scenes<'a> {
    room: Situation<'a>,
    tutorials: &'a Tutorials,
    language: &'a str,
}

impl Scenes<'_> {
    fn sheet(&self, setup: &Setup) -> Tutorial {
        self.tutorials.get(self.language, setup)
    }

    fn joining_scene(&self, phone: Option<PhoneId>, token: &SeatToken) -> SeatScene {
        let admissions = self.room.admissions();
        let names = if admissions.is_tournament() { self.room.lobby.names().to_vec() } else { Vec::new() };
        let Some(phone) = phone else {
            return SeatScene::Joining { names, is_sent_away: admissions.sent_away.contains(token) };
        };
        let meant = self.room.host.map(|host| joining::lookalikes(self.room.lobby, &admissions.phones[&phone], host));
        let listed = |id: PlayerId| names.iter().find(|listed| listed.id == id).cloned();
        SeatScene::Asking { lookalikes: meant.into_iter().flatten().filter_map(listed).collect(), names }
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
                let called = host.announcement();
                let own_move = called.moves.iter().find(|step| step.id == player);
                let changes_table = own_move.is_some()
                    || called.transfers.iter().any(|transfer| transfer.id == player)
                    || called.joining.iter().any(|&(id, _)| id == player);
                SeatScene::Moving { changes_table, tie: own_move.is_some_and(|step| step.tie) }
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
        let is_in_this_game = table.is_some_and(|table| table.ranked().any(|id| id == player)) && !is_dealt;
        let is_done = table.is_some_and(|table| results::is_settled(event, table) || event.game().is_time_called);
        match event.stage {
            _ if matches!(event.players[&player].presence, Presence::Away | Presence::Observing) => WaitingFor::Seat,
            Stage::Practise if is_dealt => WaitingFor::NextHand,
            Stage::Practise => WaitingFor::Readers,
            Stage::Play if is_in_this_game && is_done => WaitingFor::OtherTables,
            Stage::Play if is_in_this_game => WaitingFor::Cards,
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
            _ if self.room.host.is_some_and(|host| ending::awaits_leader(self.room.deals, host)) => WaitingFor::Leader,
            _ => WaitingFor::Moves,
        }
    }

    fn playing(&self, deal: &Deal, seat: Seat, learnt: Rules, sheet: Option<Tutorial>) -> SeatScene {
        let mut table = deal.table().screen(Viewer::Seat(seat), learnt, &self.room.bots(deal), deal.pace);
        if sheet.is_some() && learnt == deal.rules() {
            table = table.explained_by(learnt);
        }
        let benched = self.room.admissions().benched.contains(&deal.table().seats[seat].occupant);
        // It is nobody's turn while the room is paused.
        if self.room.admissions().paused {
            table.view.actions.clear();
            table.view.awaited.clear();
        }
        let is_timed = !table.view.actions.is_empty() && !benched;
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

//! A player's phone: what it is shown, and what it may do. It is told only rules that it is meant to learn.

use serde::Serialize;
use tablehop_games::{Rules, Seat, Setup, Viewer};
use tablehop_print::RuleText;
use tablehop_tournament::{Alphabet, Direction, Event, Labels, PlayerId, Presence, Stage, TableNumber};
use tablehop_wording::Wording;
use ts_rs::TS;

use super::{
    Hall, PhoneError, PhoneRequest,
    books::{Mode, PhoneId, Who},
    live::{Gesture, Line, Live, Minder},
};
use crate::{Fault, choices::sheet, views::TableScreen};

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
        names: Vec<(PlayerId, String)>,
        asked: bool,
    },
    Waiting,
    Reading {
        sheet: RuleText,
    },
    Silence,
    /// With no direction, they stay where they are.
    Moving {
        direction: Option<Direction>,
    },
    Playing(Box<Playing>),
    Over,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Playing {
    pub serial: u32,
    pub table: TableScreen,
    /// The tournament's game, or 0 in practice and at a table outside the tournament.
    pub game: u32,
    pub sheet: Option<RuleText>,
    /// When the move will be made for them.
    pub deadline: Option<f64>,
    pub benched: bool,
    pub gestures: Vec<Option<Gesture>>,
    /// Only while the table argues, and doodles are on.
    pub doodle: Option<Vec<Line>>,
}

impl Hall {
    /// A player's phone speaks the language of the sheet that they learn from.
    pub fn language_of<'a>(&self, phone: Option<PhoneId>, event: &'a Event) -> &'a str {
        let player = phone.and_then(|id| self.books.phones.get(&id).filter(|phone| phone.admitted)?.player);
        player
            .and_then(|id| self.home(event, id))
            .map_or(&event.settings.language, |home| event.settings.language_of(home))
    }

    /// The card game at the one table, if that is what the phones are for.
    pub fn own_game(&self) -> Option<tablehop_games::CardGame> {
        self.tables.get(&0).map(|live| live.deal.setup.rules.card_game())
    }

    pub fn seat_screen(
        &self,
        id: Option<PhoneId>,
        event: Option<&Event>,
        wording: &Wording,
        language: &str,
    ) -> SeatScreen {
        let sheet = |setup: &Setup| {
            let key = format!("{:?}", (setup.rules, setup.rounds, setup.second_deck, setup.three_cards));
            let mut sheets = self.sheets.borrow_mut();
            sheets.entry((language.to_owned(), key)).or_insert_with(|| sheet(wording, language, setup)).clone()
        };
        let phone = id.map(|id| &self.books.phones[&id]);
        let seat = id.and_then(|id| self.seat_of(id, event));
        let mut table = None;
        let scene = match (self.books.mode, id.and_then(|id| self.who(id)), event) {
            (Mode::Paper, ..) => SeatScene::Closed,
            (Mode::Tournament, None, _) => SeatScene::Joining { names: self.names.1.clone(), asked: phone.is_some() },
            (_, None, _) => SeatScene::Joining { names: Vec::new(), asked: phone.is_some() },
            (_, Some(Who::Player(player)), Some(event)) => {
                let joins = event.players.get(&player).and_then(|player| match player.presence {
                    Presence::Waiting { table } => Some(table),
                    _ => None,
                });
                table = event.game().table_of(player).map(|table| table.number).or(joins);
                let home = self.home(event, player);
                let learnt = home.map(|home| event.rules_of(home));
                let own_sheet =
                    || learnt.map(|rules| sheet(&Setup { rounds: event.settings.rounds, ..Setup::new(rules, 0) }));
                let to_read = id.and_then(|id| self.sheet_due(id, event)).and_then(|_| own_sheet());
                match (event.stage, to_read, seat) {
                    (Stage::Talk, ..) => SeatScene::Over,
                    (_, Some(sheet), _) => SeatScene::Reading { sheet },
                    (Stage::Collect, ..) => SeatScene::Silence,
                    (_, _, Some((live, _))) if live.opens.is_some() => {
                        let direction =
                            event.last_moves().iter().find(|step| step.id == player).map(|step| step.direction);
                        SeatScene::Moving { direction }
                    }
                    (stage, _, Some((live, seat))) => {
                        let sheet = (stage == Stage::Practise).then(own_sheet).flatten();
                        self.playing(live, seat, learnt.unwrap_or(live.deal.setup.rules), sheet, Some(event))
                    }
                    _ => SeatScene::Waiting,
                }
            }
            _ => seat.map_or(SeatScene::Waiting, |(live, seat)| {
                let setup = &live.deal.setup;
                self.playing(live, seat, setup.rules, Some(sheet(setup)), None)
            }),
        };
        SeatScreen { name: phone.map(|phone| phone.name.clone()), table, paused: self.books.paused, scene }
    }

    /// The table whose sheet this phone has yet to read.
    fn sheet_due(&self, id: PhoneId, event: &Event) -> Option<TableNumber> {
        let (phone, Some(Who::Player(player))) = (&self.books.phones[&id], self.who(id)) else { return None };
        let may_read = event.stage == Stage::Practise || (event.stage > Stage::Practise && phone.late);
        self.home(event, player).filter(|&home| may_read && phone.read != Some(home))
    }

    fn playing(
        &self,
        live: &Live,
        seat: Seat,
        learnt: Rules,
        sheet: Option<RuleText>,
        event: Option<&Event>,
    ) -> SeatScene {
        let Live { deal, play, .. } = live;
        let names = deal.chairs.iter().map(|chair| chair.name.clone()).collect();
        let bots: Vec<bool> =
            deal.chairs.iter().map(|chair| self.minder(chair.who, deal.table, event) == Minder::Bot).collect();
        let benched = self.books.benched.contains(&deal.chairs[seat].who);
        let table = TableScreen::of(play, Viewer::Seat(seat), learnt, names, bots);
        let is_timed = !table.view.actions.is_empty() && !benched && !self.books.paused;
        SeatScene::Playing(Box::new(Playing {
            serial: deal.serial,
            table,
            game: deal.game,
            sheet,
            deadline: is_timed.then(|| live.deadline(seat, Minder::Person)),
            benched,
            gestures: live.gestures.iter().map(|gesture| gesture.map(|(gesture, _)| gesture)).collect(),
            doodle: (self.books.doodles && live.pointing() == 2).then(|| live.doodle.clone()),
        }))
    }

    /// The seat always comes from the token, and never from the message.
    pub fn at_the_table(&mut self, id: PhoneId, request: PhoneRequest, event: Option<&Event>) -> Result<(), Fault> {
        let who = self.who(id).filter(|_| self.books.mode != Mode::Paper).ok_or(PhoneError::NotAllowed)?;
        if matches!(request, PhoneRequest::Read) {
            let Some(table) = event.and_then(|event| self.sheet_due(id, event)) else { return Ok(()) };
            return self.amend(|books| _ = books.phones.entry(id).and_modify(|phone| phone.read = Some(table)));
        }
        let (table, seat) =
            self.seat_of(id, event).map(|(live, seat)| (live.deal.table, seat)).ok_or(PhoneError::MovePassed)?;
        let live = self.tables.get_mut(&table).filter(|live| live.opens.is_none()).ok_or(PhoneError::MovePassed)?;
        match request {
            _ if self.books.paused => return Err(PhoneError::Paused.into()),
            _ if self.books.benched.contains(&who) => return Err(PhoneError::NotAllowed.into()),
            PhoneRequest::Act { serial, step, action }
                if serial == live.deal.serial && live.play.is_current(seat, step) =>
            {
                live.act(&self.ledger, self.now, seat, action)?;
            }
            PhoneRequest::Act { .. } => return Err(PhoneError::MovePassed.into()),
            PhoneRequest::Gesture { gesture } => live.gesture(seat, gesture, self.now),
            PhoneRequest::Draw { points } if self.books.doodles && live.pointing() == 2 => live.draw(seat, &points),
            PhoneRequest::Draw { .. } if self.books.doodles => return Err(PhoneError::MovePassed.into()),
            _ => return Err(PhoneError::NotAllowed.into()),
        }
        Ok(())
    }
}

/// As the board shows them. Those who have a phone are listed too, for whoever has lost theirs.
pub(super) fn names(event: &Event) -> Vec<(PlayerId, String)> {
    let labels = Labels::of(event);
    Alphabet::of(event)
        .sorted(event.players.values())
        .iter()
        .map(|player| (player.id, labels.get(player.id).to_owned()))
        .collect()
}

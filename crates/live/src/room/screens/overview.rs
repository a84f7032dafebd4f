//! The room as the leader sees it, in the app or on their own phone. It shows no hand and no table's rules.

use serde::Serialize;
use tablehop_games::CardGame;
use tablehop_host::{Host, Visibility};
use tablehop_tournament::{Alphabet, Event, Labels, PlayerId, Stage, TableNumber};
use tablehop_wording::{File, Wording};
use ts_rs::TS;

use crate::{
    choices::Offer,
    error::LiveError,
    messages::Messages,
    room::{
        deals::{Availability, Place, Pointing},
        lobby::{Link, LinkKind, ListedName, Lobby, Mode, OccupantId, Phone},
        people::joining,
        situation::Situation,
        tournament::ending,
    },
    table::{Occupant, PhoneId, Sitter},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoomView {
    pub mode: Mode,
    /// The room's links. A projected screen gets only the players'.
    pub links: Vec<Link>,
    pub connected: usize,
    /// The phones have been on for a while, and none has got through.
    pub is_unreached: bool,
    /// What the screens that ask to be a board are showing.
    pub pairing_codes: Vec<u16>,
    pub paused: bool,
    /// Time has been called at the one table, and that can be taken back.
    pub can_play_on: bool,
    pub doodles: bool,
    pub progress: Option<EventProgress>,
    /// The phones that have asked to join, and are still there.
    pub awaiting_admission: Vec<UnseatedPhone>,
    /// The phones that are admitted, and at no table.
    pub unseated: Vec<UnseatedPhone>,
    pub tables: Vec<TableSummary>,
    pub choice: Option<CasualChoice>,
    /// The card game that was last played at the one table, or else the event's.
    pub card_game: CardGame,
    pub notice: Option<RoomNotice>,
    pub trouble: Option<LiveError>,
}

/// How far the room's event has got.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EventProgress {
    pub stage: Stage,
    pub game: u32,
    pub games_planned: u32,
}

/// What the one table outside the tournament can play, with the wording for choosing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct CasualChoice {
    pub messages: Messages,
    pub offers: Vec<Offer>,
}

/// Something that the leader should know about the room. Its message is `hall-notice-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RoomNotice {
    /// The leader has undone the end of a game that is over, and so is to end it.
    GameIsOver,
    Deserted,
    GamesLost,
    /// The leader has gone back to setting up, where a change of seats would show somebody a second sheet.
    SheetsSeen,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct UnseatedPhone {
    pub phone: PhoneId,
    pub name: String,
    /// The player whose phone it is, once it is admitted to the tournament.
    pub player: Option<PlayerId>,
    pub connected: bool,
    /// Another phone has, or is asking for, the same player.
    pub is_duplicate: bool,
    /// That other phone is admitted, so the leader must say whether this is a namesake.
    pub has_rival: bool,
    /// That other phone has not been here since the phones were turned on, as after a change of address, and no third
    /// is asking. One that has only dropped off may be locked, and this a namesake.
    pub is_returning: bool,
    /// The players whom a name that is not on the list may mean, with their full names.
    pub lookalikes: Vec<ListedName>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableSummary {
    /// The table outside the tournament has no number.
    pub number: Option<TableNumber>,
    pub doing: TableActivity,
    pub seats: Vec<SeatSummary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TableActivity {
    Waiting,
    Reading,
    Playing,
    /// The players have finished a practice game, and play on.
    Ready,
    Arguing,
    Done,
    /// The card game has too few seats, so the leader must move somebody.
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatSummary {
    pub who: OccupantId,
    pub name: String,
    pub phone: Option<PhoneId>,
    pub connected: bool,
    pub benched: bool,
    pub awaited: bool,
    pub reading: bool,
    /// In practice: the table whose sheet their phone has, if it is another. None on a projected screen.
    pub other_sheet: Option<TableNumber>,
}

impl RoomView {
    pub(in crate::room) fn of(
        situation: Situation,
        trouble: Option<LiveError>,
        wording: &Wording,
        language: &str,
        visibility: Visibility,
    ) -> Self {
        let Situation { lobby, deals, host, .. } = situation;
        let admissions = lobby.admissions();
        let projected = visibility.is_projected();
        let mut tables = summaries(situation);
        for seat in tables.iter_mut().flat_map(|table| &mut table.seats).filter(|_| projected) {
            seat.other_sheet = None;
        }
        let is_seated = |id| tables.iter().flat_map(|table| &table.seats).any(|seat| seat.phone == Some(id));
        let at_no_table = admissions
            .phones
            .iter()
            .filter(|&(&id, phone)| !is_seated(id) && is_there(lobby, id, phone))
            .map(|(&id, phone)| unseated_phone(lobby, id, phone, host));
        let (unseated, awaiting_admission) =
            at_no_table.partition(|unseated| admissions.occupant(unseated.phone).is_some());
        let choice = || {
            let mut files = vec![File::Cards, File::Table, File::Play];
            if !projected {
                files.push(File::Reveal);
            }
            CasualChoice {
                messages: Messages::new(language, &files, &[]),
                offers: Offer::all(wording, language, visibility),
            }
        };
        let event = host.map(Host::event);
        let casual_game = deals.at(Place::Casual).map(|deal| deal.rules().card_game());
        Self {
            mode: admissions.mode,
            links: lobby
                .links()
                .all()
                .iter()
                .filter(|link| !projected || link.kind == LinkKind::Join)
                .cloned()
                .collect(),
            connected: lobby.connections().count(),
            is_unreached: lobby.is_unreached(),
            pairing_codes: lobby.pairings().waiting_codes(),
            paused: admissions.paused,
            can_play_on: deals.at(Place::Casual).is_some_and(|deal| deal.saved.is_called),
            doodles: admissions.doodles,
            progress: event.map(|event| EventProgress {
                stage: event.stage,
                game: event.game_number(),
                games_planned: admissions.games_planned(event),
            }),
            awaiting_admission,
            unseated,
            tables,
            choice: (admissions.mode == Mode::Table).then(choice),
            card_game: casual_game.or(event.map(Event::card_game)).unwrap_or_default(),
            notice: notice(situation),
            trouble,
        }
    }
}

fn notice(Situation { lobby, deals, host, .. }: Situation) -> Option<RoomNotice> {
    let in_tournament = host.filter(|_| lobby.admissions().is_tournament());
    let has_readers = |host| lobby.admissions().phones.values().any(|phone| lobby.sheets(host).has_read(phone));
    match in_tournament.map(|host| (host, host.event().stage)) {
        Some((host, Stage::SetUp)) if has_readers(host) => Some(RoomNotice::SheetsSeen),
        Some((host, _)) if ending::awaits_leader(deals, host) => Some(RoomNotice::GameIsOver),
        Some((_, Stage::Practise | Stage::Play)) if lobby.is_abandoned() => Some(RoomNotice::Deserted),
        _ => deals.has_lost_games().then_some(RoomNotice::GamesLost),
    }
}

/// Whether a phone is admitted, or still waits to be. One that has asked and was then closed is not there.
fn is_there(lobby: &Lobby, id: PhoneId, phone: &Phone) -> bool {
    lobby.admissions().occupant(id).is_some() || lobby.connections().is_connected(&phone.token)
}

fn unseated_phone(lobby: &Lobby, id: PhoneId, phone: &Phone, host: Option<&Host>) -> UnseatedPhone {
    let others = lobby
        .admissions()
        .phones
        .iter()
        .filter(|&(&other_id, other)| other_id != id && is_there(lobby, other_id, other));
    let namesakes = others.filter(|(_, other)| lobby.admissions().is_same_person(phone, other)).count();
    let rival = lobby.rival_of(phone);
    let lookalikes = |host: &Host| {
        let in_full = |id| ListedName { id, label: host.event().players[&id].person.full_name() };
        joining::lookalikes(lobby, phone, host).into_iter().map(in_full).collect()
    };
    UnseatedPhone {
        phone: id,
        name: phone.name.clone(),
        player: lobby.admissions().occupant(id).and_then(Occupant::player_id),
        connected: lobby.connections().is_connected(&phone.token),
        is_duplicate: namesakes > 0,
        has_rival: rival.is_some(),
        is_returning: namesakes == 1
            && rival.is_some_and(|(_, rival)| !lobby.connections().has_been_connected(&rival.token)),
        lookalikes: host.map(lookalikes).unwrap_or_default(),
    }
}

fn summaries(situation: Situation) -> Vec<TableSummary> {
    let Some(host) = situation.host.filter(|_| situation.admissions().is_tournament()) else {
        let casual = situation.deals.at(Place::Casual);
        let situation = Situation { host: None, ..situation };
        return casual.map(|deal| summary(situation, Place::Casual, &deal.table().seats)).into_iter().collect();
    };
    let event = host.event();
    let labels = Labels::of(event);
    let alphabet = Alphabet::of(event);
    let seat = |id| Some(Sitter { name: labels.get(id).to_owned(), occupant: Occupant::Player(host.player_key(id)?) });
    let summaries = event.game().open_tables().map(|table| {
        let seats: Vec<Sitter> = alphabet.listed_players(event, table).into_iter().filter_map(seat).collect();
        summary(situation, Place::Table(table.number), &seats)
    });
    summaries.collect()
}

fn summary(situation: Situation, place: Place, seats: &[Sitter]) -> TableSummary {
    let Situation { lobby, deals, host, .. } = situation;
    let number = if let Place::Table(number) = place { Some(number) } else { None };
    let deal = deals.at(place);
    let event = host.map(Host::event);
    let practising = event.filter(|event| event.stage == Stage::Practise);
    let is_ready = practising.zip(number).is_some_and(|(event, number)| event.ready.get(&number) == Some(&true));
    let doing = match deal {
        None if event.is_some_and(|event| seats.len() > *event.card_game().players().end()) => TableActivity::TooLarge,
        _ if is_ready => TableActivity::Ready,
        None if practising.is_some() => TableActivity::Reading,
        None => TableActivity::Waiting,
        Some(deal) if deal.is_learning => TableActivity::Reading,
        Some(deal) if deal.is_over() => TableActivity::Done,
        Some(deal) if deal.pointing() == Pointing::Arguing => TableActivity::Arguing,
        Some(_) => TableActivity::Playing,
    };
    let is_awaited = |occupant| {
        let table = deal.filter(|deal| deal.is_open())?.table();
        Some(table.play.awaited().contains(&table.seat_of(occupant)?))
    };
    let summary = |&Sitter { ref name, occupant }: &Sitter| {
        let phone = lobby.admissions().phone_of(occupant);
        let sheets = host.filter(|_| practising.is_some()).map(|host| lobby.sheets(host));
        let sheet = phone.zip(sheets).and_then(|((_, phone), sheets)| sheets.shown_to(phone));
        SeatSummary {
            who: OccupantId::of(occupant),
            name: name.clone(),
            phone: phone.map(|(id, _)| id),
            connected: phone.is_some_and(|(_, phone)| lobby.connections().is_connected(&phone.token)),
            benched: lobby.admissions().benched.contains(&occupant),
            awaited: is_awaited(occupant) == Some(true)
                && situation.availability_in_play(occupant, place) != Availability::Absent,
            reading: situation.is_reading(occupant),
            other_sheet: sheet.map(|sheet| sheet.table).filter(|&table| Some(table) != number),
        }
    };
    TableSummary { number, doing, seats: seats.iter().map(summary).collect() }
}

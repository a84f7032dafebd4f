//! The links' tokens, who is admitted, and the leader's choices for the room. `phones.json` stores all of this.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tablehop_games::Rules;
use tablehop_host::{Host, PlayerKey, RecordId};
use tablehop_tournament::{ComparedName, Event, Likeness, PlayerId, RingNumber, TableNumber, likeness};
use ts_rs::TS;

use super::tokens::{LinkToken, SeatToken, ServerKey};
use crate::table::{Occupant, PhoneId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    Join,
    Board,
    Helper,
    Leader,
}

/// What the players' phones are for. The other links work in every mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Nothing: the tournament is played with real cards.
    Paper,
    Tournament,
    /// One table of any card game.
    Table,
}

/// A seat's occupant, as the leader's screens name them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum OccupantId {
    Player(PlayerId),
    Phone(PhoneId),
    Bot,
}

impl OccupantId {
    pub(crate) fn of(occupant: Occupant) -> Self {
        match occupant {
            Occupant::Player(key) => Self::Player(key.id),
            Occupant::Guest(phone) => Self::Phone(phone),
            Occupant::Local | Occupant::Bot(_) => Self::Bot,
        }
    }

    /// The person who is meant. A bot is nobody, and nor is a player who is not on the list.
    pub(crate) fn person(self, host: Option<&Host>) -> Option<Occupant> {
        match self {
            Self::Player(id) => host?.player_key(id).map(Occupant::Player),
            Self::Phone(phone) => Some(Occupant::Guest(phone)),
            Self::Bot => None,
        }
    }
}

/// What admitting a phone did to the event's list.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Enrolment {
    #[default]
    Expected,
    Returned,
    Added,
}

/// A table's sheet as it was when a phone was shown it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct ShownSheet {
    pub table: TableNumber,
    pub rules: Rules,
    /// The phone's owner has said that they have read it.
    #[serde(default)]
    pub is_read: bool,
    /// They have sat down to a silent game, so the sheet is not shown again until there is practice.
    #[serde(default)]
    pub is_collected: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Phone {
    pub token: SeatToken,
    pub name: String,
    /// The player whom the phone asks to be, or once admitted, is.
    pub player: Option<PlayerKey>,
    /// The name, if it was typed and not picked.
    pub typed: Option<String>,
    pub admitted: bool,
    #[serde(default)]
    pub arrival: Enrolment,
    /// The phone was admitted after the sheets were collected and had read none, so it may read one all the same.
    pub late: bool,
    /// The rules that its owner is ready to play by at the table outside the tournament.
    pub taught: Option<Rules>,
}

/// What a step of the journal did to the admissions, kept so that Undo and Redo can be followed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Reversal {
    pub step: RecordId,
    /// The admissions are as the step has left them.
    pub is_in_force: bool,
    /// The phones that the step changed, as they are on its other side. Where there is none, that phone is not in.
    pub phones: BTreeMap<PhoneId, Option<Phone>>,
    /// Whom the step put on these two lists, or took off them.
    pub benched: Vec<Occupant>,
    pub unlisted: Vec<PlayerKey>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Admissions {
    /// The identity of the event that the admissions belong to. The card games outside any event have none.
    pub identity: Option<String>,
    /// The port that was last served on, so that phones find their way back.
    pub port: Option<u16>,
    pub key: Option<ServerKey>,
    pub tokens: BTreeMap<LinkKind, LinkToken>,
    /// The tokens of the helpers' links that are for one ring. A release without rings passes over them, and so refuses
    /// those links.
    #[serde(default)]
    pub ring_tokens: BTreeMap<RingNumber, LinkToken>,
    pub mode: Mode,
    pub phones: BTreeMap<PhoneId, Phone>,
    pub last_phone: PhoneId,
    /// The sheets that each phone has seen, one for each card game. They outlast its admission, so that no phone sees a
    /// second.
    #[serde(default)]
    pub shown: BTreeMap<SeatToken, Vec<ShownSheet>>,
    /// The players who typed their own name, or were removed. While they are away, they are not offered to pick from.
    #[serde(default)]
    pub unlisted: Vec<PlayerKey>,
    /// The people whose seat the leader has handed to a bot.
    pub benched: Vec<Occupant>,
    /// The phones that the leader has sent away, so that they can be told so.
    #[serde(default)]
    pub sent_away: BTreeSet<SeatToken>,
    /// One for each step about phones that is in force or can be redone, the oldest first.
    #[serde(default)]
    pub reversals: Vec<Reversal>,
    pub paused: bool,
    pub doodles: bool,
    /// How many games the leader has asked for. With none, there are as many as the plan has.
    pub games: Option<u32>,
}

impl Admissions {
    pub fn new(host: Option<&Host>) -> Self {
        let kinds = [LinkKind::Join, LinkKind::Board, LinkKind::Helper, LinkKind::Leader];
        Self {
            identity: host.map(Host::identity),
            port: None,
            key: None,
            tokens: kinds.map(|kind| (kind, LinkToken::draw())).into(),
            ring_tokens: BTreeMap::new(),
            mode: if host.is_some() { Mode::Paper } else { Mode::Table },
            phones: BTreeMap::new(),
            last_phone: PhoneId::default(),
            shown: BTreeMap::new(),
            unlisted: Vec::new(),
            benched: Vec::new(),
            sent_away: BTreeSet::new(),
            reversals: Vec::new(),
            paused: false,
            doodles: true,
            games: None,
        }
    }

    pub fn token(&self, link: LinkKind) -> LinkToken {
        self.tokens.get(&link).cloned().unwrap_or_default()
    }

    pub fn is_tournament(&self) -> bool {
        self.mode == Mode::Tournament
    }

    pub fn games_planned(&self, event: &Event) -> u32 {
        self.games.unwrap_or_else(|| event.games_planned())
    }

    pub fn is_last_game(&self, event: &Event) -> bool {
        event.game_number() >= self.games_planned(event)
    }

    /// Whether two phones are for one person. At the one table, and off the list, people are known by name alone.
    pub fn is_same_person(&self, phone: &Phone, other: &Phone) -> bool {
        if self.mode != Mode::Table && (phone.player.is_some() || other.player.is_some()) {
            return phone.player == other.player;
        }
        likeness(&ComparedName::new(&phone.name, ""), &ComparedName::new(&other.name, "")) == Likeness::Same
    }

    pub fn phone_with(&self, token: &SeatToken) -> Option<PhoneId> {
        self.phones.iter().find(|(_, phone)| phone.token == *token).map(|(&id, _)| id)
    }

    /// Takes these phones out, and notes that they are to be told.
    pub fn send_away(&mut self, is_unwanted: impl Fn(PhoneId, &Phone) -> bool) {
        let unwanted = self.phones.extract_if(.., |&id, phone| is_unwanted(id, phone));
        self.sent_away.extend(unwanted.map(|(_, phone)| phone.token));
    }

    /// Notes that a phone's owner has read a sheet. The phone keeps the one that it has of that card game.
    pub fn note_read(&mut self, token: &SeatToken, table: TableNumber, rules: Rules) {
        let sheets = self.shown.entry(token.clone()).or_default();
        match sheets.iter_mut().find(|sheet| sheet.rules.card_game() == rules.card_game()) {
            Some(sheet) => sheet.is_read = true,
            None => sheets.push(ShownSheet { table, rules, is_read: true, is_collected: false }),
        }
    }

    /// What an admitted phone stands for at a table.
    pub fn occupant(&self, id: PhoneId) -> Option<Occupant> {
        let phone = self.phones.get(&id).filter(|phone| phone.admitted)?;
        if self.mode == Mode::Table { Some(Occupant::Guest(id)) } else { phone.player.map(Occupant::Player) }
    }

    pub fn phone_of(&self, occupant: Occupant) -> Option<(PhoneId, &Phone)> {
        let is_theirs = |(id, phone): &(PhoneId, &Phone)| {
            phone.admitted && (occupant == Occupant::Guest(*id) || phone.player.map(Occupant::Player) == Some(occupant))
        };
        self.phones.iter().map(|(&id, phone)| (id, phone)).find(is_theirs)
    }
}

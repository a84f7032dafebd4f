//! A TV that opens the bare address. It shows a short code, and gets the board's link once the leader confirms that.

use std::{collections::HashMap, ops::Range};

use serde::Serialize;
use ts_rs::TS;

use super::{links::Link, tokens::SeatToken};
use crate::error::RoomError;

/// There are more codes than there can be connections.
const CODES: Range<u16> = 1000..10_000;

/// A screen that asks to be a board. Its code is no secret and opens nothing, but tells the leader which screen is
/// asking.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Pairing {
    pub code: u16,
    /// The board's link, once the leader has confirmed the code.
    pub link: Option<String>,
    #[serde(skip)]
    is_connected: bool,
}

#[derive(Default)]
pub(crate) struct Pairings(HashMap<SeatToken, Pairing>);

impl Pairings {
    pub fn of(&self, seat: &SeatToken) -> Option<&Pairing> {
        self.0.get(seat)
    }

    /// Gives a screen a code. One that connects again keeps its own, unless another has come while it was away.
    pub fn connect(&mut self, seat: &SeatToken) {
        if let Some(pairing) = self.0.get_mut(seat) {
            pairing.is_connected = true;
            return;
        }
        self.0.retain(|_, pairing| pairing.is_connected);
        let is_free = |code: &u16| self.0.values().all(|pairing| pairing.code != *code);
        let code = std::iter::repeat_with(|| rand::random_range(CODES)).find(is_free).expect("the codes never end");
        self.0.insert(seat.clone(), Pairing { code, link: None, is_connected: true });
    }

    pub fn disconnect(&mut self, seat: &SeatToken) {
        if let Some(pairing) = self.0.get_mut(seat) {
            pairing.is_connected = false;
        }
    }

    /// The codes of the screens that are connected and waiting for the leader.
    pub fn waiting_codes(&self) -> Vec<u16> {
        let waiting = self.0.values().filter(|pairing| pairing.is_connected && pairing.link.is_none());
        let mut codes: Vec<u16> = waiting.map(|pairing| pairing.code).collect();
        codes.sort_unstable();
        codes
    }

    pub fn confirm(&mut self, code: u16, board: &Link) -> Result<(), RoomError> {
        let pairing = self.0.values_mut().find(|pairing| pairing.code == code).ok_or(RoomError::NoSuchScreen)?;
        pairing.link = Some(board.url.clone());
        Ok(())
    }
}

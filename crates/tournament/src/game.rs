//! One game: who sat where, what they took, and who moved afterwards.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tablehop_games::bridge::tricks_in_round;
use ts_rs::TS;

use crate::{PlayerId, TableNumber};

/// The tricks, or the place, of each player who took part.
pub(crate) type Counts = BTreeMap<PlayerId, u32>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// The tables, in the order of their numbers. Those have gaps once a table has been closed.
    pub tables: Vec<Table>,
    /// The rotation that followed.
    pub moves: Vec<Move>,
    /// The table that each player goes to whose move was accepted after the game had begun, and waits for the rotation.
    pub(crate) transfers: BTreeMap<PlayerId, TableNumber>,
    pub(crate) start: Start,
    /// Time has been called, which ends every table's game on phones as it stands.
    pub is_time_called: bool,
}

/// What is known of a game's start, apart from its results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Start {
    #[default]
    Unseen,
    /// The game's clock was started, or a card was played on a phone.
    Seen,
    /// The evening was finished first.
    Never,
}

impl Game {
    pub fn table(&self, number: TableNumber) -> Option<&Table> {
        self.position(number).ok().map(|index| &self.tables[index])
    }

    pub(crate) fn position(&self, number: TableNumber) -> Result<usize, usize> {
        self.tables.binary_search_by_key(&number, |table| table.number)
    }

    /// The tables at which somebody still sits.
    pub fn open_tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(|table| table.seated().next().is_some())
    }

    /// Whether the game is played at tables whose players are not known.
    pub fn is_unnamed(&self) -> bool {
        self.tables.first().is_some_and(|table| table.seats.is_empty())
    }

    pub fn table_of(&self, player: PlayerId) -> Option<&Table> {
        self.tables.iter().find(|table| table.seated().any(|id| id == player))
    }

    pub fn has_results(&self) -> bool {
        self.tables.iter().any(Table::has_results)
    }

    /// Whether play is under way. From then on a leaver's seat is kept for their counts, and moves wait for the
    /// rotation.
    pub fn has_begun(&self) -> bool {
        self.start == Start::Seen || self.has_results()
    }
}

/// A player's place at a table, for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerSeat {
    pub player: PlayerId,
    /// The player sat down after the game had begun.
    pub late: bool,
    /// The player got up before the game ended. The seat stays, because rounds that they played may yet be entered.
    pub left: bool,
}

impl PlayerSeat {
    pub(crate) fn new(player: PlayerId) -> Self {
        Self { player, late: false, left: false }
    }

    pub fn whole_game(self) -> bool {
        !self.late && !self.left
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scores {
    /// The tricks of each round, by its number from 1.
    Rounds(BTreeMap<u32, Counts>),
    Totals(Counts),
    /// The players' places, where 1 is the best. Places may be shared.
    Places(Counts),
}

impl Default for Scores {
    fn default() -> Self {
        Self::Rounds(BTreeMap::new())
    }
}

impl Scores {
    /// The columns: each round with its number, or the totals or places with none.
    pub fn columns(&self) -> Vec<(Option<u32>, &Counts)> {
        match self {
            Self::Rounds(rounds) => rounds.iter().map(|(&round, counts)| (Some(round), counts)).collect(),
            Self::Totals(counts) | Self::Places(counts) => vec![(None, counts)],
        }
    }

    pub fn column(&self, round: Option<u32>) -> Option<&Counts> {
        match (self, round) {
            (Self::Rounds(rounds), Some(round)) => rounds.get(&round),
            (Self::Totals(counts) | Self::Places(counts), None) => Some(counts),
            _ => None,
        }
    }
}

/// How a table's movers are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "by", rename_all = "kebab-case")]
pub enum RankingMethod {
    /// The whole game's counts decide.
    #[default]
    Counts,
    /// Whatever rounds there are decide.
    Partial,
    Skip,
    Pick {
        up: PlayerId,
        down: PlayerId,
    },
}

/// The most tricks that one player can have in a game by the clock. The limit only keeps sums from overflowing.
pub const MOST_TRICKS_BY_THE_CLOCK: u32 = 999;

/// What a column of counts adds up to, beside what it should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Sum {
    pub got: u32,
    pub least: u32,
    /// The highest right sum. It is above `least` only for the totals of a game by the clock, or in which somebody came
    /// or went.
    pub most: u32,
}

impl Sum {
    /// The allowed sum that is nearest to this one.
    pub fn expected(self) -> u32 {
        self.got.min(self.most).max(self.least)
    }

    pub fn is_off(self) -> bool {
        !(self.least..=self.most).contains(&self.got)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub number: TableNumber,
    pub seats: Vec<PlayerSeat>,
    pub dealer: Option<PlayerId>,
    pub scores: Scores,
    /// What the phones have handed in. `scores` has the same, except where the leader has typed something else.
    pub played: Scores,
    pub way: RankingMethod,
    /// The players who sat down too late to have any count by the end of the game.
    pub sat_out: BTreeSet<PlayerId>,
}

impl Table {
    pub fn seated(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter(|seat| !seat.left).map(|seat| seat.player)
    }

    /// The players who are there for the whole game. Only they can be moved by their result.
    pub fn ranked(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().filter(|seat| seat.whole_game()).map(|seat| seat.player)
    }

    pub fn columns(&self) -> Vec<(Option<u32>, &Counts)> {
        self.scores.columns()
    }

    /// How many of the entered columns have no count for this player.
    pub(crate) fn columns_without(&self, player: PlayerId) -> usize {
        self.columns().iter().filter(|(_, counts)| !counts.contains_key(&player)).count()
    }

    /// The seats of those who played. Somebody who left, or sat the game out, did only if they have a result.
    pub fn seats_played(&self) -> impl Iterator<Item = &PlayerSeat> {
        let is_in_doubt = |seat: &PlayerSeat| seat.left || self.sat_out.contains(&seat.player);
        self.seats.iter().filter(move |seat| !is_in_doubt(seat) || self.result(seat.player).is_some())
    }

    pub fn column(&self, round: Option<u32>) -> Option<&Counts> {
        self.scores.column(round)
    }

    pub fn count(&self, round: u32, player: PlayerId) -> Option<u32> {
        self.column(Some(round))?.get(&player).copied()
    }

    pub fn total(&self, player: PlayerId) -> Option<u32> {
        self.result(player).filter(|_| !self.has_places())
    }

    pub fn place(&self, player: PlayerId) -> Option<u32> {
        self.result(player).filter(|_| self.has_places())
    }

    /// A player's tricks in all, or their place.
    pub fn result(&self, player: PlayerId) -> Option<u32> {
        self.columns().iter().filter_map(|(_, counts)| counts.get(&player).copied()).reduce(|a, b| a + b)
    }

    pub fn has_places(&self) -> bool {
        matches!(self.scores, Scores::Places(_))
    }

    pub fn has_results(&self) -> bool {
        !self.columns().is_empty()
    }

    pub fn is_complete(&self, rounds: u32) -> bool {
        self.column(None).is_some() || (1..=rounds).all(|round| self.column(Some(round)).is_some())
    }

    /// The sum of one round's counts, or with no round, of the totals of a game of `rounds`. With 0 rounds, as by
    /// the clock, any sum of totals is right.
    pub fn sum(&self, round: Option<u32>, counts: &Counts, rounds: u32) -> Sum {
        let got = counts.values().fold(0, |sum: u32, &count| sum.saturating_add(count));
        let with_everyone = tricks_in_round(counts.len());
        match round {
            Some(_) => Sum { got, least: with_everyone, most: with_everyone },
            None if rounds == 0 => Sum { got, least: 0, most: got },
            None => Sum { got, least: rounds * with_everyone, most: rounds * tricks_in_round(self.ranked().count()) },
        }
    }

    /// What a column that is not entered may come to, whoever turns out to have played.
    pub fn sum_to_come(&self, round: Option<u32>, rounds: u32) -> Sum {
        let tricks = |players: usize| tricks_in_round(players) * if round.is_some() { 1 } else { rounds };
        Sum { got: 0, least: tricks(self.seats.len()), most: tricks(self.ranked().count()) }
    }

    /// Whether a column is as the phones handed it in. Its sum may be short, but it is no miscount.
    pub fn is_from_phones(&self, round: Option<u32>) -> bool {
        self.column(round).is_some_and(|counts| self.played.column(round) == Some(counts))
    }

    pub fn has_off_sum(&self, rounds: u32) -> bool {
        let is_off = |(round, counts)| !self.is_from_phones(round) && self.sum(round, counts, rounds).is_off();
        !self.has_places() && self.columns().into_iter().any(is_off)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Up,
    Down,
}

/// A change of table that a player's result has brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Move {
    pub id: PlayerId,
    pub from: TableNumber,
    pub to: TableNumber,
    pub direction: Direction,
    /// The player was level with another, and the rule for ties decided.
    pub tie: bool,
}

/// A change of table that no result has caused.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Transfer {
    pub id: PlayerId,
    pub from: TableNumber,
    pub to: TableNumber,
}

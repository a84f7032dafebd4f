//! How far the tables are in practice and in the games, and who would move.

use serde::Serialize;
use tablehop_tournament::{
    Event, PlayerId, Presence, RankingMethod, Table, TableNumber, Transfer, rebalance,
    rotation::{self, Verdict},
};
use ts_rs::TS;

use crate::{result_form::ResultForms, views::visibility::Visibility};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GamesGuidance {
    /// A game that was cut short has some rounds to go by.
    pub can_be_cut_short: bool,
    pub progress: Vec<TableProgress>,
    /// The forms of the current game, unless the leader has gone back to correct an earlier one.
    pub results: ResultForms,
    /// The tables whose results are not all in.
    pub missing: Vec<TableNumber>,
    /// The games that have results, or can be given them.
    pub games_with_names: Vec<u32>,
    /// It is known where everyone sat in every game.
    pub knows_every_journey: bool,
    /// The game's clock has started or it has a result, so moves wait for the rotation.
    pub game_has_begun: bool,
    /// Who would change table if the game ended now, in the order of the alphabet.
    pub moves_ahead: Vec<Transfer>,
    /// The moves that would even out the tables.
    pub rebalance: Vec<Transfer>,
    /// The players who have come since the last rotation.
    pub arrivals: Vec<Arrival>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableProgress {
    pub table: TableNumber,
    pub ready: bool,
    /// How many rule sheets the table has, with its players' own copies.
    pub sheets: u32,
    pub sheets_back: u32,
    pub way: RankingMethodKind,
    /// Why the movers would pass the table by, if they would.
    pub passed_by: Option<PassedBy>,
}

/// A [`RankingMethod`] without a pick's players, which would tell who goes down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RankingMethodKind {
    Counts,
    Partial,
    Skip,
    Pick,
}

/// Why a rotation passes a table by. The message for each is `verdict-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PassedBy {
    Skipped,
    Unranked,
    Dispersing,
    TooFewMovers,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Arrival {
    pub id: PlayerId,
    pub table: TableNumber,
    /// The player sits down at the next rotation.
    pub waits: bool,
    /// The player counts as having played all of a game that has begun, which only the leader can know to be untrue.
    pub is_ranked: bool,
}

impl GamesGuidance {
    pub(super) fn of(event: &Event, earlier_game: Option<u32>, visibility: Visibility) -> Self {
        let tables = event.game().open_tables().zip(rotation::verdicts(event));
        Self {
            can_be_cut_short: !event.card_game().has_places(),
            progress: tables.map(|(table, (_, verdict))| TableProgress::of(event, table, &verdict)).collect(),
            results: ResultForms::of(event, earlier_game, visibility),
            missing: rotation::missing(event),
            games_with_names: (1..).zip(&event.games).filter(|(_, game)| !game.is_unnamed()).map(|(n, _)| n).collect(),
            knows_every_journey: event.knows_every_journey(),
            game_has_begun: event.game().has_begun(),
            moves_ahead: rotation::moves_ahead(event),
            rebalance: rebalance(event),
            arrivals: event.arrivals().filter_map(|id| Arrival::of(event, id)).collect(),
        }
    }
}

impl TableProgress {
    fn of(event: &Event, table: &Table, verdict: &Verdict) -> Self {
        let number = table.number;
        Self {
            table: number,
            ready: event.ready.get(&number) == Some(&true),
            sheets: event.sheets_at(number),
            sheets_back: event.sheets_back.get(&number).copied().unwrap_or(0),
            way: match table.way {
                RankingMethod::Counts => RankingMethodKind::Counts,
                RankingMethod::Partial => RankingMethodKind::Partial,
                RankingMethod::Skip => RankingMethodKind::Skip,
                RankingMethod::Pick { .. } => RankingMethodKind::Pick,
            },
            passed_by: match verdict {
                Verdict::Skipped => Some(PassedBy::Skipped),
                Verdict::Unranked => Some(PassedBy::Unranked),
                Verdict::Dispersing => Some(PassedBy::Dispersing),
                Verdict::TooFewMovers => Some(PassedBy::TooFewMovers),
                Verdict::Decided { .. } => None,
            },
        }
    }
}

impl Arrival {
    fn of(event: &Event, id: PlayerId) -> Option<Self> {
        let game = event.game();
        Some(Self {
            id,
            table: event.table_for(id)?,
            waits: matches!(event.players[&id].presence, Presence::Waiting { .. }),
            is_ranked: game.has_begun()
                && game.table_of(id).is_some_and(|table| table.ranked().any(|other| other == id)),
        })
    }
}

//! A table's results as a form, on the laptop and on a helper's phone. It holds names and counts, and no house rules.

use serde::{Deserialize, Serialize};
use tablehop_games::bridge::tricks_in_round;
use tablehop_tournament::{
    Alphabet, Command, Count, Event, Labels, MOST_TRICKS_BY_THE_CLOCK, Placing, PlayerId, PlayerSeat, Refusal, Stage,
    Sum, Table, TableNumber, rotation,
};
use ts_rs::TS;

use crate::{
    error::{EventError, HostError},
    views::visibility::Visibility,
};

/// A saved count or place. A screen that the room can see is told only that there is one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub enum Cell {
    #[serde(rename = "•")]
    Hidden,
    #[serde(untagged)]
    Count(u32),
}

/// A cell, or none, for each seat of a form.
type Column = Vec<Option<Cell>>;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ResultForms {
    pub game: u32,
    /// The silent games have begun, so results are taken.
    pub open: bool,
    pub has_places: bool,
    /// There are only totals, and any sum of them is right.
    pub by_the_clock: bool,
    pub forms: Vec<ResultForm>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ResultForm {
    pub table: TableNumber,
    pub seats: Vec<FormSeat>,
    /// The players who got up during the game.
    pub left: Vec<PlayerId>,
    /// What has been entered: each round, and last the totals or the places.
    pub columns: Vec<Column>,
    /// The limits of each column.
    pub limits: Vec<ColumnLimits>,
    /// Each seat's tricks so far, or its place.
    pub results: Column,
    pub awaited: bool,
}

/// One row of a form.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FormSeat {
    pub id: PlayerId,
    pub label: String,
    /// The player was there for the whole game, and so must have a count.
    pub whole_game: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ColumnLimits {
    pub round: Option<u32>,
    /// The least and the most that one player can have.
    pub least: u32,
    pub most: u32,
    pub sum: Sum,
    /// What is wrong with an entered column that does not add up. It is left out where the room can see the screen.
    pub doubt: Option<Refusal>,
    /// The players who came or went, and are taken to have missed this column. The typing passes over them.
    pub absent: Vec<PlayerId>,
    /// The `absent` players who may have played all the same, and be on the slip.
    pub maybe_played: Vec<PlayerId>,
    /// The sum of a slip that lacks those players, if one that has them would add up differently.
    pub sum_without_them: Option<u32>,
    /// The positions of the columns that entering this one replaces, its own included.
    pub replaces: Vec<usize>,
}

/// A column of results, as somebody has typed it into a form.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Entered {
    pub game: u32,
    pub table: TableNumber,
    /// The round. With none, the counts are totals or places.
    pub round: Option<u32>,
    /// The counts that were typed. Whoever is not among them keeps the count that is saved.
    pub counts: Vec<Count>,
    /// The form's columns as they stood when it was begun.
    pub seen: Vec<Column>,
    pub keep: bool,
}

fn rounds(event: &Event) -> impl Iterator<Item = Option<u32>> + use<> {
    (1..=event.rounds()).map(Some).chain([None])
}

/// The columns that entering one replaces. Totals replace every round, and a round replaces the totals.
fn replaced_by(event: &Event, round: Option<u32>) -> impl Iterator<Item = (usize, Option<u32>)> + use<> {
    rounds(event).enumerate().filter(move |&(_, other)| other == round || other.is_none() || round.is_none())
}

fn column(table: &Table, seats: &[PlayerSeat], round: Option<u32>) -> Vec<Option<u32>> {
    seats.iter().map(|seat| table.column(round)?.get(&seat.player).copied()).collect()
}

fn cells(counts: impl IntoIterator<Item = Option<u32>>, visibility: Visibility) -> Column {
    let cell = |count| if visibility == Visibility::Projected { Cell::Hidden } else { Cell::Count(count) };
    counts.into_iter().map(|count| count.map(cell)).collect()
}

impl ResultForms {
    /// The forms of an earlier game, if there is one of that number, and otherwise of the current one.
    pub fn of(event: &Event, earlier: Option<u32>, visibility: Visibility) -> Self {
        let has_forms =
            |&game: &u32| (1..event.game_number()).contains(&game) && !event.games[game as usize - 1].is_unnamed();
        let earlier = earlier.filter(has_forms);
        let (tables, missing): (Vec<&Table>, _) = match earlier {
            Some(game) => (event.games[game as usize - 1].tables.iter().collect(), Vec::new()),
            None => (event.game().open_tables().collect(), rotation::missing(event)),
        };
        let labels = Labels::of(event);
        let alphabet = Alphabet::of(event);
        let row = |seat: &PlayerSeat| FormSeat {
            id: seat.player,
            label: labels.get(seat.player).into(),
            whole_game: seat.whole_game(),
        };
        let form = |table: &Table| {
            let seats = alphabet.listed_seats(event, table);
            ResultForm {
                table: table.number,
                seats: seats.iter().map(row).collect(),
                left: seats.iter().filter(|seat| seat.left).map(|seat| seat.player).collect(),
                columns: rounds(event).map(|round| cells(column(table, &seats, round), visibility)).collect(),
                limits: rounds(event).map(|round| ColumnLimits::of(event, table, round, visibility)).collect(),
                results: cells(seats.iter().map(|seat| table.result(seat.player)), visibility),
                awaited: missing.contains(&table.number),
            }
        };
        Self {
            game: earlier.unwrap_or(event.game_number()),
            open: event.stage >= Stage::Play,
            has_places: event.card_game().has_places(),
            by_the_clock: event.is_by_the_clock(),
            forms: tables.into_iter().map(form).collect(),
        }
    }
}

impl ColumnLimits {
    fn of(event: &Event, table: &Table, round: Option<u32>, visibility: Visibility) -> Self {
        let has_places = event.card_game().has_places();
        let rounds_counted = if round.is_some() { 1 } else { event.rounds() };
        let most_tricks = if event.is_by_the_clock() {
            MOST_TRICKS_BY_THE_CLOCK
        } else {
            rounds_counted * tricks_in_round(table.ranked().count())
        };
        let entered = table.column(round).filter(|_| visibility != Visibility::Projected);
        let sum = match entered {
            Some(counts) => table.sum(round, counts, event.rounds()),
            None => table.sum_to_come(round, event.rounds()),
        };
        let is_off = !has_places && entered.is_some() && !table.is_from_phones(round) && sum.is_off();
        let is_absent = |seat: &&PlayerSeat| match table.column(round) {
            Some(counts) => !counts.contains_key(&seat.player),
            None => seat.left || (seat.late && round == Some(1)),
        };
        let absent: Vec<&PlayerSeat> = table.seats.iter().filter(is_absent).collect();
        let had_gone_before = |seat: &PlayerSeat| {
            let lacks_them =
                |earlier| table.column(Some(earlier)).is_some_and(|counts| !counts.contains_key(&seat.player));
            !seat.late && (1..round.unwrap_or(1)).any(lacks_them)
        };
        let maybe_played = absent.iter().filter(|seat| table.column(round).is_none() && !had_gone_before(seat));
        // With one more player, a round has fewer tricks.
        let others = table.seats.len() - absent.len();
        let sum_tells =
            !has_places && !event.is_by_the_clock() && tricks_in_round(others + 1) < tricks_in_round(others);
        Self {
            round,
            least: if has_places { 1 } else { 0 },
            most: if has_places { table.seats.len() as u32 } else { most_tricks },
            sum,
            doubt: is_off.then(|| Refusal::SumIsOff { got: sum.got, expected: sum.expected() }),
            absent: absent.iter().map(|seat| seat.player).collect(),
            maybe_played: maybe_played.map(|seat| seat.player).collect(),
            sum_without_them: sum_tells.then(|| rounds_counted * tricks_in_round(others)),
            replaces: replaced_by(event, round).map(|(position, _)| position).collect(),
        }
    }
}

impl Entered {
    /// The command that records the column. It refuses to replace a different result that is not the one in `seen`.
    pub(crate) fn into_command(self, event: &Event) -> Result<Command, HostError> {
        let Self { game, table: number, round, mut counts, seen, keep } = self;
        let played = (game as usize).checked_sub(1).and_then(|index| event.games.get(index));
        let table =
            played.ok_or(Refusal::NoSuchGame { game })?.table(number).ok_or(Refusal::NoSuchTable { table: number })?;
        let seats = Alphabet::of(event).listed_seats(event, table);
        for (&id, &tricks) in table.column(round).into_iter().flatten() {
            if counts.iter().all(|count| count.id != id) {
                counts.push(Count { id, tricks: Some(tricks) });
            }
        }
        let typed = |seat: &PlayerSeat| counts.iter().find(|count| count.id == seat.player)?.tricks;
        let is_there = column(table, &seats, round) == seats.iter().map(typed).collect::<Vec<_>>();
        // Somebody who has arrived since has a blank, which is nobody's result.
        let is_unseen = |(position, other): (usize, Option<u32>)| {
            let saved: Vec<u32> = column(table, &seats, other).into_iter().flatten().collect();
            let seen: Vec<Cell> = seen.get(position).into_iter().flatten().flatten().copied().collect();
            let differs = |(&count, &cell): (&u32, &Cell)| cell != Cell::Hidden && cell != Cell::Count(count);
            !saved.is_empty() && (saved.len() != seen.len() || saved.iter().zip(&seen).any(differs))
        };
        if !is_there && replaced_by(event, round).any(is_unseen) {
            return Err(EventError::Clash.into());
        }
        Ok(if event.card_game().has_places() {
            let places = counts.iter().map(|count| Placing { id: count.id, place: count.tricks }).collect();
            Command::Places { game, table: number, places }
        } else {
            Command::Score { game, table: number, round, counts, keep }
        })
    }
}

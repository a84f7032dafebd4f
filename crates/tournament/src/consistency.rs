//! Whether stored changes can belong to an event, as those of another version of it may not.
//!
//! This is all that the rest of the code assumes of an [`Event`]. It is no second judge of commands: whatever any
//! release has stored must pass, so a rule is added here only if no command has ever broken it.

use std::collections::BTreeSet;

use tablehop_games::bridge::{Dispute, DisputedCard};

use crate::{
    Change, Event, MAX_PLAYERS, Move, PlayerId, Presence, RankingMethod, Scores, Stage, Table, TableNumber,
    game::Counts,
    programme::{GAMES, MOST_QUESTIONS, checked_questions},
    write_up::{checked_actions, checked_paragraphs},
};

/// The limit on a stored count or place. It is above any that can be entered, and low enough that no sum overflows.
const MOST_COUNT: u32 = 10_000;
const MOST_ROUNDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the changes do not fit the event")]
pub struct Contradiction;

impl Event {
    /// Applies one command's changes. After an error the event is half changed, and must be thrown away.
    pub fn apply_checked(&mut self, changes: &[Change]) -> Result<(), Contradiction> {
        for change in changes {
            if !self.can_take(change) {
                return Err(Contradiction);
            }
            self.apply(change);
        }
        // In the middle of a command, somebody may have two seats or none.
        let touches_seats =
            |change: &Change| matches!(change, Change::Seats { .. } | Change::Player(_) | Change::RankingMethod { .. });
        if changes.iter().any(touches_seats) && !self.is_seated_soundly() { Err(Contradiction) } else { Ok(()) }
    }

    fn can_take(&self, change: &Change) -> bool {
        match change {
            Change::Settings(settings) => settings.clone().checked().is_ok(),
            Change::Rules(order) => {
                let card_games: BTreeSet<_> = order.iter().map(|rules| rules.card_game()).collect();
                card_games.len() == 1 && self.stage == Stage::SetUp
            }
            Change::Player(player) => {
                let is_next = player.id == self.last_id.next() && self.players.len() < MAX_PLAYERS;
                let waits_nowhere = matches!(player.presence, Presence::Waiting { table } if !is_table(table));
                (is_next || self.players.contains_key(&player.id)) && !waits_nowhere
            }
            Change::PlayerRemoved(id) => {
                let mut tables = self.games.iter().flat_map(|game| &game.tables);
                !tables.any(|table| has_seat(table, *id))
            }
            Change::Seats { table, seats, dealer } => {
                let players: BTreeSet<PlayerId> = seats.iter().map(|seat| seat.player).collect();
                is_table(*table)
                    && !self.game().is_unnamed()
                    && players.len() == seats.len()
                    && players.iter().all(|id| self.players.contains_key(id))
                    && dealer.is_none_or(|id| players.contains(&id))
            }
            Change::Scores { game, table, scores } => self.can_score(*game, *table, scores),
            Change::Rotated(moves) => self.stage == Stage::Play && moves.iter().all(|step| self.can_move(step)),
            Change::Stage(stage) => *stage >= Stage::Play || !self.play_has_begun(),
            Change::Talk(talk) => {
                self.stage == Stage::Talk && self.can_replay(talk.step) && talk.question < MOST_QUESTIONS
            }
            Change::Disputes { tricks, .. } => tricks.iter().all(is_whole_trick),
            Change::Language { id, .. } | Change::Stays { id, .. } => self.players.contains_key(id),
            Change::RingsPrinted(printed) => printed.rings.are_in_order() && is_table(printed.last_table),
            Change::Timing(timing) => timing.checked().is_ok(),
            Change::Questions { step, lines } => checked_questions(*step, lines.as_deref().unwrap_or_default()).is_ok(),
            Change::Logo(logo) => logo.as_ref().is_none_or(|logo| logo.pixels().is_ok()),
            Change::Agreed(lines) | Change::ReportText { lines, .. } => checked_paragraphs(lines).is_ok(),
            Change::Actions(actions) => checked_actions(actions).is_ok(),
            Change::Note { slide, note } => slide.step.has_questions() && checked_paragraphs(&note.lines).is_ok(),
            Change::NeverBegan => self.stage == Stage::Talk,
            Change::Transfer { id, to } => self.players.contains_key(id) && to.is_none_or(is_table),
            Change::SelfMoving(on) => *on || !self.game().is_unnamed(),
            Change::UnnamedTables(numbers) => {
                let is_in_order = numbers.is_sorted_by(|a, b| a < b) && numbers.iter().copied().all(is_table);
                self.self_moving && is_in_order && (self.game().tables.is_empty() || self.game().is_unnamed())
            }
            Change::GamesTonight(games) => games.is_none_or(|games| GAMES.contains(&games)),
            Change::TimeCalled => self.stage == Stage::Play,
            Change::Played(played) => is_within_limits(&played.scores),
            Change::Seed(_)
            | Change::Practised(_)
            | Change::Begun { .. }
            | Change::SatOut { .. }
            | Change::Practice
            | Change::SeatedByHand(_)
            | Change::RankingMethod { .. }
            | Change::Ready { .. }
            | Change::SheetsBack { .. }
            | Change::Printed(_) => true,
        }
    }

    fn can_score(&self, game: u32, number: TableNumber, scores: &Scores) -> bool {
        let played = (game as usize).checked_sub(1).and_then(|index| self.games.get(index));
        let Some(table) = played.and_then(|game| game.table(number)) else { return false };
        let is_right_kind = !table.seats.is_empty()
            && self.stage >= Stage::Play
            && matches!(scores, Scores::Places(_)) == self.card_game().has_places();
        let is_of_table = |(_, counts): (_, &Counts)| is_right_kind && counts.keys().all(|&id| has_seat(table, id));
        is_within_limits(scores) && scores.columns().into_iter().all(is_of_table)
    }

    fn can_move(&self, step: &Move) -> bool {
        let starts_there = self.game().table(step.from).is_some_and(|table| has_seat(table, step.id));
        starts_there && self.game().table(step.to).is_some()
    }

    /// Whether everyone seated is playing, and at one table only, and whoever is picked to move sits at that table.
    fn is_seated_soundly(&self) -> bool {
        let mut seated = BTreeSet::new();
        self.game().tables.iter().all(|table| {
            let sits_here = |id| table.seated().any(|other| other == id);
            let picks_are_here = match table.way {
                RankingMethod::Pick { up, down } => up != down && sits_here(up) && sits_here(down),
                _ => true,
            };
            picks_are_here
                && table.seated().all(|id| seated.insert(id) && self.players[&id].presence == Presence::Playing)
        })
    }
}

fn is_within_limits(scores: &Scores) -> bool {
    scores.columns().into_iter().all(|(round, counts)| {
        round.is_none_or(|round| (1..=MOST_ROUNDS).contains(&round))
            && counts.values().all(|&count| count <= MOST_COUNT)
    })
}

fn is_table(number: TableNumber) -> bool {
    number >= TableNumber::FIRST && number.position() < MAX_PLAYERS
}

fn has_seat(table: &Table, id: PlayerId) -> bool {
    table.seats.iter().any(|seat| seat.player == id)
}

fn is_whole_trick(dispute: &Dispute) -> bool {
    let cards = dispute.plays.len();
    let is_possible = |play: &DisputedCard| {
        play.rules.ranking().contains(&play.card.rank) && play.pointed.is_none_or(|position| position < cards)
    };
    dispute.taker < cards && dispute.plays.iter().all(is_possible)
}

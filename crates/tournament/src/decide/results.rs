//! Trick counts, places, and the end of a game.

use std::collections::{BTreeMap, BTreeSet};

use rand::{Rng, RngExt, seq::SliceRandom};
use tablehop_games::bridge::tricks_in_round;

use super::draft::{Draft, Outcome};
use crate::{
    Change, Count, MOST_TRICKS_BY_THE_CLOCK, Placing, PlayerId, PlayerSeat, Presence, RankingMethod, Refusal, Scores,
    Stage, Table, TableMethod, TableNumber, game::Counts, rotation,
};

impl<R: Rng> Draft<'_, R> {
    fn table_in(&self, game: u32, table: TableNumber) -> Result<&Table, Refusal> {
        let played = (game as usize).checked_sub(1).and_then(|index| self.event.games.get(index));
        let played = played.ok_or(Refusal::NoSuchGame { game })?;
        if played.is_unnamed() {
            return Err(Refusal::SelfMoving);
        }
        played.table(table).ok_or(Refusal::NoSuchTable { table })
    }

    pub(super) fn score(
        &mut self,
        game: u32,
        number: TableNumber,
        round: Option<u32>,
        counts: &[Count],
        keep: bool,
    ) -> Outcome {
        if self.event.card_game().has_places() {
            return Err(Refusal::NeedsPlaces);
        }
        self.begin_play()?;
        let table = self.table_in(game, number)?;
        let rounds = self.event.settings.rounds;
        if let Some(round) = round.filter(|round| !(1..=rounds).contains(round)) {
            return Err(Refusal::NoSuchRound { round, rounds });
        }
        let counts = self.of_everyone(table, round, counts)?;
        let sum = table.sum(round, &counts, self.event.rounds());
        let most = if round.is_none() && self.event.is_by_the_clock() { MOST_TRICKS_BY_THE_CLOCK } else { sum.most };
        if let Some((&id, &count)) = counts.iter().find(|(_, count)| **count > most) {
            return Err(Refusal::CountImpossible { name: self.name(id), count, most });
        }
        if sum.is_off() && !keep {
            return Err(Refusal::SumIsOff { got: sum.got, expected: sum.expected() });
        }
        let scores = match (round, &table.scores) {
            (None, _) => Scores::Totals(counts),
            (Some(round), Scores::Totals(_) | Scores::Places(_)) => Scores::Rounds([(round, counts)].into()),
            (Some(round), Scores::Rounds(others)) => {
                Scores::Rounds(others.clone().into_iter().chain([(round, counts)]).collect())
            }
        };
        self.push(Change::Scores { game, table: number, scores });
        Ok(())
    }

    /// Records a table's places. Only their order matters, so after a shared place the next may be skipped or not.
    pub(super) fn places(&mut self, game: u32, number: TableNumber, places: &[Placing]) -> Outcome {
        if !self.event.card_game().has_places() {
            return Err(Refusal::NeedsTricks);
        }
        self.begin_play()?;
        let table = self.table_in(game, number)?;
        let counts: Vec<_> = places.iter().map(|&Placing { id, place }| Count { id, tricks: place }).collect();
        let places = self.of_everyone(table, None, &counts)?;
        let most = table.seated().count().max(places.len()) as u32;
        if let Some((&id, &place)) = places.iter().find(|(_, place)| !(1..=most).contains(place)) {
            return Err(Refusal::PlaceImpossible { name: self.name(id), place, most });
        }
        if !places.values().any(|&place| place == 1) {
            return Err(Refusal::NoFirstPlace);
        }
        self.push(Change::Scores { game, table: number, scores: Scores::Places(places) });
        Ok(())
    }

    /// The counts of those who played, if every seat is accounted for exactly once.
    fn of_everyone(&self, table: &Table, round: Option<u32>, counts: &[Count]) -> Result<Counts, Refusal> {
        let mut given = BTreeMap::new();
        for &Count { id, tricks } in counts {
            if !table.seats.iter().any(|seat| seat.player == id) {
                return Err(Refusal::NotAtTable { id, table: table.number });
            }
            if given.insert(id, tricks).is_some() {
                return Err(Refusal::CountTwice { name: self.name(id) });
            }
        }
        let known_absent = |id| table.column(round).is_some_and(|counts| !counts.contains_key(&id));
        let lacking = |seat: &&PlayerSeat| match given.get(&seat.player) {
            Some(Some(_)) => false,
            Some(None) => seat.whole_game(),
            None => !seat.left && !known_absent(seat.player),
        };
        let played: Counts = given.iter().filter_map(|(&id, &tricks)| Some((id, tricks?))).collect();
        let seats = table.seats.iter().filter(|seat| played.is_empty() || lacking(seat));
        let names: Vec<_> = seats.map(|seat| self.name(seat.player)).collect();
        if names.is_empty() { Ok(played) } else { Err(Refusal::CountMissing { names }) }
    }

    pub(super) fn clear_scores(&mut self, game: u32, table: TableNumber) -> Outcome {
        self.table_in(game, table)?;
        self.push(Change::Scores { game, table, scores: Scores::default() });
        Ok(())
    }

    pub(super) fn settle(&mut self, table: TableNumber, way: RankingMethod) -> Outcome {
        self.check_unfinished()?;
        self.begin_play()?;
        if self.event.self_moving {
            return Err(Refusal::SelfMoving);
        }
        let seated: Vec<PlayerId> = self.table(table)?.seated().collect();
        if let RankingMethod::Pick { up, down } = way {
            if let Some(id) = [up, down].into_iter().find(|id| !seated.contains(id)) {
                return Err(Refusal::NotAtTable { id, table });
            }
            if up == down {
                return Err(Refusal::SamePick);
            }
            if let Some(id) = [up, down].into_iter().find(|id| self.event.stayers.contains(id)) {
                return Err(Refusal::CannotBePicked { name: self.name(id) });
            }
            self.set_transfer(up, None);
            self.set_transfer(down, None);
        }
        self.push(Change::RankingMethod { table, way });
        Ok(())
    }

    pub(super) fn call_time(&mut self) -> Outcome {
        self.check_unfinished()?;
        if self.event.stage != Stage::Play {
            return Err(Refusal::NotYet);
        }
        self.push(Change::TimeCalled);
        Ok(())
    }

    pub(super) fn rotate(&mut self, game: u32, partial: bool, ways: &[TableMethod]) -> Outcome {
        self.check_unfinished()?;
        self.begin_play()?;
        if game != self.event.game_number() {
            return Err(Refusal::GameHasPassed { game });
        }
        let mut settled = BTreeSet::new();
        for &TableMethod { table, way } in ways {
            if !settled.insert(table) && self.table(table)?.way != way {
                return Err(Refusal::TwoWays { table });
            }
            self.settle(table, way)?;
        }
        if self.event.self_moving {
            return self.rotate_unseen();
        }
        let tables = rotation::missing(&self.event);
        if !partial && !tables.is_empty() {
            return Err(Refusal::ResultsMissing { tables });
        }

        let moves = rotation::moves(&rotation::verdicts(&self.event));
        let mut members = self.event.members();
        if members.is_empty() {
            return Err(Refusal::TooFewPlayers { players: 0, least: 2 });
        }
        for step in &moves {
            members.entry(step.from).or_default().retain(|&id| id != step.id);
            members.entry(step.to).or_default().push(step.id);
        }
        self.note_who_sat_out();
        self.push(Change::Rotated(moves));
        for (table, members) in members {
            members.iter().try_for_each(|&id| self.set_presence(id, Presence::Playing))?;
            self.set_seats(table, members.into_iter().map(PlayerSeat::new).collect());
        }
        self.rehearse();
        Ok(())
    }

    /// Notes who has no result as a game ends, so that the reports do not count the game for them.
    pub(super) fn note_who_sat_out(&mut self) {
        let mut changes = Vec::new();
        for table in self.event.game().tables.iter().filter(|table| table.has_results()) {
            let without_count = table.seated().filter(|&id| table.result(id).is_none());
            changes.extend(without_count.map(|id| Change::SatOut { table: table.number, id }));
        }
        for change in changes {
            self.push(change);
        }
    }

    /// In a practice event, fills in a new game's results by lot.
    pub(super) fn rehearse(&mut self) {
        if !self.event.practice || self.event.stage != Stage::Play {
            return;
        }
        let unplayed: Vec<Table> =
            self.event.game().open_tables().filter(|table| !table.has_results()).cloned().collect();
        for table in unplayed {
            let players = table.seated().collect();
            let scores = if self.event.card_game().has_places() {
                self.draw_places(players)
            } else {
                self.draw_tricks(&players)
            };
            self.push(Change::Scores { game: self.event.game_number(), table: table.number, scores });
        }
    }

    fn draw_tricks(&mut self, players: &[PlayerId]) -> Scores {
        let mut rounds = BTreeMap::new();
        for round in 1..=self.event.settings.rounds {
            let mut tricks = vec![0; players.len()];
            for _ in 0..tricks_in_round(players.len()) {
                tricks[self.rng.random_range(0..players.len())] += 1;
            }
            rounds.insert(round, players.iter().copied().zip(tricks).collect());
        }
        let table = Table { scores: Scores::Rounds(rounds), ..Table::default() };
        if self.event.is_by_the_clock() {
            return Scores::Totals(players.iter().filter_map(|&id| Some((id, table.total(id)?))).collect());
        }
        table.scores
    }

    fn draw_places(&mut self, mut players: Vec<PlayerId>) -> Scores {
        players.shuffle(self.rng);
        let in_teams = self.event.card_game().facts().has_teams;
        let team = players.len() as u32 / 2;
        let place = |nth: u32| match nth {
            _ if !in_teams || nth == 1 => nth,
            _ if nth <= team => 2,
            _ => 3,
        };
        Scores::Places(players.into_iter().zip((1..).map(place)).collect())
    }
}

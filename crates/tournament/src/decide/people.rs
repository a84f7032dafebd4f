//! The list of people.

use rand::Rng;

use super::draft::{Draft, Outcome};
use crate::{
    Change, Detail, Identified, MAX_PLAYERS, Person, Player, PlayerId, Presence, Refusal, Stage, When, likeness::fold,
    recognise, settings::checked_language,
};

impl<R: Rng> Draft<'_, R> {
    fn enrol(&mut self, person: Person, presence: Presence, played_before: bool) -> Result<PlayerId, Refusal> {
        if self.event.players.len() >= MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers { most: MAX_PLAYERS });
        }
        let id = self.event.last_id.next();
        self.push(Change::Player(Player { id, person, presence, played_before }));
        Ok(id)
    }

    pub(super) fn set_presence(&mut self, id: PlayerId, presence: Presence) -> Outcome {
        let player = self.player(id)?.clone();
        if player.presence != presence {
            self.push(Change::Player(Player { presence, ..player }));
        }
        Ok(())
    }

    pub(super) fn import(&mut self, people: &[Person], played_before: &[usize], identified: &[Identified]) -> Outcome {
        self.check_unfinished()?;
        if people.len() > MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers { most: MAX_PLAYERS });
        }
        let people = people.iter().map(Person::checked).collect::<Result<Vec<_>, _>>()?;
        let mut known: Vec<_> = recognise(&self.event, &people).into_iter().map(|found| found.same).collect();
        for &Identified { position, player } in identified {
            if let Some(id) = player {
                self.player(id)?;
            }
            if let Some(known) = known.get_mut(position) {
                *known = player;
            }
        }
        let added = known.iter().filter(|id| id.is_none()).count();
        for (index, (person, known)) in people.into_iter().zip(known).enumerate() {
            let played_before = played_before.contains(&index);
            match known {
                Some(id) => self.fill_in(id, person, played_before),
                None if self.event.stage == Stage::SetUp => {
                    self.enrol(person, Presence::Playing, played_before)?;
                }
                None => {
                    let id = self.enrol(person, Presence::Away, played_before)?;
                    self.arrive(id, if self.event.stage < Stage::Play { When::Now } else { When::NextGame })?;
                }
            }
        }
        if added > 0 {
            self.keep_seating_right(added > 1);
        }
        Ok(())
    }

    /// Takes from a second list only what the first one lacked, so the leader's edits stand.
    fn fill_in(&mut self, id: PlayerId, listed: Person, played_before: bool) {
        let mut player = self.event.players[&id].clone();
        player.person.age = player.person.age.or(listed.age);
        player.played_before |= played_before;
        if player.person.last.is_empty() && fold(&player.person.first) == fold(&listed.first) {
            player.person.last = listed.last;
        }
        if player.person.group.is_empty() {
            player.person.group = listed.group;
        }
        self.update(player);
    }

    fn update(&mut self, player: Player) {
        let id = player.id;
        if player == self.event.players[&id] {
            return;
        }
        self.push(Change::Player(player));
        // A new age may mean a new dealer, but not in the middle of a game.
        if let Some(table) = self.event.game().table_of(id).filter(|_| self.event.stage < Stage::Play) {
            self.set_seats(table.number, table.seats.clone());
        }
    }

    pub(super) fn add(&mut self, person: &Person, when: When) -> Outcome {
        let id = self.enrol(person.checked()?, Presence::Away, false)?;
        self.arrive(id, when)
    }

    pub(super) fn edit(&mut self, id: PlayerId, details: Vec<Detail>) -> Outcome {
        let mut player = self.player(id)?.clone();
        for detail in details {
            match detail {
                Detail::First(first) => player.person.first = first,
                Detail::Last(last) => player.person.last = last,
                Detail::Group(group) => player.person.group = group,
                Detail::Age(age) => player.person.age = age,
                Detail::PlayedBefore(played_before) => player.played_before = played_before,
                Detail::Stays(stays) => self.set_staying(id, stays),
                Detail::Language(tag) => {
                    self.push(Change::Language { id, tag: tag.as_deref().map(checked_language).transpose()? });
                }
            }
        }
        player.person = player.person.checked()?;
        self.update(player);
        Ok(())
    }

    /// Marks somebody who stays. That calls off a pick of them. If they have an accepted move, it calls off all such
    /// moves, since those even out the tables only together.
    fn set_staying(&mut self, id: PlayerId, stays: bool) {
        if stays == self.event.stayers.contains(&id) {
            return;
        }
        self.push(Change::Stays { id, stays });
        if stays {
            self.drop_pick_of(id);
        }
        if stays && self.event.game().transfers.contains_key(&id) {
            self.drop_transfers();
        }
    }

    pub(super) fn swap_names(&mut self) -> Outcome {
        let players: Vec<Player> = self.event.players.values().cloned().collect();
        for mut player in players.into_iter().filter(|player| !player.person.last.is_empty()) {
            std::mem::swap(&mut player.person.first, &mut player.person.last);
            self.push(Change::Player(player));
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, id: PlayerId) -> Outcome {
        self.player(id)?;
        if self.event.stage < Stage::Play {
            self.unseat(id);
        }
        let mut seats = self.event.games.iter().flat_map(|game| &game.tables).flat_map(|table| &table.seats);
        if seats.any(|seat| seat.player == id) {
            return Err(Refusal::HasPlayed { name: self.name(id) });
        }
        self.push(Change::PlayerRemoved(id));
        self.keep_seating_right(false);
        Ok(())
    }

    pub(super) fn attend(&mut self, ids: &[PlayerId], here: bool) -> Outcome {
        if self.event.stage != Stage::SetUp {
            return Err(Refusal::PlayHasBegun);
        }
        for &id in ids {
            self.set_presence(id, if here { Presence::Playing } else { Presence::Away })?;
        }
        self.keep_seating_right(false);
        Ok(())
    }
}

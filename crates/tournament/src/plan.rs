//! Shares out a meeting's minutes. The lengths are estimates; nobody has timed real troops.

use serde::Serialize;
use ts_rs::TS;

use crate::{CardGame, Event, Settings, Timing};

const MOST_GAMES: u32 = 6;
/// The fewest minutes that the talk is given, one for each slide that it cannot do without. Where the leader's own
/// minutes leave less, the plan runs over.
const SHORTEST_TALK: u32 = 7;

/// The length of each part of a meeting. All are in minutes, except the number of `games`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Plan {
    pub welcome: u32,
    pub practise: u32,
    pub collect: u32,
    pub games: u32,
    /// The length of each game, without the minute that follows it for counting and moving.
    pub game: u32,
    pub talk: u32,
}

impl Plan {
    /// The length of the whole meeting.
    pub fn minutes(self) -> u32 {
        self.welcome + self.practise + self.collect + self.minutes_for_games() + self.talk
    }

    /// The length of all the games, with the minute after each.
    pub fn minutes_for_games(self) -> u32 {
        self.games * (self.game + 1)
    }
}

impl Event {
    pub fn plan(&self) -> Plan {
        plan_around(self.programme.timing, &self.settings, self.card_game())
    }
}

/// A plan with at least two games, since one has no rotation, and two fifths or more for the talk.
pub fn plan(settings: &Settings, card_game: CardGame) -> Plan {
    plan_around(Timing::default(), settings, card_game)
}

fn plan_around(fixed: Timing, settings: &Settings, card_game: CardGame) -> Plan {
    let minutes = settings.minutes;
    let welcome = fixed.welcome.unwrap_or((minutes / 30).clamp(1, 4));
    let practise = fixed.practise.unwrap_or((minutes / 7).clamp(4, 10));
    let collect = fixed.collect.unwrap_or((minutes / 30).clamp(1, 2));
    let left = minutes.saturating_sub(welcome + practise + collect);
    let for_games = left.saturating_sub(fixed.talk.unwrap_or((minutes * 2).div_ceil(5)));
    let wanted = (card_game.facts().minutes)(settings.rounds);
    let longest = (for_games / fixed.games.unwrap_or(2)).saturating_sub(1).max(2);
    let game = fixed.game.unwrap_or(wanted.min(longest));
    let games = fixed.games.unwrap_or((for_games / (game + 1)).clamp(2, MOST_GAMES));
    let talk = fixed.talk.unwrap_or(left.saturating_sub(games * (game + 1)).max(SHORTEST_TALK));
    Plan { welcome, practise, collect, games, game, talk }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_plan_adds_up_and_keeps_two_fifths_for_the_talk() {
        for (minutes, rounds) in (20..=240).flat_map(|minutes| (1..=5).map(move |rounds| (minutes, rounds))) {
            for card_game in CardGame::ALL {
                let plan = plan(&Settings { minutes, rounds, ..Settings::default() }, card_game);
                assert!(plan.talk * 5 >= minutes * 2 && plan.games >= 2 && plan.game >= 2, "{plan:?}");
                assert_eq!(plan.minutes(), minutes);
            }
        }
    }

    #[test]
    fn what_the_leader_fixes_stays_and_the_rest_makes_room() {
        let planned = |fixed| plan_around(fixed, &Settings::default(), CardGame::default());
        let long_games = planned(Timing { game: Some(7), ..Timing::default() });
        assert_eq!(long_games, Plan { welcome: 2, practise: 8, collect: 2, games: 3, game: 7, talk: 24 });
        let long_talk = planned(Timing { talk: Some(32), ..Timing::default() });
        assert_eq!((long_talk.games, long_talk.game, long_talk.talk), (2, 5, 32));
        let too_much = planned(Timing { practise: Some(60), ..Timing::default() });
        assert_eq!((too_much.games, too_much.game, too_much.talk), (2, 2, SHORTEST_TALK));
    }

    #[test]
    fn forty_five_minutes_hold_three_games() {
        let expected = Plan { welcome: 1, practise: 6, collect: 1, games: 3, game: 5, talk: 19 };
        assert_eq!(plan(&Settings { minutes: 45, ..Settings::default() }, CardGame::default()), expected);
    }
}

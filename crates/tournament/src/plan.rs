//! Shares out a meeting's minutes. The lengths are estimates; nobody has timed real troops.

use serde::Serialize;
use ts_rs::TS;

use crate::{CardGame, Event, Settings, Timing, crowd::PLAIN_MEETING};

const MOST_GAMES: u32 = 6;
/// The fewest minutes that the talk is given, one for each slide that it cannot do without. Where the leader's own
/// minutes leave less, the plan runs over.
const SHORTEST_TALK: u32 = 7;

/// A crowd that is larger than each of these takes another minute to seat.
const CROWDS: [usize; 4] = [PLAIN_MEETING, 80, 160, 320];

/// The length of each part of a meeting. All are in minutes, except the number of `games`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Plan {
    pub welcome: u32,
    pub practise: u32,
    pub collect: u32,
    pub games: u32,
    pub game: u32,
    /// The time after each game for counting and moving, or after the last, for gathering.
    pub moves: u32,
    pub talk: u32,
}

impl Plan {
    /// The length of the whole meeting.
    pub fn minutes(self) -> u32 {
        self.welcome + self.practise + self.collect + self.minutes_for_games() + self.talk
    }

    /// The length of all the games, with the moves after each.
    pub fn minutes_for_games(self) -> u32 {
        self.games * (self.game + self.moves)
    }
}

impl Event {
    pub fn plan(&self) -> Plan {
        plan_around(self.programme.timing, &self.settings, self.card_game(), self.crowd())
    }
}

/// A plan for this many `people`. Unless the leader has `fixed` otherwise, it has at least two games, since one has no
/// rotation, and two fifths or more for the talk. A crowd's plan runs over rather than have less.
fn plan_around(fixed: Timing, settings: &Settings, card_game: CardGame, people: usize) -> Plan {
    let minutes = settings.minutes;
    let for_seating = CROWDS.into_iter().filter(|&crowd| people > crowd).count() as u32;
    // Collecting the sheets and moving grow half as fast.
    let for_walking = for_seating.div_ceil(2);
    let welcome = fixed.welcome.unwrap_or((minutes / 30).clamp(1, 4) + for_seating);
    let practise = fixed.practise.unwrap_or((minutes / 7).clamp(4, 10));
    let collect = fixed.collect.unwrap_or((minutes / 30).clamp(1, 2) + for_walking);
    let moves = 1 + for_walking;

    let left = minutes.saturating_sub(welcome + practise + collect);
    let two_fifths = (minutes * 2).div_ceil(5);
    let for_games = left.saturating_sub(fixed.talk.unwrap_or(two_fifths));
    let wanted = (card_game.facts().minutes)(settings.rounds);
    let longest = (for_games / fixed.games.unwrap_or(2)).saturating_sub(moves).max(2);
    let game = fixed.game.unwrap_or(wanted.min(longest));
    let games = fixed.games.unwrap_or((for_games / (game + moves)).clamp(2, MOST_GAMES));
    let is_any_time_fixed = Timing { by_the_clock: false, ..fixed } != Timing::default();
    let shortest_talk = if people > PLAIN_MEETING && !is_any_time_fixed { two_fifths } else { SHORTEST_TALK };
    let talk = fixed.talk.unwrap_or(left.saturating_sub(games * (game + moves)).max(shortest_talk));
    Plan { welcome, practise, collect, games, game, moves, talk }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(settings: &Settings, card_game: CardGame) -> Plan {
        plan_around(Timing::default(), settings, card_game, PLAIN_MEETING)
    }

    #[test]
    fn a_crowd_gets_time_to_sit_down_hand_in_and_move_and_never_at_the_cost_of_the_talk() {
        let for_crowd = |people, minutes| {
            plan_around(Timing::default(), &Settings { minutes, ..Settings::default() }, CardGame::default(), people)
        };
        assert_eq!([for_crowd(16, 60), for_crowd(100, 60)], [for_crowd(40, 60), for_crowd(140, 60)]);
        assert_eq!(
            for_crowd(120, 60),
            Plan { welcome: 4, practise: 8, collect: 3, games: 3, game: 5, moves: 2, talk: 24 }
        );
        for (people, minutes) in [41, 120, 300, 1000].into_iter().flat_map(|n| (20..=240).map(move |m| (n, m))) {
            let plan = for_crowd(people, minutes);
            assert!(plan.talk * 5 >= minutes * 2 && plan.moves >= 2, "{plan:?}");
            let by_the_clock = Timing { by_the_clock: true, ..Timing::default() };
            let settings = Settings { minutes, ..Settings::default() };
            assert_eq!(plan_around(by_the_clock, &settings, CardGame::default(), people), plan);
            assert!(plan.minutes() == minutes || (minutes < 45 && plan.minutes() > minutes), "{minutes}: {plan:?}");
        }
    }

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
        let planned = |fixed| plan_around(fixed, &Settings::default(), CardGame::default(), 24);
        let long_games = planned(Timing { game: Some(7), ..Timing::default() });
        assert_eq!(long_games, Plan { welcome: 2, practise: 8, collect: 2, games: 3, game: 7, moves: 1, talk: 24 });
        let long_talk = planned(Timing { talk: Some(32), ..Timing::default() });
        assert_eq!((long_talk.games, long_talk.game, long_talk.talk), (2, 5, 32));
        let too_much = planned(Timing { practise: Some(60), ..Timing::default() });
        assert_eq!((too_much.games, too_much.game, too_much.talk), (2, 2, SHORTEST_TALK));
    }

    #[test]
    fn forty_five_minutes_hold_three_games() {
        let expected = Plan { welcome: 1, practise: 6, collect: 1, games: 3, game: 5, moves: 1, talk: 19 };
        assert_eq!(plan(&Settings { minutes: 45, ..Settings::default() }, CardGame::default()), expected);
    }
}

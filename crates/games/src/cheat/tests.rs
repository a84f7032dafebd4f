//! An example of each ruling.

use super::*;
use crate::{
    Action, AnyState, Around, Illegal, News, Play, Rank, Seat, Setup, Switch, Viewer,
    harness::{cards, rng},
};

const STANDARD: Rules = Rules {
    opening: Opening::ThreeOfSpades,
    direction: Around::Left,
    jokers: Jokers::None,
    peanut_butter: Switch::Off,
};

fn setup(rules: Rules, players: usize) -> Setup {
    Setup::new(crate::Rules::Cheat(rules), players)
}

/// A game with these hands, in which the opening card is down and seat 0 is to lay fours.
fn table(setup: Setup, hands: &[&str]) -> Play {
    let mut deals = (0..).map(|seed| Play::deal(setup.clone(), &mut rng(seed)).unwrap());
    let mut play = deals.find(|play| play.awaited() == [Seat(0)]).unwrap();
    let AnyState::Cheat(state) = &mut play.state else { panic!() };
    state.hands = hands.iter().map(|hand| cards(hand)).collect();
    play
}

fn lay(names: &str, rank: u8) -> Action {
    Action::Lay { cards: cards(names), rank: Rank(rank) }
}

fn believed(play: &mut Play, seat: Seat, action: Action) {
    play.must(seat, action);
    play.awaited().into_iter().for_each(|seat| play.must(seat, Action::Pass));
}

#[test]
fn a_play_is_at_most_four_cards_for_each_deck_jokers_or_not() {
    let rules = Rules { jokers: Jokers::Wild, ..STANDARD };
    let hands = ["4c 4d 4h 4s *h *s 5c 6c 7c", "2c", "2d"];
    let mut play = table(setup(rules, 3), &hands);
    assert_eq!(play.attempt(Seat(0), lay("4c 4d 4h 4s *h", 4)), Err(Illegal::CardCount { most: 4 }));
    play.must(Seat(0), lay("4c 4d 4h *h", 4));
    let mut play = table(Setup { second_deck: true, ..setup(rules, 3) }, &hands);
    assert_eq!(play.attempt(Seat(0), lay(hands[0], 4)), Err(Illegal::CardCount { most: 8 }));
    play.must(Seat(0), lay("4c 4d 4h 4s *h *s 5c 6c", 4));
}

#[test]
fn there_is_no_passing_and_only_the_rank_that_is_due_may_be_claimed() {
    let mut play = table(setup(STANDARD, 3), &["9c", "2c", "2d"]);
    assert_eq!(play.attempt(Seat(0), Action::Pass), Err(Illegal::NotNow));
    assert_eq!(play.attempt(Seat(0), lay("9c", 9)), Err(Illegal::WrongRank { rank: Rank(4) }));
    assert_eq!([13, 1].map(|rank| rank_after(Rank(rank))), [Rank(1), Rank(2)]);
}

#[test]
fn only_a_player_who_is_still_in_may_call() {
    let mut play = table(setup(STANDARD, 4), &["4c", "2c 2h", "2d", "2s"]);
    believed(&mut play, Seat(0), lay("4c", 4));
    play.must(Seat(1), lay("2c", 5));
    assert_eq!(play.awaited(), [2, 3].map(Seat));
    assert_eq!(play.attempt(Seat(0), Action::Call), Err(Illegal::NotYourTurn));
}

#[test]
fn the_first_call_counts() {
    let mut play = table(setup(STANDARD, 4), &["4c *h 9c", "2c", "2d", "2s"]);
    play.must(Seat(0), lay("4c *h", 4));
    play.must(Seat(2), Action::Call);
    assert_eq!(play.attempt(Seat(1), Action::Call), Err(Illegal::NotYourTurn));
    assert_eq!(play.counts(), [1, 1, 4, 1]);
}

#[test]
fn the_player_after_the_one_who_took_the_pile_starts_again_with_any_rank() {
    for (direction, laid, next) in
        [(Around::Left, "4c", 3), (Around::Right, "4c", 1), (Around::Left, "9c", 1), (Around::Right, "9c", 3)]
    {
        let mut play = table(setup(Rules { direction, ..STANDARD }, 4), &["4c 9c", "2c", "2d", "2s"]);
        play.must(Seat(0), lay(laid, 4));
        play.must(Seat(2), Action::Call);
        assert_eq!((play.awaited(), play.view(Viewer::Seat(Seat(next))).actions.len()), (vec![Seat(next)], 13));
    }
}

#[test]
fn a_player_is_out_only_once_the_last_play_has_survived_its_chance_of_a_call() {
    let mut play = table(setup(STANDARD, 3), &["9c", "2c", "2d 2h"]);
    play.must(Seat(0), lay("9c", 4));
    play.must(Seat(1), Action::Pass);
    let mut caught = play.clone();
    caught.must(Seat(2), Action::Call);
    assert_eq!((caught.places(), caught.counts()), (None, vec![2, 1, 2]));
    play.must(Seat(2), Action::Pass);
    assert_eq!(play.places().unwrap(), [1, 2, 3]);
}

#[test]
fn the_last_two_count_once_the_pile_is_taken_and_equal_hands_share_the_place() {
    for (hand, places) in [("2d 2h", [1, 3, 2]), ("2d 2h 2s", [1, 2, 2])] {
        let mut play = table(setup(STANDARD, 3), &["4c", "2c", hand]);
        play.must(Seat(0), lay("4c", 4));
        play.must(Seat(1), Action::Call);
        assert_eq!(play.places().unwrap(), places);
    }
}

#[test]
fn when_time_is_called_those_still_in_are_placed_by_fewest_cards() {
    let mut play = table(setup(STANDARD, 4), &["4c", "2c 2h", "2d", "2s 3c"]);
    believed(&mut play, Seat(0), lay("4c", 4));
    play.call_time().unwrap();
    assert_eq!(play.places().unwrap(), [1, 3, 2, 3]);
}

#[test]
fn time_is_called_after_a_thousand_turns() {
    let mut play = table(setup(STANDARD, 3), &["9c", "9d 9h", "9s"]);
    for turn in 0..1000 {
        play.must(Seat(turn % 3), lay(["9c", "9d", "9s"][turn % 3], 4));
        play.must(Seat((turn + 1) % 3), Action::Call);
    }
    assert!(play.was_cut_short());
    assert_eq!(play.places().unwrap(), [2, 2, 1]);
}

#[test]
fn with_two_decks_the_first_holder_from_the_dealers_left_opens() {
    for (direction, order) in [(Around::Left, [2, 3, 0, 1]), (Around::Right, [0, 3, 2, 1])] {
        let rules = Rules { direction, opening: Opening::AceOfSpades, ..STANDARD };
        for seed in 0..20 {
            let play =
                Play::deal(Setup { second_deck: true, dealer: Seat(1), ..setup(rules, 4) }, &mut rng(seed)).unwrap();
            let Some(&News::Opened { seat, card }) = play.latest().next() else { panic!() };
            let holds = |seat: Seat| play.view(Viewer::Seat(seat)).hand().contains(&card);
            assert_eq!(vec![card], cards("As"));
            assert!(!order.map(Seat).into_iter().take_while(|&earlier| earlier != seat).any(holds));
        }
    }
}

#[test]
fn a_liar_says_peanut_butter_once_the_next_player_has_played() {
    for (peanut_butter, laid, is_said) in
        [(Switch::On, "9c", true), (Switch::On, "4c", false), (Switch::Off, "9c", false)]
    {
        let mut play = table(setup(Rules { peanut_butter, ..STANDARD }, 3), &["4c 9c", "5c 2c", "2d"]);
        let said = |play: &Play| play.latest().any(|news| *news == News::PeanutButter { seat: Seat(0) });
        believed(&mut play, Seat(0), lay(laid, 4));
        assert!(!said(&play));
        play.must(Seat(1), lay("5c", 5));
        assert_eq!(said(&play), is_said);
    }
}

//! An example of each ruling, and of the vote.

use super::*;
use crate::{
    Action, AnyState, Card, Illegal, News, Play, Rank, Seat, Setup,
    Suit::{self, *},
    Viewer,
    bots::{self, Level},
    harness::{card, cards, rng},
};

const SPADES: Rules =
    Rules { trump: Trump::Spades, ace: Ace::High, trumping: Trumping::WhenUnable, lead: Lead::Winner };
const DIAMONDS: Rules = Rules { trump: Trump::Diamonds, ace: Ace::Low, ..SPADES };

fn table(rules: Rules, taught: Option<[Rules; 4]>, hands: [&str; 4]) -> Play {
    let setup = Setup { taught: taught.map(Vec::from), ..Setup::new(crate::Rules::Bridge(rules), 4) };
    let mut play = Play::deal(setup, &mut rng(0)).unwrap();
    let AnyState::Bridge(state) = &mut play.state else { panic!() };
    state.hands = hands.map(cards).into();
    play
}

fn scene(play: &Play) -> Scene {
    let crate::Scene::SevenCardBridge(scene) = play.view(Viewer::Onlooker).scene else { panic!() };
    scene
}

/// The table's rules give this trick to seat 2, and those that seats 1 and 3 learnt give it to seat 3.
fn trick(rules: Rules, is_voting: bool) -> Play {
    let taught = is_voting.then_some([SPADES, DIAMONDS, SPADES, DIAMONDS]);
    let mut play = table(rules, taught, ["7h 2c", "Ah 3c", "2s 4c", "2d 5c"]);
    Seat::each(cards("7h Ah 2s 2d")).for_each(|(seat, card)| play.must(seat, Action::Play { card }));
    play
}

/// A digit for each seat's finger, or a dash for none.
fn vote(pointings: &[&str]) -> Play {
    let mut play = trick(SPADES, true);
    for (seat, finger) in pointings.iter().flat_map(|fingers| Seat::each(fingers.chars())) {
        play.must(seat, finger.to_digit(10).map_or(Action::Pass, |at| Action::Point { at: Seat(at as usize) }));
    }
    play
}

#[test]
fn the_trick_in_progress_is_finished_before_the_round_ends() {
    for (players, tricks) in [(4, 7), (5, 5), (6, 4)] {
        let mut play = Play::deal(Setup::new(crate::Rules::Bridge(SPADES), players), &mut rng(0)).unwrap();
        while let Some((seat, action)) = bots::next(&play, &vec![Some(Level::Random); players], &mut rng(0)) {
            play.must(seat, action);
        }
        assert_eq!(play.rounds_played().iter().map(|round| round.iter().sum()).collect::<Vec<u32>>(), [tricks; 3]);
        assert_eq!(play.steps().len(), 1 + 3 * tricks as usize * players);
    }
}

#[test]
fn the_named_dealer_deals_every_round_and_the_player_on_their_left_leads() {
    let mut play =
        Play::deal(Setup { dealer: Seat(1), ..Setup::new(crate::Rules::Bridge(SPADES), 5) }, &mut rng(0)).unwrap();
    for round in 1..=3 {
        assert_eq!(play.latest().next(), Some(&News::Dealt { seat: Seat(1), round }));
        assert_eq!((play.awaited(), play.counts()), (vec![Seat(2)], vec![5, 5, 6, 6, 6]));
        for _ in 0..25 {
            let (seat, action) = bots::next(&play, &[Some(Level::Easy); 5], &mut rng(0)).unwrap();
            play.must(seat, action);
        }
    }
    assert!(play.is_over());
}

#[test]
fn the_winner_leads_next_or_by_a_house_rule_the_player_on_their_left() {
    assert_eq!(trick(SPADES, false).awaited(), [Seat(2)]);
    assert_eq!(trick(Rules { lead: Lead::LeftOfWinner, ..SPADES }, false).awaited(), [Seat(3)]);
}

#[test]
fn each_plays_what_their_own_rules_allow() {
    let any_time = Rules { trumping: Trumping::AnyTime, ..DIAMONDS };
    let mut play = table(SPADES, Some([SPADES, any_time, SPADES, SPADES]), ["7h", "2h 2d 2s", "3h 3d 3s", "4c"]);
    let refused = Err(Illegal::MustFollow { suit: Suit::Hearts });
    play.must(Seat(0), Action::Play { card: card("7h") });
    assert_eq!(play.attempt(Seat(1), Action::Play { card: card("2s") }), refused);
    play.must(Seat(1), Action::Play { card: card("2d") });
    assert_eq!(play.attempt(Seat(2), Action::Play { card: card("3d") }), refused);
    assert_eq!(play.attempt(Seat(2), Action::Play { card: card("3s") }), refused);
}

#[test]
fn a_unanimous_table_gives_the_trick_at_once_whatever_the_rules_say() {
    let play = vote(&["0000"]);
    assert_eq!((scene(&play).taker, play.awaited(), play.disputes()), (Some(Seat(0)), vec![Seat(0)], &[][..]));
}

#[test]
fn a_table_that_disagrees_sees_the_fingers_and_points_again() {
    assert_eq!(scene(&vote(&["222"])).fingers, []);
    let play = vote(&["2223"]);
    assert_eq!(play.latest().next(), Some(&News::Disagreed));
    let scene = scene(&play);
    assert_eq!((scene.pointing, scene.taker, scene.fingers), (2, None, [2, 2, 2, 3].map(Seat).map(Some).into()));
}

#[test]
fn the_most_fingers_take_the_second_pointing() {
    assert_eq!(scene(&vote(&["2223", "2333"])).taker, Some(Seat(3)));
    assert_eq!(scene(&vote(&["2223", "1123"])).taker, Some(Seat(1)));
}

#[test]
fn a_tied_vote_goes_by_the_tables_rules() {
    assert_eq!(scene(&vote(&["2323", "2323"])).taker, Some(Seat(2)));
    assert_eq!(scene(&vote(&["2323", "1313"])).taker, Some(Seat(2)));
}

#[test]
fn abstaining_is_not_disagreeing_and_if_all_abstain_the_tables_rules_decide() {
    assert_eq!(scene(&vote(&["-3--"])).taker, Some(Seat(3)));
    assert_eq!(scene(&vote(&["----"])).taker, Some(Seat(2)));
}

#[test]
fn a_dispute_is_kept_with_each_players_rules_and_first_finger() {
    let claims = [("7h", SPADES, Some(2)), ("Ah", DIAMONDS, Some(3)), ("2s", SPADES, None), ("2d", DIAMONDS, Some(3))];
    let plays = claims.map(|(name, rules, pointed)| DisputedCard { card: card(name), rules, pointed }).into();
    assert_eq!(vote(&["23-3", "3333"]).disputes(), [Dispute { plays, taker: 3 }]);
}

#[test]
fn bots_point_by_the_rules_that_they_learnt() {
    let mut play = trick(SPADES, true);
    for _ in 0..4 {
        let (seat, action) = bots::next(&play, &[Some(Level::Strong); 4], &mut rng(0)).unwrap();
        play.must(seat, action);
    }
    assert_eq!(scene(&play).fingers, [2, 3, 2, 3].map(Seat).map(Some));
}

fn rules(trump: Trump, ace: Ace) -> Rules {
    Rules { trump, ace, trumping: Trumping::WhenUnable, lead: Lead::Winner }
}

#[test]
fn one_trick_has_another_winner_under_other_rules() {
    let trick = [(7, Hearts), (1, Hearts), (2, Spades), (7, Clubs)].map(|(pips, suit)| Card::new(pips, suit));
    assert_eq!(rules(Trump::Diamonds, Ace::Low).winner(&trick), 0);
    assert_eq!(rules(Trump::None, Ace::High).winner(&trick), 1);
    assert_eq!(rules(Trump::Hearts, Ace::High).winner(&trick), 1);
    assert_eq!(rules(Trump::Spades, Ace::High).winner(&trick), 2);
    assert_eq!(rules(Trump::Clubs, Ace::Low).winner(&trick), 3);
}

#[test]
fn the_ace_ranks_first_or_last() {
    assert_eq!(rules(Trump::None, Ace::High).ranking(), [1, 7, 6, 5, 4, 3, 2].map(Rank));
    assert_eq!(rules(Trump::None, Ace::Low).ranking(), [7, 6, 5, 4, 3, 2, 1].map(Rank));
}

#[test]
fn a_round_ends_when_the_shortest_hand_does() {
    assert_eq!([3, 4, 5, 6, 7].map(tricks_in_round), [9, 7, 5, 4, 4]);
}

//! An example of each ruling.

use super::{state::Pie, *};
use crate::{Action, AnyState, Around, Card, Illegal, Play, Seat, Setup, Suit, Switch, Viewer, harness::rng};

const STANDARD: Rules =
    Rules { upset: Switch::On, trick_to: TrickTo::Highest, ties: Ties::DropOut, direction: Around::Left };

fn number(number: u8) -> Action {
    Action::Play { card: Card::new(number, Suit::Clubs) }
}

fn after(tricks: &[[u8; 3]], alphabet: [usize; 3]) -> Play {
    let setup = Setup { alphabet: alphabet.map(Seat).into(), ..Setup::new(crate::Rules::Clown(STANDARD), 3) };
    let mut play = Play::deal(setup, &mut rng(0)).unwrap();
    tricks.iter().flat_map(Seat::each).for_each(|(seat, &played)| play.must(seat, number(played)));
    play
}

/// A game whose tricks are over, in which seat 0 keeps three cards and seat 1 keeps one.
fn pies(alphabet: [usize; 3]) -> Play {
    after(&[[6, 2, 2], [5, 3, 3], [4, 1, 1], [2, 6, 4]], alphabet)
}

fn draw(play: &mut Play, seat: Seat, is_hit: bool) {
    let AnyState::Clown(state) = &mut play.state else { panic!() };
    state.pies.sort_by_key(|&pie| (pie == Pie::Hit) == is_hit);
    play.must(seat, Action::Draw);
}

fn scene(play: &Play) -> Scene {
    let crate::Scene::ClownStandoff(scene) = play.view(Viewer::Onlooker).scene else { panic!() };
    scene
}

#[test]
fn two_to_six_may_play() {
    let may_play = |players| Play::deal(Setup::new(crate::Rules::Clown(STANDARD), players), &mut rng(0)).is_ok();
    assert_eq!([1, 2, 6, 7].map(may_play), [false, true, true, false]);
}

#[test]
fn a_played_card_is_spent_whether_it_won_or_not() {
    let mut play = after(&[[6, 2, 3]], [0, 1, 2]);
    assert_eq!([play.attempt(Seat(0), number(6)), play.attempt(Seat(1), number(2))], [Err(Illegal::NotInHand); 2]);
}

#[test]
fn the_upset_needs_an_untied_one_and_any_six() {
    assert_eq!(
        [[6, 1, 5], [6, 1, 6], [6, 1, 1], [5, 1, 4]].map(|trick| STANDARD.winner(&trick)),
        [1, 1, 0, 0].map(Some)
    );
    assert_eq!(Rules { upset: Switch::Off, ..STANDARD }.winner(&[6, 1, 5]), Some(0));
}

#[test]
fn where_the_lowest_wins_the_one_and_the_six_swap_roles() {
    let rules = Rules { trick_to: TrickTo::Lowest, ..STANDARD };
    assert_eq!([[1, 6, 2], [1, 6, 6], [5, 6, 2]].map(|trick| rules.winner(&trick)), [1, 0, 2].map(Some));
}

#[test]
fn tied_cards_drop_out_or_by_a_house_rule_spoil_the_trick() {
    let spoiling = Rules { ties: Ties::NobodyWins, ..STANDARD };
    assert_eq!([STANDARD, spoiling].map(|rules| rules.winner(&[5, 5, 2])), [Some(2), None]);
    assert_eq!([[2, 2, 5], [6, 6, 1]].map(|trick| spoiling.winner(&trick)), [Some(2); 2]);
}

#[test]
fn if_every_card_drops_out_nobody_wins() {
    let scene = scene(&after(&[[4, 4, 4]], [0, 1, 2]));
    assert_eq!((scene.taker, scene.kept, scene.tricks_left), (None, vec![0; 3], 3));
}

#[test]
fn a_reshuffle_costs_one_kept_card_and_a_missed_turn_one_for_each_player_still_in() {
    let mut play = pies([0, 1, 2]);
    play.must(Seat(0), Action::Duck);
    assert_eq!(play.attempt(Seat(1), Action::Duck), Err(Illegal::TooFewKept { needed: 3 }));
    let mut play = pies([0, 1, 2]);
    Seat::all(3).for_each(|seat| draw(&mut play, seat, false));
    play.must(Seat(0), Action::Reshuffle);
    assert!(scene(&play).kept == [2, 1, 0] && scene(&play).pies >= 5);
}

#[test]
fn after_a_hit_the_most_cards_held_now_starts() {
    let mut play = pies([0, 1, 2]);
    play.must(Seat(0), Action::Duck);
    draw(&mut play, Seat(1), false);
    draw(&mut play, Seat(2), true);
    assert_eq!((play.awaited(), scene(&play).pies), (vec![Seat(1)], 6));
}

#[test]
fn level_players_start_by_first_name() {
    for (alphabet, starter) in [([0, 1, 2], 0), ([1, 2, 0], 2)] {
        let mut play = pies(alphabet);
        play.must(Seat(0), Action::Duck);
        draw(&mut play, Seat(1), true);
        assert_eq!(play.awaited(), [Seat(starter)]);
    }
}

#[test]
fn places_are_the_order_of_going_out_reversed() {
    let mut play = pies([0, 1, 2]);
    draw(&mut play, Seat(0), true);
    draw(&mut play, Seat(1), true);
    assert_eq!(play.places().unwrap(), [3, 2, 1]);
}

#[test]
fn each_way_of_winning_a_trick_has_its_explanation() {
    use crate::Explanation::*;
    let other = Rules { trick_to: TrickTo::Lowest, upset: Switch::Off, ties: Ties::NobodyWins, ..STANDARD };
    for (rules, numbers, explanation) in [
        (STANDARD, [2, 5, 3, 3], Highest { number: 5 }),
        (STANDARD, [2, 5, 5, 3], BestUntied { number: 3 }),
        (STANDARD, [1, 6, 6, 3], Upset { number: 1, beaten: 6 }),
        (STANDARD, [1, 1, 6, 6], AllTied),
        (Rules { upset: Switch::Off, ..STANDARD }, [1, 6, 6, 6], BestUntied { number: 1 }),
        (other, [1, 6, 4, 3], Lowest { number: 1 }),
        (other, [2, 2, 4, 3], BestIsTied),
    ] {
        assert_eq!(rules.explain_trick(&numbers), explanation, "{numbers:?}");
    }
}

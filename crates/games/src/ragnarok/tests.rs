//! An example of each ruling.

use super::*;
use crate::{
    Action::{self, *},
    AnyState, Around, Card, Illegal, Play, Seat, Setup, Switch, Viewer,
    definition::Definition,
    harness::{card, cards, rng},
};

const STANDARD: Rules =
    Rules { offers: Switch::Off, runs: Runs::TwoToTen, ragnarok_card: RagnarokCard::Ace, direction: Around::Left };
const OFFERS: Rules = Rules { offers: Switch::On, ..STANDARD };
/// In each of these seat 0 may declare with the fives.
const FOUR: [&str; 4] = ["As 5c 5d", "2c 3d 4h", "5h 5s 9c", "7c 8d 9h"];
const SIX: [&str; 6] = ["As 5c", "2c 3d", "5d 5h", "7c 8d", "5s 9c", "4h 9h"];

fn dealt(rules: Rules, players: usize) -> Play {
    Play::deal(Setup::new(crate::Rules::Ragnarok(rules), players), &mut rng(0)).unwrap()
}

fn inside(play: &mut Play) -> &mut RagnarokState {
    let AnyState::Ragnarok(state) = &mut play.state else { panic!() };
    state
}

fn table(rules: Rules, hands: &[&str], top: &str) -> Play {
    let mut play = dealt(rules, hands.len());
    let placed = cards(&format!("{top} {}", hands.join(" ")));
    let rest = Card::deck(1..=11).into_iter().filter(|card| !placed.contains(card));
    inside(&mut play).deck = cards(top).into_iter().chain(rest).collect();
    inside(&mut play).hands = hands.iter().map(|hand| cards(hand)).collect();
    play
}

/// Seat 2 draws the first of these cards, seat 4 the next, and seat 0 two more.
fn part_two(rules: Rules, top: &str) -> Play {
    let mut play = table(rules, &SIX, top);
    play.must(Seat(0), declare());
    play
}

fn declare() -> Action {
    Declare { card: card("As") }
}

fn hand(play: &Play, seat: Seat) -> Vec<Card> {
    play.view(Viewer::Seat(seat)).hand().to_vec()
}

fn shown(play: &Play, seat: Seat) -> Vec<usize> {
    let hands = play.view(Viewer::Seat(seat)).hands;
    (0..hands.len()).filter(|&seat| hands[seat].cards.is_some()).collect()
}

#[test]
fn teams_sit_alternately_and_the_smaller_starts() {
    assert_eq!([0, 1, 2, 3, 4].map(Seat).map(team_of), [0, 1, 0, 1, 0]);
    assert_eq!([4, 5, 6, 7].map(|players| dealt(STANDARD, players).awaited()), [0, 1, 0, 1].map(|seat| [Seat(seat)]));
    assert_eq!(dealt(Rules { direction: Around::Right, ..STANDARD }, 6).awaited(), [Seat(4)]);
}

#[test]
fn four_or_five_players_get_three_cards_and_larger_tables_may() {
    assert_eq!([4, 5, 6, 8].map(|players| dealt(STANDARD, players).counts()[0]), [3, 3, 2, 2]);
    let setup = Setup { three_cards: true, ..Setup::new(crate::Rules::Ragnarok(STANDARD), 8) };
    assert_eq!(Play::deal(setup, &mut rng(0)).unwrap().counts(), [3; 8]);
}

#[test]
fn the_deck_is_shuffled_when_the_first_card_put_under_comes_back_to_the_top() {
    let mut play = dealt(STANDARD, 4);
    for turn in 1..=64 {
        let seat = play.awaited()[0];
        let mut unshuffled = inside(&mut play).deck.clone();
        let card = hand(&play, seat)[0];
        play.must(seat, Swap { card });
        unshuffled.pop_front();
        unshuffled.push_back(card);
        assert_eq!(inside(&mut play).deck != unshuffled, turn % 32 == 0);
    }
}

#[test]
fn a_jack_goes_under_the_deck_and_is_replaced_before_the_swap() {
    let mut play = table(STANDARD, &["Js 5c 5d", FOUR[1], FOUR[2], FOUR[3]], "10c");
    assert_eq!(play.attempt(Seat(0), Exchange { card: card("Js"), with: Seat(2) }), Err(Illegal::NotAnOpponent));
    play.must(Seat(0), Exchange { card: card("Js"), with: Seat(1) });
    assert_eq!([hand(&play, Seat(0)), hand(&play, Seat(1))], ["2c 3d 4h", "5c 5d 10c"].map(cards));
    assert_eq!(inside(&mut play).deck.back(), Some(&card("Js")));
}

#[test]
fn sets_count_only_after_the_swap() {
    let mut play = part_two(STANDARD, "Js 2d 8h 10s 5s");
    inside(&mut play).hands[4] = cards("2d 9c 3h");
    play.must(Seat(2), Exchange { card: card("Js"), with: Seat(4) });
    assert_eq!(play.places().unwrap(), [2, 4, 2, 4, 1, 4]);
}

#[test]
fn an_ace_needs_a_set_of_which_each_member_holds_at_least_one() {
    let declared = |hands: &[&str]| table(STANDARD, hands, "").attempt(Seat(0), declare());
    assert_eq!([declared(&FOUR), declared(&SIX)], [Ok(()); 2]);
    assert_eq!(declared(&["As 6c", SIX[1], SIX[2], SIX[3], "5s 5c", SIX[5]]), Err(Illegal::NoSet));
    assert_eq!(declared(&["As 5c 6d", FOUR[1], FOUR[2], FOUR[3]]), Err(Illegal::NoSet));
}

#[test]
fn house_rules_join_ten_to_two_and_swap_the_ace_with_the_jack() {
    let joined = Rules { runs: Runs::TenJoinsTwo, ..STANDARD };
    assert_eq!([STANDARD, joined].map(|rules| rules.is_set(&cards("9c 10c 2c 3c"))), [false, true]);
    assert!(["Ac 2c 3c", "9c 10c Jc", "Jc Jd Jh", "2c 3c 4d"].iter().all(|names| !joined.is_set(&cards(names))));
    let mut play = table(Rules { ragnarok_card: RagnarokCard::Jack, ..STANDARD }, &FOUR, "");
    assert_eq!(play.attempt(Seat(0), declare()), Err(Illegal::WrongCard));
    play.must(Seat(0), Exchange { card: card("As"), with: Seat(1) });
}

#[test]
fn each_winner_draws_one_and_the_declarer_two_and_the_first_to_the_declarers_left_starts() {
    let play = part_two(STANDARD, "Js 2d 8h 10s");
    assert_eq!([2, 4, 0].map(Seat).map(|seat| hand(&play, seat)), ["5d 5h Js", "2d 5s 9c", "5c 8h 10s"].map(cards));
    assert_eq!(play.awaited(), [Seat(2)]);
}

#[test]
fn with_three_cards_each_winner_keeps_one_of_the_set_and_draws_two() {
    let mut play = table(STANDARD, &FOUR, "2d 8h 3s 10s");
    play.must(Seat(0), declare());
    assert_eq!(play.attempt(Seat(2), Hold { card: card("9c") }), Err(Illegal::NotInSet));
    play.must(Seat(2), Hold { card: card("5s") });
    play.must(Seat(0), Hold { card: card("5c") });
    assert_eq!([hand(&play, Seat(2)), hand(&play, Seat(0))], ["2d 5s 8h", "3s 5c 10s"].map(cards));
}

#[test]
fn in_part_two_a_jack_is_played_only_on_a_former_team_mate() {
    let mut play = part_two(OFFERS, "Js 2d 8h 10s");
    [1, 3, 5].map(Seat).into_iter().for_each(|loser| play.must(loser, Pass));
    let mut exchange = |with| play.attempt(Seat(2), Exchange { card: card("Js"), with });
    assert_eq!(
        [1, 2, 4].map(Seat).map(&mut exchange),
        [Err(Illegal::NotAnOpponent), Err(Illegal::NotAnOpponent), Ok(())]
    );
}

#[test]
fn team_mates_see_each_others_hands_only_in_part_one() {
    assert_eq!(shown(&dealt(STANDARD, 6), Seat(2)), [0, 2, 4]);
    assert_eq!(shown(&part_two(STANDARD, "Js 2d 8h 10s"), Seat(2)), [2]);
}

#[test]
fn in_part_two_an_ace_is_of_no_use() {
    assert_eq!(part_two(STANDARD, "Ah 2d 8h 10s").attempt(Seat(2), Declare { card: card("Ah") }), Err(Illegal::NotNow));
}

#[test]
fn without_offers_the_losers_cards_go_under_the_deck() {
    assert_eq!(part_two(STANDARD, "Js 2d 8h 10s").counts(), [3, 0, 3, 0, 3, 0]);
    assert_eq!(part_two(OFFERS, "Js 2d 8h 10s").counts(), [3, 2, 3, 2, 3, 2]);
}

#[test]
fn any_set_of_three_wins_at_once_and_places_go_winner_then_team_then_the_rest() {
    assert_eq!(part_two(STANDARD, "Js 2d 3c 4c").places().unwrap(), [1, 4, 2, 4, 2, 4]);
}

#[test]
fn of_sets_completed_together_the_player_whose_turn_it_is_wins_or_else_the_next() {
    let mut play = part_two(STANDARD, "Js 2d 8h 10s 5s");
    inside(&mut play).hands[4] = cards("2d 2h 2s");
    play.must(Seat(2), Exchange { card: card("Js"), with: Seat(4) });
    assert_eq!(play.places().unwrap()[2], 1);
    let mut play = table(STANDARD, &["As 5c", SIX[1], SIX[2], SIX[3], "5s 6s", SIX[5]], "Js 7s 3c 4c");
    play.must(Seat(0), declare());
    assert_eq!(play.places().unwrap()[4], 1);
}

#[test]
fn when_time_is_called_or_after_a_thousand_turns_those_still_playing_are_level() {
    let mut play = part_two(STANDARD, "Js 2d 8h 10s");
    play.call_time().unwrap();
    assert_eq!(play.places().unwrap(), [1, 4, 1, 4, 1, 4]);
    let mut play = dealt(STANDARD, 4);
    (0..1000).for_each(|turn| play.must(Seat(turn % 4), Keep));
    assert_eq!(play.places().unwrap(), [1; 4]);
}

#[test]
fn the_first_offer_is_the_turns_only_one_and_its_receiver_makes_room_before_looking() {
    let mut play = part_two(OFFERS, "Js 2d 8h 10s 6h");
    play.must(Seat(3), Offer { card: card("7c") });
    assert_eq!(play.attempt(Seat(1), Offer { card: card("2c") }), Err(Illegal::NotYourTurn));
    assert_eq!([hand(&play, Seat(2)), hand(&play, Seat(3))], ["5d 5h Js", "6h 8d"].map(cards));
    assert_eq!(play.attempt(Seat(2), Keep), Err(Illegal::NotNow));
    assert_eq!(play.attempt(Seat(2), Discard { card: card("7c") }), Err(Illegal::NotInHand));
    play.must(Seat(2), Discard { card: card("Js") });
    assert_eq!((hand(&play, Seat(2)), play.awaited()), (cards("5d 5h 7c"), vec![Seat(2)]));
}

#[test]
fn the_nearest_set_is_the_teams_in_part_one_and_ones_own_in_part_two() {
    let nearest = |play: &Play, viewer| STANDARD.hint(&play.view(viewer)).counting;
    let play = table(STANDARD, &SIX, "");
    assert_eq!(nearest(&play, Viewer::Seat(Seat(4))), cards("5c 5d 5h 5s"));
    assert_eq!(nearest(&play, Viewer::Onlooker), []);
    let play = part_two(OFFERS, "Js 2d 8h 10s");
    assert_eq!([2, 4, 1].map(Seat).map(|seat| nearest(&play, Viewer::Seat(seat))), ["5d 5h", "", ""].map(cards));
}

#[test]
fn the_cards_that_would_complete_a_set_are_exactly_those_that_do() {
    let numbers = Card::deck(2..=10);
    for rules in [STANDARD, Rules { runs: Runs::TenJoinsTwo, ..STANDARD }] {
        for (&first, &second) in numbers.iter().flat_map(|first| numbers.iter().map(move |second| (first, second))) {
            let completes = |&third: &Card| rules.is_set(&[first, second, third]);
            let expected: Vec<Card> = numbers.iter().copied().filter(completes).collect();
            assert_eq!(rules.completing(&[first, second, card("As")], &[], 3), expected, "{first:?} {second:?}");
        }
    }
}

#[test]
fn a_team_is_told_what_it_lacks_only_if_one_card_would_do() {
    let completing = |hands: &[&str]| STANDARD.hint(&table(STANDARD, hands, "").view(Viewer::Seat(Seat(0)))).completing;
    assert_eq!(completing(&["As 6h 7h", FOUR[1], "8h 2s Jc", FOUR[3]]), cards("5h 9h"));
    assert_eq!(completing(&FOUR), [], "the set is whole");
    assert_eq!(completing(&["6h 7h 8h", FOUR[1], "As 2s Jc", FOUR[3]]), [], "only the team-mate could use a heart");
    assert_eq!(completing(&["As 2s Jc", FOUR[1], "6h 7h 8h", FOUR[3]]), cards("5h 9h"));
    // Two members would still hold nothing of the set.
    assert_eq!(completing(&["6h 7h", "2c 3d", "8h 2s", "7c 8d", "Jc Js", "4h 9h", "As Ac", "3c 4c"]), []);
}

//! Plays every card game at every player count, mix of house rules and option, and checks what they all promise.

use std::{collections::HashSet, mem::discriminant};

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::{
    Action, AnyState, Card, CardGame, Illegal, Play, PlayStep, Rank, Rules, Scene, Seat, Setup, Suit, Viewer,
    bots::{self, Level},
    bridge, cheat,
    clown::state::Pie,
    ragnarok::team_of,
};

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// The cards of a text such as `As 10h Jc *s`, where `*` is a joker.
pub fn cards(names: &str) -> Vec<Card> {
    let card = |name: &str| {
        let (rank, suit) = name.split_at(name.len() - 1);
        let pips = "* A 2 3 4 5 6 7 8 9 10 J Q K".split(' ').position(|name| name == rank).unwrap();
        Card::new(pips as u8, Suit::ALL["cdhs".find(suit).unwrap()])
    };
    names.split_whitespace().map(card).collect()
}

pub fn card(name: &str) -> Card {
    cards(name)[0]
}

impl Play {
    pub(crate) fn attempt(&mut self, seat: Seat, action: Action) -> Result<(), Illegal> {
        self.act(seat, action, &mut rng(0))
    }

    #[track_caller]
    pub(crate) fn must(&mut self, seat: Seat, action: Action) {
        self.attempt(seat, action).unwrap();
    }

    pub(crate) fn counts(&self) -> Vec<usize> {
        self.view(Viewer::Onlooker).hands.iter().map(|hand| hand.count).collect()
    }
}

fn setups(game: CardGame, rng: &mut ChaCha8Rng) -> Vec<Setup> {
    let mut setups = Vec::new();
    for (players, rules) in
        game.players().flat_map(|players| game.standard_order().into_iter().map(move |rules| (players, rules)))
    {
        let mut setup = Setup {
            dealer: Seat(rng.random_range(0..players)),
            rounds: *[1, 1, 1, 1, 2, 3, 5].choose(rng).unwrap(),
            ..Setup::new(rules, players)
        };
        setup.alphabet.shuffle(rng);
        setups.push(setup.clone());
        match game {
            CardGame::SevenCardBridge => {
                setup.taught = Some(bridge::standard_order().sample(rng, players).copied().collect())
            }
            CardGame::Cheat => setup.second_deck = true,
            CardGame::Ragnarok => setup.three_cards = true,
            _ => continue,
        }
        setups.push(setup);
    }
    setups
}

fn run(game: CardGame) {
    let rng = &mut rng(1);
    for setup in setups(game, rng) {
        let mut play = Play::deal(setup.clone(), rng).unwrap();
        let mut met = HashSet::new();
        while let Some(&seat) = play.awaited().choose(rng) {
            assert!(play.steps().len() < 11_000, "it does not end: {setup:?}");
            let view = play.view(Viewer::Seat(seat));
            // These are slow, so they run at each new kind of choice, and now and then besides.
            let kinds: Vec<_> = view.actions.iter().map(discriminant).collect();
            if met.insert((kinds.first().copied(), kinds.last().copied(), view.awaited.len() > 1))
                || rng.random_ratio(1, 100 + 5 * view.step as u32)
            {
                only_listed_actions_are_accepted(&play, seat, rng);
                views_hide_what_they_should(&play, rng);
                bots_wait_for_people(&play, seat, rng);
            }
            let level = match rng.random_range(0..20) {
                // Calling half the time would drag a large table of Cheat out to the turn limit.
                0 if !view.race => Level::Random,
                1 => Level::Strong,
                _ => Level::Easy,
            };
            let action = match bots::choose(level, &view, play.rules_of(seat), rng) {
                Action::Point { .. } if level != Level::Easy => view.actions.choose(rng).unwrap().clone(),
                action => action,
            };
            play.act(seat, action, rng).unwrap();
            if !(view.race && play.is_race()) {
                cards_are_conserved(&play);
            }
        }
        let places = play.places().expect("nobody is awaited only at the end");
        assert!(
            places.iter().all(|&place| place as usize == 1 + places.iter().filter(|&&other| other < place).count())
        );
        assert_eq!(play.attempt(Seat(0), Action::Pass), Err(Illegal::GameOver));
        views_hide_what_they_should(&play, rng);
        assert!(Play::restore(setup.clone(), play.steps()).as_ref() == Ok(&play), "{setup:?}");
        let (setup, steps): (Setup, Vec<PlayStep>) =
            serde_json::from_slice(&serde_json::to_vec(&(setup, play.steps())).unwrap()).unwrap();
        assert!(Play::restore(setup, &steps) == Ok(play));
    }
}

fn cards_are_conserved(play: &Play) {
    let setup = play.setup();
    let (mut found, mut all): (Vec<Card>, Vec<Card>) = match (&play.state, setup.rules) {
        (AnyState::Bridge(state), _) => {
            let Scene::SevenCardBridge(scene) = play.view(Viewer::Onlooker).scene else { panic!() };
            let played = state.earlier.iter().flatten().chain(state.trick.iter().filter(|_| scene.taker.is_none()));
            (played.map(|played| played.card).chain(state.hands.concat()).collect(), Card::deck(1..=7))
        }
        (AnyState::Cheat(state), Rules::Cheat(rules)) => {
            let pile = state.pile.iter().flat_map(|laid| &laid.cards).chain(&state.opening);
            let jokers = cards(if rules.jokers == cheat::Jokers::Wild { "*h *s" } else { "" });
            let deck = [jokers, Card::deck(1..=13)].concat();
            (
                state.hands.iter().flatten().chain(pile).copied().collect(),
                deck.repeat(1 + usize::from(setup.second_deck)),
            )
        }
        (AnyState::Ragnarok(state), _) => (
            state.hands.iter().flatten().chain(&state.deck).chain(&state.offered).copied().collect(),
            Card::deck(1..=11),
        ),
        (AnyState::Clown(state), _) => {
            assert_eq!(state.pies.iter().filter(|&&pie| pie == Pie::Hit).count(), usize::from(!play.is_over()));
            ([state.hands.concat(), state.tricks.concat()].concat(), cards("Ac 2c 3c 4c 5c 6c").repeat(setup.players()))
        }
        _ => panic!("the state is of another card game"),
    };
    found.sort_unstable();
    all.sort_unstable();
    assert_eq!(found, all, "{setup:?}");
}

/// Every kind of action, with this hand's cards and with cards, seats and ranks that cannot be right.
fn attempts(hand: &[Card], players: usize, rng: &mut ChaCha8Rng) -> Vec<Action> {
    use Action::*;
    let mut all = vec![Pass, Call, Keep, Draw, Reshuffle, Duck];
    let seats = || (0..=players).chain([usize::MAX]).map(Seat);
    all.extend(seats().map(|at| Point { at }));
    let strangers = [Card::new(rng.random_range(0..=13), Suit::Clubs), Card::new(u8::MAX, Suit::Spades)];
    for &card in hand.iter().take(10).chain(&strangers) {
        all.extend([Play { card }, Swap { card }, Declare { card }, Hold { card }, Offer { card }, Discard { card }]);
        all.extend(seats().map(|with| Exchange { card, with }));
    }
    let some = [0, 1, 4, 5, 8, 9].map(|count| hand.iter().take(count).copied().collect::<Vec<_>>());
    let others = [hand.last().into_iter().copied().collect(), some[1].repeat(2), strangers.into()];
    for cards in some.into_iter().chain(others) {
        all.extend((0..=14).map(|rank| Lay { cards: cards.clone(), rank: Rank(rank) }));
    }
    all
}

fn only_listed_actions_are_accepted(play: &Play, awaited: Seat, rng: &mut ChaCha8Rng) {
    let players = play.setup().players();
    let mut refusing = play.clone();
    assert_eq!(refusing.attempt(Seat(players), Action::Pass), Err(Illegal::NotYourTurn));
    for seat in [awaited, Seat((awaited.0 + rng.random_range(1..players)) % players)] {
        let view = play.view(Viewer::Seat(seat));
        assert_eq!(view.actions.is_empty(), !view.awaited.contains(&seat));
        let attempts = attempts(view.hand(), players, rng);
        let mut seen = Vec::new();
        assert!(view.actions.iter().all(|action| attempts.contains(action)));
        for action in attempts {
            let is_listed = match (&action, &view.scene) {
                (Action::Lay { cards, rank }, Scene::Cheat(scene)) => {
                    let copies = |cards: &[Card], card| cards.iter().filter(|&other| other == card).count();
                    view.actions.contains(&Action::Lay { cards: Vec::new(), rank: *rank })
                        && (1..=scene.most).contains(&cards.len())
                        && cards.iter().all(|card| copies(cards, card) <= copies(view.hand(), card))
                }
                _ => view.actions.contains(&action),
            };
            if !is_listed {
                assert!(refusing.attempt(seat, action.clone()).is_err(), "{action:?} in {view:?}");
                continue;
            }
            let mut after = play.clone();
            after.must(seat, action.clone());
            // News is history, which no reshuffle touches, so secret choices are compared as they are made.
            if let Some(outward) = outward(&action, play).filter(|_| !after.is_over()) {
                let onlooker = after.view(Viewer::Onlooker);
                assert!(seen.iter().all(|(other, view)| *other != outward || *view == onlooker), "{action:?} shows");
                seen.push((outward, onlooker));
            }
        }
    }
    assert!(refusing == *play, "a refused action changed something");
}

/// All that the table may learn of a secret action. None for one that is made openly.
fn outward(action: &Action, play: &Play) -> Option<Action> {
    let card = card("Ac");
    let others_are_choosing = play.awaited().len() > 1;
    match action {
        Action::Play { .. } | Action::Point { .. } => others_are_choosing.then_some(Action::Pass),
        Action::Pass if !play.is_race() => others_are_choosing.then_some(Action::Pass),
        Action::Lay { cards, rank } => Some(Action::Lay { cards: vec![card; cards.len()], rank: *rank }),
        Action::Swap { .. } | Action::Offer { .. } | Action::Discard { .. } | Action::Hold { .. } => {
            Some(Action::Swap { card })
        }
        _ => None,
    }
}

fn views_hide_what_they_should(play: &Play, rng: &mut ChaCha8Rng) {
    let mut other = play.clone();
    for viewer in Seat::all(play.setup().players()).map(Viewer::Seat).chain([Viewer::Onlooker]) {
        other.state = play.state.clone();
        let is_part_one = matches!(play.view(viewer).scene, Scene::Ragnarok(scene) if scene.winners.is_none());
        let is_hidden =
            |seat: Seat| viewer.seat().is_none_or(|own| own != seat && !(is_part_one && team_of(own) == team_of(seat)));
        let mut hidden: Vec<&mut Card> = Vec::new();
        let hands = match &mut other.state {
            AnyState::Bridge(state) => {
                for (_, answer) in Seat::each(&mut state.answers).filter(|(seat, _)| is_hidden(*seat)) {
                    *answer = answer.map(|_| rng.random_range(0..=state.hands.len()).checked_sub(1).map(Seat));
                }
                &mut state.hands[..]
            }
            AnyState::Cheat(state) => {
                hidden
                    .extend(state.pile.iter_mut().filter(|laid| is_hidden(laid.seat)).flat_map(|laid| &mut laid.cards));
                &mut state.hands
            }
            AnyState::Ragnarok(state) => {
                hidden.extend(state.deck.iter_mut().chain(&mut state.offered));
                &mut state.hands
            }
            AnyState::Clown(state) => {
                state.pies.shuffle(rng);
                for seat in Seat::all(state.hands.len()).filter(|&seat| is_hidden(seat)) {
                    state.chosen[seat] = state.chosen[seat].and(state.hands[seat].choose(rng).copied());
                }
                &mut state.hands
            }
        };
        hidden.extend(Seat::each(hands).filter(|(seat, _)| is_hidden(*seat)).flat_map(|(_, hand)| hand));
        let mut cards: Vec<Card> = hidden.iter().map(|card| **card).collect();
        cards.shuffle(rng);
        for (place, card) in hidden.into_iter().zip(cards) {
            *place = card;
        }
        assert_eq!(other.view(viewer), play.view(viewer), "a hidden card shows");
    }
}

fn bots_wait_for_people(play: &Play, person: Seat, rng: &mut ChaCha8Rng) {
    let seats: Vec<_> = Seat::all(play.setup().players()).map(|seat| (seat != person).then_some(Level::Easy)).collect();
    let mover = bots::next(play, &seats, rng).map(|(seat, _)| seat);
    assert_eq!(mover.is_some(), !play.is_race() && play.awaited().len() > 1);
    assert_ne!(mover, Some(person));
}

#[test]
fn every_card_game_keeps_the_promises() {
    std::thread::scope(|threads| {
        for game in CardGame::ALL {
            threads.spawn(move || run(game));
        }
    });
}

/// A saved game of each kind. If one stops replaying, mend the code and not the file.
fn transcripts() -> [Value; 4] {
    [
        include_str!("../transcripts/seven-card-bridge.json"),
        include_str!("../transcripts/cheat.json"),
        include_str!("../transcripts/ragnarok.json"),
        include_str!("../transcripts/clown-standoff.json"),
    ]
    .map(|text| serde_json::from_str(text).unwrap())
}

fn replay(saved: &Value) -> Option<Play> {
    let steps: Vec<PlayStep> = serde_json::from_value(saved["steps"].clone()).unwrap();
    Play::restore(serde_json::from_value(saved["setup"].clone()).unwrap(), &steps).ok()
}

#[test]
fn saved_games_still_replay_to_the_same_places() {
    for (saved, game) in transcripts().iter().zip(CardGame::ALL) {
        let play = replay(saved).unwrap();
        assert_eq!(play.setup().rules.card_game(), game);
        assert_eq!(json!({ "setup": play.setup(), "steps": play.steps(), "places": play.places() }), *saved);
    }
}

#[test]
fn a_tampered_transcript_does_not_replay() {
    for saved in transcripts() {
        let refuses = |path: &str, value: Value| {
            let mut tampered = saved.clone();
            *tampered.pointer_mut(path).unwrap() = value.clone();
            assert!(replay(&tampered).is_none(), "{path} = {value}");
        };
        let steps = saved["steps"].as_array().unwrap();
        refuses("/setup/dealer", json!(99));
        refuses("/setup/rounds", json!(0));
        refuses("/setup/taught", json!([]));
        refuses("/setup/alphabet", json!([]));
        refuses("/setup/alphabet/0", saved["setup"]["alphabet"][1].clone());
        refuses("/steps", json!([]));
        refuses("/steps", json!(steps[1..]));
        refuses("/steps", json!([&steps[..], &[json!({})]].concat()));
        refuses(
            "/steps/0",
            json!({ "act": steps[1]["act"], "shuffles": steps[0].get("shuffles").unwrap_or(&json!([])) }),
        );
        for (at, step) in steps.iter().enumerate() {
            if at > 0 {
                refuses(&format!("/steps/{at}/act/0"), json!(usize::MAX));
                refuses(&format!("/steps/{at}/act/1"), json!({ "do": "play", "card": Card::new(200, Suit::Spades) }));
            }
            let Some(order) = step["shuffles"].get(0) else {
                refuses(&format!("/steps/{at}"), json!({ "act": step["act"], "shuffles": [[0]] }));
                continue;
            };
            refuses(&format!("/steps/{at}/shuffles"), json!([]));
            refuses(&format!("/steps/{at}/shuffles/0"), json!([0]));
            refuses(&format!("/steps/{at}/shuffles/0/0"), json!(255));
            refuses(&format!("/steps/{at}/shuffles/0/0"), order[1].clone());
        }
    }
}

#[test]
fn time_may_be_called_on_any_game_and_that_replays() {
    for game in CardGame::ALL {
        let mut play = Play::deal(Setup::new(game.standard_order()[0], 4), &mut rng(0)).unwrap();
        play.call_time().unwrap();
        assert!(play.was_cut_short() && play.awaited().is_empty() && play.places().is_some());
        assert_eq!(play.call_time(), Err(Illegal::GameOver));
        assert_eq!(Play::restore(play.setup().clone(), play.steps()), Ok(play));
    }
}

#[test]
fn a_simulation_repeats_from_its_seed_and_takes_only_a_playable_table() {
    for game in CardGame::ALL {
        let simulate = |players, games| bots::tally(game.standard_order()[0], &vec![Level::Strong; players], games, 7);
        let tally = simulate(4, 3).unwrap();
        assert!(tally.finished == 3 && (tally.wins.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        assert_eq!(simulate(4, 3), Ok(tally));
        assert_eq!(simulate(4, 0).unwrap().wins, [0.0; 4]);
        assert!(simulate(game.players().start() - 1, 0).is_err() && simulate(game.players().end() + 1, 0).is_err());
    }
}

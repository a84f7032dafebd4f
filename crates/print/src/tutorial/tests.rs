//! Every tutorial under every mix of house rules, with its examples put to the rules engine.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::StdRng};
use tablehop_games::{Card, Play, Rules, Scene, Viewer, bridge::Lead, cheat::passes_for};
use tablehop_wording::{File, Wording};

use super::*;
use crate::picture::PictureCard;

fn steps_of(rules: Rules, language: &str) -> Vec<TutorialStep> {
    let words = Wording::default().words(language, &[File::Cards, File::Board, File::Players]);
    Tutorial::of(&words.preferring(rules.card_game().variants()), &Setup::new(rules, 4)).steps
}

/// The English pictures that have a caption, which are the examples.
fn examples_of(rules: Rules) -> Vec<Picture> {
    steps_of(rules, "en")
        .into_iter()
        .flat_map(|step| step.pictures)
        .filter(|picture| picture.caption.is_some())
        .collect()
}

fn cards_of(picture: &Picture) -> Vec<Card> {
    let card = |shown: &PictureCard| match *shown {
        PictureCard::Face(CardFace { rank, suit }) => Some(Card { rank, suit: suit.unwrap_or(Suit::Clubs) }),
        _ => None,
    };
    picture.cards.iter().filter_map(card).collect()
}

fn labelled_with(picture: &Picture, words: &str) -> Vec<usize> {
    let has_words = |position: &usize| picture.labels[*position].as_ref().is_some_and(|label| label.contains(words));
    (0..picture.cards.len()).filter(has_words).collect()
}

fn caption_of(picture: &Picture) -> &str {
    picture.caption.as_deref().unwrap()
}

#[test]
fn every_mix_is_taught_in_a_few_steps_that_each_have_a_picture_and_a_heading_of_their_own() {
    for card_game in CardGame::ALL {
        for language in Wording::default().languages() {
            let mut texts = BTreeSet::new();
            for rules in card_game.standard_order() {
                let steps = steps_of(rules, &language.tag);
                assert!(steps.len() <= 5 && steps.iter().all(|step| !step.pictures.is_empty()));
                assert_eq!(steps.iter().map(|step| &step.heading).collect::<BTreeSet<_>>().len(), steps.len());
                assert!(!["⟨", "{$"].iter().any(|gap| format!("{steps:?}").contains(gap)));
                // The screen deals and counts by itself.
                let text = steps.iter().flat_map(|step| step.paragraphs.clone()).collect::<String>().to_lowercase();
                assert!(!["deal ", "dealer", "shuffle all", "write"].iter().any(|chore| text.contains(chore)));
                assert!(texts.insert(text), "{rules:?} in {}", language.tag);
            }
        }
    }
}

#[test]
fn each_trick_of_bridge_is_taken_and_followed_as_it_says() {
    for rules in CardGame::SevenCardBridge.standard_order() {
        let Rules::Bridge(bridge) = rules else { panic!() };
        let examples = examples_of(rules);
        for picture in &examples {
            assert_eq!(labelled_with(picture, "takes it"), [bridge.winner(&cards_of(picture))]);
        }
        let taker = labelled_with(&examples[2], "takes it")[0];
        let leader = if bridge.lead == Lead::Winner { taker } else { (taker + 1) % 4 };
        assert_eq!(labelled_with(&examples[2], "starts next"), [leader]);
    }
}

#[test]
fn each_claim_of_cheat_is_as_true_as_it_says() {
    for rules in CardGame::Cheat.standard_order() {
        let [_, bluff, called, last] = &examples_of(rules)[..] else { panic!() };
        for (picture, rank, lies) in [(bluff, 7, 1), (called, 9, 1), (last, 8, 0)] {
            assert!(caption_of(picture).contains(&format!("{rank}s”")), "{picture:?}");
            let cards = cards_of(picture);
            let false_cards: Vec<usize> = (0..cards.len()).filter(|&at| !passes_for(cards[at], Rank(rank))).collect();
            assert_eq!((labelled_with(picture, "false"), lies), (false_cards.clone(), false_cards.len()));
        }
    }
}

#[test]
fn each_set_of_ragnarok_is_one_and_the_cards_that_are_named_complete_the_others() {
    for rules in CardGame::Ragnarok.standard_order() {
        let Rules::Ragnarok(ragnarok) = rules else { panic!() };
        let (sets, others): (Vec<_>, Vec<_>) =
            examples_of(rules).into_iter().partition(|picture| caption_of(picture).starts_with("A set"));
        assert_eq!(sets.iter().map(|set| set.cards.len()).collect::<Vec<_>>(), [4, 4, 3, 3]);
        assert!(sets.iter().all(|set| ragnarok.is_set(&cards_of(set))) && others.len() == 2);
        for picture in &others {
            for (pips, suit) in (2..=10).flat_map(|pips| Suit::ALL.map(|suit| (pips, suit))) {
                let mut changed = cards_of(picture);
                changed[labelled_with(picture, "change")[0]] = Card::new(pips, suit);
                let is_named = caption_of(picture).contains(&format!(" {pips}{}", suit.symbol()));
                assert_eq!(ragnarok.is_set(&changed), is_named, "{changed:?}");
            }
        }
    }
}

#[test]
fn each_trick_of_clown_standoff_goes_as_it_says() {
    for rules in CardGame::ClownStandoff.standard_order() {
        let Rules::Clown(clown) = rules else { panic!() };
        for picture in &examples_of(rules)[..2] {
            let numbers: Vec<u8> = cards_of(picture).iter().map(|card| card.rank.0).collect();
            let taker = clown.winner(&numbers).map_or("nobody".into(), |at| format!("he {}", numbers[at]));
            assert!(caption_of(picture).contains(&format!("{taker} takes")), "{picture:?}");
        }
    }
}

#[test]
fn the_pies_lie_as_they_can_in_a_game() {
    let rules = CardGame::ClownStandoff.standard_order()[0];
    let rng = &mut StdRng::seed_from_u64(0);
    let mut seen = BTreeSet::new();
    for _ in 0..20 {
        let mut play = Play::deal(Setup::new(rules, 4), rng).unwrap();
        while let Some(&seat) = play.awaited().first() {
            let view = play.view(Viewer::Seat(seat));
            let Scene::ClownStandoff(scene) = &view.scene else { panic!() };
            seen.insert((scene.dodges, scene.pies));
            play.act(seat, view.actions[0].clone(), rng).unwrap();
        }
    }
    for (picture, is_last) in examples_of(rules)[2..].iter().zip([true, false]) {
        let dodges = picture.cards.iter().filter(|&&card| card == PictureCard::Dodge).count();
        assert!(seen.contains(&(dodges, picture.cards.len() - dodges)), "{picture:?}");
        assert_eq!(seen.last().unwrap().0 == dodges, is_last, "only the Hit follows the most Dodges");
    }
}

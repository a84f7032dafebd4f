//! Bots. Each is given its seat's view and the rules that it has learnt, and nothing else.

mod bridge;
mod cheat;
mod clown;
mod ragnarok;

use rand::{Rng, RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Action, Play, Rules, Scene, Seat, Setup, View, Viewer};

/// Saved games store these, so the serialised names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Random,
    Easy,
    Strong,
}

/// What came of many games between bots.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tally {
    pub games: u32,
    /// Those that ended before the turn limit.
    pub finished: u32,
    pub actions: u64,
    /// Each seat's share of the finished games. A shared first place is split.
    pub wins: Vec<f64>,
}

/// One of the view's actions, of which there must be some.
pub fn choose(level: Level, view: &View, rules: Rules, rng: &mut impl Rng) -> Action {
    let seat = view.seat.expect("the seat is awaited");
    match (&view.scene, rules, level) {
        (Scene::SevenCardBridge(scene), Rules::Bridge(rules), _) if scene.pointing > 0 => {
            Action::Point { at: rules.taker(&scene.trick) }
        }
        (_, _, Level::Random) => at_random(view, rng),
        (Scene::SevenCardBridge(scene), Rules::Bridge(rules), _) => {
            bridge::choose(level, seat, view, scene, rules, rng)
        }
        (Scene::Cheat(scene), Rules::Cheat(rules), _) => cheat::choose(level, seat, view, scene, rules, rng),
        (Scene::Ragnarok(scene), Rules::Ragnarok(rules), _) => ragnarok::choose(level, seat, view, scene, rules, rng),
        (Scene::ClownStandoff(scene), Rules::Clown(rules), _) => clown::choose(level, seat, view, scene, rules, rng),
        _ => at_random(view, rng),
    }
}

/// The action that is worth most. Equals go by lot, so that a bot has no favourite suit or victim.
fn best(worths: impl Iterator<Item = (Action, f64)>, rng: &mut impl Rng) -> Action {
    let mut worths: Vec<_> = worths.collect();
    let most = worths.iter().map(|&(_, worth)| worth).fold(f64::MIN, f64::max);
    worths.retain(|&(_, worth)| worth >= most - 1e-9);
    worths.choose(rng).expect("the seat is awaited").0.clone()
}

fn at_random(view: &View, rng: &mut impl Rng) -> Action {
    match (view.actions.choose(rng).expect("the seat is awaited"), &view.scene) {
        (&Action::Lay { rank, .. }, Scene::Cheat(scene)) => {
            let count = rng.random_range(1..=scene.most.min(view.hand().len()));
            Action::Lay { cards: view.hand().sample(rng, count).copied().collect(), rank }
        }
        (action, _) => action.clone(),
    }
}

/// The bot whose move it is, if any. `bots` has None for a person's seat.
///
/// In a race the bots wait until every person has let the chance go, and then go in an order drawn
/// by lot. So speed never decides.
pub fn next(play: &Play, bots: &[Option<Level>], rng: &mut impl Rng) -> Option<(Seat, Action)> {
    let awaited = play.awaited();
    let ready: Vec<(Seat, Level)> = awaited.iter().filter_map(|&seat| Some((seat, bots[seat]?))).collect();
    let &(seat, level) = ready.choose(rng).filter(|_| !play.is_race() || ready.len() == awaited.len())?;
    Some((seat, choose(level, &play.view(Viewer::Seat(seat)), play.rules_of(seat), rng)))
}

/// Plays games with the usual options and these bots in these seats. None if the card game cannot take that many.
pub fn simulate(rules: Rules, bots: &[Level], games: u32, seed: u64) -> Option<Tally> {
    rules.card_game().players().contains(&bots.len()).then_some(())?;
    let (rng, seats) = (&mut ChaCha8Rng::seed_from_u64(seed), bots.iter().copied().map(Some).collect::<Vec<_>>());
    let mut tally = Tally { games, finished: 0, actions: 0, wins: vec![0.0; bots.len()] };
    for _ in 0..games {
        let mut play = Play::new(Setup::new(rules, bots.len()), rng)?;
        while let Some((seat, action)) = next(&play, &seats, rng) {
            play.act(seat, action, rng).expect("bots keep the rules");
            tally.actions += 1;
        }
        if let Some(places) = play.places().filter(|_| !play.was_cut_short()) {
            let firsts: Vec<Seat> = (0..bots.len()).filter(|&seat| places[seat] == 1).collect();
            firsts.iter().for_each(|&seat| tally.wins[seat] += 1.0 / firsts.len() as f64);
            tally.finished += 1;
        }
    }
    tally.wins.iter_mut().for_each(|wins| *wins /= f64::from(tally.finished.max(1)));
    Some(tally)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{CardGame, News, harness::rng};

    /// From twenty games under the second table's rules, which have every house rule changed.
    fn news(game: CardGame, level: Level) -> Vec<News> {
        let (rng, mut news) = (&mut rng(0), Vec::new());
        for _ in 0..20 {
            let mut play = Play::new(Setup::new(game.standard_order()[1], 4), rng).unwrap();
            while let Some((seat, action)) = next(&play, &[Some(level); 4], rng) {
                play.must(seat, action);
                news.extend(play.latest().cloned());
            }
        }
        news
    }

    #[test]
    fn cheat_bots_get_away_with_bluffs_are_caught_and_call_wrongly() {
        for news in [Level::Easy, Level::Strong].map(|level| news(CardGame::Cheat, level)) {
            assert!(news.iter().any(|news| matches!(news, News::PeanutButter { .. })));
            assert!(news.iter().any(|news| matches!(news, News::Called { lied: true, .. })));
            assert!(news.iter().any(|news| matches!(news, News::Called { lied: false, .. })));
        }
    }

    #[test]
    fn ragnarok_bots_exchange_and_offer() {
        for news in [Level::Easy, Level::Strong].map(|level| news(CardGame::Ragnarok, level)) {
            assert!(news.iter().any(|news| matches!(news, News::Exchanged { .. })));
            assert!(news.iter().any(|news| matches!(news, News::Offered { .. })));
        }
    }
}

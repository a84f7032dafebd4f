//! Bots. Each is given its seat's view and the rules that it has learnt, and nothing else.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Action, Play, Rules, Seat, Setup, Unplayable, View, Viewer};

/// How well a bot plays. Saved games store these, so the serialised names are fixed.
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
    /// How many games ended before the turn limit.
    pub finished: u32,
    pub actions: u64,
    /// Each seat's share of the finished games. A shared first place is split.
    pub wins: Vec<f64>,
}

/// Chooses one of the view's actions, of which there must be some.
pub fn choose(level: Level, view: &View, rules: Rules, rng: &mut impl Rng) -> Action {
    rules.bot(level, view.seat.expect("the seat is awaited"), view, rng)
}

/// The action that is worth most. Equals go by lot, so that a bot has no favourite suit or victim.
pub(crate) fn best(mut worths: Vec<(Action, f64)>, rng: &mut impl Rng) -> Action {
    let most = worths.iter().map(|&(_, worth)| worth).fold(f64::MIN, f64::max);
    worths.retain(|&(_, worth)| worth >= most - 1e-9);
    worths.choose(rng).expect("the seat is awaited").0.clone()
}

pub(crate) fn at_random(view: &View, rng: &mut impl Rng) -> Action {
    view.actions.choose(rng).expect("the seat is awaited").clone()
}

/// The bot whose move it is, if any. `bots` has None for a person's seat.
///
/// In a race the bots wait until every person has let the chance go, and then go in an order drawn
/// by lot. So speed never decides.
pub fn next(play: &Play, bots: &[Option<Level>], rng: &mut impl Rng) -> Option<(Seat, Action)> {
    let ready: Vec<(Seat, Level)> = play.awaited().into_iter().filter_map(|seat| Some((seat, bots[seat]?))).collect();
    let &(seat, level) = ready.choose(rng).filter(|_| are_awaited(play, bots))?;
    Some((seat, choose(level, &play.view(Viewer::Seat(seat)), play.rules_of(seat), rng)))
}

/// Whether [`next`] has a move to make.
pub fn are_awaited(play: &Play, bots: &[Option<Level>]) -> bool {
    let awaited = play.awaited();
    let is_bot = |seat: &Seat| bots[*seat].is_some();
    awaited.iter().any(is_bot) && (!play.is_race() || awaited.iter().all(is_bot))
}

/// Plays games with the usual options and these bots in these seats.
pub fn tally(rules: Rules, bots: &[Level], games: u32, seed: u64) -> Result<Tally, Unplayable> {
    Setup::new(rules, bots.len()).check()?;
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let seats = bots.iter().copied().map(Some).collect::<Vec<_>>();
    let mut tally = Tally { games, finished: 0, actions: 0, wins: vec![0.0; bots.len()] };
    for _ in 0..games {
        let mut play = Play::deal(Setup::new(rules, bots.len()), rng)?;
        while let Some((seat, action)) = next(&play, &seats, rng) {
            play.act(seat, action, rng).expect("bots keep the rules");
            tally.actions += 1;
        }
        if let Some(places) = play.places().filter(|_| !play.was_cut_short()) {
            let firsts: Vec<Seat> = Seat::all(bots.len()).filter(|&seat| places[seat] == 1).collect();
            for &seat in &firsts {
                tally.wins[seat] += 1.0 / firsts.len() as f64;
            }
            tally.finished += 1;
        }
    }
    for wins in &mut tally.wins {
        *wins /= f64::from(tally.finished.max(1));
    }
    Ok(tally)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{CardGame, News, harness::rng};

    /// The news of twenty games under the second table's rules, which have every house rule changed.
    fn news(game: CardGame, level: Level) -> Vec<News> {
        let rng = &mut rng(0);
        let mut news = Vec::new();
        for _ in 0..20 {
            let mut play = Play::deal(Setup::new(game.standard_order()[1], 4), rng).unwrap();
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

//! Bots. Each is given its seat's view and the rules that it has learnt, and nothing else.

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Action, Play, Rules, Scene, Seat, View, Viewer};

/// Saved games store these, so the serialised names are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Random,
    Easy,
    Strong,
}

/// One of the view's actions, of which there must be some.
pub fn choose(_level: Level, view: &View, rules: Rules, rng: &mut impl Rng) -> Action {
    match (&view.scene, rules) {
        (Scene::SevenCardBridge(scene), Rules::Bridge(rules)) if scene.pointing > 0 => {
            Action::Point { at: rules.taker(&scene.trick) }
        }
        _ => at_random(view, rng),
    }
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

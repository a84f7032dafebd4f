//! One table's game on phones: whose move is overdue, and the gestures and doodle that go with it.

use serde::{Deserialize, Serialize};
use tablehop_games::{Action, News, Play, Scene, Seat, Viewer, bots};
use ts_rs::TS;

use super::books::{Deal, Ledger};
use crate::{Fault, views::pause};

/// All times are in milliseconds.
const TURN: f64 = 30_000.0;
const RACE: f64 = 7_000.0;
const POINT: f64 = 15_000.0;
const ARGUE: f64 = 30_000.0;
/// For a phone that has just dropped off, and for a player who has let two moves in a row run out.
const SHORT: f64 = 8_000.0;
const LEAST_BOT_PAUSE: f64 = 400.0;
const GESTURE_LASTS: f64 = 5_000.0;
const MOST_LINES: usize = 120;
const MOST_POINTS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Yes,
    No,
    Puzzled,
    Higher,
    Lower,
    Mine,
    Wait,
    Smile,
}

/// Who drew it, and its points.
pub(super) type Line = (Seat, Vec<(u8, u8)>);

/// Who is making a seat's moves just now.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Minder {
    Person,
    /// A person whose phone dropped off at this time.
    Dropped(f64),
    Bot,
}

pub(super) struct Live {
    pub deal: Deal,
    pub play: Play,
    /// When the seats that are awaited began to be.
    pub since: f64,
    /// Until then the players are finding their new tables.
    pub opens: Option<f64>,
    missed: Vec<u8>,
    pub gestures: Vec<Option<(Gesture, f64)>>,
    pub doodle: Vec<Line>,
    /// How many of the game's results are in the event: its rounds, and then its end.
    pub reported: usize,
    /// Rises with everything that a player could see.
    pub revision: u32,
}

impl Live {
    pub fn new(deal: Deal, play: Play, since: f64) -> Self {
        let seats = deal.chairs.len();
        let (missed, gestures) = (vec![0; seats], vec![None; seats]);
        Self { deal, play, since, opens: None, missed, gestures, doodle: Vec::new(), reported: 0, revision: 0 }
    }

    /// Takes a step, if it can be saved.
    fn step(
        &mut self,
        ledger: &Ledger,
        now: f64,
        step: impl FnOnce(&mut Play) -> Result<(), tablehop_games::Illegal>,
    ) -> Result<(), Fault> {
        let mut play = self.play.clone();
        step(&mut play)?;
        ledger.keep_last_step(self.deal.table, &play)?;
        let before = self.play.awaited();
        if play.latest().next().is_some() || play.awaited().iter().any(|seat| !before.contains(seat)) {
            self.since = now;
        }
        if play.latest().any(|news| matches!(news, News::Took { .. })) {
            self.doodle.clear();
        }
        self.play = play;
        self.revision += 1;
        Ok(())
    }

    pub fn act(&mut self, ledger: &Ledger, now: f64, seat: Seat, action: Action) -> Result<(), Fault> {
        self.step(ledger, now, |play| play.act(seat, action, &mut rand::rng()))?;
        self.missed[seat] = 0;
        Ok(())
    }

    pub fn call_time(&mut self, ledger: &Ledger, now: f64) -> Result<(), Fault> {
        self.opens = None;
        if self.play.is_over() { Ok(()) } else { self.step(ledger, now, Play::call_time) }
    }

    /// 1 or 2 while the table is pointing at who took a trick.
    pub fn pointing(&self) -> u8 {
        if let Scene::SevenCardBridge(scene) = self.play.view(Viewer::Onlooker).scene { scene.pointing } else { 0 }
    }

    /// When an awaited seat's move is made for it.
    pub fn deadline(&self, seat: Seat, minder: Minder) -> f64 {
        let start = self.since + f64::from(pause(&self.play));
        if minder == Minder::Bot {
            return start.max(self.since + LEAST_BOT_PAUSE);
        }
        let is_practice = self.deal.game == 0 && self.deal.table > 0;
        let allowed = match self.pointing() {
            _ if self.play.is_race() => RACE,
            1 => POINT,
            2 => ARGUE,
            _ if is_practice => 2.0 * TURN,
            _ => TURN,
        };
        let full = start + if self.missed[seat] >= 2 { allowed.min(SHORT) } else { allowed };
        if let Minder::Dropped(at) = minder { full.min(start.max(at) + SHORT) } else { full }
    }

    /// Makes one move that is due: a bot's, or that of a person whose time has run out.
    pub fn tick(&mut self, ledger: &Ledger, now: f64, minders: &[Minder]) -> Result<(), Fault> {
        for gesture in &mut self.gestures {
            self.revision += u32::from(gesture.take_if(|(_, at)| now > *at + GESTURE_LASTS).is_some());
        }
        self.revision += u32::from(self.opens.take_if(|opens| now >= *opens).is_some());
        // Nobody's deadline is earlier than a bot's.
        if self.opens.is_some() || now < self.deadline(0, Minder::Bot) {
            return Ok(());
        }
        let rng = &mut rand::rng();
        let level = |(chair, minder): (&super::books::Chair, &Minder)| (*minder == Minder::Bot).then_some(chair.level);
        let levels: Vec<_> = self.deal.chairs.iter().zip(minders).map(level).collect();
        if let Some((seat, action)) = bots::next(&self.play, &levels, rng) {
            return self.step(ledger, now, |play| play.act(seat, action, rng));
        }
        let is_overdue = |&seat: &Seat| levels[seat].is_none() && now >= self.deadline(seat, minders[seat]);
        let Some(seat) = self.play.awaited().into_iter().find(is_overdue) else { return Ok(()) };
        let view = self.play.view(Viewer::Seat(seat));
        // Letting a call go by in silence is a way of playing, and no sign of absence.
        self.missed[seat] = self.missed[seat].saturating_add((!view.race).into());
        let action = match view.actions.contains(&Action::Pass) {
            true => Action::Pass,
            false => bots::choose(bots::Level::Easy, &view, self.play.rules_of(seat), rng),
        };
        self.step(ledger, now, |play| play.act(seat, action, rng))
    }

    pub fn gesture(&mut self, seat: Seat, gesture: Gesture, now: f64) {
        self.gestures[seat] = Some((gesture, now));
        self.revision += 1;
    }

    /// A full doodle loses its oldest line.
    pub fn draw(&mut self, seat: Seat, points: &[(u8, u8)]) {
        if self.doodle.len() == MOST_LINES {
            self.doodle.remove(0);
        }
        self.doodle.push((seat, points.iter().take(MOST_POINTS).map(|&(x, y)| (x.min(100), y.min(100))).collect()));
        self.revision += 1;
    }
}

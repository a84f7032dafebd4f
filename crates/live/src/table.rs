//! One card table, however it is played: who fills its seats, when its bots move, and what each viewer sees.

use chrono::TimeDelta;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use tablehop_games::{
    Action, Explanation, Hint, Illegal, News, NewsItem, Play, PlayStep, Rank, Rules, Seat, Setup, Unplayable, View,
    Viewer,
    bots::{self, Level},
};
use tablehop_host::{Pace, PlayerKey};
use tablehop_tournament::PlayerId;
use ts_rs::TS;

use crate::seed::Seed;

/// The most news in a recap. That holds two rounds of turns at the largest table.
const MOST_IN_A_RECAP: usize = 40;

/// A phone that has asked to join. It gets a new id each time that it asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct PhoneId(u32);

impl PhoneId {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Whoever fills a seat. Saved games store this, so the serialised names are fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitter {
    pub name: String,
    pub occupant: Occupant,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Occupant {
    /// Somebody at the laptop.
    Local,
    /// Somebody on a phone, outside the tournament.
    Guest(PhoneId),
    /// One of the event's players, on whichever phone they have.
    Player(PlayerKey),
    Bot(Level),
}

impl Occupant {
    pub fn player_id(self) -> Option<PlayerId> {
        if let Self::Player(key) = self { Some(key.id) } else { None }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "SavedTable", into = "SavedTable")]
pub(crate) struct CardTable {
    pub seats: Vec<Sitter>,
    pub play: Play,
    /// Every shuffle and every choice of a bot follows from this and from the moves before it.
    seed: Seed,
}

/// The one form in which a table is saved. It replays the same whatever the random generator.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedTable {
    pub seats: Vec<Sitter>,
    pub setup: Setup,
    pub steps: Vec<PlayStep>,
    /// A table that was saved with no seed takes one from its first shuffle.
    pub seed: Option<Seed>,
}

impl TryFrom<SavedTable> for CardTable {
    type Error = Unplayable;

    fn try_from(SavedTable { seats, setup, steps, seed }: SavedTable) -> Result<Self, Unplayable> {
        if seats.len() != setup.players() {
            return Err(Unplayable::BadSetup);
        }
        let seed = seed.unwrap_or_else(|| Seed(0).branch_named(&serde_json::json!(steps.first()).to_string()));
        Ok(Self { seats, play: Play::restore(setup, &steps)?, seed })
    }
}

impl From<CardTable> for SavedTable {
    fn from(CardTable { seats, play, seed }: CardTable) -> Self {
        Self { seats, setup: play.setup().clone(), steps: play.steps().to_vec(), seed: Some(seed) }
    }
}

/// A card game as a screen draws it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableScreen {
    pub names: Vec<String>,
    pub bots: Vec<bool>,
    pub view: View,
    /// What has happened since the viewer's last turn, oldest first.
    pub recap: Vec<NewsItem>,
    /// For how many milliseconds the newest news is staged, if it is a big moment.
    pub pause: u32,
    pub hint: Hint,
    pub special_ranks: Vec<Rank>,
    /// The viewer knows this table's rules, and so may be given reasons and tips, which would tell them.
    pub knows_rules: bool,
    pub explanation: Option<Explanation>,
}

impl TableScreen {
    /// Adds why the last move came out as it did. That is only for a viewer who knows the table's rules.
    pub(crate) fn explained_by(self, rules: Rules) -> Self {
        Self { knows_rules: true, explanation: rules.explain(&self.view), ..self }
    }
}

/// For each seat, the bot that moves for it just now, if one does.
pub(crate) type Bots = Vec<Option<Level>>;

impl CardTable {
    pub fn deal(seats: Vec<Sitter>, setup: Setup, seed: Seed) -> Result<Self, Unplayable> {
        Ok(Self { seats, play: Play::deal(setup, &mut seed.branch(0).generator())?, seed })
    }

    fn generator_for_next_step(&self) -> StdRng {
        self.seed.branch(self.play.steps().len() as u64).generator()
    }

    /// The table as it stood after this many steps, if there have been so many.
    pub fn as_of(&self, steps: usize) -> Option<Self> {
        let play = Play::restore(self.play.setup().clone(), self.play.steps().get(..steps)?).ok()?;
        Some(Self { seats: self.seats.clone(), play, seed: self.seed })
    }

    /// Tells this deal from others, in every copy of the app that has it open.
    pub fn deal_id(&self) -> u32 {
        self.seed.branch_named("id").0 as u32
    }

    pub fn seat_of(&self, occupant: Occupant) -> Option<Seat> {
        Seat::find(&self.seats, |seat| seat.occupant == occupant)
    }

    /// The bot that moves for each seat. An easy one stands in for each person who `is_absent`.
    pub fn bots(&self, is_absent: impl Fn(Occupant) -> bool) -> Bots {
        let bot = |seat: &Sitter| match seat.occupant {
            Occupant::Bot(level) => Some(level),
            person => is_absent(person).then_some(Level::Easy),
        };
        self.seats.iter().map(bot).collect()
    }

    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), Illegal> {
        self.play.act(seat, action, &mut self.generator_for_next_step())
    }

    /// How long after the last step the bots are to move, if it is their move.
    pub fn bots_wait(&self, bots: &Bots, pace: Pace) -> Option<TimeDelta> {
        bots::are_awaited(&self.play, bots).then(|| self.pause(pace))
    }

    /// Lets the bots move, up to the first move that there is something to see of.
    pub fn move_bots(&mut self, bots: &Bots) -> Result<(), Illegal> {
        let rng = &mut self.generator_for_next_step();
        while let Some((seat, action)) = bots::next(&self.play, bots, rng) {
            self.play.act(seat, action, rng)?;
            if self.play.latest().next().is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Moves for somebody whose time has run out: a chance goes by, and any other move is an easy bot's.
    pub fn move_for(&mut self, seat: Seat) -> Result<(), Illegal> {
        let view = self.play.view(Viewer::Seat(seat));
        if view.actions.contains(&Action::Pass) {
            return self.act(seat, Action::Pass);
        }
        let rng = &mut self.generator_for_next_step();
        let action = bots::choose(Level::Easy, &view, self.play.rules_of(seat), rng);
        self.play.act(seat, action, rng)
    }

    /// How long people need to take in the last step.
    pub fn pause(&self, pace: Pace) -> TimeDelta {
        let milliseconds = |news: &News| match news {
            News::RoundOver { .. } | News::Declared { .. } => 4500,
            News::Called { .. } | News::Hit { .. } => 3400,
            News::Took { .. } | News::NobodyTook { .. } | News::Disagreed => 2000,
            News::Exchanged { .. } | News::Opened { .. } => 1600,
            News::Believed { .. } => 600,
            _ => 850,
        };
        pace.pause(TimeDelta::milliseconds(self.play.latest().map(milliseconds).max().unwrap_or(0)))
    }

    /// What somebody who has looked away since their last turn needs to be told.
    pub fn recap(&self, seat: Seat) -> Vec<NewsItem> {
        let is_worth_telling = |item: &&NewsItem| match item.news {
            // A played card is on the table, or is told with its trick.
            News::Played { .. } | News::Believed { .. } => false,
            News::Laid { seat: mover, .. } | News::Kept { seat: mover } | News::Swapped { seat: mover } => {
                mover != seat
            }
            _ => true,
        };
        let newest_first = self.play.news_since_turn(seat).iter().rev().filter(is_worth_telling);
        let mut recap: Vec<NewsItem> = newest_first.take(MOST_IN_A_RECAP).cloned().collect();
        recap.reverse();
        recap
    }

    /// The table as a viewer sees it. `learnt` are the rules that the viewer has been shown, which need not be the
    /// table's.
    pub fn screen(&self, viewer: Viewer, learnt: Rules, bots: &Bots, pace: Pace) -> TableScreen {
        let view = self.play.view(viewer);
        TableScreen {
            names: self.seats.iter().map(|seat| seat.name.clone()).collect(),
            bots: bots.iter().map(Option::is_some).collect(),
            recap: view.seat.map_or_else(Vec::new, |seat| self.recap(seat)),
            pause: self.pause(pace).num_milliseconds() as u32,
            hint: learnt.hint(&view),
            special_ranks: learnt.card_game().facts().special_ranks.to_vec(),
            knows_rules: false,
            explanation: None,
            view,
        }
    }
}

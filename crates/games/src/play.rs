//! One playing of any of the card games, and the transcript from which it can be played again.

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use crate::{
    Action, AnyState, Card, Hand, Illegal, News, NewsItem, Rules, Seat, Suit, View, Viewer, bridge,
    game_state::{Shuffles, StepContext, TURN_LIMIT, require},
};

pub(crate) const MOST_ROUNDS: u32 = 5;

const NEWS_IN_A_VIEW: usize = 8;

/// All that is chosen before the deal. Saved games store this and [`PlayStep`], so the serialised names are fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// Every seat once, in the order of the players' first names.
    pub alphabet: Vec<Seat>,
    pub dealer: Seat,
    /// How many rounds a game of 7 Card Bridge has.
    pub rounds: u32,
    /// Whether Cheat is played with two decks.
    pub second_deck: bool,
    /// Whether Ragnarok is played with three cards each, as it is anyway at a table of 4 or 5.
    pub three_cards: bool,
    /// The rules that each seat has learnt, for 7 Card Bridge with no referee. The table then votes on each trick.
    pub taught: Option<Vec<bridge::Rules>>,
}

/// One line of a game's transcript.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayStep {
    /// Who did what. It is None for the deal, which is first, and for time being called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    act: Option<(Seat, Action)>,
    /// The step's shuffles, which are kept so that a replay depends on no generator.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shuffles: Shuffles,
}

/// Why a game cannot be dealt or restored. The message for a code is `refused-CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, thiserror::Error, IntoStaticStr)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Unplayable {
    #[error("the card game is for {least} to {most} players")]
    PlayerCount { least: usize, most: usize },
    #[error("the dealer, the rounds or the order of the seats is impossible")]
    BadSetup,
    #[error("the saved steps are not those of such a game")]
    BadSteps,
}

/// A card game from its deal on, with every step that it has taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    setup: Setup,
    pub(crate) state: AnyState,
    steps: Vec<PlayStep>,
    news: Vec<NewsItem>,
    cut_short: bool,
}

impl Setup {
    /// A set-up with the usual options. The last seat deals, and the seats are in the order of the alphabet.
    pub fn new(rules: Rules, players: usize) -> Self {
        let alphabet = Seat::all(players).collect();
        let dealer = Seat(players.saturating_sub(1));
        Self { rules, alphabet, dealer, rounds: 3, second_deck: false, three_cards: false, taught: None }
    }

    pub fn players(&self) -> usize {
        self.alphabet.len()
    }

    pub(crate) fn check(&self) -> Result<(), Unplayable> {
        let players = self.players();
        let allowed = self.rules.card_game().players();
        if !allowed.contains(&players) {
            return Err(Unplayable::PlayerCount { least: *allowed.start(), most: *allowed.end() });
        }
        let is_possible = Seat::all(players).all(|seat| self.alphabet.contains(&seat))
            && self.dealer.is_among(players)
            && (1..=MOST_ROUNDS).contains(&self.rounds)
            && self.taught.as_ref().is_none_or(|taught| taught.len() == players);
        if is_possible { Ok(()) } else { Err(Unplayable::BadSetup) }
    }
}

impl Play {
    pub fn deal(setup: Setup, rng: &mut impl Rng) -> Result<Self, Unplayable> {
        Self::begin(setup, StepContext::fresh(rng))
    }

    /// The game as it stood after these steps.
    pub fn restore(setup: Setup, steps: &[PlayStep]) -> Result<Self, Unplayable> {
        let (deal, steps) = steps.split_first().filter(|(deal, _)| deal.act.is_none()).ok_or(Unplayable::BadSteps)?;
        let mut play = Self::begin(setup, StepContext::recorded(deal.shuffles.clone()))?;
        for PlayStep { act, shuffles } in steps.iter().cloned() {
            play.step(act, StepContext::recorded(shuffles)).map_err(|_| Unplayable::BadSteps)?;
        }
        Ok(play)
    }

    fn begin(setup: Setup, mut context: StepContext) -> Result<Self, Unplayable> {
        setup.check()?;
        let state = setup.rules.deal(&setup, &mut context);
        let mut play = Self { setup, state, steps: Vec::new(), news: Vec::new(), cut_short: false };
        play.record(None, context).map_err(|_| Unplayable::BadSteps)?;
        Ok(play)
    }

    /// Takes a seat's action. A refused action changes nothing.
    pub fn act(&mut self, seat: Seat, action: Action, rng: &mut impl Rng) -> Result<(), Illegal> {
        self.step(Some((seat, action)), StepContext::fresh(rng))
    }

    /// Ends the game as it stands.
    pub fn call_time(&mut self) -> Result<(), Illegal> {
        self.step(None, StepContext::recorded(Vec::new()))
    }

    fn step(&mut self, act: Option<(Seat, Action)>, mut context: StepContext) -> Result<(), Illegal> {
        require(!self.is_over(), Illegal::GameOver)?;
        if let Some((seat, action)) = act.clone() {
            require(self.awaited().contains(&seat), Illegal::NotYourTurn)?;
            self.state.game().check(seat, &action)?;
            self.state.game_mut().apply(seat, action, &mut context);
        }
        if act.is_none() || (self.state.game().turns() >= TURN_LIMIT && !self.state.game().is_over()) {
            self.cut_short = true;
            context.tell(News::TimeUp);
        }
        self.record(act, context)
    }

    fn record(&mut self, act: Option<(Seat, Action)>, context: StepContext) -> Result<(), Illegal> {
        let (shuffles, news) = context.finish()?;
        self.steps.push(PlayStep { act, shuffles });
        self.news.extend(news.into_iter().map(|news| NewsItem { step: self.steps.len(), news }));
        Ok(())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn steps(&self) -> &[PlayStep] {
        &self.steps
    }

    /// What the last step brought, newest first.
    pub fn latest(&self) -> impl Iterator<Item = &News> {
        self.news.iter().rev().take_while(|item| item.step == self.steps.len()).map(|item| &item.news)
    }

    /// The news from a seat's last turn on, oldest first. Before its first turn, that is all the news.
    pub fn news_since_turn(&self, seat: Seat) -> &[NewsItem] {
        let is_own_turn =
            |step: &PlayStep| step.act.as_ref().is_some_and(|(actor, action)| *actor == seat && action.is_a_turn());
        let steps_before = self.steps.iter().rposition(is_own_turn).unwrap_or(0);
        &self.news[self.news.partition_point(|item| item.step <= steps_before)..]
    }

    /// The steps that brought news, each as the number of steps taken by then.
    pub fn moments(&self) -> Vec<usize> {
        let mut steps: Vec<usize> = [1].into_iter().chain(self.news.iter().map(|item| item.step)).collect();
        steps.dedup();
        steps
    }

    /// Whether a seat that saw the game after `step` steps still has the same thing to decide.
    /// Others may have chosen in secret meanwhile, but nothing was shown, and the seat has not acted.
    pub fn is_current(&self, seat: Seat, step: usize) -> bool {
        let is_by_another = |later: &PlayStep| later.act.as_ref().is_some_and(|(actor, _)| *actor != seat);
        self.news.last().is_none_or(|item| item.step <= step)
            && self.steps.get(step..).is_some_and(|since| since.iter().all(is_by_another))
    }

    pub fn is_over(&self) -> bool {
        self.cut_short || self.state.game().is_over()
    }

    /// Whether the game was ended by the turn limit, or by time being called.
    pub fn was_cut_short(&self) -> bool {
        self.cut_short
    }

    pub fn places(&self) -> Option<Vec<u32>> {
        self.is_over().then(|| self.state.game().standing())
    }

    pub fn awaited(&self) -> Vec<Seat> {
        Seat::all(self.setup.players()).filter(|&seat| !self.is_over() && self.state.game().awaits(seat)).collect()
    }

    pub fn is_race(&self) -> bool {
        !self.is_over() && self.state.game().is_race()
    }

    /// Whether the players still have cards to hide from each other.
    pub fn are_hands_in_play(&self) -> bool {
        !self.is_over() && self.state.game().are_hands_in_play()
    }

    /// The rules that this seat has learnt.
    pub fn rules_of(&self, seat: Seat) -> Rules {
        match (&self.setup.taught, self.setup.rules) {
            (Some(taught), Rules::Bridge(_)) => Rules::Bridge(taught[seat]),
            (_, rules) => rules,
        }
    }

    /// Each finished round's tricks, by seat. Only 7 Card Bridge has any.
    pub fn rounds_played(&self) -> &[Vec<u32>] {
        if let AnyState::Bridge(state) = &self.state { &state.rounds_played } else { &[] }
    }

    /// The tricks of the round that time was called in, by seat, if any had been taken.
    pub fn round_cut_short(&self) -> Option<&Vec<u32>> {
        let AnyState::Bridge(state) = &self.state else { return None };
        Some(&state.taken).filter(|taken| self.cut_short && taken.iter().any(|&tricks| tricks > 0))
    }

    /// The tricks whose taker the players did not agree on. Only 7 Card Bridge has any.
    pub fn disputes(&self) -> &[bridge::Dispute] {
        if let AnyState::Bridge(state) = &self.state { &state.disputes } else { &[] }
    }

    pub fn view(&self, viewer: Viewer) -> View {
        let game = self.state.game();
        let awaited = self.awaited();
        let awaited_seat = viewer.seat().filter(|seat| awaited.contains(seat));
        let hand = |seat| Hand {
            count: game.hand(seat).len(),
            cards: game.shows_hand(viewer, seat).then(|| self.sorted_hand(seat)),
        };
        View {
            seat: viewer.seat(),
            step: self.steps.len(),
            hands: Seat::all(self.setup.players()).map(hand).collect(),
            actions: awaited_seat.map_or_else(Vec::new, |seat| self.actions(seat)),
            awaited,
            race: self.is_race(),
            scene: game.scene(viewer),
            places: self.places(),
            news: self.news[self.news.len().saturating_sub(NEWS_IN_A_VIEW)..].to_vec(),
        }
    }

    fn actions(&self, seat: Seat) -> Vec<Action> {
        let game = self.state.game();
        // An empty `Lay` stands for many, and is not itself a move.
        let is_open = |action: &Action| matches!(action, Action::Lay { .. }) || game.check(seat, action).is_ok();
        game.candidates(seat).into_iter().filter(is_open).collect()
    }

    /// A hand sorted by the seat's own rules alone, so that its order gives no other table's rules away.
    fn sorted_hand(&self, seat: Seat) -> Vec<Card> {
        let mut cards = self.state.game().hand(seat).to_vec();
        let place_of = |suit| Suit::ALTERNATING.iter().position(|&other| other == suit);
        match self.rules_of(seat) {
            Rules::Bridge(rules) => cards.sort_by_key(|card| (place_of(card.suit), rules.strength(card.rank))),
            _ => cards.sort(),
        }
        cards
    }
}

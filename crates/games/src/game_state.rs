//! The one interface behind which each card game sits, and what their rules share.

use rand::{Rng, seq::SliceRandom};

use crate::{Action, Around, Card, Illegal, News, Scene, Seat, Viewer};

/// The number of turns after which time is called.
pub(crate) const TURN_LIMIT: u32 = 1000;

/// The cards and turns of one card game in progress.
pub(crate) trait GameState {
    /// Whether the game waits for this seat. Like `check` and `apply`, it is called only while the game is not over.
    fn awaits(&self, seat: Seat) -> bool;
    /// Whether the first awaited seat to take its chance ends it for the others.
    fn is_race(&self) -> bool {
        false
    }
    /// All the actions that `check` accepts from an awaited seat, and perhaps more.
    fn candidates(&self, seat: Seat) -> Vec<Action>;
    fn check(&self, seat: Seat, action: &Action) -> Result<(), Illegal>;
    /// Carries out an action, which `check` must have accepted.
    fn apply(&mut self, seat: Seat, action: Action, context: &mut StepContext);
    fn is_over(&self) -> bool;
    /// The places if the game ended now.
    fn standing(&self) -> Vec<u32>;
    /// The turns that count toward [`TURN_LIMIT`]. A game that always ends by itself counts none.
    fn turns(&self) -> u32 {
        0
    }
    fn hand(&self, seat: Seat) -> &[Card];
    fn shows_hand(&self, viewer: Viewer, seat: Seat) -> bool {
        viewer.sees_into(seat)
    }
    /// Whether the hands still matter. Once they do not, a player has nothing to hide.
    fn are_hands_in_play(&self) -> bool {
        true
    }
    fn scene(&self, viewer: Viewer) -> Scene;
}

/// The orders that one step's shuffles gave.
pub(crate) type Shuffles = Vec<Vec<u8>>;

/// What a game needs from outside during one step: its shuffles, and somewhere to tell its news.
pub(crate) struct StepContext<'a> {
    /// The generator for new shuffles. With None, `shuffles` were recorded earlier, and are used up in turn.
    rng: Option<&'a mut dyn Rng>,
    shuffles: Shuffles,
    used: usize,
    lacks_a_shuffle: bool,
    pub news: Vec<News>,
}

impl<'a> StepContext<'a> {
    pub fn fresh(rng: &'a mut dyn Rng) -> Self {
        Self { rng: Some(rng), shuffles: Vec::new(), used: 0, lacks_a_shuffle: false, news: Vec::new() }
    }

    pub fn recorded(shuffles: Shuffles) -> Self {
        Self { rng: None, shuffles, used: 0, lacks_a_shuffle: false, news: Vec::new() }
    }

    pub fn shuffle<T: Copy>(&mut self, cards: &mut [T]) {
        let unshuffled: Vec<u8> = (0..cards.len() as u8).collect();
        if let Some(rng) = &mut self.rng {
            let mut order = unshuffled.clone();
            order.shuffle(rng);
            self.shuffles.push(order);
        }
        let fits = |order: &&Vec<u8>| order.len() == cards.len() && unshuffled.iter().all(|at| order.contains(at));
        let Some(order) = self.shuffles.get(self.used).filter(fits) else {
            self.lacks_a_shuffle = true;
            return;
        };
        let shuffled: Vec<T> = order.iter().map(|&at| cards[usize::from(at)]).collect();
        cards.copy_from_slice(&shuffled);
        self.used += 1;
    }

    pub fn tell(&mut self, news: News) {
        self.news.push(news);
    }

    /// The step's shuffles and news. It fails if the recorded shuffles were not the ones that the step needed.
    pub fn finish(self) -> Result<(Shuffles, Vec<News>), Illegal> {
        require(!self.lacks_a_shuffle && self.used == self.shuffles.len(), Illegal::NotNow)?;
        Ok((self.shuffles, self.news))
    }
}

impl Around {
    /// Every seat in the order of play, from the one after `seat` round to `seat` itself.
    pub(crate) fn after(self, seat: Seat, players: usize) -> impl Iterator<Item = Seat> + Clone {
        let step = if self == Self::Left { 1 } else { players - 1 };
        (1..=players).map(move |steps| Seat((seat.0 + steps * step) % players))
    }
}

/// Deals the cards one at a time, beginning with the seat after the dealer's.
pub(crate) fn deal(cards: impl IntoIterator<Item = Card>, dealer: Seat, players: usize, way: Around) -> Vec<Vec<Card>> {
    let mut hands = vec![Vec::new(); players];
    for (card, seat) in cards.into_iter().zip(way.after(dealer, players).cycle()) {
        hands[seat].push(card);
    }
    hands
}

pub(crate) fn holds(hand: &[Card], card: &Card) -> Result<(), Illegal> {
    require(hand.contains(card), Illegal::NotInHand)
}

pub(crate) fn require(condition: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// Takes one such card out of a hand, which may hold two if there are two decks.
pub(crate) fn take(hand: &mut Vec<Card>, card: Card) -> Option<Card> {
    hand.iter().position(|&held| held == card).map(|at| hand.remove(at))
}

/// Each seat's place. The least key is first, and equal keys share a place.
pub(crate) fn places_by<K: Ord>(players: usize, key: impl Fn(Seat) -> K) -> Vec<u32> {
    Seat::all(players)
        .map(|seat| 1 + Seat::all(players).filter(|&other| key(other) < key(seat)).count() as u32)
        .collect()
}

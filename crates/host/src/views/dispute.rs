//! One question for the debrief that the tables' rules answer differently.

use std::cmp::Reverse;

use serde::Serialize;
use tablehop_games::{Card, CardGame, Rank, Rules, Suit, bridge::most_disputed_trick, clown};
use tablehop_tournament::{Event, TableNumber};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Dispute {
    /// Each card with the tables at which it takes the trick, opens Cheat, or is the Ragnarok card.
    pub trick: Vec<(Card, Vec<TableNumber>)>,
    /// Clown Standoff's trick instead: each number with the tables at which it wins.
    pub numbers: Vec<(u8, Vec<TableNumber>)>,
    /// The tables at which none of the numbers wins.
    pub nobody: Vec<TableNumber>,
}

impl Dispute {
    pub(super) fn of(event: &Event) -> Self {
        let tables = event.tables_used();
        let rules = || tables.iter().map(|&table| event.rules_of(table));
        let at = |holds: &dyn Fn(Rules) -> bool| tables.iter().copied().filter(|&t| holds(event.rules_of(t))).collect();
        let trick = match event.card_game() {
            CardGame::SevenCardBridge => {
                let all: Vec<_> =
                    rules().filter_map(|r| if let Rules::Bridge(r) = r { Some(r) } else { None }).collect();
                let trick = most_disputed_trick(&all);
                (0..4).map(|n| (trick[n], at(&|r| matches!(r, Rules::Bridge(r) if r.winner(&trick) == n)))).collect()
            }
            CardGame::Cheat => [3, 1]
                .map(|pips| Card::new(pips, Suit::Spades))
                .map(|card| (card, at(&|r| matches!(r, Rules::Cheat(r) if r.opening_card() == card))))
                .to_vec(),
            CardGame::Ragnarok => [Rank::ACE, Rank::JACK]
                .map(|rank| Card { rank, suit: Suit::Spades })
                .map(|card| (card, at(&|r| matches!(r, Rules::Ragnarok(r) if r.declaring() == card.rank))))
                .to_vec(),
            CardGame::ClownStandoff => {
                let all: Vec<_> =
                    rules().filter_map(|r| if let Rules::Clown(r) = r { Some(r) } else { None }).collect();
                let shown = most_disputed_numbers(&all);
                let won_by = |winner| at(&|r| matches!(r, Rules::Clown(r) if r.winner(&shown) == winner));
                let numbers = (0..4).map(|n| (shown[n], won_by(Some(n)))).collect();
                return Self { trick: Vec::new(), numbers, nobody: won_by(None) };
            }
        };
        Self { trick, ..Self::default() }
    }

    /// A few tables with shuffled rules may all give the same answer.
    pub(super) fn is_real(&self) -> bool {
        let answers = self.trick.iter().map(|(_, tables)| tables).chain(self.numbers.iter().map(|(_, tables)| tables));
        answers.chain([&self.nobody]).filter(|tables| !tables.is_empty()).count() > 1
    }
}

/// The four numbers whose winner the most pairs of tables disagree on. Among equals, the fewest ties.
fn most_disputed_numbers(tables: &[clown::Rules]) -> [u8; 4] {
    let tricks = (0..6_u32.pow(4)).map(|n| [1, 6, 36, 216].map(|unit| (n / unit % 6) as u8 + 1));
    let merit = |numbers: &[u8; 4]| {
        let mut votes = [0_usize; 5];
        tables.iter().for_each(|rules| votes[rules.winner(numbers).unwrap_or(4)] += 1);
        let ties = numbers.windows(2).filter(|pair| pair[0] == pair[1]).count();
        Reverse((votes.iter().map(|votes| votes * votes).sum::<usize>(), ties))
    };
    tricks.filter(|numbers| numbers.is_sorted()).max_by_key(merit).expect("there are many tricks")
}

//! Which table gets which house rules.
//!
//! The first 8 tables vary only trump and ace, the next 10 add no trump and trumping at any time,
//! and the last 18 repeat those with the other lead. Neighbours differ in both trump and ace,
//! which is what makes a newcomer disagree about most tricks.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{Ace, Lead, Rules, Trump, Trumping};

pub const DISTINCT_SHEETS: usize = 36;

/// The order of every event that is not shuffled. Printed sheets depend on it: never change it.
pub fn standard_order() -> Vec<Rules> {
    use Trump::{Clubs as C, Diamonds as D, Hearts as H, None as N, Spades as S};
    const TRUMPS: [Trump; 18] = [S, D, C, H, D, S, H, C, N, S, D, N, C, H, S, D, H, C];
    (0..DISTINCT_SHEETS)
        .map(|index| {
            let trump = TRUMPS[index % 18];
            Rules {
                trump,
                ace: if index % 2 == 0 { Ace::High } else { Ace::Low },
                trumping: if index % 18 < 8 || trump == N { Trumping::WhenUnable } else { Trumping::AnyTime },
                lead: if index < 18 { Lead::Winner } else { Lead::LeftOfWinner },
            }
        })
        .collect()
}

/// Another order that keeps the standard one's promises.
pub fn shuffled_order(rng: &mut impl Rng) -> Vec<Rules> {
    let standard = standard_order();
    let first_ace = if rng.random() { Ace::High } else { Ace::Low };
    let mut order: Vec<Rules> = Vec::new();
    for tier in [&standard[..8], &standard[8..18], &standard[18..]] {
        let (mut odd, mut even): (Vec<Rules>, Vec<Rules>) = tier.iter().partition(|rules| rules.ace == first_ace);
        order = loop {
            odd.shuffle(rng);
            even.shuffle(rng);
            let mut longer = order.clone();
            longer.extend(odd.iter().zip(&even).flat_map(|(&a, &b)| [a, b]));
            // The last is compared with the first too, since table 37 starts again.
            let mut neighbours = longer.iter().zip(longer.iter().cycle().skip(1));
            if neighbours.all(|(a, b)| a.trump != b.trump) {
                break longer;
            }
        };
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::SeedableRng;
    use std::collections::BTreeSet;

    #[test]
    fn every_order_is_distinct_tiered_and_unlike_its_neighbours() {
        let shuffled = (0..50).map(|seed| shuffled_order(&mut rand_chacha::ChaCha8Rng::seed_from_u64(seed)));
        let orders: BTreeSet<_> = shuffled.chain([standard_order()]).collect();
        assert_eq!(orders.len(), 51);
        for order in orders {
            assert_eq!(order.iter().collect::<BTreeSet<_>>().len(), 36);
            for (index, rules) in order.iter().enumerate() {
                let next = order[(index + 1) % 36];
                assert!(rules.trump != next.trump && rules.ace != next.ace, "{index}");
                assert_eq!(rules.lead == Lead::Winner, index < 18);
                let plain = rules.trump != Trump::None && rules.trumping == Trumping::WhenUnable;
                assert!(index >= 18 || plain == (index < 8));
            }
        }
    }

    #[test]
    fn the_standard_order_is_the_one_on_sheets_already_printed() {
        let initials: Vec<_> = standard_order()[..18]
            .iter()
            .map(|rules| format!("{:.1}{:.1}", format!("{:?}", rules.trump), format!("{:?}", rules.ace)))
            .collect();
        assert_eq!(initials.join(" "), "SH DL CH HL DH SL HH CL NH SL DH NL CH HL SH DL HH CL");
    }
}

//! Bounds on connections and on messages, so that no one device can crowd out the rest.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Weak},
    time::Instant,
};

use crate::sealing::TAG_LENGTH;

pub const LARGEST_MESSAGE: usize = 16 * 1024 + TAG_LENGTH;
pub const MOST_CONNECTIONS: usize = 1200;
const MOST_FROM_ONE_DEVICE: usize = 24;
const MESSAGES_A_SECOND: f64 = 20.0;
const MESSAGES_AT_ONCE: f64 = 60.0;

/// A connection's place among the few that are allowed. It counts for as long as the ticket is held.
pub type Ticket = Arc<()>;

#[derive(Default)]
pub struct Gate(HashMap<IpAddr, Vec<Weak<()>>>);

impl Gate {
    /// Gives a ticket, unless a limit is reached. This computer itself may stand for many devices, as it does behind a
    /// proxy.
    pub fn admit(&mut self, device: IpAddr) -> Option<Ticket> {
        self.0.retain(|_, tickets| {
            tickets.retain(|ticket| ticket.strong_count() > 0);
            !tickets.is_empty()
        });
        let all: usize = self.0.values().map(Vec::len).sum();
        let own = self.0.entry(device).or_default();
        if all >= MOST_CONNECTIONS || (own.len() >= MOST_FROM_ONE_DEVICE && !device.is_loopback()) {
            return None;
        }
        let ticket = Ticket::default();
        own.push(Arc::downgrade(&ticket));
        Some(ticket)
    }
}

/// One connection's allowance of messages.
pub struct Allowance {
    left: f64,
    at: Instant,
}

impl Allowance {
    pub fn new(now: Instant) -> Self {
        Self { left: MESSAGES_AT_ONCE, at: now }
    }

    pub fn spend(&mut self, now: Instant) -> bool {
        self.left = (self.left + (now - self.at).as_secs_f64() * MESSAGES_A_SECOND).min(MESSAGES_AT_ONCE) - 1.0;
        self.at = now;
        self.left >= 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn one_device_cannot_take_every_connection_and_nor_can_all_take_more() {
        let mut gate = Gate::default();
        let device = |n: u8| IpAddr::from([192, 168, 0, n]);
        let mut held: Vec<_> = (0..100).filter_map(|_| gate.admit(device(0))).collect();
        assert_eq!(held.len(), MOST_FROM_ONE_DEVICE);
        held.extend((1..=255).flat_map(|n| [n; 10]).filter_map(|n| gate.admit(device(n))));
        assert_eq!(held.len(), MOST_CONNECTIONS);
        held.remove(0);
        assert!(gate.admit(device(0)).is_some());
    }

    #[test]
    fn a_burst_is_cut_off_and_a_steady_pace_is_not() {
        let start = Instant::now();
        let mut burst = Allowance::new(start);
        let mut steady = Allowance::new(start);
        assert_eq!((0..100).take_while(|_| burst.spend(start)).count(), 60);
        assert!((0..1000).all(|nth| steady.spend(start + Duration::from_millis(50 * nth))));
    }
}

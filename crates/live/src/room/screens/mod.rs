//! What the room shows: to the leader, and to each player.

mod overview;
mod seat;
mod throttle;

pub(super) use throttle::OverviewThrottle;
pub use {overview::RoomView, seat::SeatScreen};

//! What carries a connection's messages: a socket, plain requests, or the sealing around either.

use axum::body::Bytes;

/// What carries the messages, in order.
pub trait Transport {
    /// Waits for a message, and gives none for a mere sign of life. It may be cancelled, and then loses nothing.
    async fn receive(&mut self) -> Result<Option<Bytes>, Ended>;
    async fn send(&mut self, message: Bytes) -> Result<(), Ended>;
    async fn ask_for_sign_of_life(&mut self) -> Result<(), Ended>;
}

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
pub enum Ended {
    #[error("one side closed it")]
    Closed,
    #[error("the phone fell silent")]
    Silent,
    #[error("a message was altered, repeated, or never sealed for this connection")]
    BrokenSeal,
    #[error("the phone sent what is no message")]
    Garbled,
    #[error("the phone sent too much, or the hub is too far behind")]
    Flooded,
}

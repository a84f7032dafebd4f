//! Who is behind each phone. In a tournament, whatever the leader decides about that is one step of the event's journal,
//! so that Undo takes back both what it did to the list and what it did to the phones.

pub(super) mod admitting;
pub(super) mod dismissing;
pub(super) mod joining;
pub(super) mod renaming;

//! An event and the app without windows, through their public functions.

mod calls;
mod commands;
mod desk;
mod files;
mod forgetting;
mod format;
mod journals;
mod leader_link;
mod local_game;
mod machine;
mod meeting;
mod obedient_children;
mod paper;
mod phones;
mod projected;
mod random;
mod responsiveness;
mod reveal;
mod room;
mod room_joining;
mod room_network;
mod room_playing;
mod room_restarts;
mod secrecy;

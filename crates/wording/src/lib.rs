//! All wording: the Fluent messages in `templates/LANGUAGE/*.ftl`, and a leader's replacements.
//!
//! [`Wording::words`] gives the messages of one language for one audience, and [`say!`] puts one into words.
//!
//! ```
//! use tablehop_wording::{File, Wording, say};
//!
//! let words = Wording::default().words("es-MX", &[File::Board]);
//! assert_eq!(say!(words, "table", table = 3), "Mesa 3");
//! ```

mod custom;
mod error;
mod folder;
mod message;
mod passage;
mod player_languages;
mod syntax;
mod templates;
mod text;
mod wording;
mod words;

pub use error::WordingError;
pub use folder::{WordingFile, read_folder};
pub use message::Message;
pub use player_languages::is_only_for_players;
#[doc(hidden)]
pub use serde_json::json;
pub use templates::File;
pub use text::{clean, is_invisible, isolate};
pub use wording::{Language, Wording};
pub use words::{Words, in_english};

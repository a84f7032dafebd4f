//! Sends a window or a phone each piece of wording once, and not with every screen.

use std::collections::BTreeSet;

use serde::Serialize;
use tablehop_host::Revision;
use tablehop_live::Messages;
use tablehop_wording::File;
use ts_rs::TS;

use crate::app::App;

/// A message that speaks of real cards or paper has a variant of this name for a tournament on phones.
const ON_PHONES: &str = "on-phones";

/// The Fluent sources for every [`Messages`] with this key. A later message replaces an earlier one.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Bundle {
    pub key: String,
    pub language: String,
    pub sources: Vec<String>,
}

/// A screen, with any of its wording that the window does not have yet.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Update<Screen> {
    pub revision: Revision,
    pub wording: Vec<Bundle>,
    pub screen: Screen,
}

/// What one receiver has been sent. All that comes from here must reach it, in order.
#[derive(Default)]
pub struct Feed {
    keys: BTreeSet<String>,
    wording_revision: Revision,
}

impl Feed {
    /// Whatever of the wanted wording has not gone through this feed yet.
    pub fn missing(&mut self, app: &App, wanted: &[&Messages]) -> Vec<Bundle> {
        let revision = app.wording.revision();
        if revision != self.wording_revision {
            *self = Self { keys: BTreeSet::new(), wording_revision: revision };
        }
        let bundle = |messages: &&Messages| Bundle {
            key: messages.key.clone(),
            language: messages.language.clone(),
            sources: messages.sources(&app.wording.wording),
        };
        wanted.iter().filter(|messages| self.keys.insert(messages.key.clone())).map(bundle).collect()
    }
}

/// The variants of messages that go with the open event.
pub(super) fn variants(app: &App) -> Vec<&'static str> {
    app.host().map(|host| host.event().variants()).unwrap_or_default()
}

/// The messages of these files, in the app's language.
pub(super) fn messages(app: &App, files: &[File]) -> Messages {
    let mut messages = Messages::new(app.language(), files, &variants(app));
    if app.is_on_phones() {
        messages.variants.insert(0, ON_PHONES);
    }
    messages
}

//! The preferences, and their file.

use std::{
    collections::BTreeSet,
    net::SocketAddr,
    ops::Deref,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use tablehop_host::{Found, Machine};

use super::answers::{Answers, Projection};

const FILE: &str = "preferences.json";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub language: Option<String>,
    /// These include what the room can see, so that an app restarted in front of it shows nothing that it should not.
    pub answers: Answers,
    /// The first release's answer that the room sees the leader's screen. It is read, and never written.
    #[serde(skip_serializing)]
    projected: bool,
    pub wording_folder: Option<PathBuf>,
    /// Every event opened here, so that those outside the default folder are listed too.
    pub opened: BTreeSet<PathBuf>,
    /// While phones are on: the event that they are for, if any, and the address.
    pub serving: Option<(Option<PathBuf>, SocketAddr)>,
}

impl Preferences {
    pub fn is_mirrored(&self) -> bool {
        self.answers.projection == Some(Projection::Mirrored)
    }
}

/// The preferences, which can be read freely, and are saved whenever they are changed.
pub(crate) struct SavedPreferences {
    machine: Arc<dyn Machine>,
    /// With no folder, nothing is remembered.
    folder: Option<PathBuf>,
    current: Preferences,
    /// The language that counts until the leader chooses one.
    pub system_language: String,
}

impl SavedPreferences {
    pub fn load(machine: Arc<dyn Machine>, folder: Option<PathBuf>) -> Self {
        let mut saved = Self { machine, folder, current: Preferences::default(), system_language: "en".into() };
        saved.reload();
        saved
    }

    pub fn reload(&mut self) {
        let Some(file) = self.folder.as_ref().map(|folder| folder.join(FILE)) else { return };
        self.current = if self.machine.look(&file) == Found::Nothing {
            Preferences::default()
        } else {
            // Preferences that cannot be read may have said that the room can see the screen.
            let lost = Preferences { projected: true, ..Preferences::default() };
            serde_json::from_slice(&self.machine.read(&file, u64::MAX).unwrap_or_default()).unwrap_or(lost)
        };
        if self.current.projected {
            self.current.answers.projection = Some(Projection::Mirrored);
        }
    }

    /// The folder for the preferences, which also has the card games outside any event.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn language(&self) -> &str {
        self.current.language.as_ref().unwrap_or(&self.system_language)
    }

    /// Changes the preferences and saves them. Failing to save is never worth stopping a meeting for.
    pub fn change(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.current);
        if let Err(error) = self.save() {
            tracing::warn!(cause = %error.kind(), "the preferences were not saved");
        }
    }

    fn save(&self) -> std::io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        self.machine.make_folder(folder)?;
        self.machine.replace(&folder.join(FILE), &serde_json::to_vec_pretty(&self.current)?)
    }
}

impl Deref for SavedPreferences {
    type Target = Preferences;

    fn deref(&self) -> &Preferences {
        &self.current
    }
}

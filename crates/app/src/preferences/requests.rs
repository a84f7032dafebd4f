//! The leader's requests about this computer's preferences.

use std::path::PathBuf;

use serde::Deserialize;
use tablehop_tournament::{Command, Setting};
use ts_rs::TS;

use super::{
    answers::Projection,
    wording::{ActiveWording, copy_built_in},
};
use crate::{error::Fault, shared::SharedApp};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum PreferencesRequest {
    /// A window's first request. `system_language` counts until the leader chooses one.
    Hello {
        system_language: String,
    },
    Projection {
        projection: Projection,
    },
    /// Says whether the printer uses both sides of the paper. With none, that is not known.
    BothSides {
        both_sides: Option<bool>,
    },
    /// Sets the language of the app, and of the open event.
    Language {
        tag: String,
    },
    WordingFolder {
        folder: Option<PathBuf>,
    },
    /// Copies the wording into a new folder inside this one, and uses it from there.
    CopyWording {
        folder: PathBuf,
    },
}

impl PreferencesRequest {
    pub(crate) fn carry_out(self, shared: &SharedApp) -> Result<(), Fault> {
        match self {
            Self::Hello { system_language } => shared.change(|app| {
                app.preferences.system_language =
                    app.wording.wording.serving(&system_language).unwrap_or("en").to_owned();
            }),
            Self::Projection { projection } => shared.change(|app| {
                app.preferences.change(|preferences| preferences.answers.projection = Some(projection));
            }),
            Self::BothSides { both_sides } => shared.change(|app| {
                app.preferences.change(|preferences| preferences.answers.both_sides = both_sides);
            }),
            Self::Language { tag } => {
                if shared.read().event.is_some() {
                    shared
                        .write_event(|host| host.run(Command::Configure { setting: Setting::Language(tag.clone()) }))?;
                }
                shared.change(|app| app.preferences.change(|preferences| preferences.language = Some(tag)));
            }
            Self::WordingFolder { folder } => use_wording(shared, folder)?,
            Self::CopyWording { folder } => use_wording(shared, Some(copy_built_in(&*shared.machine, &folder)?))?,
        }
        Ok(())
    }
}

fn use_wording(shared: &SharedApp, folder: Option<PathBuf>) -> Result<(), Fault> {
    let wording = ActiveWording::read(&*shared.machine, folder.as_deref())?;
    shared.change(|app| {
        app.wording.set(wording);
        app.preferences.change(|preferences| preferences.wording_folder = folder);
    });
    Ok(())
}

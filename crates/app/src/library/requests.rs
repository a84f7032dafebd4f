//! The leader's requests about which event is open.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use tablehop_host::{Host, NewEvent, SetupFile, folder};
use tablehop_live::RoomError;
use tablehop_tournament::{Paper, Settings};
use ts_rs::TS;

use super::{listing::unused_path, new_events};
use crate::{
    app::App,
    error::{AppError, Fault},
    event::open::OpenEvent,
    preferences::answers::OpeningAnswers,
    reply::Reply,
    shared::SharedApp,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum LibraryRequest {
    New {
        practice: bool,
        paper: Paper,
        answers: OpeningAnswers,
    },
    /// Begins an event with the people of the one at `path`.
    NewFrom {
        path: PathBuf,
    },
    /// Begins an event that is run like the one at `path`, with new people.
    NewLike {
        path: PathBuf,
    },
    NewFromSetup {
        path: PathBuf,
    },
    Open {
        path: PathBuf,
    },
    Close,
    Delete {
        path: PathBuf,
    },
    /// Takes the names out of a finished event of the list.
    Forget {
        path: PathBuf,
    },
    /// Moves the open event to this folder, and puts new ones there until the app closes.
    SaveElsewhere {
        folder: PathBuf,
    },
}

impl LibraryRequest {
    pub(crate) fn carry_out(self, shared: &SharedApp) -> Result<Reply, Fault> {
        match self {
            Self::New { practice, paper, answers } => create_from_answers(shared, practice, paper, answers)?,
            Self::NewFrom { path } => {
                let mut sequel = new_events::sequel(read_event(shared, &path)?.event());
                if let Some(language) = shared.read().preferences.language.clone() {
                    sequel.settings.language = language;
                }
                create(shared, &sequel)?;
            }
            Self::NewLike { path } => {
                create(shared, &SetupFile::of(read_event(shared, &path)?.event()).into_new_event())?
            }
            Self::NewFromSetup { path } => {
                let setup = shared.patiently(|| SetupFile::read(&*shared.machine, &path))?;
                create(shared, &setup.into_new_event())?;
            }
            Self::Open { path } => open(shared, &path)?,
            Self::Close => shared.change(|app| {
                close(app);
                app.library.reload();
            }),
            Self::Delete { path } => {
                close_for_rewriting(shared, &path)?;
                shared.patiently(|| shared.try_change(|app| Ok(app.library.delete(&path, &mut app.preferences)?)))?;
            }
            Self::Forget { path } => {
                close_for_rewriting(shared, &path)?;
                let left = shared.patiently(|| shared.try_change(|app| Ok(app.library.forget_names(&path)?)))?;
                return Ok(Reply::Forgotten { left });
            }
            Self::SaveElsewhere { folder } => save_elsewhere(shared, folder)?,
        }
        Ok(Reply::Done)
    }
}

fn read_event(shared: &SharedApp, path: &Path) -> Result<Host, Fault> {
    shared.patiently(|| Host::open(shared.machine.clone(), path))
}

fn create_from_answers(shared: &SharedApp, practice: bool, paper: Paper, answers: OpeningAnswers) -> Result<(), Fault> {
    let OpeningAnswers { audience, expected, projection } = answers;
    let language = shared.read().language().to_owned();
    let settings = Settings { language, paper, audience, expected, ..Settings::default() };
    // The room's answer comes first, so that no screen of the event is built for the old one.
    shared.change(|app| app.preferences.change(|preferences| preferences.answers.projection = Some(projection)));
    let new_event =
        if practice { new_events::practice(settings) } else { NewEvent { settings, ..NewEvent::default() } };
    create(shared, &new_event)?;
    shared.change(|app| {
        app.preferences.change(|preferences| {
            preferences.answers.audience = Some(audience);
            preferences.answers.expected = expected.or(preferences.answers.expected);
        });
    });
    Ok(())
}

fn create(shared: &SharedApp, new_event: &NewEvent) -> Result<(), Fault> {
    check_no_phone_is_connected(&shared.read(), None)?;
    let folder = shared.read().library.folder.clone();
    let path = unused_path(&*shared.machine, &folder)?;
    let host = shared.patiently(|| Host::create(shared.machine.clone(), &path, new_event.clone()))?;
    shared.change(|app| switch_to(app, host));
    Ok(())
}

pub(crate) fn open(shared: &SharedApp, path: &Path) -> Result<(), Fault> {
    if shared.read().host().is_some_and(|open| open.path() == path) {
        return shared.write_event(|host| host.refresh().map(drop));
    }
    let host = read_event(shared, path)?;
    shared.try_change(|app| {
        check_no_phone_is_connected(app, Some(path))?;
        switch_to(app, host);
        Ok(())
    })
}

fn check_no_phone_is_connected(app: &App, wanted: Option<&Path>) -> Result<(), AppError> {
    match app.room() {
        Some(room) if room.has_connections() => Err(AppError::PhonesAreOn { path: wanted.map(Path::to_owned) }),
        _ => Ok(()),
    }
}

fn switch_to(app: &mut App, host: Host) {
    close(app);
    app.preferences.change(|preferences| _ = preferences.opened.insert(host.path().to_owned()));
    app.event = Some(OpenEvent::new(host));
}

fn close(app: &mut App) {
    app.close_room();
    app.event = None;
    app.local_game = None;
}

/// Closes the open event before one is deleted or rewritten. Only an event of the list may be.
fn close_for_rewriting(shared: &SharedApp, path: &Path) -> Result<(), Fault> {
    shared.try_change(|app| {
        if !app.library.paths(&app.preferences).contains(path) {
            return Err(RoomError::NoEvent.into());
        }
        close(app);
        Ok(())
    })
}

fn save_elsewhere(shared: &SharedApp, folder: PathBuf) -> Result<(), Fault> {
    let path = unused_path(&*shared.machine, &folder)?;
    shared.change(|app| app.library.folder = folder);
    if shared.read().event.is_none() {
        return Ok(());
    }
    shared.patiently(|| shared.try_change(|app| move_event(app, &path)))?;
    if shared.read().phones.is_some() {
        shared.write_event(Host::note_folder).ok();
        shared.patiently(|| shared.try_change(|app| Ok(app.room_and_host()?.0.move_to(&folder::beside(&path))?)))?;
    }
    Ok(())
}

fn move_event(app: &mut App, path: &Path) -> Result<(), Fault> {
    app.open_event()?.move_to(path)?;
    app.preferences.change(|preferences| {
        if let Some((event, _)) = &mut preferences.serving {
            *event = Some(path.to_owned());
        }
        preferences.opened.insert(path.to_owned());
    });
    Ok(())
}

//! Beginning, opening, moving, forgetting and deleting events.

use std::path::{Path, PathBuf};

use tablehop_host::{Edit, Host, NewEvent, SetupFile, folder, send_to_trash};
use tablehop_live::RoomError;
use tablehop_tournament::{Paper, Settings};

use crate::{
    app::App,
    desk::Desk,
    error::{AppError, Fault},
    library, new_events,
    protocol::Reply,
};

impl App {
    pub(crate) fn begin_event(&mut self, practice: bool, paper: Paper) -> Result<(), Fault> {
        let settings = Settings { language: self.language().to_owned(), paper, ..Settings::default() };
        self.create(if practice {
            new_events::practice(settings)
        } else {
            NewEvent { settings, ..NewEvent::default() }
        })
    }

    pub(crate) fn begin_sequel(&mut self, earlier: &Path) -> Result<(), Fault> {
        let mut sequel = new_events::sequel(Host::open(self.machine.clone(), earlier)?.event());
        sequel.settings.language = self.preferences.language.clone().unwrap_or(sequel.settings.language);
        self.create(sequel)
    }

    pub(crate) fn begin_like(&mut self, earlier: &Path) -> Result<(), Fault> {
        self.create(SetupFile::of(Host::open(self.machine.clone(), earlier)?.event()).into_new_event())
    }

    pub(crate) fn save_setup(&mut self) -> Result<Reply, Fault> {
        let path = self.output_path("set-up", "json")?;
        let host = self.host()?;
        let file = host.snapshot().save_setup(&path)?;
        host.note_file(file).ok();
        Ok(Reply::Made { files: vec![path], unprintable: Vec::new() })
    }

    pub(crate) fn create(&mut self, new_event: NewEvent) -> Result<(), Fault> {
        self.check_no_phone_is_connected(None)?;
        let path = library::unused_path(&*self.machine, &self.events_folder)?;
        self.switch_to(Host::create(self.machine.clone(), &path, new_event)?);
        Ok(())
    }

    pub(crate) fn open_event(&mut self, path: &Path) -> Result<(), Fault> {
        match &mut self.host {
            Some(open) if open.path() == path => _ = open.refresh()?,
            _ => {
                let host = Host::open(self.machine.clone(), path)?;
                self.check_no_phone_is_connected(Some(path))?;
                self.switch_to(host);
            }
        }
        Ok(())
    }

    fn check_no_phone_is_connected(&self, wanted: Option<&Path>) -> Result<(), AppError> {
        match &self.room {
            Some(room) if room.connected() > 0 => Err(AppError::PhonesAreOn { path: wanted.map(Path::to_owned) }),
            _ => Ok(()),
        }
    }

    fn switch_to(&mut self, host: Host) {
        self.leave_event();
        self.prefer(|preferences| _ = preferences.opened.insert(host.path().to_owned()));
        self.host = Some(host);
    }

    fn leave_event(&mut self) {
        self.close_room();
        self.host = None;
        self.local_game = None;
        self.follow_event();
    }

    pub(crate) fn close_event(&mut self) {
        self.leave_event();
        self.list_events();
    }

    pub(crate) fn edit(&mut self, edit: Edit, spare_paper: bool, may_reveal: bool) -> Result<Reply, Fault> {
        let host = self.host()?;
        if !may_reveal && host.would_reveal(&edit)? {
            return Ok(Reply::WouldReveal);
        }
        if spare_paper && let Some(warning) = host.warning_before(&edit)? {
            return Ok(Reply::WouldOutdate { warning });
        }
        host.edit(edit)?;
        Ok(Reply::Done)
    }

    pub(crate) fn forget_names(&mut self, path: &Path) -> Result<Reply, Fault> {
        self.check_listed(path)?;
        self.leave_event();
        let left = Host::open(self.machine.clone(), path)?.forget_names()?;
        self.list_events();
        Ok(Reply::Forgotten { left })
    }

    pub(crate) fn delete_event(&mut self, path: &Path) -> Result<(), Fault> {
        self.check_listed(path)?;
        self.leave_event();
        send_to_trash(&self.machine, path)?;
        self.prefer(|preferences| _ = preferences.opened.remove(path));
        self.list_events();
        Ok(())
    }

    /// Only an event of the list may be deleted or rewritten.
    fn check_listed(&self, path: &Path) -> Result<(), RoomError> {
        if self.events.iter().any(|event| event.path == path) { Ok(()) } else { Err(RoomError::NoEvent) }
    }

    pub(crate) fn save_elsewhere(&mut self, folder: PathBuf) -> Result<(), Fault> {
        let path = library::unused_path(&*self.machine, &folder)?;
        self.events_folder = folder;
        let Some(host) = &mut self.host else { return Ok(()) };
        host.move_to(&path)?;
        if self.room.is_some() {
            host.note_folder().ok();
        }
        self.saved_desk = Desk::default();
        self.unreadable = None;
        self.prefer(|preferences| {
            if let Some((event, _)) = &mut preferences.serving {
                *event = Some(path.clone());
            }
            preferences.opened.insert(path.clone());
        });
        match self.room.as_mut().map_or(Ok(()), |room| room.move_to(&folder::beside(&path))) {
            // The whole request would be tried again, and copy the event each time.
            Err(error) if error.is_locked() => self.report(error.into()),
            outcome => outcome?,
        }
        Ok(())
    }
}

//! The browser's shell, as far as it is Rust: the app on files in memory.
//!
//! `ui/src/shells/browser/worker.ts` calls it, with the protocol's types as JSON, and `core.d.ts` there declares it.
//!
//! ```js
//! const core = new Core(new Files());
//! core.request('{ "ask": "new", "practice": true, "paper": "a4" }');
//! const { screen } = JSON.parse(core.leaderUpdate());
//! ```

mod import;
mod log;
mod memory;
#[cfg(test)]
mod tests;

use std::{
    io::{Cursor, Write},
    path::Path,
    sync::Arc,
};

use serde::Serialize;
use serde_json::{from_str, to_string};
use tablehop_app::{Answer, App, Fault, Feed, LibraryRequest, OutputRequest, Reply, Request, SharedApp};
use tablehop_host::{Machine, SavedPdf};
use tablehop_wording::Wording;
use wasm_bindgen::prelude::*;

use crate::memory::Memory;

const EVENTS_FOLDER: &str = "Tablehop";
const SETTINGS_FOLDER: &str = "settings";

/// The files that a [`Core`] works on. The worker fills them from the browser's storage.
#[wasm_bindgen]
pub struct Files(Arc<Memory>);

#[wasm_bindgen]
impl Files {
    /// Tests give a `seed`, from which every seed of an event or a card game then follows.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: Option<u32>) -> Self {
        Self(Arc::new(Memory::new(seed.map(u64::from))))
    }

    pub fn load(&self, path: &str, bytes: Option<Vec<u8>>) {
        self.0.load(path.into(), bytes);
    }

    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.0.read(Path::new(path), u64::MAX).ok()
    }

    #[wasm_bindgen(js_name = takeChanged)]
    pub fn take_changed(&self) -> Vec<String> {
        self.0.take_changed().iter().map(|path| path.display().to_string()).collect()
    }
}

/// The app, with what each of its two windows has been sent.
#[wasm_bindgen]
pub struct Core {
    memory: Arc<Memory>,
    app: SharedApp,
    leader: Feed,
    board: Feed,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Files) -> Self {
        let app = SharedApp::new(App::new(files.0.clone(), EVENTS_FOLDER.into(), SETTINGS_FOLDER.into()));
        Self { memory: files.0.clone(), app, leader: Feed::default(), board: Feed::default() }
    }

    pub fn request(&self, request: &str) -> Result<String, JsError> {
        let outcome = match from_str(request)? {
            Request::Library(LibraryRequest::Open { path }) if !path.starts_with(EVENTS_FOLDER) => {
                self.open_picked(&path)
            }
            request => self.app.request(request),
        };
        Ok(to_string(&self.answer(outcome))?)
    }

    fn open_picked(&self, picked: &Path) -> Result<Reply, Fault> {
        let path = import::import(self.memory.clone(), picked, Path::new(EVENTS_FOLDER))?;
        self.app.open(path)
    }

    fn answer(&self, outcome: Result<Reply, Fault>) -> Answer {
        Answer::new(outcome, self.app.read().revision())
    }

    /// Answers a request in the worker that makes files. The `notes` go to [`Self::note_printed`] in the one that keeps
    /// the event.
    #[wasm_bindgen(js_name = makeFiles)]
    pub fn make_files(&self, request: &str) -> Result<String, JsError> {
        #[derive(Serialize)]
        struct Made {
            answer: Answer,
            notes: String,
        }
        let mut notes = Vec::new();
        let outcome = match from_str(request)? {
            Request::Output(OutputRequest::Print { order }) => {
                self.app.make_pdf(&order, |saved| notes.push(saved)).inspect_err(Fault::log)
            }
            request => self.app.request(request),
        };
        Ok(to_string(&Made { answer: self.answer(outcome), notes: to_string(&notes)? })?)
    }

    #[wasm_bindgen(js_name = notePrinted)]
    pub fn note_printed(&self, notes: &str) -> Result<(), JsError> {
        for saved in from_str::<Vec<SavedPdf>>(notes)? {
            self.app.note_printed(&saved);
        }
        Ok(())
    }

    /// Gives a PDF's bytes, or throws a refusal as its JSON.
    pub fn preview(&self, job: &str) -> Result<Vec<u8>, JsValue> {
        let job = from_str(job).map_err(JsError::from)?;
        self.app.preview(&job).map_err(|fault| serde_json::json!(fault).to_string().into())
    }

    #[wasm_bindgen(js_name = keepField)]
    pub fn keep_field(&self, event: &str, name: String, value: &str) -> Result<(), JsError> {
        self.app.keep_field(event, name, from_str(value)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = boardFailed)]
    pub fn board_failed(&self, trace: &str) {
        self.app.board_failed(trace);
    }

    #[wasm_bindgen(js_name = followOtherTab)]
    pub fn follow_other_tab(&self) {
        self.app.follow_other_copy();
    }

    #[wasm_bindgen(js_name = leaderUpdate)]
    pub fn leader_update(&mut self) -> Result<String, JsError> {
        Ok(to_string(&self.app.read().leader_update(&mut self.leader))?)
    }

    /// The board's next update. A window that `is_new` is sent its wording again.
    #[wasm_bindgen(js_name = boardUpdate)]
    pub fn board_update(&mut self, is_new: bool) -> Result<String, JsError> {
        if is_new {
            self.board = Feed::default();
        }
        Ok(to_string(&self.app.read().board_update(&mut self.board))?)
    }
}

/// The built-in wording as a zip file, for a leader to unpack and edit. A page cannot write a folder.
#[wasm_bindgen(js_name = wordingArchive)]
pub fn wording_archive() -> Result<Vec<u8>, JsError> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in Wording::built_in_files() {
        archive.start_file_from_path(path, zip::write::SimpleFileOptions::DEFAULT)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

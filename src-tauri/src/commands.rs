//! What the leader's window can call. All run off the main thread, as they may wait for the disk.

use std::{
    net::IpAddr,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use tablehop_app::{
    Answer, App, AppError, CueRequest, Fault, LeaderScreen, MeetingRequest, PreferencesRequest, Request, Update,
};
use tablehop_host::{FileProblem, Revision};
use tablehop_phones::Address;
use tablehop_print::PrintJob;
use tablehop_tournament::Moment;
use tauri::{
    AppHandle, Manager, State, WebviewWindow,
    ipc::{Channel, Response},
};
use tauri_plugin_dialog::DialogExt;

use crate::shell::{BOARD_WINDOW, Shell, WindowChannel};

/// Gives the first screen. The later ones go through the channel.
#[tauri::command(async)]
pub fn watch_leader(
    shell: State<'_, Shell>,
    channel: Channel<Update<LeaderScreen>>,
    system_language: String,
) -> Result<Update<LeaderScreen>, Fault> {
    shell.app.request(Request::Preferences(PreferencesRequest::Hello { system_language }))?;
    let app = shell.app.read();
    Ok(shell.windows().leader.insert(WindowChannel::new(channel)).next(&app, App::leader_update))
}

/// Runs what may take long on a thread of its own, since Tauri runs commands on only as many threads as there are
/// cores.
async fn on_own_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Fault> {
    let outcome = tauri::async_runtime::spawn_blocking(work).await;
    outcome.map_err(|error| AppError::NotUnderstood { cause: error.to_string() }.into())
}

#[tauri::command]
pub async fn request(handle: AppHandle, request: Request) -> Answer {
    let answered = on_own_thread(move || answer(&handle, request)).await;
    answered.unwrap_or_else(|fault| Answer::new(Err(fault), Revision::default()))
}

fn answer(handle: &AppHandle, request: Request) -> Answer {
    let shell = handle.state::<Shell>();
    // After a rotation both windows have much to draw, and it is the board's that the room is waiting for.
    let outcome = if ends_a_game(&request) && handle.get_webview_window(BOARD_WINDOW).is_some() {
        shell.with_board_first(|| shell.app.request(request))
    } else {
        shell.app.request(request)
    };
    Answer::new(outcome, shell.app.read().revision())
}

fn ends_a_game(request: &Request) -> bool {
    matches!(request, Request::Meeting(MeetingRequest::Cue(CueRequest::Next { from: Moment::Game { .. }, .. })))
}

#[tauri::command(async)]
pub fn keep_field(shell: State<'_, Shell>, event: String, name: String, value: serde_json::Value) {
    shell.app.keep_field(&event, name, value);
}

#[tauri::command]
pub async fn preview(handle: AppHandle, order: PrintJob) -> Result<Response, Fault> {
    on_own_thread(move || handle.state::<Shell>().app.preview(&order)).await?.map(Response::new)
}

#[tauri::command(async)]
pub fn addresses() -> Vec<Address> {
    tablehop_phones::addresses()
}

#[tauri::command(async)]
pub fn serve(handle: AppHandle, address: Option<IpAddr>) -> Result<(), Fault> {
    crate::shell::serve(&handle, address.map(|ip| (ip, 0).into()))
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wanted {
    Roster,
    Event,
    Setup,
    Wording,
    Destination,
}

#[tauri::command(async)]
pub fn pick(window: WebviewWindow, wanted: Wanted) -> Option<PathBuf> {
    let dialog = window.dialog().file().set_parent(&window);
    let picked = match wanted {
        // There is no filter, as a roster is known by its content, and exports are named all sorts of things.
        Wanted::Roster => dialog.blocking_pick_file(),
        Wanted::Event => dialog.add_filter("Tablehop", &["tablehop"]).blocking_pick_file(),
        Wanted::Setup => dialog.add_filter("Tablehop", &["json"]).blocking_pick_file(),
        Wanted::Wording | Wanted::Destination => dialog.blocking_pick_folder(),
    };
    picked?.into_path().ok()
}

/// Opens a file that the app has made, or its folder, in the system's own program.
#[tauri::command(async)]
pub fn open_made(shell: State<'_, Shell>, path: PathBuf, folder: bool) -> Result<(), Fault> {
    if !shell.app.has_made(&path) {
        return Err(FileProblem::FileMissing.at(&path).into());
    }
    open(path.parent().filter(|_| folder).unwrap_or(&path))
}

#[tauri::command(async)]
pub fn open_log(shell: State<'_, Shell>) -> Result<(), Fault> {
    open(&shell.log_file)
}

fn open(path: &Path) -> Result<(), Fault> {
    let opened = tauri_plugin_opener::open_path(path, None::<&str>);
    opened.map_err(|error| AppError::CannotOpen { cause: error.to_string() }.into()).inspect_err(Fault::log)
}

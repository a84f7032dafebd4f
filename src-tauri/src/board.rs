//! The commands of the board's window, and the one that opens it.

use tablehop_app::{AppError, BoardScreen, Fault, Update};
use tablehop_host::Revision;
use tauri::{AppHandle, Emitter, State, WebviewWindow, ipc::Channel};

use crate::{
    shell::{LEADER_WINDOW, Shell, WindowChannel},
    windows,
};

#[tauri::command(async)]
pub fn watch_board(shell: State<'_, Shell>, channel: Channel<Update<BoardScreen>>) {
    shell.windows().board = Some(WindowChannel::new(channel));
    shell.publish(&shell.app.read());
}

#[tauri::command(async)]
pub fn board_painted(shell: State<'_, Shell>, revision: Revision) {
    shell.note_painted(revision);
}

#[tauri::command(async)]
pub fn board_failed(shell: State<'_, Shell>, trace: String) {
    shell.app.board_failed(&trace);
}

/// Hands a key that leads the evening to the leader's window, which decides what it does.
#[tauri::command]
pub fn board_key(handle: AppHandle, key: String) -> tauri::Result<()> {
    handle.emit_to(LEADER_WINDOW, "board-key", key)
}

/// Opens the board's window. It is async, because making a window from the main thread deadlocks on Windows.
#[tauri::command(async)]
pub fn open_board(window: WebviewWindow, shell: State<'_, Shell>) -> Result<(), Fault> {
    let title = shell.app.read().board_title();
    windows::open_board(&window, &title)
        .map_err(|error| AppError::CannotOpen { cause: error.to_string() }.into())
        .inspect_err(Fault::log)
}

#[tauri::command]
pub fn fill_screen(window: WebviewWindow, on: Option<bool>) -> tauri::Result<()> {
    window.set_fullscreen(on.unwrap_or(!window.is_fullscreen()?))
}

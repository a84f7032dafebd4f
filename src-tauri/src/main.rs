//! The desktop shell: windows and dialogs around `tablehop_app`, and nothing else.
//!
//! A window calls `commands::request`, which hands the request to the app. The app then calls `Shell::publish`, which
//! sends each window its new screen.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod board;
mod commands;
mod displays;
mod shell;
mod watch;
mod windows;

use std::{
    borrow::Cow,
    env,
    path::{Path, PathBuf},
};

use tablehop_app::{App, SharedApp};
use tablehop_computer::{Computer, log};
use tauri::{
    AppHandle, Manager, RunEvent, WindowEvent, Wry,
    utils::assets::{AssetKey, AssetsIter, CspHash},
};

use crate::shell::{LEADER_WINDOW, Shell};

struct Screens;

impl tauri::Assets<Wry> for Screens {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        tablehop_screens::file(key.as_ref()).map(Cow::Borrowed)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

fn main() {
    // With no display, Tauri would panic.
    #[cfg(target_os = "linux")]
    if gtk::init().is_err() {
        eprintln!("Tablehop found no display to open its window on. The command line, tablehop-cli, needs none.");
        std::process::exit(1);
    }
    let program = tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(started_again))
        .plugin(tauri_plugin_dialog::init())
        .setup(|program| Ok(windows::open_leader(program.handle())?))
        .on_window_event(|window, event| {
            if window.label() == LEADER_WINDOW && matches!(event, WindowEvent::Destroyed) {
                window.app_handle().exit(0);
            }
        })
        .invoke_handler(tauri::generate_handler![
            commands::watch_leader,
            commands::request,
            commands::keep_field,
            commands::preview,
            commands::addresses,
            commands::serve,
            commands::pick,
            commands::open_made,
            commands::open_log,
            board::open_board,
            board::watch_board,
            board::board_painted,
            board::board_failed,
            board::board_key,
            board::fill_screen,
        ])
        .build(tauri::generate_context!(assets = Screens))
        .expect("the app could not start");
    // This comes before the event loop, since a Mac may hand over a file sooner than Tauri's `setup` runs.
    set_up(program.handle()).expect("the user has a home folder");
    program.run(|handle, event| match event {
        // A Mac hands over a file that was double-clicked in this way, and never as an argument.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => open(handle, urls.iter().find_map(|url| url.to_file_path().ok())),
        // Only an app that was killed turns the phones on again by itself.
        RunEvent::Exit => handle.state::<Shell>().app.close_room(),
        _ => {}
    });
}

fn set_up(handle: &AppHandle) -> tauri::Result<()> {
    let log_file = handle.path().app_log_dir()?.join("tablehop.log");
    if let Err(error) = log::start(&log_file) {
        eprintln!("Tablehop cannot keep its log: {error}");
    }
    tracing::info!(version = env!("CARGO_PKG_VERSION"), system = env::consts::OS, "started");

    let documents = handle.path().document_dir().or_else(|_| handle.path().home_dir())?;
    let app =
        SharedApp::new(App::new(Computer::for_the_app(), documents.join("Tablehop"), handle.path().app_config_dir()?));
    if let Some(file) = env::args_os().skip(1).find(|argument| !argument.as_encoded_bytes().starts_with(b"-")) {
        app.open_from_outside(std::path::absolute(&file).unwrap_or(file.into()));
    }
    handle.manage(Shell::new(app.clone(), log_file));
    let watcher = handle.clone();
    app.watch(move |app| watcher.state::<Shell>().publish(app));
    if let Err(fault) = app.resume_serving().and_then(|address| shell::serve(handle, address)) {
        app.report(fault);
    }
    watch::keep_watch(handle.clone());
    Ok(())
}

fn started_again(handle: &AppHandle, arguments: Vec<String>, folder: String) {
    open(handle, arguments.get(1).map(|file| Path::new(&folder).join(file)));
}

fn open(handle: &AppHandle, file: Option<PathBuf>) {
    if let (Some(file), Some(shell)) = (file, handle.try_state::<Shell>()) {
        shell.app.open_from_outside(file);
    }
    if let Some(window) = handle.get_webview_window(LEADER_WINDOW) {
        windows::bring_forward(&window).ok();
    }
}

use tauri_build::{AppManifest, Attributes};

fn main() {
    // A command that is not declared here could be called from any window.
    let commands = &[
        "watch_leader",
        "request",
        "keep_field",
        "preview",
        "addresses",
        "serve",
        "pick",
        "open_made",
        "open_log",
        "open_board",
        "watch_board",
        "board_painted",
        "board_failed",
        "board_key",
        "fill_screen",
    ];
    tauri_build::try_build(Attributes::new().app_manifest(AppManifest::new().commands(commands))).expect("tauri-build");
}

//! Builds `ui/` here because `cargo install` ignores Tauri's `beforeBuildCommand`.

use std::{env, fs, path::Path, process::Command};

fn main() {
    let out = format!("{}/ui", env::var("OUT_DIR").expect("Cargo sets OUT_DIR"));
    // Clippy makes no program, so it needs no screens, for this system or any other.
    if cfg!(clippy) {
        println!("cargo::rerun-if-changed=build.rs");
        return fs::create_dir_all(out).expect("the build's folder can be written to");
    }
    let ui = Path::new("../../ui");
    let pages = ["index.html", "board.html", "phone.html"];
    for source in pages.into_iter().chain([
        "src",
        "scripts",
        "package-lock.json",
        "vite.config.js",
        "../design",
        "../docs/leader",
        "../templates",
    ]) {
        println!("cargo::rerun-if-changed={}", ui.join(source).display());
    }
    let npm = |arguments: &[&str]| {
        let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
        let status = Command::new(program).args(arguments).current_dir(ui).status();
        assert!(status.expect("building the screens needs Node.js and npm").success(), "npm {arguments:?} failed");
    };
    let modified = |file: &str| fs::metadata(ui.join(file)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci"]);
    }
    npm(&["run", "build", "--", "--emptyOutDir", "--outDir", &out]);
}

//! A display, a home folder and the system's dialogs, for the real app to run in.

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use super::{QUICK_AND_SEEDED, browser::DeadProxy, eventually, folder::Folder};

/// A process and everything that it starts, killed when dropped.
pub struct Group(Child);

impl Group {
    pub fn start(command: &mut Command) -> Self {
        Self(command.process_group(0).stdin(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    #[allow(dead_code, reason = "the benchmark uses it")]
    pub fn id(&self) -> u32 {
        self.0.id()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        Command::new("kill").args(["-KILL", "--", &format!("-{}", self.0.id())]).status().ok();
        self.0.wait().ok();
    }
}

/// A computer: a display with a window manager, a home folder, and a PDF viewer that only takes notes.
pub struct Computer {
    pub home: Folder,
    pub display: String,
    pub proxy: DeadProxy,
    _manager: Group,
    server: Child,
}

impl Drop for Computer {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        Command::new("kill").arg(self.server.id().to_string()).status().ok();
        self.server.wait().ok();
    }
}

impl Computer {
    pub fn new(home: Folder, screen: &str) -> Self {
        Self::start(home, Command::new("Xvfb").args(["-screen", "0", &format!("{screen}x24")]))
    }

    /// Two displays of 1024×768, side by side. Xvfb has only one output, so this is Xorg's dummy driver.
    pub fn with_projector(home: Folder) -> Self {
        let config = [
            r#"Section "Device"|Identifier "card"|Driver "dummy"|VideoRam 32768|EndSection"#,
            r#"Section "Screen"|Identifier "screen"|Device "card"|DefaultDepth 24|EndSection"#,
            r#"Section "ServerFlags"|Option "AutoAddDevices" "false"|EndSection|"#,
        ];
        home.write("xorg.conf", config.join("|").replace('|', "\n"));
        let mut xorg = Command::new("/usr/lib/xorg/Xorg");
        xorg.current_dir(home.path("")).args(["-config", "xorg.conf", "-logfile", "xorg.log"]);
        let computer = Self::start(home, &mut xorg);
        for change in [
            "--addmode DUMMY1 1024x768",
            "--output DUMMY0 --mode 1024x768 --primary --output DUMMY1 --mode 1024x768 --right-of DUMMY0",
            // Only a fresh probe marks the output as connected.
            "--query",
        ] {
            computer.x("xrandr", &change.split(' ').collect::<Vec<_>>()).unwrap();
        }
        computer
    }

    pub fn start(home: Folder, server: &mut Command) -> Self {
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let display = format!(":{}", BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let mut manager = Command::new("openbox");
        let manager = Group::start(manager.env("DISPLAY", &display).env("HOME", home.path("")).stdout(Stdio::null()));
        // A window with a blinking caret would never stand still.
        home.write(".config/gtk-3.0/settings.ini", "[Settings]\ngtk-cursor-blink=false\n");
        home.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" >> \"$HOME/opened\"\n");
        fs::set_permissions(home.path("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
        Self { home, display, proxy: DeadProxy::new(), _manager: manager, server }
    }

    /// Runs its arguments as a desktop session of this computer would.
    pub fn session(&self) -> Command {
        let mut session = Command::new("dbus-run-session");
        let path = format!("{}:{}", self.home.path("bin").display(), std::env::var("PATH").unwrap());
        session.arg("--").stdout(Stdio::null()).env_clear().env("PATH", path).env("HOME", self.home.path(""));
        session.envs(QUICK_AND_SEEDED).envs([
            ("DISPLAY", &*self.display),
            ("LANG", "C.UTF-8"),
            ("WEBKIT_DISABLE_COMPOSITING_MODE", "1"),
            ("NO_AT_BRIDGE", "1"),
        ]);
        session
    }

    /// The output of an X tool, if it succeeds.
    pub fn x(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.display).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn window(&self, title: &str) -> String {
        eventually(title, || self.x("xdotool", &["search", "--onlyvisible", "--name", &format!("^{title}$")]))
    }

    pub fn photograph(&self, window: &str, name: &str) {
        let Some(folder) = pictures() else { return };
        fs::create_dir_all(&folder).unwrap();
        self.x("xdotool", &["windowraise", window]);
        let picture = folder.join(format!("{name}.png"));
        self.wait_until_still(window);
        self.x("import", &["-silent", "-window", window, picture.to_str().unwrap()]);
    }

    /// For what only pixels tell: returns once a window has looked the same several times running.
    fn wait_until_still(&self, window: &str) {
        let mut looks = Vec::new();
        eventually("the window stands still", || {
            looks.push(self.x("import", &["-silent", "-window", window, "-format", "%#", "info:"]));
            matches!(&looks[..], [.., a, b, c] if a == b && b == c).then_some(())
        });
    }

    /// Answers the system's file dialog, which drops keys while it is busy.
    pub fn choose(&self, title: &str, path: &Path) {
        let dialog = self.window(title);
        let is_open = || self.x("xdotool", &["search", "--onlyvisible", "--name", title]).is_some();
        let steps = [
            &["windowactivate", "--sync", &dialog, "key", "alt+Home"][..],
            &["key", "ctrl+l", "ctrl+a", "type", path.to_str().unwrap()],
            &["key", "alt+o"],
        ];
        eventually("the dialog closes", || {
            for step in steps {
                if is_open() {
                    self.x("xdotool", step);
                    self.wait_until_still("root");
                }
            }
            (!is_open()).then_some(())
        });
    }

    /// What the app has asked the system to open.
    pub fn opened(&self) -> Vec<PathBuf> {
        fs::read_to_string(self.home.path("opened")).unwrap_or_default().lines().map(PathBuf::from).collect()
    }
}

/// The folder for pictures of the screens, if any are wanted. Taking them needs ImageMagick.
pub fn pictures() -> Option<PathBuf> {
    std::env::var_os("TABLEHOP_PICTURES").map(PathBuf::from)
}

//! Nothing is lost: to a kill, a full disk, a second program, or a later release.

use std::{
    collections::BTreeSet,
    fs,
    os::unix::{fs::MetadataExt, fs::PermissionsExt, process::ExitStatusExt},
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;

use crate::support::{
    built,
    folder::{Folder, each},
    pdf, repository,
};

fn first_names(folder: &Folder) -> BTreeSet<String> {
    each(&folder.json("show E")["people"], |person| person["first"].as_str().unwrap().to_owned()).into_iter().collect()
}

/// The command line, run by another program.
fn through(folder: &Folder, wrapper: &[&str], line: &str) -> std::process::Output {
    let mut command = Command::new(wrapper[0]);
    command.args(&wrapper[1..]).arg(built().join("tablehop-cli")).args(line.split(' ')).current_dir(folder.path(""));
    command.stdin(Stdio::null()).output().unwrap()
}

/// strace kills the program at each write, sync and unlink of a commit in turn, so every kill is
/// in the middle of saving, or between the save and its confirmation.
#[test]
fn killed_in_mid_write_over_200_times_an_event_keeps_every_confirmed_change() {
    let folder = Folder::with_event(8, "");
    let mut expected = first_names(&folder);
    let mut attempts = 0;
    let mut kills = 0;
    let mut unfinished = 0;
    while kills < 220 {
        let kills_before = kills;
        for call in ["pwrite64", "fsync", "?unlink,?unlinkat"] {
            for nth in 1.. {
                attempts += 1;
                let name = format!("Late{attempts}");
                let inject = format!("inject={call}:signal=KILL:when={nth}");
                let run = through(
                    &folder,
                    &["strace", "-qq", "-o", "/dev/null", "-e", &inject],
                    &format!("add e.tablehop {name}"),
                );
                unfinished += usize::from(folder.path("e.tablehop-journal").exists());
                let found = first_names(&folder);
                if run.status.success() || found.contains(&name) {
                    expected.insert(name);
                }
                assert_eq!(found, expected);
                if run.status.success() {
                    break;
                }
                assert_eq!(run.status.signal(), Some(9), "{run:?}");
                kills += 1;
            }
        }
        assert!(kills > kills_before, "strace killed nothing");
    }
    assert!(unfinished >= 200, "only {unfinished} kills left a commit half made");
}

#[test]
fn a_full_disk_is_named_and_loses_nothing() {
    let folder = Folder::with_event(8, "");
    let before = fs::read(folder.event()).unwrap();
    for (call, line) in
        [("pwrite64", "add e.tablehop Nia"), ("write", "new other"), ("write", "export e.tablehop --out x")]
    {
        let inject = format!("inject={call}:error=ENOSPC:when=1");
        let run = through(&folder, &["strace", "-qq", "-o", "/dev/null", "-e", &inject], line);
        assert!(run.status.code() == Some(1) && String::from_utf8_lossy(&run.stderr).contains("is full"), "{run:?}");
    }
    assert_eq!(fs::read(folder.event()).unwrap(), before);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2, "nothing half made is left behind");
}

#[test]
fn what_a_killed_save_leaves_is_gone_when_the_event_is_next_opened() {
    let folder = Folder::with_event(8, "");
    let files = || fs::read_dir(folder.path("")).unwrap().count();
    for line in ["export e.tablehop --out x.csv", "print e.tablehop --only seating --out x.pdf", "new other"] {
        let run = through(&folder, &["strace", "-qq", "-o", "/dev/null", "-e", "inject=write:signal=KILL"], line);
        assert_eq!((run.status.signal(), files()), (Some(9), 3), "{line}");
        folder.ok("show E");
        assert_eq!(files(), 2);
    }
}

/// Permissions bind root only once it has given up its privileges.
fn without_privileges(folder: &Folder) -> &'static [&'static str] {
    let is_root = fs::metadata(folder.event()).unwrap().uid() == 0;
    if is_root { &["setpriv", "--bounding-set=-dac_override"] } else { &["env"] }
}

const RESULTS: &str = "e (Tablehop)/results.csv";

fn finished_with_results_beside_it() -> Folder {
    let folder = Folder::with_event(8, "");
    folder.score_all();
    folder.ok("finish E");
    fs::create_dir(folder.path("e (Tablehop)")).unwrap();
    assert!(folder.command("export E --out").arg(RESULTS).status().unwrap().success());
    folder
}

#[test]
fn forgetting_changes_nothing_if_the_event_or_either_folder_is_read_only() {
    for name in ["e.tablehop", "e (Tablehop)", ""] {
        let folder = finished_with_results_beside_it();
        let files = || ["e.tablehop", RESULTS].map(|file| fs::read(folder.path(file)).unwrap());
        let before = files();
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(0o555)).unwrap();
        let run = through(&folder, without_privileges(&folder), "forget e.tablehop");
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        assert!(run.status.code() == Some(1) && String::from_utf8_lossy(&run.stderr).contains("read-only"), "{run:?}");
        assert!(files() == before, "{name}");
    }
}

#[test]
fn killed_while_forgetting_an_event_either_has_its_names_or_has_left_none() {
    let mut kills = 0;
    for call in ["pwrite64", "fsync", "?unlink,?unlinkat"] {
        for nth in 1.. {
            let folder = finished_with_results_beside_it();
            let spill = "CREATE TABLE spill AS SELECT printf('%.*c', 9000, 'x') || 'Okafor'; DROP TABLE spill";
            rusqlite::Connection::open(folder.event()).unwrap().execute_batch(spill).unwrap();
            let inject = format!("inject={call}:signal=KILL:when={nth}");
            let run = through(&folder, &["strace", "-qq", "-o", "/dev/null", "-e", &inject], "forget e.tablehop");
            if !first_names(&folder).contains("Ada") {
                assert!(!String::from_utf8_lossy(&fs::read(folder.event()).unwrap()).contains("Okafor"), "{inject}");
                assert!(!folder.path(RESULTS).exists() && !folder.path("e.tablehop-journal").exists(), "{inject}");
            }
            if run.status.success() {
                assert!(!first_names(&folder).contains("Ada"));
                break;
            }
            kills += 1;
        }
    }
    assert!(kills >= 10, "strace killed only {kills} times");
}

#[test]
fn a_read_only_folder_is_named_and_can_still_be_read() {
    let folder = Folder::with_event(8, "");
    let wrapper = without_privileges(&folder);
    fs::set_permissions(folder.path(""), fs::Permissions::from_mode(0o555)).unwrap();
    let [add, new, show] =
        ["add e.tablehop Nia", "new other", "show e.tablehop"].map(|line| through(&folder, wrapper, line));
    fs::set_permissions(folder.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    for run in [add, new] {
        assert!(run.status.code() == Some(1) && String::from_utf8_lossy(&run.stderr).contains("read-only"), "{run:?}");
    }
    assert!(show.status.success());
}

#[test]
fn programs_that_write_at_once_lose_nothing() {
    let folder = Folder::with_event(8, "");
    let before = first_names(&folder).len();
    thread::scope(|scope| {
        for writer in 0..4 {
            let folder = &folder;
            scope.spawn(move || (0..10).for_each(|n| drop(folder.ok(&format!("add E Late{writer}x{n}")))));
        }
    });
    assert_eq!(first_names(&folder).len(), before + 40);
}

#[test]
fn a_damaged_foreign_or_newer_file_is_named_as_such_and_left_alone() {
    let folder = Folder::with_event(23, "");
    folder.score_all();
    let whole = fs::read(folder.event()).unwrap();
    let altered = |sql: &str| {
        folder.write("scratch", &whole);
        rusqlite::Connection::open(folder.path("scratch")).unwrap().execute_batch(sql).unwrap();
        fs::read(folder.path("scratch")).unwrap()
    };
    for (bytes, cause) in [
        (Vec::new(), "not a Tablehop event"),
        (b"First,Last\nAda,Okafor\n".to_vec(), "not a Tablehop event"),
        (altered("PRAGMA application_id = 0"), "not a Tablehop event"),
        (altered("PRAGMA user_version = 99"), "newer version"),
        (whole[..60].to_vec(), "damaged"),
        (whole[..whole.len() - 4096].to_vec(), "damaged"),
        (altered("UPDATE journal SET record = replace(record, 'Okafor', 'Okafur')"), "damaged"),
        (altered("DELETE FROM journal WHERE number = 3"), "damaged"),
        (altered("DELETE FROM journal"), "damaged"),
    ] {
        folder.write("e.tablehop", bytes);
        folder.refused("show E", cause);
        folder.refused("add E Nia", cause);
    }
}

/// Every field of `stored` has the same value in `now`, which may have more.
fn assert_kept(now: &Value, stored: &Value) {
    match (now, stored) {
        (_, Value::Object(fields)) => fields.iter().for_each(|(name, value)| assert_kept(&now[name], value)),
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            a.iter().zip(b).for_each(|(a, b)| assert_kept(a, b))
        }
        _ => assert_eq!(now, stored),
    }
}

fn stored(name: &str) -> Vec<u8> {
    fs::read(repository().join("tests/events").join(name)).unwrap()
}

/// Never change these files. A new format version adds a set of its own.
#[test]
fn a_copy_of_an_event_of_each_version_opens_whole() {
    for version in 1..=10 {
        let stored = |ending: &str| stored(&format!("version-{version}.{ending}"));
        let folder = Folder::new();
        folder.write("e.tablehop", stored("tablehop"));
        assert_kept(&folder.json("show E"), &serde_json::from_slice(&stored("show.json")).unwrap());
        let mut board: serde_json::Value = serde_json::from_slice(&stored("board.json")).unwrap();
        // The newcomers' figures are in the leader's report alone.
        if let Some(reveal) = board.pointer_mut("/talk/reveal").and_then(|reveal| reveal.as_object_mut()) {
            reveal.remove("shares");
        }
        assert_kept(&folder.json("board E"), &board);
        folder.ok("export E --out results.csv");
        assert_eq!(fs::read(folder.path("results.csv")).unwrap(), stored("csv"));
        folder.ok("print E --only take-home --out home.pdf");
        assert_eq!(pdf::pages(&folder.path("home.pdf")).concat().contains("Per Ada"), version == 4);
        while folder.run("undo E").status.success() {}
        assert_eq!(folder.json("show E")["game"], 1);
        assert_eq!(fs::read(folder.event()).unwrap()[60..64], [0, 0, 0, version], "writing kept the version");
    }
}

/// strace refuses the two calls that an exFAT stick on a Mac lacks.
#[test]
fn an_event_is_made_on_a_drive_with_no_hard_links_and_replaces_nothing_there() {
    let folder = Folder::new();
    let faults = ["-e", "inject=renameat2:error=EINVAL:when=1", "-e", "inject=?link,linkat:error=EPERM"];
    let strace = [&["strace", "-qq", "-o", "calls"], &faults[..]].concat();
    assert!(through(&folder, &strace, "new e.tablehop --tables 4").status.success());
    assert_eq!(fs::read_to_string(folder.path("calls")).unwrap().matches("INJECTED").count(), 2);
    folder.ok("add E Ada");
    let before = fs::read(folder.event()).unwrap();
    assert!(!through(&folder, &strace, "new e.tablehop --tables 2").status.success());
    assert!(fs::read(folder.event()).unwrap() == before && fs::read_dir(folder.path("")).unwrap().count() == 2);
}

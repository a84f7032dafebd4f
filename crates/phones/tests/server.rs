//! What the app shows when its server dies.

use std::net::TcpStream;

use serde_json::json;
use tablehop_app::{App, Feed, SharedApp};
use tablehop_computer::Computer;
use tablehop_phones::Server;

#[test]
fn a_server_that_dies_says_so_and_takes_its_code_off_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let app = SharedApp::new(App::new(Computer::for_the_app(), folder.path().into(), folder.path().into()));
    let invitation = || app.read().board_update(&mut Feed::default()).screen.invitation;
    let server = Server::start(&app, "127.0.0.1:0".parse().unwrap()).unwrap();
    let link = invitation().unwrap().url;

    // The hub is the thread that tells the watcher of the first connection.
    app.watch(|app| assert!(!app.has_room(), "a fault in the hub"));
    TcpStream::connect(link.split('/').nth(2).unwrap()).unwrap();
    server.wait();
    assert!(invitation().is_none());
    assert_eq!(json!(app.read().trouble())["code"], "phones-stopped");
}

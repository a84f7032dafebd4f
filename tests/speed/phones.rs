//! Scripted phones play three games of 7 Card Bridge, five to a table, each table acting twice a second.
//! What is timed is from sending an action until the last phone of its table has read the new screen.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader},
    process::Stdio,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{WebSocketUpgrade, ws::WebSocket},
    routing::get,
    serve::ListenerExt,
};
use tokio::sync::broadcast;
use tungstenite::Message;

use crate::{
    helper, median, milliseconds, percentile,
    support::{
        folder::Folder,
        wire::{Served, Wire, connect},
    },
    verdict,
};

const BEAT: Duration = Duration::from_millis(500);
const SEATS: usize = 5;
const GAMES: u32 = 3;

/// One table's delays, and how many of its actions were refused or did not move the game on by exactly one step.
fn play(table: u64, tables: u32, phones: &[Mutex<Wire>], seats: &[usize]) -> (Vec<f64>, usize) {
    let mut wires: Vec<_> = seats.iter().map(|&at| phones[at].lock().unwrap()).collect();
    let mut delays = Vec::new();
    let mut lost = 0;
    wires.iter_mut().for_each(|wire| wire.until(|wire| wire.view()["step"] == 1));
    let mut beat = Instant::now() + BEAT * table as u32 / tables;
    while wires[0].view()["places"].is_null() {
        thread::sleep(beat.saturating_duration_since(Instant::now()));
        beat += BEAT;
        let (actor, request) =
            wires.iter().enumerate().find_map(|(at, wire)| Some((at, wire.a_move(delays.len())?))).unwrap();
        let step = request["step"].as_u64().unwrap();
        let start = Instant::now();
        let refusal = wires[actor].ask(request);
        wires.iter_mut().for_each(|wire| wire.until(|wire| wire.view()["step"].as_u64() > Some(step)));
        delays.push(milliseconds(start));
        lost += usize::from(!refusal.is_empty() || wires.iter().any(|wire| wire.view()["step"] != step + 1));
    }
    (delays, lost)
}

/// The delays, the actions lost, and the usual size of a screen in bytes.
fn tournament(tables: u32) -> (Vec<f64>, usize, usize) {
    let players = tables as usize * SEATS;
    let folder = Folder::with_event(players, &format!("--tables {tables} --rounds 1 --seed 1"));
    let mut serve = folder.command("serve E");
    // The tables pause as long as they do for children, and not as briefly as in the tests.
    serve.env_remove("TABLEHOP_PACE");
    let served = Served::start(serve);
    let (mut leader, phones) = served.admit(players as u64, GAMES);
    let phones: Vec<_> = phones.into_iter().map(Mutex::new).collect();
    leader.go_to("play");
    let mut delays = Vec::new();
    let mut lost = 0;
    thread::scope(|scope| {
        // The leader's phone watches throughout, and phones that have nothing to do keep reading.
        scope.spawn(|| {
            while leader.screen["app"]["board"]["view"]["stage"] != "talk" && !leader.is_closed {
                leader.next(BEAT);
            }
        });
        let idle = |wanted: &dyn Fn(&Wire) -> bool| {
            while !phones.iter().all(|wire| wanted(&wire.lock().unwrap())) {
                phones.iter().for_each(|wire| wire.lock().unwrap().drain());
                thread::sleep(Duration::from_millis(100));
            }
        };
        for game in 1..=GAMES {
            idle(&|wire| wire.screen["scene"]["game"] == game);
            let mut seats: HashMap<u64, Vec<usize>> = HashMap::new();
            (0..).zip(&phones).for_each(|(at, wire)| {
                seats.entry(wire.lock().unwrap().screen["table"].as_u64().unwrap()).or_default().push(at)
            });
            let phones = &phones;
            let playing: Vec<_> = seats
                .into_iter()
                .map(|(table, seats)| scope.spawn(move || play(table, tables, phones, &seats)))
                .collect();
            while !playing.iter().all(|table| table.is_finished()) {
                phones.iter().filter_map(|wire| wire.try_lock().ok()).for_each(|mut wire| wire.drain());
                thread::sleep(BEAT);
            }
            for (own, missing) in playing.into_iter().map(|table| table.join().unwrap()) {
                delays.extend(own);
                lost += missing;
            }
        }
        idle(&|wire| wire.screen["scene"]["is"] == "over");
    });
    folder.ok("export E --out results.csv");
    let results = std::fs::read_to_string(folder.path("results.csv")).unwrap();
    let counted = results.lines().skip(1).filter(|row| row.rsplit(',').nth(2).unwrap().parse::<u32>().is_ok()).count();
    assert_eq!(counted, players * GAMES as usize, "every player has a result in every game");
    let sizes: Vec<f64> = phones[0]
        .lock()
        .unwrap()
        .heard
        .iter()
        .filter(|text| text.contains("\"playing\""))
        .map(|text| text.len() as f64)
        .collect();
    (delays, lost, median(&sizes) as usize)
}

/// The baseline's server. A socket's first message names its table, and each later one goes to that whole table.
pub fn broadcast() {
    let tables = Arc::new(Mutex::new(HashMap::new()));
    let relay = move |mut socket: WebSocket| async move {
        let name = socket.recv().await?.ok()?.into_data();
        let table = tables.lock().unwrap().entry(name).or_insert_with(|| broadcast::channel(16).0).clone();
        let mut others = table.subscribe();
        loop {
            tokio::select! {
                message = socket.recv() => table.send(message?.ok()?).map(drop).ok()?,
                message = others.recv() => socket.send(message.ok()?).await.ok()?,
            }
        }
    };
    let upgrade = |upgrade: WebSocketUpgrade| async {
        upgrade.on_upgrade(|socket| async {
            let _: Option<()> = relay(socket).await;
        })
    };
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        println!("{}", listener.local_addr().unwrap());
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        axum::serve(listener, Router::new().route("/socket", get(upgrade))).await.unwrap();
    });
}

fn baseline(tables: u32, size: usize) -> Vec<f64> {
    let mut server = helper("broadcast").stdout(Stdio::piped()).spawn().unwrap();
    let address = &BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let relay = |table: u32| {
        let mut sockets = [(); SEATS].map(|()| connect(address, &[]).unwrap());
        sockets.iter_mut().for_each(|socket| socket.send(Message::text(table.to_string())).unwrap());
        thread::sleep(BEAT * 2 + BEAT * table / tables);
        let once = |_| {
            thread::sleep(BEAT);
            let start = Instant::now();
            sockets[0].send(Message::text("x".repeat(size))).unwrap();
            sockets.iter_mut().for_each(|socket| assert_eq!(socket.read().unwrap().len(), size));
            milliseconds(start)
        };
        (0..60).map(once).collect::<Vec<f64>>()
    };
    let delays = thread::scope(|scope| {
        let running: Vec<_> = (0..tables).map(|table| scope.spawn(move || relay(table))).collect();
        running.into_iter().flat_map(|table| table.join().unwrap()).collect()
    });
    server.kill().and_then(|()| server.wait()).unwrap();
    delays
}

pub fn run() {
    for tables in [40, 4] {
        let (delays, lost, size) = tournament(tables);
        let bare = baseline(tables, size);
        let [ours, bare] = [&delays, &bare].map(|delays| (median(delays), percentile(delays, 0.99)));
        println!(
            "{} phones: {} actions, {lost} lost, median {:.1} ms, 99% within {:.1} (100 ms: {}); bare broadcast of {size} bytes {:.1} and {:.1}",
            tables as usize * SEATS,
            delays.len(),
            ours.0,
            ours.1,
            verdict(lost == 0 && ours.1 <= 100.0),
            bare.0,
            bare.1,
        );
    }
}

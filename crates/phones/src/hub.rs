//! Hands the phones' requests to the app, wakes it when it has asked to be, and sends each phone its screen when that
//! changes. With nothing to do, it sleeps.

use std::{
    collections::{BTreeMap, HashSet, VecDeque},
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use tablehop_app::{
    App, Fault, Feed, LOCK_PATIENCE, LOCK_RETRY, PhoneDoor, PhoneRequest, Reply, SharedApp, Stamp, ToPhone,
};
use tablehop_live::{Caller, LinkToken, Messages, SeatToken};

use crate::inbox::{Input, Outbox, encode};

/// The most inputs in one turn, so that a flood of requests does not keep the screens from going out.
const MOST_AT_ONCE: usize = 256;
/// How many requests are remembered as done. A move is also known again by its step, and a result by what it replaces,
/// however long ago they came.
const REMEMBERED: usize = 8192;

struct ConnectedPhone {
    caller: Caller,
    outbox: Outbox,
    stamp: Option<Stamp>,
    messages: Option<Messages>,
    feed: Feed,
    /// The requests that are not carried out yet, as another program holds the event's file.
    waiting: VecDeque<Asked>,
    /// The phone has fallen too far behind in reading.
    is_stuck: bool,
}

struct Asked {
    id: String,
    request: PhoneRequest,
    came: Instant,
}

/// What tells one request from every other. A player is known by their seat, and a helper or leader by their link.
#[derive(Clone, PartialEq, Eq, Hash)]
enum RequestKey {
    Player(SeatToken, String),
    Link(LinkToken, String),
}

/// The requests that have been carried out, and the order that they came in.
#[derive(Default)]
struct Done {
    keys: HashSet<RequestKey>,
    order: VecDeque<RequestKey>,
}

#[derive(Default)]
struct Hub {
    phones: BTreeMap<u64, ConnectedPhone>,
    /// The callers of connections that have ended since the last turn.
    gone: Vec<Caller>,
    done: Done,
    was_reached: bool,
}

pub fn run(shared: &SharedApp, inputs: &Receiver<Input>) {
    let mut hub = Hub::default();
    let mut sleep = Some(Duration::ZERO);
    loop {
        let first = match sleep {
            Some(duration) => inputs.recv_timeout(duration).ok(),
            None => inputs.recv().ok(),
        };
        let batch = first.into_iter().chain(inputs.try_iter().take(MOST_AT_ONCE));
        if shared.phones_turn(|door| hub.take_in(batch, door)).is_none() {
            return;
        }
        let app = shared.read();
        hub.send_screens(&app);
        sleep = hub.time_to_sleep(&app);
    }
}

impl Hub {
    fn take_in(&mut self, inputs: impl Iterator<Item = Input>, door: &mut PhoneDoor) {
        for caller in self.gone.drain(..) {
            door.disconnect(&caller);
        }
        for input in inputs {
            match input {
                Input::Hello { connection, link, seat, outbox } => {
                    if let Some(phone) = ConnectedPhone::connect(door, link, seat, outbox) {
                        self.phones.insert(connection, phone);
                    }
                }
                Input::Ask { connection, id, request } => {
                    let Some(phone) = self.phones.get_mut(&connection) else { continue };
                    phone.waiting.push_back(Asked { id, request, came: Instant::now() });
                    phone.answer_waiting(door, &mut self.done);
                }
                Input::Reached => self.was_reached = true,
                Input::Wake => {}
            }
        }
        // The app is told at each turn, as it may have opened its room anew.
        if self.was_reached {
            door.note_reached();
        }
        for phone in self.phones.values_mut() {
            phone.answer_waiting(door, &mut self.done);
        }
    }

    fn send_screens(&mut self, app: &App) {
        self.phones.retain(|_, phone| {
            let stays = !phone.is_stuck && !phone.outbox.notes.is_closed() && phone.send_screen(app).is_ok();
            if !stays {
                self.gone.push(phone.caller.clone());
            }
            stays
        });
    }

    /// How long the hub may sleep. With no time, it sleeps until an input comes.
    fn time_to_sleep(&self, app: &App) -> Option<Duration> {
        if !self.gone.is_empty() {
            return Some(Duration::ZERO);
        }
        let until_wake = app.next_wake().map(|time| (time - app.now()).to_std().unwrap_or_default());
        let until_retry = self.phones.values().any(|phone| !phone.waiting.is_empty()).then_some(LOCK_RETRY);
        [until_wake, until_retry].into_iter().flatten().min()
    }
}

impl Done {
    fn add(&mut self, key: RequestKey) {
        if self.keys.insert(key.clone()) {
            self.order.push_back(key);
        }
        if self.order.len() > REMEMBERED
            && let Some(oldest) = self.order.pop_front()
        {
            self.keys.remove(&oldest);
        }
    }
}

impl ConnectedPhone {
    /// Lets a phone in. One whose tokens are good for nothing is told so, and let go.
    fn connect(app: &mut PhoneDoor, link: LinkToken, seat: Option<SeatToken>, outbox: Outbox) -> Option<Self> {
        let Ok(caller) = app.connect(link, seat) else {
            outbox.notes.try_send(encode(&ToPhone::Unwelcome)).ok();
            return None;
        };
        let welcome = ToPhone::Welcome { seat: caller.seat.clone(), now: app.now().timestamp_millis() };
        let feed = Feed::default();
        let mut phone =
            Self { caller, outbox, stamp: None, messages: None, feed, waiting: VecDeque::new(), is_stuck: false };
        phone.send(&welcome);
        Some(phone)
    }

    fn send(&mut self, message: &ToPhone) {
        self.is_stuck |= self.outbox.notes.try_send(encode(message)).is_err();
    }

    fn answer_waiting(&mut self, app: &mut PhoneDoor, done: &mut Done) {
        while let Some(Asked { id, request, came }) = self.waiting.front() {
            let key = match request {
                PhoneRequest::Player(_) => RequestKey::Player(self.caller.seat.clone(), id.clone()),
                _ => RequestKey::Link(self.caller.link.clone(), id.clone()),
            };
            let outcome =
                if done.keys.contains(&key) { Ok(Reply::Done) } else { app.receive(&mut self.caller, request.clone()) };
            match &outcome {
                Err(fault) if fault.is_locked() && came.elapsed() < LOCK_PATIENCE => return,
                Err(fault) => fault.log(),
                Ok(_) => done.add(key),
            }
            let fault = outcome.as_ref().err().cloned();
            let answer = ToPhone::Answer { id: id.clone(), revision: app.revision(), reply: outcome.ok(), fault };
            self.waiting.pop_front();
            self.send(&answer);
        }
    }

    /// Sends the phone its screen, if that has changed. Once the phone's token has been revoked, it is told so.
    fn send_screen(&mut self, app: &App) -> Result<(), Fault> {
        let stamp = app.stamp(&self.caller).inspect_err(|_| {
            if app.has_room() {
                self.send(&ToPhone::Unwelcome);
            }
        })?;
        if self.stamp.replace(stamp) == Some(stamp) {
            return Ok(());
        }
        let (messages, screen) = app.phone_screen(&self.caller)?;
        let wording = self.feed.missing(app, &[screen.inner_messages(), vec![&messages]].concat());
        if !wording.is_empty() || self.messages.as_ref() != Some(&messages) {
            self.messages = Some(messages.clone());
            self.send(&ToPhone::Words { messages, wording });
        }
        let text = encode(&ToPhone::Screen { screen: Box::new(screen), look: app.look(), rings: app.rings() });
        if *self.outbox.screen.borrow() != text {
            self.outbox.screen.send_replace(text);
        }
        Ok(())
    }
}

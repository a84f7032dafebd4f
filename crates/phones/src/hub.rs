//! Hands the phones' requests to the desk, lets its time pass, and sends each phone its screen when that changes.

use std::{
    collections::{BTreeMap, HashSet, VecDeque},
    sync::mpsc::Receiver,
    time::Duration,
};

use tablehop_host::{Caller, Desk, PhoneRequest, Stamp, ToPhone, Tongue, now};

use crate::{
    SharedDesk,
    socket::{Outbox, encode},
};

const TICK: Duration = Duration::from_millis(25);
/// So that a flood of requests does not keep the screens from going out.
const MOST_AT_ONCE: usize = 256;
/// A move is also known again by its step, and a result by what it replaces, however long ago they came.
const REMEMBERED: usize = 8192;

pub enum Input {
    Hello { connection: u64, link: String, seat: Option<String>, outbox: Outbox },
    Ask { connection: u64, id: String, request: PhoneRequest },
}

struct Phone {
    caller: Caller,
    outbox: Outbox,
    stamp: Option<Stamp>,
    tongue: Option<Tongue>,
    /// It has fallen too far behind in reading.
    is_stuck: bool,
}

#[derive(Default)]
struct Hub {
    phones: BTreeMap<u64, Phone>,
    /// The requests that have been carried out, each with its sender's token, and the order that they came in.
    done: HashSet<(String, String)>,
    order: VecDeque<(String, String)>,
}

pub fn run(desk: &SharedDesk, inputs: &Receiver<Input>, show: impl Fn(&Desk)) {
    let (mut hub, mut shown) = (Hub::default(), Stamp::default());
    loop {
        let first = inputs.recv_timeout(TICK).ok();
        let desk = &mut *desk.lock();
        if !desk.has_hall() {
            return;
        }
        first.into_iter().chain(inputs.try_iter().take(MOST_AT_ONCE)).for_each(|input| hub.take(desk, input));
        desk.tick(now());
        hub.phones.retain(|_, phone| {
            let stays = phone.update(desk).is_some();
            if !stays {
                desk.part(&phone.caller);
            }
            stays
        });
        if std::mem::replace(&mut shown, desk.leader_stamp()) != shown {
            show(desk);
        }
    }
}

impl Hub {
    fn take(&mut self, desk: &mut Desk, input: Input) {
        match input {
            Input::Hello { connection, link, seat, outbox } => match desk.greet(link, seat) {
                Some(caller) => {
                    let welcome = ToPhone::Welcome { seat: caller.seat.clone(), now: now() };
                    let phone = Phone { caller, outbox, stamp: None, tongue: None, is_stuck: false };
                    self.phones.entry(connection).or_insert(phone).note(&welcome);
                }
                None => _ = outbox.notes.try_send(encode(&ToPhone::Unwelcome { speech: desk.words(&desk.tongue()) })),
            },
            Input::Ask { connection, id, request } => {
                let Some(phone) = self.phones.get_mut(&connection) else { return };
                let key = (phone.caller.token_for(&request).to_owned(), id.clone());
                let fault = if self.done.contains(&key) { None } else { desk.hear(&phone.caller, request).err() };
                if fault.is_none() && self.done.insert(key.clone()) {
                    self.order.push_back(key);
                }
                if self.order.len() > REMEMBERED {
                    self.order.pop_front().map(|oldest| self.done.remove(&oldest));
                }
                phone.note(&ToPhone::Answer { id, fault });
            }
        }
    }
}

impl Phone {
    fn note(&mut self, message: &ToPhone) {
        self.is_stuck |= self.outbox.notes.try_send(encode(message)).is_err();
    }

    /// None if the connection is to end.
    fn update(&mut self, desk: &Desk) -> Option<()> {
        let stamp = desk.stamp(&self.caller).filter(|_| !self.is_stuck && !self.outbox.notes.is_closed())?;
        if self.stamp.replace(stamp) != Some(stamp) {
            let (tongue, screen) = desk.phone_screen(&self.caller)?;
            if self.tongue.as_ref() != Some(&tongue) {
                self.note(&ToPhone::Words { speech: desk.words(&tongue) });
                self.tongue = Some(tongue);
            }
            let text = encode(&ToPhone::Screen { screen: Box::new(screen) });
            self.outbox.screen.send_if_modified(|sent| std::mem::replace(sent, text) != *sent);
        }
        Some(())
    }
}

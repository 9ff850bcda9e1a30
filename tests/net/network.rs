//! A room and its clients, joined by lines that delay, stall and break. Time is a number that the test moves.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use snake_universe::net::{
    Client, Code, Hello, Look, Ms, Output, Phase, Refusal, Request, Room, SavedRoom, Setup, Wish,
};

use super::person::Person;

const FRAME_MS: Ms = 16;
const POLL_MS: Ms = 100;
const REDIAL_MS: Ms = 300;
/// No two clocks agree.
const CLOCK_GAP_MS: f64 = 123_456.0;

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Quality {
    /// There and back, and how far that may differ to either side.
    pub delay_ms: Ms,
    pub jitter_ms: Ms,
    /// Half a second's stall comes this often.
    pub stall_every_ms: Option<Ms>,
}

impl Quality {
    pub fn of(delay_ms: Ms, jitter_ms: Ms) -> Self {
        Self { delay_ms, jitter_ms, stall_every_ms: None }
    }

    fn arrival(self, now: Ms, dice: &mut Dice) -> Ms {
        let stalled_ms = self.stall_every_ms.map_or(0, |every| 500u64.saturating_sub((now + every / 2) % every));
        now + stalled_ms + (self.delay_ms - self.jitter_ms) / 2 + dice.below(self.jitter_ms + 1)
    }
}

/// One direction of a line. As over TCP, nothing overtakes.
#[derive(Default)]
struct Pipe(VecDeque<(Ms, Vec<u8>)>);

impl Pipe {
    fn take(&mut self, now: Ms) -> Option<Vec<u8>> {
        self.0.front().filter(|(at, _)| *at <= now)?;
        self.0.pop_front().map(|(_, bytes)| bytes)
    }
}

pub struct Device {
    pub client: Client,
    pub person: Person,
    pub quality: Quality,
    /// While it is, nothing gets through, and neither end is told.
    pub is_cut: bool,
    /// While it is, the page has no frames.
    pub is_hidden: bool,
    pub refusal: Option<Refusal>,
    pub is_closed: bool,
    /// Of messages both ways, with WebSocket's framing.
    pub bytes: usize,
    pub connection: u64,
    has_joined: bool,
    redial_at: Option<Ms>,
    up: Pipe,
    down: Pipe,
}

pub struct Network {
    pub room: Room,
    pub devices: Vec<Device>,
    pub now: Ms,
    pub dice: Dice,
    connections: u64,
}

impl Network {
    pub fn new(seed: u64) -> Self {
        Self::with(Room::for_friends(Code::from_entropy(seed), seed), seed)
    }

    pub fn with(room: Room, seed: u64) -> Self {
        Self { room, devices: Vec::new(), now: 0, dice: Dice::new(seed), connections: 0 }
    }

    /// A room with these rules, and a player on each of these lines.
    pub fn of(seed: u64, setup: Setup, lines: &[Quality]) -> Self {
        let mut network = Self::new(seed);
        for &quality in lines {
            let place = network.add(Wish::New(Box::new(setup.clone())), quality);
            network
                .until(5_000, |network| network.client(place).member().is_some() || network.devices[place].is_closed);
        }
        network.run(1_000);
        network
    }

    /// Quick play with so many strangers on that line, as its first game counts down.
    pub fn of_strangers(seed: u64, count: usize, quality: Quality) -> Self {
        let mut network = Self::with(Room::for_strangers(Code::from_entropy(seed), seed), seed);
        for _ in 0..count {
            network.add(Wish::Quick, quality);
        }
        network.until(2_000, |network| network.devices.iter().all(|device| device.client.seat().is_some()));
        network
    }

    pub fn add(&mut self, wish: Wish, quality: Quality) -> usize {
        let place = self.devices.len();
        self.add_as(place as u8, wish, quality)
    }

    pub fn add_as(&mut self, secret: u8, wish: Wish, quality: Quality) -> usize {
        self.devices.push(Device {
            client: Client::new([secret; 16], Look::new(&format!("P{secret}"), "koi"), wish),
            person: Person::new(self.dice.below(u64::MAX)),
            quality,
            is_cut: false,
            is_hidden: false,
            refusal: None,
            is_closed: false,
            bytes: 0,
            connection: 0,
            has_joined: false,
            redial_at: Some(self.now),
            up: Pipe::default(),
            down: Pipe::default(),
        });
        self.devices.len() - 1
    }

    pub fn client(&self, place: usize) -> &Client {
        &self.devices[place].client
    }

    /// The time on that device's clock.
    pub fn time(&self, place: usize) -> f64 {
        self.now as f64 + CLOCK_GAP_MS * place as f64
    }

    pub fn request(&mut self, place: usize, request: Request) {
        self.devices[place].client.request(request);
    }

    pub fn hide(&mut self, place: usize, is_hidden: bool) {
        self.devices[place].is_hidden = is_hidden;
        self.request(place, Request::Hidden(is_hidden));
    }

    /// Sends bytes down that device's connection, as a changed client might.
    pub fn inject(&mut self, place: usize, bytes: &[u8]) {
        self.devices[place].up.0.push_back((self.now, bytes.into()));
    }

    /// Both ends see the connection close.
    pub fn hang_up(&mut self, place: usize) {
        self.room.disconnect(self.devices[place].connection, self.now);
        self.devices[place].give_up(self.now);
    }

    /// The server goes, and after that long another takes up the saved room.
    pub fn restart_from(&mut self, saved: SavedRoom, after_ms: Ms) {
        let were_cut = Vec::from_iter(self.devices.iter().map(|device| device.is_cut));
        self.room = Room::for_friends(Code::from_entropy(0), 0);
        for device in &mut self.devices {
            device.give_up(self.now);
            device.is_cut = true;
        }
        self.run(after_ms);
        self.room = Room::restore(Code::from_entropy(0), self.dice.below(u64::MAX), saved, self.now).unwrap();
        for (device, was_cut) in self.devices.iter_mut().zip(were_cut) {
            device.is_cut = was_cut;
        }
    }

    pub fn restart(&mut self, after_ms: Ms) {
        self.restart_from(self.room.save(self.now), after_ms);
    }

    /// The node that passed on that device's bytes has stopped.
    pub fn interrupt(&mut self, place: usize) {
        self.room.interrupt(self.devices[place].connection, self.now);
        self.devices[place].give_up(self.now);
    }

    /// Everyone says that they are ready, and the game begins.
    pub fn begin(&mut self) {
        for place in 0..self.devices.len() {
            self.request(place, Request::Ready(true));
        }
        self.until(5_000, |network| network.phase() == Phase::Playing);
    }

    pub fn phase(&self) -> Phase {
        self.client(0).roster().phase
    }

    pub fn run(&mut self, ms: Ms) {
        for _ in 0..ms / 2 {
            self.pass();
        }
    }

    /// Returns how long it took.
    #[track_caller]
    pub fn until(&mut self, most_ms: Ms, is_there: impl Fn(&Self) -> bool) -> Ms {
        let began = self.now;
        while !is_there(self) {
            assert!(self.now < began + most_ms, "it did not happen in {most_ms} ms");
            self.pass();
        }
        self.now - began
    }

    /// Two ms.
    fn pass(&mut self) {
        self.now += 2;
        for place in 0..self.devices.len() {
            self.serve(place);
        }
        if self.room.wake_at() <= self.now {
            self.room.poll(self.now);
        }
        for output in self.room.take_output() {
            let (Output::Send(connection, _) | Output::Close(connection, _)) = output;
            let Some(device) = self.devices.iter_mut().find(|device| device.connection == connection) else { continue };
            match output {
                Output::Send(_, bytes) => {
                    device.bytes += bytes.len() + 2;
                    device.down.0.push_back((device.quality.arrival(self.now, &mut self.dice), bytes.to_vec()));
                }
                Output::Close(_, refusal) => device.close(refusal),
            }
        }
        for place in 0..self.devices.len() {
            self.run_device(place);
        }
    }

    fn serve(&mut self, place: usize) {
        let device = &mut self.devices[place];
        while let Some(bytes) = (!device.is_cut).then(|| device.up.take(self.now)).flatten() {
            if device.has_joined {
                self.room.receive(device.connection, &bytes, self.now);
                continue;
            }
            device.has_joined = true;
            if let Err(refusal) =
                Hello::decode(&bytes).and_then(|hello| self.room.join(device.connection, &hello, self.now))
            {
                device.close(Some(refusal));
            }
        }
    }

    fn run_device(&mut self, place: usize) {
        let (now, time) = (self.now, self.time(place));
        let device = &mut self.devices[place];
        if device.is_closed {
            return;
        }
        if device.redial_at.is_some_and(|at| at <= now) && !device.is_cut {
            self.connections += 1;
            (device.connection, device.has_joined, device.redial_at) = (self.connections, false, None);
            device.client.connect(time);
        }
        while let Some(bytes) = (!device.is_cut).then(|| device.down.take(now)).flatten() {
            device.client.receive(&bytes, time).unwrap();
            if device.is_hidden {
                device.client.catch_up(time);
            }
        }
        if now.is_multiple_of(POLL_MS) && device.client.poll(time) {
            device.give_up(now);
        }
        if !device.is_hidden {
            device.person.press_if_due(&mut device.client, time);
            if (now + 2 * place as Ms).is_multiple_of(FRAME_MS) {
                device.person.watch_frame(&mut device.client, time);
            }
        }
        for bytes in device.client.take_outgoing() {
            device.bytes += bytes.len() + 6;
            device.up.0.push_back((device.quality.arrival(now, &mut self.dice), bytes));
        }
    }
}

impl Device {
    fn give_up(&mut self, now: Ms) {
        self.client.disconnect();
        (self.up, self.down) = Default::default();
        (self.connection, self.redial_at) = (0, Some(now + REDIAL_MS + 2 * self.quality.delay_ms));
    }

    fn close(&mut self, refusal: Option<Refusal>) {
        self.give_up(0);
        (self.refusal, self.is_closed) = (refusal, true);
    }
}

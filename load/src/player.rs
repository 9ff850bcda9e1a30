//! A task that keeps a real client in its room, as a page does.

use std::cell::RefCell;
use std::net::IpAddr;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use snake_universe::net::{Client, Look, Phase, Refusal, Request, Round, Secret, ToClient, ToServer, Wish};
use tokio::sync::Notify;
use tokio::task::{JoinHandle, spawn_local};
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::line::{Socket, dial, loopback_address};
use crate::steering::{Press, choose_key, press_on};
use crate::traffic::Traffic;

/// How long a player sleeps when no message or key wakes it.
pub const PULSE: Duration = Duration::from_millis(200);
/// In a race the steps are the client's own, and no message announces them.
const RACE_PULSE: Duration = Duration::from_millis(30);
const REDIAL_MS: std::ops::Range<u64> = 250..350;
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(3);

pub type OnMessage = Box<dyn FnMut(&[u8])>;

/// Who a player is, and how they behave.
pub struct Plan {
    /// Such as `ws://127.0.0.1:8080/rooms`. Each dial takes the next in turn.
    pub urls: Vec<String>,
    pub secret: Secret,
    pub look: Look,
    pub wish: Wish,
    pub forwarded_for: Option<IpAddr>,
    /// Whether they say "ready" whenever the room could use it.
    pub is_always_ready: bool,
    pub steers: bool,
    /// Another player in the room, whose board this one steers by. It then plays no shared board of its own, which is most
    /// of a player's cost.
    pub leader: Option<Rc<Player>>,
    /// Called with each message from the server, before the client has it.
    pub on_message: Option<OnMessage>,
}

impl Plan {
    /// Someone new, who is always ready and steers.
    pub fn new(url: impl Into<String>, wish: Wish) -> Self {
        Self {
            urls: vec![url.into()],
            secret: rand::random(),
            look: Look::new("Load", "koi"),
            wish,
            forwarded_for: None,
            is_always_ready: true,
            steers: true,
            leader: None,
            on_message: None,
        }
    }
}

/// Dropping it ends its task and its connection with no goodbye.
pub struct Player {
    shared: Rc<Shared>,
    task: JoinHandle<()>,
}

struct Shared {
    state: RefCell<State>,
    began: Instant,
    wake: Notify,
    ended: Notify,
}

struct State {
    client: Client,
    traffic: Traffic,
    refusal: Option<Refusal>,
    must_drop_line: bool,
    is_leaving: bool,
}

impl Shared {
    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64() * 1000.0
    }
}

impl Player {
    /// # Panics
    ///
    /// Outside a local tokio runtime, since a client is not `Send`, and if the plan has no URL or one that is not on loopback.
    pub fn start(plan: Plan) -> Self {
        assert!(!plan.urls.is_empty(), "a player needs a URL");
        if let Some(refusal) = plan.urls.iter().find_map(|url| loopback_address(url).err()) {
            panic!("{refusal}");
        }
        let client = Client::new(plan.secret, plan.look.clone(), plan.wish.clone());
        let state =
            State { client, traffic: Traffic::default(), refusal: None, must_drop_line: false, is_leaving: false };
        let (wake, ended) = Default::default();
        let shared = Rc::new(Shared { state: RefCell::new(state), began: Instant::now(), wake, ended });
        let driver = Driver { plan, shared: Rc::clone(&shared), press: None, readied_at: None };
        Self { task: spawn_local(driver.run()), shared }
    }

    /// Lends the client, with the time on its clock. What this leaves in its outbox is sent soon.
    pub fn with<Answer>(&self, act: impl FnOnce(&mut Client, f64) -> Answer) -> Answer {
        let answer = act(&mut self.shared.state.borrow_mut().client, self.shared.now());
        self.shared.wake.notify_one();
        answer
    }

    /// Why the server has turned this player away for good, if it has.
    pub fn refusal(&self) -> Option<Refusal> {
        self.shared.state.borrow_mut().refusal
    }

    /// Over all of its connections.
    pub fn traffic(&self) -> Traffic {
        self.shared.state.borrow_mut().traffic
    }

    /// Closes the connection with no goodbye. The player dials again.
    pub fn drop_line(&self) {
        self.shared.state.borrow_mut().must_drop_line = true;
        self.shared.wake.notify_one();
    }

    /// Gives up the player's place, and waits until the server has hung up, for three seconds at most.
    pub async fn leave(&self) {
        let ended = self.shared.ended.notified();
        self.shared.state.borrow_mut().is_leaving = true;
        self.with(|client, _| client.request(Request::Leave));
        if !self.task.is_finished() && timeout(GOODBYE_TIMEOUT, ended).await.is_err() {
            self.task.abort();
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// The task's own half of a player.
struct Driver {
    plan: Plan,
    shared: Rc<Shared>,
    press: Option<Press>,
    /// The room's count of changes when "ready" was last said, so that it is said once for each.
    readied_at: Option<u32>,
}

impl Driver {
    async fn run(mut self) {
        for url in self.plan.urls.clone().iter().cycle() {
            let refusal = match dial(url, self.plan.forwarded_for).await {
                Some(socket) => self.converse(socket).await,
                None => None,
            };
            {
                let mut state = self.shared.state.borrow_mut();
                state.client.disconnect();
                state.refusal = refusal;
                if refusal.is_some() || state.is_leaving {
                    break;
                }
            }
            sleep(Duration::from_millis(rand::random_range(REDIAL_MS))).await;
        }
        self.shared.ended.notify_waiters();
    }

    /// `None` for a connection that was lost.
    async fn converse(&mut self, mut socket: Socket) -> Option<Refusal> {
        self.greet();
        let shared = Rc::clone(&self.shared);
        let mut pulse_at = Instant::now();
        let mut alarm = pin!(sleep(Duration::ZERO));
        let mut woken = pin!(shared.wake.notified());
        loop {
            tokio::select! {
                biased;
                message = socket.next() => match message?.ok()? {
                    Message::Binary(bytes) => {
                        if let Err(refusal) = self.receive(&bytes) {
                            return Some(refusal);
                        }
                    }
                    Message::Close(frame) => {
                        // This sends the answering close, which the server waits for.
                        socket.flush().await.ok();
                        return Refusal::from_close_code(frame?.code.into());
                    }
                    _ => {}
                },
                () = &mut alarm => {}
                () = &mut woken => woken.set(shared.wake.notified()),
            }
            for bytes in self.act()? {
                socket.send(Message::binary(bytes)).await.ok()?;
            }
            if pulse_at <= Instant::now() {
                let is_racing = matches!(shared.state.borrow_mut().client.round(), Some(Round::Race(_)));
                pulse_at = Instant::now() + if is_racing { RACE_PULSE } else { PULSE };
            }
            let wake_at = self.press.map_or(pulse_at, |press| press.at.min(pulse_at));
            if wake_at != alarm.deadline() {
                alarm.as_mut().reset(wake_at);
            }
        }
    }

    fn greet(&mut self) {
        let mut state = self.shared.state.borrow_mut();
        (self.press, self.readied_at, state.must_drop_line) = (None, None, false);
        state.client.connect(self.shared.now());
        if state.is_leaving {
            state.client.request(Request::Leave);
        }
    }

    fn receive(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        if let Some(on_message) = &mut self.plan.on_message {
            on_message(bytes);
        }
        let (now, mut state) = (self.shared.now(), self.shared.state.borrow_mut());
        let State { client, traffic, .. } = &mut *state;
        let message = ToClient::decode(bytes)?;
        if matches!(message, ToClient::Echo { .. }) { &mut traffic.echoes } else { &mut traffic.steps }.note(bytes);
        if let (ToClient::Step(_), Some(leader)) = (message, &self.plan.leader) {
            let seat = client.seat().filter(|_| self.plan.steers);
            self.press = seat.and_then(|seat| press_on(&leader.shared.state.borrow().client, seat));
            return Ok(());
        }
        client.receive(bytes, now)?;

        // Nothing is drawn, and on loopback a turn is in time without a prediction, which would cost most of the work.
        if matches!(client.round(), Some(Round::Shared(_))) && client.catch_up(now).is_some() && self.plan.steers {
            self.press = client.seat().and_then(|seat| press_on(client, seat));
        }
        Ok(())
    }

    /// Does what is due. Returns the messages to send, or `None` if the connection is to be given up.
    fn act(&mut self) -> Option<Vec<Vec<u8>>> {
        let (now, mut state) = (self.shared.now(), self.shared.state.borrow_mut());
        let State { client, traffic, must_drop_line, .. } = &mut *state;
        if *must_drop_line || client.poll(now) {
            return None;
        }
        let press = self.press.take_if(|press| press.at <= Instant::now());
        if let Some(press) = press.filter(|_| self.plan.leader.is_none()) {
            client.turn(press.key, now);
        }
        run_race(client, self.plan.steers, now);
        let changes = client.changes()[0];
        if self.plan.is_always_ready && self.readied_at.replace(changes) != Some(changes) && is_awaited(client) {
            client.request(Request::Ready(true));
        }
        let mut outgoing = client.take_outgoing();
        outgoing.extend(press.filter(|_| self.plan.leader.is_some()).map(|press| press.message(now)));
        for bytes in &outgoing {
            let is_heartbeat = matches!(ToServer::decode(bytes), Ok(ToServer::Ping { .. }));
            if is_heartbeat { &mut traffic.heartbeats } else { &mut traffic.turns }.note(bytes);
        }
        Some(outgoing)
    }
}

fn run_race(client: &mut Client, steers: bool, now: f64) {
    while matches!(client.round(), Some(Round::Race(_))) && client.advance(now).is_some() {
        if let Some(Round::Race(race)) = client.round().filter(|_| steers)
            && let Some(key) = race.steered().and_then(|own| choose_key(own.game(), 0))
        {
            client.turn(key, now);
        }
    }
}

/// Whether the player is not ready, and has no seat in a game that is on.
fn is_awaited(client: &Client) -> bool {
    let roster = client.roster();
    let own = roster.members.iter().find(|member| Some(member.id) == client.member());
    own.is_some_and(|own| !own.is_ready && (roster.phase != Phase::Playing || own.seat.is_none()))
}

//! A player, and what they have been sent.

use std::cell::RefCell;
use std::rc::Rc;

use snake_load::{Plan, Player};
use snake_universe::net::{Format, Line, Look, Phase, Request, Roster, Setup, ToClient, Wish};
use snake_universe::{Edges, Replay, Speed};

use crate::programs::until;

pub const NAME: &str = "Meiling";

#[derive(Clone, Default)]
pub struct Seen {
    pub welcomes: u32,
    pub step: u32,
    /// For each time that the round was sent again, how many steps further on it was.
    pub jumps: Vec<i64>,
    round: u32,
}

pub struct Friend {
    pub player: Player,
    seen: Rc<RefCell<Seen>>,
}

/// Nobody can crash, and it lasts for minutes.
pub fn endless() -> Setup {
    let twists = Some(vec!["peace".into()]);
    Setup {
        format: Format::Arena,
        edges: Some(Edges::Wrap),
        twists,
        speed: Some(Speed::Fixed(100)),
        ..Setup::default()
    }
}

impl Seen {
    fn note(&mut self, bytes: &[u8]) {
        match ToClient::decode(bytes).unwrap() {
            ToClient::Welcome { .. } => self.welcomes += 1,
            ToClient::Step(_) => self.step += 1,
            ToClient::Round { number, replays, .. } => {
                let step = Replay::parse(&replays[0]).unwrap().steps();
                if std::mem::replace(&mut self.round, number) == number {
                    self.jumps.push(i64::from(step) - i64::from(self.step));
                }
                self.step = step;
            }
            _ => {}
        }
    }
}

impl Friend {
    /// They dial each of those ports in turn.
    pub fn dial(ports: &[u16], wish: Wish) -> Self {
        let seen = Rc::new(RefCell::new(Seen::default()));
        let notes = Rc::clone(&seen);
        let player = Player::start(Plan {
            urls: ports.iter().map(|port| format!("ws://127.0.0.1:{port}/rooms")).collect(),
            look: Look::new(NAME, "koi"),
            is_always_ready: false,
            steers: false,
            on_message: Some(Box::new(move |bytes| notes.borrow_mut().note(bytes))),
            ..Plan::new("", wish)
        });
        Self { player, seen }
    }

    pub async fn arrive(ports: &[u16], wish: Wish) -> Self {
        let friend = Self::dial(ports, wish);
        friend.is_welcomed(1).await;
        friend
    }

    pub async fn found(ports: &[u16], setup: Setup) -> Self {
        Self::arrive(ports, Wish::New(Box::new(setup))).await
    }

    pub fn invitation(&self) -> Wish {
        Wish::Code(self.code())
    }

    pub fn code(&self) -> String {
        self.player.with(|client, _| client.code().unwrap().to_owned())
    }

    pub fn seen(&self) -> Seen {
        assert_eq!(self.player.refusal(), None);
        self.seen.borrow().clone()
    }

    pub fn roster(&self) -> Roster {
        self.player.with(|client, _| client.roster().clone())
    }

    pub fn has_had_pilot(&self) -> bool {
        self.player.with(|client, _| client.seats()[client.seat().unwrap()].mindings > 0)
    }

    pub fn ask(&self, request: Request) {
        self.player.with(|client, _| client.request(request));
    }

    pub async fn is_welcomed(&self, times: u32) {
        let is_live = || self.player.with(|client, now| client.line(now) == Line::Live);
        until("a player was let in", async || self.seen().welcomes >= times && is_live()).await;
    }

    pub async fn sees_steps(&self, count: u32) {
        let goal = self.seen().step + count;
        until("the game went on", async || self.seen().step >= goal).await;
    }

    pub async fn sees_phase(&self, phase: Phase) {
        until("the room's phase changed", async || self.roster().phase == phase).await;
    }
}

pub async fn play(friends: &[Friend]) {
    for friend in friends {
        friend.ask(Request::Ready(true));
    }
    friends[0].sees_steps(5).await;
}

/// Friends in an endless game, each at their own ports. The room is where the first one arrives.
pub async fn playing<const COUNT: usize>(ports: [&[u16]; COUNT]) -> [Friend; COUNT] {
    let mut friends = vec![Friend::found(ports[0], endless()).await];
    for ports in &ports[1..] {
        friends.push(Friend::arrive(ports, friends[0].invitation()).await);
    }
    play(&friends).await;
    friends.try_into().ok().unwrap()
}

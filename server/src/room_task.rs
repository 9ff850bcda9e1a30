//! One room with a clock and a mailbox.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use snake_universe::net::{ConnectionId, Hello, Ms, Output, Refusal, Room};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

/// Connections wait once this many letters are unread.
const MAILBOX: usize = 256;

/// What a connection is to send. It is unbounded, so that a room never waits; a connection that cannot keep up ends itself.
type Outlet = mpsc::UnboundedSender<Output>;

enum Letter {
    Knock {
        connection: ConnectionId,
        hello: Box<Hello>,
        may_be_new: bool,
        outlet: Outlet,
        answer: oneshot::Sender<Result<(), Refusal>>,
    },
    Message(ConnectionId, Bytes),
    Gone(ConnectionId),
    #[cfg(test)]
    Panic,
}

/// The way to a room.
#[derive(Clone)]
pub struct Door {
    letters: mpsc::Sender<Letter>,
    wants_strangers: Arc<AtomicBool>,
}

/// A connection's place in a room.
pub struct Stay {
    connection: ConnectionId,
    letters: mpsc::Sender<Letter>,
    /// It ends with no `Close` only if the room has panicked.
    pub output: mpsc::UnboundedReceiver<Output>,
}

impl Door {
    pub fn wants_strangers(&self) -> bool {
        self.wants_strangers.load(Ordering::Relaxed)
    }

    pub async fn knock(&self, connection: ConnectionId, hello: &Hello, may_be_new: bool) -> Result<Stay, Refusal> {
        let ((outlet, output), (answer, answered)) = (mpsc::unbounded_channel(), oneshot::channel());
        let letter = Letter::Knock { connection, hello: Box::new(hello.clone()), may_be_new, outlet, answer };
        self.letters.send(letter).await.or(Err(Refusal::NoSuchRoom))?;
        answered.await.unwrap_or(Err(Refusal::NoSuchRoom))?;
        Ok(Stay { connection, letters: self.letters.clone(), output })
    }

    #[cfg(test)]
    pub async fn make_it_panic(&self) {
        drop(self.letters.send(Letter::Panic).await);
    }
}

impl Stay {
    // A room that has gone takes no letters, and `output` tells of that.
    pub async fn say(&self, bytes: Bytes) {
        drop(self.letters.send(Letter::Message(self.connection, bytes)).await);
    }

    pub async fn end(self) {
        drop(self.letters.send(Letter::Gone(self.connection)).await);
    }
}

pub struct RoomTask {
    room: Room,
    born: Instant,
    letters: mpsc::Receiver<Letter>,
    outlets: HashMap<ConnectionId, Outlet>,
    wants_strangers: Arc<AtomicBool>,
}

impl RoomTask {
    pub fn new(room: Room) -> (Door, Self) {
        let (sender, letters) = mpsc::channel(MAILBOX);
        let wants_strangers = Arc::new(AtomicBool::new(room.has_seat_for_stranger()));
        let door = Door { letters: sender, wants_strangers: Arc::clone(&wants_strangers) };
        (door, Self { room, born: Instant::now(), letters, outlets: HashMap::new(), wants_strangers })
    }

    /// Returns once the room has had a member, and has none.
    pub async fn run(mut self) {
        let mut letter = self.letters.recv().await;
        loop {
            // A turn that has arrived counts before the step that is due.
            let now = self.born.elapsed().as_millis() as Ms;
            let waiting = Vec::from_iter(std::iter::from_fn(|| self.letters.try_recv().ok()).take(MAILBOX));
            for letter in letter.into_iter().chain(waiting) {
                self.read(letter, now);
            }
            self.room.poll(now);
            self.deliver();
            self.wants_strangers.store(self.room.has_seat_for_stranger(), Ordering::Relaxed);
            if self.room.is_empty() {
                break;
            }
            let wake_at = self.born + Duration::from_millis(self.room.wake_at());
            letter = timeout_at(wake_at, self.letters.recv()).await.ok().flatten();
        }
        let counts = self.room.counts();
        tracing::info!(counts.turns, counts.late_turns, counts.wrong_checksums, "a room has closed");
    }

    fn read(&mut self, letter: Letter, now: Ms) {
        match letter {
            Letter::Knock { connection, hello, may_be_new, outlet, answer } => {
                let may_enter = may_be_new || self.room.knows(&hello.secret);
                let result =
                    if may_enter { self.room.join(connection, &hello, now) } else { Err(Refusal::TooManyTries) };
                if result.is_ok() {
                    self.outlets.insert(connection, outlet);
                }
                let _ = answer.send(result);
            }
            Letter::Message(connection, bytes) => self.room.receive(connection, &bytes, now),
            Letter::Gone(connection) => {
                self.outlets.remove(&connection);
                self.room.disconnect(connection, now);
            }
            #[cfg(test)]
            Letter::Panic => panic!("a test has asked for this"),
        }
    }

    fn deliver(&mut self) {
        for output in self.room.take_output() {
            let (Output::Send(connection, _) | Output::Close(connection, _)) = output;
            if let Some(outlet) = self.outlets.get(&connection) {
                drop(outlet.send(output));
            }
        }
    }
}

//! How connections and a room's task reach each other.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use axum::body::Bytes;
use snake_universe::net::{ConnectionId, Hello, Refusal};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::Instant;

use crate::ending::End;
use crate::store::Lease;
use crate::wire::Wire;

/// Connections wait once this many letters are unread.
pub const MAILBOX: usize = 256;

static CONNECTIONS_EVER: AtomicU64 = AtomicU64::new(0);

pub struct Knock {
    pub hello: Hello,
    /// The answer for one who is not a member yet.
    pub as_newcomer: Result<(), Refusal>,
    pub wire: Arc<Wire>,
    pub answer: oneshot::Sender<Result<(), Refusal>>,
}

pub enum Letter {
    Knock(ConnectionId, Box<Knock>),
    Message(ConnectionId, Bytes, Instant),
    Gone(ConnectionId),
    /// The node that passed this connection on is stopping.
    Interrupted(ConnectionId),
    #[cfg(test)]
    Panic,
}

/// What is known of a room without asking its task.
pub struct Signs {
    pub lease: Lease,
    pub wants_strangers: AtomicBool,
    pub has_lost_lease: AtomicBool,
    /// Wakes a room that would leave its letters until its next step.
    pub bell: Notify,
}

/// The way to a room.
#[derive(Clone)]
pub struct Door {
    pub letters: mpsc::Sender<Letter>,
    pub signs: Arc<Signs>,
}

/// A connection's place in a room.
pub struct Stay {
    connection: ConnectionId,
    door: Door,
}

impl Door {
    pub fn new(lease: Lease) -> (Self, mpsc::Receiver<Letter>) {
        let (letters, mailbox) = mpsc::channel(MAILBOX);
        let signs = Signs { lease, wants_strangers: false.into(), has_lost_lease: false.into(), bell: Notify::new() };
        (Self { letters, signs: Arc::new(signs) }, mailbox)
    }

    /// A room that has just gone from here may have closed or moved, and the next try will tell which.
    pub async fn knock(&self, hello: &Hello, as_newcomer: Result<(), Refusal>, wire: &Arc<Wire>) -> Result<Stay, End> {
        let connection = CONNECTIONS_EVER.fetch_add(1, Ordering::Relaxed);
        let (answer, answered) = oneshot::channel();
        let knock = Box::new(Knock { hello: hello.clone(), as_newcomer, wire: Arc::clone(wire), answer });
        self.letters.send(Letter::Knock(connection, knock)).await.or(Err(End::Later))?;
        self.signs.bell.notify_one();
        answered.await.or(Err(End::Later))??;
        Ok(Stay { connection, door: self.clone() })
    }
}

impl Stay {
    /// A room that has gone takes no letters, and has ended the wire.
    pub async fn say(&self, bytes: Bytes) {
        // Or one flood would keep the others' turns out.
        if self.door.letters.capacity() < MAILBOX / 2 {
            self.door.signs.bell.notify_one();
        }
        drop(self.door.letters.send(Letter::Message(self.connection, bytes, Instant::now())).await);
    }

    /// `End::Later` makes the room wait for this player.
    pub async fn end(self, end: End) {
        let letter = if end == End::Later { Letter::Interrupted } else { Letter::Gone };
        drop(self.door.letters.send(letter(self.connection)).await);
    }
}

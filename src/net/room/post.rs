//! What a room has to send.

use std::sync::Arc;

use crate::net::{Ms, Refusal, ToClient};

/// The server's own name for a connection. It never gives two the same.
pub type ConnectionId = u64;

/// Something for the server to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Send these bytes as one message.
    Send(ConnectionId, Arc<[u8]>),
    /// End the connection, with a reason unless its player has left. The room has already forgotten it.
    Close(ConnectionId, Option<Refusal>),
}

#[derive(Default)]
pub(super) struct Post {
    connections: Vec<ConnectionId>,
    output: Vec<Output>,
    /// Each with when it was sent and when it arrived.
    unanswered: Vec<(ConnectionId, Ms, Ms)>,
}

impl Post {
    pub fn open(&mut self, connection: ConnectionId) {
        self.connections.push(connection);
    }

    pub fn forget(&mut self, connection: ConnectionId) {
        self.connections.retain(|&open| open != connection);
        self.unanswered.retain(|&(from, ..)| from != connection);
    }

    pub fn close(&mut self, connection: ConnectionId, reason: Option<Refusal>) {
        self.forget(connection);
        self.output.push(Output::Close(connection, reason));
    }

    pub fn send(&mut self, connection: ConnectionId, message: &ToClient) {
        self.output.push(Output::Send(connection, message.encode().into()));
    }

    pub fn send_to_all(&mut self, message: &ToClient) {
        let bytes: Arc<[u8]> = message.encode().into();
        self.output.extend(self.connections.iter().map(|&connection| Output::Send(connection, bytes.clone())));
    }

    pub fn note_for_echo(&mut self, connection: ConnectionId, sent: Ms, arrived: Ms) {
        self.unanswered.push((connection, sent, arrived));
    }

    pub fn send_echoes(&mut self, now: Ms) {
        for (connection, sent, arrived) in std::mem::take(&mut self.unanswered) {
            self.send(connection, &ToClient::Echo { sent, arrived, held_ms: now.saturating_sub(arrived) });
        }
    }

    pub fn take(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }
}

//! What a client has to send.

use crate::net::ToServer;

#[derive(Default)]
pub(super) struct Outbox {
    pub messages: Vec<Vec<u8>>,
    /// What is said with no connection is dropped: by the time that there is one again, it is out of date.
    pub is_open: bool,
    /// Not while the round is awaited, on a new connection or after a wrong checksum. Its seats may have changed.
    pub knows_round: bool,
}

impl Outbox {
    pub fn send(&mut self, message: &ToServer) {
        let is_of_round = matches!(message, ToServer::Turn { .. } | ToServer::Dash { .. } | ToServer::Ran { .. });
        if self.is_open && (self.knows_round || !is_of_round) {
            self.messages.push(message.encode());
        }
    }

    /// Asks for the round again if the server's checksum, where it gave one, is not the client's own.
    pub fn check(&mut self, servers: Option<u32>, own: impl FnOnce() -> u32) {
        if self.knows_round && servers.is_some_and(|servers| servers != own()) {
            self.knows_round = false;
            self.send(&ToServer::Diverged);
        }
    }
}

//! What a client has to send.

use crate::net::ToServer;

#[derive(Default)]
pub(super) struct Outbox {
    pub messages: Vec<Vec<u8>>,
    /// What is said with no connection is dropped: by the time that there is one again, it is out of date.
    pub is_open: bool,
    /// Whether the round has been asked for again, and has not yet come.
    pub has_diverged: bool,
}

impl Outbox {
    pub fn send(&mut self, message: &ToServer) {
        if self.is_open {
            self.messages.push(message.encode());
        }
    }

    /// Asks for the round again if the server's checksum, where it gave one, is not the client's own.
    pub fn check(&mut self, servers: Option<u32>, own: impl FnOnce() -> u32) {
        if !self.has_diverged && servers.is_some_and(|servers| servers != own()) {
            self.has_diverged = true;
            self.send(&ToServer::Diverged);
        }
    }
}

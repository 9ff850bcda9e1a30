//! How much one connection may say.

use crate::net::{Ms, Refusal, Request, ToServer};

/// What a line that has stalled may deliver at once: ten seconds of the fastest race.
const SAVED_UP_MS: Ms = 6_000;

/// Each message costs time, which comes back as it passes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Allowance {
    paid_off_at: Ms,
}

impl Allowance {
    pub fn spend(&mut self, message: &ToServer, now: Ms) -> Result<(), Refusal> {
        self.paid_off_at = self.paid_off_at.max(now) + cost_of(message);
        if self.paid_off_at > now + SAVED_UP_MS { Err(Refusal::TooFrequent) } else { Ok(()) }
    }
}

fn cost_of(message: &ToServer) -> Ms {
    match message {
        ToServer::Ping { .. } | ToServer::Turn { .. } | ToServer::Ran { .. } => 15,
        ToServer::Request(Request::Choose(_)) => 125,
        ToServer::Request(_) => 50,
        ToServer::Diverged => 1_000,
    }
}

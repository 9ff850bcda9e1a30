//! How much one member may say, and how many may arrive.

use crate::net::{Ms, Refusal, Request, ToServer};

/// What a line that has stalled may deliver at once: ten seconds of the fastest race.
const SAVED_UP_MS: Ms = 6_000;
/// A member who comes back is sent the whole round again.
pub(super) const JOINING_MS: Ms = 500;
/// Out of the whole room's allowance. A class can arrive twice over at once.
pub(super) const NEWCOMER_MS: Ms = 50;

/// Each use costs time, which comes back as it passes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Allowance {
    paid_off_at: Ms,
}

impl Allowance {
    pub fn spend(&mut self, cost_ms: Ms, now: Ms) -> Result<(), Refusal> {
        let paid_off_at = self.paid_off_at.max(now) + cost_ms;
        if paid_off_at > now + SAVED_UP_MS {
            return Err(Refusal::TooFrequent);
        }
        self.paid_off_at = paid_off_at;
        Ok(())
    }
}

pub(super) fn cost_of(message: &ToServer) -> Ms {
    match message {
        ToServer::Ping { .. } | ToServer::Turn { .. } | ToServer::Dash { .. } | ToServer::Ran { .. } => 15,
        ToServer::Request(Request::Choose(_)) => 125,
        ToServer::Request(_) => 50,
        ToServer::Diverged => 1_000,
    }
}

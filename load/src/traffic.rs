//! Counts of messages, by kind.

use serde::{Deserialize, Serialize};

/// Some messages. Their bytes leave out WebSocket's framing.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Flow {
    pub messages: f64,
    pub bytes: f64,
}

impl Flow {
    pub fn note(&mut self, message: &[u8]) {
        self.messages += 1.0;
        self.bytes += message.len() as f64;
    }
}

/// What players have sent and received.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Traffic {
    pub heartbeats: Flow,
    /// With the little else that is sent.
    pub turns: Flow,
    pub echoes: Flow,
    /// With the little else that is received.
    pub steps: Flow,
}

impl Traffic {
    /// This, with that many times the other added to each count.
    pub fn plus(self, times: f64, other: Self) -> Self {
        let add = |own: Flow, other: Flow| Flow {
            messages: own.messages + times * other.messages,
            bytes: own.bytes + times * other.bytes,
        };
        Self {
            heartbeats: add(self.heartbeats, other.heartbeats),
            turns: add(self.turns, other.turns),
            echoes: add(self.echoes, other.echoes),
            steps: add(self.steps, other.steps),
        }
    }
}

impl std::iter::Sum for Traffic {
    fn sum<Each: Iterator<Item = Self>>(each: Each) -> Self {
        each.fold(Self::default(), |sum, one| sum.plus(1.0, one))
    }
}

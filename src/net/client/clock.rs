//! The room's time as a client must reckon it: ahead for what it sends, and behind for what it receives.
//!
//! Each is found from its own direction's delays, so neither the two clocks nor the two directions need be alike.

use std::collections::VecDeque;

use crate::net::Ms;

/// About ten seconds of heartbeats.
const KEPT_SAMPLES: usize = 24;
/// A key may come a frame after its step was due, and the server's timer may be a little early.
const SENDING_MARGIN_MS: f64 = 30.0;
/// The server takes a moment over a step.
const RECEIVING_MARGIN_MS: f64 = 10.0;
/// A delay that is this far over the usual is a stall, which no margin would cover.
const STALL_MS: f64 = 120.0;
/// The pace is trimmed by at most this share, which the eye does not notice.
const TRIM: f64 = 0.05;
/// Trimming away a larger error would take too long.
const JUMP_MS: f64 = 200.0;

/// One direction's delays, each with the unknown difference between the clocks in it.
#[derive(Default)]
struct Delays {
    samples: VecDeque<f64>,
    /// What nearly all of them stay within.
    goal: f64,
    /// It follows the goal slowly.
    used: f64,
}

impl Delays {
    fn note(&mut self, sample: f64) {
        self.samples.push_front(sample);
        self.samples.truncate(KEPT_SAMPLES);
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort_by(f64::total_cmp);
        let usual = sorted[sorted.len() / 4];
        sorted.retain(|&delay| delay <= usual + STALL_MS);
        let (low, high) = (sorted[sorted.len() / 10], sorted[sorted.len() * 9 / 10]);
        self.goal = high + (high - low) / 8.0;
        if self.samples.len() == 1 {
            self.used = self.goal;
        }
    }

    fn trim(&mut self, most_ms: f64) {
        let error = self.goal - self.used;
        self.used += if error.abs() > JUMP_MS { error } else { error.clamp(-most_ms, most_ms) };
    }
}

#[derive(Default)]
pub(super) struct Clock {
    sending: Delays,
    receiving: Delays,
    trimmed_at: f64,
}

impl Clock {
    pub fn note_echo(&mut self, sent: Ms, arrived: Ms, now: f64) {
        self.sending.note(arrived as f64 - sent as f64);
        self.receiving.note(now - arrived as f64);
    }

    pub fn samples(&self) -> usize {
        self.sending.samples.len()
    }

    pub fn trim(&mut self, now: f64) {
        let most_ms = (now - self.trimmed_at).max(0.0) * TRIM;
        self.sending.trim(most_ms);
        self.receiving.trim(most_ms);
        self.trimmed_at = now;
    }

    /// The last moment here at which a message can be sent to arrive by that time.
    pub fn send_by(&self, time: Ms) -> f64 {
        time as f64 - self.sending.used - SENDING_MARGIN_MS
    }

    /// The moment here by which what the room sent at that time will have come.
    pub fn expect_by(&self, time: Ms) -> f64 {
        time as f64 + self.receiving.used + RECEIVING_MARGIN_MS
    }

    /// How far a player's own snake runs ahead of their rivals.
    pub fn lag_ms(&self) -> f64 {
        (self.expect_by(0) - self.send_by(0)).max(0.0)
    }
}

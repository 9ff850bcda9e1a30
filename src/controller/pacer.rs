//! Elapsed time in, steps out.

/// The most that one frame counts for, so that a stall never kills.
const LONGEST_FRAME_MS: f64 = 100.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pacer {
    waited_ms: f64,
}

impl Pacer {
    /// Counts a frame. Steps that were due after the last one and not taken are forgotten, so no backlog builds up.
    pub fn pass(&mut self, ms: f64, rate: f64, wait_ms: u32) {
        if ms > 0.0 && rate > 0.0 {
            self.waited_ms = self.waited_ms.min(wait_ms.into()) + ms.min(LONGEST_FRAME_MS) * rate;
        }
    }

    /// Whether a step is due, which this then counts as taken.
    pub fn take_step(&mut self, wait_ms: u32) -> bool {
        let is_due = self.waited_ms >= wait_ms.into();
        if is_due {
            self.waited_ms -= f64::from(wait_ms);
        }
        is_due
    }

    /// Drops the time spent waiting for a saving turn, which would otherwise shorten the step after it.
    pub fn end_grace(&mut self, interval_ms: u32) {
        self.waited_ms = self.waited_ms.min(interval_ms.into());
    }

    pub fn progress(&self, interval_ms: u32) -> f64 {
        (self.waited_ms / f64::from(interval_ms)).min(1.0)
    }
}

//! When a step is shown, so that snakes that were held up hurry on and never jump.

/// Snakes that are behind go at most this many times as fast.
const HURRY: f64 = 3.0;

/// The slide into the step that is being shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    began: f64,
    lasts: f64,
    /// The last moment at which the next step was due, and could not be shown.
    held_at: f64,
}

impl Slide {
    pub const NONE: Self = Self { began: f64::NEG_INFINITY, lasts: 1.0, held_at: f64::NEG_INFINITY };

    /// The slide into a step that is due at that time, if it has begun by now.
    pub fn next(self, due_at: f64, step_ms: f64, now: f64) -> Option<Self> {
        let began = due_at.max(self.held_at).max(self.began + step_ms / HURRY);
        (began <= now).then(|| Self { began, lasts: (due_at + step_ms - began).max(step_ms / HURRY), ..Self::NONE })
    }

    pub fn hold(&mut self, now: f64) {
        self.held_at = now;
    }

    pub fn progress(self, now: f64) -> f64 {
        ((now - self.began) / self.lasts).clamp(0.0, 1.0)
    }
}

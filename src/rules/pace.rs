//! How long a step takes.

/// A player's choice of speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "net", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Speed {
    /// The mode's step × 4/3.
    Slow,
    /// The mode's step.
    #[default]
    Normal,
    /// The mode's step × 2/3.
    Fast,
    /// This many ms, from 16 to 2000, whatever the snake's length or colour.
    Fixed(u32),
}

/// A step lasts `max(base − per_segment × length, floor) × thirds / 3` ms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    pub base_ms: u32,
    pub per_segment_ms: u32,
    pub floor_ms: u32,
    pub thirds: u32,
    /// The extra wait for a saving turn before a fatal step.
    pub grace_ms: u32,
}

impl Pace {
    pub const MIN_MS: u32 = 16;
    pub const MAX_MS: u32 = 2000;

    pub const fn even(ms: u32) -> Self {
        Self { base_ms: ms, per_segment_ms: 0, floor_ms: ms, thirds: 3, grace_ms: 0 }
    }

    pub fn at(self, speed: Speed) -> Self {
        match speed {
            Speed::Slow => Self { thirds: 4, ..self },
            Speed::Normal => self,
            Speed::Fast => Self { thirds: 2, ..self },
            Speed::Fixed(ms) => Self { grace_ms: self.grace_ms, ..Self::even(ms) },
        }
    }

    /// The step in whole ms, scaled by `percent`.
    #[inline]
    pub fn interval(&self, length: u32, percent: u32) -> u32 {
        let normal = self.base_ms.saturating_sub(self.per_segment_ms * length).max(self.floor_ms);
        // Thirds times percent makes 300ths, which are rounded to the nearest ms.
        (normal * self.thirds * percent + 150) / 300
    }
}

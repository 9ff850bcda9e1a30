//! The kinds of help that a replay records.

/// Something that helped the player, and keeps a game out of the bests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Help {
    /// A program steered.
    Pilot,
    /// Steps were taken back.
    Rewind,
    /// The snake waited for each key.
    Stepwise,
}

/// A set of [`Help`]s, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Helps {
    pub(super) bits: u32,
}

impl Helps {
    pub fn insert(&mut self, help: Help) {
        self.bits |= 1 << help as u32;
    }

    pub fn contains(self, help: Help) -> bool {
        self.bits & (1 << help as u32) != 0
    }
}

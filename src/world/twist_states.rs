//! What the twists remember beside their things. It is part of the world, so copying and seeking need no code for it.

use crate::board::{Cell, Index};
use crate::checksum::Checksum;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct States {
    pub feast: FeastState,
    pub rescue: RescueState,
}

impl States {
    /// Forgets whatever chance has decided and the board does not show yet.
    pub fn forget_secrets(&mut self) {
        let Self { feast, rescue: _ } = self;
        feast.wait = None;
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        // Whether a game may be rescued is no part of its position, and a rescue shows on the board.
        let Self { feast: FeastState { special, dealt, wait }, rescue: _ } = *self;
        sum.add_optional(special.map(|Special { cell, kind, dye, steps_left }| [cell, kind as u32, dye, steps_left]));
        sum.add(dealt);
        sum.add_optional(wait.map(|steps| [steps]));
    }
}

/// A special food that is on the board now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Special {
    /// Where it lies.
    pub cell: Index,
    /// [`Cell::Red`], [`Cell::Gold`] or [`Cell::Colour`].
    pub kind: Cell,
    /// Which of the [`Feast::DYES`](crate::Feast::DYES) colours a colour food has.
    pub dye: u32,
    /// The number of steps in which it can still be eaten.
    pub steps_left: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FeastState {
    pub special: Option<Special>,
    /// How many have been dealt, counting those that found no room.
    pub dealt: u32,
    /// The steps until the next is dealt, once the wait for it has begun.
    pub wait: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RescueState {
    pub last_meal: u64,
    /// The steps since the last meal or rescue, but for those on which the snake waited by choice.
    pub tries: u64,
    /// There is no rescue before this step.
    pub earliest: u64,
    /// The step of the first rescue.
    pub first: Option<u64>,
}

//! What a twist has put on the board, with all that its cell's byte cannot say.

use crate::board::{Cell, Direction, Index};
use crate::checksum::Checksum;

/// Something on the board, with all that its [`Cell`] cannot say.
///
/// A cell has at most one. A thing that a snake covers is hidden, and shows again as the tail moves off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thing {
    /// Where it lies.
    pub cell: Index,
    /// What it is.
    pub kind: Cell,
    /// Shared by all that was dealt with one food, which goes when that is eaten. It is 0 for anything else.
    pub group: u32,
    /// Whether it is the second food of a pair, or the first. Each leads to the other.
    pub(crate) twin: Option<Twin>,
    /// An arrow's, or a flying food's.
    pub heading: Direction,
    /// A bit for each `Direction` in which a food has a shield.
    pub shields: u8,
    /// The steps left on a mine's fuse, or the meals that a statue has seen.
    pub stage: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Twin {
    First,
    Second,
}

impl Thing {
    pub(crate) fn new(cell: Index, kind: Cell, group: u32) -> Self {
        Self { cell, kind, group, twin: None, heading: Direction::Up, shields: 0, stage: 0 }
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        let Self { cell, kind, group, twin, heading, shields, stage } = *self;
        let twin = twin.map_or(0, |twin| 1 + twin as u32);
        sum.add_optional(Some([cell, kind as u32, group, twin, heading as u32, shields.into(), stage.into()]));
    }
}

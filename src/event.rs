//! What a step tells those who draw, sound or score it.

use crate::board::{Cell, Direction, Index, Passage};
use crate::outcome::Crash;

/// One thing that happened. `seat` is whose snake it happened to, and `cell` is where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line explains its fields")]
pub enum Event {
    /// A head landed on this cell. If it came through a portal, `entry` is the food that it went in at, and else `cell`.
    Moved { seat: usize, cell: Index, passage: Passage, entry: Index },
    /// A head left this cell on a new heading of its player's choice. Only games with twists have this event.
    Turned { seat: usize, cell: Index, heading: Direction },
    /// A snake that cannot crash stood still in front of what would have killed it.
    Waited { seat: usize, cell: Index },
    /// A head landed in a gap of some snake's body.
    Crossed { seat: usize, cell: Index },
    /// A tail left this cell, which is the last of several if the snake was cut.
    Vacated { seat: usize, cell: Index },
    /// A head, or the head of its twin, ate what lay on this cell.
    Ate { seat: usize, cell: Index, kind: Cell, by_twin: bool },
    /// A snake crashed or forfeited with its head on this cell.
    Died { seat: usize, cell: Index, crash: Crash },
    /// A snake that was away came back on this cell.
    Returned { seat: usize, cell: Index },
    /// A snake gave up its seat in the meadow, with its head on this cell.
    Retired { seat: usize, cell: Index },
    /// A snake has become the longest in the meadow.
    Crowned { seat: usize, cell: Index },
    /// A snake's tail became its head, on this cell.
    Flipped { seat: usize, cell: Index },
    /// Something was put on an empty cell.
    Appeared { cell: Index, kind: Cell },
    /// Something moved to this cell.
    Shifted { cell: Index, from: Index, how: Shift },
    /// Something left the board uneaten.
    Vanished { cell: Index, kind: Cell },
    /// A meal raised the stone that has appeared on this cell.
    StoneRaised { cell: Index },
    /// A snake pushed a crate onto the mark on this cell.
    Delivered { seat: usize, cell: Index },
    /// A mine's fuse was lit, or burned on.
    FuseBurned { cell: Index },
    /// A mine blew up.
    Exploded { cell: Index },
    /// A duel's next ring, counted from 0 at the edge, turns to stone in that many steps.
    RingWarned { ring: u32, steps_left: u32 },
}

/// Why a thing moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shift {
    /// It is a food with wings.
    Flew,
    /// It is a mouse that took fright.
    Fled,
    /// It is a crate, and the snake in this seat pushed it.
    Pushed(u8),
}

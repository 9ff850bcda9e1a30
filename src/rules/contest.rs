//! What several snakes play for, and its numbers. Replays rely on them: a change needs a new revision of the contest.

use super::Rules;
use crate::board::{Board, Index};

/// How a game of several snakes is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contest {
    /// By the last alive. The board shrinks, so that it always ends.
    #[default]
    Duel,
    /// By the most points when the clock runs out. A dead snake turns to food, and comes back.
    Arena,
    /// By the greatest length reached when the clock runs out, in a wide world where snakes can dash. The dead come back.
    Meadow,
}

impl Contest {
    /// Each value with its name in options. Replays store a contest as its place here.
    pub(crate) const NAMED: [(&'static str, Self); 3] =
        [("duel", Self::Duel), ("arena", Self::Arena), ("meadow", Self::Meadow)];

    /// A match of duels is won with this many rounds.
    pub const ROUNDS_TO_WIN: u32 = 3;

    /// The step at whose end a duel's outer ring turns to stone.
    pub(crate) const FIRST_RING_STEP: u64 = 600;
    pub(crate) const STEPS_PER_RING: u64 = 40;
    /// Players are warned of a ring this many steps ahead. It decides nothing, and so may change.
    pub(crate) const RING_NOTICE_STEPS: u32 = 15;

    pub(crate) const ARENA_STEPS: u64 = 900;
    /// For a snake that dies on yours in an arena.
    pub(crate) const KILL_POINTS: u32 = 3;

    /// The step with which it ends, if it has a clock. Those that have one bring their dead back.
    pub fn time_limit(self) -> Option<u64> {
        match self {
            Self::Duel => None,
            Self::Arena => Some(Self::ARENA_STEPS),
            Self::Meadow => Some(1440),
        }
    }

    /// The most snakes that can play.
    pub fn most_snakes(self) -> usize {
        if self == Self::Meadow { Rules::MOST_SEATS } else { Rules::MOST_SNAKES }
    }

    /// The ring that turns to stone next after that many steps, counted from 0 at the edge, and in how many more.
    pub(crate) fn next_ring(self, steps: u64) -> Option<(u32, u32)> {
        let closed = (steps + Self::STEPS_PER_RING).saturating_sub(Self::FIRST_RING_STEP) / Self::STEPS_PER_RING;
        let steps_left = Self::FIRST_RING_STEP + closed * Self::STEPS_PER_RING - steps;
        (self == Self::Duel).then_some((closed as u32, steps_left as u32))
    }

    /// The step at whose end the cell turns to stone, if it ever does.
    pub(crate) fn closes_at(self, board: &Board, cell: Index) -> Option<u64> {
        (self == Self::Duel).then(|| Self::FIRST_RING_STEP + Self::STEPS_PER_RING * u64::from(board.ring(cell)))
    }
}

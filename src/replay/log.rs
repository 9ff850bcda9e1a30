//! All that one seat has done: its turns, and in the meadow its changes of gait.

use super::ReplayError;
use super::v1::{Cursor, Turns};
use crate::action::{Action, Gait};
use crate::world::Contestant;

// Changes of gait are packed as turns are, with these in the place of the quarters.
const DASH_ON_OR_OFF: u32 = 1;
const RETIREMENT: u32 = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    pub turns: Turns,
    pub(super) gaits: Turns,
}

/// A place between two steps of a log.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bookmark {
    turns: Cursor,
    gaits: Cursor,
}

/// The gait that a snake keeps if the log says nothing.
fn gait_of(contestant: &Contestant) -> Gait {
    if contestant.is_dashing { Gait::Dash } else { Gait::Walk }
}

impl Log {
    /// Notes the action of step number `step`, for a snake that has yet to take it.
    #[inline]
    pub fn note(&mut self, step: u64, contestant: &Contestant, Action { heading, gait }: Action) {
        let quarters = (heading as u32 + 4 - contestant.snake.heading() as u32) % 4;
        if quarters != 0 {
            self.turns.note(step, quarters);
        }
        if gait != gait_of(contestant) {
            self.gaits.note(step, if gait == Gait::Retire { RETIREMENT } else { DASH_ON_OR_OFF });
        }
    }

    /// The log as it was when it ended at the bookmark.
    pub fn before(&self, bookmark: &Bookmark) -> Self {
        Self { turns: self.turns.before(&bookmark.turns), gaits: self.gaits.before(&bookmark.gaits) }
    }

    /// The place after all that has been noted. It must [look ahead](Bookmark::look_ahead) once there is more.
    pub(super) fn end(&self) -> Bookmark {
        Bookmark { turns: self.turns.end(), gaits: self.gaits.end() }
    }
}

impl Bookmark {
    /// Reads what comes next in the log.
    pub(super) fn look_ahead(&mut self, log: &Log) -> Result<(), ReplayError> {
        self.turns.read_next(&log.turns)?;
        self.gaits.read_next(&log.gaits)
    }

    /// The action of step number `step`, for a snake that has yet to take it.
    #[inline]
    pub fn action(&self, step: u64, contestant: &Contestant) -> Action {
        let gait = match self.gaits.quarters_at(step) {
            0 => gait_of(contestant),
            DASH_ON_OR_OFF if contestant.is_dashing => Gait::Walk,
            DASH_ON_OR_OFF => Gait::Dash,
            _ => Gait::Retire,
        };
        Action { heading: contestant.snake.heading().turned(self.turns.quarters_at(step)), gait }
    }

    /// Moves past step number `step`. Call it once for every step, in order.
    #[inline]
    pub fn pass(&mut self, step: u64, log: &Log) -> Result<(), ReplayError> {
        self.turns.pass(step, &log.turns)?;
        self.gaits.pass(step, &log.gaits)
    }

    /// Whether nothing but padding lies ahead.
    pub(super) fn is_at_end(&self, log: &Log) -> bool {
        self.turns.is_at_end(&log.turns) && self.gaits.is_at_end(&log.gaits)
    }
}

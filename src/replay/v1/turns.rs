//! One snake's turns, each packed as one number: the steps since the turn before, and which way it went.

use crate::replay::bits::Bits;
use crate::replay::{MAX_BYTES, MAX_STEPS, ReplayError};

/// A turn is one, two or three quarters clockwise.
const WAYS_TO_TURN: u32 = 3;

/// The log of a snake's turns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turns {
    bits: Bits,
    count: u32,
    /// The step of the last turn that was noted.
    last_step: u64,
    is_outgrown: bool,
}

/// A place between two turns of a log.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    /// How many turns lie before it.
    count: u32,
    /// How many bits those take.
    position: usize,
    /// The step of the last of them.
    last_step: u64,
    /// The turn after it, if there is one.
    next: Option<Turn>,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    step: u64,
    quarters: u32,
    /// The bit after its last.
    end: usize,
}

impl Turns {
    /// A log to read, which claims to hold `count` turns. To add to it, take the part [`before`](Self::before) a cursor.
    pub(in crate::replay) fn packed(bits: Bits, count: u32) -> Self {
        Self { bits, count, ..Self::default() }
    }

    pub(in crate::replay) fn count(&self) -> u32 {
        self.count
    }

    pub(in crate::replay) fn text(&self) -> Result<String, ReplayError> {
        if self.is_outgrown { Err(ReplayError::Outgrown) } else { Ok(self.bits.text()) }
    }

    /// Makes room ahead of time, so that the steps that take queued turns allocate nothing.
    pub fn reserve(&mut self, turns: usize) {
        self.bits.reserve(turns);
    }

    /// Notes that step number `step` turned by one to three quarters.
    pub fn note(&mut self, step: u64, quarters: u32) {
        self.is_outgrown |= step > MAX_STEPS || self.bits.characters() > MAX_BYTES;
        if self.is_outgrown {
            return;
        }
        let steps_straight = (step - self.last_step - 1) as u32;
        self.bits.put(steps_straight * WAYS_TO_TURN + quarters - 1);
        self.count += 1;
        self.last_step = step;
    }

    /// The log as it was when it ended at the cursor.
    pub fn before(&self, cursor: &Cursor) -> Self {
        let Cursor { count, position, last_step, .. } = *cursor;
        Self { bits: self.bits.prefix(position), count, last_step, is_outgrown: false }
    }

    /// The place after the last turn that was noted.
    pub fn end(&self) -> Cursor {
        Cursor { count: self.count, position: self.bits.length(), last_step: self.last_step, next: None }
    }
}

impl Cursor {
    /// The turn of step number `step`, which is 0 for none.
    #[inline]
    pub fn quarters_at(&self, step: u64) -> u32 {
        match self.next {
            Some(turn) if turn.step == step => turn.quarters,
            _ => 0,
        }
    }

    /// Moves past the turn of step number `step`, if it had one. Call it once for every step, in order.
    #[inline]
    pub fn pass(&mut self, step: u64, turns: &Turns) -> Result<(), ReplayError> {
        match self.next {
            Some(turn) if turn.step == step => {
                *self = Self { count: self.count + 1, position: turn.end, last_step: step, next: None };
                self.read_next(turns)
            }
            _ => Ok(()),
        }
    }

    /// Whether nothing but the padding of the last character lies ahead.
    pub fn is_at_end(&self, turns: &Turns) -> bool {
        self.next.is_none() && turns.bits.ends_at(self.position)
    }

    pub fn read_next(&mut self, turns: &Turns) -> Result<(), ReplayError> {
        if self.count < turns.count {
            let mut end = self.position;
            let number = turns.bits.take(&mut end)?;
            let step = self.last_step + u64::from(number / WAYS_TO_TURN) + 1;
            self.next = Some(Turn { step, quarters: number % WAYS_TO_TURN + 1, end });
        }
        Ok(())
    }
}

//! What a world remembers only in the meadow.

use super::{Editor, World};
use crate::board::{Cell, Index};
use crate::event::Event;

/// A round part of the meadow that is rich in food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patch {
    /// Its centre.
    pub cell: Index,
    /// In cells.
    pub radius: u32,
}

impl World {
    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    pub fn crown(&self) -> Option<usize> {
        self.crown
    }
}

impl Editor<'_> {
    pub fn add_patch(&mut self, patch: Patch) {
        self.world.patches.push(patch);
    }

    /// Makes a stone that is part of the deal, as a maze's are, and so has no event.
    pub fn plant(&mut self, cell: Index) {
        self.world.board.set(cell, Cell::Stone);
    }

    pub fn crown(&mut self, seat: Option<usize>) {
        if std::mem::replace(&mut self.world.crown, seat) != seat
            && let Some(seat) = seat
        {
            self.emit(Event::Crowned { seat, cell: self.contestant(seat).snake.head() });
        }
    }

    /// Notes whether a snake dashed on this step, and returns on how many steps of its life it has.
    pub fn note_dash(&mut self, seat: usize, is_dashing: bool) -> u32 {
        let contestant = self.contestant_mut(seat);
        contestant.is_dashing = is_dashing;
        contestant.dashed_steps += u32::from(is_dashing);
        contestant.dashed_steps
    }

    /// Makes a snake's length its points, if it has never been longer.
    pub fn note_length(&mut self, seat: usize) {
        let contestant = self.contestant_mut(seat);
        contestant.points = contestant.points.max(contestant.snake.length());
    }

    pub fn wipe_score(&mut self, seat: usize) {
        let contestant = self.contestant_mut(seat);
        (contestant.points, contestant.eaten) = (0, 0);
    }
}

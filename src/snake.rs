//! One snake: its cells, its growth and its straight runs. It knows nothing of the board.

use std::collections::VecDeque;

use crate::board::{Direction, Index, Passage};
use crate::checksum::Checksum;

/// Where a straight run ends. Moves are numbered, so a bend stays valid as the head goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bend {
    /// The move that had brought the head to the older run's last cell.
    at_move: u32,
    /// How the next move went.
    passage: Passage,
    heading: Direction,
}

impl Bend {
    /// Whether the two runs share no cell.
    #[inline(always)]
    fn parts(self) -> bool {
        self.passage != Passage::Step
    }
}

/// A snake's body and heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    body: VecDeque<Index>,
    bends: VecDeque<Bend>,
    moves: u32,
    coiled: u32,
    heading: Direction,
}

impl Snake {
    /// A snake that lies straight on these cells, head first, with the rest of its length coiled on the last.
    pub(crate) fn new(cells: Vec<Index>, heading: Direction, length: u32) -> Self {
        let coiled = length - cells.len() as u32;
        Self { body: cells.into(), bends: VecDeque::new(), moves: 0, coiled, heading }
    }

    /// Makes room to cover that many cells, so that moving never allocates.
    pub(crate) fn reserve(&mut self, cells: u32) {
        // A move adds the new head before it takes away the tail.
        let most = cells as usize + 1;
        // A snake that crosses itself may be longer already.
        self.body.reserve(most.saturating_sub(self.body.len()));
        self.bends.reserve(most.saturating_sub(self.bends.len()));
    }

    /// How much memory a copy's lists take.
    pub(crate) fn copy_bytes(&self) -> usize {
        self.body.len() * size_of::<Index>() + self.bends.len() * size_of::<Bend>()
    }

    pub(crate) fn add_to(&self, sum: &mut Checksum) {
        // The bends and the count of moves only serve to find the runs, which follow from the body.
        let Self { body, coiled, heading, bends: _, moves: _ } = self;
        sum.add_list(body.iter().copied());
        sum.add(*coiled);
        sum.add(*heading as u32);
    }

    /// The occupied cells, head first.
    pub fn body(&self) -> &VecDeque<Index> {
        &self.body
    }

    /// The head's cell.
    #[inline]
    pub fn head(&self) -> Index {
        self.body[0]
    }

    /// The last occupied cell.
    #[inline]
    pub fn tail(&self) -> Index {
        self.body[self.body.len() - 1]
    }

    /// The length, a coiled part included.
    #[inline]
    pub fn length(&self) -> u32 {
        self.body.len() as u32 + self.coiled
    }

    /// How many steps without a meal the tail will stay put.
    pub fn coiled(&self) -> u32 {
        self.coiled
    }

    /// The direction of the last step, even a fatal one, or of the start.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// Where the snake goes when asked for `wanted`: straight on, if that would reverse a snake longer than 1.
    #[inline]
    pub fn resolve(&self, wanted: Direction) -> Direction {
        if wanted == self.heading.opposite() && self.length() > 1 { self.heading } else { wanted }
    }

    /// Both ends of each straight run, from head to tail, at a cost that follows the number of turns.
    ///
    /// Runs that meet at a corner share its cell. No run crosses a wrapping edge or a warp: there the next run starts on the
    /// other side.
    pub fn runs(&self) -> Vec<[Index; 2]> {
        let mut runs = Vec::with_capacity(self.bends.len() + 1);
        let mut from = self.head();
        for bend in &self.bends {
            let depth = self.depth(bend);
            runs.push([from, self.body[depth - usize::from(bend.parts())]]);
            from = self.body[depth];
        }
        runs.push([from, self.tail()]);
        runs
    }

    /// For each run but the last, how the head came to it from the run behind, and which way it was heading.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn joins(&self) -> impl Iterator<Item = (Passage, Direction)> {
        self.bends.iter().map(|bend| (bend.passage, bend.heading))
    }

    /// How many cells behind the head a bend lies.
    #[inline]
    fn depth(&self, bend: &Bend) -> usize {
        self.moves.wrapping_sub(bend.at_move) as usize
    }

    pub(crate) fn face(&mut self, heading: Direction) {
        self.heading = heading;
    }

    /// The same cells with the tail as the head. `link` says how a head gets from one cell to the one beside it.
    pub(crate) fn reversed(&self, link: impl Fn(Index, Index) -> Option<(Direction, Passage)>) -> Self {
        let mut snake = Self::new(vec![self.head()], self.heading.opposite(), 1 + self.coiled);
        let mut jumps = self.bends.iter().filter(|bend| bend.passage == Passage::Jump).peekable();
        for (depth, &cell) in self.body.iter().enumerate().skip(1) {
            let jump = jumps.next_if(|bend| self.depth(bend) == depth);
            let back = jump.map(|bend| (bend.heading.opposite(), Passage::Jump)).or_else(|| link(snake.head(), cell));
            let (heading, passage) = back.expect("a snake's cells lie side by side but for its jumps");
            snake.extend(cell, heading, passage);
        }
        snake
    }

    /// Draws the last cell into the coil, which leaves the length as it is, and returns it. A coil holds its cell.
    pub(crate) fn coil_tail(&mut self) -> Option<Index> {
        let freed = self.retract();
        self.coiled += 1;
        freed
    }

    /// Adds a new head, which makes the snake one longer.
    #[inline]
    pub(crate) fn extend(&mut self, head: Index, heading: Direction, passage: Passage) {
        let wraps = passage != Passage::Step;
        let just_wrapped = || self.bends.front().is_some_and(|bend| bend.parts() && self.depth(bend) == 1);
        let turns = heading != self.heading && self.body.len() > 1 && !just_wrapped();
        if wraps || turns {
            self.bends.push_front(Bend { at_move: self.moves, passage, heading });
        }
        self.moves = self.moves.wrapping_add(1);
        self.heading = heading;
        self.body.push_front(head);
    }

    /// Makes the snake one shorter, coil first. Returns the cell that this frees, if any.
    #[inline(always)]
    pub(crate) fn retract(&mut self) -> Option<Index> {
        if self.coiled > 0 {
            self.coiled -= 1;
            return None;
        }
        let freed = self.body.pop_back();
        // A corner at the very tail bends nothing, but a wrap there still splits two runs.
        while self.bends.back().is_some_and(|bend| self.depth(bend) + usize::from(!bend.parts()) >= self.body.len()) {
            self.bends.pop_back();
        }
        freed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_snake_may_be_longer_than_its_board_is_large() {
        let mut snake = Snake::new(vec![0, 1, 2, 1], Direction::Left, 4);
        snake.reserve(2);
        assert_eq!(snake.length(), 4);
    }
}

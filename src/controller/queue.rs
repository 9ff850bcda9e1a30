//! A player's turns that wait for their step, and whether the dash is held.

use crate::board::Direction;
use crate::snake::Snake;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TurnQueue {
    turns: [Option<Direction>; Self::CAPACITY],
    pub holds_dash: bool,
}

impl TurnQueue {
    /// Enough for a U-turn inside one step, and too few for a backlog.
    pub const CAPACITY: usize = 2;

    /// Queues a turn, unless there is no room or it repeats or reverses the heading that the snake will have by then.
    pub fn offer(&mut self, turn: Direction, snake: &Snake) -> bool {
        let (slot, heading) = match self.turns {
            [None, _] => (0, snake.heading()),
            [Some(first), None] => (1, snake.resolve(first)),
            _ => return false,
        };
        let is_taken = turn != heading && (turn != heading.opposite() || snake.length() == 1);
        if is_taken {
            self.turns[slot] = Some(turn);
        }
        is_taken
    }

    pub fn first(&self) -> Option<Direction> {
        self.turns[0]
    }

    pub fn drop_turns(&mut self) {
        self.turns = [None; Self::CAPACITY];
    }

    pub fn shift(&mut self) {
        self.turns = [self.turns[1], None];
    }
}

//! A player's turns that wait for their step.

use crate::board::Direction;
use crate::snake::Snake;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TurnQueue([Option<Direction>; Self::CAPACITY]);

impl TurnQueue {
    /// Enough for a U-turn inside one step, and too few for a backlog.
    pub const CAPACITY: usize = 2;

    /// Queues a turn, unless there is no room or it repeats or reverses the heading that the snake will have by then.
    pub fn offer(&mut self, turn: Direction, snake: &Snake) -> bool {
        let (slot, heading) = match self.0 {
            [None, _] => (0, snake.heading()),
            [Some(first), None] => (1, snake.resolve(first)),
            _ => return false,
        };
        let is_taken = turn != heading && (turn != heading.opposite() || snake.length() == 1);
        if is_taken {
            self.0[slot] = Some(turn);
        }
        is_taken
    }

    pub fn first(&self) -> Option<Direction> {
        self.0[0]
    }

    pub fn shift(&mut self) {
        self.0 = [self.0[1], None];
    }
}

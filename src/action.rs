//! What a seat does on one step.

use crate::board::Direction;

/// A seat's input for one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// Where the snake is to go.
    pub heading: Direction,
    /// Outside the meadow every gait is a walk.
    pub gait: Gait,
}

/// How a snake takes a step in the meadow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gait {
    /// One cell.
    #[default]
    Walk,
    /// Two cells in a line, which it pays for with its tail.
    Dash,
    /// One cell, and then it turns to food and its score is wiped, so that a newcomer can have the seat.
    Retire,
}

impl From<Direction> for Action {
    /// A walk that way.
    fn from(heading: Direction) -> Self {
        Self { heading, gait: Gait::Walk }
    }
}

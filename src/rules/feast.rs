//! The numbers behind special foods.

use crate::board::Board;

/// How often special foods come and what they do. One is on the board at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feast {
    /// The fewest steps between one special food and the next.
    pub min_wait: u32,
    /// The wait is longer by a number of steps below this.
    pub wait_spread: u32,
    /// How many steps one stays, as a percentage of the board's width plus height.
    pub lifetime_percent: u32,
    /// The chance of red.
    pub red_percent: u32,
    /// The chance of gold. What red and gold leave is the chance of a colour food.
    pub gold_percent: u32,
    /// Segments that red takes off.
    pub red_cut: u32,
    /// The score for red.
    pub red_points: u32,
    /// The score for gold.
    pub gold_points: u32,
    /// The score for a colour food.
    pub colour_points: u32,
    /// The score for ordinary food while the snake is dyed. Red and gold wash the dye off.
    pub dyed_food_points: u32,
    /// A dyed snake's step, as a percentage of the usual one.
    pub dyed_step_percent: u32,
}

impl Feast {
    /// How many colours a colour food can have.
    pub const DYES: u32 = 4;
    /// Red never cuts a snake below this length.
    pub const SHORTEST: u32 = 2;

    /// The steps that a special food stays on this board.
    pub fn lifetime(&self, board: &Board) -> u32 {
        ((board.width() + board.height()) * self.lifetime_percent / 100).max(1)
    }
}

//! The textbook smart snake.

use super::{Pilot, wayfinder};
use crate::board::Direction;
use crate::twist_set::Trait;
use crate::world::View;

/// Of the moves that do not kill at once, takes the one nearest a food by Manhattan distance, ties going up, right,
/// down, left. It never looks further, so it walls itself in and dies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Pilot for Greedy {
    fn steer(&mut self, view: &View<'_>) -> Direction {
        // Where twists have bent the way to food, it still takes the shortest, with no thought of room.
        if view.twists.have(Trait::AltersMovement) {
            return wayfinder::choose(view, false, Direction::Up, &|_| false);
        }
        Direction::ALL
            .into_iter()
            .filter(|&direction| view.snake.resolve(direction) == direction)
            .filter_map(|direction| Some((direction, view.target(direction).ok()?)))
            .min_by_key(|&(_, cell)| view.foods.iter().map(|&food| view.board.distance(cell, food)).min())
            .map_or(view.snake.heading(), |(direction, _)| direction)
    }

    fn name(&self) -> &str {
        "greedy"
    }
}

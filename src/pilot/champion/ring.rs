//! The way to a food that a flawless body always has.

use super::position::Position;
use super::{Moves, distance};
use crate::board::Index;

/// Walks the lanes toward a food as if the tail stood still, never closing a loop.
///
/// Each such step leaves the body part of a ring, whose next cell is another such step. So the walk can only stop at a
/// food, or when it has been right round. Then the food is on the twin of an occupied cell, for a later walk to find.
///
/// A walk that `dawdles` takes the exit further from the food.
pub(super) fn walk(mut position: Position<'_>, foods: &[Index], dawdles: bool) -> Vec<Index> {
    let distances = distance::to_food(&position, foods, Moves::Lanes, 2 * position.lanes.wall());
    while !position.has_food(position.head) {
        let [stay, cross] = position.lanes.site(position.head).exits;
        let next = match (position.fits(stay), position.fits(cross)) {
            (true, true) if (distances[stay as usize] <= distances[cross as usize]) != dawdles => stay,
            (_, true) => cross,
            (true, _) => stay,
            _ if !position.path.is_empty() => break,
            // The body is a whole ring, so the only way on is right behind the tail.
            _ => return vec![if position.occupied_for(stay) == 1 { stay } else { cross }],
        };
        position.grow(next);
    }
    position.path
}

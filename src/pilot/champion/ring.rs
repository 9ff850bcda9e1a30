//! The way to a food that a flawless body always has.

use super::position::Position;
use super::{Moves, distance};
use crate::board::Index;

/// Walks the lanes toward a food as if the tail stood still, never closing a loop.
///
/// Each such step leaves the body part of a ring, whose next cell is another such step. So the walk can only stop at a
/// food, or when it has been right round. Then the food is on the twin of an occupied cell, for the next walk to find.
pub(super) fn walk(start: &Position<'_>, foods: &[Index]) -> Vec<Index> {
    let distances = distance::to_food(start, foods, Moves::Lanes, start.lanes.wall() * 2);
    let mut position = start.clone();
    let mut path = Vec::new();
    while !position.has_food(position.head) {
        let head = position.head;
        let [stay, cross] = position.lanes.site(head).exits;
        let fits = |to: Index| position.occupied_for(to) == 0 && position.loop_lasts(head, to) == 0;
        let next = match (fits(stay), fits(cross)) {
            (true, true) if distances[stay as usize] <= distances[cross as usize] => stay,
            (_, true) => cross,
            (true, _) => stay,
            // The body is a whole ring, so the only way on is right behind the tail.
            _ if path.is_empty() => return vec![if position.occupied_for(stay) == 1 { stay } else { cross }],
            _ => break,
        };
        position.advance(next);
        position.length += 1;
        path.push(next);
    }
    path
}

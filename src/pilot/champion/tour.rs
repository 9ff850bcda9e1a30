//! A closed walk through the body and every empty cell, which need not keep to the lanes.
//!
//! Like a ring, a tour leads to every food. It is slower to follow and has to be searched for, but it may exist where
//! no ring does.

use super::position::Position;
use super::scramble;
use crate::board::Index;
use crate::world::View;

/// About how many cells of the path one search may look at.
const TOUR_WORK: usize = 1_000_000;
/// The moves of one try, per empty cell. The path's end can get shut in a pocket, so then it starts again.
const MOVES_PER_CELL: usize = 48;
const TRIES: usize = 8;

/// A tour, from the next cell round to the head.
///
/// With two odd sides it may leave out one cell for the last meal, if there are other foods to eat meanwhile. A coiled
/// snake cannot follow its tail to that cell, so then the cell lies next to the last empty one of the tour.
///
/// A path from the head moves its end at random. When the end meets the path, it joins on there, and the part beyond
/// is walked backward, which gives the same cells a new end.
pub(super) fn find(view: &View<'_>, position: &Position<'_>) -> Option<Vec<Index>> {
    let lanes = position.lanes;
    let snake = view.snake;
    let empty = lanes.area() - snake.body().len();
    let may_spare = lanes.area() % 2 == 1 && view.rules.foods() > 1;
    let moves_per_try = MOVES_PER_CELL * empty;
    let mut path = vec![position.head];
    for turn in 1..(TOUR_WORK / (1 + empty)).min(TRIES * moves_per_try) {
        let steps = path.len() - 1;
        let closes = |at: usize| path.get(at).is_some_and(|&end| lanes.site(end).around.contains(&snake.tail()));
        let may_stop_short = may_spare && (snake.coiled() == 0 || steps == empty);
        let end = if may_stop_short && !closes(empty) { empty - 1 } else { empty };
        if closes(end) && path.get(1) != Some(&position.behind) {
            let mut tour = path[1..=end].to_vec();
            for depth in (0..snake.body().len()).rev() {
                tour.push(snake.body()[depth]);
            }
            return Some(tour);
        }
        let to = lanes.site(path[steps]).around[scramble(view.steps as u32 ^ turn as u32) as usize >> 14];
        if turn % moves_per_try == 0 {
            path.truncate(1);
        } else if let Some(at) = path.iter().rposition(|&cell| cell == to) {
            path[at + 1..].reverse();
        } else if position.occupied_for(to) == 0 {
            path.push(to);
        }
    }
    None
}

//! What to ask of the next meal when the snake has neither a ring nor a tour. The longer it waits, the less it asks.

use super::has_rings;
use super::hunt::{self, Demand};
use crate::board::Cell;
use crate::level::without_dead_ends;
use crate::world::View;

/// For how many steps per cell of its length the snake fasts. Each meal takes room that tidying the body needs.
const FAST_LENGTHS: u32 = 3;
/// For how many it waits for a safe meal. By then it has laid its body anew so often that more waiting seldom helps.
const WAIT_LENGTHS: u32 = 8;
/// The longest wait of all, in steps per open cell.
const WAIT_LAPS: u32 = 4;

/// `hunger` is the steps since the last meal, and `retry` those from one hunt to the next.
pub(super) fn demand(view: &View<'_>, hunger: u32, retry: u32) -> Demand {
    let length = view.snake.length();
    let longest_wait = (WAIT_LENGTHS * (length + retry)).min(WAIT_LAPS * view.rules.open_cells());
    if has_rings(view) && !hunt::wins(view) && hunger < FAST_LENGTHS * length {
        Demand::Fast
    } else if hunger > longest_wait || (hunger > 0 && all_food_is_in_dead_ends(view)) {
        Demand::Nothing
    } else {
        Demand::Escape
    }
}

/// Food never moves and a snake cannot turn in a dead end, so then no wait can bring a safe meal.
fn all_food_is_in_dead_ends(view: &View<'_>) -> bool {
    let yard = without_dead_ends(&view.rules.layout, Some(view.snake.head()));
    view.foods.iter().all(|&food| yard.get(food) == Cell::Stone)
}

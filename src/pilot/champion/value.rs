//! How good a position is just after a meal.

use super::position::Position;
use super::{Moves, distance};

const MEAL_TIME: u32 = 64;
const BODY_EDGE: u32 = 6;
const WALL_EDGE: u32 = 6;

/// The cost of the steps that this position is likely to add to the game, give or take a constant.
pub(super) fn cost(position: &Position<'_>, moves: Moves) -> u32 {
    let lanes = position.lanes;
    let times = distance::meal_times(position, moves);
    let (mut empty, mut total_time, mut perimeter) = (0, 0, 0);
    for cell in 0..lanes.wall() {
        if position.occupied_for(cell) == 0 {
            empty += 1;
            total_time += u64::from(times[cell as usize].min(lanes.wall()));
            for side in lanes.site(cell).around {
                perimeter += if !position.is_floor(side) {
                    WALL_EDGE
                } else {
                    BODY_EDGE * u32::from(position.occupied_for(side) > 0)
                };
            }
        }
    }
    (total_time * u64::from(MEAL_TIME) / empty.max(1)) as u32 + perimeter
}

//! How good a position is just after a meal.

use super::position::Position;
use super::{Moves, distance};

const MEAL_TIME: u32 = 54;
const MEAL_CAP: u32 = 38;
const MEAL_FAR: u32 = 24;
const EDGE_0: u32 = 8;
const EDGE_1: u32 = 24;
const EDGE_WALL: u32 = 25;
const EDGE_HORIZON: u32 = 31;

/// The steps that this position is likely to add to the game, in 64ths, give or take a constant.
///
/// It weighs the mean time to the next meal, and the perimeter of the empty area as the tail moves on: a ragged area
/// makes the meals after that slow.
pub(super) fn cost(position: &Position<'_>, moves: Moves, grace: u32) -> u32 {
    let lanes = position.lanes;
    let times = distance::meal_times(position, moves, Some(grace));
    let horizon = position.length * EDGE_HORIZON / 64 + 1;
    let (mut empty, mut total_time, mut perimeter) = (0, 0, 0);
    for cell in 0..lanes.wall() {
        let stays = position.occupied_for(cell);
        if stays == 0 {
            empty += 1;
            let time = times[cell as usize].min(lanes.wall());
            total_time += u64::from(time.min(MEAL_CAP) * MEAL_TIME + time * MEAL_FAR);
        }
        if stays < horizon {
            for side in lanes.site(cell).around {
                // The steps for which this side is on the perimeter.
                let steps = position.occupied_for(side).min(horizon).saturating_sub(stays);
                perimeter += u64::from(steps * if position.is_floor(side) { 64 } else { EDGE_WALL });
            }
        }
    }
    let edge = EDGE_0 + EDGE_1 * position.length / lanes.wall();
    (total_time / empty.max(1) + perimeter * u64::from(edge) / u64::from(64 * horizon)) as u32
}

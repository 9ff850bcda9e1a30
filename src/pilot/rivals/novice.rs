//! A beginner.

use super::instinct::{target, toward_food, whim};
use crate::board::Direction;
use crate::pilot::Pilot;
use crate::world::View;

/// The foods that it eats before its attention first slips.
const CALM_MEALS: u32 = 6;
/// Each further food adds this many lapses in 256 steps.
const LAPSES_PER_MEAL: u32 = 4;
/// A snake that is spared outlives its lapses, and with more than this many would hardly move again.
const MOST_SPARED_LAPSES: u32 = 192;
/// The steps in 256 on which it is late to turn for food.
const LATE_TURNS: u32 = 80;
/// It shies away from any head that is fewer steps off than this.
const BERTH: u32 = 6;

/// A beginner. It makes for the nearest food, dodges what is just ahead and shies from other heads, but never asks
/// whether there is a way out. The longer it grows, the more often it fails to look at all.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Novice;

impl Pilot for Novice {
    fn name(&self) -> &str {
        "novice"
    }

    fn steer(&mut self, view: &View<'_>) -> Direction {
        let heading = view.snake.heading();
        let chance = whim(view) % 256;
        let strain = view.snake.length().saturating_sub(view.rules.start_length() + CALM_MEALS);
        if chance < strain * LAPSES_PER_MEAL && (chance < MOST_SPARED_LAPSES || !view.is_spared()) {
            return heading;
        }
        let wanted = if chance < LATE_TURNS { heading } else { toward_food(view) };
        let mut choice = heading;
        let mut most_berth = 0;
        for turns in [0, 1, 3, 2] {
            let way = wanted.turned(turns);
            let Some(cell) = target(view, way) else { continue };
            let berth = view.others().fold(BERTH, |berth, other| berth.min(view.board.distance(cell, other.head())));
            if berth >= most_berth {
                choice = way;
                most_berth = berth + 1;
            }
        }
        choice
    }
}

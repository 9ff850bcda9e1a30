//! How a hunter cuts a snake off: it overtakes on a lane beside it, and turns across once it has the lead.

use super::{FAIR_WARNING, bearings, mood};
use crate::board::Direction;
use crate::world::{Contestant, View};

/// It hunts for this percentage of its spells, and feeds in the rest.
const KEENNESS: u32 = 60;
const SPELL_STEPS: u32 = 40;
/// Any shorter, it would block nothing.
const LEAST_LENGTH: u32 = 8;
/// A snake that has only just come is left in peace.
const LEAST_PREY: u32 = 10;
/// How far to the side of its prey, and how far behind, it takes up a chase.
const WIDEST: i32 = 5;
const FURTHEST_BEHIND: i32 = 4;

/// The way to dash, if it is after one of its neighbours. The longest is worth the most.
pub(super) fn pursue(view: &View<'_>, neighbours: &[&Contestant]) -> Option<Direction> {
    if view.snake.length() < LEAST_LENGTH || mood(view, SPELL_STEPS) >= KEENNESS {
        return None;
    }
    let chases = neighbours.iter().filter_map(|prey| Some((prey.snake.length(), way_to_cut(view, prey)?)));
    chases.filter(|&(length, _)| length >= LEAST_PREY).max_by_key(|&(length, _)| length).map(|(_, way)| way)
}

fn way_to_cut(view: &View<'_>, prey: &Contestant) -> Option<Direction> {
    let (ahead, aside) = bearings(view, prey, view.snake.head());
    let along = prey.snake.heading();
    let across = along.turned(if aside > 0 { 3 } else { 1 });
    let has_lead = ahead > FAIR_WARNING + 1 + (aside.abs() - 1) / 2;
    let way = if has_lead { across } else { along };
    let is_in_reach = (1..=WIDEST).contains(&aside.abs()) && ahead >= -FURTHEST_BEHIND;
    (is_in_reach && way != view.snake.heading().opposite()).then_some(way)
}

//! Quick estimates of how far things are. They let the snake wait on the spot, which the real one cannot.

use super::Moves;
use super::position::Position;
use crate::board::Index;

/// The distance of a cell that cannot be reached.
pub(super) const FAR: u32 = u32::MAX / 8;

/// A shorter way to a cell is followed up only if it saves more steps than this.
const REVISIT: u32 = 8;

/// One way to reach a cell, and the next in the list that it waits in.
#[derive(Clone, Copy)]
struct Visit {
    cell: Index,
    step: u32,
    next: u32,
}

/// For each cell, how soon a meal there could be eaten: once the head has arrived and, on the lanes, the body's flaws
/// have healed. With a `grace` this is a hopeful guess, which lets a meal come that many steps before they have. With
/// none it is a cautious one, and stops at the first food.
///
/// It is Dijkstra's search, with a first-in first-out list per meal time for a queue. A cell is visited again when a
/// loop that opens later gives a shorter way there, which may be the sooner way to cells beyond it.
pub(super) fn meal_times(position: &Position<'_>, moves: Moves, grace: Option<u32>) -> Vec<u32> {
    let (lanes, area) = (position.lanes, position.lanes.area());
    let (mut times, mut steps) = (vec![FAR; area + 1], vec![FAR; area + 1]);
    let (mut firsts, mut lasts) = (vec![0; 2 * area], vec![0; 2 * area]);
    let meal_after = |flawed_for: u32| match moves {
        Moves::Lanes => (flawed_for + 1).saturating_sub(grace.unwrap_or(0)),
        Moves::Any => 0,
    };
    let mut time = meal_after(position.flawed_for());
    let mut latest = time;
    let mut visits = Vec::with_capacity(2 * area);
    // Index 0 ends a list.
    for _ in 0..2 {
        visits.push(Visit { cell: position.head, step: 0, next: 0 });
    }
    (firsts[time as usize], lasts[time as usize]) = (1, 1);
    while time <= latest {
        let mut index = firsts[time as usize] as usize;
        while index != 0 {
            let Visit { cell, step, .. } = visits[index];
            let is_new = times[cell as usize] == FAR;
            if is_new || (step + REVISIT < steps[cell as usize] && visits.len() < 3 * area) {
                times[cell as usize] = times[cell as usize].min(time);
                steps[cell as usize] = step;
                if grace.is_none() && position.has_food(cell) {
                    return times;
                }
                for &to in lanes.ways(cell, moves == Moves::Any) {
                    let step = position.opens_at(to).max(step + 1);
                    if step + REVISIT >= steps[to as usize] || !position.is_floor(to) {
                        continue;
                    }
                    // If the other exit was reached before, the path probably left by it, and is only coming back.
                    let [stay, cross] = lanes.site(cell).exits;
                    let other = if to == stay { cross } else { stay };
                    let comes_back = grace.is_some() && (1..step).contains(&steps[other as usize]);
                    let healed = if comes_back { 0 } else { meal_after(position.loop_lasts(cell, to)) };
                    let meal = time.max(step).max(healed);
                    let Some(last) = lasts.get_mut(meal as usize) else { continue };
                    let new = visits.len() as u32;
                    match std::mem::replace(last, new) {
                        0 => firsts[meal as usize] = new,
                        last => visits[last as usize].next = new,
                    }
                    visits.push(Visit { cell: to, step, next: 0 });
                    latest = latest.max(meal);
                }
            }
            index = visits[index].next as usize;
        }
        time += 1;
    }
    times
}

/// For each cell, the steps to the nearest food, through cells that open in time for a meal by step `deadline`.
pub(super) fn to_food(position: &Position<'_>, foods: &[Index], moves: Moves, deadline: u32) -> Vec<u32> {
    let lanes = position.lanes;
    let mut distances = vec![FAR; lanes.area() + 1];
    let mut queue = Vec::with_capacity(lanes.area());
    for &food in foods {
        distances[food as usize] = 0;
        queue.push(food);
    }
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        done += 1;
        let distance = distances[cell as usize] + 1;
        // A step this far from the meal is behind the tail by then, so it need not keep to the lanes.
        let any_way = moves == Moves::Any || distance > position.length;
        for from in lanes.site(cell).around {
            if distances[from as usize] == FAR
                && position.opens_at(from) + distance <= deadline
                && (any_way || lanes.leads(from, cell))
            {
                distances[from as usize] = distance;
                queue.push(from);
            }
        }
    }
    distances
}

//! Quick estimates of how far things are. They let the snake wait on the spot, which the real one cannot.

use super::Moves;
use super::position::Position;
use crate::board::Index;

/// The distance of a cell that cannot be reached.
pub(super) const FAR: u32 = u32::MAX / 8;

/// One way to reach a cell, in a list of those that allow a meal equally soon.
#[derive(Clone, Copy)]
struct Visit {
    cell: Index,
    step: u32,
    next: u32,
}

/// For each cell, about how soon a meal there could be eaten: once the head has arrived and, on the lanes, the loops
/// that it closed on the way have opened. This is Dijkstra's search, with a list per step for a queue.
pub(super) fn meal_times(position: &Position<'_>, moves: Moves) -> Vec<u32> {
    let area = position.lanes.area();
    let mut times = vec![FAR; area + 1];
    let mut lists = vec![0; 2 * area];
    let mut visits = Vec::with_capacity(2 * area);
    // The first entry only ends the lists.
    visits.extend([Visit { cell: position.head, step: 0, next: 0 }; 2]);
    lists[0] = 1;
    let (mut time, mut latest) = (0, 0);
    while time <= latest {
        let index = lists[time as usize];
        if index == 0 {
            time += 1;
            continue;
        }
        let Visit { cell, step, next } = visits[index as usize];
        lists[time as usize] = next;
        if times[cell as usize] < time {
            continue;
        }
        let site = position.lanes.site(cell);
        for &to in if moves == Moves::Lanes { &site.exits[..] } else { &site.around[..] } {
            if times[to as usize] <= time {
                continue;
            }
            let step = position.opens_at(to).max(step + 1);
            let healed = if moves == Moves::Lanes { position.loop_lasts(cell, to) + 1 } else { 0 };
            let meal = time.max(step).max(healed);
            if meal < times[to as usize]
                && let Some(list) = lists.get_mut(meal as usize)
            {
                times[to as usize] = meal;
                visits.push(Visit { cell: to, step, next: *list });
                *list = visits.len() as u32 - 1;
                latest = latest.max(meal);
            }
        }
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

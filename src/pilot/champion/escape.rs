//! Staying alive where there is no ring: a head that can catch up with its own trail can follow it for ever.

use super::position::Position;
use crate::board::Index;

/// How many orders of trying the neighbours there are.
const STYLES: u32 = 5;

/// The best way on that was found.
pub(super) struct Escape {
    pub path: Vec<Index>,
    /// Whether it ends on a cell that the body has left by then. If not, it is the longest way to a dead end.
    pub lasts: bool,
}

/// Looks for a way onto the snake's own trail that would survive `spare` unforeseen meals. `variety` picks among them.
pub(super) fn find(position: &Position<'_>, spare: u32, variety: u32) -> Escape {
    let mut best = Escape { path: Vec::new(), lasts: false };
    // A huge board has no time for second tries, and room enough to do without.
    for attempt in 0..STYLES.min(1 + 20_000 / position.lanes.wall()) {
        let escape = explore(position, spare, (variety + attempt) % STYLES);
        if escape.lasts {
            return escape;
        }
        if escape.path.len() > best.path.len() {
            best = escape;
        }
    }
    best
}

/// A depth-first search that enters each cell once. Its paths wind, which gives the tail time to move.
fn explore(position: &Position<'_>, spare: u32, style: u32) -> Escape {
    let lanes = position.lanes;
    let mut parents = vec![u32::MAX; lanes.area() + 1];
    let (mut cell, mut depth, mut meals) = (position.head, 0, 0);
    let (mut end, mut end_depth, mut lasts) = (cell, 0, false);
    parents[cell as usize] = cell;
    while !lasts {
        let site = lanes.site(cell);
        let mut best = (0, cell);
        for turn in 0..4 {
            let to = site.around[(turn + style as usize) % 4];
            let is_trail = position.occupied_for(to) > 0;
            let closed = is_trail && position.opens_at(to) + meals + spare > depth + 1;
            if closed || parents[to as usize] != u32::MAX || (depth == 0 && to == position.behind) {
                continue;
            }
            let appeal = match () {
                () if is_trail => 4,
                () if position.has_food(to) => 1,
                () => 2 + u32::from(style == 0 && lanes.leads(cell, to)),
            };
            if appeal > best.0 {
                best = (appeal, to);
            }
        }
        let (appeal, to) = best;
        if appeal > 0 {
            parents[to as usize] = cell;
            (cell, depth, meals) = (to, depth + 1, meals + u32::from(appeal == 1));
            // A snake that fits in the path has left its whole body behind.
            lasts = appeal == 4;
            if lasts || depth > end_depth {
                (end, end_depth) = (cell, depth);
            }
        } else if depth > 0 {
            (cell, depth, meals) = (parents[cell as usize], depth - 1, meals - u32::from(position.has_food(cell)));
        } else {
            break;
        }
    }
    let mut path = vec![0; end_depth as usize];
    for slot in path.iter_mut().rev() {
        *slot = end;
        end = parents[end as usize];
    }
    Escape { lasts: lasts || (position.length < 4 && end_depth > 4), path }
}

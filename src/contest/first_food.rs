//! The first food of several snakes, which favours none of them.
//!
//! Each snake gets its own foods at the same distances. What cannot be shared out lies about as far from all of them.
//! Where the deal looks the same after half a turn, so does its food, unless there is an odd one and no centre for it.

use crate::board::{Board, Cell, Index};
use crate::rules::Start;
use crate::world::Editor;

/// A snake's own first food is this many steps away, or up to `STEPS_SPREAD` more.
const LEAST_STEPS: u32 = 5;
const STEPS_SPREAD: u32 = 4;

/// How far a cell is from the snakes.
#[derive(Clone, Copy)]
struct Reach {
    nearest: u32,
    farthest: u32,
    /// The one snake that is nearest, if there is only one.
    owner: Option<usize>,
}

pub(crate) fn deal_fairly(editor: &mut Editor<'_>) {
    let rules = editor.rules();
    let reaches = reaches(editor);
    // The food opposite a snake's own would be its twin's, and so its own again.
    let is_mirrored = editor.world().board().is_symmetrical() && !editor.world().is_doubled();
    let snakes = rules.snakes() as u32;
    let dealt = |editor: &Editor<'_>| editor.world().foods().len() as u32;
    for round in 1..=rules.foods() / snakes {
        let steps = LEAST_STEPS + editor.food_dice().below(STEPS_SPREAD);
        for seat in 0..rules.snakes() {
            let owned = editor.world().foods().iter().filter(|&&food| reaches[food as usize].owner == Some(seat));
            if (owned.count() as u32) < round && dealt(editor) < round * snakes {
                deal_one(editor, is_mirrored, &|cell| {
                    let reach = reaches[cell as usize];
                    if reach.owner != Some(seat) {
                        return u32::MAX;
                    }
                    reach.nearest.abs_diff(steps) * 4 + awkwardness(&rules.layout, rules.starts[seat], cell)
                });
            }
        }
    }
    let middle = rules.layout.area() / 2;
    while dealt(editor) < rules.foods() && editor.world().board().empty_count() > 0 {
        let is_odd_one = is_mirrored && (rules.foods() - dealt(editor)) % 2 == 1;
        let centre = Some(middle).filter(|&cell| is_odd_one && rules.layout.opposite(cell) == cell);
        deal_one(editor, is_mirrored, &|cell| {
            let reach = reaches[cell as usize];
            if Some(cell) == centre { 0 } else { (reach.farthest - reach.nearest).saturating_add(1) }
        });
    }
}

/// From 0 to 3: a food is better ahead of its snake than not, and better off the edge than on it.
fn awkwardness(layout: &Board, start: Start, cell: Index) -> u32 {
    let (x, y) = layout.position(cell);
    let (head_x, head_y) = layout.position(start.head);
    let is_ahead = [y < head_y, x > head_x, y > head_y, x < head_x][start.heading as usize];
    2 * u32::from(!is_ahead) + u32::from(layout.ring(cell) == 0)
}

fn reaches(editor: &Editor<'_>) -> Vec<Reach> {
    let layout = &editor.rules().layout;
    let mut reaches = vec![Reach { nearest: u32::MAX, farthest: 0, owner: None }; layout.area() as usize];
    for (seat, start) in editor.rules().starts.iter().enumerate() {
        let flood = layout.flood(&[start.head], u32::MAX);
        for (cell, reach) in (0..).zip(&mut reaches) {
            let steps = flood.steps(cell);
            if steps <= reach.nearest {
                reach.owner = (steps < reach.nearest).then_some(seat);
                reach.nearest = steps;
            }
            reach.farthest = reach.farthest.max(steps);
        }
    }
    reaches
}

/// Puts a food on one of the empty cells with the least `flaw`, and on a mirrored board one opposite, if more are due.
fn deal_one(editor: &mut Editor<'_>, is_mirrored: bool, flaw: &dyn Fn(Index) -> u32) {
    let mut dice = editor.food_dice();
    let board = editor.world().board();
    let mut least = u32::MAX;
    let mut best = Vec::new();
    for cell in (0..board.area()).filter(|&cell| board.get(cell) == Cell::Empty) {
        let flaw = flaw(cell);
        if flaw < least {
            least = flaw;
            best.clear();
        }
        if flaw == least {
            best.push(cell);
        }
    }
    if best.is_empty() {
        return;
    }
    let cell = best[dice.below(best.len() as u32) as usize];
    let opposite = board.opposite(cell);
    editor.put(cell, Cell::Food);
    let is_due = (editor.world().foods().len() as u32) < editor.rules().foods();
    if is_mirrored && is_due && editor.world().board().get(opposite) == Cell::Empty {
        editor.put(opposite, Cell::Food);
    }
}

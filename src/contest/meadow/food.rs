//! How food grows in the meadow: thinly on the lawns, and thickly in the patches.

use crate::board::{Board, Cell, Index};
use crate::rng::Dice;
use crate::world::{Editor, Patch};

/// A seed falls on each step for this many cells, while the meadow has less food than its rules ask.
const CELLS_PER_SEED: u32 = 2300;
const PATCH_PERCENT: u32 = 40;

/// One step's growth.
pub(crate) fn sow(editor: &mut Editor<'_>) {
    scatter(editor, editor.world().board().area().div_ceil(CELLS_PER_SEED));
}

/// A new meadow's food.
pub(super) fn sow_all(editor: &mut Editor<'_>) {
    scatter(editor, editor.world().board().area());
}

fn scatter(editor: &mut Editor<'_>, seeds: u32) {
    let wanted = editor.rules().foods() * editor.world().board().area() / 1000;
    for _ in 0..seeds {
        if editor.world().foods().len() as u32 >= wanted {
            return;
        }
        let mut dice = editor.food_dice();
        let (board, patches) = (editor.world().board(), editor.world().patches());
        let is_for_patch = dice.below(100) < PATCH_PERCENT && !patches.is_empty();
        let cell = if is_for_patch {
            cell_in(board, patches[dice.below(patches.len() as u32) as usize], &mut dice)
        } else {
            dice.below(board.area())
        };
        // None grows against a hedge or a thicket, nor beside other food, so a patch that nobody visits stops filling.
        let is_empty = |cell: Index| board.get(cell) == Cell::Empty;
        if is_empty(cell) && board.sides(cell).into_iter().all(|side| side.is_some_and(is_empty)) {
            // Twists act on the lawns alone. In a patch they would leave no way through.
            let is_twisted = editor.rules().is_twisted()
                && !patches.iter().any(|patch| is_within(patch.radius, board.gaps(patch.cell, cell)));
            editor.put(cell, Cell::Food);
            if is_twisted {
                editor.run_dealt_hooks(cell);
            }
        }
    }
}

fn is_within(radius: u32, (columns, rows): (u32, u32)) -> bool {
    columns * columns + rows * rows < radius * radius
}

fn cell_in(board: &Board, Patch { cell, radius }: Patch, dice: &mut Dice) -> Index {
    loop {
        let (column, row) = (dice.below(2 * radius + 1), dice.below(2 * radius + 1));
        if is_within(radius, (column.abs_diff(radius), row.abs_diff(radius))) {
            return cell + board.index(column, row) - board.index(radius, radius);
        }
    }
}

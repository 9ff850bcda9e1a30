//! Poison: each food has a toadstool, which swaps a person's directions for a while.
//!
//! A pilot would only swap them back, so it is the person's seat that swaps them, and not the step.

use crate::board::{Cell, Index};
use crate::world::{Editor, Thing, Twist};

const DIZZY_STEPS: u32 = 15;
/// A toadstool far from its food would never be in the way.
const MOST_STEPS_APART: u32 = 3;

pub(super) struct Poison;

impl Twist for Poison {
    fn dealt(&self, editor: &mut Editor<'_>, food: Index, group: u32) {
        // It stands in no corridor, where there would be no way round it.
        let near = editor.fair_cell_near(food, MOST_STEPS_APART, &|_, floor, cell| {
            floor.distance(food, cell) <= MOST_STEPS_APART && floor.open_sides(cell) > 2
        });
        if let Some(cell) = near.or_else(|| editor.fair_cell(&|_, _, _| true)) {
            editor.add(Thing::new(cell, Cell::Toadstool, group));
        }
    }

    fn entered(&self, editor: &mut Editor<'_>, seat: usize, cell: Index) {
        if editor.world().thing_of(cell, Cell::Toadstool).is_some() {
            editor.remove(cell);
            editor.note_meal(seat, cell, Cell::Toadstool, 0);
            // The end of this very step takes one off.
            editor.make_dizzy(seat, DIZZY_STEPS + 1);
        }
    }

    fn after_step(&self, editor: &mut Editor<'_>) {
        for seat in 0..editor.rules().snakes() {
            editor.make_dizzy(seat, editor.contestant(seat).dizzy.saturating_sub(1));
        }
    }
}

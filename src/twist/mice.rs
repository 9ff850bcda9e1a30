//! Mice: food runs from a head that comes near, and can be cornered.

use crate::board::{Cell, Direction, Index};
use crate::event::Shift;
use crate::world::{Editor, Twist, World};

/// A mouse runs one cell in this many steps, so a snake gains on it.
const STEPS_PER_RUN: u64 = 3;
/// A mouse takes fright at a head within this many steps.
const FRIGHT_STEPS: u32 = 4;

pub(super) struct Mice;

impl Twist for Mice {
    fn after_step(&self, editor: &mut Editor<'_>) {
        if !editor.world().steps().is_multiple_of(STEPS_PER_RUN) {
            return;
        }
        let heads = editor.world().heads();
        for mouse in editor.world().cells_of(Cell::Food) {
            let escapes = escapes(editor.world(), &heads, mouse);
            let choice = match escapes.len() {
                0 => continue,
                1 => 0,
                count => editor.twist_dice().below(count as u32) as usize,
            };
            editor.shift(mouse, escapes[choice], Shift::Fled);
        }
    }
}

/// The cells that a mouse would run to: none if it is calm or cornered.
fn escapes(world: &World, heads: &[Index], mouse: Index) -> Vec<Index> {
    let distance = world.head_distance(heads, mouse);
    if distance > FRIGHT_STEPS {
        return Vec::new();
    }
    Direction::ALL
        .into_iter()
        .filter_map(|way| world.board().beside(mouse, way))
        .map(|(cell, _)| cell)
        .filter(|&cell| world.head_distance(heads, cell) > distance && world.can_move_food(mouse, cell))
        .collect()
}

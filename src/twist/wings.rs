//! Wings: food flies diagonally, and bounces off whatever is not empty.

use crate::board::{Cell, Direction, Index};
use crate::event::Shift;
use crate::world::{Editor, Twist};

/// A diagonal is two steps for a snake, which would never gain on a food that flew every second step.
const STEPS_PER_MOVE: u64 = 3;
/// In quarter turns: straight on, off a wall on either hand, and back out of a corner.
const BOUNCES: [u32; 4] = [0, 1, 3, 2];

pub(super) struct Wings;

impl Twist for Wings {
    fn ripened(&self, editor: &mut Editor<'_>, food: Index, _group: u32) {
        let heading = Direction::Up.turned(editor.twist_dice().below(4));
        editor.edit(food, &|thing| thing.heading = heading);
    }

    fn after_step(&self, editor: &mut Editor<'_>) {
        if !editor.world().steps().is_multiple_of(STEPS_PER_MOVE) {
            return;
        }
        for food in editor.world().cells_of(Cell::Food) {
            let world = editor.world();
            let flight = BOUNCES.into_iter().find_map(|quarters| {
                let heading = world.thing(food)?.heading.turned(quarters);
                let cell = world.board().diagonal(food, heading)?;
                // It does not slip between two solid corners, where no head could follow.
                let has_gap = world.is_open(food, heading) || world.is_open(food, heading.turned(1));
                (has_gap && world.can_move_food(food, cell)).then_some((cell, heading))
            });
            if let Some((cell, heading)) = flight {
                editor.shift(food, cell, Shift::Flew);
                editor.edit(cell, &|thing| thing.heading = heading);
            }
        }
    }
}

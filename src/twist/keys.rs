//! Keys: food lies in a solid chest until its key is picked up.

use crate::board::{Board, Cell, Index};
use crate::world::{Editor, Thing, Twist, View};

pub(super) struct Keys;

impl Twist for Keys {
    /// The key takes the food's place, and the chest stands where something solid may.
    fn dealt(&self, editor: &mut Editor<'_>, food: Index, group: u32) {
        if let Some(cell) = editor.lone_cell() {
            editor.turn_into(food, Cell::Key);
            editor.add(Thing::new(cell, Cell::Chest, group));
        }
    }

    fn entered(&self, editor: &mut Editor<'_>, seat: usize, cell: Index) {
        let Some(&key) = editor.world().thing_of(cell, Cell::Key) else { return };
        editor.remove(cell);
        editor.note_meal(seat, cell, Cell::Key, 0);
        if let Some(chest) = editor.world().group(key.group).iter().find(|thing| thing.kind == Cell::Chest) {
            editor.ripen(chest.cell);
        }
    }

    fn steps_to_food(&self, view: &View<'_>, steps: &dyn Fn(Index) -> u32) -> u32 {
        let nearest = view.world.things().of_kind(Cell::Key).map(|key| steps(key.cell)).min();
        // No way from a key to its chest is longer than the board is large.
        nearest.unwrap_or(Board::UNREACHED).saturating_add(view.board.area())
    }
}

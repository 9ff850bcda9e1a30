//! Walls: the 1st, 3rd, 5th… food raises a stone.

use crate::board::Cell;
use crate::event::Event;
use crate::world::{Editor, Twist};

pub(super) struct Walls;

impl Twist for Walls {
    fn ate(&self, editor: &mut Editor<'_>, seat: usize) {
        if editor.contestant(seat).eaten % 2 == 1
            && let Some(cell) = editor.lone_cell()
        {
            editor.put(cell, Cell::Stone);
            editor.emit(Event::StoneRaised { cell });
            editor.drop_unfair_meals();
        }
    }
}

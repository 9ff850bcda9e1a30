//! Statues: each food leaves a stone cast of the body. It cracks at the next meal, and crumbles at the one after.

use crate::board::Cell;
use crate::event::Event;
use crate::world::{Editor, Thing, Twist};

const CRACKED: u8 = 1;

pub(super) struct Statues;

impl Twist for Statues {
    fn ate(&self, editor: &mut Editor<'_>, seat: usize) {
        // The meals of one step count as one.
        let is_meal = |event: &&Event| matches!(event, Event::Ate { kind: Cell::Food, .. });
        if matches!(editor.events().iter().find(is_meal), Some(&Event::Ate { seat: first, .. }) if first == seat) {
            age(editor);
        }
        for depth in 0..editor.contestant(seat).snake.body().len() {
            let cell = editor.contestant(seat).snake.body()[depth];
            // What belongs to a meal stays, even under the snake.
            if editor.world().thing(cell).is_none_or(|thing| thing.group == 0) {
                editor.add(Thing::new(cell, Cell::Statue, 0));
            }
        }
    }

    /// A cast may part the board, and only the head's next steps show on which side it stays.
    fn after_step(&self, editor: &mut Editor<'_>) {
        editor.drop_unfair_meals();
    }

    fn make_room(&self, editor: &mut Editor<'_>) {
        editor.remove_all(Cell::Statue);
    }
}

fn age(editor: &mut Editor<'_>) {
    for cell in editor.world().cells_of(Cell::Statue) {
        if editor.world().thing(cell).is_some_and(|statue| statue.stage == CRACKED) {
            editor.remove(cell);
        }
        editor.edit(cell, &|statue| statue.stage = CRACKED);
    }
}

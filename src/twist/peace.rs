//! Peace: a step that would kill is not taken. With no way open, the snake's tail shortens until there is one.

use super::rescue;
use crate::board::{Board, Direction, Index};
use crate::event::Event;
use crate::world::{Editor, Twist, World};

pub(super) struct Peace;

impl Twist for Peace {
    /// A snake that goes for a food by a wall is likely to run into it.
    fn teaches_at(&self, _world: &World, floor: &Board, cell: Index) -> bool {
        floor.open_sides(cell) < 4
    }

    fn ate(&self, editor: &mut Editor<'_>, _seat: usize) {
        rescue::note_meal(editor);
    }

    fn after_step(&self, editor: &mut Editor<'_>) {
        for seat in 0..editor.rules().snakes() {
            let has_moved =
                editor.events().iter().any(|event| matches!(event, Event::Moved { seat: mover, .. } if *mover == seat));
            if has_moved {
                rescue::note_try(editor);
            }
            if has_moved || !editor.contestant(seat).is_playing() {
                continue;
            }
            editor.emit(Event::Waited { seat, cell: editor.contestant(seat).snake.head() });
            // An arrow must not hold it against a wall for good.
            editor.force(seat, None);
            let view = editor.world().view(editor.rules(), seat);
            let is_open = |way| view.snake.resolve(way) == way && view.target(way).is_ok();
            if !Direction::ALL.into_iter().any(is_open) {
                editor.cut(seat, (view.snake.length() - 1).max(1));
                rescue::note_try(editor);
            }
        }
        // A contest ends by its rings or its clock.
        if editor.rules().contest().is_none() {
            rescue::after_step(editor);
        }
    }
}

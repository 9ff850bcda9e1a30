//! Arrows: each turn leaves an arrow. Crossing it forces its heading and uses it up, and meeting it head on kills.

use crate::board::{Cell, Index, Touch};
use crate::event::Event;
use crate::outcome::Cause;
use crate::world::{Editor, Move, Thing, Twist, View};

/// The board keeps an arrow for this many open cells, and then the oldest goes. More could not be read at speed.
const CELLS_PER_ARROW: u32 = 20;

pub(super) struct Arrows;

impl Twist for Arrows {
    fn aim(&self, view: &View<'_>, _from: Index, step: &mut Move) {
        if view.board.get(step.to) == Cell::Arrow
            && let Some(arrow) = view.world.thing(step.to)
        {
            step.onward = arrow.heading;
            if arrow.heading == step.heading.opposite() {
                step.touch = Touch::Kill(Cause::Arrow);
            }
        }
    }

    fn entered(&self, editor: &mut Editor<'_>, seat: usize, cell: Index) {
        if let Some(&arrow) = editor.world().thing_of(cell, Cell::Arrow) {
            editor.remove(cell);
            editor.note_meal(seat, cell, Cell::Arrow, 0);
            editor.force(seat, Some(arrow.heading));
        }
    }

    fn after_step(&self, editor: &mut Editor<'_>) {
        for place in 0..editor.events().len() {
            if let Event::Turned { cell, heading, .. } = editor.events()[place]
                && editor.world().thing(cell).is_none_or(|old| old.kind == Cell::Arrow)
            {
                editor.add(Thing { heading, ..Thing::new(cell, Cell::Arrow, 0) });
            }
        }
        let most = (editor.rules().open_cells() / CELLS_PER_ARROW).max(1) as usize;
        for _ in most..editor.world().things().count(Cell::Arrow) {
            let oldest = editor.world().things().of_kind(Cell::Arrow).next().map(|arrow| arrow.cell);
            oldest.inspect(|&oldest| editor.remove(oldest));
        }
    }

    fn make_room(&self, editor: &mut Editor<'_>) {
        editor.remove_all(Cell::Arrow);
    }
}

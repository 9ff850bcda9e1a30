//! Mines: one guards the way to a food. A head beside it lights its fuse, and the blast kills a head that is beside it then.

use crate::board::{Board, Cell, Index, Touch};
use crate::event::Event;
use crate::outcome::Cause;
use crate::world::{Editor, Move, Thing, Twist, View, work};

/// Just long enough to pass a mine in a straight line.
const FUSE_STEPS: u8 = 3;
/// How far a mine lies from its food: in the way, but with the food outside the blast.
const GUARD_STEPS: u32 = 3;
/// The board holds a mine for each snake, and one more for this many foods eaten.
const FOODS_PER_MINE: usize = 2;

pub(super) struct Mines;

impl Twist for Mines {
    fn dealt(&self, editor: &mut Editor<'_>, food: Index, _group: u32) {
        let world = editor.world();
        let eaten: usize = world.contestants().iter().map(|one| one.eaten as usize).sum();
        if world.things().count(Cell::Mine) >= world.contestants().len() + eaten / FOODS_PER_MINE {
            return;
        }
        let heads = world.heads();
        let guard = editor.fair_cell_near(food, GUARD_STEPS, &|world, floor, cell| {
            floor.distance(cell, food) == GUARD_STEPS
                && world.head_distance(&heads, cell) < world.head_distance(&heads, food)
                && world.stands_alone(floor, cell)
        });
        if let Some(cell) = guard.or_else(|| editor.lone_cell()) {
            editor.add(Thing::new(cell, Cell::Mine, 0));
            editor.drop_unfair_meals();
        }
    }

    fn aim(&self, view: &View<'_>, from: Index, step: &mut Move) {
        let is_next_step = view.world.images(view.snake.head()).contains(&from);
        let blasts = |mine: &Thing| mine.stage == 1 && is_beside(view.board, mine.cell, step.to);
        if is_next_step && view.world.things().of_kind(Cell::Mine).any(blasts) {
            step.touch = Touch::Kill(Cause::Mine);
        }
    }

    fn after_step(&self, editor: &mut Editor<'_>) {
        let heads = editor.world().heads();
        editor.count_work(work::WATCHED_THING * (editor.world().things().count(Cell::Mine) * heads.len()) as u64);
        for cell in editor.world().cells_of(Cell::Mine) {
            let is_touched = heads.iter().any(|&head| is_beside(editor.world().board(), cell, head));
            match editor.world().thing(cell).map_or(0, |mine| mine.stage) {
                0 if !is_touched => {}
                1 => {
                    editor.remove(cell);
                    editor.emit(Event::Exploded { cell });
                }
                stage => {
                    editor.edit(cell, &|mine| mine.stage = stage.checked_sub(1).unwrap_or(FUSE_STEPS));
                    editor.emit(Event::FuseBurned { cell });
                }
            }
        }
    }
}

/// Corners count.
fn is_beside(board: &Board, mine: Index, cell: Index) -> bool {
    let (columns, rows) = board.gaps(mine, cell);
    columns.max(rows) <= 1
}

//! The way out for a lone snake that cannot die and is cut off from all food, whose game could neither go on nor end.
//!
//! Replays that were made before this rule must play without it, so a replay notes the step at which it first acted.

use crate::board::{Board, Cell, Direction, Flood, Touch};
use crate::outcome::{Ending, Finish};
use crate::twist_set::Trait;
use crate::world::{Editor, RescueState, View};

/// A way to food is looked for each time that the snake has gone this many more steps without a meal.
const STEPS_PER_LOOK: u64 = 32;
/// A look may cover this many cells for each step of the largest power of two that divides those steps. So a small room
/// is noticed soon, a large one later, and no board makes the looks dear.
const CELLS_PER_STEP: u64 = 8;
/// Where twists bend the way to food, a look can be fooled, as by two crates that block each other. So a snake is also
/// rescued once it has tried for this many steps for each cell, and on a small board for at least `LEAST_TRIES`.
const TRIES_PER_CELL: u64 = 4;
const LEAST_TRIES: u64 = 1024;

pub(super) fn note_meal(editor: &mut Editor<'_>) {
    let step = editor.world().steps();
    let state = &mut editor.twist_states().rescue;
    state.last_meal = step;
    state.tries = 0;
}

/// The snake has moved, or had no way open.
pub(super) fn note_try(editor: &mut Editor<'_>) {
    editor.twist_states().rescue.tries += 1;
}

/// Clears what the twists can spare if the snake is cut off. If that is not enough, food is brought to it.
pub(super) fn after_step(editor: &mut Editor<'_>) {
    let world = editor.world();
    let step = world.steps();
    let RescueState { last_meal, tries, earliest, .. } = world.twist_states().rescue;
    let hunger = step - last_meal;
    if step < earliest || hunger == 0 || !hunger.is_multiple_of(STEPS_PER_LOOK) {
        return;
    }
    let most_tries = LEAST_TRIES.max(TRIES_PER_CELL * u64::from(world.board().area()));
    let has_failed = world.twists().have(Trait::AltersMovement) && tries >= most_tries;
    if !has_failed && !is_cut_off(editor, CELLS_PER_STEP << hunger.trailing_zeros()) {
        return;
    }

    let state = &mut editor.twist_states().rescue;
    state.first.get_or_insert(step);
    state.tries = 0;
    for twist in editor.world().hooks() {
        twist.make_room(editor);
    }
    if has_failed || is_cut_off(editor, u64::MAX) {
        bring_food(editor);
    }
}

/// Swaps the meals for one plain food that the snake can get to. With no cell for it, the snake has filled all it can.
fn bring_food(editor: &mut Editor<'_>) {
    let parts = editor.world().things().of_meals().map(|thing| thing.cell).collect();
    for cell in [parts, editor.world().foods().to_vec()].concat() {
        editor.remove(cell);
    }
    let mut cells = room_without_food(editor, u64::MAX).map_or(Vec::new(), |room| room.cells());
    cells.retain(|&cell| editor.world().board().get(cell) == Cell::Empty);
    if cells.is_empty() {
        editor.end(0, Ending::Full);
        return editor.end_game(Finish::Full);
    }
    let place = editor.twist_dice().below(cells.len() as u32);
    editor.put(cells[place as usize], Cell::Food);
}

/// Whether the snake is shut in at most `most_cells`, with no food and no means to get one.
fn is_cut_off(editor: &mut Editor<'_>, most_cells: u64) -> bool {
    let Some(room) = room_without_food(editor, most_cells) else { return false };
    let view = editor.world().view(editor.rules(), 0);
    let steps = |cell| room.steps(cell);
    let is_hopeless = view.world.hooks().all(|twist| twist.steps_to_food(&view, &steps) == Board::UNREACHED);
    editor.count_flood(view.board.area());
    is_hopeless
}

/// All the cells that the snake can get to, if they are at most `most_cells` and none has food.
fn room_without_food(editor: &mut Editor<'_>, most_cells: u64) -> Option<Flood> {
    let view = editor.world().view(editor.rules(), 0);
    let mut room = Flood::new(view.board, &[view.snake.head()]);
    let is_barren = spreads_in_vain(&view, &mut room, most_cells);
    editor.count_flood(room.count());
    is_barren.then_some(room)
}

/// Whether the flood comes to an end within `most_cells`, and meets no food.
fn spreads_in_vain(view: &View<'_>, room: &mut Flood, most_cells: u64) -> bool {
    while let Some(from) = room.visit() {
        for way in Direction::ALL {
            let Some(ahead) = view.board.neighbour(from, way) else { continue };
            match view.aim(from, way) {
                // The snake's own body will move on, but may leave something solid behind.
                _ if view.board.get(ahead).touch() == Touch::Snake && view.world.is_open(from, way) => {
                    room.enter(from, ahead)
                }
                Ok(step) if step.touch == Touch::Feed => return false,
                Ok(step) if view.board.get(step.to) != Cell::Crate => room.enter(from, step.to),
                _ => {}
            }
        }
        if u64::from(room.count()) > most_cells {
            return false;
        }
    }
    true
}

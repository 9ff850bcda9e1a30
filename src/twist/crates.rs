//! Crates: a crate that is pushed onto a mark becomes food.

use crate::board::{Board, Cell, Direction, Flood, Index, Touch};
use crate::event::{Event, Shift};
use crate::world::{Editor, Move, Thing, Twist, View, World};

/// A crate is dealt this many pushes from a mark.
const PUSHES: std::ops::RangeInclusive<u32> = 2..=4;
/// What a pilot counts for a push, so that no walk round the crate outweighs one.
const STEPS_PER_PUSH: u32 = 64;
/// A pilot looks for crates on this many cells round the marks, which holds all that are as they were dealt.
const PILOT_CELLS: u32 = 4096;

pub(super) struct Crates;

impl Twist for Crates {
    fn dealt(&self, editor: &mut Editor<'_>, food: Index, group: u32) {
        // A mark by a wall would have the snake push its crate into a corner.
        let mark = editor.put_in_the_open(food);
        editor.turn_into(mark, Cell::Mark);
        if !deal_crate(editor, group) {
            editor.turn_into(mark, Cell::Food);
        }
    }

    fn aim(&self, view: &View<'_>, _from: Index, step: &mut Move) {
        if view.board.get(step.to) == Cell::Crate && beyond(view.board, step.to, step.heading).is_some() {
            step.touch = Touch::Twist;
        }
    }

    fn entered(&self, editor: &mut Editor<'_>, seat: usize, cell: Index) {
        let world = editor.world();
        let Some(&Thing { group, .. }) = world.thing_of(cell, Cell::Crate) else { return };
        // Another head may have taken the cell beyond on this same step.
        match beyond(world.board(), cell, world.contestant(seat).snake.heading()) {
            Some(mark) if world.board().get(mark) == Cell::Mark => {
                editor.emit(Event::Delivered { seat, cell: mark });
                deliver(editor, cell, mark);
            }
            Some(next) if stranded(editor, vec![next]).is_empty() => {
                editor.shift(cell, next, Shift::Pushed(seat as u8))
            }
            _ => {
                editor.remove(cell);
                if !deal_crate(editor, group) {
                    let mark = editor.world().group(group).first().map(|thing| thing.cell);
                    mark.inspect(|&mark| editor.remove_group(mark));
                }
            }
        }
    }

    /// Something solid may have appeared in a crate's way.
    fn after_step(&self, editor: &mut Editor<'_>) {
        if !editor.events().iter().any(|event| matches!(event, Event::Appeared { .. } | Event::Ate { .. })) {
            return;
        }
        for stuck in stranded(editor, editor.world().cells_of(Cell::Crate)) {
            editor.remove_group(stuck);
        }
    }

    fn steps_to_food(&self, view: &View<'_>, steps: &dyn Fn(Index) -> u32) -> u32 {
        let is_enough = &mut |pushes: &Flood, _| pushes.count() > PILOT_CELLS;
        let pushes = pushes_to_mark(view.world, view.world.floor().board(), is_enough);
        let mut least = Board::UNREACHED;
        for cell in view.world.cells_of(Cell::Crate) {
            for way in Direction::ALL {
                if let (Some((next, _)), Some((behind, _))) =
                    (view.board.beside(cell, way), view.board.beside(cell, way.opposite()))
                {
                    let pushing = pushes.steps(next).saturating_add(1).saturating_mul(STEPS_PER_PUSH);
                    least = least.min(pushing.saturating_add(steps(behind)));
                }
            }
        }
        least
    }
}

/// The cell that a crate would be pushed to, if it is free.
fn beyond(board: &Board, cell: Index, way: Direction) -> Option<Index> {
    board.beside(cell, way).map(|(next, _)| next).filter(|&next| matches!(board.get(next), Cell::Empty | Cell::Mark))
}

/// All marks look alike, so any will do, and the crate that was dealt with that one takes over this crate's own.
fn deliver(editor: &mut Editor<'_>, pushed: Index, mark: Index) {
    let group_of = |cell| editor.world().thing(cell).map_or(0, |thing| thing.group);
    let own = group_of(pushed);
    let other = group_of(mark);
    editor.remove(pushed);
    for cell in editor.world().cells_of(Cell::Crate) {
        editor.edit(cell, &|thing| thing.group = if thing.group == other { own } else { thing.group });
    }
    editor.ripen(mark);
}

fn deal_crate(editor: &mut Editor<'_>, group: u32) -> bool {
    let floor = editor.floor();
    let pushes = pushes_to_mark(editor.world(), floor.board(), &mut |pushes, cell| pushes.steps(cell) == *PUSHES.end());
    editor.count_flood(pushes.count());
    let cell = editor.fair_cell_among(&|_, _| pushes.cells(), &|world, floor, cell| {
        PUSHES.contains(&pushes.steps(cell)) && world.stands_alone(floor, cell)
    });
    cell.inspect(|&cell| editor.add(Thing::new(cell, Cell::Crate, group))).is_some()
}

/// Those of the cells from which no crate can be pushed to a mark.
fn stranded(editor: &mut Editor<'_>, mut cells: Vec<Index>) -> Vec<Index> {
    let floor = editor.floor();
    let is_rough = editor.world().is_rough();
    let pushes = pushes_to_mark(editor.world(), floor.board(), &mut |pushes, _| {
        while cells.pop_if(|cell| pushes.has(*cell)).is_some() {}
        cells.is_empty() || (is_rough && pushes.count() > PILOT_CELLS)
    });
    editor.count_flood(pushes.count());
    cells.retain(|&cell| !pushes.has(cell));
    cells
}

/// The fewest pushes that take a crate to a mark, for ever further cells. Before it goes on from one, it asks whether it
/// has found enough.
fn pushes_to_mark(world: &World, floor: &Board, is_enough: &mut dyn FnMut(&Flood, Index) -> bool) -> Flood {
    let is_open = |&cell: &Index| floor.get(cell) == Cell::Empty;
    let mut pushes = Flood::new(floor, &world.cells_of(Cell::Mark));
    while let Some(cell) = pushes.visit().filter(|&cell| !is_enough(&pushes, cell)) {
        // A crate comes from a cell beside this one, and its pusher from the cell behind that.
        for (way, &from) in floor.sides(cell).iter().enumerate() {
            if let Some(from) = from.filter(|from| is_open(from) && !pushes.has(*from))
                && floor.sides(from)[way].as_ref().is_some_and(is_open)
            {
                pushes.enter(cell, from);
            }
        }
    }
    pushes
}

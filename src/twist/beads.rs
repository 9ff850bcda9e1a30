//! Beads: a body is solid on only one colour of the checker, so a head can cross it through the gaps.

use crate::board::{Board, Cell, Direction, Index, Touch};
use crate::world::{Editor, Move, Twist, View, World};

pub(super) struct Beads;

impl Twist for Beads {
    /// A food beside the body makes the snake loop back, and then its own body is in its way.
    fn teaches_at(&self, world: &World, floor: &Board, cell: Index) -> bool {
        let is_body = |next: Index| world.board().get(next) == Cell::Body;
        let sides = floor.sides(cell);
        (0..sides.len()).any(|way| match sides[way] {
            Some(side) if floor.get(side) == Cell::Warp => {
                floor.neighbour(cell, Direction::ALL[way]).is_some_and(is_body)
            }
            side => side.is_some_and(is_body),
        })
    }

    /// The gaps are on the colour that the top left cell does not have.
    fn aim(&self, view: &View<'_>, _from: Index, step: &mut Move) {
        let (x, y) = view.board.position(step.to);
        if step.touch == Touch::Snake
            && view.board.get(step.to) == Cell::Body
            && (x + y) % 2 == 1
            && !view.is_closed(step.to)
        {
            step.touch = Touch::Pass;
        }
    }

    /// Where a head and a body share a cell, the board shows the head.
    fn after_step(&self, editor: &mut Editor<'_>) {
        editor.show_heads();
    }
}

//! A look at the few cells round one, at a cost that does not depend on the board.

use crate::board::{Cell, Direction, Index};
use crate::world::View;

/// A look reaches at most this many cells each way, so that a row of them fits in one number.
const REACH: usize = 15;
const MOST_CELLS: usize = 256;
/// The scent of a food that is one step away. It falls with the square of the steps.
const SCENT: i32 = 900;

pub(super) struct Glimpse {
    /// How many of the cells that it looked for it could get to.
    pub room: u32,
    pub scent: i32,
}

/// Looks over that many cells, the nearest first, as a head on `start` could reach them.
pub(super) fn look(view: &View<'_>, start: Index, cells: u32) -> Glimpse {
    let board = view.board;
    let mut seen = [0_u32; 2 * REACH + 1];
    seen[REACH] = 1 << REACH;
    // Each cell, its column and row in the look, and the steps to it.
    let mut queue = [(start, REACH as u8, REACH as u8, 1_u8); MOST_CELLS];
    let (mut found, mut scent) = (1, 0);
    for next in 0..cells as usize {
        if next == found {
            return Glimpse { room: next as u32, scent };
        }
        let (cell, column, row, steps) = queue[next];
        if board.get(cell) == Cell::Food {
            scent += SCENT / i32::from(steps).pow(2);
        }
        // A way that leads out of sight is taken to have room.
        if [column, row].iter().any(|&place| usize::from(place).is_multiple_of(2 * REACH)) {
            break;
        }
        let places = [(column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)];
        for (way, side) in board.sides(cell).into_iter().enumerate() {
            let (column, row) = places[way];
            let Some(side) = side.filter(|_| seen[usize::from(row)] >> column & 1 == 0) else { continue };
            let is_open = match board.get(side) {
                Cell::Empty => true,
                Cell::Stone | Cell::Body | Cell::Head => false,
                _ => view.aim(cell, Direction::ALL[way]).is_ok(),
            };
            if is_open && found < MOST_CELLS {
                seen[usize::from(row)] |= 1 << column;
                queue[found] = (side, column, row, steps + 1);
                found += 1;
            }
        }
    }
    Glimpse { room: cells, scent }
}

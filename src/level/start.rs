//! Where a snake starts in a maze that does not say, or does not say which way.

use std::cmp::Reverse;

use crate::board::{Board, Cell, Direction, Index};

/// This much room ahead is as good as any more.
const ENOUGH_RUNWAY: usize = 8;

/// The way with the most room ahead, right before the others.
pub(super) fn choose_heading(board: &Board, head: Index) -> Direction {
    let clockwise_from_right = [1, 2, 3, 0].map(|quarters| Direction::Up.turned(quarters));
    let best = clockwise_from_right.into_iter().min_by_key(|&direction| Reverse(runway(board, head, direction)));
    best.unwrap_or(Direction::Right)
}

/// A cell of the largest room with a clear run ahead, near the middle of the board's left half.
pub(super) fn choose_cell(board: &Board) -> Option<Index> {
    let mut unvisited = board.clone();
    let mut largest = Vec::new();
    for cell in 0..board.area() {
        if unvisited.get(cell) == Cell::Empty {
            let room = unvisited.fill_from(cell);
            if room.len() > largest.len() {
                largest = room;
            }
        }
    }
    largest.into_iter().min_by_key(|&cell| {
        let (x, y) = board.position(cell);
        let off_centre = x.abs_diff(board.width() / 4) + y.abs_diff(board.height() / 2);
        (Reverse(runway(board, cell, choose_heading(board, cell))), off_centre)
    })
}

fn runway(board: &Board, from: Index, direction: Direction) -> usize {
    std::iter::successors(Some(from), |&cell| board.open_neighbour(cell, direction)).skip(1).take(ENOUGH_RUNWAY).count()
}

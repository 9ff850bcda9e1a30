//! The arena: points for a kill, and a safe place to come back to.

use super::returns::{Returns, Spot, heads_to_avoid};
use crate::board::{Board, Cell, Index};
use crate::event::Event;
use crate::level;
use crate::outcome::Crash;
use crate::rules::Contest;
use crate::world::{Editor, World, work};

pub(super) const RETURNS: Returns =
    Returns { away_steps: 15, notice_steps: 8, second_notice_steps: 0, length: 3, choose: choose_spot };

/// Any spot this many steps from the other heads is as good as a farther one.
const ENOUGH_STEPS_APART: u32 = 10;
/// A chosen spot is kept while this many cells from it on are clear, and no head is that near.
const CLEAR_CELLS: u32 = 3;

pub(super) fn reward_kills(editor: &mut Editor<'_>) {
    for place in 0..editor.events().len() {
        if let Event::Died { crash: Crash { by: Some(killer), .. }, .. } = editor.events()[place] {
            editor.award(killer.into(), Contest::KILL_POINTS);
        }
    }
}

fn choose_spot(editor: &mut Editor<'_>, _seat: usize, chosen: Option<Spot>) -> Option<Spot> {
    let (board, heads) = (obstacles(editor.world()), heads_to_avoid(editor.world()));
    let kept = chosen.filter(|&spot| is_safe(&board, &heads, spot));
    editor.count_work(u64::from(board.area()) * if kept.is_some() { 1 } else { 2 * work::TRIED_CELL });
    kept.or_else(|| level::choose_apart(&board, &heads, ENOUGH_STEPS_APART))
}

/// The board with all that is in the way as stone.
fn obstacles(world: &World) -> Board {
    let mut board = world.board().clone();
    for cell in 0..board.area() {
        let (own, image) = (world.board().get(cell), world.board().get(world.images(cell)[1]));
        // Food is in nobody's way, but a twin could not come back on it.
        let is_clear = matches!((own, image), (Cell::Empty, Cell::Empty) | (Cell::Food, _) | (Cell::Warp, _));
        if !is_clear || (world.is_doubled() && cell == board.opposite(cell)) {
            board.set(cell, Cell::Stone);
        }
    }
    board
}

fn is_safe(board: &Board, heads: &[Index], (head, heading): Spot) -> bool {
    let last_clear = (1..CLEAR_CELLS).try_fold(head, |cell, _| board.open_neighbour(cell, heading));
    board.get(head) == Cell::Empty && last_clear.is_some() && !board.flood(heads, CLEAR_CELLS).has(head)
}

//! Where rivals may have got to in the steps that a client has not yet heard of.

use crate::board::{Cell, Direction, Index, Touch};
use crate::event::Event;
use crate::game::Game;
use crate::world::Presence;

/// Cells further from the player's head are not marked, since they would only clutter the board.
const NEAR_CELLS: u32 = 3;
const MOST_STEPS: u64 = 4;
/// A snake comes back somewhere else if a head is this near its spot.
const RETURN_CLEARANCE: u32 = 3;

/// Each rival that is on the board, with its head and its twin's.
fn rivals(game: &Game, own: usize) -> impl Iterator<Item = (usize, [Index; 2])> {
    let others = game.contestants().iter().enumerate().filter(move |&(seat, one)| seat != own && one.is_on_board());
    others.map(|(seat, one)| (seat, game.world().images(one.snake.head())))
}

/// The cells near the player's head that look free, and that a rival may have entered in that many steps at its
/// present gait.
pub(super) fn doubtful_cells(confirmed: &Game, predicted: &Game, own: usize, steps: u64) -> Vec<(Index, usize)> {
    let board = confirmed.board();
    let own_heads = predicted.world().images(predicted.contestants()[own].snake.head());
    let is_open = |&cell: &Index| !matches!(predicted.board().get(cell).touch(), Touch::Kill(_) | Touch::Snake);
    let mut found: Vec<(Index, usize)> = Vec::new();
    for (seat, heads) in rivals(confirmed, own).filter(|_| predicted.contestants()[own].is_on_board()) {
        let cells = steps.min(MOST_STEPS) as u32 * if confirmed.contestants()[seat].is_dashing { 2 } else { 1 };
        let is_in_reach = |&head: &Index| own_heads.iter().any(|&own| board.distance(own, head) <= cells + NEAR_CELLS);
        let mut front = Vec::from_iter(heads.into_iter().filter(|head| is_in_reach(head) || !board.warps.is_empty()));
        for _ in 0..cells {
            let beside = front.iter().flat_map(|&cell| Direction::ALL.map(|way| board.neighbour(cell, way))).flatten();
            front = beside.filter(is_open).collect();
            front.sort_unstable();
            front.dedup();
            found.extend(front.iter().map(|&cell| (cell, seat)));
        }
    }
    found.retain(|&(cell, _)| own_heads.iter().any(|&head| board.distance(head, cell) <= NEAR_CELLS));
    found.retain(|&(cell, _)| board.get(cell).touch() != Touch::Snake || confirmed.world().covers(own, cell));
    found.sort_unstable();
    found.dedup_by_key(|&mut (cell, _)| cell);
    found
}

/// Whether the predicted step puts the player's head somewhere that a rival could still change: by taking a portal or a
/// food that flips first, or by spoiling the spot of a return. Such a step waits, so that it is never taken back.
pub(super) fn is_contested(confirmed: &Game, predicted: &Game, own: usize) -> bool {
    let steps = (predicted.steps() - confirmed.steps()) as u32;
    let board = confirmed.board();
    let is_within = |cell, steps| {
        rivals(confirmed, own).flat_map(|(_, heads)| heads).any(|head| board.distance(head, cell) <= steps)
    };
    let has_flipped = predicted.events().iter().any(|event| matches!(event, Event::Flipped { .. }));
    predicted.events().iter().any(|event| match *event {
        Event::Moved { cell, entry, .. } if entry != cell => is_within(cell, steps) || is_within(entry, steps),
        Event::Ate { cell, kind: Cell::Food, .. } if has_flipped => is_within(cell, steps),
        // In a meadow food may grow on the spot at any step.
        Event::Returned { seat, .. } if seat == own && confirmed.rules().is_meadow() => true,
        Event::Returned { seat, cell } if seat == own => {
            let is_announced = matches!(confirmed.contestants()[own].presence, Presence::Away { spot: Some((spot, _)), .. } if spot == cell);
            // A meal deals a food anywhere and may make its eater jump, and a food nearby may move.
            let mut foods = (0..board.area()).filter(|&food| board.get(food) == Cell::Food);
            !is_announced
                || is_within(cell, steps + RETURN_CLEARANCE)
                || foods.any(|food| is_within(food, steps) || board.distance(food, cell) <= steps)
        }
        _ => false,
    })
}

//! The arena: a dead snake turns to food, and comes back.

use crate::board::{Board, Cell, Direction, Index};
use crate::event::Event;
use crate::level;
use crate::outcome::Crash;
use crate::rules::{Contest, Start};
use crate::world::{Editor, Presence, World, work};

/// A snake's spot is chosen this many steps before it comes back, so that its player can find it.
const NOTICE_STEPS: u64 = 8;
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

pub(super) fn go_on(editor: &mut Editor<'_>) {
    let seats = seats_by_place(editor.world());
    for &seat in &seats {
        let contestant = &editor.world().contestants()[seat];
        let is_away = matches!(contestant.presence, Presence::Away { .. });
        if !contestant.is_playing() && !is_away && !contestant.has_forfeited() {
            turn_to_food(editor, seat);
        }
    }
    for &seat in &seats {
        if let Presence::Away { until, spot } = editor.world().contestants()[seat].presence
            && until <= editor.world().steps() + NOTICE_STEPS
        {
            prepare_return(editor, seat, until, spot);
        }
    }
}

/// The seats in the order of their heads' cells, so that a low number never chooses first.
fn seats_by_place(world: &World) -> Vec<usize> {
    let head = |seat: usize| world.contestants()[seat].snake.head();
    let mut seats = Vec::new();
    for seat in 0..world.contestants().len() {
        seats.insert(seats.partition_point(|&other| head(other) < head(seat)), seat);
    }
    seats
}

fn turn_to_food(editor: &mut Editor<'_>, seat: usize) {
    let until = editor.world().steps() + Contest::AWAY_STEPS;
    editor.lift(seat, Presence::Away { until, spot: None });
    for depth in (0..editor.world().contestants()[seat].snake.body().len()).step_by(2) {
        let cell = editor.world().contestants()[seat].snake.body()[depth];
        if editor.world().board().get(cell) == Cell::Empty {
            editor.put(cell, Cell::Food);
        }
    }
}

/// Chooses a spot, and once the snake is due brings it back there, or somewhere else if that is no longer safe.
fn prepare_return(editor: &mut Editor<'_>, seat: usize, until: u64, chosen: Option<(Index, Direction)>) {
    let is_due = until <= editor.world().steps();
    if chosen.is_some() && !is_due {
        return;
    }
    editor.lift(seat, Presence::Away { until, spot: None });
    let (board, heads) = obstacles(editor.world());
    let kept = chosen.filter(|&spot| is_safe(&board, &heads, spot));
    editor.count_work(u64::from(board.area()) * if kept.is_some() { 1 } else { 2 * work::TRIED_CELL });
    match kept.or_else(|| level::choose_apart(&board, &heads, ENOUGH_STEPS_APART)) {
        Some((head, heading)) if is_due => {
            let length = editor.rules().start_length().min(Contest::RETURN_LENGTH);
            editor.bring_back(seat, Start { head, heading, length, laid: 1 });
        }
        spot => editor.lift(seat, Presence::Away { until, spot }),
    }
}

/// The board with all that is in the way as stone, and the heads that are on it or about to be.
fn obstacles(world: &World) -> (Board, Vec<Index>) {
    let mut board = world.board().clone();
    for cell in 0..board.area() {
        let (own, image) = (world.board().get(cell), world.board().get(world.images(cell)[1]));
        // Food is in nobody's way, but a twin could not come back on it.
        let is_clear = matches!((own, image), (Cell::Empty, Cell::Empty) | (Cell::Food, _) | (Cell::Warp, _));
        if !is_clear || (world.is_doubled() && cell == board.opposite(cell)) {
            board.set(cell, Cell::Stone);
        }
    }
    let mut heads = Vec::new();
    for contestant in world.contestants() {
        match contestant.presence {
            Presence::Here => {
                heads.extend(world.images(contestant.snake.head()));
            }
            Presence::Away { spot: Some((cell, _)), .. } => heads.extend(world.images(cell)),
            Presence::Away { .. } | Presence::Out => {}
        }
    }
    (board, heads)
}

fn is_safe(board: &Board, heads: &[Index], (head, heading): (Index, Direction)) -> bool {
    let last_clear = (1..CLEAR_CELLS).try_fold(head, |cell, _| board.open_neighbour(cell, heading));
    board.get(head) == Cell::Empty && last_clear.is_some() && !board.flood(heads, CLEAR_CELLS).has(head)
}

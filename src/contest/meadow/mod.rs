//! The meadow: the price of a dash, the greatest length, the crown, and a quiet place to come back to.
//!
//! Replays rely on every number here and in the files beside it: a change needs a new revision of the contest.

mod food;
mod landscape;
#[cfg(test)]
mod tests;

pub(crate) use food::sow;

use super::returns::{Returns, Spot, heads_to_avoid};
use crate::action::{Action, Gait};
use crate::board::{Board, Cell, Direction, Touch};
use crate::event::Event;
use crate::outcome::{Cause, Ending};
use crate::rng::Stream;
use crate::world::Editor;

/// The camera has to show the crash, and then to travel.
pub(super) const RETURNS: Returns =
    Returns { away_steps: 20, notice_steps: 12, second_notice_steps: 6, length: 4, choose: choose_spot };

/// A dash costs one segment for this many of its steps. They are counted over a life, so short bursts cost as much.
const DASHED_STEPS_PER_DROP: u32 = 3;
/// A dash takes no snake below this length.
const SHORTEST: u32 = 4;

/// The quietest of so many spots is chosen.
const TRIED_SPOTS: u32 = 40;
/// A spot has this many open cells before it when it is chosen, and the second many when the snake comes.
const CLEAR_RUN: u32 = 10;
const LEAST_CLEAR_RUN: u32 = 5;
/// By then, no head is so near.
const TOO_NEAR: u32 = 3;

/// Lays out a new meadow round its snakes, and grows its food.
pub(crate) fn deal(editor: &mut Editor<'_>) {
    landscape::lay_out(editor);
    food::sow_all(editor);
    for seat in 0..editor.rules().snakes() {
        editor.note_length(seat);
    }
}

/// Scores the lengths that this step's meals gave, and only then takes the price of each dash.
pub(crate) fn after_moves(editor: &mut Editor<'_>, actions: &[Action]) {
    for (seat, action) in actions.iter().enumerate() {
        let contestant = editor.contestant(seat);
        let (is_playing, head) = (contestant.is_playing(), contestant.snake.head());
        let is_dashing = is_playing && action.gait == Gait::Dash;
        if contestant.is_on_board() {
            editor.note_length(seat);
        }
        if editor.note_dash(seat, is_dashing).is_multiple_of(DASHED_STEPS_PER_DROP) && is_dashing {
            drop_segment(editor, seat);
        }
        if action.gait == Gait::Retire {
            editor.wipe_score(seat);
            editor.emit(Event::Retired { seat, cell: head });
            if is_playing {
                editor.end(seat, Ending::Died(Cause::Time));
            }
        }
    }
    pass_crown(editor);
}

fn drop_segment(editor: &mut Editor<'_>, seat: usize) {
    let snake = &editor.contestant(seat).snake;
    let (length, tail) = (snake.length(), snake.tail());
    if length > SHORTEST {
        editor.cut(seat, length - 1);
        if editor.world().board().get(tail) == Cell::Empty {
            editor.put(tail, Cell::Food);
        }
    }
}

/// The longest living snake wears the crown. To take it, a snake must be longer than all the others.
pub(super) fn pass_crown(editor: &mut Editor<'_>) {
    let contestants = editor.world().contestants();
    let length = |seat: usize| if contestants[seat].is_playing() { contestants[seat].snake.length() } else { 0 };
    let longest = (0..contestants.len()).map(length).max().unwrap_or(0).max(1);
    let mut leaders = (0..contestants.len()).filter(|&seat| length(seat) == longest);
    let sole_leader = leaders.next().filter(|_| leaders.next().is_none());
    editor.crown(editor.world().crown().filter(|&wearer| length(wearer) == longest).or(sole_leader));
}

fn choose_spot(editor: &mut Editor<'_>, seat: usize, chosen: Option<Spot>) -> Option<Spot> {
    let world = editor.world();
    let (board, heads) = (world.board(), heads_to_avoid(world));
    let quiet = |&(cell, _): &Spot| world.head_distance(&heads, cell);
    if let Some(spot) = chosen.filter(|spot| is_clear(board, *spot, LEAST_CLEAR_RUN) && quiet(spot) > TOO_NEAR) {
        return Some(spot);
    }
    // The chance goes by where the snake fell, and not by its seat.
    let mut dice =
        editor.dice(Stream::RETURN, world.steps() as u32 * board.area() + world.contestant(seat).snake.head());
    let spots = (0..TRIED_SPOTS).map(|_| (dice.below(board.area()), Direction::Up.turned(dice.below(4))));
    spots.filter(|&spot| is_clear(board, spot, CLEAR_RUN)).max_by_key(quiet)
}

/// Whether the spot is empty, with nothing but food on that many cells before it.
fn is_clear(board: &Board, (head, heading): Spot, cells: u32) -> bool {
    let is_harmless = |&cell: &_| matches!(board.get(cell).touch(), Touch::Pass | Touch::Feed);
    board.get(head) == Cell::Empty
        && (0..cells).try_fold(head, |cell, _| board.neighbour(cell, heading).filter(is_harmless)).is_some()
}

//! Where a snake starts in a maze that does not say, or does not say which way.
//!
//! The start is part of a maze's record key. So the plain choice, the longest clear run, stands wherever it leaves the
//! snake room, and only a cramped one is replaced.
//!
//! A *room* is floor that connects, and its *yard* is what is left of it once the dead ends are filled in.

use std::cmp::Reverse;

use crate::board::{Board, Cell, Direction, Index};

/// A clear run this long is as good as any longer one.
const ENOUGH_RUNWAY: usize = 8;
/// A run that enters a dead end within this many cells leaves no time to turn aside.
const TIME_TO_TURN: usize = 3;
/// This many cells ahead are as good as any more.
const ENOUGH_ROOM: u32 = 16;
/// With fewer cells than this outside its dead ends, a maze has nowhere worth starting but in one.
const SMALLEST_YARD: u32 = 6;

/// A head this many steps from every other cannot be hit before it has had time to turn.
const OUT_OF_REACH: u32 = 4;

const HEADINGS_BY_PREFERENCE: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

/// The way that a head should face, in a maze that is sealed round it.
pub(super) fn choose_heading(board: &Board, head: Index) -> Direction {
    let plain = longest_run(board, head);
    let yard = without_dead_ends(board, Some(head));
    if has_room(&yard, head, plain) {
        return plain;
    }
    let roomy = HEADINGS_BY_PREFERENCE.into_iter().filter(|&heading| has_room(&yard, head, heading));
    roomy.min_by_key(|&heading| Reverse(runway(&yard, head, heading))).unwrap_or(plain)
}

/// A cell of the largest room, near the middle of the board's left half, and a heading with a clear run ahead.
pub(super) fn choose_start(board: &Board) -> Option<(Index, Direction)> {
    let cells = largest_room(board);
    let head =
        cells.iter().copied().min_by_key(|&cell| rank(board, cell, runway(board, cell, longest_run(board, cell))))?;
    let heading = longest_run(board, head);

    let mut room = board.clone();
    room.seal_unreachable(&[head]);
    let yard = without_dead_ends(&room, None);
    let has_time = runway(&yard, head, heading) >= runway(board, head, heading).min(TIME_TO_TURN);
    if has_time && has_room(&yard, head, heading) {
        return Some((head, heading));
    }
    let rank_in_yard = |cell, run| rank(&yard, cell, run);
    best_with_room(&yard, &cells, &rank_in_yard).or(Some((head, heading)))
}

/// Where one more snake can start among these heads: out of their reach, with a clear run ahead, and as far from them as
/// `enough_steps`. Stones are all that it keeps clear of.
pub(crate) fn choose_apart(board: &Board, heads: &[Index], enough_steps: u32) -> Option<(Index, Direction)> {
    let yard = without_dead_ends(board, None);
    let near = board.flood(heads, enough_steps);
    let cells: Vec<Index> = (0..board.area()).filter(|&cell| near.steps(cell) > 1).collect();
    best_with_room(&yard, &cells, &|cell, run| {
        let apart = near.steps(cell).min(enough_steps);
        let run = run as u32;
        let safety = apart.min(OUT_OF_REACH) + run.min(OUT_OF_REACH);
        Reverse([safety, apart, run, board.ring(cell)])
    })
}

/// What makes one start better than another, the weightiest first. Lower is better.
type Rank = Reverse<[u32; 4]>;

/// `rank` is given a cell and the clear run ahead of it, of which more must never rank worse.
fn best_with_room(yard: &Board, cells: &[Index], rank: &dyn Fn(Index, usize) -> Rank) -> Option<(Index, Direction)> {
    let mut best = None;
    let mut best_rank = None;
    for &cell in cells.iter().filter(|&&cell| yard.get(cell) == Cell::Empty) {
        if best_rank.is_some_and(|best| rank(cell, ENOUGH_RUNWAY) >= best) {
            continue;
        }
        for heading in HEADINGS_BY_PREFERENCE {
            let rank = rank(cell, runway(yard, cell, heading));
            if best_rank.is_none_or(|best| rank < best) && has_room(yard, cell, heading) {
                best = Some((cell, heading));
                best_rank = Some(rank);
            }
        }
    }
    best
}

fn rank(board: &Board, head: Index, run: usize) -> Rank {
    let (x, y) = board.position(head);
    let off_centre = x.abs_diff(board.width() / 4) + y.abs_diff(board.height() / 2);
    Reverse([run as u32, u32::MAX - off_centre, 0, 0])
}

fn largest_room(board: &Board) -> Vec<Index> {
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
    largest
}

fn longest_run(board: &Board, head: Index) -> Direction {
    let best = HEADINGS_BY_PREFERENCE.into_iter().min_by_key(|&heading| Reverse(runway(board, head, heading)));
    best.unwrap_or(Direction::Right)
}

fn runway(board: &Board, from: Index, direction: Direction) -> usize {
    std::iter::successors(Some(from), |&cell| board.open_neighbour(cell, direction)).skip(1).take(ENOUGH_RUNWAY).count()
}

/// The room with its dead ends turned to stone, but for the way out from `spared`. If too little is left, all of it.
pub(crate) fn without_dead_ends(room: &Board, spared: Option<Index>) -> Board {
    let mut yard = room.clone();
    yard.fill_dead_ends(spared.as_slice());
    if yard.empty_count() >= SMALLEST_YARD { yard } else { room.clone() }
}

/// Whether a head on this cell, once it has taken a step that way, has enough of the yard before it.
fn has_room(yard: &Board, head: Index, heading: Direction) -> bool {
    let Some(first) = yard.open_neighbour(head, heading) else { return false };
    let wanted = ENOUGH_ROOM.min(yard.empty_count() / 2) as usize;
    let mut ahead = vec![first];
    let mut visited = 0;
    while ahead.len() < wanted && visited < ahead.len() {
        let cell = ahead[visited];
        visited += 1;
        for next in Direction::ALL.into_iter().filter_map(|way| yard.open_neighbour(cell, way)) {
            if next != head && !ahead.contains(&next) {
                ahead.push(next);
            }
        }
    }
    ahead.len() >= wanted
}

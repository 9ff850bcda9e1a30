//! The board, and where each snake starts on it.

use super::modes::Head;
use super::{Limit, Options, RulesError};
use crate::board::{Board, Cell, Direction, Index};
use crate::level::{self, Level};

/// A board holds a snake for this many open cells, and for every start that its maze marks.
const CELLS_PER_SNAKE: u32 = 8;
/// Snakes that start on a ring are at least this many cells apart, if any ring is long enough.
const LEAST_GAP: u32 = 6;
/// No body is laid this near the front of another snake's head.
const CLEAR_AHEAD: usize = 2;
/// A start that mirrors another is taken only if it is this many steps from all of them.
const FAR_ENOUGH: u32 = 6;
/// Snakes that can be crossed start on one in this many open cells between them, but none longer than `MOST_TO_CROSS`.
const CELLS_PER_BEAD: u32 = 20;
const MOST_TO_CROSS: u32 = 16;

/// How a snake lies before its first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub head: Index,
    pub heading: Direction,
    pub length: u32,
    /// The cells that it covers, in a straight line back from the head. The rest is coiled on the last.
    pub laid: u32,
}

impl Start {
    /// The cells that it covers, head first. They end early at the board's edge.
    pub fn cells(self, board: &Board) -> Vec<Index> {
        line(board, self.head, self.heading.opposite(), self.laid as usize)
    }
}

/// A head's cell and heading for each seat.
type Heads = Vec<(Index, Direction)>;

/// The board with its stones, and the heads of that many snakes. Where they have twins, those follow.
pub(super) fn lay_out(options: &Options, snakes: u32, has_twins: bool) -> Result<(Board, Heads), RulesError> {
    let defaults = options.mode.defaults();
    if let Some(level) = &options.level {
        return match (options.width, options.height) {
            (Some(width), _) => Err(RulesError::SizeBesideLevel("width", width)),
            (_, Some(height)) => Err(RulesError::SizeBesideLevel("height", height)),
            _ => lay_out_maze(options, level, snakes, has_twins),
        };
    }
    let (usual_width, usual_height) = defaults.size_for(snakes);
    let width = Limit::WIDTH.check(options.width.unwrap_or(usual_width))?;
    let height = Limit::HEIGHT.check(options.height.unwrap_or(usual_height))?;
    let board = Board::new(width, height, options.edges.unwrap_or(defaults.edges));
    let bodies = 1 + u32::from(has_twins);
    let fit = board.area() / CELLS_PER_SNAKE / bodies;
    let heads = match defaults.head {
        _ if snakes > fit => return Err(RulesError::TooManySnakes { asked: snakes, fit }),
        _ if snakes * bodies > 1 => round_a_ring(&board, snakes * bodies),
        Head::At(x, y) => vec![(board.index(x.min(width - 2), y.min(height - 1)), Direction::Right)],
        Head::WidthOver(divisor) => vec![(board.index(width / divisor, height / 2), Direction::Right)],
    };
    Ok((board, heads))
}

fn lay_out_maze(options: &Options, level: &Level, snakes: u32, has_twins: bool) -> Result<(Board, Heads), RulesError> {
    let edges = options.edges.or(level.edges).unwrap_or(options.mode.defaults().edges);
    let (mut board, marked) = level.lay_out(edges, snakes as usize).map_err(RulesError::Level)?;
    if has_twins {
        share_stones(&mut board);
    }
    let mut marked = marked.into_iter();
    let mut heads = Vec::new();
    let mut twins = Vec::new();
    for fit in 0..snakes {
        let taken = [heads.as_slice(), &twins].concat();
        let is_clear = |&(cell, heading): &(Index, Direction)| {
            let is_free = board.get(cell) == Cell::Empty && taken.iter().all(|&(other, _)| other != cell);
            !has_twins || (is_free && board.open_neighbour(cell, heading).is_some())
        };
        let has_room = taken.is_empty() || (taken.len() as u32) < board.empty_count() / CELLS_PER_SNAKE;
        let next = marked.find(is_clear).or_else(|| next_in_maze(&board, &taken).filter(|_| has_room));
        let (cell, heading) = next.ok_or(RulesError::TooManySnakes { asked: snakes, fit })?;
        heads.push((cell, heading));
        if has_twins {
            twins.push((board.opposite(cell), heading.opposite()));
        }
    }
    heads.append(&mut twins);
    if has_twins {
        board.seal_unreachable(&heads.iter().map(|&(cell, _)| cell).collect::<Vec<_>>());
    }
    Ok((board, heads))
}

/// What stops a twin stops its snake, so each stone is shown on both sides, as is the centre, where the two would meet.
fn share_stones(board: &mut Board) {
    for cell in 0..board.area() {
        let opposite = board.opposite(cell);
        if board.get(cell) == Cell::Empty && (board.get(opposite) != Cell::Empty || cell == opposite) {
            board.set(cell, Cell::Stone);
        }
    }
}

/// In a maze that looks the same after half a turn, the start opposite another is as good as that one.
fn next_in_maze(board: &Board, heads: &Heads) -> Option<(Index, Direction)> {
    let cells: Vec<Index> = heads.iter().map(|&(cell, _)| cell).collect();
    let near = board.flood(&cells, FAR_ENOUGH);
    let mut mirrored = heads.iter().map(|&(cell, heading)| (board.opposite(cell), heading.opposite()));
    let fair = mirrored.find(|&(cell, _)| near.steps(cell) >= FAR_ENOUGH).filter(|_| board.is_symmetrical());
    fair.or_else(|| level::choose_apart(board, &cells, u32::MAX))
}

/// Heads at equal gaps round a ring, each following the next, so that none faces another. The first is at the bottom left.
fn round_a_ring(board: &Board, snakes: u32) -> Heads {
    let ring_length = |inset| 2 * (board.width() + board.height() - 2) - 8 * inset;
    let deepest = board.width().min(board.height()) / 4;
    let inset = (0..=deepest).rev().find(|&inset| ring_length(inset) >= LEAST_GAP * snakes).unwrap_or(0);
    let mut cell = board.index(inset, board.height() - 1 - inset);
    let mut heading = Direction::Right;
    let mut heads = Vec::new();
    for place in 0..ring_length(inset) {
        if place == heads.len() as u32 * ring_length(inset) / snakes {
            heads.push((cell, heading));
        }
        cell = board.neighbour(cell, heading).unwrap_or(cell);
        if line(board, cell, heading, inset as usize + 2).len() == inset as usize + 1 {
            heading = heading.turned(3);
        }
    }
    heads
}

/// A start length at which a snake soon has a body in its way.
pub(super) fn length_to_cross(board: &Board, snakes: u32) -> u32 {
    (board.empty_count() / CELLS_PER_BEAD / snakes).min(MOST_TO_CROSS)
}

/// How many cells of its length every snake can lay behind its head, without touching another or blocking its way.
pub(super) fn room_to_lay(board: &Board, heads: &Heads, length: u32) -> u32 {
    let mut taken = board.clone();
    for &(head, heading) in heads {
        for cell in line(board, head, heading, 1 + CLEAR_AHEAD) {
            taken.set(cell, Cell::Head);
        }
    }
    let mut tails: Vec<Index> = heads.iter().map(|&(head, _)| head).collect();
    for laid in 1..length {
        for (tail, &(_, heading)) in tails.iter_mut().zip(heads) {
            match line(board, *tail, heading.opposite(), 2)[..] {
                [_, behind] if taken.get(behind) == Cell::Empty => *tail = behind,
                _ => return laid,
            }
            taken.set(*tail, Cell::Body);
        }
    }
    length
}

/// Up to that many cells in a straight line, which stops at the board's edge even where that wraps.
fn line(board: &Board, first: Index, way: Direction, most: usize) -> Vec<Index> {
    let next = |&cell: &Index| board.neighbour(cell, way).filter(|_| !board.is_at_edge(cell, way));
    std::iter::successors(Some(first), next).take(most).collect()
}

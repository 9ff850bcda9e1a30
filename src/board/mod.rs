//! The grid, what its cells hold, and how they connect.

mod cell;
mod direction;
mod flood;
mod rooms;
mod warp;

use std::num::NonZeroU32;

pub use cell::Cell;
pub(crate) use cell::Touch;
pub use direction::Direction;
pub(crate) use flood::Flood;
pub(crate) use warp::{Lead, Warp};

/// A cell's place on the board: `y * width + x`, with (0, 0) at the top left.
pub type Index = u32;

/// What lies beyond the board's outermost cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "net", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Edges {
    /// A wall, which kills.
    Wall,
    /// The opposite side of the board.
    Wrap,
}

impl Edges {
    /// Each value with its name in options and mazes.
    pub(crate) const NAMED: [(&'static str, Self); 2] = [("wall", Self::Wall), ("wrap", Self::Wrap)];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(known, _)| *known == name).map(|&(_, edges)| edges)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

/// How a head gets from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passage {
    /// The two lie side by side.
    Step,
    /// It leaves by one edge and comes in at the opposite one.
    Wrap,
    /// It goes in at a warp or a portal, and comes out somewhere else.
    Jump,
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Dividing by it needs no check.
    width: NonZeroU32,
    height: u32,
    edges: Edges,
    cells: Vec<Cell>,
    empty: u32,
    /// Empty cells per [`BLOCK`], so that finding the nth never scans the whole board.
    empty_by_block: Vec<u32>,
    /// One for each [`Cell::Warp`].
    pub(crate) warps: Vec<Warp>,
}

const BLOCK: usize = 256;

impl Board {
    /// The fewest cells on a side.
    pub const MIN_SIDE: u32 = 4;
    /// The most cells on a side.
    pub const MAX_SIDE: u32 = 256;

    pub(crate) fn new(width: u32, height: u32, edges: Edges) -> Self {
        let cells = vec![Cell::Empty; (width * height) as usize];
        let empty_by_block = cells.chunks(BLOCK).map(|block| block.len() as u32).collect();
        let empty = width * height;
        let width = NonZeroU32::new(width).expect("a board has a width");
        Self { width, height, edges, cells, empty, empty_by_block, warps: Vec::new() }
    }

    /// Cells across.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width.get()
    }

    /// Cells down.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Cells in all, stones included.
    pub fn area(&self) -> u32 {
        self.cells.len() as u32
    }

    /// Whether the edges kill or wrap.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What the cell holds. Panics when `index` is off the board.
    #[inline]
    pub fn get(&self, index: Index) -> Cell {
        self.cells[index as usize]
    }

    /// How many cells are [`Cell::Empty`].
    pub fn empty_count(&self) -> u32 {
        self.empty
    }

    /// The index of the cell at column `x` of row `y`.
    #[inline]
    pub fn index(&self, x: u32, y: u32) -> Index {
        y * self.width() + x
    }

    /// The column and row of a cell.
    #[inline]
    pub fn position(&self, index: Index) -> (u32, u32) {
        (index % self.width, index / self.width)
    }

    /// The cell that lies opposite, through the board's centre.
    pub(crate) fn opposite(&self, index: Index) -> Index {
        self.area() - 1 - index
    }

    /// Whether the board looks the same after half a turn.
    pub(crate) fn is_symmetrical(&self) -> bool {
        self.cells.iter().eq(self.cells.iter().rev())
    }

    /// How many cells lie between this one and the nearest edge.
    pub(crate) fn ring(&self, index: Index) -> u32 {
        let (x, y) = self.position(index);
        x.min(y).min(self.width() - 1 - x).min(self.height - 1 - y)
    }

    /// The cell one step away, through any warp, or `None` beyond a wall.
    pub fn neighbour(&self, index: Index, direction: Direction) -> Option<Index> {
        self.exit(index, direction).map(|(cell, _)| cell)
    }

    /// Where a head that leaves a cell that way comes out, and how it gets there. `None` at a wall.
    #[inline(always)]
    pub(crate) fn exit(&self, from: Index, way: Direction) -> Option<(Index, Passage)> {
        let (cell, passage) = self.next_to(from, way)?;
        if self.get(cell) == Cell::Warp {
            Some((self.through_warp(cell, way)?, Passage::Jump))
        } else {
            Some((cell, passage))
        }
    }

    /// The cell that lies next to this one, even if it is a warp.
    pub(crate) fn beside(&self, from: Index, way: Direction) -> Option<(Index, Passage)> {
        self.next_to(from, way)
    }

    /// The same, where a call would slow every step.
    #[inline(always)]
    fn next_to(&self, from: Index, way: Direction) -> Option<(Index, Passage)> {
        if !self.is_at_edge(from, way) {
            let beside = match way {
                Direction::Up => from - self.width(),
                Direction::Right => from + 1,
                Direction::Down => from + self.width(),
                Direction::Left => from - 1,
            };
            return Some((beside, Passage::Step));
        }
        let opposite = match way {
            Direction::Up => from + self.area() - self.width(),
            Direction::Right => from + 1 - self.width(),
            Direction::Down => from % self.width,
            Direction::Left => from + self.width() - 1,
        };
        (self.edges == Edges::Wrap).then_some((opposite, Passage::Wrap))
    }

    /// The cells that lie next to this one, even if they are warps, in the order of [`Direction::ALL`].
    pub(crate) fn sides(&self, cell: Index) -> [Option<Index>; 4] {
        let column = cell % self.width;
        if column > 0 && column + 1 < self.width() && cell >= self.width() && cell + self.width() < self.area() {
            [Some(cell - self.width()), Some(cell + 1), Some(cell + self.width()), Some(cell - 1)]
        } else {
            self.sides_at_edge(cell)
        }
    }

    #[inline(never)]
    fn sides_at_edge(&self, cell: Index) -> [Option<Index>; 4] {
        Direction::ALL.map(|way| self.beside(cell, way).map(|(side, _)| side))
    }

    /// The [`open_neighbour`](Self::open_neighbour) in each direction.
    pub(crate) fn open_neighbours(&self, cell: Index) -> [Option<Index>; 4] {
        let mut sides = self.sides(cell);
        for (way, side) in sides.iter_mut().enumerate() {
            match side.map(|side| self.get(side)) {
                Some(Cell::Stone) => *side = None,
                Some(Cell::Warp) => *side = self.open_neighbour(cell, Direction::ALL[way]),
                _ => {}
            }
        }
        sides
    }

    /// Whether a step that way would cross the board's edge.
    #[inline(always)]
    pub fn is_at_edge(&self, index: Index, direction: Direction) -> bool {
        match direction {
            Direction::Up => index < self.width(),
            Direction::Right => index % self.width == self.width() - 1,
            Direction::Down => index + self.width() >= self.area(),
            Direction::Left => index % self.width == 0,
        }
    }

    /// The cell that lies diagonally next to this one: a step that way, and then one to the right of it.
    pub(crate) fn diagonal(&self, from: Index, way: Direction) -> Option<Index> {
        Some(self.beside(self.beside(from, way)?.0, way.turned(1))?.0)
    }

    /// The columns and the rows between two cells, the short way round where the edges wrap.
    pub(crate) fn gaps(&self, from: Index, to: Index) -> (u32, u32) {
        let along = |a: u32, b: u32, side: u32| match self.edges {
            Edges::Wall => a.abs_diff(b),
            Edges::Wrap => a.abs_diff(b).min(side - a.abs_diff(b)),
        };
        let (from_x, from_y) = self.position(from);
        let (to_x, to_y) = self.position(to);
        (along(from_x, to_x, self.width()), along(from_y, to_y, self.height))
    }

    /// The steps between two cells if nothing were in the way.
    pub(crate) fn distance(&self, from: Index, to: Index) -> u32 {
        let (columns, rows) = self.gaps(from, to);
        columns + rows
    }

    /// The cell one step away, unless that is a wall or a stone.
    pub fn open_neighbour(&self, index: Index, direction: Direction) -> Option<Index> {
        self.neighbour(index, direction).filter(|&next| self.get(next) != Cell::Stone)
    }

    /// The board as lines of text inside a border of `*`.
    pub fn text(&self) -> String {
        let border = "*".repeat(self.width() as usize + 2);
        let mut text = border.clone();
        for row in self.cells.chunks(self.width() as usize) {
            text.push_str("\n*");
            text.extend(row.iter().map(|&cell| cell.letter()));
            text.push('*');
        }
        text + "\n" + &border
    }

    #[inline]
    pub(crate) fn set(&mut self, index: Index, cell: Cell) {
        let old = std::mem::replace(&mut self.cells[index as usize], cell);
        let gained = i32::from(cell == Cell::Empty) - i32::from(old == Cell::Empty);
        let in_block = &mut self.empty_by_block[index as usize / BLOCK];
        *in_block = in_block.wrapping_add_signed(gained);
        self.empty = self.empty.wrapping_add_signed(gained);
    }

    /// A quicker [`set`](Self::set), for a cell that neither was empty nor becomes so.
    #[inline]
    pub(crate) fn relabel(&mut self, index: Index, cell: Cell) {
        self.cells[index as usize] = cell;
    }

    /// How much memory a copy's lists take.
    pub(crate) fn copy_bytes(&self) -> usize {
        size_of_val(self.cells.as_slice()) + size_of_val(self.empty_by_block.as_slice())
    }

    pub(crate) fn set_edges(&mut self, edges: Edges) {
        self.edges = edges;
    }

    /// The cells that are empty both here and on another board of the same size, in order.
    pub(crate) fn empty_with(&self, other: &Self) -> Vec<Index> {
        let mut cells = Vec::new();
        for (block, start) in (0..self.area()).step_by(BLOCK).enumerate() {
            if self.empty_by_block[block] > 0 && other.empty_by_block[block] > 0 {
                let in_block = start..self.area().min(start + BLOCK as u32);
                cells.extend(in_block.filter(|&cell| self.get(cell) == Cell::Empty && other.get(cell) == Cell::Empty));
            }
        }
        cells
    }

    /// The empty cell with `rank` empty cells before it.
    pub(crate) fn nth_empty(&self, mut rank: u32) -> Option<Index> {
        let mut start = 0;
        for &count in &self.empty_by_block {
            if rank < count {
                break;
            }
            rank -= count;
            start += BLOCK as u32;
        }
        (start..self.area()).filter(|&index| self.get(index) == Cell::Empty).nth(rank as usize)
    }
}

//! Mazes: this game's text format, and those of nSnake and GNOME Nibbles.

mod error;
mod header;
mod lines;
mod native;
mod nibbles;
mod nsnake;
mod start;
mod warps;

pub use error::{LevelError, LevelFault, Place};
pub(crate) use start::{choose_apart, without_dead_ends};

use crate::board::{Board, Cell, Direction, Edges, Index, Lead};
use crate::twist_set::Twists;
use lines::Line;
use warps::Mark;

pub(crate) const MAX_BYTES: usize = 1_000_000;
pub(crate) const MAX_NAME_CHARACTERS: usize = 200;
/// Finding a warp's exit looks through them all.
pub(crate) const MOST_WARPS: usize = 256;
pub(crate) const MOST_HEADS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Floor,
    Stone,
    Head(Option<Direction>),
    /// A warp, or the exit of one.
    Mark(char),
}

#[derive(Clone, Copy, Debug)]
struct Head {
    cell: Index,
    heading: Option<Direction>,
    place: Option<Place>,
}

/// A maze as it was drawn. Whether it can be played also depends on the edges, so [`Rules`](crate::Rules) decides that.
///
/// ```
/// let level = snake_universe::Level::parse("GOAL: 3\r\n****\r\n*> *\r\n*  *\r\n****")?;
/// assert_eq!(level.text(), "goal: 3\n####\n#>.#\n#..#\n####\n");
/// # Ok::<(), snake_universe::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    name: String,
    board: Board,
    /// By seat, which is the order of reading.
    heads: Vec<Head>,
    marks: Vec<Mark>,
    pub(crate) twists: Twists,
    pub(crate) edges: Option<Edges>,
    pub(crate) goal: Option<u32>,
    pub(crate) length: Option<u32>,
}

impl Level {
    /// Reads a maze in any of the three formats, recognised by content.
    ///
    /// # Errors
    ///
    /// For a text that is no maze, with the place of the slip where it has one.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        if text.len() > MAX_BYTES {
            return Err(LevelFault::TooLong.at(None));
        }
        let lines = lines::read(text);
        if let Some(start) = nsnake::find(&lines) {
            nsnake::read(&lines, start)
        } else if let Some(start) = nibbles::find(&lines) {
            nibbles::read(&lines[start..])
        } else {
            native::read(&lines)
        }
    }

    /// The name from its header or title; empty without one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The maze in this game's own format.
    pub fn text(&self) -> String {
        native::write(self)
    }

    /// The board as played with these edges, and each head's cell and heading for up to that many snakes. A maze that
    /// marks no start gives one.
    pub(crate) fn lay_out(&self, edges: Edges, snakes: usize) -> Result<(Board, Vec<(Index, Direction)>), LevelError> {
        let mut board = self.board.clone();
        board.set_edges(edges);
        warps::link(&mut board, &self.marks)?;
        let mut heads = self.heads.clone();
        heads.truncate(snakes);
        if heads.is_empty() {
            let (cell, heading) = start::choose_start(&board).ok_or(LevelFault::NoWayOut.at(None))?;
            heads.push(Head { cell, heading: Some(heading), place: None });
        }
        let mut cells: Vec<Index> = heads.iter().map(|head| head.cell).collect();
        // A warp that leads anywhere may lead to any room that has a warp to leave by.
        if board.warps.iter().any(|warp| warp.lead == Lead::Anywhere) {
            cells.extend(board.warps.iter().map(|warp| warp.cell));
        }
        board.seal_unreachable(&cells);
        let mut starts = Vec::new();
        for Head { cell, heading, place } in heads {
            let heading = heading.unwrap_or_else(|| start::choose_heading(&board, cell));
            // Behind the head does not count: a snake cannot reverse.
            let mut ways = Direction::ALL.into_iter().filter(|&way| way != heading.opposite());
            if ways.all(|way| board.open_neighbour(cell, way).is_none()) {
                return Err(LevelFault::NoWayOut.at(place));
            }
            starts.push((cell, heading));
        }
        Ok((board, starts))
    }

    fn blank(width: u32, height: u32) -> Result<Self, LevelError> {
        if width.min(height) < Board::MIN_SIDE || width.max(height) > Board::MAX_SIDE {
            return Err(LevelFault::Size(width, height).at(None));
        }
        let board = Board::new(width, height, Edges::Wall);
        Ok(Self {
            name: String::new(),
            board,
            heads: Vec::new(),
            marks: Vec::new(),
            twists: Twists::default(),
            edges: None,
            goal: None,
            length: None,
        })
    }

    fn mark(&mut self, mark: Mark) -> Result<(), LevelError> {
        // A Nibbles letter stands for three more cells, which may have something else drawn on them.
        let is_taken = self.board.get(mark.cell) != Cell::Empty
            || self.heads.iter().any(|head| head.cell == mark.cell)
            || self.marks.iter().any(|other| other.cell == mark.cell);
        if is_taken || self.marks.len() == MOST_WARPS {
            return Err(LevelFault::Warp.at(mark.place));
        }
        if warps::is_warp(mark.sign) {
            self.board.set(mark.cell, Cell::Warp);
        }
        self.marks.insert(self.marks.partition_point(|other| other.cell < mark.cell), mark);
        Ok(())
    }

    /// Reads rows less the indent that they share, and pads short ones with floor.
    fn from_grid(rows: &[Line], tile: fn(char) -> Result<Tile, LevelFault>) -> Result<Self, LevelError> {
        let rows = lines::trim(rows);
        let drawn = || rows.iter().filter(|row| !row.is_blank());
        let indent = drawn().map(Line::indent).min().ok_or(LevelFault::Empty.at(None))?;
        let width = drawn().map(|row| row.plain.len() - indent).max().unwrap_or(0);
        // A stray character is the likelier cause of a bad size, so it is reported first.
        let mut level = Self::blank(width as u32, rows.len() as u32);
        for (y, row) in rows.iter().enumerate() {
            for (offset, &character) in row.plain.iter().enumerate().skip(indent) {
                let place = Some(row.place(offset));
                let tile = tile(character).map_err(|fault| fault.at(place))?;
                let Ok(level) = &mut level else { continue };
                let cell = level.board.index((offset - indent) as u32, y as u32);
                match tile {
                    Tile::Floor => {}
                    Tile::Stone => level.board.set(cell, Cell::Stone),
                    Tile::Mark(sign) => level.mark(Mark { cell, sign, place })?,
                    Tile::Head(_) if level.heads.len() == MOST_HEADS => return Err(LevelFault::TwoHeads.at(place)),
                    Tile::Head(heading) => level.heads.push(Head { cell, heading, place }),
                }
            }
        }
        level
    }
}

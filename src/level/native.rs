//! This game's own maze format: an optional title and header, then the grid.

use super::lines::{self, Line};
use super::{Level, LevelError, LevelFault, Tile};
use crate::board::{Cell, Direction, Edges};

const KEYS: [&str; 4] = ["name", "edges", "goal", "length"];

#[derive(Default)]
struct Header {
    title: Option<String>,
    name: Option<String>,
    edges: Option<Edges>,
    goal: Option<u32>,
    length: Option<u32>,
}

pub(super) fn read(lines: &[Line]) -> Result<Level, LevelError> {
    let mut header = Header::default();
    let mut taken = 0;
    while taken < lines.len() && header.take(&lines[taken])? {
        taken += 1;
    }
    let mut seen_head = false;
    let level = Level::from_grid(&lines[taken..], |character| match tile(character) {
        Some(Tile::Head(_)) if seen_head => Err(LevelFault::TwoHeads),
        Some(tile) => {
            seen_head |= matches!(tile, Tile::Head(_));
            Ok(tile)
        }
        None => Err(LevelFault::Character(character)),
    })?;
    let name = header.name.or(header.title).unwrap_or_default();
    Ok(Level { name, edges: header.edges, goal: header.goal, length: header.length, ..level })
}

fn tile(character: char) -> Option<Tile> {
    Some(match character {
        '#' | '*' => Tile::Stone,
        '.' | ' ' => Tile::Floor,
        '^' => Tile::Head(Some(Direction::Up)),
        '>' => Tile::Head(Some(Direction::Right)),
        'v' => Tile::Head(Some(Direction::Down)),
        '<' => Tile::Head(Some(Direction::Left)),
        '@' | 'H' => Tile::Head(None),
        _ => return None,
    })
}

impl Header {
    /// Reads a line that stands above the grid. Returns false at the grid's first row.
    fn take(&mut self, line: &Line) -> Result<bool, LevelError> {
        if line.is_blank() {
            return Ok(true);
        }
        let bad = || LevelFault::Header(line.quote(line.indent())).at(Some(line.place(line.indent())));
        if let Some((key, offset)) = line.split(':') {
            let value = lines::word(&line.plain[offset..]);
            let edges = Edges::NAMED.iter().find(|(name, _)| *name == value).map(|&(_, edges)| edges);
            let number = value.parse().ok();
            let repeated = match key.as_str() {
                "name" => Some(self.name.replace(line.quote(offset)).is_some()),
                "edges" => Some(self.edges.replace(edges.ok_or_else(bad)?).is_some()),
                "goal" => Some(self.goal.replace(number.ok_or_else(bad)?).is_some()),
                "length" => Some(self.length.replace(number.filter(|&length| length > 0).ok_or_else(bad)?).is_some()),
                _ => None,
            };
            if let Some(repeated) = repeated {
                return if repeated { Err(bad()) } else { Ok(true) };
            }
            // A misspelt setting must not pass for a title, and so be ignored.
            let misspelt = edges.is_some() || number.is_some() || KEYS.iter().any(|known| key.starts_with(known));
            if is_words(line) && (misspelt && !key.bytes().any(|byte| byte == b' ') || self.has_settings()) {
                return Err(bad());
            }
        }
        if !is_words(line) {
            return Ok(false);
        }
        self.title.get_or_insert_with(|| line.quote(line.indent()));
        Ok(true)
    }

    fn has_settings(&self) -> bool {
        self.name.is_some() || self.edges.is_some() || self.goal.is_some() || self.length.is_some()
    }
}

/// Whether a line reads as words, and not as a row of floor with a slip in it.
fn is_words(line: &Line) -> bool {
    let count = |wanted: fn(char) -> bool| line.content().iter().filter(|&&character| wanted(character)).count();
    count(|character| tile(character) == Some(Tile::Stone)) == 0
        && count(|character| tile(character).is_none()) > count(|character| character == '.')
}

pub(super) fn write(level: &Level) -> String {
    let mut text = String::new();
    if !level.name.is_empty() {
        text += &format!("name: {}\n", level.name);
    }
    if let Some(edges) = level.edges {
        text += &format!("edges: {}\n", Edges::NAMED[edges as usize].0);
    }
    for (key, value) in [("goal", level.goal), ("length", level.length)] {
        if let Some(value) = value {
            text += &format!("{key}: {value}\n");
        }
    }
    for cell in 0..level.board.area() {
        text.push(match level.head.filter(|head| head.cell == cell) {
            Some(head) => head.heading.map_or('@', |heading| ['^', '>', 'v', '<'][heading as usize]),
            None if level.board.get(cell) == Cell::Stone => '#',
            None => '.',
        });
        if level.board.is_at_edge(cell, Direction::Right) {
            text.push('\n');
        }
    }
    text
}

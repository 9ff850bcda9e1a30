//! Rules as numbers. They are stored whole, so a replay outlives any change to a mode's defaults.

use crate::board::{Board, Cell, Direction, Edges};
use crate::level::MAX_NAME_CHARACTERS;
use crate::replay::ReplayError;
use crate::replay::bits::Bits;
use crate::rules::{Feast, Limit, Mode, Pace, Rules, Scoring, Start, Tail};
use crate::twist_set::Twists;

/// Of several snakes it writes only the first one's start, and it writes a warp as a stone.
pub(in crate::replay) fn write(rules: &Rules, bits: &mut Bits) {
    let Rules { mode, name, layout, starts, tail, foods, goal, pace, scoring, feast, contest: _, twists: _ } = rules;
    let start = starts[0];
    let mut put = |numbers: &[u32]| numbers.iter().for_each(|&number| bits.put(number));
    put(&[*mode as u32, layout.width(), layout.height(), layout.edges() as u32]);

    // The board is stretches of floor and of stone in turn. Floor comes first, even if there is none of it.
    if layout.get(0) != Cell::Empty {
        put(&[0]);
    }
    for stretch in layout.cells().chunk_by(|&a, &b| (a == Cell::Empty) == (b == Cell::Empty)) {
        put(&[stretch.len() as u32]);
    }

    put(&[start.head, start.heading as u32, start.length, start.laid]);
    put(&[*tail as u32, *foods, *goal, *scoring as u32]);
    put(&[pace.base_ms, pace.per_segment_ms, pace.floor_ms, pace.thirds, pace.grace_ms]);
    put(&[feast.is_some().into()]);
    if let Some(feast) = feast {
        put(&[feast.min_wait, feast.wait_spread, feast.lifetime_percent, feast.red_percent, feast.gold_percent]);
        put(&[feast.red_cut, feast.red_points, feast.gold_points, feast.colour_points]);
        put(&[feast.dyed_food_points, feast.dyed_step_percent]);
    }
    write_name(name, bits);
}

pub(in crate::replay) fn write_name(name: &str, bits: &mut Bits) {
    let characters = name.chars().take(MAX_NAME_CHARACTERS);
    bits.put(characters.clone().count() as u32);
    for character in characters {
        bits.put(character.into());
    }
}

/// Reads numbers that must lie in a range: anyone can make a replay with a right checksum.
pub(in crate::replay) struct Reader {
    bits: Bits,
    position: usize,
}

impl Reader {
    pub fn of(bits: Bits) -> Self {
        Self { bits, position: 0 }
    }

    /// The characters after those that have been read.
    pub fn rest(self) -> Bits {
        self.bits.characters_after(self.position)
    }

    pub fn between(&mut self, least: u32, most: u32) -> Result<u32, ReplayError> {
        let number = self.bits.take(&mut self.position)?;
        if (least..=most).contains(&number) { Ok(number) } else { Err(ReplayError::Altered) }
    }

    pub fn any(&mut self) -> Result<u32, ReplayError> {
        self.between(0, u32::MAX)
    }

    fn limited(&mut self, limit: Limit) -> Result<u32, ReplayError> {
        self.between(limit.min, limit.max)
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Result<T, ReplayError> {
        Ok(choices[self.between(0, choices.len() as u32 - 1)? as usize])
    }

    pub fn rules(&mut self) -> Result<Rules, ReplayError> {
        let mode = self.one_of(&Mode::ALL)?;
        let layout = self.layout()?;
        Ok(Rules {
            mode,
            starts: vec![self.start(&layout)?],
            contest: None,
            twists: Twists::default(),
            layout,
            tail: self.one_of(&[Tail::Free, Tail::Solid])?,
            foods: self.limited(Limit::FOODS)?,
            goal: self.any()?,
            scoring: self.one_of(&[Scoring::Points, Scoring::Length])?,
            pace: Pace {
                base_ms: self.limited(Limit::SPEED)?,
                per_segment_ms: self.between(0, Pace::MAX_MS)?,
                floor_ms: self.limited(Limit::SPEED)?,
                thirds: self.between(1, 9)?,
                grace_ms: self.between(0, Pace::MAX_MS)?,
            },
            feast: if self.one_of(&[false, true])? { Some(self.feast()?) } else { None },
            name: self.name()?,
        })
    }

    fn layout(&mut self) -> Result<Board, ReplayError> {
        let width = self.limited(Limit::WIDTH)?;
        let height = self.limited(Limit::HEIGHT)?;
        let mut board = Board::new(width, height, self.one_of(&[Edges::Wall, Edges::Wrap])?);
        let mut done = 0;
        while done < board.area() {
            done += self.between(0, board.area() - done)?;
            if done < board.area() {
                let stones = self.between(1, board.area() - done)?;
                for cell in done..done + stones {
                    board.set(cell, Cell::Stone);
                }
                done += stones;
            }
        }
        Ok(board)
    }

    fn start(&mut self, board: &Board) -> Result<Start, ReplayError> {
        let head = self.between(0, board.area() - 1)?;
        let heading = self.one_of(&Direction::ALL)?;
        let length = self.limited(Limit::start_length(board.empty_count()))?;
        let room_behind = if heading == Direction::Right { board.position(head).0 } else { 0 };
        let laid = self.between(1, length.min(room_behind + 1))?;
        let is_clear = (0..laid).all(|back| board.get(head - back) == Cell::Empty);
        is_clear.then_some(Start { head, heading, length, laid }).ok_or(ReplayError::Altered)
    }

    fn feast(&mut self) -> Result<Feast, ReplayError> {
        const MOST: u32 = 10_000;
        Ok(Feast {
            min_wait: self.between(1, MOST)?,
            wait_spread: self.between(1, MOST)?,
            lifetime_percent: self.between(1, MOST)?,
            red_percent: self.between(0, 100)?,
            gold_percent: self.between(0, 100)?,
            red_cut: self.between(0, MOST)?,
            red_points: self.between(0, MOST)?,
            gold_points: self.between(0, MOST)?,
            colour_points: self.between(0, MOST)?,
            dyed_food_points: self.between(0, MOST)?,
            dyed_step_percent: self.between(25, 400)?,
        })
    }

    pub fn name(&mut self) -> Result<String, ReplayError> {
        let mut name = String::new();
        for _ in 0..self.between(0, MAX_NAME_CHARACTERS as u32)? {
            name.push(char::from_u32(self.any()?).ok_or(ReplayError::Altered)?);
        }
        Ok(name)
    }
}

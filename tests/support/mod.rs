//! What the Rust tests share.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod duels;
pub mod seal;

use snake_universe::{Board, Cell, Contest, Controller, Direction, Level, Options, Rules, Status};

pub fn deal(options: &Options, seed: u32) -> Controller {
    Controller::new(Rules::new(options).unwrap(), seed)
}

pub fn maze(text: &str) -> Options {
    Options { level: Some(Level::parse(text).unwrap()), ..Options::default() }
}

pub fn meadow(snakes: u32) -> Options {
    Options { contest: Some(Contest::Meadow), snakes: Some(snakes), ..Options::default() }
}

pub fn sized(width: u32, height: u32) -> Options {
    Options { width: Some(width), height: Some(height), ..Options::default() }
}

/// Plays `U`, `R`, `D` and `L` as key presses and `.` as a step.
pub fn play(controller: &mut Controller, moves: &str) {
    for letter in moves.chars().filter(|letter| *letter != ' ') {
        match "URDL".find(letter) {
            Some(place) => _ = controller.turn(Direction::ALL[place]),
            None => controller.tick(),
        }
    }
}

/// The rows, joined by spaces: `#` stone, `H` head, `X` body, `O` food.
pub fn picture(board: &Board) -> String {
    let letter = |&cell: &Cell| char::from(b".#XHORGC"[cell as usize]);
    let rows: Vec<String> =
        board.cells().chunks(board.width() as usize).map(|row| row.iter().map(letter).collect()).collect();
    rows.join(" ")
}

pub fn play_out(controller: &mut Controller, most_steps: u64) {
    while controller.game().status() == Status::Running && controller.game().steps() < most_steps {
        controller.tick();
    }
}

/// Repeatable choices for a test's own players.
pub struct Chance(u64);

impl Chance {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as u32 % bound
    }
}

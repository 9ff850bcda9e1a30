//! Snake, the same on every platform.

mod board;
mod food;
mod game;
mod level;
pub mod pilot;
mod rng;
mod rules;
mod snake;

pub use board::{Board, Cell, Direction, Edges, Index};
pub use food::Special;
pub use game::{Cause, Game, Status, View};
pub use level::{Level, LevelError, LevelFault, Place};
pub use rules::{Feast, Limit, Mode, Options, Rules, RulesError, Speed, Tail};
pub use snake::Snake;

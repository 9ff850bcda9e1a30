//! Snake, the same on every platform: rules, mazes, pacing, replays and pilots.
//!
//! [`Options`] become checked [`Rules`]. Rules and a seed make a [`Game`], which plays one step at a time. A
//! [`Controller`] adds what a live game needs: a turn queue, a clock, a [`Pilot`](pilot::Pilot) and a [`Replay`].
//! Time and entropy come in as arguments. Built for wasm, the crate exposes all this to JavaScript as `Universe`.
//!
//! ```
//! use snake_universe::{Cause, Controller, Direction, Options, Replay, Rules, Status};
//!
//! let rules = Rules::new(&Options { width: Some(8), height: Some(6), ..Options::default() })?;
//! let mut play = Controller::new(rules, 7);
//! play.turn(Direction::Up);
//! while play.game().status() == Status::Running {
//!     play.advance(16.0);
//! }
//! assert_eq!(play.game().status(), Status::Dead(Cause::Wall));
//!
//! let again = Controller::resume(Replay::parse(&play.replay()?)?, u32::MAX);
//! assert_eq!(again.game().board().text(), play.game().board().text());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod checksum;
mod contest;
mod controller;
mod event;
mod game;
mod level;
mod mode;
mod outcome;
pub mod pilot;
mod replay;
mod rng;
mod rules;
mod snake;
mod step;
mod stopwatch;
mod twist;
mod twist_set;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod world;

pub use board::{Board, Cell, Direction, Edges, Index};
pub use controller::Controller;
pub use game::Game;
pub use level::{Level, LevelError, LevelFault, Place};
pub use outcome::{Cause, Ending, Status};
pub use replay::{Help, Replay, ReplayError};
pub use rules::{Contest, Feast, Limit, Mode, Options, Rules, RulesError, Speed, Tail};
pub use snake::Snake;
pub use twist_set::Twists;
pub use world::{Special, View};

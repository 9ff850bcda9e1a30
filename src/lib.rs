//! Snake, the same on every platform: rules, mazes, pacing, replays and pilots.
//!
//! [`Options`] become checked [`Rules`]. Rules and a seed make a [`Game`], which plays one step at a time and tells its
//! [`Event`]s and its [`Outcome`]. A [`Match`] adds the [`Player`]s, the rounds and a [`Replay`]. A [`Controller`] adds
//! what one device needs: turn queues, a clock and [`Pilot`](pilot::Pilot)s. Time and entropy come in as arguments. Built
//! for wasm, the crate exposes a controller to JavaScript as `Universe`.
//!
//! # One snake, by the clock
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
//!
//! # Several snakes and twists, step by step
//!
//! ```
//! use snake_universe::pilot::{Pilot, Rival};
//! use snake_universe::{Cause, Match, Options, Player, Replay, Rules, Twists, Verdict};
//!
//! let twists = Twists::default().with("portals").and_then(|twists| twists.with("mice"));
//! let mut duel = Match::new(Rules::new(&Options { snakes: Some(3), twists, ..Options::default() })?, 7);
//! duel.set_player(0, Player::program("rival"));
//! duel.set_player(1, Player::person("Mei"));
//! duel.set_player(2, Player::person("Ann"));
//!
//! duel.forfeit(&[2]);
//! let mut rival = Rival::default();
//! while !duel.game().is_over() {
//!     // A seat that is given no heading goes straight on.
//!     duel.step(&[rival.steer(&duel.game().view_of(0))]);
//! }
//!
//! let round = duel.game().outcome();
//! assert_eq!(round.verdict, Verdict::Won(0));
//! let fate = |seat: usize| (round.standings[seat].place, round.standings[seat].exit.map(|exit| exit.crash.cause));
//! assert_eq!([fate(1), fate(2)], [(2, Some(Cause::Wall)), (3, Some(Cause::Forfeit))]);
//! assert!(duel.has_next_round());
//!
//! let elsewhere = Match::resume(&Replay::parse(&duel.replay()?)?, u32::MAX);
//! assert_eq!((elsewhere.checksum(), elsewhere.player(1).name()), (duel.checksum(), "Mei"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `cargo run --example duel` plays a whole match, and prints what happens in it.

mod action;
mod board;
mod checksum;
mod contest;
mod controller;
mod event;
mod game;
mod level;
mod matches;
mod mode;
#[cfg(feature = "net")]
pub mod net;
mod outcome;
pub mod pilot;
mod player;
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

pub use action::{Action, Gait};
pub use board::{Board, Cell, Direction, Edges, Index, Passage};
pub use controller::Controller;
pub use event::{Event, Shift};
pub use game::Game;
pub use level::{Level, LevelError, LevelFault, Place};
pub use matches::Match;
pub use outcome::{Cause, Crash, Ending, Exit, Finish, Outcome, Standing, Status, Verdict};
pub use player::{Player, PlayerKind};
pub use replay::{Deal, Help, Replay, ReplayError, Run, VerifyError};
pub use rules::{Contest, Feast, Limit, Misfit, Mode, Options, Rules, RulesError, Speed, Tail};
pub use snake::Snake;
pub use twist_set::Twists;
pub use world::{Contestant, Patch, Presence, Special, Thing, View};

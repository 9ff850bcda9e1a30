//! What one snake achieved, and which of two such runs is the better.

use std::cmp::{Ordering, Reverse};

use super::{Help, Helps};
use crate::game::Game;
use crate::outcome::{Ending, Status};
use crate::stopwatch::Stopwatch;

/// The figures of a game's first snake, as far as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// As the mode counts it.
    pub score: u32,
    /// Ordinary foods eaten.
    pub eaten: u32,
    /// Steps played, a fatal one included.
    pub steps: u64,
    /// How long it takes to play, without pauses.
    pub played_ms: u64,
    /// `None` for a run that stops short.
    pub ending: Option<Ending>,
    is_won: bool,
    has_goal: bool,
    helps: Helps,
}

impl Run {
    pub(crate) fn of(game: &Game, stopwatch: &Stopwatch, helps: Helps) -> Self {
        Self {
            score: game.score(),
            eaten: game.eaten(),
            steps: game.steps(),
            played_ms: stopwatch.played_ms(),
            ending: game.ending(),
            is_won: game.status() == Status::Won,
            has_goal: game.rules().goal() != 0,
            helps,
        }
    }

    /// Whether it had that help, as far as its replay declares.
    pub fn had_help(&self, help: Help) -> bool {
        self.helps.contains(help)
    }

    /// `Greater` if this is the better of two runs on one deal. Help is not counted against either.
    ///
    /// With a goal, a win comes first and then the foods. Without one, the score comes first and then a full board.
    /// Wins that are equal so far go to the fewer steps.
    pub fn compare(&self, other: &Self) -> Ordering {
        let merit = |run: &Self| {
            let figures = if run.has_goal { (run.is_won, run.eaten) } else { (false, run.score) };
            (figures, run.is_won.then_some(Reverse(run.steps)))
        };
        merit(self).cmp(&merit(other))
    }
}

//! What one snake achieved, and which of two such runs is the better.

use std::cmp::Ordering;

use super::{Help, Helps};
use crate::game::Game;
use crate::outcome::{Ending, Status};
use crate::stopwatch::Stopwatch;

/// The low bits of a merit, which tell wins apart. They hold a hundred times the steps of the longest replay.
const STEP_BITS: u32 = 30;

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

    /// Whether it had help of any kind, as far as its replay declares.
    pub fn was_helped(&self) -> bool {
        self.helps != Helps::default()
    }

    /// `Greater` if this is the better of two runs on one deal. Help is not counted against either.
    ///
    /// With a goal, a win comes first and, short of one, the foods. Without one, the score comes first and then a full board.
    /// Wins that are equal so far go to the fewer steps.
    pub fn compare(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }

    /// A number that sorts runs as [`compare`](Self::compare) does, for a database to rank them by. It is never
    /// negative, and stays the same in every release.
    pub fn merit(&self) -> i64 {
        let (is_at_goal, figure) = match (self.has_goal, self.is_won) {
            // A last step that eats two foods makes no better win.
            (true, true) => (true, 0),
            (true, false) => (false, self.eaten),
            (false, _) => (false, self.score),
        };
        let haste = if self.is_won { ((1_u64 << STEP_BITS) - 1).saturating_sub(self.steps) } else { 0 };
        (i64::from(is_at_goal) << u32::BITS | i64::from(figure)) << STEP_BITS | haste as i64
    }

    /// Whether it reached its goal, or filled the board.
    pub fn is_won(&self) -> bool {
        self.is_won
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(has_goal: bool, is_won: bool, figure: u32, steps: u64) -> Run {
        let (score, eaten) = if has_goal { (0, figure) } else { (figure, 0) };
        Run { score, eaten, steps, played_ms: 0, ending: None, is_won, has_goal, helps: Helps::default() }
    }

    #[test]
    fn merits_that_a_database_holds_keep_their_values_and_their_order() {
        let rising = [
            run(true, false, 0, 9),
            run(true, false, u32::MAX, 9),
            run(true, true, 6, 10_000_000),
            run(true, true, 5, 40),
            run(true, true, 5, 0),
        ];
        assert!(rising.windows(2).all(|pair| pair[0].merit() < pair[1].merit()));
        assert_eq!(rising[3].merit(), (1 << 62) + (1 << 30) - 41);
        assert_eq!([9, 90].map(|steps| run(false, false, 3, steps).merit()), [3 << 30; 2]);
        assert_eq!(run(false, true, 3, 90).merit(), (4 << 30) - 91);
    }
}

//! Checking a replay by playing it, a part at a time, and keeping copies of the game on the way for seeking.

use std::sync::Arc;

use super::{Checked, Cursor, Moment, Replay, ReplayError, Script, envelope, v1, v2};
use crate::board::Direction;
use crate::game::Game;
use crate::rules::{Contest, Rules};
use crate::stopwatch::Stopwatch;

/// Copies are at least this many steps apart, since playing so few takes well under a millisecond.
const CLOSEST_COPIES: u64 = 4096;
/// About how much memory the copies of one replay may take together.
const COPY_BUDGET_BYTES: u64 = 16_000_000;

/// A step that may walk the board counts as one plain step for this many cells.
const CELLS_PER_PLAIN_STEP: u32 = 16;

/// A replay that has been read, and played as far as `now`.
pub(crate) struct Check {
    script: Script,
    now: Moment,
    copies: Vec<Moment>,
    /// The step after which the next copy is due.
    next_copy: u64,
    /// The fault that playing has found. It is kept so that asking again cannot get past it.
    fault: Option<ReplayError>,
}

impl Check {
    /// Reads the frame and the header, and plays nothing.
    pub fn new(text: &str) -> Result<Self, ReplayError> {
        let contents = envelope::open(text)?;
        let script = match contents.version {
            v1::VERSION => v1::read(&contents.payload)?,
            v2::VERSION => v2::read(&contents.payload)?,
            _ => return Err(ReplayError::Newer),
        };
        let mut cursors = Vec::new();
        for part in &script.parts {
            cursors.push(Cursor::start(&part.turns)?);
        }
        let mut game = Game::new(script.rules.clone(), script.seed);
        game.allow_rescue_from(script.first_rescue.unwrap_or(u64::MAX));
        let now = Moment { game, cursors, stopwatch: Stopwatch::default() };
        Ok(Self { script, now, copies: Vec::new(), next_copy: 0, fault: None })
    }

    /// Does about the work of that many plain steps, and returns whether all is checked.
    ///
    /// A step with twists or of an arena may walk the whole board, and a short text can claim very many of them.
    pub fn advance(&mut self, work: u32) -> Result<bool, ReplayError> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let rules = &self.script.rules;
        let may_walk = rules.is_twisted() || rules.contest() == Some(Contest::Arena) || !rules.layout.warps.is_empty();
        let steps = if may_walk { work.div_ceil(rules.layout.area() / CELLS_PER_PLAIN_STEP) } else { work };
        self.play(steps).inspect_err(|&fault| self.fault = Some(fault))
    }

    /// Plays whatever is left.
    pub fn finish(mut self) -> Result<Replay, ReplayError> {
        while !self.advance(u32::MAX)? {}
        // Most callers go straight to the end, which this last copy makes free.
        self.copies.push(self.now);
        Ok(Replay(Arc::new(Checked { script: self.script, copies: self.copies })))
    }

    fn play(&mut self, steps: u32) -> Result<bool, ReplayError> {
        let last_step = u64::from(self.script.steps);
        let stop = last_step.min(self.now.game.steps() + u64::from(steps));
        for step in self.now.game.steps()..stop {
            if step == self.next_copy {
                self.keep_copy();
            }
            self.play_step()?;
        }
        let is_over = stop == last_step;
        let mut logs = self.now.cursors.iter().zip(&self.script.parts);
        let is_as_claimed = logs.all(|(cursor, part)| cursor.is_at_end(&part.turns))
            && self.now.game.first_rescue() == self.script.first_rescue;
        if is_over && !is_as_claimed {
            return Err(ReplayError::Altered);
        }
        Ok(is_over)
    }

    fn play_step(&mut self) -> Result<(), ReplayError> {
        let Moment { game, cursors, stopwatch } = &mut self.now;
        let step = game.steps() + 1;
        let mut wanted = [Direction::Up; Rules::MOST_SNAKES];
        for (seat, contestant) in game.world().contestants().iter().enumerate() {
            let heading = contestant.snake.heading();
            wanted[seat] = cursors[seat].direction(step, heading);
            // A real recording has no step after the end, and no turn that the snake could not make.
            if game.is_over() || contestant.resolve(wanted[seat]) != wanted[seat] {
                return Err(ReplayError::Altered);
            }
            cursors[seat].pass(step, &self.script.parts[seat].turns)?;
        }
        stopwatch.time_step(game, wanted);
        Ok(())
    }

    /// Each copy is followed by the same share of the steps as it takes of the budget, so together they stay within it.
    fn keep_copy(&mut self) {
        let bytes = (size_of::<Moment>() + self.now.game.world().copy_bytes()) as u64;
        let gap = u64::from(self.script.steps) * bytes / COPY_BUDGET_BYTES;
        self.next_copy += gap.max(CLOSEST_COPIES);
        self.copies.push(self.now.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Controller, Direction, Mode, Options, Rules};

    /// A snake that winds round a wrapping board for that many steps.
    fn winding_replay(side: u32, start_length: u32, steps: u32) -> String {
        let side = Some(side);
        let start_length = Some(start_length);
        let options = Options { mode: Mode::Torus, width: side, height: side, start_length, ..Options::default() };
        let mut controller = Controller::new(Rules::new(&options).unwrap(), 1);
        for step in 0..steps {
            controller.turn(if step % 2 == 0 { Direction::Down } else { Direction::Right });
            controller.tick();
        }
        assert_eq!(controller.game().steps(), u64::from(steps));
        controller.replay().unwrap()
    }

    #[test]
    fn a_check_plays_no_more_steps_than_it_is_given() {
        let mut check = Check::new(&winding_replay(64, 2, 1000)).unwrap();
        for (steps, is_done, played) in [(0, false, 0), (400, false, 400), (599, false, 999), (9, true, 1000)] {
            assert_eq!((check.advance(steps), check.now.game.steps()), (Ok(is_done), played));
        }
        assert_eq!(check.advance(1), Ok(true));
    }

    #[test]
    fn a_step_that_may_walk_the_board_counts_for_more() {
        let twists = crate::Twists::default().with("peace");
        let mut controller = Controller::new(Rules::new(&Options { twists, ..Options::default() }).unwrap(), 1);
        for _ in 0..100 {
            controller.tick();
        }
        let mut check = Check::new(&controller.replay().unwrap()).unwrap();
        assert_eq!((check.advance(1000), check.now.game.steps()), (Ok(false), 50));
        assert_eq!(check.finish().unwrap().steps(), 100);
    }

    #[test]
    fn copies_lie_close_together_and_within_their_budget() {
        for (side, length, steps, widest_gap) in [(64, 2, 600_000, 4096), (256, 500, 4_000_000, 20_000)] {
            let replay = Replay::parse(&winding_replay(side, length, steps)).unwrap();
            let copies = &replay.0.copies;
            let gaps = copies.windows(2).map(|pair| pair[1].game.steps() - pair[0].game.steps());
            assert!(gaps.max().unwrap() <= widest_gap);
            let bytes: usize = copies.iter().map(|copy| copy.game.world().copy_bytes()).sum();
            assert!(bytes < 16_500_000, "{bytes} bytes");
            assert_eq!(replay.moment_before(u32::MAX).game.steps(), u64::from(steps));
        }
    }
}

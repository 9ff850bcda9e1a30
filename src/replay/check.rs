//! Checking a replay by playing it, a part at a time, and keeping copies of the game on the way for seeking.

use std::sync::Arc;

use super::{Bookmark, Checked, MAX_WORK, Moment, Replay, ReplayError, Script, forfeits_in};
use crate::game::{Game, NO_INPUTS};
use crate::stopwatch::Stopwatch;
use crate::world::work;

/// Copies are at least this many steps apart, since playing so few takes well under a millisecond.
const CLOSEST_COPIES: u64 = 4096;
/// Where steps are dear they lie closer, but at least this much work apart, which takes a few milliseconds.
const CLOSEST_WORK: u64 = 500_000;
/// About how much memory the copies of one replay may take together.
const COPY_BUDGET_BYTES: u64 = 16_000_000;

/// The step after which a copy is due, or the work if that comes first.
#[derive(Default)]
struct Due {
    step: u64,
    work: u64,
}

/// A replay that has been read, and played as far as `now`.
pub(crate) struct Check {
    script: Script,
    now: Moment,
    copies: Vec<Moment>,
    next_copy: Due,
    most_work: u64,
    /// The fault that playing has found. It is kept so that asking again cannot get past it.
    fault: Option<ReplayError>,
}

impl Check {
    /// Reads the frame and the header, and plays nothing.
    pub fn new(text: &str) -> Result<Self, ReplayError> {
        Self::of(Script::read(text)?)
    }

    pub(super) fn of(script: Script) -> Result<Self, ReplayError> {
        if u64::from(script.steps) * work::of_each_step(&script.rules) > MAX_WORK {
            return Err(ReplayError::TooCostly);
        }
        let mut bookmarks = vec![Bookmark::default(); script.parts.len()];
        look_ahead(&mut bookmarks, &script)?;
        let mut game = Game::new(script.rules.clone(), script.seed);
        game.allow_rescue_from(script.first_rescue.unwrap_or(u64::MAX));
        script.make_forfeits(&mut game);
        let now = Moment { game, bookmarks, stopwatch: Stopwatch::default() };
        Ok(Self { script, now, copies: Vec::new(), next_copy: Due::default(), most_work: MAX_WORK, fault: None })
    }

    /// Does about the work of that many plain steps, and returns whether all is checked.
    pub fn advance(&mut self, plain_steps: u32) -> Result<bool, ReplayError> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        self.play(u64::from(plain_steps) * work::PLAIN_STEP).inspect_err(|&fault| self.fault = Some(fault))
    }

    /// Plays whatever is left.
    pub fn finish(mut self) -> Result<Replay, ReplayError> {
        while !self.advance(u32::MAX)? {}
        // Most callers go straight to the end, which this last copy makes free.
        self.copies.push(self.now);
        // The characters' logs have grown since the copies were made.
        for copy in &mut self.copies {
            look_ahead(&mut copy.bookmarks, &self.script)?;
        }
        Ok(Replay(Arc::new(Checked { script: self.script, copies: self.copies })))
    }

    fn play(&mut self, work: u64) -> Result<bool, ReplayError> {
        let last_step = u64::from(self.script.steps);
        let mut done = self.now.game.work();
        let stop = (done + work).min(self.most_work + 1);
        while self.now.game.steps() < last_step && done < stop {
            if self.now.game.steps() >= self.next_copy.step || done >= self.next_copy.work {
                self.keep_copy();
            }
            self.play_step()?;
            done = self.now.game.work();
        }
        if done > self.most_work {
            return Err(ReplayError::TooCostly);
        }
        let is_over = self.now.game.steps() == last_step;
        let mut logs = self.now.bookmarks.iter().zip(&self.script.parts);
        let is_as_claimed = logs.all(|(bookmark, part)| bookmark.is_at_end(&part.log))
            && self.now.game.first_rescue() == self.script.first_rescue
            && forfeits_in(&self.now.game) == self.script.forfeits;
        if is_over && !is_as_claimed {
            return Err(ReplayError::Altered);
        }
        Ok(is_over)
    }

    fn play_step(&mut self) -> Result<(), ReplayError> {
        let Moment { game, bookmarks, stopwatch } = &mut self.now;
        let step = game.steps() + 1;
        let mut inputs = NO_INPUTS;
        for (seat, contestant) in game.world().contestants().iter().enumerate() {
            let part = &mut self.script.parts[seat];
            if let Some(character) = part.character {
                inputs[seat] =
                    game.resolve(seat, contestant.is_playing().then(|| character.choose(&game.view_of(seat))));
                part.log.note(step, contestant, inputs[seat]);
                bookmarks[seat] = part.log.end();
            } else {
                inputs[seat] = bookmarks[seat].action(step, contestant);
                bookmarks[seat].pass(step, &part.log)?;
            }
            // A real recording has no step after the end, and nothing that the snake could not do.
            if game.is_over() || game.resolve(seat, Some(inputs[seat])) != inputs[seat] {
                return Err(ReplayError::Altered);
            }
        }
        stopwatch.time_step(game, &inputs);
        self.script.make_forfeits(game);
        Ok(())
    }

    /// Each copy is followed by the same share of the steps as it takes of the budget, so together they stay within it.
    /// Where steps are dear, a second such budget is shared out over the most work that there can be.
    fn keep_copy(&mut self) {
        let game = &self.now.game;
        let bytes = (size_of::<Moment>() + game.world().copy_bytes()) as u64;
        let share_of = |whole: u64| whole * bytes / COPY_BUDGET_BYTES;
        self.next_copy = Due {
            step: game.steps() + share_of(self.script.steps.into()).max(CLOSEST_COPIES),
            work: game.work() + share_of(MAX_WORK).max(CLOSEST_WORK),
        };
        self.copies.push(self.now.clone());
    }
}

fn look_ahead(bookmarks: &mut [Bookmark], script: &Script) -> Result<(), ReplayError> {
    bookmarks.iter_mut().zip(&script.parts).try_for_each(|(bookmark, part)| bookmark.look_ahead(&part.log))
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

    /// A pilot's game on a large board, where a step that eats costs far more than one that does not.
    fn dear_game() -> Controller {
        let twists = crate::Twists::default().with("statues").and_then(|twists| twists.with("peace"));
        let options = Options { twists, width: Some(128), height: Some(128), foods: Some(64), ..Options::default() };
        let mut controller = Controller::new(Rules::new(&options).unwrap(), 1);
        controller.set_pilot(Some(Box::new(crate::pilot::Rival::default())));
        // Too few for a second copy, if those went by steps.
        for _ in 1..CLOSEST_COPIES {
            controller.tick();
        }
        controller
    }

    #[test]
    fn slices_and_copies_go_by_work_and_not_by_steps() {
        let mut check = Check::new(&dear_game().replay().unwrap()).unwrap();
        assert_eq!(check.advance(1000), Ok(false));
        assert!((1..200).contains(&check.now.game.steps()));
        assert!(check.finish().unwrap().0.copies.len() > 2);
    }

    #[test]
    fn a_check_stops_for_good_at_its_limit_on_work() {
        let played = dear_game();
        let check_within = |most_work| Check { most_work, ..Check::new(&played.replay().unwrap()).unwrap() };
        // Only a live game looks for a rescue before its first, so a check never takes more work than the game did.
        assert!(check_within(played.game().work()).finish().is_ok());
        let mut check = check_within(played.game().work() / 2);
        assert_eq!([check.advance(u32::MAX), check.advance(1)], [Err(ReplayError::TooCostly); 2]);
        assert!(check.now.game.steps() < played.game().steps() * 9 / 10);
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

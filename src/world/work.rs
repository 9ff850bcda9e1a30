//! What playing a game costs. It is counted and never timed, so a limit on it falls on the same step everywhere.
//!
//! A unit takes up to about 10 ns in wasm. `benches/bounds.js` times the dearest replays that it can make.

use super::{Editor, World};
use crate::rules::Rules;

/// A step of a lone snake with no twist.
pub(crate) const PLAIN_STEP: u64 = 5;
/// With twists, warps or rivals, each snake's share of a step, and what each twist adds to that.
const SNAKE_STEP: u64 = 14;
const TWIST_STEP: u64 = 6;
/// A snake's share in the meadow, where checking a replay may have to think for it.
const MEADOW_STEP: u64 = 1000;

/// A thing that a twist looks at on each step.
pub(crate) const WATCHED_THING: u64 = 3;
/// A thing that is added or taken away.
pub(crate) const CHANGED_THING: u64 = 8;
/// A cell that a flood reaches, or that is tried as a place for something.
pub(crate) const TRIED_CELL: u64 = 5;
/// A warp, each time that a walk over the board may pass through it.
pub(crate) const WARP: u64 = 100;
/// Asking for the floor, each cell that is mended in it, and each cell of a board that is surveyed.
pub(crate) const FLOOR: u64 = 12;
pub(crate) const MENDED_CELL: u64 = 15;
pub(crate) const SURVEYED_CELL: u64 = 3;
/// This many cells are cleared, copied or passed over for one unit.
pub(crate) const SKIMMED_CELLS: u64 = 16;

/// What every step costs under these rules, even if nothing happens in it.
pub(crate) fn of_each_step(rules: &Rules) -> u64 {
    if !rules.is_twisted() && rules.snakes() == 1 && rules.layout.warps.is_empty() {
        return PLAIN_STEP;
    }
    let share = if rules.is_meadow() { MEADOW_STEP } else { SNAKE_STEP };
    rules.snakes() as u64 * (share + TWIST_STEP * rules.twists.places().count() as u64)
}

impl World {
    /// The work so far, beyond what [every step](of_each_step) costs.
    #[inline]
    pub fn extra_work(&self) -> u64 {
        self.extra_work
    }
}

impl Editor<'_> {
    /// Counts work that goes beyond what [every step](of_each_step) costs.
    #[inline(always)]
    pub fn count_work(&mut self, work: u64) {
        self.world.extra_work += work;
    }

    /// Counts a flood that has reached that many cells.
    pub fn count_flood(&mut self, cells: u32) {
        self.count_work(u64::from(self.world.board.area()) / SKIMMED_CELLS / 4 + TRIED_CELL * u64::from(cells));
    }
}

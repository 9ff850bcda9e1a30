//! Playing time, as the sum of the steps' intervals. No clock is read, so a replay gives the same times.

use crate::game::{Game, Inputs};

/// The counts of foods at which the time is noted.
const SPLIT_FOODS: [u32; 3] = [25, 50, 100];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    played_ms: u64,
    splits: [Option<u64>; SPLIT_FOODS.len()],
}

impl Stopwatch {
    /// Plays one step of a running game, and counts its time.
    ///
    /// The commonest step is inlined into this function, so inlining it in turn would copy that into each caller.
    #[inline(never)]
    pub fn time_step(&mut self, game: &mut Game, inputs: &Inputs) {
        let eaten_before = game.eaten();
        self.played_ms += u64::from(game.interval());
        game.step_all(inputs);
        if game.eaten() != eaten_before
            && let Some(split) = SPLIT_FOODS.iter().position(|&foods| foods == game.eaten())
        {
            self.splits[split] = Some(self.played_ms);
        }
    }

    pub fn played_ms(&self) -> u64 {
        self.played_ms
    }

    pub fn splits(&self) -> [Option<u64>; SPLIT_FOODS.len()] {
        self.splits
    }
}

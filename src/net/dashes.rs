//! When one player's dash is held. Both ends keep this, and so agree on every step that the word reached in time.

use std::collections::VecDeque;

/// More changes than a client can have on their way.
const MOST_CHANGES: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Dashes {
    is_held: bool,
    /// Each with the step from which it holds, in order.
    changes: VecDeque<(u64, bool)>,
}

impl Dashes {
    /// The last word always counts, so that no dash is left held.
    pub fn change(&mut self, step: u64, is_held: bool) {
        self.changes.retain(|&(earlier, _)| earlier < step);
        self.changes.truncate(MOST_CHANGES - 1);
        self.changes.push_back((step, is_held));
    }

    pub fn is_held_at(&self, step: u64) -> bool {
        self.changes.iter().rfind(|&&(from, _)| from <= step).map_or(self.is_held, |&(_, is_held)| is_held)
    }

    /// Forgets what came before that step.
    pub fn pass(&mut self, step: u64) {
        self.is_held = self.is_held_at(step);
        self.changes.retain(|&(from, _)| from > step);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_changes_is_not_kept_and_its_last_still_counts() {
        let mut dashes = Dashes::default();
        (1..1_000).for_each(|step| dashes.change(step, true));
        dashes.change(1_000, false);
        assert_eq!(
            (dashes.changes.len(), dashes.is_held_at(999), dashes.is_held_at(1_000)),
            (MOST_CHANGES, true, false)
        );
    }
}

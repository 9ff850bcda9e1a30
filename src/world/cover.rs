//! Which snakes lie on a cell, without a walk along their bodies.

use crate::board::Index;

/// For each cell, how many times each seat's snake lies on it.
///
/// The default counts nothing. It serves a lone snake that cannot cross itself, for which the board tells all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Cover {
    seats: usize,
    counts: Vec<u16>,
}

impl Cover {
    pub fn new(cells: u32, seats: usize) -> Self {
        Self { seats, counts: vec![0; cells as usize * seats] }
    }

    #[inline(always)]
    pub fn change(&mut self, seat: usize, cell: Index, by: i16) {
        if let Some(count) = self.counts.get_mut(cell as usize * self.seats + seat) {
            *count = count.wrapping_add_signed(by);
        }
    }

    /// `None` if it does not count.
    #[inline(always)]
    pub fn has(&self, seat: usize, cell: Index) -> Option<bool> {
        self.counts.get(cell as usize * self.seats + seat).map(|&count| count > 0)
    }

    pub fn copy_bytes(&self) -> usize {
        size_of_val(self.counts.as_slice())
    }
}

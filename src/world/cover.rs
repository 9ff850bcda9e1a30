//! Which snakes lie on a cell, without a walk along their bodies.

use crate::board::Index;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    /// For a lone snake that cannot cross itself, the board tells all.
    Board,
    /// By cell, one more than the seat that lies there. A head takes a cell before the tail has left it, so each seat
    /// is mixed in and out by exclusive or.
    Owners(Vec<u8>),
    /// Where snakes can cross: for each cell, how many times each seat's snake lies on it.
    Counts { seats: usize, counts: Vec<u16> },
}

impl Cover {
    pub fn new(cells: u32, seats: usize, can_cross: bool) -> Self {
        match seats {
            _ if can_cross => Self::Counts { seats, counts: vec![0; cells as usize * seats] },
            1 => Self::Board,
            _ => Self::Owners(vec![0; cells as usize]),
        }
    }

    #[inline(always)]
    pub fn change(&mut self, seat: usize, cell: Index, by: i16) {
        if !matches!(self, Self::Board) {
            self.change_cell(seat, cell, by);
        }
    }

    #[inline(never)]
    fn change_cell(&mut self, seat: usize, cell: Index, by: i16) {
        match self {
            Self::Board => {}
            Self::Owners(owners) => owners[cell as usize] ^= seat as u8 + 1,
            Self::Counts { seats, counts } => {
                let count = &mut counts[cell as usize * *seats + seat];
                *count = count.wrapping_add_signed(by);
            }
        }
    }

    /// `None` if the board tells.
    #[inline(always)]
    pub fn has(&self, seat: usize, cell: Index) -> Option<bool> {
        match self {
            Self::Board => None,
            Self::Owners(owners) => Some(owners[cell as usize] == seat as u8 + 1),
            Self::Counts { seats, counts } => Some(counts[cell as usize * seats + seat] > 0),
        }
    }

    pub fn copy_bytes(&self) -> usize {
        match self {
            Self::Board => 0,
            Self::Owners(owners) => owners.len(),
            Self::Counts { counts, .. } => size_of_val(counts.as_slice()),
        }
    }
}

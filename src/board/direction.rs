//! The four ways across the grid.

/// One of the four ways that a snake can head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
#[cfg_attr(feature = "net", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Toward smaller y.
    Up,
    /// Toward larger x.
    Right,
    /// Toward larger y.
    Down,
    /// Toward smaller x.
    Left,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that many quarter turns clockwise from this one.
    pub fn turned(self, quarters: u32) -> Self {
        // Unlike an index into `ALL`, this compiles to the sum alone.
        match (self as u32 + quarters % 4) % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        self.turned(2)
    }
}

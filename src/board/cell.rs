//! What a cell can hold, and what touching it does.

use crate::outcome::Cause;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
#[non_exhaustive]
pub enum Cell {
    /// Open floor.
    Empty,
    /// Kills on touch.
    Stone,
    /// Any part of the snake but its head.
    Body,
    /// The snake's head.
    Head,
    /// Ordinary food.
    Food,
    /// Special food that shortens the snake.
    Red,
    /// Special food that cuts the snake back to its starting length.
    Gold,
    /// Special food that dyes the snake.
    Colour,
    /// Sends a head on to its exit. No snake ever lies on one.
    Warp,
    /// Swaps a person's directions for a while.
    Toadstool,
    /// Opens a chest.
    Key,
    /// Solid, until its key turns it to food.
    Chest,
    /// Can be pushed.
    Crate,
    /// Floor that turns a crate to food.
    Mark,
    /// A stone cast of a snake.
    Statue,
    /// Solid, and blows up once a head has come near.
    Mine,
    /// Forces a heading.
    Arrow,
}

/// What happens to a head that enters a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Touch {
    /// Nothing.
    Pass,
    /// It dies of this.
    Kill(Cause),
    /// It dies, unless this is a tail that leaves on the same step.
    Snake,
    /// It eats, and the snake grows.
    Feed,
    /// It enters, and the twist that put the thing there decides the rest.
    Twist,
}

// These matches have no `_` arm, so that a new kind of cell does not compile until it has its rows.
impl Cell {
    #[inline]
    pub(crate) fn touch(self) -> Touch {
        match self {
            Self::Empty | Self::Mark => Touch::Pass,
            Self::Stone | Self::Warp => Touch::Kill(Cause::Stone),
            Self::Chest => Touch::Kill(Cause::Chest),
            Self::Crate => Touch::Kill(Cause::Crate),
            Self::Statue => Touch::Kill(Cause::Statue),
            Self::Mine => Touch::Kill(Cause::Mine),
            Self::Body | Self::Head => Touch::Snake,
            Self::Food => Touch::Feed,
            Self::Red | Self::Gold | Self::Colour | Self::Toadstool | Self::Key | Self::Arrow => Touch::Twist,
        }
    }

    /// Whether it stands in a head's way. A crate does not, since it can be moved.
    #[inline]
    pub(crate) fn is_solid(self) -> bool {
        matches!(self.touch(), Touch::Kill(_)) && self != Self::Crate
    }

    /// How [`Board::text`](super::Board::text) shows it.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Empty => ' ',
            Self::Stone => '*',
            Self::Body => 'X',
            Self::Head => 'H',
            Self::Food => 'O',
            Self::Red => 'R',
            Self::Gold => 'G',
            Self::Colour => 'C',
            Self::Warp => 'W',
            Self::Toadstool => 'T',
            Self::Key => 'K',
            Self::Chest => 'L',
            Self::Crate => 'B',
            Self::Mark => 'x',
            Self::Statue => 'S',
            Self::Mine => 'M',
            Self::Arrow => 'A',
        }
    }
}

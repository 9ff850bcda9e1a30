//! Unchecked choices, and what can be wrong with them.

use std::fmt;

use super::{Contest, Misfit, Mode, Pace, Speed, Tail};
use crate::board::{Board, Edges};
use crate::level::{Level, LevelError};
use crate::twist_set::Twists;

/// Choices for [`Rules::new`](super::Rules::new). A value given here beats a maze's header, which beats the mode.
///
/// Fill in the rest with `..Options::default()`: later releases may add fields.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The source of every default.
    pub mode: Mode,
    /// 4 to 256.
    pub width: Option<u32>,
    /// 4 to 256.
    pub height: Option<u32>,
    /// Whether the edges kill or wrap.
    pub edges: Option<Edges>,
    /// Whether the head may follow right behind the tail.
    pub tail: Option<Tail>,
    /// 1 up to half of the open cells.
    pub start_length: Option<u32>,
    /// 1 to 64 on the board at once; by default, one for each snake. In the meadow, so many for each 1,000 cells.
    pub foods: Option<u32>,
    /// Foods to eat for a win; 0 for none.
    pub goal: Option<u32>,
    /// How long a step takes.
    pub speed: Speed,
    /// A maze, which sets the board and the start.
    pub level: Option<Level>,
    /// 1 to 8. In the meadow 2 to 48, and by default 32.
    pub snakes: Option<u32>,
    /// What several snakes play for. A duel or an arena means nothing for one.
    pub contest: Option<Contest>,
    /// Changes to the rules.
    pub twists: Option<Twists>,
}

/// The whole numbers that an option accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The option's name.
    pub option: &'static str,
    /// The least value.
    pub min: u32,
    /// The greatest value.
    pub max: u32,
}

impl Limit {
    pub(crate) const WIDTH: Self = Self { option: "width", min: Board::MIN_SIDE, max: Board::MAX_SIDE };
    pub(crate) const HEIGHT: Self = Self { option: "height", ..Self::WIDTH };
    pub(crate) const FOODS: Self = Self { option: "foods", min: 1, max: 64 };
    pub(crate) const SPEED: Self = Self { option: "speed", min: Pace::MIN_MS, max: Pace::MAX_MS };

    pub(crate) fn snakes(contest: Option<Contest>) -> Self {
        let min = 1 + u32::from(contest == Some(Contest::Meadow));
        Self { option: "snakes", min, max: contest.unwrap_or_default().most_snakes() as u32 }
    }

    pub(crate) fn start_length(open_cells: u32) -> Self {
        Self { option: "start_length", min: 1, max: open_cells / 2 }
    }

    pub(crate) fn check(self, value: u32) -> Result<u32, RulesError> {
        if (self.min..=self.max).contains(&value) { Ok(value) } else { Err(RulesError::OutOfRange(self, value)) }
    }
}

impl Speed {
    pub(super) fn checked(self) -> Result<Self, RulesError> {
        if let Self::Fixed(ms) = self {
            Limit::SPEED.check(ms)?;
        }
        Ok(self)
    }
}

/// Why options make no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// This value is outside its option's limit.
    OutOfRange(Limit, u32),
    /// This option, `width` or `height`, was given this value beside a maze.
    SizeBesideLevel(&'static str, u32),
    /// The maze is unplayable with these edges.
    Level(LevelError),
    /// These two twists cannot go together.
    TwistConflict(&'static str, &'static str),
    /// The meadow cannot have this: `level`, `wrap`, or the name of a twist.
    NotInMeadow(&'static str, Misfit),
    /// The board has no room for so many snakes.
    TooManySnakes {
        /// How many were asked for.
        asked: u32,
        /// How many it has room for.
        fit: u32,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange(Limit { option, min, max }, value) => {
                write!(f, "{option} must be a whole number from {min} to {max}, not {value}")
            }
            Self::SizeBesideLevel(option, value) => {
                write!(f, "{option} {value} cannot be given beside level, which sets the board: leave one out")
            }
            Self::Level(error) => error.fmt(f),
            Self::TwistConflict(one, other) => write!(f, "the twists {one} and {other} cannot go together"),
            Self::NotInMeadow(what, why) => write!(f, "the meadow cannot have {what}: {why}"),
            Self::TooManySnakes { asked, fit } => write!(
                f,
                "only {fit} {} on this board, not {asked}",
                if *fit == 1 { "snake fits" } else { "snakes fit" }
            ),
        }
    }
}

impl std::error::Error for RulesError {}

//! What can be wrong with a replay.

use std::fmt;

/// Why a text is no replay, or a game has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text does not begin as a replay does.
    NotAReplay,
    /// Its end is missing.
    CutShort,
    /// It was changed after it was made.
    Altered,
    /// A newer version made it.
    Newer,
    /// It is over 4 MB or 10 million steps.
    TooLarge,
    /// The game went on past those limits, or past the limit on work.
    Outgrown,
    /// Playing it takes more than the limit on work, which is that of 100 million plain steps.
    TooCostly,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotAReplay => "replay: this text is not a replay, which starts with \"snk\"",
            Self::CutShort => "replay: it was cut short; copy the whole of it",
            Self::Altered => "replay: it was altered or damaged",
            Self::Newer => "replay: it was made by a newer version of the game",
            Self::TooLarge => "replay: it is over the limit of 4 MB or 10 million steps",
            Self::Outgrown => {
                "replay: this game outgrew a replay's limits on size, steps or work, and went on unrecorded"
            }
            Self::TooCostly => "replay: checking it would take more than the limit of 100 million plain steps' work",
        })
    }
}

impl std::error::Error for ReplayError {}

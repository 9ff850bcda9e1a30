//! The modes' names, which mazes use too. Their rules are in `rules/modes.rs`.

/// A named set of default rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "net", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Mode {
    /// Walls and an even pace.
    #[default]
    Classic,
    /// The character terminal game, which speeds up as the snake grows.
    Terminal,
    /// The wrap-around grid.
    Torus,
    /// The Windows console game.
    Console,
    /// Classic with special foods.
    Feast,
}

impl Mode {
    /// Every mode, the default first. Replays store a mode as its place here, so new ones go last.
    pub const ALL: [Self; 5] = [Self::Classic, Self::Terminal, Self::Torus, Self::Console, Self::Feast];

    /// The name used in options and links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Terminal => "terminal",
            Self::Torus => "torus",
            Self::Console => "console",
            Self::Feast => "feast",
        }
    }
}

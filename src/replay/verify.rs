//! Whether a replay is the game that was dealt.

use std::fmt;

use super::{Check, Replay, ReplayError, Script};
use crate::rules::Rules;

/// What a replay must have been played on. A part that is `None` may be anything.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deal<'a> {
    /// They must be equal in everything, a maze's name and the starts too, where a [key](Rules::key) is only alike.
    pub rules: Option<&'a Rules>,
    /// The seed.
    pub seed: Option<u32>,
}

/// Why a text is not a replay of a [`Deal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyError {
    /// It is no sound replay of any game.
    Replay(ReplayError),
    /// It has another seed.
    Seed {
        /// The replay's.
        claimed: u32,
        /// The deal's.
        dealt: u32,
    },
    /// It has other rules.
    Rules,
}

impl Replay {
    /// Reads a replay of that deal, and checks it by playing it. Another deal is refused before a step is played.
    ///
    /// It cannot tell who or what chose the moves. Among several snakes a forger could have steered them all.
    ///
    /// ```
    /// use snake_universe::{Deal, Match, Options, Replay, Rules, VerifyError};
    ///
    /// let rules = Rules::new(&Options::default())?;
    /// let mut played = Match::new(rules.clone(), 7);
    /// played.step(&[]);
    /// let text = played.replay()?;
    ///
    /// let deal = Deal { rules: Some(&rules), seed: Some(7) };
    /// assert_eq!(Replay::verify(&text, deal)?.run().steps, 1);
    /// let refused = Replay::verify(&text, Deal { seed: Some(8), ..deal });
    /// assert_eq!(refused.unwrap_err(), VerifyError::Seed { claimed: 7, dealt: 8 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// For another seed, for other rules, and for whatever [`parse`](Self::parse) refuses.
    pub fn verify(text: &str, deal: Deal<'_>) -> Result<Self, VerifyError> {
        let script = Script::read(text)?;
        if let Some(dealt) = deal.seed.filter(|&seed| seed != script.seed) {
            return Err(VerifyError::Seed { claimed: script.seed, dealt });
        }
        if deal.rules.is_some_and(|rules| rules.written() != script.rules.written()) {
            return Err(VerifyError::Rules);
        }
        Ok(Check::of(script)?.finish()?)
    }
}

impl From<ReplayError> for VerifyError {
    fn from(cause: ReplayError) -> Self {
        Self::Replay(cause)
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Replay(cause) => cause.fmt(f),
            Self::Seed { claimed, dealt } => write!(f, "The replay has seed {claimed}, not {dealt}."),
            Self::Rules => f.write_str("The replay has other rules than those that were issued."),
        }
    }
}

impl std::error::Error for VerifyError {}

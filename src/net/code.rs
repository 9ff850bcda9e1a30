//! A room's short name.

use std::fmt;
use std::str::FromStr;

use super::Refusal;

/// With no vowels it spells no word, and it has nothing that is taken for 0 or 1.
const SIGNS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const LENGTH: usize = 6;

/// Six signs to read aloud. Parsing ignores letter case, spaces and hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; LENGTH]);

impl Code {
    /// One of 387 million.
    pub fn from_entropy(entropy: u64) -> Self {
        Self(Self::signs(entropy))
    }

    /// The signs for a code of any length. The entropy lasts for thirteen.
    pub fn signs<const COUNT: usize>(mut entropy: u64) -> [u8; COUNT] {
        std::array::from_fn(|_| {
            let sign = SIGNS[(entropy % SIGNS.len() as u64) as usize];
            entropy /= SIGNS.len() as u64;
            sign
        })
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let signs = text.bytes().filter(|sign| !b" -".contains(sign)).map(|sign| sign.to_ascii_uppercase());
        let signs: [u8; LENGTH] = Vec::from_iter(signs).try_into().or(Err(Refusal::NoSuchRoom))?;
        signs.iter().all(|sign| SIGNS.contains(sign)).then_some(Self(signs)).ok_or(Refusal::NoSuchRoom)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&sign| write!(f, "{}", char::from(sign)))
    }
}

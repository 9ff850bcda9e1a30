//! What others see of a player.

use serde::{Deserialize, Serialize};

const LONGEST_NAME: usize = 16;
const LONGEST_SKIN: usize = 16;

/// A player's name and skin. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    /// One line of at most 16 characters.
    pub name: String,
    /// A skin's name, in lower-case letters. A client that does not know it draws the seat's own.
    pub skin: String,
}

impl Look {
    /// Leaves out of the name whatever would break its line, hide it or turn the words round it.
    pub fn new(name: &str, skin: &str) -> Self {
        let is_gap = |sign: char| sign.is_whitespace() || sign.is_control() || is_unseen(sign);
        let words = Vec::from_iter(name.split(is_gap).filter(|word| !word.is_empty()));
        let name = String::from_iter(words.join(" ").chars().take(LONGEST_NAME));
        let is_skin = skin.len() <= LONGEST_SKIN && skin.bytes().all(|sign| sign.is_ascii_lowercase());
        Self { name: name.trim_end().into(), skin: if is_skin { skin.into() } else { String::new() } }
    }
}

/// The joiners are not among these, since emoji and some scripts need them.
fn is_unseen(sign: char) -> bool {
    matches!(sign, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

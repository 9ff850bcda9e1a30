//! The key that records are filed under.
//!
//! It is a checksum of the rules as replays write them, so one more number there would refile every record.

use super::bits::Bits;
use super::crc::Crc;
use super::{v1, v2};
use crate::board::{Board, Direction};
use crate::rules::{Rules, Start};

impl Rules {
    /// A short text that is equal for rules whose scores compare, and stays the same in every release.
    ///
    /// A maze's name does not count, nor does standing `classic` or `feast` on end for a portrait screen.
    pub fn key(&self) -> String {
        let crc = Crc::of(comparable(self).written().as_bytes());
        // `to_string` would bring a second copy of the code that formats into the wasm.
        format!("{crc}")
    }

    /// All that a replay holds of them.
    pub(super) fn written(&self) -> String {
        let mut bits = Bits::default();
        v1::rules::write(self, &mut bits);
        v2::write_beyond_first(self, &mut bits);
        bits.text()
    }
}

/// The rules less everything that makes no difference to a score.
fn comparable(rules: &Rules) -> Rules {
    let mut plain = rules.clone();
    plain.name.clear();
    plain.pace.grace_ms = 0;
    let board = &rules.layout;
    if rules.open_cells() == board.area() {
        plain.starts.fill(Start { head: 0, heading: Direction::Right, laid: 1, length: rules.start_length() });
        let defaults = rules.mode.defaults();
        let (width, height) = defaults.size_for(rules.snakes() as u32);
        if defaults.turns_upright && board.height() == width && board.width() == height {
            plain.layout = Board::new(width, height, board.edges());
        }
    }
    plain
}

//! Version 1 of the payload: a header with the rules, then one snake's turns.
//!
//! It is frozen. Every game that fits it must keep its exact text, so anything new needs a version of its own.

pub(super) mod rules;
mod turns;

pub(crate) use turns::{Cursor, Turns};

use super::bits::Bits;
use super::{Helps, Log, MAX_STEPS, Part, ReplayError, Script};
use crate::game::Game;
use rules::Reader;

pub(super) const VERSION: char = '1';

/// The bits of the three helps that this version knows.
pub(super) const ALL_HELPS: u32 = 0b111;

pub(super) fn write(game: &Game, helps: Helps, turns: &Turns) -> Result<String, ReplayError> {
    let mut header = Bits::default();
    for number in [game.steps() as u32, turns.count(), game.seed(), helps.bits] {
        header.put(number);
    }
    rules::write(game.rules(), &mut header);
    Ok(header.text() + &turns.text()?)
}

pub(super) fn read(payload: &[u8]) -> Result<Script, ReplayError> {
    let mut header = Reader::of(Bits::from_text(payload).ok_or(ReplayError::Altered)?);
    let steps = header.any()?;
    if u64::from(steps) > MAX_STEPS {
        return Err(ReplayError::TooLarge);
    }
    let turn_count = header.between(0, steps)?;
    let seed = header.any()?;
    let helps = Helps { bits: header.between(0, ALL_HELPS)? };
    let rules = header.rules()?;
    let turns = Turns::packed(header.rest(), turn_count);
    Ok(Script {
        rules,
        seed,
        steps,
        helps,
        first_rescue: None,
        forfeits: Vec::new(),
        parts: vec![Part { log: Log { turns, ..Log::default() }, ..Part::default() }],
    })
}

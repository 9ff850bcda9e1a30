//! Like `wasm::internal`, for what only `verify()`, the command and the tests do to a game.

use wasm_bindgen::prelude::*;

use crate::wasm::{Universe, input};
use crate::{Controller, Deal, Gait, Replay, Rules};

/// Puts those seats out, all at once. It is for this package's own scripts.
#[wasm_bindgen]
pub fn forfeit(universe: &mut Universe, seats: &[usize]) {
    universe.controller.forfeit(seats);
}

/// Whether that seat dashes on the coming step. It is for this package's own scripts.
#[wasm_bindgen]
pub fn will_dash(universe: &Universe, seat: usize) -> bool {
    universe.controller.next_action_of(seat).gait == Gait::Dash
}

/// A game that watches the replay, if that has the options' seed, and their rules too where `checks_rules`.
///
/// It is for this package's own scripts.
#[wasm_bindgen]
pub fn verify_replay(text: JsValue, options: JsValue, checks_rules: bool) -> Result<Universe, JsValue> {
    let (options, seed) = input::options(&options)?;
    let rules = Rules::new(&options)?;
    let replay = Replay::verify(&input::replay_text(&text)?, Deal { rules: checks_rules.then_some(&rules), seed })?;
    Ok(Universe::playing(Controller::watch(replay)))
}

/// A number that is equal for games in the same state, here and natively. It is for this package's own scripts.
#[wasm_bindgen]
pub fn checksum_of(universe: &Universe) -> u64 {
    universe.controller.game().checksum()
}

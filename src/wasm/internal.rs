//! What this package's own scripts may do to a game. These are functions, and not members of `Universe`, so that they
//! stay out of what `load()` offers and can change in any release. Only `www/game/engine/game.js` calls them.

use wasm_bindgen::prelude::*;

use super::{Universe, input};
use crate::{Controller, Replay};

/// Forgets the turns that wait in that seat's queue. It is for this package's own scripts.
#[wasm_bindgen]
pub fn drop_turns_of(universe: &mut Universe, seat: usize) {
    universe.controller.drop_turns(seat);
}

/// Gives that seat to a program that steers by `set_direction_of`. It is for this package's own scripts.
#[wasm_bindgen]
pub fn seat_bot(universe: &mut Universe, seat: usize, name: &str) {
    universe.controller.seat_bot(seat, name);
}

/// Lets a pilot steer for that seat's owner, or hands the snake back. It is for this package's own scripts.
#[wasm_bindgen]
pub fn stand_in(universe: &mut Universe, seat: usize, pilot: JsValue) -> Result<(), JsValue> {
    universe.controller.stand_in(seat, input::pilot(&pilot)?);
    Ok(())
}

/// The same for a program that steers by `set_direction_of`. It is for this package's own scripts.
#[wasm_bindgen]
pub fn bot_stands_in(universe: &mut Universe, seat: usize) {
    universe.controller.bot_stands_in(seat);
}

/// The match's next round, or a rematch. It is for this package's own scripts.
#[wasm_bindgen]
pub fn next_round(universe: &Universe) -> Universe {
    Universe::playing(universe.controller.next_round())
}

/// Tells a resumed match how many steps its earlier rounds took. It is for this package's own scripts.
#[wasm_bindgen]
pub fn set_earlier_steps(universe: &mut Universe, steps: u32) {
    universe.controller.record_mut().set_earlier_steps(steps.into());
}

/// The same position with other chance, for a bot to try moves on. It is for this package's own scripts.
#[wasm_bindgen]
pub fn blind_copy_of(universe: &Universe, seed: u32) -> Universe {
    Universe::playing(universe.controller.blind_copy(seed))
}

/// A new game on the rules and the seed that a replay claims. It is for this package's own scripts.
#[wasm_bindgen]
pub fn deal_of(text: JsValue) -> Result<Universe, JsValue> {
    let (rules, seed) = Replay::deal_of(&input::replay_text(&text)?)?;
    Ok(Universe::playing(Controller::new(rules, seed)))
}

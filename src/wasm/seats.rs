//! What this package's own scripts may do with a game's seats. As in `inspect.rs`, none of it is public.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::Universe;
use super::names::{self, Status};
use crate::world::Presence;

/// Stands for a number that is missing.
const NONE: u32 = u32::MAX;

/// One seat as numbers, at a cost that does not grow with the snake's length. `www/game/engine/seats.js` names them.
/// It is for this package's own scripts.
#[wasm_bindgen]
pub fn seat_of(universe: &Universe, seat: usize) -> Uint32Array {
    let controller = &universe.controller;
    let game = controller.game();
    let contestant = &game.world().contestants()[seat];
    let mut numbers = vec![
        Status::from(game.status_of(seat)) as u32,
        game.score_of(seat),
        contestant.snake.length(),
        contestant.snake.heading() as u32,
        contestant.dye.unwrap_or(NONE),
        controller.wins(seat),
        controller.is_person(seat).into(),
        controller.is_bot(seat).into(),
        contestant.is_on_board().into(),
    ];
    numbers.extend_from_slice(&match contestant.presence {
        Presence::Away { until, spot: Some((cell, heading)) } => {
            [cell, heading as u32, until.saturating_sub(game.steps()) as u32]
        }
        _ => [NONE; 3],
    });
    numbers.extend_from_slice(contestant.snake.runs().as_flattened());
    for (passage, heading) in contestant.snake.joins() {
        numbers.push(passage as u32 * 4 + heading as u32);
    }
    Uint32Array::from(numbers.as_slice())
}

/// What the snake in that seat died of. It is for this package's own scripts.
#[wasm_bindgen(unchecked_return_type = "Cause | undefined")]
pub fn cause_of(universe: &Universe, seat: usize) -> JsValue {
    names::cause_in(universe.controller.game().status_of(seat))
}

/// The `Direction` of that seat's coming step. It is for this package's own scripts.
#[wasm_bindgen]
pub fn next_heading_of(universe: &Universe, seat: usize) -> u32 {
    universe.controller.next_heading_of(seat) as u32
}

/// Forgets the turns that wait in that seat's queue. It is for this package's own scripts.
#[wasm_bindgen]
pub fn drop_turns_of(universe: &mut Universe, seat: usize) {
    universe.controller.drop_turns(seat);
}

/// Whether this is a duel that has ended, and has left its match undecided. It is for this package's own scripts.
#[wasm_bindgen]
pub fn has_next_round(universe: &Universe) -> bool {
    universe.controller.has_next_round()
}

/// The match's next round, or a rematch. It is for this package's own scripts.
#[wasm_bindgen]
pub fn next_round(universe: &Universe) -> Universe {
    Universe::playing(universe.controller.next_round())
}

/// Hands that seat to a program that steers by `set_direction_of`. It is for this package's own scripts.
#[wasm_bindgen]
pub fn seat_bot(universe: &mut Universe, seat: usize, #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue) {
    universe.controller.seat_bot(seat, &name.as_string().unwrap_or_default());
}

/// The same position with other chance, for a bot to try moves on. It is for this package's own scripts.
#[wasm_bindgen]
pub fn blind_copy_of(universe: &Universe, seed: u32) -> Universe {
    Universe::playing(universe.controller.blind_copy(seed))
}

//! What this package's own scripts may read from a game. These are functions, and not members of `Universe`, so that
//! they stay out of what `load()` offers and can change in any release.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::Universe;
use super::values::object;
use crate::board::Passage;
use crate::rules::Contest;
use crate::{Crash, Event};

/// A ring is shown to be closing for this many steps.
const WARNING_STEPS: u64 = 15;

/// The kinds of event that `events_of` lists. It is for this package's own scripts.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum EventKind {
    /// A head entered the cell from the one beside it.
    Stepped,
    /// A head entered the cell across an edge.
    Wrapped,
    /// A tail left the cell, which is the last of several if the snake was cut.
    Vacated,
    /// A head ate the thing on the cell.
    Ate,
    /// A snake crashed, and its head stays on the cell.
    Died,
    /// The same, because another head aimed where it did.
    LostMeeting,
    /// The thing was put on the cell.
    Appeared,
    /// The thing left the cell uneaten.
    Vanished,
    /// A snake that was away came back on the cell.
    Returned,
    /// A head landed on the cell through a warp, or through the portal whose cell is the last number.
    Jumped,
    /// A head left the cell on a new heading.
    Turned,
    /// A snake's tail became its head, on the cell.
    Flipped,
    /// A thing moved to the cell, from the one that is the last number.
    Shifted,
}

/// What the last step or the deal did, in order. Each event is four numbers: its `EventKind`, its cell, its seat and the
/// `Cell` of its thing, with 0 for what it lacks. A death's last number is the seat that it died on, or else its own.
///
/// It is for this package's own scripts.
#[wasm_bindgen]
pub fn events_of(universe: &Universe) -> Uint32Array {
    let events: Vec<[u32; 4]> =
        universe.controller.game().events().iter().filter_map(|&event| numbers(event)).collect();
    Uint32Array::from(events.as_flattened())
}

fn numbers(event: Event) -> Option<[u32; 4]> {
    Some(match event {
        Event::Moved { seat, cell, passage: Passage::Step, .. } => [EventKind::Stepped as u32, cell, seat as u32, 0],
        Event::Moved { seat, cell, passage: Passage::Wrap, .. } => [EventKind::Wrapped as u32, cell, seat as u32, 0],
        Event::Moved { seat, cell, passage: Passage::Jump, entry } => {
            [EventKind::Jumped as u32, cell, seat as u32, entry]
        }
        Event::Turned { cell, heading, .. } => [EventKind::Turned as u32, cell, 0, heading as u32],
        Event::Flipped { seat, cell } => [EventKind::Flipped as u32, cell, seat as u32, 0],
        Event::Shifted { cell, from, .. } => [EventKind::Shifted as u32, cell, 0, from],
        Event::Vacated { seat, cell } => [EventKind::Vacated as u32, cell, seat as u32, 0],
        Event::Ate { seat, cell, kind, .. } => [EventKind::Ate as u32, cell, seat as u32, kind as u32],
        Event::Died { seat, cell, crash: Crash { by, is_meeting, .. } } => {
            let kind = if is_meeting { EventKind::LostMeeting } else { EventKind::Died };
            [kind as u32, cell, seat as u32, by.map_or(seat as u32, u32::from)]
        }
        Event::Returned { seat, cell } => [EventKind::Returned as u32, cell, seat as u32, 0],
        Event::Appeared { cell, kind } => [EventKind::Appeared as u32, cell, 0, kind as u32],
        Event::Vanished { cell, kind } => [EventKind::Vanished as u32, cell, 0, kind as u32],
        _ => return None,
    })
}

/// The ring of a duel that is about to turn to stone, counted from the edge. It is for this package's own scripts.
#[wasm_bindgen(unchecked_return_type = "{ ring: number; steps_left: number } | undefined")]
pub fn closing_of(universe: &Universe) -> JsValue {
    let game = universe.controller.game();
    let is_duel = game.rules().contest() == Some(Contest::Duel) && !game.is_over();
    let rings_closed =
        (game.steps() + Contest::STEPS_PER_RING).saturating_sub(Contest::FIRST_RING_STEP) / Contest::STEPS_PER_RING;
    let steps_left = Contest::FIRST_RING_STEP + rings_closed * Contest::STEPS_PER_RING - game.steps();
    if is_duel && steps_left <= WARNING_STEPS {
        object(&[], &[("ring", rings_closed as u32), ("steps_left", steps_left as u32)])
    } else {
        JsValue::UNDEFINED
    }
}

/// A number that is equal for games in the same state, here and natively. It is for this package's own scripts.
#[wasm_bindgen]
pub fn checksum_of(universe: &Universe) -> u64 {
    universe.controller.game().world().checksum()
}

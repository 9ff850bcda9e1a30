//! The duel: the dead are out, and the board closes in ring by ring.

use crate::event::Event;
use crate::rules::Contest;
use crate::world::{Editor, Presence};

pub(super) fn go_on(editor: &mut Editor<'_>) {
    for seat in 0..editor.rules().snakes() {
        if !editor.world().contestants()[seat].is_playing() {
            editor.lift(seat, Presence::Out);
        }
    }
    if let Some((ring, steps_left @ Contest::RING_NOTICE_STEPS)) = Contest::Duel.next_ring(editor.world().steps()) {
        editor.emit(Event::RingWarned { ring, steps_left });
    }
    let Some(since_first) = editor.world().steps().checked_sub(Contest::FIRST_RING_STEP) else { return };
    if since_first.is_multiple_of(Contest::STEPS_PER_RING) {
        let ring = (since_first / Contest::STEPS_PER_RING) as u32;
        let layout = &editor.rules().layout;
        for cell in (0..layout.area()).filter(|&cell| layout.ring(cell) == ring) {
            editor.doom(cell);
        }
        editor.count_work(layout.area().into());
    }
    editor.raise_doomed();
}

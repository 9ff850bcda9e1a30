//! The duel: the dead are out, and the board closes in ring by ring.

use crate::event::Event;
use crate::rules::Contest;
use crate::world::{Editor, Presence};

pub(super) fn go_on(editor: &mut Editor<'_>) {
    for seat in 0..editor.rules().snakes() {
        if !editor.contestant(seat).is_playing() {
            editor.lift(seat, Presence::Out);
        }
    }
    if let Some((ring, steps_left @ Contest::RING_NOTICE_STEPS)) = Contest::Duel.next_ring(editor.world().steps()) {
        editor.emit(Event::RingWarned { ring, steps_left });
    }
    // A ring closes now if it had one step left before this one.
    if let Some((ring, 1)) = Contest::Duel.next_ring(editor.world().steps().saturating_sub(1)) {
        let layout = &editor.rules().layout;
        for cell in (0..layout.area()).filter(|&cell| layout.ring(cell) == ring) {
            editor.doom(cell);
        }
        editor.count_work(layout.area().into());
    }
    editor.raise_doomed();
}

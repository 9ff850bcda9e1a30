//! Any text is refused, or is a game that plays, records the same again, and can be handed to a pilot.
#![no_main]

#[path = "../../tests/support/seal.rs"]
mod seal;

use snake_universe::pilot::Champion;
use snake_universe::{Controller, Replay};

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop(Replay::parse(text));
    // With a right checksum, or nothing would get past the frame.
    let Ok(replay) = Replay::parse(&seal::seal('1', text)) else { return };
    let mut controller = Controller::resume(replay, u32::MAX);
    let again = Replay::parse(&controller.replay().expect("within the limits")).expect("its own replay");
    assert_eq!(Controller::resume(again, u32::MAX).game().board(), controller.game().board());
    controller.set_pilot(Some(Box::new(Champion::default())));
    (0..20).for_each(|_| _ = controller.advance(100.0));
});

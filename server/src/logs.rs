//! The log: a line of JSON for each event, or plain words on a terminal. It never holds a name, secret, code or player's address.

use std::io::{IsTerminal, stderr};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn begin() {
    // What libraries log is not known to be free of those.
    let own = tracing_subscriber::registry().with(Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO));
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr).with_target(false);
    if stderr().is_terminal() {
        own.with(lines).init();
    } else {
        own.with(lines.json().flatten_event(true)).init();
    }
    std::panic::set_hook(Box::new(|panic| {
        // Nor is a panic's message, unless it is a constant.
        let cause = panic.payload().downcast_ref::<&str>().copied();
        tracing::error!(cause, at = panic.location().map(tracing::field::display), "panicked");
    }));
}

//! Rooms and their clients, over a simulated network.

mod guards;
mod lobby;
mod meadow;
mod network;
mod person;
mod race;
mod restarts;
mod steps;
mod storm;

use network::Quality;
use snake_universe::net::{Client, Round, SharedView};

const NEAR: Quality = Quality { delay_ms: 20, jitter_ms: 0, stall_every_ms: None };

fn board(client: &Client) -> &SharedView {
    let Some(Round::Shared(view)) = client.round() else { panic!("there is no shared board") };
    view
}

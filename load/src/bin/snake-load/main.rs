//! The load generator.

mod addresses;
mod churn;
mod mimic;
mod play;
mod report;
mod window;

use std::error::Error;

use clap::Parser;

/// Puts a server on this machine under load, and prints what happened as a line of JSON.
///
/// It takes only loopback URLs, and at most 1,000 rooms of eight for an hour. Start the server with
/// `--trust-proxy 127.0.0.1`, or its limits for one address will turn most of the players away.
#[derive(Parser)]
enum Command {
    /// Rooms that play arenas.
    Play(play::Options),
    /// Visitors who join, play, drop their lines, and leave or vanish.
    Churn(churn::Options),
    /// A real game's traffic with no game, for a baseline. Reads a JSON list of rooms, each a list of URLs, from stdin.
    Mimic(mimic::Options),
}

const MOST_ROOMS: i64 = 1_000;
const MOST_PEOPLE: i64 = 8;
const MOST_SECONDS: u64 = 3_600;

#[tokio::main(flavor = "local")]
async fn main() -> Result<(), Box<dyn Error>> {
    let command = Command::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    match command {
        Command::Play(options) => play::run(options).await,
        Command::Churn(options) => churn::run(options).await,
        Command::Mimic(options) => mimic::run(options).await,
    }
}

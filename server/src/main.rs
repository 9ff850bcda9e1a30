//! The server of snake-universe: the site's files, live rooms, and tables of runs. `docs/hosting.md` says how to run it.

mod announce;
mod api;
mod capacity;
mod chance;
mod connection;
mod door;
mod ending;
mod files;
mod hub;
mod limits;
mod listen;
mod logs;
mod metrics;
mod options;
mod relay;
mod room_task;
mod rooms;
mod saver;
mod server;
mod store;
#[cfg(test)]
mod tests;
mod web;
mod wire;

use std::process::ExitCode;

use clap::Parser;

use options::Options;
use server::Server;

#[tokio::main]
async fn main() -> ExitCode {
    logs::begin();
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            tracing::error!("{message}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> Result<(), String> {
    let server = Server::start(options).await?;
    let told_to_stop = stop_signal().map_err(|error| format!("Cannot listen for signals: {error}"))?;
    if let Some(address) = server.metrics_address {
        println!("Metrics at http://{address}/metrics");
    }
    println!("{}", announce::greeting(server.address, server.hub.options.public_url.as_deref()));
    told_to_stop.await;
    server.stop().await
}

/// A deploy, or Ctrl+C.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}

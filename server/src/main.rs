//! The server of snake-universe: the site's files, and live rooms. `docs/online.md` says how to run it.

mod announce;
mod connection;
mod hub;
mod limits;
mod options;
mod room_task;
#[cfg(test)]
mod tests;
mod web;

use std::process::ExitCode;

use clap::Parser;
use tokio::net::TcpListener;

use options::Options;

#[tokio::main]
async fn main() -> ExitCode {
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    match run(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

async fn run(mut options: Options) -> Result<(), String> {
    let Options { host, port, .. } = options;
    let cannot_listen = |error| format!("Cannot listen on {host}, port {port}: {error}. Try another --host or --port.");
    let listener = TcpListener::bind((host, port)).await.map_err(cannot_listen)?;
    let bound = listener.local_addr().map_err(cannot_listen)?;
    if options.public_url.is_none() && options.site.is_some() {
        options.public_url = announce::address_on_network(bound);
    }
    println!("{}", announce::greeting(bound, options.public_url.as_deref()));
    web::serve(listener, hub::Hub::new(options)).await.map_err(|error| format!("The server has stopped: {error}"))
}

//! A baseline: the least that a tokio server must do to carry a room's traffic.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use snake_load::{Filler, socket_config};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::broadcast;
use tokio_tungstenite::accept_hdr_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::Request;

const STEPS_KEPT: usize = 16;

/// Echoes each message, and sends each room a step at a steady pace. A room is a path. It listens on loopback only,
/// and prints its URL.
#[derive(Clone, Copy, Parser)]
struct Options {
    #[arg(long)]
    step_ms: f64,
    /// The mean size of a step.
    #[arg(long)]
    step_bytes: f64,
    /// The mean size of an echo.
    #[arg(long)]
    echo_bytes: f64,
}

type Rooms = Arc<Mutex<HashMap<String, broadcast::Sender<Message>>>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    println!("ws://{}/", listener.local_addr()?);
    let rooms = Rooms::default();
    loop {
        tokio::spawn(serve(listener.accept().await?.0, Arc::clone(&rooms), options));
    }
}

async fn serve(stream: TcpStream, rooms: Rooms, options: Options) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut path = String::new();
    #[allow(clippy::result_large_err, reason = "the error's type is tungstenite's choice")]
    let note_path = |request: &Request, response| {
        path = request.uri().path().into();
        Ok(response)
    };
    let mut socket = accept_hdr_async_with_config(stream, note_path, Some(socket_config())).await.ok()?;
    let mut steps = rooms.lock().ok()?.entry(path).or_insert_with(|| open_room(options)).subscribe();
    loop {
        let message = tokio::select! {
            step = steps.recv() => step.ok()?,
            received = socket.next() => match received?.ok()? {
                Message::Binary(_) => Message::binary(Filler::Echo.of_mean_size(options.echo_bytes)),
                _ => continue,
            },
        };
        socket.send(message).await.ok()?;
    }
}

fn open_room(options: Options) -> broadcast::Sender<Message> {
    let room = broadcast::Sender::new(STEPS_KEPT);
    let steps = room.clone();
    tokio::spawn(async move {
        let mut ticker = tokio::time::interval(Duration::from_secs_f64(options.step_ms / 1000.0));
        loop {
            ticker.tick().await;
            steps.send(Message::binary(Filler::Step.of_mean_size(options.step_bytes))).ok();
        }
    });
    room
}

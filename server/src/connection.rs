//! One WebSocket, from its hello to its close. It carries bytes, and knows nothing of what they say.

use std::convert::Infallible;
use std::error::Error;
use std::net::IpAddr;
use std::pin::pin;
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use futures_util::{FutureExt, SinkExt};
use snake_universe::net::{Code, Hello, Refusal};
use tokio::time::{Instant, interval_at, sleep_until, timeout, timeout_at};
use tokio_tungstenite::tungstenite;

use crate::ending::End;
use crate::hub::{Hub, Visitor, Way};

/// For a hello, for a message to be taken by the line, and for any sign of life after a ping.
const PATIENCE: Duration = Duration::from_secs(10);
/// A socket that is dropped with bytes unread resets the line, and the reason for its close may then be lost.
pub const LINGER: Duration = Duration::from_secs(1);
/// Between two of the server's own pings. A browser sends one.
const MOST_PINGS_AND_PONGS: u32 = 32;

#[derive(Clone, Copy)]
pub enum Caller {
    Player(IpAddr),
    /// It passes on a player, and has applied the limits of their address.
    Node {
        code: Code,
        is_for_members: bool,
    },
}

pub async fn serve(mut socket: WebSocket, hub: &Hub, caller: Result<Caller, Refusal>, came_at: SystemTime) {
    let Err(end) = attend(&mut socket, hub, caller, came_at).await;
    if let (End::Refused(refusal), false) = (end, matches!(caller, Ok(Caller::Node { .. }))) {
        hub.rooms.metrics.count_refusal(refusal);
    }
    if let Some((code, reason)) = end.close_frame() {
        close(socket, code, reason).await;
    }
}

async fn attend(
    socket: &mut WebSocket,
    hub: &Hub,
    caller: Result<Caller, Refusal>,
    came_at: SystemTime,
) -> Result<Infallible, End> {
    let caller = caller?;
    let _line = if let Caller::Player(address) = caller { Some(hub.limits.open_line(address)?) } else { None };
    let _berth = hub.rooms.capacity.berth()?;
    let hello = hello(socket).await?;
    // Boxed, or every connection would keep the memory that finding a room takes.
    let mut way = Box::pin(enter(hub, caller, hello, came_at)).await?;
    let Err(end) = carry(socket, &mut way, hub, caller).await;
    match way {
        Way::Here(stay) => stay.end(end).await,
        Way::Through(relay) => drop(hub.connections.spawn(relay.end(end))),
    }
    Err(end)
}

async fn hello(socket: &mut WebSocket) -> Result<Hello, End> {
    let deadline = Instant::now() + PATIENCE;
    for _ in 0..MOST_PINGS_AND_PONGS {
        if let Some(bytes) = bytes_in(timeout_at(deadline, socket.recv()).await.or(Err(End::Lost))?)? {
            return Ok(Hello::decode(&bytes)?);
        }
    }
    Err(Refusal::TooFrequent.into())
}

async fn enter(hub: &Hub, caller: Caller, hello: Hello, came_at: SystemTime) -> Result<Way, End> {
    if hub.rooms.stopping.is_cancelled() {
        return Err(End::Later);
    }
    let visitor = Visitor { hello, as_newcomer: hub.rooms.capacity.admit_newcomer(), came_at };
    match caller {
        Caller::Player(address) => hub.enter(visitor, address).await,
        Caller::Node { code, is_for_members: false } => hub.enter_here(code, visitor).await,
        Caller::Node { code, is_for_members: true } => {
            hub.enter_here(code, Visitor { as_newcomer: Err(Refusal::TooManyTries), ..visitor }).await
        }
    }
}

async fn carry(socket: &mut WebSocket, way: &mut Way, hub: &Hub, caller: Caller) -> Result<Infallible, End> {
    // A hidden page's timers may stop, but its browser still answers a ping.
    let mut pings = interval_at(Instant::now() + PATIENCE, PATIENCE);
    let (mut is_alive, mut pings_and_pongs) = (true, 0);
    // A room on this node sends its players away itself, once it has been saved.
    let (is_passed_on, mut stopping) = (matches!(way, Way::Through(_)), pin!(hub.rooms.stopping.cancelled()));
    loop {
        let message = tokio::select! {
            bytes = way.next() => Message::Binary(bytes?),
            received = socket.recv() => {
                is_alive = true;
                // Only a node may make a game wait.
                match bytes_in(received).map_err(|end| match (end, caller) {
                    (End::Later, Caller::Player(_)) => End::Lost,
                    _ => end,
                })? {
                    Some(bytes) => way.say(bytes).await,
                    None if pings_and_pongs < MOST_PINGS_AND_PONGS => pings_and_pongs += 1,
                    None => return Err(Refusal::TooFrequent.into()),
                }
                continue;
            }
            _ = pings.tick() => {
                if !std::mem::take(&mut is_alive) {
                    return Err(End::Lost);
                }
                pings_and_pongs = 0;
                Message::Ping(Bytes::new())
            }
            () = &mut stopping, if is_passed_on => return Err(End::Later),
        };
        timeout(PATIENCE, send_with_rest(socket, message, way)).await.or(Err(End::Lost))??;
    }
}

/// All that is ready goes in one write. Writes are most of what a room costs.
async fn send_with_rest(socket: &mut WebSocket, mut message: Message, way: &mut Way) -> Result<(), End> {
    loop {
        socket.feed(message).await.or(Err(End::Lost))?;
        match way.next().now_or_never() {
            Some(bytes) => message = Message::Binary(bytes?),
            None => return socket.flush().await.or(Err(End::Lost)),
        }
    }
}

impl Way {
    async fn next(&mut self) -> Result<Bytes, End> {
        match self {
            Self::Here(stay) => stay.next().await,
            Self::Through(relay) => relay.next().await,
        }
    }

    async fn say(&mut self, bytes: Bytes) {
        match self {
            Self::Here(stay) => stay.say(bytes).await,
            Self::Through(relay) => relay.say(bytes).await,
        }
    }
}

async fn close(mut socket: WebSocket, code: u16, reason: String) {
    let deadline = Instant::now() + LINGER;
    let closing = async {
        socket.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await.ok()?;
        while !matches!(socket.recv().await?.ok()?, Message::Close(_)) {}
        Some(())
    };
    if timeout_at(deadline, closing).await == Ok(None) {
        sleep_until(deadline).await;
    }
}

/// `None` for a ping or a pong.
fn bytes_in(received: Option<Result<Message, axum::Error>>) -> Result<Option<Bytes>, End> {
    match received.ok_or(End::Lost)? {
        Ok(Message::Binary(bytes)) => Ok(Some(bytes)),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Text(_)) => Err(Refusal::Malformed.into()),
        Ok(Message::Close(Some(frame))) if End::from_close_code(frame.code) == End::Later => Err(End::Later),
        Ok(Message::Close(_)) => Err(End::Lost),
        Err(error) => Err(match error.source().and_then(|cause| cause.downcast_ref()) {
            Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
            Some(tungstenite::Error::Utf8(_)) => Refusal::Malformed.into(),
            _ => End::Lost,
        }),
    }
}

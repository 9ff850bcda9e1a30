//! One WebSocket, from its hello to its close. It carries bytes, and knows nothing of what they say.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use snake_universe::net::{Hello, Output, Refusal};
use tokio::time::{Instant, interval_at, sleep_until, timeout, timeout_at};

use crate::hub::Hub;
use crate::room_task::Stay;

/// For a hello, for a message to be taken by the line, and for any sign of life after a ping.
const PATIENCE: Duration = Duration::from_secs(10);
/// A socket that is dropped with bytes unread resets the line, and the reason for its close may then be lost.
const LINGER: Duration = Duration::from_secs(1);
/// Between two of the server's own pings. A browser sends one.
const MOST_PINGS_AND_PONGS: u32 = 32;

/// How a connection ends.
enum End {
    /// There is nobody to tell.
    Lost,
    Left,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub async fn serve(mut socket: WebSocket, hub: Arc<Hub>, address: IpAddr) {
    let Ok(_permit) = Arc::clone(&hub.connections).try_acquire_owned() else {
        return refuse(socket, Refusal::ServerFull).await;
    };
    let end = match enter(&mut socket, &hub, address).await {
        Ok(mut stay) => {
            let Err(end) = relay(&mut socket, &mut stay).await;
            stay.end().await;
            end
        }
        Err(end) => end,
    };
    match end {
        End::Lost => {}
        End::Left => close(socket, close_code::NORMAL, String::new()).await,
        End::Refused(refusal) => refuse(socket, refusal).await,
    }
}

pub async fn refuse(socket: WebSocket, refusal: Refusal) {
    close(socket, refusal.close_code(), refusal.to_string()).await;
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

async fn enter(socket: &mut WebSocket, hub: &Arc<Hub>, address: IpAddr) -> Result<Stay, End> {
    let deadline = Instant::now() + PATIENCE;
    for _ in 0..MOST_PINGS_AND_PONGS {
        if let Some(bytes) = bytes_in(timeout_at(deadline, socket.recv()).await.or(Err(End::Lost))?)? {
            return Ok(hub.enter(&Hello::decode(&bytes)?, address).await?);
        }
    }
    Err(Refusal::TooFrequent.into())
}

async fn relay(socket: &mut WebSocket, stay: &mut Stay) -> Result<std::convert::Infallible, End> {
    // A hidden page's timers may stop, but its browser still answers a ping.
    let mut pings = interval_at(Instant::now() + PATIENCE, PATIENCE);
    let (mut is_alive, mut pings_and_pongs) = (true, 0);
    loop {
        let message = tokio::select! {
            output = stay.output.recv() => match output.ok_or(Refusal::RoomFailed)? {
                Output::Send(_, bytes) => Message::Binary(Bytes::from_owner(bytes)),
                Output::Close(_, refusal) => return Err(refusal.map_or(End::Left, End::Refused)),
            },
            received = socket.recv() => {
                is_alive = true;
                match bytes_in(received)? {
                    Some(bytes) => stay.say(bytes).await,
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
        };
        timeout(PATIENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Lost)?;
    }
}

/// `None` for a ping or a pong.
fn bytes_in(received: Option<Result<Message, axum::Error>>) -> Result<Option<Bytes>, End> {
    match received.ok_or(End::Lost)? {
        Ok(Message::Binary(bytes)) => Ok(Some(bytes)),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Text(_)) => Err(Refusal::Malformed.into()),
        Ok(Message::Close(_)) => Err(End::Lost),
        Err(error) => Err(match error.source().and_then(|cause| cause.downcast_ref()) {
            Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
            Some(tungstenite::Error::Utf8(_)) => Refusal::Malformed.into(),
            _ => End::Lost,
        }),
    }
}

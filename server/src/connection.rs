//! One WebSocket, from its hello to its close. It carries bytes, and knows nothing of what they say.

use std::convert::Infallible;
use std::future::pending;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use snake_universe::net::{Code, Hello, Refusal};
use tokio::time::{Instant, interval_at, timeout_at};

use crate::ending::End;
use crate::hub::{Hub, Visitor, Way};
use crate::wire::Wire;

/// A client that has had no answer for so long has dialled again.
const HELLO_PATIENCE: Duration = Duration::from_secs(3);
/// For any sign of life after a ping, and for the line to take what it has been sent.
const PATIENCE: Duration = Duration::from_secs(10);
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

pub async fn serve(socket: WebSocket, hub: &Hub, caller: Result<Caller, Refusal>, came_at: SystemTime) {
    let wire = Arc::new(Wire::new(socket, matches!(caller, Ok(Caller::Node { .. }))));
    let Err(end) = attend(&wire, hub, caller, came_at).await;
    if let (End::Refused(refusal), false) = (end, wire.is_from_node) {
        hub.rooms.metrics.count_refusal(refusal);
    }
    if let Some((code, reason)) = end.close_frame() {
        wire.close(code, reason).await;
    }
}

async fn attend(
    wire: &Arc<Wire>,
    hub: &Hub,
    caller: Result<Caller, Refusal>,
    came_at: SystemTime,
) -> Result<Infallible, End> {
    let caller = caller?;
    let account = if let Caller::Player(address) = caller { hub.limits.account(address) } else { Arc::default() };
    let _line = account.open_line()?;
    // This may be a member, whom a refusal would put out for good.
    let _berth = hub.rooms.capacity.berth().ok_or(End::Later)?;
    let hello = hello(wire).await?;
    let visitor = Visitor {
        hello,
        as_newcomer: hub.rooms.capacity.admit_newcomer(),
        came_at,
        wire: Arc::clone(wire),
        account: Arc::clone(&account),
    };
    // Boxed, or every connection would keep the memory that finding a room takes.
    let mut way = Box::pin(enter(hub, caller, visitor)).await?;
    let Err(end) = carry(wire, &mut way, hub).await;
    match way {
        Way::Here(stay) => stay.end(end).await,
        Way::Through(relay) => drop(hub.connections.spawn(relay.end(end))),
    }
    Err(end)
}

async fn hello(wire: &Wire) -> Result<Hello, End> {
    let deadline = Instant::now() + HELLO_PATIENCE;
    for _ in 0..MOST_PINGS_AND_PONGS {
        if let Some(bytes) = timeout_at(deadline, wire.read()).await.or(Err(End::Lost))?? {
            return Ok(Hello::decode(&bytes)?);
        }
    }
    Err(Refusal::TooFrequent.into())
}

async fn enter(hub: &Hub, caller: Caller, visitor: Visitor) -> Result<Way, End> {
    if hub.rooms.stopping.is_cancelled() {
        return Err(End::Later);
    }
    match caller {
        Caller::Player(address) => hub.enter(visitor, address).await,
        Caller::Node { code, is_for_members: false } => hub.enter_here(code, visitor).await,
        Caller::Node { code, is_for_members: true } => {
            hub.enter_here(code, Visitor { as_newcomer: Err(Refusal::TooManyTries), ..visitor }).await
        }
    }
}

async fn carry(wire: &Wire, way: &mut Way, hub: &Hub) -> Result<Infallible, End> {
    // A hidden page's timers may stop, but its browser still answers a ping.
    let mut pings = interval_at(Instant::now() + PATIENCE, PATIENCE);
    let (mut is_alive, mut pings_and_pongs) = (true, 0);
    loop {
        tokio::select! {
            received = wire.read() => {
                is_alive = true;
                match (received?, &mut *way) {
                    (Some(bytes), Way::Here(stay)) => stay.say(bytes).await,
                    (Some(bytes), Way::Through(relay)) => relay.say(bytes).await,
                    (None, _) if pings_and_pongs < MOST_PINGS_AND_PONGS => pings_and_pongs += 1,
                    (None, _) => return Err(Refusal::TooFrequent.into()),
                }
            }
            _ = pings.tick() => {
                if !std::mem::take(&mut is_alive) || !wire.has_drained_lately() {
                    return Err(End::Lost);
                }
                pings_and_pongs = 0;
                wire.queue(Message::Ping(Bytes::new()));
            }
            Err(end) = pass_on(way, wire, hub) => return Err(end),
        }
    }
}

/// A room on this node writes to the wire itself, and sends its players away itself once it has been saved.
async fn pass_on(way: &mut Way, wire: &Wire, hub: &Hub) -> Result<Infallible, End> {
    let Way::Through(relay) = way else { return pending().await };
    hub.rooms.stopping.run_until_cancelled(relay.pass_on(wire)).await.ok_or(End::Later)?
}

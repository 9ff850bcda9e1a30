//! The line to another node, for a player who has come here and whose room is there. Any proxy will do in front of that.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws;
use futures_util::{FutureExt, SinkExt, StreamExt};
use snake_universe::net::Code;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::ending::End;
use crate::hub::Visitor;
use crate::room_task::MOST_STANDSTILL;
use crate::store::Node;
use crate::wire::Wire;

pub const TOKEN_HEADER: &str = "x-snake-token";
pub const MEMBERS_ONLY_HEADER: &str = "x-snake-members-only";
/// A node that is silent for longer has stood still for long enough to give up its rooms as it wakes.
const PATIENCE: Duration = MOST_STANDSTILL.saturating_add(Duration::from_millis(500));

pub struct Relay {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
}

impl Relay {
    /// `End::Lost` says that the node has not answered.
    pub async fn open(node: &Node, code: Code, visitor: &Visitor) -> Result<Self, End> {
        let address = format!("ws://{}/nodes/rooms/{code}", node.address).parse().or(Err(End::Lost))?;
        let mut request = ClientRequestBuilder::new(address).with_header(TOKEN_HEADER, &node.token);
        if visitor.as_newcomer.is_err() {
            request = request.with_header(MEMBERS_ONLY_HEADER, "1");
        }
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let dialled = timeout(PATIENCE, connect_async_with_config(request, Some(config), true)).await;
        let (socket, _) = dialled.ok().and_then(Result::ok).ok_or(End::Lost)?;
        visitor.check_still_waits()?;
        let mut relay = Self { socket };
        relay.say(visitor.hello.encode().into()).await;
        let welcome = timeout(PATIENCE, relay.next()).await.or(Err(End::Later))??;
        visitor.wire.queue(ws::Message::Binary(welcome));
        Ok(relay)
    }

    /// All that has come goes on in one write, as the room sent it.
    pub async fn pass_on(&mut self, wire: &Wire) -> Result<Infallible, End> {
        loop {
            wire.queue(ws::Message::Binary(self.next().await?));
            while let Some(bytes) = self.next().now_or_never() {
                wire.queue(ws::Message::Binary(bytes?));
            }
            wire.flush();
        }
    }

    async fn next(&mut self) -> Result<Bytes, End> {
        loop {
            match self.socket.next().await {
                Some(Ok(Message::Binary(bytes))) => return Ok(bytes),
                Some(Ok(Message::Close(Some(frame)))) => return Err(End::from_close_code(frame.code.into())),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(End::Later),
            }
        }
    }

    /// A line that has failed takes nothing, and `next` tells of that.
    pub async fn say(&mut self, bytes: Bytes) {
        drop(timeout(PATIENCE, self.socket.send(Message::Binary(bytes))).await);
    }

    /// `End::Later` makes the room wait for this player.
    pub async fn end(mut self, end: End) {
        let frame = end.close_frame().map(|(code, reason)| CloseFrame { code: code.into(), reason: reason.into() });
        let closing = async {
            drop(self.socket.close(frame).await);
            // Bytes left unread would reset the line, and the close might be lost.
            while let Some(Ok(_)) = self.socket.next().await {}
        };
        drop(timeout(PATIENCE, closing).await);
    }
}

//! A WebSocket that its own task reads, and that a room writes to without ever waiting.
//!
//! So no player's task need wake for a step.

use std::error::Error;
use std::future::poll_fn;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::task::Poll;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use futures_util::task::AtomicWaker;
use futures_util::{FutureExt, SinkExt, StreamExt};
use snake_universe::net::Refusal;
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite;

use crate::ending::End;

/// A socket that is dropped with bytes unread resets the line, and the reason for its close may then be lost.
pub const LINGER: Duration = Duration::from_secs(1);

pub struct Wire {
    pub is_from_node: bool,
    socket: Mutex<WebSocket>,
    end: OnceLock<End>,
    reader: AtomicWaker,
    has_drained: AtomicBool,
}

impl Wire {
    pub fn new(socket: WebSocket, is_from_node: bool) -> Self {
        Self {
            is_from_node,
            socket: Mutex::new(socket),
            end: OnceLock::new(),
            reader: AtomicWaker::new(),
            has_drained: true.into(),
        }
    }

    /// It goes with the next `flush`. A line whose buffer is full cannot keep up, and is ended.
    pub fn queue(&self, message: Message) {
        if !matches!(self.socket.lock().unwrap().feed(message).now_or_never(), Some(Ok(()))) {
            self.end(End::Lost);
        }
    }

    /// What the line does not take at once is left to the reader.
    pub fn flush(&self) {
        if !matches!(self.socket.lock().unwrap().flush().now_or_never(), Some(Ok(()))) {
            self.reader.wake();
        }
    }

    /// Whether the line has taken all that it had been sent, at some moment since the last call.
    pub fn has_drained_lately(&self) -> bool {
        self.has_drained.swap(false, Ordering::Relaxed)
    }

    /// The reader is told. The first reason stands.
    pub fn end(&self, end: End) {
        let _ = self.end.set(end);
        self.reader.wake();
    }

    /// `None` for a ping or a pong.
    pub async fn read(&self) -> Result<Option<Bytes>, End> {
        poll_fn(|context| {
            self.reader.register(context.waker());
            self.end.get().map_or_else(
                || self.poll_message(context).map(|received| bytes_in(received, self.is_from_node)),
                |&end| Poll::Ready(Err(end)),
            )
        })
        .await
    }

    fn poll_message(&self, context: &mut std::task::Context<'_>) -> Poll<Option<Result<Message, axum::Error>>> {
        let mut socket = self.socket.lock().unwrap();
        // A line that cannot be written to shows that as it is read.
        if socket.poll_flush_unpin(context).is_ready() {
            self.has_drained.store(true, Ordering::Relaxed);
        }
        socket.poll_next_unpin(context)
    }

    pub async fn close(&self, code: u16, reason: String) {
        let deadline = Instant::now() + LINGER;
        self.queue(Message::Close(Some(CloseFrame { code, reason: reason.into() })));
        let closing = async {
            while !matches!(poll_fn(|context| self.poll_message(context)).await?.ok()?, Message::Close(_)) {}
            Some(())
        };
        if timeout_at(deadline, closing).await == Ok(None) {
            sleep_until(deadline).await;
        }
    }
}

fn bytes_in(received: Option<Result<Message, axum::Error>>, is_from_node: bool) -> Result<Option<Bytes>, End> {
    match received.ok_or(End::Lost)? {
        Ok(Message::Binary(bytes)) => Ok(Some(bytes)),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Text(_)) => Err(Refusal::Malformed.into()),
        // Only a node may make a game wait.
        Ok(Message::Close(Some(frame))) if is_from_node && End::from_close_code(frame.code) == End::Later => {
            Err(End::Later)
        }
        Ok(Message::Close(_)) => Err(End::Lost),
        Err(error) => Err(match error.source().and_then(|cause| cause.downcast_ref()) {
            Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
            Some(tungstenite::Error::Utf8(_)) => Refusal::Malformed.into(),
            _ => End::Lost,
        }),
    }
}

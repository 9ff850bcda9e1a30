//! The whole server, on loopback. What happens inside a room is tested with the room, and restarts in `tests/hosting`.

mod api;
#[path = "../../tests/hosting/client.rs"]
mod client;
mod limits;
mod rooms;
mod site;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use snake_universe::net::{
    Computer, Hello, Look, Objection, Refusal, Request, Setup, ToClient, ToServer, VERSION, Wish,
};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::door::Letter;
use crate::ending::End;
use crate::hub::Hub;
use crate::limits::{Limits, MOST_LINES, MOST_ROOMS, WRONG_CODES_AT_ONCE};
use crate::options::Options;

/// Only a test that fails waits for so long.
const GIVE_UP: Duration = Duration::from_secs(20);

struct Server {
    address: SocketAddr,
    hub: Arc<Hub>,
    metrics_address: SocketAddr,
    _data: TempDir,
}

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

fn options(words: &[&str]) -> Result<Options, String> {
    Options::try_parse_from(["snake-server"].iter().chain(words)).map_err(|error| error.to_string())
}

fn hello(secret: u8, wish: Wish) -> Hello {
    Hello { version: VERSION, secret: [secret; 16], wish, look: Look::default(), is_hidden: false }
}

impl Server {
    async fn start(words: &[&str]) -> Self {
        let data = TempDir::new().unwrap();
        let usual = ["--port", "0", "--metrics-port", "0", "--data", data.path().to_str().unwrap()];
        let server = crate::server::Server::start(options(&[&usual, words].concat()).unwrap()).await.unwrap();
        Self { address: server.address, hub: server.hub, metrics_address: server.metrics_address.unwrap(), _data: data }
    }

    async fn greet(&self, hello: Hello, headers: &[(&'static str, &str)]) -> Socket {
        let mut request = format!("ws://{}/rooms", self.address).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let mut socket = Socket(tokio_tungstenite::connect_async(request).await.unwrap().0);
        socket.0.send(Message::binary(hello.encode())).await.unwrap();
        socket
    }

    /// The room's code, and the connection.
    async fn enter_with(&self, hello: Hello, headers: &[(&'static str, &str)]) -> Result<(String, Socket), Refusal> {
        let mut socket = self.greet(hello, headers).await;
        let ToClient::Welcome { code, .. } = socket.next().await? else { panic!("the first message is no welcome") };
        Ok((code, socket))
    }

    async fn enter(&self, secret: u8, wish: Wish) -> Result<(String, Socket), Refusal> {
        self.enter_with(hello(secret, wish), &[]).await
    }

    async fn new_room(&self) -> (String, Socket) {
        self.enter(0, Wish::New(Box::default())).await.unwrap()
    }

    async fn get(&self, path: &str) -> String {
        get(self.address, path, "").await
    }
}

async fn get(address: SocketAddr, path: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(format!("GET {path} HTTP/1.0\r\n{headers}\r\n").as_bytes()).await.unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).await.unwrap();
    response
}

async fn until(is_there: impl Fn() -> bool) {
    let waiting = async {
        while !is_there() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(GIVE_UP, waiting).await.unwrap();
}

impl Socket {
    async fn next(&mut self) -> Result<ToClient, Refusal> {
        match tokio::time::timeout(GIVE_UP, self.0.next()).await.unwrap().unwrap().unwrap() {
            Message::Binary(bytes) => Ok(ToClient::decode(&bytes).unwrap()),
            Message::Close(Some(frame)) => {
                let refusal = Refusal::from_close_code(frame.code.into()).unwrap();
                assert_eq!(frame.reason, refusal.to_string());
                Err(refusal)
            }
            other => panic!("{other:?}"),
        }
    }

    async fn refusal(&mut self) -> Refusal {
        loop {
            if let Err(refusal) = self.next().await {
                return refusal;
            }
        }
    }

    async fn say(&mut self, message: ToServer) {
        self.0.send(Message::binary(message.encode())).await.unwrap();
    }

    async fn is_answered(&mut self) {
        self.say(ToServer::Ping { sent: 7, lag_ms: 0 }).await;
        while !matches!(self.next().await.unwrap(), ToClient::Echo { sent: 7, .. }) {}
    }
}

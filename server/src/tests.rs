//! The whole server, on loopback. What happens inside a room is tested with the room.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use snake_universe::net::{Hello, Look, Refusal, ToClient, ToServer, VERSION, Wish};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::hub::Hub;
use crate::limits::WRONG_CODES_AT_ONCE;
use crate::options::Options;

/// Only a test that fails waits for so long.
const GIVE_UP: Duration = Duration::from_secs(20);

struct Server {
    address: SocketAddr,
    hub: Arc<Hub>,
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
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server = Self { address: listener.local_addr().unwrap(), hub: Hub::new(options(words).unwrap()) };
        tokio::spawn(crate::web::serve(listener, Arc::clone(&server.hub)));
        server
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
        let mut stream = TcpStream::connect(self.address).await.unwrap();
        stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).await.unwrap();
        response
    }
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

    async fn is_answered(&mut self) {
        self.0.send(Message::binary(ToServer::Ping { sent: 7, lag_ms: 0 }.encode())).await.unwrap();
        while !matches!(self.next().await.unwrap(), ToClient::Echo { sent: 7, .. }) {}
    }
}

#[tokio::test]
async fn a_bad_message_ends_its_connection_with_a_reason_and_no_other() {
    let server = Server::start(&[]).await;
    let (code, mut host) = server.new_room().await;
    let ping = Message::binary(ToServer::Ping { sent: 0, lag_ms: 0 }.encode());
    let turn = ToServer::Turn { sent: 0, round: 1, seat: 0, step: 1, id: 0, heading: snake_universe::Direction::Up };
    let cases = [
        (vec![Message::text("hello")], Refusal::Malformed),
        (vec![Message::binary(vec![255; 20])], Refusal::Malformed),
        (vec![Message::binary(vec![0; 20_000])], Refusal::TooLarge),
        (vec![ping; 2_000], Refusal::TooFrequent),
        (vec![Message::Pong(Default::default()); 100], Refusal::TooFrequent),
        (vec![Message::binary(turn.encode())], Refusal::NotYourSeat),
    ];
    for (secret, (messages, refusal)) in (1..).zip(cases) {
        let (_, mut guest) = server.enter(secret, Wish::Code(code.clone())).await.unwrap();
        for message in messages {
            guest.0.feed(message).await.unwrap();
        }
        guest.0.flush().await.unwrap();
        assert_eq!(guest.refusal().await, refusal);
        host.is_answered().await;
    }
}

#[tokio::test]
async fn a_panic_ends_one_room() {
    let server = Server::start(&[]).await;
    let ((doomed, mut victim), (_, mut other)) = (server.new_room().await, server.new_room().await);
    server.hub.door(doomed.parse().unwrap()).unwrap().make_it_panic().await;
    assert_eq!(victim.refusal().await, Refusal::RoomFailed);
    assert_eq!(server.enter(1, Wish::Code(doomed)).await.err(), Some(Refusal::NoSuchRoom));
    other.is_answered().await;
    server.new_room().await.1.is_answered().await;
}

#[tokio::test]
async fn forty_behind_one_address_all_join_even_after_a_slip_each() {
    let server = Server::start(&[]).await;
    let (code, _host) = server.new_room().await;
    let mut class = Vec::new();
    for pupil in 1..=40 {
        assert_eq!(server.enter(pupil, Wish::Code("BBBBB".into())).await.err(), Some(Refusal::NoSuchRoom));
        class.push(server.enter(pupil, Wish::Code(code.to_lowercase())).await.unwrap());
    }
}

#[tokio::test]
async fn guessing_bars_that_address_from_new_rooms_codes_and_nobody_else() {
    let server = Server::start(&["--trust-proxy", "127.0.0.1"]).await;
    let (code, _host) = server.new_room().await;
    let from = async |address, secret, code: &str| {
        let headers = [("x-forwarded-for", address)];
        server.enter_with(hello(secret, Wish::Code(code.into())), &headers).await.err()
    };
    assert_eq!(from("192.0.2.1", 1, &code).await, None);
    let mut guesses = 0;
    // The first entry is the guesser's own invention, and is not believed.
    while from("198.51.100.7, 192.0.2.1", 2, "BBBBB").await == Some(Refusal::NoSuchRoom) {
        guesses += 1;
        assert!(guesses < 2 * WRONG_CODES_AT_ONCE);
    }
    assert!(guesses >= WRONG_CODES_AT_ONCE);
    assert_eq!(from("192.0.2.1", 2, &code).await, Some(Refusal::TooManyTries));
    assert_eq!(from("192.0.2.1", 1, &code).await, None);
    assert_eq!(from("198.51.100.7", 3, &code).await, None);
}

#[tokio::test]
async fn a_forwarded_address_is_not_believed_by_default() {
    let server = Server::start(&[]).await;
    for guess in 0..2 * WRONG_CODES_AT_ONCE {
        let address = format!("192.0.2.{guess}");
        let answer = server.enter_with(hello(1, Wish::Code("B".into())), &[("x-forwarded-for", &address)]).await;
        if answer.err() == Some(Refusal::TooManyTries) {
            return;
        }
    }
    panic!("the guesser was never barred");
}

#[tokio::test]
async fn only_the_servers_own_pages_and_those_that_are_named_get_in() {
    let server =
        Server::start(&["--allow-origin", "https://Blog.example:443/", "--public-url", "https://a.example/x"]).await;
    let own = format!("http://{}", server.address);
    let foreign = Some(Refusal::ForeignOrigin);
    let cases = [
        (&own[..], None),
        ("https://blog.example", None),
        ("https://a.example", None),
        ("http://blog.example", foreign),
        ("null", foreign),
    ];
    for (origin, refusal) in cases {
        assert_eq!(server.enter_with(hello(0, Wish::Quick), &[("origin", origin)]).await.err(), refusal, "{origin}");
    }
}

#[tokio::test]
async fn quick_play_fills_one_room_before_it_opens_another() {
    let server = Server::start(&[]).await;
    let (friends, _host) = server.new_room().await;
    let mut stays = Vec::new();
    for stranger in 1..=7 {
        stays.push(server.enter(stranger, Wish::Quick).await.unwrap());
    }
    let is_with_first = Vec::from_iter(stays.iter().map(|(code, _)| *code == stays[0].0));
    assert_eq!(is_with_first, [true, true, true, true, true, true, false]);
    assert!(stays.iter().all(|(code, _)| *code != friends));
}

#[tokio::test]
async fn another_version_is_told_which_end_is_old() {
    let server = Server::start(&[]).await;
    let old = Hello { version: VERSION - 1, ..hello(0, Wish::Quick) };
    assert_eq!(server.enter_with(old, &[]).await.err(), Some(Refusal::OldClient));
}

#[tokio::test]
async fn it_serves_the_site_and_its_health_and_nothing_hidden() {
    let server = Server::start(&["--site", concat!(env!("CARGO_MANIFEST_DIR"), "/..")]).await;
    assert!(server.get("/").await.contains("<snake-game>") && server.get("/health").await.ends_with("\r\n\r\nok"));
    for path in ["/.gitignore", "/%2Egitignore", "/www%2f../.gitignore", "/src/../README.md"] {
        assert!(server.get(path).await.starts_with("HTTP/1.0 404"), "{path}");
    }
}

#[test]
fn it_stays_on_loopback_by_default_and_names_a_bad_option() {
    assert!(options(&[]).unwrap().host.is_loopback());
    assert!(options(&["--site", "src"]).unwrap_err().contains("has no index.html"));
    assert!(options(&["--public-url", "snake.example"]).unwrap_err().contains("whole address"));
    assert_eq!(options(&["--public-url", "https://a.example/x"]).unwrap().public_url.unwrap(), "https://a.example/x/");
}

#[test]
fn the_greeting_has_a_qr_code_only_where_a_phone_can_use_it() {
    let [loopback, network] = ["127.0.0.1:80", "192.168.1.5:8080"].map(|address| {
        let bound = address.parse().unwrap();
        crate::announce::greeting(bound, crate::announce::address_on_network(bound).as_deref())
    });
    assert!(loopback.contains("--host 0.0.0.0") && !loopback.contains('█'));
    assert!(network.contains("open http://192.168.1.5:8080/") && network.contains('█'));
}

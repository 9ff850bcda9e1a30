//! Who is let in, and how many.

use super::*;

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
async fn a_full_server_turns_newcomers_away_and_lets_members_back() {
    let server = Server::start(&["--most-players", "4"]).await;
    let ((code, mut host), _other) = (server.new_room().await, server.new_room().await);
    assert_eq!(server.enter(1, Wish::Quick).await.err(), Some(Refusal::ServerFull));
    let _guests = [
        server.enter(1, Wish::Code(code.clone())).await.unwrap(),
        server.enter(2, Wish::Code(code.clone())).await.unwrap(),
    ];
    assert_eq!(server.enter(3, Wish::Code(code.clone())).await.err(), Some(Refusal::ServerFull));
    server.enter(2, Wish::Code(code)).await.unwrap().1.is_answered().await;
    host.is_answered().await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn so_does_one_whose_threads_are_busy() {
    let server = Server::start(&[]).await;
    let (code, _host) = server.new_room().await;
    tokio::spawn(async {
        loop {
            std::thread::sleep(Duration::from_millis(1));
            tokio::task::yield_now().await;
        }
    });
    until(|| server.hub.rooms.metrics.busy.get() > 0.8).await;
    for wish in [Wish::Quick, Wish::New(Box::default()), Wish::Code(code.clone())] {
        assert_eq!(server.enter(1, wish).await.err(), Some(Refusal::ServerFull));
    }
    server.enter(0, Wish::Code(code)).await.unwrap().1.is_answered().await;
}

#[test]
fn an_address_has_so_many_connections_at_once_and_a_whole_ipv6_network_is_one() {
    let limits = Limits::new();
    let open = |address: &str| limits.account(address.parse().unwrap()).open_line();
    let mut lines = Vec::from_iter((0..MOST_LINES).map(|host| open(&format!("2001:db8::{host:x}")).unwrap()));
    assert_eq!(open("2001:db8::ffff").err(), Some(Refusal::TooManyTries));
    assert!(open("2001:db8:0:1::1").is_ok());
    lines.pop();
    assert!(open("2001:db8::ffff").is_ok());
}

#[tokio::test]
async fn a_connection_that_asks_for_nothing_is_closed() {
    let server = Server::start(&[]).await;
    let mut idle = TcpStream::connect(server.address).await.unwrap();
    idle.write_all(b"GET /health HTTP/1.1\r\n").await.unwrap();
    server.get("/health").await;
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(11)).await;
    tokio::time::resume();
    assert_eq!(tokio::time::timeout(GIVE_UP, idle.read(&mut [0])).await.unwrap().unwrap(), 0);
}

#[test]
fn an_address_keeps_only_so_many_rooms_and_can_still_bring_one_back() {
    let (limits, address) = (Limits::new(), "192.0.2.1".parse().unwrap());
    let mut rooms = Vec::from_iter((0..=MOST_ROOMS).map(|_| limits.account(address).sponsor()));
    assert_eq!(limits.sponsor_new_room(address).err(), Some(Refusal::TooManyTries));
    assert!(limits.sponsor_new_room("192.0.2.2".parse().unwrap()).is_ok());
    rooms.swap_remove(0);
    assert!(limits.sponsor_new_room(address).is_ok());
}

#[tokio::test]
async fn guesses_that_come_all_at_once_are_limited_too() {
    let server = Server::start(&[]).await;
    let guess = async |_| {
        let mut socket = server.greet(hello(1, Wish::Code("BBBBBB".into())), &[]).await.0;
        let Some(Ok(Message::Close(Some(frame)))) = socket.next().await else { return false };
        End::from_close_code(frame.code.into()) == Refusal::NoSuchRoom.into()
    };
    let answers = futures_util::future::join_all((0..4 * WRONG_CODES_AT_ONCE).map(guess)).await;
    assert!((1..150).contains(&answers.into_iter().filter(|&is_told| is_told).count()));
}

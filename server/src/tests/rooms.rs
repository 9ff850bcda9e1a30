//! Connections and their rooms.

use super::*;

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
    let rooms = &server.hub.rooms;
    assert!(rooms.door(doomed.parse().unwrap()).unwrap().letters.send(Letter::Panic).await.is_ok());
    assert_eq!(victim.refusal().await, Refusal::RoomFailed);
    until(|| rooms.metrics.rooms.get() == 1).await;
    rooms.saver.emptied().await;
    assert_eq!(rooms.metrics.players.get(), 1);
    assert_eq!(server.enter(1, Wish::Code(doomed)).await.err(), Some(Refusal::NoSuchRoom));
    other.is_answered().await;
    server.new_room().await.1.is_answered().await;
}

#[tokio::test]
async fn quick_play_fills_one_room_before_it_opens_another() {
    let server = Server::start(&[]).await;
    let (friends, _host) = server.new_room().await;
    let mut stays = Vec::new();
    for stranger in 1..=33 {
        stays.push(server.enter(stranger, Wish::Quick).await.unwrap());
    }
    let is_with_first = Vec::from_iter(stays.iter().map(|(code, _)| *code == stays[0].0));
    assert_eq!(is_with_first, [vec![true; 32], vec![false]].concat());
    assert!(stays.iter().all(|(code, _)| *code != friends));
}

#[tokio::test]
async fn another_version_is_told_which_end_is_old() {
    let server = Server::start(&[]).await;
    let old = Hello { version: VERSION - 1, ..hello(0, Wish::Quick) };
    assert_eq!(server.enter_with(old, &[]).await.err(), Some(Refusal::OldClient));
}

/// Its founder says ready, and gets a round or an objection.
async fn game_against(server: &Server, computer: Computer) -> (Result<(), Objection>, String, Socket) {
    let setup = Setup { computers: vec![computer], ..Setup::default() };
    let (code, mut host) = server.enter(0, Wish::New(Box::new(setup))).await.unwrap();
    host.say(ToServer::Request(Request::Ready(true))).await;
    loop {
        match host.next().await.unwrap() {
            ToClient::Round { .. } => return (Ok(()), code, host),
            ToClient::Declined(objection) => return (Err(objection), code, host),
            _ => {}
        }
    }
}

#[tokio::test]
async fn masters_get_a_share_of_the_time_which_comes_back_with_their_rooms() {
    let server = Server::start(&[]).await;
    let work = &server.hub.rooms.metrics.computers_work;
    work.inc_by(370_000);
    let (first, _, mut host) = game_against(&server, Computer::Master).await;
    assert_eq!((first, game_against(&server, Computer::Master).await.0), (Ok(()), Err(Objection::ComputersBusy)));
    assert_eq!(game_against(&server, Computer::Rival).await.0, Ok(()));
    host.say(ToServer::Request(Request::Leave)).await;
    until(|| work.get() < 375_000).await;
    assert_eq!(game_against(&server, Computer::Master).await.0, Ok(()));
}

#[tokio::test]
async fn one_address_gets_half_of_that_time() {
    let server = Server::start(&[]).await;
    let mut hosts = Vec::new();
    while let (Ok(()), _, host) = game_against(&server, Computer::Master).await {
        hosts.push(host);
    }
    assert_eq!(hosts.len(), 10);
}

#[tokio::test]
async fn a_player_cannot_make_a_game_wait_or_come_in_as_a_node_does() {
    let server = Server::start(&[]).await;
    let (_, code, mut host) = game_against(&server, Computer::Novice).await;
    let (_, mut watcher) = server.enter(1, Wish::Code(code.clone())).await.unwrap();
    let (as_a_node, reason) = End::Later.close_frame().unwrap();
    host.0.close(Some(CloseFrame { code: as_a_node.into(), reason: reason.into() })).await.unwrap();
    loop {
        match watcher.next().await.unwrap() {
            ToClient::Step(_) => break,
            message => assert!(!matches!(message, ToClient::Paced(_))),
        }
    }

    for (header, is_let_in) in [("x-other", false), ("x-snake-token", false), ("x-snake-token", true)] {
        let mut request = format!("ws://{}/nodes/rooms/{code}", server.address).into_client_request().unwrap();
        let token = if is_let_in { &server.hub.rooms.store.node.token } else { "0" };
        request.headers_mut().insert(header, token.parse().unwrap());
        assert_eq!(tokio_tungstenite::connect_async(request).await.is_ok(), is_let_in);
    }
}

#[tokio::test]
async fn a_hello_that_was_held_up_does_not_take_the_seat_of_a_newer_connection() {
    let server = Server::start(&[]).await;
    let (code, mut host) = server.new_room().await;
    let mut held_up = tokio_tungstenite::connect_async(format!("ws://{}/rooms", server.address)).await.unwrap().0;
    // The server reads the wall's clock, which a test cannot hold.
    tokio::time::sleep(crate::hub::MOST_WAIT).await;
    held_up.send(Message::binary(hello(0, Wish::Code(code)).encode())).await.unwrap();
    let Message::Close(Some(frame)) = held_up.next().await.unwrap().unwrap() else { panic!("it was let in") };
    assert_eq!(End::from_close_code(frame.code.into()), End::Later);
    host.is_answered().await;
}

#[tokio::test]
async fn metrics_count_on_a_port_of_their_own() {
    let server = Server::start(&[]).await;
    let (_, _, mut host) = game_against(&server, Computer::Novice).await;
    while !matches!(host.next().await.unwrap(), ToClient::Step(_)) {}
    let heading = snake_universe::Direction::Up;
    host.say(ToServer::Turn { sent: 0, round: 1, seat: 0, step: 1, id: 0, heading }).await;
    host.say(ToServer::Diverged).await;
    host.is_answered().await;
    server.enter(1, Wish::Code("B".into())).await.err().unwrap();

    let report = get(server.metrics_address, "/metrics", "").await;
    let ones = ["rooms", "players", "turns_total", "late_turns_total", "wrong_checksums_total"];
    for name in ones.into_iter().chain([r#"refusals_total{reason="NoSuchRoom"}"#]) {
        assert!(report.contains(&format!("\nsnake_{name} 1\n")), "{name} in {report}");
    }
    assert!(report.contains("\nsnake_late_steps_total ") && !report.contains("\nsnake_steps_total 0"));
    assert!(server.get("/metrics").await.starts_with("HTTP/1.0 404"));
}

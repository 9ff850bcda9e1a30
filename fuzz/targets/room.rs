//! Any bytes are a message or are refused. No message panics a room or a client, or harms another's connection.
#![no_main]

use snake_universe::net::{
    Client, Code, Computer, Format, Hello, Line, Look, Output, Request, Room, Setup, ToClient, ToServer, Wish,
};
use snake_universe::{Direction, Twists};

/// The host, who sends nothing bad, and two whose messages are the input's.
const PLAYERS: usize = 3;
const MOST_MESSAGES: usize = 24;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(message) = ToServer::decode(bytes) {
        assert_eq!(ToServer::decode(&message.encode()), Ok(message));
    }
    if let Ok(message) = ToClient::decode(bytes) {
        assert_eq!(ToClient::decode(&message.encode()), Ok(message));
    }
    if let Ok(hello) = Hello::decode(bytes) {
        let open = if hello.wish == Wish::Quick { Room::for_strangers } else { Room::for_friends };
        open(Code::from_entropy(0), 0).join(0, &hello, 0).expect("an empty room");
    }
    if let [format, twist, messages @ ..] = bytes {
        play(*format, *twist, messages);
    }
});

fn play(format: u8, twist: u8, mut messages: &[u8]) {
    let format = [Format::Duel, Format::Arena, Format::Race, Format::Meadow][usize::from(format) % 4];
    // A meadow is as small as its 32 snakes allow.
    let (width, height) = if format == Format::Meadow { (46, 46) } else { (10, 8) };
    let twists = Twists::all_names().nth(twist.into()).map(|twist| vec![twist.into()]);
    let setup = Setup {
        format,
        twists,
        width: Some(width),
        height: Some(height),
        computers: vec![Computer::Novice],
        ..Setup::default()
    };
    let mut room = Room::for_friends(Code::from_entropy(0), 0);
    let mut clients = Vec::from_iter((0..PLAYERS).map(|place| {
        let wish = if place == 0 { Wish::New(Box::new(setup.clone())) } else { Wish::Code(String::new()) };
        let mut client = Client::new([place as u8; 16], Look::default(), wish);
        client.connect(0.0);
        let hello = Hello::decode(&client.take_outgoing()[0]).expect("its own hello");
        room.join(place as u64, &hello, 0).expect("an open room");
        // One may take a computer's seat later.
        client.request(if format == Format::Meadow && place == 2 {
            Request::Watch(true)
        } else {
            Request::Ready(true)
        });
        client
    }));

    let mut now = 100;
    exchange(&mut room, &mut clients, now);
    for _ in 0..MOST_MESSAGES {
        let [length, sender, rest @ ..] = messages else { break };
        let (message, later) = rest.split_at(usize::from(*length).min(rest.len()));
        let place = 1 + usize::from(sender % 2);
        match sender / 2 % 6 {
            0 => room.receive(place as u64, message, now),
            1 => drop(clients[place].receive(message, now as f64)),
            2 => drop(clients[place].dash(length % 2 == 0, now as f64)),
            3 => clients[place].request(if length % 4 == 0 { Request::Leave } else { Request::Ready(true) }),
            _ => drop(clients[place].turn(Direction::ALL[usize::from(length % 4)], now as f64)),
        }
        messages = later;
        now += 300;
        exchange(&mut room, &mut clients, now);
    }
    assert_eq!(clients[0].line(now as f64), Line::Live);
}

fn exchange(room: &mut Room, clients: &mut [Client], now: u64) {
    for (place, client) in clients.iter_mut().enumerate() {
        client.poll(now as f64);
        while client.advance(now as f64).is_some() {}
        client.doubtful_cells();
        client.count(now as f64);
        for bytes in client.take_outgoing() {
            assert!(place > 0 || ToServer::decode(&bytes) != Ok(ToServer::Diverged));
            room.receive(place as u64, &bytes, now);
        }
    }
    room.poll(now);
    for output in room.take_output() {
        match output {
            Output::Send(to, bytes) => assert!(clients[to as usize].receive(&bytes, now as f64).is_ok() || to > 0),
            Output::Close(to, _) => assert_ne!(to, 0),
        }
    }
}

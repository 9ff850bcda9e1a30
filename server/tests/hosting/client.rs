//! A caller of the API, and runs for it to send. The tests inside the server use it too.

use serde_json::{Value, json};
use snake_universe::pilot::Greedy;
use snake_universe::{Controller, Match, Options, Rules};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

#[derive(Clone)]
pub struct Client {
    port: u16,
    headers: String,
}

pub struct Answer {
    pub status: u16,
    pub head: String,
    pub text: String,
}

impl Answer {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    pub fn refusal(&self) -> (u16, String) {
        let body: Value = serde_json::from_str(&self.text).unwrap();
        (self.status, body["reason"].as_str().unwrap_or("none").into())
    }
}

impl Client {
    pub fn new(port: u16) -> Self {
        Self { port, headers: String::new() }
    }

    pub fn with(&self, header: &str) -> Self {
        Self { port: self.port, headers: format!("{}{header}\r\n", self.headers) }
    }

    /// With a secret for each of those words.
    pub fn knowing(&self, words: &str) -> Self {
        let secrets = Vec::from_iter(words.split(' ').map(|word| format!("{word:-<16}")));
        self.with(&format!("Authorization: Bearer {}", secrets.join(".")))
    }

    pub async fn ask(&self, method: &str, path: &str, body: &str) -> Answer {
        let Self { port, headers } = self;
        let length = body.len();
        let request =
            format!("{method} {path} HTTP/1.0\r\nHost: 127.0.0.1\r\n{headers}Content-Length: {length}\r\n\r\n{body}");
        let mut stream = TcpStream::connect(("127.0.0.1", *port)).await.unwrap();
        // A server that refuses a body hangs up on the rest of it.
        let _ = stream.write_all(request.as_bytes()).await;
        let mut response = Vec::new();
        let _ = stream.read_to_end(&mut response).await;
        let response = String::from_utf8(response).unwrap();
        let (head, text) = response.split_once("\r\n\r\n").unwrap();
        Answer { status: head[9..12].parse().unwrap(), head: head.into(), text: text.into() }
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.ask("GET", path, "").await
    }

    pub async fn post(&self, path: &str, name: &str, replay: &str) -> Answer {
        self.ask("POST", path, &json!({ "name": name, "replay": replay }).to_string()).await
    }

    /// The address of its table.
    pub async fn challenge(&self, name: &str, replay: &str) -> String {
        let made = self.post("/api/challenges", name, replay).await.json();
        format!("/api/challenges/{}", made["code"].as_str().unwrap())
    }
}

/// A person's game that goes as the greedy pilot would, until it has eaten so many.
pub fn played(options: &Options, seed: u32, foods: u32) -> Match {
    let rules = Rules::new(options).unwrap();
    let (mut guide, mut played) = (Controller::new(rules.clone(), seed), Match::new(rules, seed));
    guide.set_pilot(Some(Box::new(Greedy)));
    while played.game().steps() == 0 || played.game().eaten() < foods {
        assert!(!played.game().is_over());
        played.step(&[guide.next_heading()]);
        guide.tick();
    }
    played
}

pub fn run_of(foods: u32) -> String {
    played(&Options::default(), 7, foods).replay().unwrap()
}

/// A run to a goal of three, which first goes round a square that many times.
pub fn run_to_goal(laps: usize) -> String {
    use snake_universe::Direction::{Down, Left, Right, Up};
    let options = Options { goal: Some(3), start_length: Some(2), ..Options::default() };
    let mut played = Match::new(Rules::new(&options).unwrap(), 7);
    for heading in [Up, Left, Down, Right].repeat(laps) {
        played.step(&[heading]);
    }
    let mut guide = Controller::resume(snake_universe::Replay::parse(&played.replay().unwrap()).unwrap(), u32::MAX);
    guide.set_pilot(Some(Box::new(Greedy)));
    while !played.game().is_over() {
        played.step(&[guide.next_heading()]);
        guide.tick();
    }
    played.replay().unwrap()
}

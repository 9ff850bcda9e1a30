//! Ports, other programs, and waiting for them.

use std::net::TcpListener;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU16, Ordering};
use std::time::{Duration, Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// Only a test that fails waits for so long.
const GIVE_UP: Duration = Duration::from_secs(60);

/// It is below those that the system hands out, so that it stays free while a node restarts.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    let first = 12_000 + (std::process::id() % 100) as u16 * 200;
    let mut ports = std::iter::repeat_with(|| first + TAKEN.fetch_add(1, Ordering::Relaxed));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

pub async fn until(what: &str, mut is_there: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !is_there().await {
        assert!(began.elapsed() < GIVE_UP, "it never happened that {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

pub async fn get(port: u16, path: &str) -> Option<String> {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).await.ok()?;
    stream.write_all(format!("GET {path} HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n").as_bytes()).await.ok()?;
    let mut response = String::new();
    stream.read_to_string(&mut response).await.ok()?;
    Some(response)
}

pub async fn is_healthy(port: u16) -> bool {
    get(port, "/health").await.is_some_and(|response| response.ends_with("\r\n\r\nok"))
}

/// It leaves the test's thread to the players meanwhile.
pub async fn run(command: Command) {
    let name = format!("{command:?}");
    let output =
        tokio::process::Command::from(command).output().await.unwrap_or_else(|error| panic!("{name}: {error}"));
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
}

/// It ends with its test.
pub struct Process {
    pub child: Child,
    last_signal: &'static str,
}

impl Process {
    pub fn start(command: &mut Command, last_signal: &'static str) -> Self {
        Self { child: command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")), last_signal }
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.child.id())]).status().unwrap();
    }

    /// Returns whether it then ended well.
    pub async fn end(&mut self, signal: &str) -> bool {
        self.signal(signal);
        until("a program ended", async || self.child.try_wait().unwrap().is_some()).await;
        self.child.wait().unwrap().success()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            self.signal(self.last_signal);
            self.child.wait().unwrap();
        }
    }
}

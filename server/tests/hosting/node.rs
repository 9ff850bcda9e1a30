//! One server's process.

use std::fs::{File, read_to_string};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::database::Database;
use crate::programs::{Process, free_port, get, is_healthy, until};

pub struct Node {
    pub process: Process,
    pub port: u16,
    metrics_port: u16,
    settings: String,
    folder: TempDir,
}

fn launch(settings: &str, folder: &TempDir) -> Process {
    let log = File::options().create(true).append(true).open(folder.path().join("log")).unwrap();
    // A benchmark names the one that is shipped.
    let mut server = Command::new(std::env::var("SNAKE_SERVER").unwrap_or(env!("CARGO_BIN_EXE_snake-server").into()));
    server.envs(settings.lines().map(|line| line.split_once('=').unwrap())).current_dir(folder);
    Process::start(server.stdout(Stdio::null()).stderr(log), "KILL")
}

impl Node {
    /// `settings` makes its environment from its port and that of its metrics.
    pub fn launch(settings: impl Fn(&str, &str) -> String) -> Self {
        let (port, metrics_port, folder) = (free_port(), free_port(), TempDir::new().unwrap());
        let settings = settings(&port.to_string(), &metrics_port.to_string());
        Self { process: launch(&settings, &folder), port, metrics_port, settings, folder }
    }

    pub fn launch_on(database: &Database) -> Self {
        Self::launch(|port, metrics| format!("SNAKE_PORT={port}\nSNAKE_METRICS_PORT={metrics}\n{}", database.setting()))
    }

    pub async fn on(database: &Database) -> Self {
        let node = Self::launch_on(database);
        node.is_up().await;
        node
    }

    pub async fn is_up(&self) {
        until("a node started", async || is_healthy(self.port).await).await;
    }

    pub async fn start_again(&mut self) {
        self.process = launch(&self.settings, &self.folder);
        self.is_up().await;
    }

    pub async fn restart(&mut self) {
        assert!(self.process.end("TERM").await);
        self.start_again().await;
    }

    pub async fn metric(&self, name: &str) -> u64 {
        let report = get(self.metrics_port, "/metrics").await.unwrap();
        report.lines().find_map(|line| line.strip_prefix(&format!("snake_{name} "))).unwrap().parse().unwrap()
    }

    pub fn log(&self) -> String {
        read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The log of the node on port {}:\n{}", self.port, self.log());
        }
    }
}

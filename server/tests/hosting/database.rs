//! A database of either kind, for one test.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{AnyConnection, Connection, Executor};
use tempfile::TempDir;

use crate::guide::block;
use crate::programs::{Process, free_port, run, until};

/// PostgreSQL does not run as root.
const NOBODY: u32 = 65_534;
pub const PASSWORD: &str = "your-password";
const ODD_NAME: &str = "蛇's data?#%41";

/// Makes two tests of each function, one for each kind.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test(flavor = "local")] async fn $test() { super::$test(super::Database::sqlite().await).await })*
        }
        mod postgres {
            $(#[tokio::test(flavor = "local")] async fn $test() { super::$test(super::Database::postgres().await).await })*
        }
    };
}
pub(crate) use on_both;

pub struct Database {
    postgres: Option<Process>,
    /// PostgreSQL's.
    pub port: Option<u16>,
    folder: TempDir,
    is_root: bool,
}

impl Database {
    fn new(port: Option<u16>) -> Self {
        sqlx::any::install_default_drivers();
        let folder = TempDir::new().unwrap();
        Self { postgres: None, port, is_root: folder.path().metadata().unwrap().uid() == 0, folder }
    }

    pub async fn sqlite() -> Self {
        Self::new(None)
    }

    pub async fn postgres() -> Self {
        let mut database = Self::new(Some(free_port()));
        if database.is_root {
            chown(database.folder.path(), Some(NOBODY), None).unwrap();
        }
        let mut initdb = database.as_owner("initdb");
        initdb.args(["--no-sync", "--username=postgres", "--auth-local=trust", "--auth-host=scram-sha-256", "cluster"]);
        run(initdb).await;
        database.start().await;
        database.run_script(&block("Make the database", &[("sudo -u postgres ", "")])).await;
        database
    }

    fn as_owner(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("PGHOST", self.folder.path()).env("PGUSER", "postgres");
        command.envs(self.port.map(|port| ("PGPORT", port.to_string())));
        if self.is_root && self.port.is_some() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    async fn run_script(&self, script: &str) {
        let mut shell = self.as_owner("sh");
        shell.args(["-ec", script]);
        run(shell).await;
    }

    pub async fn start(&mut self) {
        let mut postgres = self.as_owner("postgres");
        postgres.args(["-D", "cluster", "-h", "127.0.0.1", "-k"]).arg(self.folder.path()).stderr(Stdio::null());
        self.postgres = Some(Process::start(&mut postgres, "QUIT"));
        until("PostgreSQL started", async || self.as_owner("pg_isready").output().unwrap().status.success()).await;
    }

    pub async fn stop(&mut self) {
        assert!(self.postgres.take().unwrap().end("INT").await);
    }

    fn data(&self) -> PathBuf {
        self.folder.path().join(ODD_NAME)
    }

    fn url(&self) -> Option<String> {
        self.port.map(|port| format!("postgres://snake:{PASSWORD}@127.0.0.1:{port}/snake"))
    }

    /// For a node's environment.
    pub fn setting(&self) -> String {
        self.url()
            .map_or_else(|| format!("SNAKE_DATA={}", self.data().display()), |url| format!("SNAKE_DATABASE={url}"))
    }

    pub async fn connect(&self) -> AnyConnection {
        let file = self.data().join("snake.sqlite");
        let sqlite = || format!("sqlite:{}", utf8_percent_encode(file.to_str().unwrap(), NON_ALPHANUMERIC));
        AnyConnection::connect(&self.url().unwrap_or_else(sqlite)).await.unwrap()
    }

    /// The connection is returned, since a transaction lasts as long as that.
    pub async fn execute(&self, on_sqlite: &str, on_postgres: &str) -> AnyConnection {
        let mut connection = self.connect().await;
        connection.execute(if self.port.is_some() { on_postgres } else { on_sqlite }).await.unwrap();
        connection
    }

    pub async fn change(&self, sql: &str) {
        self.execute(sql, sql).await;
    }

    pub async fn count(&self, rows: &str) -> i64 {
        sqlx::query_scalar(&format!("SELECT count(*) FROM {rows}")).fetch_one(&mut self.connect().await).await.unwrap()
    }

    /// `action` is "Back up" or "Restore".
    pub async fn follow_guide(&self, action: &str) {
        let script = match self.port {
            Some(port) => block(&format!("{action} PostgreSQL"), &[("10.0.0.3:5432", &format!("127.0.0.1:{port}"))]),
            None => {
                block(&format!("{action} SQLite"), &[("sudo ", ""), ("/var/lib/snake", &format!("\"{ODD_NAME}\""))])
            }
        };
        self.run_script(&script).await;
    }

    /// From SQLite, as the guide says.
    pub async fn move_to(&self, postgres: &Self) {
        let address = format!("127.0.0.1:{}", postgres.port.unwrap());
        let own = [("sudo ", ""), ("/var/lib/snake", &format!("\"{ODD_NAME}\"")), ("10.0.0.3:5432", &address)];
        self.run_script(&block("Move to PostgreSQL", &own)).await;
    }
}

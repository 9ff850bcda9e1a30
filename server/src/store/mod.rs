//! The database: SQLite or PostgreSQL, with the same statements on both.
//!
//! Each is a transaction by itself. A node that froze inside a longer one would keep its rows locked against the others.

mod challenges;
mod expiry;
mod mazes;
mod migrations;
mod nodes;
mod rooms;
mod world;

use std::fs::{DirBuilder, File};
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use prometheus_client::metrics::counter::Counter;
use sqlx::any::{AnyArguments, AnyConnectOptions, AnyPoolOptions, AnyRow};
use sqlx::error::BoxDynError;
use sqlx::{Any, AnyConnection, AnyPool, ConnectOptions, Connection};
use tokio::time::{Instant, timeout, timeout_at};

pub use challenges::{Challenge, MOST_ROWS, Row};
pub use mazes::Maze;
pub use nodes::{LEASE, Node, RENEW_EVERY};
pub use rooms::{Lease, Place, RoomRow};
pub use world::Best;

use crate::options::Options;

const SQLITE_FILE: &str = "snake.sqlite";
const STARTING_PATIENCE: Duration = Duration::from_secs(30);
/// After a fault, every node has tried its writes again within this.
const CATCHING_UP: Duration = Duration::from_secs(12);

type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments<'q>>;

/// The database has failed, or has not answered in time. The log has the cause.
#[derive(Debug)]
pub struct Unavailable;

/// Whom a statement is for. Each kind has connections of its own, so no crowd at the door can cost a node its leases.
#[derive(Clone, Copy)]
enum Errand {
    Upkeep,
    Visitor,
    /// A player who can be served without it.
    Hurried,
    /// A request to the API.
    Tables,
}

impl Errand {
    fn patience(self) -> Duration {
        Duration::from_secs(match self {
            Self::Upkeep => 10,
            Self::Tables => 4,
            Self::Visitor => 2,
            Self::Hurried => 1,
        })
    }
}

pub struct Store {
    pub node: Node,
    upkeep: AnyPool,
    visitors: AnyPool,
    tables: AnyPool,
    is_shared: bool,
    is_failing: AtomicBool,
    failed_at: Mutex<Option<Instant>>,
    failures: Counter,
    complaints: DefaultDirectRateLimiter,
}

/// Makes the folder, which is private since rooms hold names and secrets. The lock keeps two servers from migrating at once.
fn sqlite_in(folder: &Path) -> Result<(AnyConnectOptions, File), BoxDynError> {
    if folder.is_file() {
        return Err("it is not a folder".into());
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let lock = File::create(folder.join("starting.lock"))?;
    lock.lock()?;
    let file = folder.canonicalize()?.join(SQLITE_FILE);
    let file = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    Ok((format!("sqlite:{file}?mode=rwc").parse()?, lock))
}

impl Store {
    /// Brings the database up to date, and enters this node in it.
    pub async fn open(options: &Options, node: Node, failures: Counter) -> Result<Self, String> {
        let opened = timeout(STARTING_PATIENCE, Self::connect(options, node, failures)).await;
        opened.unwrap_or(Err("it does not answer".into())).map_err(|error| match options.database {
            Some(_) => format!("Cannot use the database of --database: {error}"),
            None => format!(
                "Cannot keep data in {}: {error}. Mend that, or choose another --data.",
                options.data().display()
            ),
        })
    }

    async fn connect(options: &Options, node: Node, failures: Counter) -> Result<Self, BoxDynError> {
        sqlx::any::install_default_drivers();
        let (way, _lock) = match &options.database {
            Some(url) if url.starts_with("postgres") => (url.parse()?, None),
            Some(_) => return Err("it must be an address such as postgres://user:password@host/name".into()),
            None => sqlite_in(options.data()).map(|(way, lock)| (way, Some(lock)))?,
        };
        let mut connection = way.connect().await?;
        migrations::migrate(&mut connection).await?;
        node.arrive(&mut connection).await?;
        connection.close().await?;
        let pool = |size, errand: Errand| {
            let pool = AnyPoolOptions::new().min_connections(1).max_connections(size);
            pool.after_connect(move |connection, _| Box::pin(limit_statements(connection, errand)))
                .connect_lazy_with(way.clone())
        };
        Ok(Self {
            node,
            upkeep: pool(2, Errand::Upkeep),
            visitors: pool(4, Errand::Visitor),
            tables: pool(4, Errand::Tables),
            is_shared: options.database.is_some(),
            is_failing: false.into(),
            failed_at: Mutex::default(),
            failures,
            complaints: RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)),
        })
    }

    /// Leaves SQLite's file whole, with no log beside it.
    pub async fn close(&self) {
        self.tables.close().await;
        self.visitors.close().await;
        self.upkeep.close().await;
    }

    /// Whether another node may have a room that the database has not yet taken.
    fn may_be_behind(&self) -> bool {
        self.is_shared && self.failed_at.lock().unwrap().is_some_and(|at| at.elapsed() < CATCHING_UP)
    }

    async fn run(&self, errand: Errand, query: Query<'_>) -> Result<Vec<AnyRow>, Unavailable> {
        let pool = match errand {
            Errand::Upkeep => &self.upkeep,
            Errand::Visitor | Errand::Hurried => &self.visitors,
            Errand::Tables => &self.tables,
        };
        let rows = run_by(Instant::now() + errand.patience(), pool, query).await;
        if let Err(cause) = &rows {
            self.failures.inc();
            if !matches!(errand, Errand::Tables) {
                *self.failed_at.lock().unwrap() = Some(Instant::now());
            } else if self.complaints.check().is_ok() {
                tracing::error!(%cause, "a statement for the API has failed");
            }
        }
        // A full disk fails only writes, and upkeep is all writes. Others' reads would make the log flicker.
        if matches!(errand, Errand::Upkeep) && self.is_failing.swap(rows.is_err(), Ordering::Relaxed) != rows.is_err() {
            match &rows {
                Ok(_) => tracing::info!("the database works again"),
                Err(cause) => tracing::error!(%cause, "the database is failing; games go on, unsaved"),
            }
        }
        rows.or(Err(Unavailable))
    }
}

/// `count` placeholders, which follow on from the first `before`.
fn placeholders(before: usize, count: usize) -> String {
    Vec::from_iter((1..=count).map(|place| format!("${}", before + place))).join(", ")
}

fn bind_all<'q>(query: Query<'q>, texts: &'q [String]) -> Query<'q> {
    texts.iter().fold(query, |query, text| query.bind(text))
}

async fn run_by(deadline: Instant, pool: &AnyPool, query: Query<'_>) -> Result<Vec<AnyRow>, BoxDynError> {
    let mut connection = timeout_at(deadline, pool.acquire()).await??;
    let rows = timeout_at(deadline, query.fetch_all(&mut *connection)).await;
    if rows.is_err() {
        // Back in the pool it would keep its place until a dead line answered.
        drop(connection.detach());
    }
    Ok(rows??)
}

/// PostgreSQL would go on with a statement that we have given up, until those had used all its connections.
async fn limit_statements(connection: &mut AnyConnection, errand: Errand) -> sqlx::Result<()> {
    if connection.backend_name() == "PostgreSQL" {
        sqlx::query(&format!("SET statement_timeout = {}", errand.patience().as_millis())).execute(connection).await?;
    }
    Ok(())
}

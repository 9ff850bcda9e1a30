//! How much this node takes on. It turns newcomers away while it still has time for the games that it runs.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use snake_universe::net::Refusal;
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep};

use crate::limits::Account;
use crate::metrics::Metrics;

const PLAYERS_PER_THREAD: usize = 5_000;
/// In µs of each second.
const COMPUTERS_WORK_PER_THREAD: i64 = 400_000;
const MOST_BUSY: f64 = 0.75;
const WATCH_EVERY: Duration = Duration::from_secs(1);
/// Beyond the limit on players, for members who come back.
const SPARE_CONNECTIONS: usize = 256;
/// A connection that is passed on to another node takes two, and requests for files need some.
const FILES_PER_PLAYER: u64 = 3;

pub struct Capacity {
    pub most_players: usize,
    connections: Semaphore,
    threads: usize,
    metrics: Arc<Metrics>,
}

/// One WebSocket's share of it.
pub struct Berth<'a> {
    _permit: SemaphorePermit<'a>,
    metrics: &'a Metrics,
}

impl Drop for Berth<'_> {
    fn drop(&mut self) {
        self.metrics.connections.dec();
    }
}

impl Capacity {
    pub fn new(most_players: Option<usize>, metrics: Arc<Metrics>) -> std::io::Result<Self> {
        let threads = Handle::current().metrics().num_workers();
        let files = rlimit::increase_nofile_limit(u64::MAX)?;
        let most_players =
            most_players.unwrap_or(PLAYERS_PER_THREAD * threads).min((files / FILES_PER_PLAYER) as usize);
        Ok(Self { most_players, connections: Semaphore::new(most_players + SPARE_CONNECTIONS), threads, metrics })
    }

    pub fn berth(&self) -> Option<Berth<'_>> {
        let permit = self.connections.try_acquire().ok()?;
        self.metrics.connections.inc();
        Some(Berth { _permit: permit, metrics: &self.metrics })
    }

    /// For one who has a berth already.
    pub fn admit_newcomer(&self) -> Result<(), Refusal> {
        let has_space = self.metrics.connections.get() <= self.most_players as i64;
        if has_space && self.metrics.busy.get() < MOST_BUSY { Ok(()) } else { Err(Refusal::ServerFull) }
    }

    pub fn admit_room(&self) -> Result<(), Refusal> {
        if self.metrics.rooms.get() < self.most_players.div_ceil(2) as i64 { Ok(()) } else { Err(Refusal::ServerFull) }
    }

    /// One address may have half.
    pub fn spare_work(&self, account: &Account) -> u32 {
        let all = COMPUTERS_WORK_PER_THREAD * self.threads as i64;
        let spare = (all - self.metrics.computers_work.get()).min(all / 2 - account.work.load(Ordering::Relaxed));
        spare.clamp(0, u32::MAX.into()) as u32
    }

    /// Keeps measuring, since neither a slow machine nor dear rules show in a count of players.
    pub async fn watch(&self) {
        let runtime = Handle::current().metrics();
        let worked = || (0..self.threads).map(|thread| runtime.worker_total_busy_duration(thread)).sum::<Duration>();
        loop {
            let (before, began) = (worked(), Instant::now());
            sleep(WATCH_EVERY).await;
            let share = (worked() - before).div_duration_f64(began.elapsed() * self.threads as u32);
            // One busy second is not yet a full server.
            self.metrics.busy.set(f64::midpoint(self.metrics.busy.get(), share.min(1.0)));
        }
    }
}

//! Carries rooms' changes to the database. A room leaves its latest here and goes on, whatever the database is doing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use prometheus_client::metrics::gauge::Gauge;
use snake_universe::net::Code;
use tokio::sync::Notify;
use tokio::time::sleep;

use crate::store::{Lease, RoomRow, Store, Unavailable};

const ROWS_AT_ONCE: usize = 100;
/// Between two passes, so that a busy server writes many rooms with each wait for the disk.
const REST: Duration = Duration::from_millis(50);
const RETRY_AFTER: Duration = Duration::from_millis(500);

pub enum Change {
    Save(RoomRow),
    Delete(Lease),
}

pub struct Saver {
    /// Each stays until it has been written.
    waiting: Mutex<HashMap<Code, Arc<Change>>>,
    has_news: Notify,
    unsaved: Gauge,
}

impl Change {
    fn row(&self) -> Option<&RoomRow> {
        let Self::Save(row) = self else { return None };
        Some(row)
    }

    fn lease(&self) -> Lease {
        match self {
            Self::Save(row) => row.lease,
            Self::Delete(lease) => *lease,
        }
    }
}

impl Saver {
    pub fn new(unsaved: Gauge) -> Self {
        Self { waiting: Mutex::default(), has_news: Notify::new(), unsaved }
    }

    /// It goes with the next pass.
    pub fn note(&self, change: Change) {
        let mut waiting = self.waiting.lock().unwrap();
        waiting.insert(change.lease().code, Arc::new(change));
        self.unsaved.set(waiting.len() as i64);
    }

    pub fn begin_pass(&self) {
        self.has_news.notify_one();
    }

    pub fn has_change_of(&self, code: Code) -> bool {
        self.waiting.lock().unwrap().contains_key(&code)
    }

    pub async fn run(&self, store: &Store, on_lost: impl Fn(Lease)) {
        loop {
            self.has_news.notified().await;
            while self.write_waiting(store, &on_lost).await.is_err() {
                sleep(RETRY_AFTER).await;
            }
            sleep(REST).await;
        }
    }

    pub async fn emptied(&self) {
        self.begin_pass();
        while self.unsaved.get() > 0 {
            sleep(REST).await;
        }
    }

    async fn write_waiting(&self, store: &Store, on_lost: impl Fn(Lease)) -> Result<(), Unavailable> {
        let waiting = self.waiting.lock().unwrap().values().cloned().collect::<Vec<_>>();
        let (saves, deletions): (Vec<_>, Vec<_>) = waiting.into_iter().partition(|change| change.row().is_some());
        // These come first, since they make room on a full disk.
        for changes in deletions.chunks(ROWS_AT_ONCE) {
            let leases = Vec::from_iter(changes.iter().map(|change| change.lease()));
            store.delete_rooms(&leases).await?;
            self.forget(changes);
        }
        for changes in saves.chunks(ROWS_AT_ONCE) {
            let rows = Vec::from_iter(changes.iter().filter_map(|change| change.row()));
            store.save_rooms(&rows).await?.into_iter().for_each(&on_lost);
            self.forget(changes);
        }
        Ok(())
    }

    fn forget(&self, written: &[Arc<Change>]) {
        let mut waiting = self.waiting.lock().unwrap();
        for change in written {
            let code = change.lease().code;
            if waiting.get(&code).is_some_and(|latest| Arc::ptr_eq(latest, change)) {
                waiting.remove(&code);
            }
        }
        self.unsaved.set(waiting.len() as i64);
    }
}

//! Deletes the challenges, bests and mazes that have had their year.

use std::time::Duration;

use sqlx::query;
use tokio::time::sleep;

use super::{Errand, Store, Unavailable};

pub const DAY_MS: i64 = 24 * 60 * 60_000;
const KEPT_MS: i64 = 366 * DAY_MS;
const EXPIRE_EVERY: Duration = Duration::from_secs(60 * 60);
/// SQLite has one writer at a time, and rooms must get their turn.
const ROWS_AT_ONCE: usize = 100;
const BREATHER: Duration = Duration::from_millis(100);

impl Store {
    pub async fn keep_expiring(&self) {
        loop {
            for (table, key) in [("challenges", "code"), ("world_runs", "owner, deal"), ("mazes", "code")] {
                while self.expire_some(table, key).await.is_ok_and(|deleted| deleted == ROWS_AT_ONCE) {
                    sleep(BREATHER).await;
                }
            }
            sleep(EXPIRE_EVERY).await;
        }
    }

    async fn expire_some(&self, table: &str, key: &str) -> Result<usize, Unavailable> {
        let is_old = "used_at < (SELECT ms FROM clock) - $1";
        // It is asked twice, since PostgreSQL may meanwhile have let a row be used again.
        let sql = format!(
            "DELETE FROM {table} WHERE {is_old} AND ({key}) IN (
                 SELECT {key} FROM {table} WHERE {is_old} ORDER BY used_at LIMIT {ROWS_AT_ONCE}
             ) RETURNING used_at"
        );
        Ok(self.run(Errand::Tables, query(&sql).bind(KEPT_MS)).await?.len())
    }
}

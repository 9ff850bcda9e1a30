//! Rooms' rows: where each is, and what it was when last saved.

use std::collections::HashSet;

use snake_universe::net::{Code, Ms, SavedRoom};
use sqlx::{Row, query};

use super::{Errand, Node, Query, Store, Unavailable, placeholders};
use crate::chance::new_id;

/// A room that no node has run for this long is deleted, and so is the row of a node that has gone.
const KEPT_MS: i64 = 60 * 60_000;
const NOBODY: i64 = 0;
const COLUMNS: usize = 6;

/// The right to run a room, and to write its row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lease {
    pub code: Code,
    number: i64,
}

pub struct RoomRow {
    pub lease: Lease,
    /// Whether any node may take it up at once.
    pub is_released: bool,
    pub wants_strangers: bool,
    revision: Ms,
    saved: String,
}

/// Where a room is.
pub struct Place {
    lease: Lease,
    /// `None` if no other node has it.
    pub holder: Option<Node>,
    pub has_lapsed: bool,
}

impl Lease {
    pub fn new(code: Code) -> Self {
        Self { code, number: new_id() }
    }
}

impl RoomRow {
    pub fn new(lease: Lease, room: &SavedRoom) -> Self {
        let saved = serde_json::to_string(room).expect("a room has no map, and so no key that JSON lacks");
        Self { lease, is_released: false, wants_strangers: false, revision: room.at(), saved }
    }
}

fn insertion(rows: usize, on_conflict: &str) -> String {
    let values = (0..rows).map(|row| format!("({}, (SELECT ms FROM clock))", placeholders(row * COLUMNS, COLUMNS)));
    format!(
        "INSERT INTO rooms (code, holder, lease, revision, wants_strangers, saved, saved_at) VALUES {}
         ON CONFLICT (code) DO {on_conflict} RETURNING lease",
        Vec::from_iter(values).join(", ")
    )
}

impl Store {
    fn bind_row<'q>(&self, query: Query<'q>, row: &'q RoomRow) -> Query<'q> {
        query
            .bind(row.lease.code.to_string())
            .bind(if row.is_released { NOBODY } else { self.node.id })
            .bind(row.lease.number)
            .bind(row.revision as i64)
            .bind(i64::from(row.wants_strangers))
            .bind(&row.saved)
    }

    /// Returns whether the code was free.
    pub async fn add_room(&self, row: &RoomRow) -> Result<bool, Unavailable> {
        let sql = insertion(1, "NOTHING");
        Ok(!self.run(Errand::Hurried, self.bind_row(query(&sql), row)).await?.is_empty())
    }

    /// Returns the leases that have been lost. Their rows are left as they are.
    pub async fn save_rooms(&self, rows: &[&RoomRow]) -> Result<Vec<Lease>, Unavailable> {
        let sql = insertion(
            rows.len(),
            "UPDATE SET holder = excluded.holder, revision = excluded.revision, saved = excluded.saved,
                        saved_at = excluded.saved_at, wants_strangers = excluded.wants_strangers
             WHERE rooms.lease = excluded.lease AND rooms.revision <= excluded.revision",
        );
        let written =
            self.run(Errand::Upkeep, rows.iter().fold(query(&sql), |sql, row| self.bind_row(sql, row))).await?;
        let held: HashSet<i64> = written.iter().map(|row| row.get("lease")).collect();
        Ok(rows.iter().map(|row| row.lease).filter(|lease| !held.contains(&lease.number)).collect())
    }

    pub async fn delete_rooms(&self, leases: &[Lease]) -> Result<(), Unavailable> {
        let [codes, numbers] = [0, leases.len()].map(|before| placeholders(before, leases.len()));
        let sql = format!("DELETE FROM rooms WHERE code IN ({codes}) AND lease IN ({numbers})");
        let query = leases.iter().fold(query(&sql), |query, lease| query.bind(lease.code.to_string()));
        self.run(Errand::Upkeep, leases.iter().fold(query, |query, lease| query.bind(lease.number))).await.map(drop)
    }

    pub async fn find_room(&self, code: Code) -> Result<Option<Place>, Unavailable> {
        let sql = "SELECT lease, id, address, token, coalesce(alive_until - (SELECT ms FROM clock), 0) AS left_ms
                   FROM rooms LEFT JOIN nodes ON id = holder AND id <> $2 WHERE code = $1";
        let rows = self.run(Errand::Visitor, query(sql).bind(code.to_string()).bind(self.node.id)).await?;
        if rows.is_empty() && self.may_be_behind() {
            return Err(Unavailable);
        }
        Ok(rows.first().map(|row| Place {
            lease: Lease { code, number: row.get("lease") },
            holder: Node::from_row(row),
            has_lapsed: row.get::<i64, _>("left_ms") <= 0,
        }))
    }

    /// The new lease, the saved room and its age. `None` if another node was quicker, or the holder is alive after all.
    pub async fn claim_room(&self, place: &Place) -> Result<Option<(Lease, String, Ms)>, Unavailable> {
        let sql = "UPDATE rooms SET holder = $1, lease = $2 WHERE code = $3 AND lease = $4 AND NOT EXISTS (
                       SELECT 1 FROM nodes WHERE id = holder AND id <> $1 AND alive_until > (SELECT ms FROM clock)
                   ) RETURNING saved, (SELECT ms FROM clock) - saved_at AS age_ms";
        let (old, new) = (place.lease, Lease::new(place.lease.code));
        let claim = query(sql).bind(self.node.id).bind(new.number).bind(old.code.to_string()).bind(old.number);
        let rows = self.run(Errand::Visitor, claim).await?;
        Ok(rows.first().map(|row| (new, row.get("saved"), row.get::<i64, _>("age_ms").max(0) as Ms)))
    }

    /// A few public rooms with a free seat, on other nodes.
    pub async fn rooms_for_strangers(&self) -> Result<Vec<(Code, Node)>, Unavailable> {
        let sql = "SELECT code, id, address, token FROM rooms JOIN nodes ON id = holder
                   WHERE wants_strangers = 1 AND id <> $1 AND alive_until > (SELECT ms FROM clock)
                   ORDER BY random() LIMIT 3";
        let rows = self.run(Errand::Hurried, query(sql).bind(self.node.id)).await?;
        Ok(rows.iter().filter_map(|row| row.get::<String, _>("code").parse().ok().zip(Node::from_row(row))).collect())
    }

    pub async fn delete_abandoned(&self) -> Result<(), Unavailable> {
        for sql in [
            "DELETE FROM rooms WHERE saved_at < (SELECT ms FROM clock) - $1",
            "DELETE FROM nodes WHERE alive_until < (SELECT ms FROM clock) - $1",
        ] {
            self.run(Errand::Upkeep, query(sql).bind(KEPT_MS)).await?;
        }
        Ok(())
    }
}

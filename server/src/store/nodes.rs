//! The servers that share a database.

use std::net::SocketAddr;
use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query};

use super::{Errand, Query, Store, Unavailable};
use crate::chance::{entropy, new_id};

/// Others may take up a node's rooms once it has not renewed its leases for this long, and does not answer them either.
pub const LEASE: Duration = Duration::from_secs(6);
pub const RENEW_EVERY: Duration = Duration::from_secs(2);

/// One run of one server.
pub struct Node {
    pub id: i64,
    /// Where the others reach it.
    pub address: String,
    /// Whoever shows it this can read the database, and so is another node.
    pub token: String,
}

impl Node {
    pub fn new(address: SocketAddr) -> Self {
        Self { id: new_id(), address: address.to_string(), token: format!("{:016x}{:016x}", entropy(), entropy()) }
    }

    pub(super) fn from_row(row: &AnyRow) -> Option<Self> {
        Some(Self { id: row.try_get("id").ok()?, address: row.get("address"), token: row.get("token") })
    }

    /// This node listens at its address, so any earlier one there has gone, and its leases need not be waited out.
    pub(super) async fn arrive(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        query("DELETE FROM nodes WHERE address = $1").bind(&self.address).execute(&mut *connection).await?;
        self.renewal().execute(connection).await.map(drop)
    }

    fn renewal(&self) -> Query<'_> {
        let sql = "INSERT INTO nodes VALUES ($1, $2, $3, (SELECT ms FROM clock) + $4)
                   ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until";
        query(sql).bind(self.id).bind(&self.address).bind(&self.token).bind(LEASE.as_millis() as i64)
    }
}

impl Store {
    pub async fn renew_leases(&self) -> Result<(), Unavailable> {
        self.run(Errand::Upkeep, self.node.renewal()).await.map(drop)
    }

    pub async fn leave(&self) -> Result<(), Unavailable> {
        self.run(Errand::Hurried, query("DELETE FROM nodes WHERE id = $1").bind(self.node.id)).await.map(drop)
    }
}

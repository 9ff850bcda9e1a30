//! Mazes that are too long for a link.

use sqlx::{Row, query};

use super::{Errand, Store, Unavailable};

pub struct Maze {
    pub name: String,
    pub lang: String,
    pub text: String,
}

impl Store {
    pub async fn add_maze(&self, code: &str, maze: &Maze) -> Result<(), Unavailable> {
        let sql = "INSERT INTO mazes VALUES ($1, $2, $3, (SELECT ms FROM clock), $4)
                   ON CONFLICT (code) DO UPDATE SET used_at = excluded.used_at";
        self.run(Errand::Tables, query(sql).bind(code).bind(&maze.name).bind(&maze.lang).bind(&maze.text))
            .await
            .map(drop)
    }

    /// Opening it keeps it. That is noted once a day, so that a popular one is not written again for each player.
    pub async fn open_maze(&self, code: &str) -> Result<Option<Maze>, Unavailable> {
        let sql = "SELECT name, lang, maze, (SELECT ms FROM clock) - used_at AS idle_ms FROM mazes WHERE code = $1";
        let rows = self.run(Errand::Tables, query(sql).bind(code)).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        if row.get::<i64, _>("idle_ms") > super::expiry::DAY_MS {
            let renewal = "UPDATE mazes SET used_at = (SELECT ms FROM clock) WHERE code = $1";
            // A full disk must not keep it from opening.
            let _ = self.run(Errand::Tables, query(renewal).bind(code)).await;
        }
        Ok(Some(Maze { name: row.get("name"), lang: row.get("lang"), text: row.get("maze") }))
    }
}

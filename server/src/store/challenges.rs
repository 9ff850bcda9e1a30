//! Challenges, and each player's best in them.

use snake_universe::Run;
use sqlx::any::AnyRow;
use sqlx::{Row as _, query};

use super::{Errand, Store, Unavailable, bind_all, placeholders};
use crate::chance::new_id;

pub const MOST_ROWS: i64 = 200;

pub struct Challenge {
    pub deal: String,
    pub goal: i64,
    pub maker: String,
    pub lang: String,
}

pub struct Row {
    pub id: i64,
    pub owner: String,
    pub name: String,
    pub merit: i64,
    pub score: i64,
    pub eaten: i64,
    pub steps: i64,
    pub is_won: bool,
    /// Empty unless it was asked for.
    pub replay: String,
}

impl Row {
    fn read(row: &AnyRow) -> Self {
        Self {
            id: row.get("id"),
            owner: row.get("owner"),
            name: row.get("name"),
            merit: row.get("merit"),
            score: row.get("score"),
            eaten: row.get("eaten"),
            steps: row.get("steps"),
            is_won: row.get::<i64, _>("is_won") == 1,
            replay: row.try_get("replay").unwrap_or_default(),
        }
    }
}

impl Store {
    pub async fn add_challenge(&self, code: &str, challenge: &Challenge) -> Result<(), Unavailable> {
        let sql = "INSERT INTO challenges VALUES ($1, $2, $3, $4, $5, (SELECT ms FROM clock))";
        let Challenge { deal, goal, maker, lang } = challenge;
        self.run(Errand::Tables, query(sql).bind(code).bind(deal).bind(goal).bind(maker).bind(lang)).await.map(drop)
    }

    pub async fn challenge(&self, code: &str) -> Result<Option<Challenge>, Unavailable> {
        let sql = "SELECT deal, goal, maker, lang FROM challenges WHERE code = $1";
        let rows = self.run(Errand::Tables, query(sql).bind(code)).await?;
        Ok(rows.first().map(|row| Challenge {
            deal: row.get("deal"),
            goal: row.get("goal"),
            maker: row.get("maker"),
            lang: row.get("lang"),
        }))
    }

    /// Best first, and of equals the earlier.
    pub async fn rows(&self, code: &str, with_replays: bool) -> Result<Vec<Row>, Unavailable> {
        let sql = format!(
            "SELECT id, owner, name, merit, score, eaten, steps, is_won {} FROM challenge_runs WHERE code = $1
             ORDER BY merit DESC, entered_at, id",
            if with_replays { ", replay" } else { "" }
        );
        Ok(self.run(Errand::Tables, query(&sql).bind(code)).await?.iter().map(Row::read).collect())
    }

    /// Keeps the better of this run and the owner's last, under this name. A newcomer to a full table gets no row.
    pub async fn enter_run(
        &self,
        code: &str,
        owner: &str,
        name: &str,
        run: &Run,
        replay: &str,
    ) -> Result<(), Unavailable> {
        let renewal = "UPDATE challenges SET used_at = (SELECT ms FROM clock) WHERE code = $1";
        self.run(Errand::Tables, query(renewal).bind(code)).await?;
        let if_better = ["merit", "score", "eaten", "steps", "is_won", "entered_at", "replay"].map(|column| {
            format!("{column} = CASE WHEN excluded.merit > old.merit THEN excluded.{column} ELSE old.{column} END")
        });
        let sql = format!(
            "INSERT INTO challenge_runs AS old
             SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, (SELECT ms FROM clock), $10
             WHERE (SELECT count(*) FROM challenge_runs WHERE code = $1) < {MOST_ROWS}
                OR EXISTS (SELECT 1 FROM challenge_runs WHERE code = $1 AND owner = $2)
             ON CONFLICT (code, owner) DO UPDATE SET name = excluded.name, {}",
            if_better.join(", ")
        );
        let figures = [run.merit(), run.score.into(), run.eaten.into(), run.steps as i64, run.is_won().into()];
        let entry = query(&sql).bind(code).bind(owner).bind(new_id()).bind(name);
        let entry = figures.into_iter().fold(entry, |entry, figure| entry.bind(figure)).bind(replay);
        self.run(Errand::Tables, entry).await.map(drop)
    }

    pub async fn delete_rows(&self, code: &str, owners: &[String]) -> Result<(), Unavailable> {
        let sql =
            format!("DELETE FROM challenge_runs WHERE code = $1 AND owner IN ({})", placeholders(1, owners.len()));
        self.run(Errand::Tables, bind_all(query(&sql).bind(code), owners)).await.map(drop)
    }
}

//! Everyone's bests on a deal, which have no names. No statement here reads more for a million runs than for a thousand.

use sqlx::{Row, query};

use super::{Errand, Store, Unavailable, bind_all, placeholders};

pub struct Best {
    pub owner: String,
    pub band: i64,
    pub merit: i64,
}

impl Store {
    /// Keeps the better of this run and the owner's last.
    pub async fn enter_best(&self, deal: &str, best: &Best, replay: &str) -> Result<(), Unavailable> {
        let sql = "INSERT INTO world_runs AS old VALUES ($1, $2, $3, $4, (SELECT ms FROM clock), $5)
                   ON CONFLICT (owner, deal) DO UPDATE
                   SET band = excluded.band, merit = excluded.merit, used_at = excluded.used_at, replay = excluded.replay
                   WHERE excluded.merit > old.merit";
        let entry = query(sql).bind(deal).bind(&best.owner).bind(best.band).bind(best.merit).bind(replay);
        self.run(Errand::Tables, entry).await.map(drop)
    }

    pub async fn best_of(&self, deal: &str, owners: &[String]) -> Result<Option<Best>, Unavailable> {
        if owners.is_empty() {
            return Ok(None);
        }
        // Sorting here would tempt the planner to walk all of the deal's runs by merit.
        let sql = format!(
            "SELECT owner, band, merit FROM world_runs WHERE deal = $1 AND owner IN ({})",
            placeholders(1, owners.len())
        );
        let rows = self.run(Errand::Tables, bind_all(query(&sql).bind(deal), owners)).await?;
        let bests =
            rows.iter().map(|row| Best { owner: row.get("owner"), band: row.get("band"), merit: row.get("merit") });
        Ok(bests.max_by_key(|best| best.merit))
    }

    /// Each band that has runs, and how many. The worst comes first.
    pub async fn bands(&self, deal: &str) -> Result<Vec<(i64, i64)>, Unavailable> {
        let sql = "SELECT band, runs FROM world_bands WHERE deal = $1 ORDER BY band";
        let rows = self.run(Errand::Tables, query(sql).bind(deal)).await?;
        Ok(rows.iter().map(|row| (row.get("band"), row.get("runs"))).collect())
    }

    /// How many runs in its band are better, how many are worse, and the next better run on the deal.
    pub async fn around(&self, deal: &str, best: &Best) -> Result<(i64, i64, Option<String>), Unavailable> {
        let count = |sign| {
            format!(
                "(SELECT CAST(coalesce(sum(runs), 0) AS BIGINT) FROM world_merits
                  WHERE deal = $1 AND band = $2 AND merit {sign} $3)"
            )
        };
        let sql = format!(
            "SELECT {} AS better, {} AS worse,
             (SELECT replay FROM world_runs WHERE deal = $1 AND merit > $3 ORDER BY merit LIMIT 1) AS ghost",
            count('>'),
            count('<')
        );
        let rows = self.run(Errand::Tables, query(&sql).bind(deal).bind(best.band).bind(best.merit)).await?;
        rows.first().map(|row| (row.get("better"), row.get("worse"), row.try_get("ghost").ok())).ok_or(Unavailable)
    }

    /// For a player who has several secrets.
    pub async fn keep_only_best_of(&self, deal: &str, owner: &str, owners: &[String]) -> Result<(), Unavailable> {
        let all = placeholders(2, owners.len());
        let sql = format!("DELETE FROM world_runs WHERE deal = $1 AND owner <> $2 AND owner IN ({all})");
        self.run(Errand::Tables, bind_all(query(&sql).bind(deal).bind(owner), owners)).await.map(drop)
    }

    pub async fn delete_bests(&self, owners: &[String]) -> Result<(), Unavailable> {
        let sql = format!("DELETE FROM world_runs WHERE owner IN ({})", placeholders(0, owners.len()));
        self.run(Errand::Tables, bind_all(query(&sql), owners)).await.map(drop)
    }
}

//! How long a table and a histogram take as the database grows. `node benches/server.js tables` runs it.

use std::time::Instant;

use crate::client::{Client, run_of, run_to_goal};
use crate::database::Database;
use crate::node::Node;

const SIZES: [usize; 2] = [1_000, 1_000_000];
const PLAYERS: u32 = 10;
const REQUESTS: usize = 500;

struct Stocked {
    client: Client,
    /// Of a table, and of a histogram.
    paths: [String; 2],
    _node: Node,
    _database: Database,
}

/// That many runs in challenges of ten, and as many again in the world, all on the one deal that is asked for.
async fn stock(database: Database, runs: usize) -> Stocked {
    let node = Node::on(&database).await;
    let client = Client::new(node.port).knowing("ann");
    let table = client.challenge("Ann", &run_of(15)).await;
    for foods in 1..PLAYERS {
        Client::new(node.port).post(&format!("{table}/runs"), &foods.to_string(), &run_of(5 + foods)).await.json();
    }
    let standing = client.post("/api/world", "", &run_to_goal(60)).await.json();
    let numbers = format!(
        "WITH RECURSIVE numbers(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {runs})"
    );
    let scattered = |number| format!("CAST({number} * 2654435761 % 4294967291 AS TEXT)");
    let (code, owner) = (scattered(format!("((n - 1) / {PLAYERS})")), scattered("n".into()));
    // From 100 to 1,000 steps, with a long tail.
    let steps = "100 + (n * 7919 % 997) * (n * 104729 % 991) / 1100";
    let width = "CASE WHEN s < 128 THEN 4 WHEN s < 256 THEN 8 WHEN s < 512 THEN 16 ELSE 32 END";
    let copies = format!(
        "{numbers} INSERT INTO challenges SELECT {code}, deal, goal, maker, lang, used_at
             FROM numbers, (SELECT * FROM challenges LIMIT 1) AS one WHERE n % {PLAYERS} = 1;
         {numbers} INSERT INTO challenge_runs
             SELECT {code}, {owner}, n, name, merit, score, eaten, steps, is_won, entered_at, replay
             FROM numbers, (SELECT * FROM challenge_runs LIMIT 1) AS one;
         {numbers} INSERT INTO world_runs
             SELECT deal, other, 2199023255552 - s + s % {width}, merit - merit % 1073741824 + 1073741823 - s, used_at, replay
             FROM (SELECT {owner} AS other, {steps} AS s FROM numbers) AS others, (SELECT * FROM world_runs LIMIT 1) AS one;"
    );
    // In one transaction PostgreSQL would walk every earlier version of a count to change it again.
    let on_postgres = format!(
        "ALTER TABLE world_runs DISABLE TRIGGER count_run; {copies} ALTER TABLE world_runs ENABLE TRIGGER count_run;
         TRUNCATE world_bands, world_merits;
         INSERT INTO world_bands SELECT deal, band, count(*) FROM world_runs GROUP BY 1, 2;
         INSERT INTO world_merits SELECT deal, band, merit, count(*) FROM world_runs GROUP BY 1, 2, 3;
         ANALYZE"
    );
    database.execute(&format!("PRAGMA cache_size = -500000; {copies}"), &on_postgres).await;
    let paths = [table, format!("/api/world/{}", standing["deal"].as_str().unwrap())];
    assert_eq!(client.get(&paths[1]).await.json()["total"], runs + 1);
    assert_eq!(database.count("challenge_runs").await as usize, runs + PLAYERS as usize);
    Stocked { client, paths, _node: node, _database: database }
}

async fn measure(name: &str, open: impl AsyncFn() -> Database) {
    let sizes = [stock(open().await, SIZES[0]).await, stock(open().await, SIZES[1]).await];
    for (kind, what) in ["a table of ten", "a histogram, a place and a ghost"].iter().enumerate() {
        let mut times = [Vec::new(), Vec::new()];
        // In turns, so that a change in the machine's speed falls on both.
        for _ in 0..REQUESTS {
            for (size, Stocked { client, paths, .. }) in sizes.iter().enumerate() {
                let began = Instant::now();
                assert_eq!(client.get(&paths[kind]).await.status, 200);
                times[size].push(began.elapsed());
            }
        }
        let [few, many] = times.map(|mut times| times.select_nth_unstable(REQUESTS / 2).1.as_secs_f64() * 1e3);
        println!("| {what}, on {name} | {few:.2} ms, {many:.2} ms: {:.2}× |", many / few);
    }
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn a_thousand_runs_and_a_million() {
    measure("SQLite", Database::sqlite).await;
    measure("PostgreSQL", Database::postgres).await;
}

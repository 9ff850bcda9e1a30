//! Challenges, the world's bests and mazes, as each database keeps them.

use futures_util::future::join_all;
use serde_json::{Value, json};
use snake_universe::net::Wish;

use crate::client::{Client, run_of, run_to_goal};
use crate::database::{Database, on_both};
use crate::friend::{Friend, endless};
use crate::node::Node;
use crate::programs::until;

on_both!(
    a_table_has_each_players_best_and_outlives_a_kill,
    a_maze_with_a_nul_in_its_name_is_kept,
    only_an_owner_or_the_maker_removes_a_row,
    a_full_table_takes_its_own_players_and_no_more,
    two_browsers_that_share_their_secrets_become_one_player,
    the_world_counts_each_players_best_once,
    the_counts_stay_true_when_two_nodes_write_at_once,
    things_are_kept_for_a_year_after_their_last_use,
    a_run_that_is_not_stored_is_not_acknowledged,
);

const MAZE: &str = "name: <Keep>\n#####\n#>..#\n#...#\n#...#\n#####\n";

async fn lines(client: &Client, table: &str) -> Vec<String> {
    let line = |run: &Value| format!("{} {} {}", run["place"], run["name"].as_str().unwrap(), run["score"]);
    client.get(table).await.json()["runs"].as_array().unwrap().iter().map(line).collect()
}

async fn share_maze(client: &Client, maze: &str) -> String {
    let made = client.ask("POST", "/api/mazes", &json!({ "maze": maze }).to_string()).await.json();
    format!("/api/mazes/{}", made["code"].as_str().unwrap())
}

async fn a_table_has_each_players_best_and_outlives_a_kill(database: Database) {
    let mut node = Node::on(&database).await;
    let anyone = Client::new(node.port);
    let (ann, bob) = (anyone.knowing("ann"), anyone.knowing("bob"));
    let table = ann.challenge("Ann", &run_of(3)).await;
    let runs = format!("{table}/runs");
    for (client, name, foods, place, best) in [
        (&bob, "Bob", 2, 2, 2),
        (&bob, "Bob", 5, 1, 5),
        (&bob, "安\0Bob", 1, 1, 5),
        (&anyone, "Ann", 3, 2, 3),
        (&anyone, "Ann", 3, 2, 3),
        (&anyone, "Cy", 1, 4, 1),
        (&anyone.knowing("phone ann"), "Anna", 2, 2, 3),
    ] {
        let placing = client.post(&runs, name, &run_of(foods)).await.json();
        assert_eq!([&placing["place"], &placing["score"]], [place, best], "{name} with {foods}");
    }
    let maze = share_maze(&anyone, MAZE).await;
    let deal = ann.post("/api/world", "", &run_of(2)).await.json()["deal"].take();
    node.process.end("KILL").await;
    node.start_again().await;

    assert_eq!(lines(&anyone, &table).await, ["1 安 Bob 5", "2 Anna 3", "2 Ann 3", "4 Cy 1"]);
    let seen = ann.get(&table).await.json();
    assert_eq!([&seen["yours"], &seen["runs"][0]["yours"], &seen["runs"][1]["yours"]], [true, false, true]);
    assert_eq!(seen["runs"][0]["replay"], run_of(5));
    assert_eq!(ann.get(&format!("/api/world/{}", deal.as_str().unwrap())).await.json()["place"], 1);
    assert!(anyone.get(&maze).await.json()["maze"].as_str().unwrap().contains("<Keep>"));
    assert_eq!(share_maze(&anyone, &MAZE.replace('\n', "\r\n")).await, maze);
    assert_eq!(database.count("challenge_runs WHERE owner LIKE '%ann-%'").await, 0);
    assert!(!node.log().contains("Anna") && !node.log().contains(&table[16..]));
}

#[tokio::test(flavor = "local")]
async fn the_guide_moves_everything_from_sqlite_to_postgres() {
    let (sqlite, postgres) = (Database::sqlite().await, Database::postgres().await);
    let (mut old, mut new) = (Node::on(&sqlite).await, Node::on(&postgres).await);
    let ann = Client::new(old.port).knowing("ann");
    let table = ann.challenge("安, \"Ann\" \\.", &run_of(3)).await;
    Client::new(old.port).knowing("bob").post(&format!("{table}/runs"), "", &run_of(5)).await;
    let deal = ann.post("/api/world", "", &run_of(2)).await.json()["deal"].take();
    let paths = [table, share_maze(&ann, MAZE).await, format!("/api/world/{}", deal.as_str().unwrap())];
    let seen_at = async |port| {
        let ann = Client::new(port).knowing("ann");
        join_all(paths.iter().map(async |path| ann.get(path).await.json())).await
    };
    let before = seen_at(old.port).await;
    assert_eq!((before[0]["runs"].as_array().unwrap().len(), &before[2]["total"]), (2, &json!(1)));
    let host = Friend::found(&[old.port], endless()).await;
    assert!(old.process.end("TERM").await && new.process.end("TERM").await);

    sqlite.move_to(&postgres).await;
    new.start_again().await;
    assert_eq!(seen_at(new.port).await, before);
    assert_eq!(Friend::arrive(&[new.port], Wish::Code(host.code())).await.roster().members.len(), 2);
}

async fn a_maze_with_a_nul_in_its_name_is_kept(database: Database) {
    let node = Node::on(&database).await;
    let anyone = Client::new(node.port);
    let maze = share_maze(&anyone, &MAZE.replace("Keep", "Ke\0ep")).await;
    assert!(anyone.get(&maze).await.json()["maze"].as_str().unwrap().starts_with("name: <Ke\u{fffd}ep>\n"));
}

async fn only_an_owner_or_the_maker_removes_a_row(database: Database) {
    let node = Node::on(&database).await;
    let anyone = Client::new(node.port);
    let [ann, bob, cy] = ["ann", "bob", "cy"].map(|secret| anyone.knowing(secret));
    let (table, other) = (ann.challenge("Ann", &run_of(3)).await, bob.challenge("Bob", &run_of(1)).await);
    let mut rows = Vec::new();
    for (client, name) in [(&bob, "Bob"), (&cy, "Cy"), (&anyone, "Di")] {
        let placing = client.post(&format!("{table}/runs"), name, &run_of(2)).await.json();
        rows.push(format!("{table}/runs/{}", placing["id"].as_str().unwrap()));
    }
    assert_eq!(anyone.ask("DELETE", &rows[2], "").await.refusal(), (401, "bad_secret".into()));
    assert_eq!(bob.ask("DELETE", &rows[1], "").await.refusal(), (403, "not_yours".into()));
    bob.ask("DELETE", &rows[1].replace(&table, &other), "").await;
    assert_eq!(lines(&anyone, &table).await.len(), 4);
    for (client, path) in [(&cy, &rows[1]), (&ann, &rows[2]), (&ann, &rows[2]), (&bob, &format!("{table}/runs"))] {
        assert_eq!(client.ask("DELETE", path, "").await.status, 204);
    }
    assert_eq!([lines(&anyone, &table).await, lines(&anyone, &other).await], [["1 Ann 3"], ["1 Bob 1"]]);
}

async fn a_full_table_takes_its_own_players_and_no_more(database: Database) {
    let node = Node::on(&database).await;
    let (anyone, run) = (Client::new(node.port), run_of(1));
    let runs = format!("{}/runs", anyone.challenge("0", &run).await);
    for player in 1..200 {
        assert_eq!(anyone.post(&runs, &player.to_string(), &run).await.json()["total"], player + 1);
    }
    assert_eq!(anyone.post(&runs, "Late", &run_of(9)).await.refusal(), (409, "table_full".into()));
    // Two nodes can each take a two hundredth at once.
    let copy = "SELECT code, 'x', 1, name, merit, score, eaten, steps, is_won, entered_at, replay FROM challenge_runs";
    database.change(&format!("INSERT INTO challenge_runs {copy} LIMIT 1")).await;
    assert_eq!(anyone.post(&runs, "7", &run_of(2)).await.json()["score"], 2);
}

async fn two_browsers_that_share_their_secrets_become_one_player(database: Database) {
    let node = Node::on(&database).await;
    let anyone = Client::new(node.port);
    let table = anyone.challenge("Ann", &run_of(3)).await;
    let mut standing = Value::Null;
    for (secrets, foods) in [("phone", 2), ("laptop", 4), ("phone laptop", 1)] {
        anyone.knowing(secrets).post(&format!("{table}/runs"), "Bob", &run_of(foods)).await.json();
        standing = anyone.knowing(secrets).post("/api/world", "", &run_of(foods)).await.json();
    }
    assert_eq!(lines(&anyone, &table).await, ["1 Bob 4", "2 Ann 3"]);
    assert_eq!([&standing["total"], &standing["bars"][0]["from"]], [1, 4]);
}

async fn the_world_counts_each_players_best_once(database: Database) {
    let node = Node::on(&database).await;
    let anyone = Client::new(node.port);
    let enter = async |secret, laps| anyone.knowing(secret).post("/api/world", "Named", &run_to_goal(laps)).await;
    // These are in bands of eight steps, so some share one.
    for (secret, laps) in [("a", 40), ("b", 41), ("c", 42), ("d", 42), ("e", 43), ("f", 60), ("a", 61), ("f", 44)] {
        enter(secret, laps).await.json();
    }
    let answer = enter("new c", 50).await;
    let standing = answer.json();
    assert_eq!([&standing["total"], &standing["place"], &standing["beaten"]], [6, 3, 2]);
    assert_eq!(standing["ghost"], run_to_goal(41));
    assert!(!answer.text.contains("Named"));
    let bars = standing["bars"].as_array().unwrap();
    assert_eq!(bars.iter().map(|bar| bar["count"].as_i64().unwrap()).sum::<i64>(), 6);
    assert_eq!(enter("a", 61).await.json()["ghost"], Value::Null);
    assert_eq!(anyone.knowing("a").post("/api/world", "", &run_of(1)).await.json()["total"], 1);

    assert_eq!(anyone.knowing("a b c d e").ask("DELETE", "/api/world", "").await.status, 204);
    let left = anyone.get(&format!("/api/world/{}", standing["deal"].as_str().unwrap())).await.json();
    assert_eq!((&left["total"], &left["place"], &left["ghost"]), (&json!(1), &Value::Null, &Value::Null));
    for table in ["world_runs", "world_bands", "world_merits"] {
        assert_eq!(database.count(table).await, 1, "{table}");
    }
}

async fn the_counts_stay_true_when_two_nodes_write_at_once(database: Database) {
    let nodes = [Node::on(&database).await, Node::on(&database).await];
    let runs = [1, 2, 3, 4, 5].map(run_of);
    let play = async |player: usize| {
        let client = Client::new(nodes[player % 2].port).knowing(&(player / 2).to_string());
        for run in &runs[..=player / 2 % 5] {
            client.post("/api/world", "", run).await.json();
        }
    };
    join_all((0..20).map(play)).await;
    assert_eq!(database.count("world_runs").await, 10);
    for table in ["world_bands", "world_merits"] {
        assert_eq!([database.count(table).await, database.count(&format!("{table} WHERE runs = 2")).await], [5, 5]);
    }
}

async fn things_are_kept_for_a_year_after_their_last_use(database: Database) {
    let mut node = Node::on(&database).await;
    let ann = Client::new(node.port).knowing("ann");
    let tables = [ann.challenge("Ann", &run_of(1)).await, ann.challenge("Ann", &run_of(1)).await];
    let mazes = [share_maze(&ann, MAZE).await, share_maze(&ann, &MAZE.replace("Keep", "Drop")).await];
    for run in [run_of(1), run_to_goal(0)] {
        ann.post("/api/world", "", &run).await.json();
    }
    let age_by = async |days: i64| {
        for table in ["challenges", "world_runs", "mazes"] {
            database.change(&format!("UPDATE {table} SET used_at = used_at - {}", days * 86_400_000)).await;
        }
    };
    age_by(300).await;
    ann.post(&format!("{}/runs", tables[0]), "Ann", &run_of(1)).await.json();
    ann.get(&mazes[0]).await.json();
    ann.post("/api/world", "", &run_of(2)).await.json();
    age_by(365).await;
    node.restart().await;
    until("the old maze went", async || database.count("mazes").await == 1).await;

    assert_eq!([ann.get(&tables[0]).await.status, ann.get(&tables[1]).await.status], [200, 404]);
    assert_eq!([ann.get(&mazes[0]).await.status, ann.get(&mazes[1]).await.status], [200, 404]);
    for table in ["challenge_runs", "world_runs", "world_bands", "world_merits"] {
        assert_eq!(database.count(table).await, 1, "{table}");
    }
}

async fn a_run_that_is_not_stored_is_not_acknowledged(database: Database) {
    let node = Node::on(&database).await;
    let ann = Client::new(node.port).knowing("ann");
    let table = ann.challenge("Ann", &run_of(1)).await;
    let lock = database.execute("BEGIN IMMEDIATE", "BEGIN; LOCK challenge_runs IN EXCLUSIVE MODE").await;
    let refused = ann.post(&format!("{table}/runs"), "Ann", &run_of(2)).await;
    assert_eq!(refused.refusal(), (503, "unavailable".into()));
    assert!(refused.head.contains("retry-after: "));
    assert_eq!(lines(&ann, &table).await, ["1 Ann 1"]);
    drop(lock);
    assert_eq!(ann.post(&format!("{table}/runs"), "Ann", &run_of(2)).await.json()["score"], 2);
}

//! What the API refuses, and the pages behind short links. What it keeps is tested on both databases, in `tests/hosting`.

use serde_json::json;
use snake_universe::{Controller, Direction, Edges, Help, Match, Options as Game, Player, Rules};

use super::client::{Client, played, run_of, run_to_goal};
use super::*;
use crate::limits::{READING_POINTS, WRITING_POINTS};

const CHALLENGES: &str = "/api/challenges";

async fn start(words: &[&str]) -> (Server, Client) {
    let server = Server::start(words).await;
    let client = Client::new(server.address.port());
    (server, client)
}

fn helped(help: Help) -> String {
    let mut game = Controller::new(Rules::new(&Game::default()).unwrap(), 7);
    game.tick();
    game.note_help(help);
    game.replay().unwrap()
}

fn owned_by(player: Player) -> String {
    let mut game = played(&Game::default(), 7, 2);
    game.set_player(0, player);
    game.replay().unwrap()
}

#[tokio::test]
async fn a_run_that_cannot_be_ranked_is_refused_with_its_cause_everywhere() {
    let (_server, anyone) = start(&[]).await;
    let (ann, run) = (anyone.knowing("ann"), run_of(2));
    let table = ann.challenge("Ann", &run).await;
    let runs = format!("{table}/runs");
    for (replay, status, reason) in [
        (helped(Help::Pilot), 422, "helped"),
        (helped(Help::Rewind), 422, "helped"),
        (helped(Help::Stepwise), 422, "helped"),
        (owned_by(Player::program("bot")), 422, "helped"),
        (run[..run.len() - 3].into(), 422, "bad_replay"),
        (String::new(), 422, "bad_replay"),
        (format!("{run}{}", " ".repeat(32_000)), 413, "too_large"),
        (" ".repeat(100_000), 413, "too_large"),
    ] {
        for path in [CHALLENGES, &runs, "/api/world"] {
            assert_eq!(ann.post(path, "Ann", &replay).await.refusal(), (status, reason.into()), "{path}");
        }
    }
    let deal = |game| Match::new(Rules::new(&game).unwrap(), 7).replay().unwrap();
    let wrapping = Game { edges: Some(Edges::Wrap), ..Game::default() };
    for (path, replay, reason) in [
        (&*runs, played(&Game::default(), 8, 3).replay().unwrap(), "other_deal"),
        (&runs, played(&wrapping, 7, 3).replay().unwrap(), "other_deal"),
        (&runs, deal(Game::default()), "no_steps"),
        ("/api/world", deal(Game::default()), "no_steps"),
        (CHALLENGES, deal(Game { snakes: Some(2), ..Game::default() }), "several_snakes"),
    ] {
        assert_eq!(ann.post(path, "Ann", &replay).await.refusal(), (422, reason.into()));
    }
    assert_eq!(ann.get(&table).await.json()["runs"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_bad_request_is_refused_in_json() {
    let (_server, anyone) = start(&[]).await;
    let run = run_of(1);
    for (answer, status, reason) in [
        (anyone.ask("POST", CHALLENGES, "{").await, 400, "bad_body"),
        (anyone.ask("POST", CHALLENGES, r#"{"name": 7, "replay": ""}"#).await, 400, "bad_body"),
        (anyone.post(CHALLENGES, &"安".repeat(17), &run).await, 400, "name_too_long"),
        (anyone.post("/api/world", "", &run).await, 401, "bad_secret"),
        (anyone.with("Authorization: Bearer short").post(CHALLENGES, "", &run).await, 401, "bad_secret"),
        (anyone.get("/api/challenges/%00").await, 404, "no_such_challenge"),
        (anyone.get("/api/challenges/%ff").await, 404, "no_such_challenge"),
        (anyone.post("/api/challenges/BCDFGHJKMN/runs", "", &run).await, 404, "no_such_challenge"),
        (anyone.get("/api/mazes/0").await, 404, "no_such_maze"),
        (anyone.ask("POST", "/api/mazes", r#"{"maze": "a letter"}"#).await, 422, "bad_maze"),
        (anyone.get(CHALLENGES).await, 404, "no_such_address"),
        (anyone.get("/api/other").await, 404, "no_such_address"),
    ] {
        assert_eq!(answer.refusal(), (status, reason.into()), "{}", answer.text);
    }
}

#[tokio::test]
async fn only_the_replay_gives_a_score_and_no_words_in_it_are_passed_on() {
    let (_server, anyone) = start(&[]).await;
    let replay = format!("{} visit my site", owned_by(Player::person("Real Name")));
    let body = json!({ "name": " A\u{202e}nn\n", "replay": replay, "score": 999, "steps": 1 });
    let made = anyone.ask("POST", CHALLENGES, &body.to_string()).await.json();
    let row = anyone.get(&format!("{CHALLENGES}/{}", made["code"].as_str().unwrap())).await.json()["runs"][0].take();
    assert_eq!([&row["name"], &row["score"], &row["replay"]], [&json!("A nn"), &json!(2), &json!(run_of(2))]);
    assert_eq!(row["steps"], played(&Game::default(), 7, 2).game().steps());

    anyone.knowing("ann").post("/api/world", "", &replay).await.json();
    assert_eq!(anyone.knowing("bob").post("/api/world", "", &run_of(1)).await.json()["ghost"], run_of(2));
}

#[tokio::test]
async fn a_short_links_page_says_who_leads_and_leads_on_to_the_game() {
    let site = TempDir::new().unwrap();
    let picture = r#"<meta property="og:image" content="https://a.example/p.png" />"#;
    std::fs::write(site.path().join("index.html"), format!("<title>Snake</title>\n  {picture}\n")).unwrap();
    let (_server, anyone) =
        start(&["--site", site.path().to_str().unwrap(), "--public-url", "https://a.example"]).await;
    let made = anyone.post(CHALLENGES, "Ann", &run_of(2)).await.json();
    let code = made["code"].as_str().unwrap();
    assert_eq!(made["url"], format!("https://a.example/c/{code}"));
    anyone.post(&format!("{CHALLENGES}/{code}/runs"), "\"><script>&", &run_of(5)).await.json();
    let page = anyone.get(&format!("/c/{}).", code.to_lowercase())).await;
    let title = r#"og:title" content="&quot;&gt;&lt;script&gt;&amp; leads with 5 · Snake">"#;
    for part in [title, "2 have played", picture, &format!(r#"href="../#challenge={code}""#)] {
        assert!(page.text.contains(part), "{part} is not in {}", page.text);
    }
    assert!(page.status == 200 && page.head.contains("no-store") && page.text.matches("<script").count() == 1);
    assert!(anyone.get(&format!("/c/{code}/")).await.text.contains(r#"href="../../#challenge="#));
    assert_eq!(anyone.get("/c/BCDFGHJKMN").await.status, 404);

    let (_server, anyone) = start(&["--public-url", "https://static.example/snake"]).await;
    let body = json!({ "name": "安", "replay": run_to_goal(0), "lang": "zh" });
    let made = anyone.ask("POST", CHALLENGES, &body.to_string()).await.json();
    let page = anyone.get(&format!("/c/{}", made["code"].as_str().unwrap())).await.text;
    assert!(page.contains(&format!("安 用 {} 步拿到 3 分", made["runs"][0]["steps"])), "{page}");
    assert!(made["url"].is_null() && page.contains(r#"href="https://static.example/snake/#challenge="#));

    let (_server, anyone) = start(&[]).await;
    assert!(anyone.post(CHALLENGES, "", &run_of(1)).await.json()["path"].is_null() && made["path"].is_string());
}

#[tokio::test]
async fn only_allowed_pages_may_use_it() {
    let (server, anyone) = start(&["--allow-origin", "https://host.example"]).await;
    for (origin, status) in [("https://host.example", 200), ("http://127.0.0.1", 200), ("https://other.example", 403)] {
        let answer = anyone.with(&format!("Origin: {origin}")).post(CHALLENGES, "", &run_of(1)).await;
        assert!(answer.status == status && answer.head.contains("access-control-allow-origin: *"), "{origin}");
    }
    let asking = anyone.with("Origin: https://host.example").with("Access-Control-Request-Method: DELETE");
    let preflight = asking.ask("OPTIONS", "/api/world", "").await;
    assert!(preflight.status == 200 && preflight.head.contains("DELETE") && preflight.head.contains("authorization"));
    let report = get(server.metrics_address, "/metrics", "").await;
    assert!(report.contains("snake_api_refusals_total{reason=\"foreign_origin\"} 1"), "{report}");
}

#[tokio::test]
async fn an_address_that_has_spent_its_points_is_told_to_wait_and_no_other_is() {
    let (server, anyone) = start(&["--trust-proxy", "127.0.0.1"]).await;
    let [greedy, other] = ["192.0.2.1", "192.0.2.2"].map(|from| anyone.with(&format!("X-Forwarded-For: {from}")));
    let table = greedy.challenge("Ann", &run_of(1)).await;
    let limits = &server.hub.limits;
    limits.writing.charge([192, 0, 2, 1].into(), 2 * WRITING_POINTS.0);
    let refused = greedy.post(CHALLENGES, "", &run_of(1)).await;
    assert!(refused.refusal() == (429, "too_often".into()) && refused.head.contains("retry-after: "));
    assert_eq!([greedy.get(&table).await.status, other.post(CHALLENGES, "", &run_of(1)).await.status], [200, 200]);
    limits.reading.charge([192, 0, 2, 1].into(), 2 * READING_POINTS.0);
    for path in [table.clone(), table.replace(CHALLENGES, "/c")] {
        assert_eq!([greedy.get(&path).await.status, other.get(&path).await.status], [429, 200]);
    }
}

#[tokio::test]
async fn long_texts_use_up_an_addresses_points() {
    let (_server, anyone) = start(&[]).await;
    let long = "x".repeat(32_000);
    for sent in 0..500 {
        if anyone.post(CHALLENGES, "", &long).await.status == 429 {
            return assert!(sent > 20);
        }
    }
    panic!("16 MB were taken at once");
}

/// This runtime has one thread, so nothing else would be answered if a check were made on it.
#[tokio::test]
async fn rooms_are_served_while_a_long_replay_is_checked() {
    let (server, anyone) = start(&[]).await;
    let torus = Game { edges: Some(Edges::Wrap), width: Some(256), height: Some(256), ..Game::default() };
    let mut endless = Match::new(Rules::new(&torus).unwrap(), 1);
    (0..10_000_000).for_each(|_| endless.step(&[Direction::Right]));
    let replay = endless.replay().unwrap();
    let (_, mut socket) = server.new_room().await;
    let checkers = &server.hub.checkers.0;
    let all = checkers.available_permits();
    let meanwhile = async {
        until(|| checkers.available_permits() < all).await;
        socket.is_answered().await;
    };
    let (answer, ()) = tokio::join!(anyone.post(CHALLENGES, "", &replay), meanwhile);
    assert_eq!(answer.json()["runs"][0]["steps"], 10_000_000);

    let _taken = checkers.acquire_many(all as u32).await.unwrap();
    assert_eq!(anyone.post(CHALLENGES, "", &run_of(1)).await.refusal(), (503, "busy".into()));
}

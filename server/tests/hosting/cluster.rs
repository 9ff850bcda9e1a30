//! Three nodes on PostgreSQL behind Caddy, set up as `docs/hosting.md` says.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use snake_universe::net::{Hello, Look, Refusal, Request, ToClient, VERSION, Wish};
use tempfile::TempDir;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::database::Database;
use crate::friend::{Friend, endless, playing};
use crate::guide::block;
use crate::lasting::{catches_up, weathers};
use crate::node::Node;
use crate::programs::{Process, free_port, get, is_healthy, until};

struct Cluster {
    nodes: [Node; 3],
    /// Caddy's.
    front: u16,
    _caddy: Process,
    database: Database,
    _folder: TempDir,
}

impl Cluster {
    async fn start() -> Self {
        let (database, folder, front) = (Database::postgres().await, TempDir::new().unwrap(), free_port());
        std::fs::write(folder.path().join("index.html"), "the site").unwrap();
        // All at once, so that they race to migrate.
        let nodes = [(); 3].map(|()| {
            Node::launch(|port, metrics_port| {
                let replacements = [
                    ("=8080", &*format!("={port}")),
                    ("=9464", &format!("={metrics_port}")),
                    ("10.0.0.3:5432", &format!("127.0.0.1:{}", database.port.unwrap())),
                    ("10.0.0.11", "127.0.0.1"),
                    ("10.0.0.2", "127.0.0.1"),
                    ("/opt/snake/site", folder.path().to_str().unwrap()),
                ];
                block("/etc/snake.env, on each node", &replacements)
            })
        });
        for node in &nodes {
            node.is_up().await;
        }

        let [first, second, third] = nodes.each_ref().map(|node| format!("127.0.0.1:{}", node.port));
        let replacements = [
            ("snake.example", &*format!("http://127.0.0.1:{front}")),
            ("10.0.0.11:8080", &first),
            ("10.0.0.12:8080", &second),
            ("10.0.0.13:8080", &third),
        ];
        let site = block("/etc/caddy/Caddyfile, before several nodes", &replacements);
        std::fs::write(folder.path().join("Caddyfile"), format!("{{\nadmin off\ndefault_bind 127.0.0.1\n}}\n{site}"))
            .unwrap();
        let mut caddy = Command::new("caddy");
        caddy.arg("run").current_dir(&folder).stderr(Stdio::null());
        caddy.env("XDG_DATA_HOME", folder.path()).env("XDG_CONFIG_HOME", folder.path());
        let caddy = Process::start(&mut caddy, "KILL");
        until("Caddy started", async || is_healthy(front).await).await;
        Self { nodes, front, _caddy: caddy, database, _folder: folder }
    }

    /// That node first, and from then on Caddy.
    fn by_way_of(&self, node: usize) -> Vec<u16> {
        [vec![self.nodes[node].port], vec![self.front; 500]].concat()
    }

    /// A game on that node, with a player at each.
    async fn game_on(&self, node: usize) -> [Friend; 3] {
        let ways = [0, 1, 2].map(|offset| self.by_way_of((node + offset) % 3));
        playing(ways.each_ref().map(Vec::as_slice)).await
    }

    async fn rooms(&self) -> [u64; 3] {
        let [first, second, third] = &self.nodes;
        [first.metric("rooms").await, second.metric("rooms").await, third.metric("rooms").await]
    }
}

#[tokio::test(flavor = "local")]
async fn friends_who_arrive_at_different_nodes_meet() {
    let cluster = Cluster::start().await;
    assert!(get(cluster.front, "/").await.unwrap().ends_with("the site"));
    let friends = cluster.game_on(1).await;
    for friend in &friends {
        friend.sees_steps(5).await;
        assert_eq!(friend.roster().members.len(), 3);
    }
    assert_eq!((cluster.rooms().await, cluster.nodes[1].metric("players").await), ([0, 1, 0], 3));

    friends[0].ask(Request::Lock(true));
    friends[0].ask(Request::Remove(2));
    until("a removal was passed on", async || friends[1].player.refusal() == Some(Refusal::Removed)).await;
    for (wish, refusal) in
        [(friends[0].invitation(), Refusal::Locked), (Wish::Code("BBBBBB".into()), Refusal::NoSuchRoom)]
    {
        let stranger = Friend::dial(&[cluster.nodes[0].port], wish);
        until("a stranger was refused", async || stranger.player.refusal() == Some(refusal)).await;
    }
}

#[tokio::test(flavor = "local")]
async fn quick_play_finds_a_game_on_another_node_and_opens_one_when_that_is_full() {
    let cluster = Cluster::start().await;
    let _among_friends = Friend::found(&[cluster.nodes[2].port], endless()).await;
    let mut strangers = vec![Friend::arrive(&[cluster.nodes[0].port], Wish::Quick).await];
    until("it was listed", async || cluster.database.count("rooms WHERE wants_strangers = 1").await == 1).await;
    for node in [1, 2].repeat(16) {
        strangers.push(Friend::arrive(&[cluster.nodes[node].port], Wish::Quick).await);
    }
    let is_with_first = Vec::from_iter(strangers.iter().map(|stranger| stranger.code() == strangers[0].code()));
    assert_eq!((is_with_first, cluster.rooms().await), ([vec![true; 32], vec![false]].concat(), [1, 0, 2]));
}

#[tokio::test(flavor = "local")]
async fn a_rolling_restart_ends_no_game() {
    let mut cluster = Cluster::start().await;
    let games = tokio::join!(cluster.game_on(0), cluster.game_on(1), cluster.game_on(2));
    let friends = Vec::from_iter([games.0, games.1, games.2].into_iter().flatten());
    for node in &mut cluster.nodes {
        node.restart().await;
    }
    for friend in &friends {
        friend.is_welcomed(2).await;
        friend.sees_steps(10).await;
        let jumps = friend.seen().jumps;
        assert!(!jumps.is_empty() && jumps.iter().all(|&jump| jump >= 0), "{jumps:?}");
        assert!(!friend.has_had_pilot());
    }
    assert_eq!(cluster.rooms().await.iter().sum::<u64>(), 3);
}

async fn are_back(friends: &[Friend], since: Instant, what: &str) {
    for friend in friends {
        friend.is_welcomed(2).await;
    }
    // benches/server.js reads this line.
    println!("Back {:.1} s after {what}", since.elapsed().as_secs_f64());
    friends[0].sees_steps(10).await;
    assert_eq!(friends[0].roster().members.iter().filter(|member| member.seat.is_some()).count(), friends.len());
}

#[tokio::test(flavor = "local")]
async fn the_rooms_of_a_node_that_is_killed_come_back_on_another() {
    let mut cluster = Cluster::start().await;
    let friends = cluster.game_on(0).await;
    let killed_at = Instant::now();
    cluster.nodes[0].process.end("KILL").await;
    are_back(&friends, killed_at, "a kill").await;
    assert_eq!(cluster.nodes[1].metric("rooms").await + cluster.nodes[2].metric("rooms").await, 1);
}

#[tokio::test(flavor = "local")]
async fn a_node_that_was_frozen_and_wakes_does_not_run_a_room_twice() {
    let cluster = Cluster::start().await;
    let (friends, frozen) = (cluster.game_on(0).await, &cluster.nodes[0]);
    // This one never gives up on the frozen node, and so hears whatever it plays on waking.
    let mut witness = snake_load::dial(&format!("ws://127.0.0.1:{}/rooms", frozen.port), None).await.unwrap();
    let hello = Hello {
        version: VERSION,
        secret: [1; 16],
        wish: friends[0].invitation(),
        look: Look::default(),
        is_hidden: false,
    };
    witness.send(Message::binary(hello.encode())).await.unwrap();
    assert!(witness.next().await.unwrap().unwrap().is_binary());

    frozen.process.signal("STOP");
    are_back(&friends, Instant::now(), "a freeze").await;
    let before = friends.each_ref().map(|friend| friend.seen().welcomes);
    while timeout(Duration::from_millis(100), witness.next()).await.is_ok() {}
    frozen.process.signal("CONT");
    let mut steps = 0;
    while let Some(Ok(message)) = witness.next().await.filter(|message| !matches!(message, Ok(Message::Close(_)))) {
        steps += u32::from(matches!(ToClient::decode(&message.into_data()), Ok(ToClient::Step(_))));
        assert!(steps <= 1, "it has played on, beyond any step that it was sending as it froze");
    }

    until("it let go", async || frozen.metric("rooms").await + frozen.metric("unsaved_rooms").await == 0).await;
    assert!(frozen.log().contains("StoodStill"));
    assert_eq!(cluster.database.count("rooms JOIN nodes ON id = holder").await, 1);
    let latecomer = Friend::arrive(&[frozen.port], friends[0].invitation()).await;
    latecomer.sees_steps(5).await;
    assert_eq!(cluster.rooms().await.iter().sum::<u64>(), 1);
    assert_eq!(friends.each_ref().map(|friend| friend.seen().welcomes), before);
}

#[tokio::test(flavor = "local")]
async fn games_go_on_while_the_database_is_away_and_no_lease_is_taken_when_it_is_back() {
    let mut cluster = Cluster::start().await;
    let friends = cluster.game_on(0).await;
    cluster.database.stop().await;
    let newcomer = weathers(&cluster.nodes[0], &friends).await;
    let guest = Friend::dial(&[cluster.nodes[1].port], newcomer.invitation());
    until("its node failed to look", async || cluster.nodes[1].metric("database_failures_total").await > 0).await;
    cluster.database.start().await;
    catches_up(&cluster.nodes[0], &cluster.database).await;

    // The holder's leases stay lapsed for as long as this lasts.
    let stale =
        "CREATE FUNCTION lapse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN new.alive_until = 0; RETURN new; END';
                 CREATE TRIGGER lapse BEFORE UPDATE ON nodes FOR EACH ROW EXECUTE FUNCTION lapse();
                 UPDATE nodes SET alive_until = 0";
    until("the guest had an answer", async || guest.player.refusal().is_some() || guest.roster().members.len() == 2)
        .await;
    assert_eq!(guest.player.refusal(), None);
    cluster.database.change(stale).await;
    assert_eq!(Friend::arrive(&[cluster.nodes[2].port], newcomer.invitation()).await.roster().members.len(), 3);
    assert_eq!(cluster.rooms().await, [2, 0, 0]);
}

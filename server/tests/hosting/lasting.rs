//! Rooms outlast their server and their database's troubles. Each test runs on SQLite and on PostgreSQL.

use snake_universe::net::{Phase, Refusal, Request, Setup, Wish};
use snake_universe::{Edges, Speed};

use crate::database::{Database, PASSWORD, on_both};
use crate::friend::{Friend, NAME, endless, play, playing};
use crate::node::Node;
use crate::programs::until;

on_both!(
    after_a_stop_players_go_on_at_the_same_step,
    after_a_kill_they_have_their_room_and_score,
    games_go_on_while_the_database_is_slow,
    games_go_on_while_the_database_is_full,
    a_node_gives_up_a_room_whose_lease_has_gone,
    a_backup_brings_rooms_back,
    no_room_is_left_behind,
    what_a_newer_release_has_written_is_refused_and_kept,
);

async fn after_a_stop_players_go_on_at_the_same_step(database: Database) {
    let mut node = Node::on(&database).await;
    let friends = playing([&[node.port]; 2]).await;
    node.restart().await;
    for friend in &friends {
        friend.is_welcomed(2).await;
        friend.sees_steps(10).await;
        assert_eq!((friend.seen().jumps, friend.has_had_pilot()), (vec![0], false));
    }
    assert_eq!(node.metric("wrong_checksums_total").await, 0);

    let log = node.log();
    let events = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()));
    assert!(
        events.iter().any(|event| event["why"] == "Stopping") && events.iter().all(|event| event["level"] == "INFO")
    );
    assert!([NAME, PASSWORD, &friends[0].code(), "secret"].iter().all(|private| !log.contains(private)), "{log}");
}

async fn after_a_kill_they_have_their_room_and_score(database: Database) {
    let mut node = Node::on(&database).await;
    // So full of food that the first snake soon wins, though nobody steers.
    let brief = Setup {
        goal: Some(3),
        foods: Some(16),
        width: Some(6),
        height: Some(6),
        edges: Some(Edges::Wrap),
        speed: Some(Speed::Fixed(40)),
        seed: Some(2),
        twists: None,
        ..endless()
    };
    let host = Friend::found(&[node.port], brief).await;
    let friends = [Friend::arrive(&[node.port], host.invitation()).await, host];
    friends.iter().for_each(|friend| friend.ask(Request::Ready(true)));
    friends[1].sees_phase(Phase::Result).await;
    friends[1].ask(Request::Choose(Box::new(endless())));
    friends[1].sees_phase(Phase::Lobby).await;
    play(&friends).await;
    until("the game was saved", async || database.count(r#"rooms WHERE saved LIKE '%"rounds":2%'"#).await == 1).await;

    node.process.end("KILL").await;
    node.start_again().await;
    for friend in &friends {
        friend.is_welcomed(2).await;
        let members = Vec::from_iter(friend.roster().members.into_iter().map(|member| (member.look.name, member.wins)));
        assert_eq!(members, [(NAME.into(), 1), (NAME.into(), 0)]);
        assert_eq!(friend.player.with(|client, _| client.setup().clone()), endless());
        friend.sees_steps(5).await;
    }
}

/// A step that waited for the database would stand still for long enough to lose its players' connections.
pub async fn weathers(node: &Node, friends: &[Friend]) -> Friend {
    friends[0].ask(Request::Lock(true));
    let newcomer = Friend::found(&[node.port], endless()).await;
    until("the node noticed", async || node.log().contains("the database is failing")).await;
    friends[0].sees_steps(20).await;
    assert!(friends.iter().all(|friend| friend.seen().welcomes == 1));
    assert_eq!(node.metric("unsaved_rooms").await, 2);
    newcomer
}

pub async fn catches_up(node: &Node, database: &Database) {
    until("all was saved", async || node.metric("unsaved_rooms").await == 0).await;
    assert_eq!(database.count("rooms").await, 2);
    assert_eq!(database.count(r#"rooms WHERE saved LIKE '%"isLocked":true%'"#).await, 1);
}

async fn games_go_on_while_the_database_is_slow(database: Database) {
    let node = Node::on(&database).await;
    let friends = playing([&[node.port]; 2]).await;
    let lock = database.execute("BEGIN IMMEDIATE", "BEGIN; LOCK TABLE rooms, nodes").await;
    let _newcomer = weathers(&node, &friends).await;
    drop(lock);
    catches_up(&node, &database).await;
}

async fn games_go_on_while_the_database_is_full(database: Database) {
    let node = Node::on(&database).await;
    let friends = playing([&[node.port]; 2]).await;
    let on_sqlite = "CREATE TRIGGER no_space BEFORE INSERT ON rooms BEGIN SELECT raise(FAIL, 'the disk is full'); END";
    let on_postgres = "CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
                       CREATE TRIGGER no_space BEFORE INSERT ON rooms EXECUTE FUNCTION no_space()";
    database.execute(on_sqlite, on_postgres).await;
    let _newcomer = weathers(&node, &friends).await;
    database.execute("DROP TRIGGER no_space", "DROP TRIGGER no_space ON rooms").await;
    catches_up(&node, &database).await;
}

async fn a_node_gives_up_a_room_whose_lease_has_gone(database: Database) {
    let node = Node::on(&database).await;
    let host = Friend::found(&[node.port], endless()).await;
    until("the host was saved", async || database.count(&format!("rooms WHERE saved LIKE '%{NAME}%'")).await == 1)
        .await;
    database.change("UPDATE rooms SET lease = 2").await;
    host.ask(Request::Lock(true));
    host.is_welcomed(2).await;
    assert!(!host.roster().is_locked && node.log().contains("LostLease"));
}

async fn a_backup_brings_rooms_back(database: Database) {
    let mut node = Node::on(&database).await;
    let friends = playing([&[node.port]; 2]).await;
    database.follow_guide("Back up").await;
    assert!(node.process.end("TERM").await);
    database.change("DROP TABLE rooms").await;
    database.follow_guide("Restore").await;
    node.start_again().await;
    friends[1].is_welcomed(2).await;
    friends[1].sees_steps(5).await;
}

async fn no_room_is_left_behind(database: Database) {
    let mut node = Node::on(&database).await;
    let found = async || Friend::found(&[node.port], endless()).await;
    let (left, abandoned, recent) = (found().await, found().await.code(), found().await.code());
    until("they had their rows", async || database.count("rooms").await == 3).await;
    left.player.leave().await;
    assert!(node.process.end("TERM").await);
    assert_eq!((database.count("rooms").await, database.count("rooms WHERE holder = 0").await), (2, 2));

    for (code, minutes) in [(&abandoned, 61), (&recent, 50)] {
        database
            .change(&format!("UPDATE rooms SET saved_at = saved_at - {minutes} * 60000 WHERE code = '{code}'"))
            .await;
    }
    node.start_again().await;
    until("the abandoned room was deleted", async || database.count("rooms").await == 1).await;
    assert_eq!(Friend::arrive(&[node.port], Wish::Code(recent)).await.roster().members.len(), 2);
}

async fn what_a_newer_release_has_written_is_refused_and_kept(database: Database) {
    let mut node = Node::on(&database).await;
    let host = Friend::found(&[node.port], endless()).await;
    assert!(node.process.end("TERM").await);
    database.change(r#"UPDATE rooms SET saved = replace(saved, '"format":1', '"format":99')"#).await;
    node.start_again().await;
    until("the room was refused", async || host.player.refusal() == Some(Refusal::RoomFailed)).await;
    assert_eq!(database.count(r#"rooms WHERE saved LIKE '%"format":99%'"#).await, 1);

    database.change("UPDATE _sqlx_migrations SET version = 99 WHERE version = 2").await;
    let mut older = Node::launch_on(&database);
    until("the older release ended", async || older.process.child.try_wait().unwrap().is_some()).await;
    assert!(older.log().contains("a newer release has used it") && !older.log().contains(PASSWORD));
}

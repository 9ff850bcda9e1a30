//! A room that is saved, and taken up by another server.

use snake_universe::Edges;
use snake_universe::net::{
    Code, Computer, Format, Line, Phase, Refusal, Request, Room, Roster, Round, SavedRoom, Setup, Wish,
};

use crate::network::{Network, Quality};
use crate::storm::{position, weather};
use crate::{NEAR, board};

/// Nobody can crash.
fn endless(format: Format) -> Setup {
    Setup { format, edges: Some(Edges::Wrap), twists: Some(vec!["peace".into()]), ..Setup::default() }
}

fn steps(network: &Network) -> u64 {
    board(network.client(0)).confirmed().game().steps()
}

fn is_live(network: &Network, place: usize) -> bool {
    network.client(place).line(network.time(place)) == Line::Live
}

fn has_had_pilot(network: &Network) -> Vec<bool> {
    network.client(0).seats().iter().map(|seat| seat.mindings > 0).collect()
}

fn under_way(setup: Setup) -> Network {
    let mut network = Network::of(1, setup, &[NEAR, Quality::of(200, 20)]);
    network.begin();
    network.run(9_000);
    network
}

/// The numbers that the first device shows until the next step.
fn count_in(network: &mut Network) -> Vec<u32> {
    let (step, mut shown) = (steps(network), Vec::new());
    for _ in 0..2_000 {
        if steps(network) == step {
            shown.push(network.client(0).count(network.time(0)));
            network.run(10);
        }
    }
    shown.dedup();
    shown
}

#[test]
fn players_are_counted_back_in_at_the_same_step_however_long_the_server_was_away() {
    for gap_ms in [0, 4_000, 100_000] {
        let mut network = under_way(endless(Format::Arena));
        let played = network.room.counts().steps;
        network.restart(gap_ms);
        network.until(2_000, |network| is_live(network, 0) && is_live(network, 1));
        assert!(played > 40 && steps(&network) == played, "{gap_ms}");
        assert_eq!(count_in(&mut network), [3, 2, 1, 0]);
        network.run(5_000);
        assert!(steps(&network) > played + 30);
        assert_eq!((has_had_pilot(&network), network.room.counts().wrong_checksums), (vec![false; 2], 0));
    }
}

#[test]
fn a_game_waits_ten_seconds_for_a_player_and_then_a_pilot_minds_their_snake() {
    let mut network = under_way(endless(Format::Arena));
    network.devices[1].is_cut = true;
    network.restart(1_000);
    network.until(2_000, |network| is_live(network, 0));
    let step = steps(&network);
    network.run(500);
    assert!(network.client(0).is_held(network.time(0)) && network.client(0).count(network.time(0)) == 0);
    let waited_ms = network.until(13_000, |network| steps(network) > step);
    assert!(waited_ms > 10_000);
    assert_eq!(has_had_pilot(&network), [false, true]);
}

#[test]
fn a_second_stop_does_not_end_the_wait() {
    let mut network = under_way(endless(Format::Arena));
    network.devices[1].is_cut = true;
    for _ in 0..2 {
        network.restart(500);
        network.until(2_000, |network| is_live(network, 0));
    }
    network.run(5_000);
    network.devices[1].is_cut = false;
    network.run(6_000);
    assert!(network.room.counts().steps > 10);
    assert_eq!(has_had_pilot(&network), [false; 2]);
}

#[test]
fn a_game_does_not_wait_for_one_who_was_away_already() {
    let mut network = under_way(endless(Format::Arena));
    network.devices[1].is_cut = true;
    network.hang_up(1);
    network.restart(1_000);
    network.until(2_000, |network| is_live(network, 0));
    let step = steps(&network);
    network.until(3_000, |network| steps(network) > step);
}

#[test]
fn a_game_stands_still_for_a_player_whose_node_has_stopped_and_not_for_a_watcher() {
    let mut network = under_way(endless(Format::Arena));
    let watcher = network.add(Wish::Code(String::new()), NEAR);
    network.run(500);
    let played = network.room.counts().steps;
    network.interrupt(watcher);
    network.run(1_000);
    assert!(network.room.counts().steps > played + 5);

    let played = network.room.counts().steps;
    network.interrupt(1);
    network.until(2_000, |network| is_live(network, 1));
    assert_eq!(count_in(&mut network), [3, 2, 1, 0]);
    assert_eq!(steps(&network), played + 1);
    network.run(3_000);
    assert_eq!((has_had_pilot(&network), network.room.counts().wrong_checksums), (vec![false; 2], 0));
}

#[test]
fn a_race_runs_on_through_a_crash_and_loses_no_step() {
    let mut network = under_way(endless(Format::Race));
    let saved = network.room.save(network.now);
    network.run(9_000);
    network.restart_from(saved, 90_000);
    network.until(40_000, |network| network.phase() == Phase::Result);
    network.run(1_000);
    for place in 0..2 {
        let Some(Round::Race(race)) = network.client(place).round() else { panic!("there is no race") };
        let (own, confirmed) = (race.steered().unwrap().game(), race.confirmed().nth(place).unwrap().game());
        assert!(own.steps() > 800);
        assert_eq!(own.checksum(), confirmed.checksum());
    }
    assert_eq!(has_had_pilot(&network), [false; 2]);
}

/// It is saved only when it says that it has changed, as a server does.
#[test]
fn a_crash_at_any_moment_keeps_the_rounds_that_have_been_won() {
    let mut network = Network::of(3, Setup { computers: vec![Computer::Rival], ..Setup::default() }, &[NEAR]);
    network.devices[0].person.steers = false;
    network.begin();
    let (mut changes, mut saved, mut seen) = (0, network.room.save(network.now), Vec::new());
    while seen.last() != Some(&3) {
        assert!(network.now < 120_000);
        network.run(2);
        if std::mem::replace(&mut changes, network.room.changes()) != changes {
            saved = network.room.save(network.now);
        }
        let wins = board(network.client(0)).confirmed().wins(1);
        if !seen.contains(&wins) {
            seen.push(wins);
            network.restart_from(saved.clone(), 7_000);
            network.until(2_000, |network| is_live(network, 0));
            assert_eq!(board(network.client(0)).confirmed().wins(1), wins);
        }
    }
    assert_eq!((seen, &network.client(0).roster().places), (vec![0, 1, 2, 3], &vec![2, 1]));
}

#[test]
fn the_host_the_lock_and_a_removal_outlast_a_long_gap() {
    let mut network = Network::of(1, endless(Format::Race), &[NEAR; 3]);
    network.request(0, Request::Remove(3));
    network.request(0, Request::Lock(true));
    network.request(1, Request::Watch(true));
    network.run(500);
    let before = network.client(1).roster().clone();
    network.restart(20 * 60_000);
    let [removed, stranger] = [2, 9].map(|secret| network.add_as(secret, Wish::Code(String::new()), NEAR));
    network.run(1_000);
    assert_eq!((network.client(1).roster(), network.client(1).setup()), (&before, &endless(Format::Race)));
    assert_eq!(network.devices[removed].refusal, Some(Refusal::Removed));
    assert_eq!(network.devices[stranger].refusal, Some(Refusal::Locked));
}

#[test]
fn stormy_rooms_with_every_twist_go_on_as_they_were() {
    let score = |roster: &Roster| Vec::from_iter(roster.members.iter().map(|member| (member.id, member.wins)));
    for seed in 0..60 {
        let mut network = weather(seed);
        let newest = network.devices.len() - 1;
        let (before, roster) = (position(network.client(newest)), network.client(newest).roster().clone());
        let is_race = network.client(newest).setup().format == Format::Race;
        let text = serde_json::to_string(&network.room.save(network.now)).unwrap();
        network.restart_from(serde_json::from_str(&text).unwrap(), 0);
        network.until(2_000, |network| is_live(network, newest));
        assert_eq!(score(network.client(newest).roster()), score(&roster), "seed {seed}");
        if roster.phase == Phase::Playing && !is_race {
            assert_eq!(position(network.client(newest)), before, "seed {seed}");
        }
        network.run(8_000);
        assert_eq!(network.room.counts().wrong_checksums, 0, "seed {seed}");
        assert!(network.devices.iter().all(|device| device.refusal.is_none()), "seed {seed}");
    }
}

const SAMPLES: &str = include_str!("../data/rooms-1.jsonl");

#[test]
fn rooms_of_format_1_open_whole() {
    for sample in SAMPLES.lines() {
        let saved: SavedRoom = serde_json::from_str(sample).unwrap();
        let at = saved.at();
        let room = Room::restore(Code::from_entropy(1), 1, saved, at).unwrap();
        assert_eq!(serde_json::to_string(&room.save(at)).unwrap(), sample);
    }
    assert_eq!(SAMPLES.lines().count(), 2);
}

#[test]
fn a_room_that_is_newer_or_damaged_is_refused() {
    let sample = SAMPLES.lines().next().unwrap();
    for text in [sample.replacen("\"format\":1", "\"format\":2", 1), sample.replace("\"snk", "\"sn")] {
        let room = Room::restore(Code::from_entropy(1), 1, serde_json::from_str(&text).unwrap(), 0);
        assert_eq!(room.err(), Some(Refusal::RoomFailed));
    }
}

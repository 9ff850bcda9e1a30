//! Races.

use snake_universe::net::{Client, Format, Phase, RaceView, Round, Setup, ToServer};
use snake_universe::{Direction, Edges};

use crate::NEAR;
use crate::network::{Network, Quality};

fn race(client: &Client) -> &RaceView {
    let Some(Round::Race(view)) = client.round() else { panic!("there is no race") };
    view
}

fn setup() -> Setup {
    Setup { format: Format::Race, ..Setup::default() }
}

/// Nobody can crash, so it runs for its whole time.
fn peaceful() -> Setup {
    Setup { twists: Some(vec!["peace".into()]), ..setup() }
}

fn finish(network: &mut Network) {
    network.until(150_000, |network| network.phase() == Phase::Result);
    network.run(1_000);
}

#[test]
fn thirty_two_race_on_one_seed_and_the_rest_watch() {
    let mut network = Network::of(1, setup(), &[NEAR; 40]);
    network.begin();
    let seats = Vec::from_iter(network.client(0).roster().members.iter().map(|member| member.seat));
    assert_eq!(seats, Vec::from_iter((0..40).map(|place| (place < 32).then_some(place))));
    finish(&mut network);

    let boards = Vec::from_iter(race(network.client(39)).confirmed());
    let best = boards.iter().map(|board| board.game().score()).max().unwrap();
    let places = &network.client(0).roster().places;
    assert!(best > 5 && boards.iter().all(|board| board.game().seed() == boards[0].game().seed()));
    assert!(places.iter().zip(&boards).all(|(&place, board)| place != 1 || board.game().score() == best));
}

#[test]
fn no_lag_spoils_a_run_nor_does_a_line_that_is_down_for_a_while() {
    let awful = Quality { stall_every_ms: Some(2_000), ..Quality::of(900, 300) };
    let mut network = Network::of(2, peaceful(), &[NEAR, awful]);
    network.begin();
    network.run(10_000);
    network.devices[1].is_cut = true;
    network.run(6_000);
    network.devices[1].is_cut = false;
    finish(&mut network);

    let played = race(network.client(1)).steered().unwrap();
    let confirmed = race(network.client(0)).confirmed().nth(1).unwrap();
    assert_eq!((confirmed.replay(), network.client(0).seats()[1].mindings), (played.replay(), 0));
    assert!(played.played_ms() >= 120_000 && played.game().score() > 10);
}

#[test]
fn a_pilot_takes_on_a_board_that_has_stopped_and_hands_it_back() {
    let mut network = Network::of(3, peaceful(), &[NEAR; 2]);
    network.begin();
    network.run(5_000);
    network.devices[1].is_cut = true;
    network.until(11_000, |network| network.client(0).seats()[1].is_minded);
    network.run(8_000);
    network.devices[1].is_cut = false;
    network.until(3_000, |network| !network.client(0).seats()[1].is_minded);
    finish(&mut network);
    let confirmed = race(network.client(0)).confirmed().nth(1).unwrap();
    assert_eq!(confirmed.replay(), race(network.client(1)).steered().unwrap().replay());
    assert_eq!((network.client(0).seats()[1].mindings, network.room.counts().wrong_checksums), (1, 0));
}

#[test]
fn a_board_cannot_run_faster_than_the_clock() {
    let mut network = Network::of(4, Setup { edges: Some(Edges::Wrap), ..peaceful() }, &[NEAR; 2]);
    network.begin();
    let ran = ToServer::Ran { round: 1, seat: 1, mindings: 0, first_step: 1, headings: vec![Direction::Right; 800] };
    network.inject(1, &ran.encode());
    network.run(6_000);
    let steps = Vec::from_iter(race(network.client(0)).confirmed().map(|board| board.game().steps()));
    assert!(steps[1] > 20 && steps[1] <= steps[0] + 2, "{steps:?}");
}

#[test]
fn the_first_to_a_goal_by_playing_time_wins() {
    let mut network = Network::of(5, Setup { goal: Some(8), ..peaceful() }, &[NEAR, Quality::of(900, 0), NEAR]);
    network.devices[2].person.steers = false;
    network.begin();
    finish(&mut network);
    let boards = Vec::from_iter(race(network.client(0)).confirmed());
    let places = &network.client(0).roster().places;
    let winner = boards[places.iter().position(|&place| place == 1).unwrap()];
    assert_eq!((winner.game().eaten(), places[2]), (8, 3));
    assert!(boards.iter().all(|board| board.played_ms() >= winner.played_ms() && board.played_ms() < 60_000));
}

#[test]
fn nobody_waits_for_a_last_runner_who_is_ahead() {
    let mut network = Network::of(6, setup(), &[NEAR; 2]);
    network.devices[0].person.steers = false;
    network.begin();
    finish(&mut network);
    assert_eq!(network.client(0).roster().places, [2, 1]);
    let late = network.add(snake_universe::net::Wish::Code(String::new()), NEAR);
    network.devices[late].is_hidden = true;
    network.until(100, |network| network.client(late).round().is_some());
    assert!(race(network.client(late)).is_over());
    assert!(race(network.client(0)).is_over() && !race(network.client(0)).confirmed().nth(1).unwrap().game().is_over());
}

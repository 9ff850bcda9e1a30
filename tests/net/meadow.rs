//! The meadow: the dash, and seats that pass between computers and people.

use snake_universe::net::{
    Client, Computer, Format, Line, Look, Objection, Phase, Refusal, Request, Setup, ToServer, Wish,
};
use snake_universe::{Contestant, Edges, Game, Match, Misfit, Player, Replay, Speed, Twists};

use crate::network::{Network, Quality};
use crate::person::Tally;
use crate::storm::position;
use crate::{NEAR, board};

const SEATS: usize = 32;
const STEP_MS: u64 = 125;

fn meadow() -> Setup {
    Setup { format: Format::Meadow, ..Setup::default() }
}

fn game(network: &Network, place: usize) -> &Game {
    board(network.client(place)).confirmed().game()
}

fn computers(client: &Client) -> usize {
    client.seats().iter().filter(|seat| seat.computer.is_some()).count()
}

/// The first player's snake as their own screen has it, and as that player's has.
fn first_snake(network: &Network, place: usize) -> [&Contestant; 2] {
    [board(network.client(0)).predicted(), game(network, place)].map(|game| &game.contestants()[0])
}

/// Two friends who press no keys, just after their first step. The first has a clear run ahead.
fn idle_pair(quality: Quality) -> Network {
    let mut network = Network::of(1, meadow(), &[quality, NEAR]);
    network.devices.iter_mut().for_each(|device| device.person.steers = false);
    network.begin();
    network.until(5_000, |network| board(network.client(0)).predicted().steps() == 1);
    network
}

fn dash(network: &mut Network, is_held: bool) -> bool {
    let time = network.time(0);
    network.devices[0].client.dash(is_held, time)
}

/// The first player's dash as a changed client might send it.
fn inject_dash(network: &mut Network, step: u32, is_held: bool) {
    network.inject(0, &ToServer::Dash { sent: 0, round: 1, seat: 0, step, is_held }.encode());
}

/// The steps up to that one on which the second player sees the first dash.
fn dashed_steps(network: &mut Network, last: u64) -> Vec<u64> {
    let is_dashed = |&step: &u64| {
        network.until(1_000, |network| game(network, 1).steps() == step);
        first_snake(network, 1)[1].is_dashing
    };
    (2..=last).filter(is_dashed).collect()
}

/// Stops the lines' delays, so that all can be compared at one step.
#[track_caller]
fn assert_all_agree(network: &mut Network) {
    network.devices.iter_mut().for_each(|device| device.quality = Quality::default());
    network.run(1_000);
    let mut positions = Vec::new();
    for place in 0..network.devices.len() {
        let (time, device) = (network.time(place), &mut network.devices[place]);
        device.client.catch_up(time);
        positions.extend(position(&device.client).filter(|_| !device.is_closed));
    }
    assert!(positions.len() > 1 && positions.iter().all(|one| *one == positions[0]), "{positions:?}");
    assert_eq!(network.room.counts().wrong_checksums, 0);
}

#[test]
fn a_dash_is_drawn_on_the_next_step_and_the_others_see_it_there() {
    let mut network = idle_pair(Quality::of(300, 0));
    let from = first_snake(&network, 1)[0].snake.head();
    assert!(dash(&mut network, true));
    network.until(200, |network| board(network.client(0)).predicted().steps() == 2);
    let [drawn, known] = first_snake(&network, 0);
    assert_eq!((drawn.snake.head(), drawn.is_dashing, known.is_dashing), (from + 2, true, false));
    dash(&mut network, false);
    assert_eq!(dashed_steps(&mut network, 5), [2]);
    assert_eq!(first_snake(&network, 1)[1].snake.head(), from + 5);
}

#[test]
fn only_a_seat_in_a_meadow_has_a_dash() {
    let mut network = Network::of(1, Setup { format: Format::Arena, ..Setup::default() }, &[NEAR; 2]);
    network.begin();
    assert!(!dash(&mut network, true));
    inject_dash(&mut network, 1, true);
    network.until(5_000, |network| game(network, 1).steps() == 1);
    assert!(dashed_steps(&mut network, 4).is_empty());

    let mut network = idle_pair(NEAR);
    network.inject(1, &ToServer::Dash { sent: 0, round: 1, seat: 0, step: 3, is_held: true }.encode());
    network.run(100);
    assert_eq!(network.devices[1].refusal, Some(Refusal::NotYourSeat));
}

#[test]
fn a_late_dash_begins_on_the_next_step_and_ends_when_it_was_meant_to() {
    let mut network = idle_pair(NEAR);
    network.until(1_000, |network| game(network, 1).steps() == 2);
    inject_dash(&mut network, 1, true);
    inject_dash(&mut network, 5, false);
    assert_eq!(dashed_steps(&mut network, 6), [3, 4]);
}

#[test]
fn the_last_word_on_a_dash_counts_in_whatever_order_its_steps_come() {
    let mut network = idle_pair(NEAR);
    inject_dash(&mut network, 5, true);
    inject_dash(&mut network, 3, true);
    inject_dash(&mut network, 4, false);
    assert_eq!(dashed_steps(&mut network, 6), [3]);
}

#[test]
fn a_lost_line_ends_a_dash_and_a_key_that_is_still_held_dashes_again() {
    for is_still_held in [false, true] {
        let mut network = idle_pair(NEAR);
        dash(&mut network, true);
        network.until(1_000, |network| first_snake(network, 1)[1].is_dashing);
        network.hang_up(0);
        dash(&mut network, is_still_held);
        network.until(1_000, |network| network.client(1).seats()[0].is_minded);
        network.run(2 * STEP_MS);
        assert!(!first_snake(&network, 1)[1].is_dashing);
        network.until(5_000, |network| !network.client(1).seats()[0].is_minded);
        network.run(2 * STEP_MS);
        network.until(5_000, |network| first_snake(network, 1)[1].is_playing());
        network.run(STEP_MS);
        assert_eq!(first_snake(&network, 1)[1].is_dashing, is_still_held);
    }
}

#[test]
fn quick_play_is_a_meadow_within_five_seconds_among_strangers_with_no_names() {
    let mut network = Network::of_strangers(1, 1, Quality::of(200, 20));
    network.until(4_500, |network| board(network.client(0)).predicted().steps() > 0);
    assert_eq!((network.client(0).setup().format, computers(network.client(0))), (Format::Meadow, SEATS - 1));

    let second = network.add(Wish::Quick, NEAR);
    network.until(500, |network| network.client(second).seat().is_some());
    network.request(second, Request::Look(Look::new("Rude", "bee")));
    network.run(500);
    let roster = network.client(0).roster();
    assert_eq!((computers(network.client(0)), roster.host), (SEATS - 2, None));
    assert_eq!(roster.members[1].look, Look::new("", "bee"));
    assert!(network.client(0).seats().iter().all(|seat| seat.look.name.is_empty()));
    assert_eq!(board(network.client(0)).confirmed().player(network.client(second).seat().unwrap()), &Player::default());
    assert_ne!(roster.members[0].alias, roster.members[1].alias);
}

#[test]
fn newcomers_in_the_last_minute_start_afresh_and_take_the_giant_and_the_leader_last() {
    let mut network = Network::of_strangers(2, 1, NEAR);
    network.run(125_000);
    for people in 1..SEATS {
        let before = game(&network, 0).clone();
        let place = network.add(Wish::Quick, NEAR);
        network.until(2 * STEP_MS, |network| network.client(place).seat().is_some());
        let seat = network.client(place).seat().unwrap();
        let now = game(&network, place);
        assert!(now.score_of(seat) <= now.rules().start_length() && before.score_of(seat) > 0, "{people}");
        assert!(!now.contestants()[seat].is_on_board() || now.contestants()[seat].snake.body().len() == 1);
        // The leader and the wearer of the crown may be two.
        if people < SEATS - 3 {
            assert!(seat != SEATS - 1 && before.crown() != Some(seat), "{people}");
            assert!((0..SEATS).any(|other| before.score_of(other) > before.score_of(seat)), "{people}");
        }
        network.run(300);
    }
    assert_eq!((computers(network.client(0)), network.room.has_seat_for_stranger()), (0, false));
    let extra = network.add(Wish::Quick, NEAR);
    network.run(100);
    assert_eq!(network.devices[extra].refusal, Some(Refusal::RoomFull));
    assert_all_agree(&mut network);
}

#[test]
fn a_computer_takes_back_the_seat_of_one_who_leaves_and_not_their_score() {
    let mut network = Network::of_strangers(1, 3, NEAR);
    network.run(20_000);
    let seats = [1, 2].map(|place| network.client(place).seat().unwrap());
    assert!(game(&network, 0).score_of(seats[0]) > 4);
    network.request(1, Request::Leave);
    network.devices[2].is_cut = true;
    network.hang_up(2);
    network.run(4 * STEP_MS);
    let [left, lost] = seats.map(|seat| &network.client(0).seats()[seat]);
    assert_eq!((left.computer.is_some(), left.member, lost.is_minded), (true, None, true));
    assert!(game(&network, 0).score_of(seats[0]) <= 4);
    network.run(30_000);
    assert_eq!(computers(network.client(0)), SEATS - 1);
    assert!(game(&network, 0).score_of(seats[0]) > 4);
}

#[test]
fn a_new_game_follows_by_itself_for_strangers_who_are_there_and_its_replay_holds_every_handover() {
    let mut network = Network::of_strangers(1, 3, NEAR);
    network.run(30_000);
    network.request(1, Request::Leave);
    let late = network.add(Wish::Quick, NEAR);
    network.hide(2, true);
    network.until(160_000, |network| network.phase() == Phase::Result && game(network, 0).is_over());
    let ended = board(network.client(0)).confirmed();
    let replay = Replay::parse(&ended.replay().unwrap()).unwrap();
    assert_eq!(Match::resume(&replay, u32::MAX).checksum(), ended.checksum());
    let places = Vec::from_iter(ended.outcome().standings.iter().map(|standing| standing.place as u8));
    assert_eq!(network.client(0).roster().places, places);

    assert!(network.until(9_000, |network| network.phase() == Phase::Playing) > 7_000);
    assert_eq!([0, 2, late].map(|place| network.client(place).seat()), [Some(0), None, Some(1)]);
    network.hide(2, false);
    network.until(500, |network| network.client(2).seat().is_some());
}

#[test]
fn a_friend_who_comes_late_watches_until_they_say_ready() {
    let mut network = Network::of(1, meadow(), &[NEAR]);
    network.begin();
    network.run(5_000);
    let late = network.add(Wish::Code(String::new()), NEAR);
    network.run(2_000);
    assert_eq!((network.client(late).seat(), game(&network, late).steps() > 30), (None, true));
    network.request(late, Request::Ready(true));
    network.until(500, |network| network.client(late).seat().is_some());
    network.run(500);
    let seat = network.client(late).seat().unwrap();
    assert_eq!(board(network.client(0)).confirmed().player(seat), &Player::person("P1"));
    assert!(!network.client(0).roster().members[late].is_ready);
}

#[test]
fn it_goes_on_through_a_restart_with_its_newcomers() {
    let mut network = Network::of_strangers(1, 2, NEAR);
    network.run(20_000);
    let late = network.add(Wish::Quick, NEAR);
    network.run(5_000);
    assert_all_agree(&mut network);
    let (before, seats) = (position(network.client(0)), network.client(0).seats().to_vec());
    let text = serde_json::to_string(&network.room.save(network.now)).unwrap();
    network.restart_from(serde_json::from_str(&text).unwrap(), 3_000);
    network.until(2_000, |network| network.client(late).line(network.time(late)) == Line::Live);
    assert_eq!((position(network.client(late)), network.client(late).seats()), (before, &seats[..]));
    let step = game(&network, late).steps();
    network.run(10_000);
    assert!(game(&network, late).steps() > step + 50);
    assert_all_agree(&mut network);
}

#[test]
fn a_full_one_makes_turns_and_dashes_where_they_were_seen_in_under_2_kb_a_second() {
    let mut network = Network::of_strangers(1, SEATS, Quality::of(200, 20));
    network.run(30_000);
    let tally: Tally = network.devices.iter().map(|device| device.person.tally).sum();
    assert!(tally.turns > 1_000 && tally.turns_as_seen * 100 >= tally.turns * 99, "{tally:?}");
    assert!(tally.dashes > 300 && tally.dashes_as_seen * 100 >= tally.dashes * 99, "{tally:?}");
    assert_eq!(tally.taken_back, 0);
    assert!(network.devices.iter().all(|device| (device.bytes as u64) < 2 * network.now));
    assert_all_agree(&mut network);
}

#[test]
fn a_strangers_slow_line_slows_no_game() {
    let mut network = Network::of_strangers(1, 1, Quality::of(600, 0));
    network.until(200_000, |network| network.client(0).round_number() == Some(2));
    assert_eq!(u64::from(game(&network, 0).interval()), STEP_MS);
}

#[test]
fn what_does_not_mix_with_it_or_is_too_dear_is_turned_down() {
    for twist in Twists::all_names() {
        let wanted = if Misfit::of_twist(twist).is_some() { Err(Objection::NotInMeadow) } else { Ok(SEATS) };
        assert_eq!(Setup { twists: Some(vec![twist.into()]), ..meadow() }.seats(), wanted, "{twist}");
    }
    let cases = [
        (Setup { edges: Some(Edges::Wrap), ..meadow() }, Objection::NotInMeadow),
        (Setup { width: Some(129), height: Some(128), ..meadow() }, Objection::BoardTooLarge),
        (Setup { width: Some(40), height: Some(32), ..meadow() }, Objection::Unplayable),
        (Setup { foods: Some(41), ..meadow() }, Objection::TooManyFoods),
        (Setup { computers: vec![Computer::Giant], ..Setup::default() }, Objection::Unplayable),
    ];
    for (setup, objection) in cases {
        assert_eq!(setup.seats(), Err(objection), "{setup:?}");
    }
}

#[test]
fn the_dearest_one_still_has_a_replay_to_save() {
    let twists = Twists::all_names().filter(|twist| Misfit::of_twist(twist).is_none()).map(String::from).collect();
    let (width, height, speed) = (Some(128), Some(128), Some(Speed::Fixed(40)));
    let setup = Setup { width, height, speed, foods: Some(40), twists: Some(twists), ..meadow() };
    let mut network = Network::of(1, setup, &[NEAR]);
    network.hide(0, true);
    network.begin();
    network.until(70_000, |network| network.phase() == Phase::Result);
    network.restart(0);
    assert_eq!(network.room.phase(), Phase::Result);
}

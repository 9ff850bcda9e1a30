//! A shared board: turns, prediction, absence and checksums.

use snake_universe::net::{Advance, Computer, Format, Line, Phase, Request, Setup, ToClient, Wish};
use snake_universe::{Cause, Direction, Edges, Match, Replay, Speed};

use crate::network::{Network, Quality};
use crate::person::Tally;
use crate::storm::{position, weather};
use crate::{NEAR, board};

fn arena() -> Setup {
    Setup { format: Format::Arena, speed: Some(Speed::Normal), seed: Some(5), ..Setup::default() }
}

/// Two snakes that go straight on for ever, and that only the test steers.
fn quiet(setup: Setup, quality: Quality) -> Network {
    let mut network = Network::of(1, setup, &[quality, NEAR]);
    for device in &mut network.devices {
        device.person.steers = false;
    }
    network.begin();
    network
}

fn endless() -> Setup {
    Setup { edges: Some(Edges::Wrap), ..arena() }
}

fn draw_until(network: &mut Network, step: u64) {
    network.until(60_000, |network| board(network.client(0)).predicted().steps() >= step);
}

fn turn(network: &mut Network, place: usize, key: Direction) -> bool {
    let time = network.time(place);
    network.devices[place].client.turn(key, time)
}

/// The first snake's heading after each of those steps, as the other player has them.
fn headings(network: &Network, steps: std::ops::RangeInclusive<u32>) -> Vec<Direction> {
    let replay = Replay::parse(&board(network.client(1)).confirmed().replay().unwrap()).unwrap();
    steps.map(|step| Match::resume(&replay, step).game().snake().heading()).collect()
}

fn play_arena(seed: u64, lines: &[Quality]) -> Network {
    let mut network = Network::of(seed, Setup { seed: None, ..arena() }, lines);
    network.begin();
    network.until(200_000, |network| network.phase() == Phase::Result);
    network
}

fn tally(quality: Quality) -> Tally {
    (0..3).flat_map(|seed| play_arena(seed, &[quality; 4]).devices).map(|device| device.person.tally).sum()
}

#[test]
fn at_200_ms_turns_are_made_where_they_were_seen_and_nothing_is_taken_back() {
    let Tally { turns, turns_as_seen, taken_back, .. } = tally(Quality::of(200, 20));
    assert!(turns > 1_000 && turns_as_seen * 100 >= turns * 99, "{turns_as_seen} of {turns}");
    assert_eq!(taken_back, 0);
}

#[test]
fn at_300_ms_with_stalls_most_still_are() {
    let Tally { turns, turns_as_seen, taken_back, .. } =
        tally(Quality { stall_every_ms: Some(20_000), ..Quality::of(300, 50) });
    assert!(turns_as_seen < turns && turns_as_seen * 100 >= turns * 95, "{turns_as_seen} of {turns}");
    assert_eq!(taken_back, 0);
}

#[test]
fn a_return_is_not_drawn_on_a_spot_that_a_food_or_a_jump_may_spoil() {
    // A client that heeds only the heads near the spot takes a snake back in each of these games.
    let games = [("flip", 1), ("flip", 6), ("portals", 1), ("portals", 5), ("mice", 0), ("mice", 4)];
    let devices = games.into_iter().flat_map(|(twist, seed)| {
        let twists = Some(vec![twist.into()]);
        let setup = Setup { seed: None, width: Some(20), height: Some(16), twists, ..arena() };
        let mut network = Network::of(seed, setup, &[Quality::of(200, 20); 4]);
        network.begin();
        network.until(200_000, |network| network.phase() == Phase::Result);
        network.devices
    });
    let Tally { turns, turns_as_seen, taken_back, .. } = devices.map(|device| device.person.tally).sum();
    assert_eq!(taken_back, 0);
    assert!(turns_as_seen * 1000 >= turns * 998, "the wait makes turns late: {turns_as_seen} of {turns}");
}

#[test]
fn two_quick_turns_both_count_and_show_at_once() {
    let mut network = quiet(endless(), Quality::of(300, 0));
    draw_until(&mut network, 3);
    let ahead = board(network.client(0)).next_heading().unwrap();
    assert!(turn(&mut network, 0, ahead.turned(1)) && turn(&mut network, 0, ahead.opposite()));
    assert_eq!(board(network.client(0)).next_heading(), Some(ahead.turned(1)));
    network.run(1_000);
    assert_eq!(headings(&network, 3..=5), [ahead, ahead.turned(1), ahead.opposite()]);
    assert_eq!(network.room.counts().late_turns, 0);
}

#[test]
fn a_late_turn_is_made_on_the_next_step() {
    let mut network = quiet(endless(), NEAR);
    draw_until(&mut network, 3);
    let ahead = board(network.client(0)).next_heading().unwrap();
    network.devices[0].is_cut = true;
    turn(&mut network, 0, ahead.turned(1));
    network.until(1_000, |network| board(network.client(1)).confirmed().game().steps() == 5);
    network.devices[0].is_cut = false;
    network.run(1_000);
    assert_eq!(headings(&network, 5..=6), [ahead, ahead.turned(1)]);
    assert_eq!(network.room.counts().late_turns, 1);
    let view = board(network.client(0));
    assert!(view.predicted().snake().body().contains(&view.confirmed().game().snake().head()));
}

#[test]
fn in_the_countdown_only_the_last_key_counts() {
    let mut network = quiet(endless(), NEAR);
    let ahead = board(network.client(0)).next_heading().unwrap();
    assert_eq!(network.client(0).count(network.time(0)), 3);
    turn(&mut network, 0, ahead.turned(1));
    network.run(200);
    let time = network.time(0);
    network.devices[0].client.drop_turns(time);
    turn(&mut network, 0, ahead.turned(3));
    network.run(3_000);
    assert_eq!(headings(&network, 1..=2), [ahead.turned(3); 2]);
}

#[test]
fn a_guess_never_kills_or_deals() {
    let mut network = quiet(Setup { foods: Some(16), ..arena() }, Quality::of(400, 0));
    let mut most_ahead = 0;
    while board(network.client(0)).confirmed().game().contestants()[0].exit.is_none() {
        let view = board(network.client(0));
        let (confirmed, predicted) = (view.confirmed().game(), view.predicted());
        assert!(predicted.contestants()[0].is_playing() && !predicted.is_over());
        assert!(predicted.view().foods.iter().all(|food| confirmed.view().foods.contains(food)));
        most_ahead = most_ahead.max(predicted.steps() - confirmed.steps());
        network.run(2);
    }
    assert!(most_ahead >= 3);
}

#[test]
fn one_bad_line_does_nothing_to_the_others_steps() {
    let times = |bad: Option<Quality>| {
        let mut network = quiet(endless(), bad.unwrap_or(NEAR));
        network.run(6_000);
        network.devices[0].is_cut = bad.is_some();
        network.run(6_000);
        let shown = &network.devices[1].person.shown_at;
        assert!(shown.len() > 60 && shown.iter().zip(1..).all(|(&(step, _), wanted)| step == wanted));
        shown
            .iter()
            .map(|&(step, at)| at - shown[0].1 - 135.0 * (step - 1) as f64)
            .fold(0.0, |most: f64, off| most.max(off.abs()))
    };
    let frame_ms = 16.0;
    assert!(times(None) <= frame_ms);
    assert!(times(Some(Quality { stall_every_ms: Some(1_500), ..Quality::of(600, 200) })) <= frame_ms);
}

#[test]
fn a_pilot_minds_a_lost_players_snake_and_they_are_soon_back() {
    let mut network = Network::of(2, arena(), &[Quality::of(300, 50), NEAR]);
    network.begin();
    network.run(4_000);
    network.devices[0].is_cut = true;
    network.run(8_000);
    assert_eq!(network.client(0).line(network.time(0)), Line::Lost);
    assert!(network.client(1).seats()[0].is_minded && network.client(1).roster().members[0].is_away);

    network.devices[0].is_cut = false;
    network.until(2_000, |network| network.client(0).line(network.time(0)) == Line::Live);
    network.until(2_000, |network| !network.client(1).seats()[0].is_minded);
    assert_eq!((network.client(0).seat(), network.client(1).seats()[0].mindings), (Some(0), 1));
}

#[test]
fn a_hidden_page_keeps_up_without_frames_and_a_key_takes_its_snake_back() {
    let mut network = quiet(endless(), NEAR);
    network.hide(0, true);
    network.run(10_000);
    let steps = |place| board(network.client(place)).confirmed().game().steps();
    assert!(steps(0) >= steps(1) && network.client(0).seats()[0].is_minded);
    network.hide(0, false);
    assert!(turn(&mut network, 0, Direction::Up));
    network.until(100, |network| !network.client(0).seats()[0].is_minded);
}

#[test]
fn a_picture_that_is_far_behind_jumps_to_the_present() {
    let mut network = quiet(endless(), NEAR);
    draw_until(&mut network, 3);
    let step = ToClient::Step(Default::default()).encode();
    let time = network.time(0);
    let client = &mut network.devices[0].client;
    let before = board(client).confirmed().game().steps();
    (0..20).for_each(|_| client.receive(&step, time).unwrap());
    assert_eq!(client.advance(time), Some(Advance::Jump));
    assert!(board(client).confirmed().game().steps() >= before + 20);
}

#[test]
fn a_wrong_checksum_is_counted_and_mended() {
    let mut network = quiet(endless(), NEAR);
    draw_until(&mut network, 3);
    let time = network.time(0);
    network.devices[0].client.receive(&ToClient::Step(Default::default()).encode(), time).unwrap();
    network.run(3_000);
    assert_eq!(network.room.counts().wrong_checksums, 1);
    for place in [0, 1] {
        let time = network.time(place);
        network.devices[place].client.catch_up(time);
    }
    assert_eq!(position(network.client(0)), position(network.client(1)));
}

#[test]
fn stormy_rooms_with_every_twist_never_diverge() {
    let counts = Vec::from_iter((0..160).map(|seed| weather(seed).room.counts()));
    assert!(counts.iter().all(|counts| counts.wrong_checksums == 0));
    assert!(counts.iter().map(|counts| counts.late_turns).sum::<u64>() > 50);
}

#[test]
fn a_game_of_eight_takes_under_a_kilobyte_a_second_and_joining_it_little_more() {
    let mut network = play_arena(3, &[NEAR; 8]);
    assert!(network.devices.iter().all(|device| device.bytes < network.now as usize));
    let watcher = network.add(Wish::Code(String::new()), NEAR);
    network.run(100);
    assert!(board(network.client(watcher)).confirmed().game().is_over() && network.devices[watcher].bytes < 4_000);
}

#[test]
fn a_duel_goes_to_three_and_the_room_keeps_the_score() {
    let mut network = Network::of(4, Setup::default(), &[NEAR; 2]);
    network.devices[0].person.steers = false;
    for games in 1..=2 {
        network.begin();
        network.until(120_000, |network| network.phase() == Phase::Result);
        network.run(200);
        let roster = network.client(0).roster();
        assert_eq!((board(network.client(0)).confirmed().wins(1), &roster.places[..]), (3, &[2, 1][..]));
        assert_eq!([roster.members[0].wins, roster.members[1].wins], [0, games]);
    }
    assert_eq!(board(network.client(0)).confirmed().player(1).name(), "P1");
}

#[test]
fn snakes_that_nobody_steers_do_not_draw_for_ever() {
    let mut network = quiet(Setup::default(), NEAR);
    network.until(60_000, |network| network.phase() == Phase::Result);
    assert_eq!(network.client(0).roster().places, [1, 1]);
    assert!(network.client(0).roster().members.iter().all(|member| member.wins == 0));
}

#[test]
fn whoever_leaves_forfeits_and_the_match_ends() {
    let mut network = quiet(Setup { format: Format::Duel, ..endless() }, NEAR);
    draw_until(&mut network, 3);
    network.request(1, Request::Leave);
    network.run(1_000);
    let exit = board(network.client(0)).confirmed().game().contestants()[1].exit;
    assert_eq!(exit.map(|exit| exit.crash.cause), Some(Cause::Forfeit));
    assert_eq!((network.phase(), &network.client(0).roster().places[..]), (Phase::Result, &[1, 2][..]));
}

#[test]
fn computers_hurry_through_a_duel_that_the_people_are_out_of() {
    let mut network = Network::of(1, Setup { computers: vec![Computer::Rival; 2], ..Setup::default() }, &[NEAR]);
    network.devices[0].person.steers = false;
    network.begin();
    network.until(20_000, |network| board(network.client(0)).confirmed().game().contestants()[0].exit.is_some());
    let before = board(network.client(0)).confirmed().game().steps();
    network.run(1_350);
    assert!((29..=31).contains(&(board(network.client(0)).confirmed().game().steps() - before)));
}

#[test]
fn a_server_that_has_stood_still_goes_on_from_there() {
    let mut network = quiet(endless(), NEAR);
    draw_until(&mut network, 3);
    network.now += 1_400;
    network.run(60);
    let time = network.time(1);
    network.devices[1].client.catch_up(time);
    assert!(board(network.client(1)).confirmed().game().steps() <= 4);
}

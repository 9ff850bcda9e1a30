//! Members, the host, and when a game begins.

use snake_universe::net::{Code, Computer, Format, Look, Objection, Phase, Refusal, Request, Room, Setup, Wish};
use snake_universe::{Speed, Twists};

use crate::network::{Network, Quality};
use crate::{NEAR, board};

fn by_code() -> Wish {
    Wish::Code(String::new())
}

fn lobby(players: usize) -> Network {
    Network::of(1, Setup::default(), &vec![NEAR; players])
}

fn ask(network: &mut Network, place: usize, request: Request) -> Option<Objection> {
    network.request(place, request);
    network.run(200);
    network.devices[place].client.take_objection()
}

fn seats(network: &Network) -> Vec<Option<u8>> {
    network.client(0).roster().members.iter().map(|member| member.seat).collect()
}

#[test]
fn play_begins_when_all_are_ready_and_not_with_one_alone() {
    let mut network = lobby(1);
    ask(&mut network, 0, Request::Ready(true));
    network.run(90_000);
    let guest = network.add(by_code(), NEAR);
    network.run(5_000);
    assert_eq!((network.phase(), seats(&network)), (Phase::Lobby, vec![Some(0), Some(1)]));
    ask(&mut network, guest, Request::Ready(true));
    assert_eq!(network.phase(), Phase::Playing);
}

#[test]
fn idle_players_do_not_block_the_start_even_if_one_is_the_host() {
    for (players, wait_ms) in [(3, 20_000), (5, 60_000)] {
        let mut network = lobby(players);
        ask(&mut network, 1, Request::Ready(true));
        ask(&mut network, 2, Request::Ready(true));
        let told_ms = network.client(0).starts_in_ms(network.time(0)).unwrap();
        let took_ms = network.until(wait_ms, |network| network.phase() == Phase::Playing);
        assert!(took_ms > wait_ms - 500 && (told_ms - took_ms as f64).abs() < 50.0);
        assert_eq!(seats(&network)[..3], [None, Some(0), Some(1)]);
    }
}

#[test]
fn the_host_can_begin_at_once_and_nobody_else_has_their_powers() {
    let mut network = lobby(3);
    ask(&mut network, 0, Request::Ready(true));
    ask(&mut network, 1, Request::Ready(true));
    for request in [Request::Begin, Request::Lock(true), Request::Remove(1), Request::Choose(Box::default())] {
        assert_eq!(ask(&mut network, 1, request), Some(Objection::NotHost));
    }
    assert_eq!((network.phase(), seats(&network).len()), (Phase::Lobby, 3));
    ask(&mut network, 0, Request::Begin);
    assert_eq!(network.phase(), Phase::Playing);
}

#[test]
fn whoever_comes_late_watches_and_plays_the_next_game_even_in_a_full_room() {
    let mut network =
        Network::of(1, Setup { format: Format::Arena, speed: Some(Speed::Fixed(40)), ..Setup::default() }, &[NEAR; 8]);
    network.begin();
    network.run(5_000);
    let late = network.add(by_code(), NEAR);
    network.run(500);
    assert!(network.client(late).seat().is_none() && board(network.client(late)).confirmed().game().steps() > 50);
    network.until(60_000, |network| network.phase() == Phase::Result);
    network.begin();
    assert_eq!(seats(&network)[6..], [Some(6), None, Some(7)]);
}

#[test]
fn one_who_only_watches_is_not_waited_for() {
    let mut network = lobby(3);
    ask(&mut network, 1, Request::Watch(true));
    ask(&mut network, 0, Request::Ready(true));
    ask(&mut network, 2, Request::Ready(true));
    assert_eq!((network.phase(), seats(&network)), (Phase::Playing, vec![Some(0), None, Some(1)]));
}

#[test]
fn new_rules_ask_everyone_again_and_take_away_the_result() {
    let mut network = lobby(2);
    network.devices[0].person.steers = false;
    network.begin();
    network.until(120_000, |network| network.phase() == Phase::Result);
    ask(&mut network, 1, Request::Ready(true));
    ask(&mut network, 0, Request::Choose(Box::new(Setup { format: Format::Race, ..Setup::default() })));
    let (client, roster) = (network.client(1), network.client(1).roster());
    assert_eq!((roster.phase, client.setup().format, roster.most_seats), (Phase::Lobby, Format::Race, 32));
    assert!(client.round().is_none() && !roster.members[1].is_ready && roster.members[1].wins == 1);
}

#[test]
fn the_lobby_waits_for_a_host_who_has_gone_to_paste_the_link() {
    let mut network = lobby(1);
    network.devices[0].is_cut = true;
    network.hang_up(0);
    network.run(5 * 60_000);
    let guest = network.add(by_code(), NEAR);
    network.run(500);
    assert_eq!(network.client(guest).roster().host, network.client(guest).member());
    ask(&mut network, guest, Request::Remove(1));
    network.devices[0].is_cut = false;
    network.run(500);
    assert_eq!((network.client(guest).roster().host, seats(&network).len()), (network.client(0).member(), 2));
}

#[test]
fn when_the_host_leaves_an_active_player_takes_over() {
    let mut network = lobby(3);
    network.hide(1, true);
    network.run(11_000);
    ask(&mut network, 0, Request::Leave);
    assert_eq!(network.client(2).roster().host, network.client(2).member());
}

#[test]
fn a_room_that_everyone_has_gone_from_empties() {
    let mut network = lobby(2);
    network.begin();
    for place in [0, 1] {
        network.devices[place].is_cut = true;
        network.hang_up(place);
    }
    assert!(network.until(16 * 60_000, |network| network.room.is_empty()) >= 15 * 60_000);
}

#[test]
fn the_newest_connection_owns_the_seat_and_a_late_close_of_the_old_one_changes_nothing() {
    let mut network = lobby(2);
    let old = network.devices[1].connection;
    let again = network.add_as(1, by_code(), NEAR);
    network.run(200);
    network.room.disconnect(old, network.now);
    network.run(500);
    assert_eq!((network.devices[1].refusal, network.client(again).member()), (Some(Refusal::Replaced), Some(2)));
    assert!(network.client(0).roster().members.iter().all(|member| !member.is_away));
}

#[test]
fn the_removed_stay_out_and_a_lock_keeps_out_only_newcomers() {
    let mut network = lobby(3);
    ask(&mut network, 0, Request::Remove(3));
    let back = network.add_as(2, by_code(), NEAR);
    ask(&mut network, 0, Request::Lock(true));
    let newcomer = network.add(by_code(), NEAR);
    network.hang_up(1);
    network.run(1_000);
    let refusals = [1, 2, back, newcomer].map(|place| network.devices[place].refusal);
    assert_eq!(refusals, [None, Some(Refusal::Removed), Some(Refusal::Removed), Some(Refusal::Locked)]);
    assert_eq!(seats(&network), [Some(0), Some(1)]);
}

#[test]
fn a_room_holds_64() {
    let network = lobby(65);
    assert_eq!((network.devices[63].refusal, network.devices[64].refusal), (None, Some(Refusal::RoomFull)));
}

#[test]
fn the_default_pace_slows_for_a_slow_line_and_a_chosen_one_does_not() {
    let pace = |speed, delay_ms| {
        let mut network = Network::of(1, Setup { speed, ..Setup::default() }, &[NEAR, Quality::of(delay_ms, 0)]);
        network.run(3_000);
        let told = network.client(0).roster().slowed_to;
        network.begin();
        (told, board(network.client(0)).confirmed().game().interval())
    };
    assert_eq!(pace(None, 200), (None, 135));
    assert_eq!(pace(None, 300), (Some(180), 180));
    assert_eq!(pace(None, 1_000), (Some(225), 225));
    assert_eq!(pace(Some(Speed::Normal), 300), (None, 135));
}

#[test]
fn cheers_are_the_fixed_ones_and_come_at_most_once_a_second() {
    let mut network = lobby(2);
    for cheer in [200, 1, 2] {
        ask(&mut network, 1, Request::Cheer(cheer));
    }
    assert_eq!(network.devices[0].client.take_cheers(), [(2, 1)]);
}

#[test]
fn names_are_one_short_line() {
    let name = |given: &str| Look::new(given, "").name;
    assert_eq!(name("  <b>Mei</b>\n\u{202e}x "), "<b>Mei</b> x");
    assert_eq!(name(&"蛇".repeat(40)), "蛇".repeat(16));
    assert_eq!((name("\u{200b}\u{feff}"), Look::new("", "url(x)").skin), (String::new(), String::new()));
}

#[test]
fn codes_are_read_as_people_type_them() {
    let code = Code::from_entropy(123_456_789);
    let typed = format!(" {}-{} ", &code.to_string()[..3], &code.to_string()[3..]).to_lowercase();
    assert_eq!(typed.parse(), Ok(code));
    assert!(["", "BCDFG", "BCDFGHJ", "BCDFG0", "蛇蛇"].iter().all(|text| text.parse::<Code>().is_err()));
}

#[test]
fn the_lobbys_own_choices_are_never_too_dear() {
    let twists = Twists::all_names().filter(|&twist| twist != "mirror" && twist != "keys").map(String::from).collect();
    let (width, height, speed) = (Some(40), Some(32), Some(Speed::Fast));
    let setup =
        Setup { width, height, speed, computers: vec![Computer::Master; 7], twists: Some(twists), ..Setup::default() };
    assert_eq!(setup.seats(), Ok(8));
}

#[test]
fn a_stranger_who_was_gone_for_long_comes_back_as_a_newcomer_even_with_keys_pressed() {
    let mut network = Network::with(Room::for_strangers(Code::from_entropy(1), 1), 1);
    network.add(Wish::Quick, NEAR);
    let gone = network.add(Wish::Quick, Quality::of(400, 0));
    // Their snake must be alive, with no turn queued, for a key to be taken.
    network.devices[gone].person.steers = false;
    network.until(6_000, |network| network.client(gone).seat().is_some());
    network.until(6_000, |network| board(network.client(gone)).confirmed().game().steps() > 0);
    network.devices[gone].is_cut = true;
    network.hang_up(gone);
    network.run(35_000);
    network.devices[gone].is_cut = false;
    network.run(10);
    let time = network.time(gone);
    assert!(snake_universe::Direction::ALL.into_iter().any(|key| network.devices[gone].client.turn(key, time)));
    network.run(2_000);
    assert_eq!((network.devices[gone].refusal, network.client(gone).member()), (None, Some(3)));
}

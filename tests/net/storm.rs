//! A seeded room with any rules, in which lines stall and break, and players hide, come and go.

use snake_universe::net::{Client, Computer, Format, Line, Phase, Request, Round, Setup, Wish};
use snake_universe::{Edges, Misfit, Mode, Speed, Twists};

use super::network::{Dice, Network, Quality};

const STORM_MS: u64 = 20_000;
/// It shares no factor with the number of twists, so each of those still has its turn.
const SEEDS_PER_MEADOW: u64 = 7;

/// The twist that the seed chooses, and some more that go with it.
fn twists(seed: u64, dice: &mut Dice) -> Vec<String> {
    let all = Vec::from_iter(Twists::all_names());
    let mut chosen = vec![all[seed as usize % all.len()]];
    for _ in 0..dice.below(4) {
        let more = all[dice.below(all.len() as u64) as usize];
        if !chosen.contains(&more) && Twists::conflicts_of(more).all(|other| !chosen.contains(&other)) {
            chosen.push(more);
        }
    }
    chosen.into_iter().map(String::from).collect()
}

fn meadow(dice: &mut Dice) -> Setup {
    let mixing = Twists::all_names().filter(|twist| Misfit::of_twist(twist).is_none() && dice.below(4) == 0);
    let twists = Some(mixing.map(String::from).collect());
    Setup { format: Format::Meadow, twists, width: Some(48), height: Some(48), ..Setup::default() }
}

fn setup(seed: u64, dice: &mut Dice) -> Setup {
    if seed.is_multiple_of(SEEDS_PER_MEADOW) {
        return meadow(dice);
    }
    Setup {
        format: [Format::Duel, Format::Arena, Format::Race][dice.below(3) as usize],
        mode: Mode::ALL[dice.below(5) as usize],
        edges: [None, Some(Edges::Wrap)][dice.below(2) as usize],
        speed: [None, Some(Speed::Fast), Some(Speed::Fixed(40))][dice.below(3) as usize],
        computers: vec![Computer::Novice; dice.below(3) as usize],
        twists: Some(twists(seed, dice)),
        width: Some(12 + dice.below(8) as u32),
        height: Some(12 + dice.below(4) as u32),
        ..Setup::default()
    }
}

fn quality(dice: &mut Dice) -> Quality {
    let delay_ms = dice.below(400);
    Quality { delay_ms, jitter_ms: dice.below(delay_ms / 3 + 1), stall_every_ms: (dice.below(3) == 0).then_some(4_000) }
}

/// The round's number, and each board's step and whole checksum.
pub fn position(client: &Client) -> Option<(u32, Vec<(u64, u64)>)> {
    let boards = match client.round()? {
        Round::Shared(view) => vec![view.confirmed()],
        Round::Race(race) => race.confirmed().collect(),
    };
    Some((client.round_number()?, boards.iter().map(|board| (board.game().steps(), board.checksum())).collect()))
}

/// Plays it, and checks that all end in the same position as one who has only just been sent the round.
pub fn weather(seed: u64) -> Network {
    let mut dice = Dice::new(seed);
    let lines = Vec::from_iter((0..2 + dice.below(3)).map(|_| quality(&mut dice)));
    let mut network = Network::of(seed, setup(seed, &mut dice), &lines);
    assert!(network.client(0).setup().twists.is_some(), "seed {seed}: the rules were turned down");
    network.begin();
    while network.now < STORM_MS {
        let place = dice.below(network.devices.len() as u64) as usize;
        match dice.below(8) {
            0 => network.hang_up(place),
            1 | 2 => network.devices[place].is_cut ^= true,
            3 => network.hide(place, !network.devices[place].is_hidden),
            4 if network.devices.len() < 6 => drop(network.add(Wish::Code(String::new()), quality(&mut dice))),
            5 if place > 1 => network.request(place, Request::Leave),
            _ => (0..network.devices.len()).for_each(|place| network.request(place, Request::Ready(true))),
        }
        network.run(dice.below(2_000));
    }

    for device in &mut network.devices {
        (device.is_cut, device.quality) = (false, Quality::default());
    }
    network.run(2_500);
    let newest = network.add(Wish::Code(String::new()), Quality::default());
    network.run(4);
    assert_ne!(network.phase(), Phase::Lobby, "seed {seed}");
    let mut positions = Vec::new();
    for place in 0..=newest {
        let time = network.time(place);
        let device = &mut network.devices[place];
        assert_eq!(device.refusal, None, "seed {seed}");
        if !device.is_closed {
            assert_eq!(device.client.line(time), Line::Live, "seed {seed}");
            device.client.catch_up(time);
            positions.push(position(&device.client));
        }
    }
    assert!(positions.iter().all(|one| one.is_some() && Some(one) == positions.last()), "seed {seed}: {positions:?}");
    network
}

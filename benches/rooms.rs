//! How rooms play over simulated lines: `cargo bench --bench rooms [-- ROOMS | meadow]`. It prints the tables of docs/netcode.md.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/net"]
mod support {
    pub mod network;
    pub mod person;
    pub mod storm;
}

use snake_universe::net::{Format, Phase, Setup};
use snake_universe::{Speed, Twists};
use support::network::{Network, Quality};
use support::person::Tally;

const ARENAS: u64 = 40;
const MEADOWS: u64 = 3;

/// Arenas of four people at the normal pace, on a board small enough for close fights.
fn arenas(count: u64, quality: Quality, twist: Option<&str>, heeds_marks: bool) -> Tally {
    let twists = twist.map(|twist| vec![twist.into()]);
    let (width, height, speed) = (Some(20), Some(16), Some(Speed::Normal));
    let setup = Setup { format: Format::Arena, width, height, speed, twists, ..Setup::default() };
    let tallies = (0..count).flat_map(|seed| {
        let mut network = Network::of(seed, setup.clone(), &[quality; 4]);
        for device in &mut network.devices {
            (device.person.heeds_marks, device.person.notes_sights) = (heeds_marks, twist.is_none());
        }
        network.begin();
        network.until(200_000, |network| network.phase() == Phase::Result);
        network.devices.into_iter().map(|device| device.person.tally)
    });
    tallies.sum()
}

/// Whole games of quick play with 32 people, all on that line.
fn meadows(name: &str, quality: Quality) {
    let (mut tallies, mut most_bytes, mut wrong) = (Vec::new(), 0, 0);
    for seed in 0..MEADOWS {
        let mut network = Network::of_strangers(seed, 32, quality);
        network.until(200_000, |network| network.phase() == Phase::Result);
        for device in &network.devices {
            tallies.push(device.person.tally);
            most_bytes = most_bytes.max(device.bytes as u64 * 1_000 / network.now);
        }
        wrong += network.room.counts().wrong_checksums;
    }
    let Tally { turns, turns_as_seen, dashes, dashes_as_seen, steps_drawn, taken_back, .. } = tallies.into_iter().sum();
    let share = |part, all| format!("{:.2}% of {all}", 100.0 * f64::from(part) / f64::from(all));
    let (turns, dashes) = (share(turns_as_seen, turns), share(dashes_as_seen, dashes));
    println!("| {name} | {turns} | {dashes} | {taken_back} in {steps_drawn} steps | {most_bytes} | {wrong} |");
}

fn main() {
    let stalling = Quality { stall_every_ms: Some(20_000), ..Quality::of(300, 50) };
    println!(
        "| A meadow of 32 | Turns as seen | Dashed steps as seen | Taken back | Most bytes a second | Wrong checksums |"
    );
    println!("| - | - | - | - | - | - |");
    meadows("200 ± 20 ms", Quality::of(200, 20));
    meadows("300 ± 50 ms, with stalls", stalling);
    if std::env::args().any(|word| word == "meadow") {
        return;
    }

    println!();
    println!("| Line | Turns | On the cell where they were seen | Steps drawn | Taken back |\n| - | - | - | - | - |");
    let row = |name: &str, Tally { turns, turns_as_seen, steps_drawn, taken_back, .. }| {
        let share = 100.0 * f64::from(turns_as_seen) / f64::from(turns);
        println!("| {name} | {turns} | {share:.2}% | {steps_drawn} | {taken_back} |");
    };
    row("200 ± 20 ms", arenas(ARENAS, Quality::of(200, 20), None, false));
    row("300 ± 50 ms, with stalls", arenas(ARENAS, stalling, None, false));
    for twist in Twists::all_names() {
        row(&format!("200 ± 20 ms, {twist}"), arenas(ARENAS / 8, Quality::of(200, 20), Some(twist), false));
    }

    println!(
        "\n| Delay | Deaths | On a cell that looked free | A straight guess showed it | It was marked | Deaths when marks are heeded |"
    );
    println!("| - | - | - | - | - | - |");
    for delay_ms in [0, 50, 150, 300] {
        let quality = Quality::of(delay_ms, delay_ms / 10);
        let Tally { deaths, unseen, guessed, marked, .. } = arenas(ARENAS, quality, None, false);
        let heeding = arenas(ARENAS, quality, None, true).deaths;
        println!("| {delay_ms} ms | {deaths} | {unseen} | {guessed} | {marked} | {heeding} |");
    }

    let rooms = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(10_000);
    let counts = Vec::from_iter((0..rooms).map(|seed| support::storm::weather(seed).room.counts()));
    let wrong: u64 = counts.iter().map(|counts| counts.wrong_checksums).sum();
    let turns: u64 = counts.iter().map(|counts| counts.turns).sum();
    println!("\nWrong checksums in {rooms} stormy rooms, with {turns} turns on shared boards: {wrong}");
}

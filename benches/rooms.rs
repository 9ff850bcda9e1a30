//! How rooms play over simulated lines: `cargo bench --bench rooms [-- ROOMS]`. It prints the tables of docs/netcode.md.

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

fn main() {
    let stalling = Quality { stall_every_ms: Some(20_000), ..Quality::of(300, 50) };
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

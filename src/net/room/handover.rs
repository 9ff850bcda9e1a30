//! The seats of a meadow that change hands while it is played: from computers to newcomers, and back from leavers.

use super::people::{People, Person};
use super::seating::{Chair, seat_of};
use crate::game::Game;
use crate::net::Computer;
use crate::world::Presence;

/// A newcomer needs about this long to see where their snake will come.
const LEAST_NOTICE_STEPS: u64 = 10;

/// Each seat that is to change hands now, with its new chair.
pub(super) fn handovers(game: &Game, chairs: &[Chair], people: &People) -> Vec<(usize, Chair)> {
    if !game.rules().is_meadow() {
        return Vec::new();
    }
    let is_waiting =
        |person: &&Person| person.is_ready() && !person.is_away() && seat_of(chairs, person.member.id).is_none();
    let newcomers = Vec::from_iter(people.0.iter().filter(is_waiting).map(Chair::for_person));
    // This runs on every step, and on most of them nobody waits.
    let seats = if newcomers.is_empty() { Vec::new() } else { open_seats(game, chairs) };
    let given_back = (0..chairs.len())
        .filter(|&seat| chairs[seat].seat.has_left)
        .map(|seat| (seat, Chair::for_computer(Computer::of_meadow(seat))));
    seats.into_iter().zip(newcomers).chain(given_back).collect()
}

/// The computers' seats, from the one that would be missed least.
fn open_seats(game: &Game, chairs: &[Chair]) -> Vec<usize> {
    let best_score = (0..chairs.len()).map(|seat| game.score_of(seat)).max();
    let mut seats = Vec::from_iter((0..chairs.len()).filter(|&seat| chairs[seat].seat.computer.is_some()));
    seats.sort_by_key(|&seat| {
        let one = &game.contestants()[seat];
        let is_giant = chairs[seat].seat.computer == Some(Computer::Giant);
        let leads = game.crown() == Some(seat) || Some(game.score_of(seat)) == best_score;
        let is_nearly_back =
            matches!(one.presence, Presence::Away { until, .. } if until < game.steps() + LEAST_NOTICE_STEPS);
        (leads || is_giant, is_giant, is_nearly_back, one.cells().count(), game.score_of(seat))
    });
    seats
}

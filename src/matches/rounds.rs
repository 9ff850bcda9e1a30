//! Duels on the same rules, until one seat has won enough of them.

use super::Match;
use crate::outcome::{Outcome, Standing, Verdict};
use crate::rules::Contest;

impl Match {
    fn has_rounds(&self) -> bool {
        self.game.rules().contest() == Some(Contest::Duel)
    }

    /// The rounds that the seat has won, this one included. Only duels count.
    ///
    /// # Panics
    ///
    /// For a seat that the game does not have.
    pub fn wins(&self, seat: usize) -> u32 {
        self.parts[seat].wins + u32::from(self.has_rounds() && self.game.winner() == Some(seat))
    }

    fn champion(&self) -> Option<usize> {
        (0..self.parts.len()).find(|&seat| self.wins(seat) >= Contest::ROUNDS_TO_WIN)
    }

    /// Whether this round is a duel that has ended, and has left the match undecided.
    pub fn has_next_round(&self) -> bool {
        self.has_rounds() && self.game.is_over() && self.champion().is_none()
    }

    /// The next round, on the next seed, with the same players, their wins and any help so far. If there is none, it is
    /// a rematch.
    pub fn next_round(&self) -> Self {
        let mut next = Self::new(self.game.rules().clone(), self.game.seed().wrapping_add(1));
        let goes_on = self.has_next_round();
        for (seat, part) in next.parts.iter_mut().enumerate() {
            part.player.clone_from(self.player(seat));
            part.wins = if goes_on { self.wins(seat) } else { 0 };
        }
        if goes_on {
            next.helps = self.helps;
            next.earlier_steps = self.steps();
        }
        next
    }

    /// The steps of all its rounds so far, the drawn ones too.
    pub fn steps(&self) -> u64 {
        self.earlier_steps + self.game.steps()
    }

    /// Tells a match that was [resumed](Self::resume) how many steps its earlier rounds took, which no replay holds.
    pub fn set_earlier_steps(&mut self, steps: u64) {
        self.earlier_steps = steps;
    }

    /// How the whole match stands. For anything but duels, that is the [game's outcome](crate::Game::outcome).
    ///
    /// Duels rank seats by the rounds won, and then by how they fared in this one. Its living are equal until it is over.
    pub fn outcome(&self) -> Outcome {
        let round = self.game.outcome();
        if !self.has_rounds() {
            return round;
        }
        let merits = round.standings.iter().enumerate().map(|(seat, &Standing { place, exit })| {
            let is_settled = exit.is_some() || self.game.is_over();
            ((self.wins(seat), std::cmp::Reverse(is_settled.then_some(place))), exit)
        });
        let standings = Standing::rank(&Vec::from_iter(merits));
        Outcome { verdict: self.champion().map_or(Verdict::Undecided, Verdict::Won), standings, ..round }
    }
}

//! Who steers each seat of a game on the server: its member, a computer, or a pilot that minds it for a while.

use super::people::{People, Person};
use crate::action::Action;
use crate::net::{Computer, MemberId, Ms, Seat};
use crate::pilot::{Character, Pilot};
use crate::world::View;

/// A player who is back has this long to find their snake before the pilot lets go of it.
const HAND_BACK_MS: Ms = 1_500;
/// It keeps a snake alive, and is weak enough that going away is no way to win.
const MINDER: Computer = Computer::Novice;
/// It looks only round its own head, and never dashes.
const MEADOWS_MINDER: Character = Character::Grazer;

pub(super) struct Chair {
    pub seat: Seat,
    pilot: Option<Box<dyn Pilot + Send>>,
    absent_at: Ms,
}

impl Chair {
    pub fn for_person(person: &Person) -> Self {
        let member = &person.member;
        let seat = Seat { member: Some(member.id), look: member.look.clone(), alias: member.alias, ..Seat::default() };
        Self { seat, pilot: None, absent_at: 0 }
    }

    pub fn for_computer(computer: Computer) -> Self {
        Self { seat: Seat { computer: Some(computer), ..Seat::default() }, pilot: Some(computer.pilot()), absent_at: 0 }
    }

    pub fn restore(seat: Seat, now: Ms) -> Self {
        let mut chair = Self { seat, pilot: None, absent_at: now };
        chair.renew_pilot();
        chair
    }

    pub fn has_person(&self) -> bool {
        self.seat.member.is_some() && !self.seat.has_left
    }

    pub fn person<'a>(&self, people: &'a People) -> Option<&'a Person> {
        people.get(self.seat.member?)
    }

    /// `None` while its member steers.
    pub fn steer(&mut self, view: &View<'_>) -> Option<Action> {
        let pilot = self.pilot.as_mut()?;
        Some(if self.seat.is_minded && view.rules.is_meadow() { MEADOWS_MINDER.choose(view) } else { pilot.act(view) })
    }

    /// Lets a pilot mind the snake of an absent member, and hands it back. Returns whether it did either.
    pub fn mind(&mut self, is_absent: bool, now: Ms) -> bool {
        if is_absent {
            self.absent_at = now;
        }
        let needs_minding = is_absent || (self.seat.is_minded && now < self.absent_at + HAND_BACK_MS);
        self.has_person() && self.set_minded(needs_minding)
    }

    /// Returns whether that is a change.
    pub fn set_minded(&mut self, is_minded: bool) -> bool {
        if is_minded == self.seat.is_minded {
            return false;
        }
        self.seat.is_minded = is_minded;
        self.seat.mindings += u32::from(is_minded);
        self.pilot = is_minded.then(|| MINDER.pilot());
        true
    }

    /// A pilot's plans hold for one round.
    pub fn renew_pilot(&mut self) {
        self.pilot = self.seat.computer.or(self.seat.is_minded.then_some(MINDER)).map(Computer::pilot);
    }
}

pub(super) fn seats_of(chairs: &[Chair]) -> Vec<Seat> {
    chairs.iter().map(|chair| chair.seat.clone()).collect()
}

pub(super) fn seat_of(chairs: &[Chair], member: MemberId) -> Option<usize> {
    chairs.iter().position(|chair| chair.seat.member == Some(member))
}

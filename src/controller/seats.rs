//! Who steers each seat on this device, and whose seat it is.

use super::Controller;
use super::driver::Driver;
use crate::pilot::{PILOTS, Pilot};
use crate::player::{Player, PlayerKind};

impl Controller {
    /// Gives each seat to the built-in pilot that owns it, or else to a person, of whom there must be one.
    pub(super) fn seat_players(&mut self) {
        let has_person = (0..self.drivers.len()).any(|seat| self.player(seat).is_none());
        for seat in 0..self.drivers.len() {
            let built_in = PILOTS.iter().find(|(name, _)| Some(*name) == self.player(seat));
            self.set_pilot_of(seat, built_in.filter(|_| has_person || seat > 0).map(|(_, make)| make()));
        }
    }

    /// Hands the snake to a pilot, dropping any queued turns, or back to the player. A watched replay stays as it is.
    pub fn set_pilot(&mut self, pilot: Option<Box<dyn Pilot>>) {
        self.set_pilot_of(0, pilot);
    }

    /// The same for that seat. Among several snakes, whoever is given a seat before the first step owns it.
    pub fn set_pilot_of(&mut self, seat: usize, pilot: Option<Box<dyn Pilot>>) {
        match &pilot {
            Some(pilot) => self.offer_seat(seat, Player::program(pilot.name())),
            None if self.player(seat).is_some() => self.offer_seat(seat, Player::default()),
            None => {}
        }
        self.stand_in(seat, pilot);
    }

    /// Hands that seat to a program that steers by [`turn_of`](Self::turn_of). It is no person: poison does not swap its
    /// turns, and no step waits for a saving one. [`set_pilot_of`](Self::set_pilot_of) takes the seat back.
    pub fn seat_bot(&mut self, seat: usize, name: &str) {
        self.offer_seat(seat, Player::program(name));
        self.bot_stands_in(seat);
    }

    /// Lets a pilot steer for the seat's owner, who keeps it, or hands the snake back. For a person that is help.
    pub fn stand_in(&mut self, seat: usize, pilot: Option<Box<dyn Pilot>>) {
        // A person who goes on steering keeps their queue.
        if pilot.is_some() || !self.is_person(seat) {
            self.set_driver(seat, Driver::of(pilot));
        }
    }

    /// The same for a program that steers by [`turn_of`](Self::turn_of).
    pub fn bot_stands_in(&mut self, seat: usize) {
        self.set_driver(seat, Driver::bot());
    }

    fn offer_seat(&mut self, seat: usize, player: Player) {
        if self.drivers.len() > 1 && self.game().steps() == 0 && self.playback.is_none() {
            self.record.set_player(seat, player);
        }
    }

    fn set_driver(&mut self, seat: usize, driver: Driver) {
        if self.playback.is_none() {
            self.drivers[seat] = driver;
            self.ask_pilot(seat);
        }
    }

    /// The name of the pilot or bot that owns that seat among several snakes, or `None` for a person.
    pub fn player(&self, seat: usize) -> Option<&str> {
        let owner = self.record.player(seat);
        (owner.kind() == PlayerKind::Program).then(|| owner.name())
    }

    /// Whether a person steers that seat now.
    pub fn is_person(&self, seat: usize) -> bool {
        self.drivers[seat].is_person()
    }

    /// Whether a bot steers that seat now.
    pub fn is_bot(&self, seat: usize) -> bool {
        matches!(self.drivers[seat], Driver::Bot(_))
    }
}

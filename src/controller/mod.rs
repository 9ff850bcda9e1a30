//! A game as it is played: who steers, when steps fall, and the record of it.

mod pacer;
mod queue;
mod rounds;
mod seat;

use crate::board::{Direction, Index};
use crate::event::Event;
use crate::game::Game;
use crate::pilot::{PILOTS, Pilot};
use crate::replay::{self, Help, Helps, Moment, Part, Replay, ReplayError};
use crate::rules::Rules;
use crate::stopwatch::Stopwatch;
use crate::world::Contestant;
use pacer::Pacer;
use seat::Seat;

/// A [`Game`] with a clock, a recorder, and for each snake a seat that a person, a pilot, a bot or a replay takes.
///
/// A method that takes no seat speaks of the first. One that does panics for a seat that the game does not have.
pub struct Controller {
    game: Game,
    seats: Vec<Seat>,
    pacer: Pacer,
    stopwatch: Stopwatch,
    helps: Helps,
    /// The replay that steers, if this is one being watched.
    watched: Option<Replay>,
}

impl Controller {
    /// Deals a game for a player.
    pub fn new(rules: Rules, seed: u32) -> Self {
        Self::of(Game::new(rules, seed))
    }

    /// Seats a person at each snake.
    pub(crate) fn of(game: Game) -> Self {
        Self {
            seats: (0..game.rules().snakes()).map(|_| Seat::default()).collect(),
            game,
            pacer: Pacer::default(),
            stopwatch: Stopwatch::default(),
            helps: Helps::default(),
            watched: None,
        }
    }

    /// A replay before its first step. It steers itself, and stops at its last step.
    pub fn watch(replay: Replay) -> Self {
        Self::watch_from_copy(replay, 0)
    }

    /// A replay at the latest of its copies that is not past `step`.
    fn watch_from_copy(replay: Replay, step: u32) -> Self {
        let Moment { mut game, cursors, stopwatch } = replay.moment_before(step).clone();
        game.reserve();
        Self {
            seats: (0..game.rules().snakes()).map(|seat| Seat::replay(&replay, seat, cursors[seat])).collect(),
            game,
            pacer: Pacer::default(),
            stopwatch,
            helps: replay.helps(),
            watched: Some(replay),
        }
    }

    /// A replay played to `step`, or to its end if that comes first, for a player to go on with.
    ///
    /// Built-in pilots take the seats that they had, but for the first seat of a game that no person played.
    /// Step 0 is a new game on the same rules and seed. Any other step before the end counts as [`Help::Rewind`].
    pub fn resume(replay: Replay, step: u32) -> Self {
        let is_rewound = step < replay.steps();
        let mut controller = Self::watch_from_copy(replay, step);
        controller.seek(step);
        controller.watched = None;
        controller.game.allow_rescue_from(0);
        controller.seat_players();
        if step == 0 && controller.seats.iter().all(|seat| seat.wins == 0) {
            controller.helps = Helps::default();
        } else if is_rewound && step > 0 {
            controller.note_help(Help::Rewind);
        }
        controller
    }

    /// Gives each seat to the built-in pilot that played it, or else to a person, of whom there must be one.
    fn seat_players(&mut self) {
        let had_person = self.seats.iter().any(|seat| seat.player.is_empty());
        for seat in 0..self.seats.len() {
            self.seats[seat].hand_to_person();
            let built_in = PILOTS.iter().find(|(name, _)| *name == self.seats[seat].player);
            self.set_pilot_of(seat, built_in.filter(|_| had_person || seat > 0).map(|(_, make)| make()));
        }
    }

    /// Moves a watched replay to `step`, or to its end if that comes first. Does nothing to any other game.
    pub fn seek(&mut self, step: u32) {
        let Some(replay) = &self.watched else { return };
        let goal = u64::from(step.min(replay.steps()));
        let copied = replay.moment_before(step).game.steps();
        let is_on_the_way = (copied..=goal).contains(&self.game.steps());
        if !is_on_the_way {
            *self = Self { helps: self.helps, ..Self::watch_from_copy(replay.clone(), step) };
        }
        for _ in self.game.steps()..goal {
            self.tick();
        }
        self.pacer = Pacer::default();
    }

    /// The step at which a watched replay ends.
    #[inline]
    pub fn last_step(&self) -> Option<u32> {
        self.watched.as_ref().map(Replay::steps)
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Queues a player's turn, and returns whether it was taken. None is while a pilot or a replay steers.
    pub fn turn(&mut self, direction: Direction) -> bool {
        self.turn_of(0, direction)
    }

    /// The same for that seat. None is taken for a snake that is dead.
    pub fn turn_of(&mut self, seat: usize, direction: Direction) -> bool {
        let Contestant { snake, dizzy, .. } = &self.game.world().contestants()[seat];
        let is_person = self.is_person(seat);
        let turn = if *dizzy > 0 && is_person { direction.opposite() } else { direction };
        let is_taken = self.can_move(seat) && self.seats[seat].offer(turn, snake);
        if is_taken && is_person {
            self.pacer.end_grace(self.game.interval());
        }
        is_taken
    }

    /// Hands the snake to a pilot, dropping any queued turns, or back to the player. A watched replay stays as it is.
    pub fn set_pilot(&mut self, pilot: Option<Box<dyn Pilot>>) {
        self.set_pilot_of(0, pilot);
    }

    /// The same for that seat. Among several snakes, whoever has a seat on the first step is its player in the replay.
    pub fn set_pilot_of(&mut self, seat: usize, pilot: Option<Box<dyn Pilot>>) {
        self.name_player(seat, pilot.as_ref().map_or("", |pilot| pilot.name()));
        self.seats[seat].set_pilot(pilot);
        self.ask_pilot(seat);
    }

    /// Hands that seat to a program that steers by [`turn_of`](Self::turn_of). It is no person: poison does not swap its
    /// turns, and no step waits for a saving one. [`set_pilot_of`](Self::set_pilot_of) takes the seat back.
    pub fn seat_bot(&mut self, seat: usize, name: &str) {
        self.name_player(seat, name);
        self.seats[seat].hand_to_bot();
    }

    fn name_player(&mut self, seat: usize, name: &str) {
        if self.seats.len() > 1 && self.game.steps() == 0 && self.watched.is_none() {
            self.seats[seat].player = name.into();
        }
    }

    /// This position for a bot to try moves on, with a bot in every seat. Its chance comes from `seed` alone, so it
    /// tells nothing of this game's future. It has no past either, and so its replay means nothing.
    pub fn blind_copy(&self, seed: u32) -> Self {
        let mut copy = Self::of(self.game.blind_copy(seed));
        for (seat, original) in copy.seats.iter_mut().zip(&self.seats) {
            seat.hand_to_bot();
            seat.wins = original.wins;
        }
        copy
    }

    /// The name of the pilot or bot that plays that seat among several snakes, or `None` for a person.
    pub fn player(&self, seat: usize) -> Option<&str> {
        Some(self.seats[seat].player.as_str()).filter(|name| !name.is_empty())
    }

    /// Whether a person steers that seat now.
    pub fn is_person(&self, seat: usize) -> bool {
        self.seats[seat].is_person()
    }

    /// Whether a bot steers that seat now.
    pub fn is_bot(&self, seat: usize) -> bool {
        self.seats[seat].is_bot()
    }

    /// Forgets the turns that wait in that seat's queue.
    pub fn drop_turns(&mut self, seat: usize) {
        self.seats[seat].drop_turns();
    }

    /// The cells that the pilot means to enter next.
    pub fn plan(&self) -> Vec<Index> {
        if self.can_move(0) { self.seats[0].plan() } else { Vec::new() }
    }

    /// The direction of the coming step.
    pub fn next_heading(&self) -> Direction {
        self.next_heading_of(0)
    }

    pub(crate) fn next_heading_of(&self, seat: usize) -> Direction {
        let contestant = &self.game.world().contestants()[seat];
        let step = self.game.steps() + 1;
        if self.can_step() { self.seats[seat].next_heading(step, contestant) } else { contestant.snake.heading() }
    }

    /// Plays one step, unless the game or the replay is over.
    pub fn tick(&mut self) {
        if !self.can_step() {
            return;
        }
        let step = self.game.steps() + 1;
        let mut wanted = [Direction::Up; Rules::MOST_SNAKES];
        let mut programs = 0;
        for (place, seat) in self.seats.iter_mut().enumerate() {
            wanted[place] = seat.take_input(step, &self.game.world().contestants()[place]);
            programs += usize::from(seat.is_program());
        }
        self.stopwatch.time_step(&mut self.game, wanted);
        if !self.game.world().twists().is_empty() {
            self.drop_turns_of_flipped();
        }
        // Beside a person, a pilot or a bot is a rival and no help.
        if programs == self.seats.len() {
            self.helps.insert(Help::Pilot);
        }
        if programs > 0 {
            for seat in 0..self.seats.len() {
                self.ask_pilot(seat);
            }
        }
    }

    /// They were meant for the other end of the snake.
    fn drop_turns_of_flipped(&mut self) {
        for event in self.game.events() {
            if let Event::Flipped { seat, .. } = *event {
                self.seats[seat].drop_turns();
            }
        }
    }

    fn ask_pilot(&mut self, seat: usize) {
        if self.can_move(seat) {
            self.seats[seat].ask_pilot(&self.game.view_of(seat));
        }
    }

    #[inline]
    fn can_step(&self) -> bool {
        !self.game.is_over() && self.last_step().is_none_or(|last| self.game.steps() < last.into())
    }

    fn can_move(&self, seat: usize) -> bool {
        self.game.world().contestants()[seat].is_playing() && self.can_step()
    }

    /// Lets `ms` pass and plays the steps that fall due; returns how many. One call counts as at most 100 ms.
    pub fn advance(&mut self, ms: f64) -> u32 {
        self.elapse(ms, 1.0);
        let mut steps = 0;
        while self.tick_if_due() {
            steps += 1;
        }
        steps
    }

    /// The first half of [`advance`](Self::advance): lets time pass, multiplied by `rate`, and plays nothing.
    pub fn elapse(&mut self, ms: f64, rate: f64) {
        self.pacer.pass(ms, rate, self.wait_ms());
    }

    /// The second half: plays one step if it is due, for a caller that acts between steps.
    pub fn tick_if_due(&mut self) -> bool {
        let is_due = self.can_step() && self.pacer.take_step(self.wait_ms());
        if is_due {
            self.tick();
        }
        is_due
    }

    /// How near the coming step is, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.pacer.progress(self.game.interval())
    }

    /// The step's interval, and a moment more for a person who is about to die, if that keeps no other person waiting.
    fn wait_ms(&self) -> u32 {
        let mut people = (0..self.seats.len()).filter(|&seat| self.seats[seat].is_person());
        let alone = people.next().filter(|&seat| people.next().is_none() && self.can_move(seat));
        let is_forgiven = alone.is_some_and(|seat| {
            let view = self.game.view_of(seat);
            view.target(self.next_heading_of(seat)).is_err() && !view.is_spared()
        });
        self.game.interval() + if is_forgiven { self.game.rules().pace.grace_ms } else { 0 }
    }

    /// The playing time so far in ms, as the sum of the steps' intervals.
    pub fn played_ms(&self) -> u64 {
        self.stopwatch.played_ms()
    }

    /// The playing time at 25, 50 and 100 foods.
    pub fn splits(&self) -> [Option<u64>; 3] {
        self.stopwatch.splits()
    }

    /// Marks the game, and its replay, as helped. A [`Pilot`] and [`resume`](Self::resume) do so by themselves.
    pub fn note_help(&mut self, help: Help) {
        self.helps.insert(help);
    }

    /// Whether the game had that help.
    pub fn had_help(&self, help: Help) -> bool {
        self.helps.contains(help)
    }

    /// The game so far as URL-safe text.
    pub fn replay(&self) -> Result<String, ReplayError> {
        let parts: Vec<Part> = self.seats.iter().map(Seat::part).collect();
        replay::write(&self.game, self.helps, &parts)
    }
}

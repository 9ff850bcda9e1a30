//! A match on one device: who steers, and when steps fall.

mod driver;
mod pacer;
mod queue;
mod seats;

use crate::action::{Action, Gait};
use crate::board::{Direction, Index};
use crate::event::Event;
use crate::game::Game;
use crate::matches::{Match, Playback};
use crate::outcome::Outcome;
use crate::player::PlayerKind;
use crate::replay::{Help, Replay, ReplayError};
use crate::rules::Rules;
use crate::world::Contestant;
use driver::Driver;
use pacer::Pacer;
pub(crate) use queue::TurnQueue;

/// A [`Match`] with what one device adds: a clock, and for each seat a person's turn queue, a pilot, a bot or a replay.
///
/// A method that takes no seat speaks of the first.
///
/// # Panics
///
/// Any method that takes a seat does, for one that the game does not have.
pub struct Controller {
    record: Match,
    /// By seat.
    drivers: Vec<Driver>,
    pacer: Pacer,
    /// The replay that steers, if this is one being watched.
    playback: Option<Playback>,
}

impl From<Match> for Controller {
    /// Goes on with a match. Built-in pilots take the seats that they own, but for the first seat of a match with no
    /// person in it. A person steers each of the others.
    fn from(record: Match) -> Self {
        let mut controller = Self::driven(record, || Driver::of(None));
        controller.seat_players();
        controller
    }
}

impl Controller {
    /// Deals a game, with a person in each seat.
    pub fn new(rules: Rules, seed: u32) -> Self {
        Match::new(rules, seed).into()
    }

    /// Goes on with a match, with a person in every seat, whoever owns it.
    #[cfg(feature = "net")]
    pub(crate) fn by_hand(record: Match) -> Self {
        Self::driven(record, || Driver::of(None))
    }

    fn driven(record: Match, driver: fn() -> Driver) -> Self {
        let drivers = (0..record.game().rules().snakes()).map(|_| driver()).collect();
        Self { record, drivers, pacer: Pacer::default(), playback: None }
    }

    /// A replay before its first step. It steers itself, and stops at its last step.
    pub fn watch(replay: Replay) -> Self {
        let (playback, record) = Playback::open(replay);
        Self { playback: Some(playback), ..Self::driven(record, || Driver::Replay) }
    }

    /// A replay played to `step`, for a player to go on with. See [`Match::resume`], and `From<Match>` for the seats.
    pub fn resume(replay: Replay, step: u32) -> Self {
        Match::resume(&replay, step).into()
    }

    /// This position for a bot to try moves on, with a bot in every seat. See [`Match::blind_copy`].
    pub fn blind_copy(&self, seed: u32) -> Self {
        Self::driven(self.record.blind_copy(seed), Driver::bot)
    }

    /// The match's next round, or a rematch. See [`Match::next_round`], and `From<Match>` for the seats.
    pub fn next_round(&self) -> Self {
        self.record.next_round().into()
    }

    /// A copy of the match so far, without this device's queues, pilots and clock.
    pub fn to_match(&self) -> Match {
        let mut copy = self.record.clone();
        if let Some(playback) = &self.playback {
            playback.hand_over(&mut copy);
        }
        copy
    }

    /// While a replay is watched, this has no log of the turns.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn record(&self) -> &Match {
        &self.record
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn record_mut(&mut self) -> &mut Match {
        &mut self.record
    }

    /// Moves a watched replay to `step`, or to its end if that comes first. Does nothing to any other game.
    pub fn seek(&mut self, step: u32) {
        if let Some(playback) = &mut self.playback {
            playback.seek(&mut self.record, step);
            self.pacer = Pacer::default();
        }
    }

    /// The replay that is being watched.
    #[inline]
    pub fn watched(&self) -> Option<&Replay> {
        self.playback.as_ref().map(Playback::replay)
    }

    /// The step at which a watched replay ends.
    #[inline]
    pub fn last_step(&self) -> Option<u32> {
        self.watched().map(Replay::steps)
    }

    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    /// Queues a player's turn, and returns whether it was taken. None is while a pilot or a replay steers.
    pub fn turn(&mut self, direction: Direction) -> bool {
        self.turn_of(0, direction)
    }

    /// The same for that seat. None is taken for a snake that is dead.
    pub fn turn_of(&mut self, seat: usize, direction: Direction) -> bool {
        let Contestant { snake, dizzy, .. } = self.record.game().contestant(seat);
        let is_person = self.is_person(seat);
        let turn = if *dizzy > 0 && is_person { direction.opposite() } else { direction };
        let is_taken = self.can_move(seat) && self.drivers[seat].queue().is_some_and(|queue| queue.offer(turn, snake));
        if is_taken {
            self.record.reserve_turns(seat, TurnQueue::CAPACITY);
        }
        if is_taken && is_person {
            self.pacer.end_grace(self.game().interval());
        }
        is_taken
    }

    /// Holds that seat's dash or lets it go, and returns whether the seat has one: only a person or a bot in a meadow does.
    /// It stays held through a crash.
    pub fn dash_of(&mut self, seat: usize, is_held: bool) -> bool {
        let is_meadow = self.game().rules().is_meadow();
        let Some(queue) = self.drivers[seat].queue().filter(|_| is_meadow) else { return false };
        // Letting go can save a snake, as a turn can.
        let was_held = std::mem::replace(&mut queue.holds_dash, is_held);
        if was_held && !is_held && self.is_person(seat) {
            self.pacer.end_grace(self.game().interval());
        }
        true
    }

    /// Forgets the turns that wait in that seat's queue.
    pub fn drop_turns(&mut self, seat: usize) {
        if let Some(queue) = self.drivers[seat].queue() {
            queue.drop_turns();
        }
    }

    /// Puts those seats out of this round, as [`Game::forfeit`] does. A watched replay stays as it is.
    ///
    /// A pilot that has chosen its coming step is not asked again.
    pub fn forfeit(&mut self, seats: &[usize]) {
        if self.playback.is_none() {
            self.record.forfeit(seats);
        }
    }

    /// The cells that the pilot means to enter next.
    pub fn plan(&self) -> Vec<Index> {
        if self.can_move(0) { self.drivers[0].plan() } else { Vec::new() }
    }

    /// The direction of the coming step.
    pub fn next_heading(&self) -> Direction {
        self.next_heading_of(0)
    }

    /// The same for that seat.
    pub fn next_heading_of(&self, seat: usize) -> Direction {
        self.next_action_of(seat).heading
    }

    /// The same, with its gait.
    pub fn next_action_of(&self, seat: usize) -> Action {
        let heading = self.game().contestant(seat).snake.heading();
        match &self.playback {
            _ if !self.can_step() => heading.into(),
            Some(playback) => playback.next_action(&self.record, seat),
            None => self.game().resolve(seat, self.drivers[seat].wanted(heading)),
        }
    }

    /// Plays one step, unless the game or the replay is over.
    pub fn tick(&mut self) {
        if !self.can_step() {
            return;
        }
        if let Some(playback) = &mut self.playback {
            return playback.step(&mut self.record);
        }
        let mut wanted = [None; Rules::MOST_SEATS];
        let mut has_programs = false;
        for (seat, driver) in self.drivers.iter_mut().enumerate() {
            wanted[seat] = driver.wanted(self.record.game().contestant(seat).snake.heading());
            has_programs |= driver.is_program();
            if let Some(queue) = driver.queue() {
                queue.shift();
            }
        }
        if has_programs && self.is_program_helping() {
            self.record.note_help(Help::Pilot);
        }
        self.record.step_by(&|seat| wanted[seat], &|seat| self.drivers[seat].character());
        if !self.game().world().twists().is_empty() {
            self.drop_turns_of_flipped();
        }
        if has_programs {
            for seat in 0..self.drivers.len() {
                self.ask_pilot(seat);
            }
        }
    }

    /// A program in a seat of its own beside a person is a rival. One that steers for a person is help.
    fn is_program_helping(&self) -> bool {
        let mut persons_seats =
            (0..self.drivers.len()).filter(|&seat| self.record.player(seat).kind() == PlayerKind::Person).peekable();
        match persons_seats.peek() {
            Some(_) => persons_seats.any(|seat| self.drivers[seat].is_program() && self.can_move(seat)),
            None => self.drivers.iter().all(Driver::is_program),
        }
    }

    /// Drops queued turns after a flip: they were meant for the other end.
    fn drop_turns_of_flipped(&mut self) {
        for place in 0..self.game().events().len() {
            if let Event::Flipped { seat, .. } = self.game().events()[place] {
                self.drop_turns(seat);
            }
        }
    }

    fn ask_pilot(&mut self, seat: usize) {
        if self.can_move(seat) {
            self.drivers[seat].ask_pilot(&self.record.game().view_of(seat));
        }
    }

    #[inline]
    fn can_step(&self) -> bool {
        !self.game().is_over() && self.last_step().is_none_or(|last| self.game().steps() < last.into())
    }

    fn can_move(&self, seat: usize) -> bool {
        self.game().contestant(seat).is_playing() && self.can_step()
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
        self.pacer.progress(self.game().interval())
    }

    /// The step's interval, and a moment more for a person who is about to die, if that keeps no other person waiting.
    fn wait_ms(&self) -> u32 {
        let mut people = (0..self.drivers.len()).filter(|&seat| self.drivers[seat].is_person());
        let alone = people.next().filter(|&seat| people.next().is_none() && self.can_move(seat));
        let is_forgiven = alone.is_some_and(|seat| {
            let view = self.game().view_of(seat);
            let Action { heading, gait } = self.next_action_of(seat);
            let is_doomed =
                if gait == Gait::Dash { view.dash_target(heading).is_none() } else { view.target(heading).is_err() };
            is_doomed && !view.is_spared()
        });
        self.game().interval() + if is_forgiven { self.game().rules().pace.grace_ms } else { 0 }
    }

    /// See [`Match::outcome`].
    pub fn outcome(&self) -> Outcome {
        self.record.outcome()
    }

    /// See [`Match::wins`].
    pub fn wins(&self, seat: usize) -> u32 {
        self.record.wins(seat)
    }

    /// See [`Match::has_next_round`].
    pub fn has_next_round(&self) -> bool {
        self.record.has_next_round()
    }

    /// See [`Match::played_ms`].
    pub fn played_ms(&self) -> u64 {
        self.record.played_ms()
    }

    /// See [`Match::splits`].
    pub fn splits(&self) -> [Option<u64>; 3] {
        self.record.splits()
    }

    /// Marks the game, and its replay, as helped. A pilot and [`resume`](Self::resume) do so by themselves.
    pub fn note_help(&mut self, help: Help) {
        self.record.note_help(help);
    }

    /// Whether the game had that help.
    pub fn had_help(&self, help: Help) -> bool {
        self.record.had_help(help)
    }

    /// The game so far as URL-safe text.
    ///
    /// # Errors
    ///
    /// [`ReplayError::Outgrown`], once the game has gone past a replay's limits.
    pub fn replay(&self) -> Result<String, ReplayError> {
        if self.playback.is_some() { self.to_match().replay() } else { self.record.replay() }
    }
}

//! A game as it is played: who steers, when steps fall, and the record of it.

mod pacer;
mod queue;

use crate::board::{Direction, Index};
use crate::game::{Game, Status};
use crate::pilot::Pilot;
use crate::replay::{Cursor, Help, Recording, Replay, ReplayError};
use crate::rules::Rules;
use pacer::Pacer;
use queue::TurnQueue;

/// The counts of foods at which the time is noted.
const SPLIT_FOODS: [u32; 3] = [25, 50, 100];

/// Who steers. Programs choose one step ahead, so that the picture can show where the snake is about to go.
enum Driver {
    Player(TurnQueue),
    Pilot(Box<dyn Pilot>, Direction),
    Replay(Box<Replay>, Cursor, Direction),
}

/// A [`Game`] with a turn queue, a clock, a pilot's seat and a recorder.
pub struct Controller {
    game: Game,
    driver: Driver,
    pacer: Pacer,
    recording: Recording,
    played_ms: u64,
    splits: [Option<u64>; SPLIT_FOODS.len()],
}

impl Controller {
    /// Deals a game for a player.
    pub fn new(rules: Rules, seed: u32) -> Self {
        Self::of(Game::new(rules, seed))
    }

    fn of(game: Game) -> Self {
        let driver = Driver::Player(TurnQueue::default());
        Self { game, driver, pacer: Pacer::default(), recording: Recording::default(), played_ms: 0, splits: [None; 3] }
    }

    /// A replay before its first step. It steers itself, and stops at its last step.
    pub fn watch(replay: Replay) -> Self {
        let (game, cursor) = replay.deal();
        let mut controller = Self::of(game);
        controller.recording.inherit_help(&replay);
        controller.driver = Driver::Replay(Box::new(replay), cursor, controller.game.snake().heading());
        controller.choose_ahead();
        controller
    }

    /// A replay played to `step`, or to its end if that comes first, for a player to go on with.
    ///
    /// Step 0 is a new game on the same rules and seed. Any other step before the end counts as [`Help::Rewind`].
    pub fn resume(replay: Replay, step: u32) -> Self {
        let is_rewound = step < replay.steps();
        let mut controller = Self::watch(replay);
        controller.seek(step);
        controller.driver = Driver::Player(TurnQueue::default());
        if step == 0 {
            controller.recording = Recording::default();
        } else if is_rewound {
            controller.note_help(Help::Rewind);
        }
        controller
    }

    /// Moves a watched replay to `step`, or to its end if that comes first. Does nothing to any other game.
    pub fn seek(&mut self, step: u32) {
        let Driver::Replay(replay, ..) = &self.driver else { return };
        let step = u64::from(step.min(replay.steps()));
        if step < self.game.steps() {
            *self = Self::watch(Replay::clone(replay));
        }
        (self.game.steps()..step).for_each(|_| self.tick());
        self.pacer = Pacer::default();
    }

    /// The step at which a watched replay ends.
    pub fn last_step(&self) -> Option<u32> {
        if let Driver::Replay(replay, ..) = &self.driver { Some(replay.steps()) } else { None }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Queues a player's turn, and returns whether it was taken. None is while a pilot or a replay steers.
    pub fn turn(&mut self, direction: Direction) -> bool {
        let is_running = self.can_step();
        let Driver::Player(queue) = &mut self.driver else { return false };
        self.recording.reserve(TurnQueue::CAPACITY);
        let is_taken = is_running && queue.offer(direction, self.game.snake());
        if is_taken {
            self.pacer.end_grace(self.game.interval());
        }
        is_taken
    }

    /// Hands the snake to a pilot, dropping any queued turns, or back to the player. A watched replay stays as it is.
    pub fn set_pilot(&mut self, pilot: Option<Box<dyn Pilot>>) {
        self.driver = match (&self.driver, pilot) {
            (Driver::Replay(..), _) | (Driver::Player(_), None) => return,
            (_, Some(pilot)) => Driver::Pilot(pilot, self.game.snake().heading()),
            (_, None) => Driver::Player(TurnQueue::default()),
        };
        self.choose_ahead();
    }

    /// The cells that the pilot means to enter next.
    pub fn plan(&self) -> Vec<Index> {
        match &self.driver {
            Driver::Pilot(pilot, _) if self.can_step() => pilot.plan(),
            _ => Vec::new(),
        }
    }

    /// The direction of the coming step.
    #[inline]
    pub fn next_heading(&self) -> Direction {
        if self.can_step() { self.coming_heading() } else { self.game.snake().heading() }
    }

    #[inline]
    fn coming_heading(&self) -> Direction {
        let snake = self.game.snake();
        let wanted = match &self.driver {
            Driver::Player(queue) => queue.first(),
            Driver::Pilot(_, chosen) | Driver::Replay(_, _, chosen) => Some(*chosen),
        };
        wanted.map_or(snake.heading(), |wanted| snake.resolve(wanted))
    }

    /// Plays one step, unless the game or the replay is over.
    pub fn tick(&mut self) {
        if !self.can_step() {
            return;
        }
        let (from, to) = (self.game.snake().heading(), self.coming_heading());
        self.played_ms += u64::from(self.game.interval());
        self.game.step(to);
        if to != from {
            self.recording.note_turn(self.game.steps(), from, to);
        }
        if self.game.meal().is_some()
            && let Some(split) = SPLIT_FOODS.iter().position(|&foods| foods == self.game.eaten())
        {
            self.splits[split].get_or_insert(self.played_ms);
        }
        match &mut self.driver {
            Driver::Player(queue) => return queue.shift(),
            Driver::Pilot(..) => self.note_help(Help::Pilot),
            Driver::Replay(..) => {}
        }
        self.choose_ahead();
    }

    fn choose_ahead(&mut self) {
        if !self.can_step() {
            return;
        }
        match &mut self.driver {
            Driver::Player(_) => {}
            Driver::Pilot(pilot, chosen) => *chosen = pilot.steer(&self.game.view()),
            // A replay was played through when it was read, so this cannot fail.
            Driver::Replay(replay, cursor, chosen) => *chosen = replay.direction(cursor, &self.game).unwrap_or(*chosen),
        }
    }

    #[inline]
    fn can_step(&self) -> bool {
        self.game.status() == Status::Running && self.last_step().is_none_or(|last| self.game.steps() < last.into())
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

    /// The step's interval, and a moment more for a player who is about to die.
    fn wait_ms(&self) -> u32 {
        let is_forgiven = matches!(self.driver, Driver::Player(_)) && self.is_step_fatal();
        self.game.interval() + if is_forgiven { self.game.rules().pace.grace_ms } else { 0 }
    }

    fn is_step_fatal(&self) -> bool {
        self.game.view().target(self.next_heading()).is_err()
    }

    /// The playing time in ms at 25, 50 and 100 foods, as the sum of the steps' intervals.
    pub fn splits(&self) -> [Option<u64>; 3] {
        self.splits
    }

    /// Marks the game, and its replay, as helped. A [`Pilot`] and [`resume`](Self::resume) do so by themselves.
    pub fn note_help(&mut self, help: Help) {
        self.recording.note_help(help);
    }

    /// Whether the game had that help.
    pub fn had_help(&self, help: Help) -> bool {
        self.recording.had_help(help)
    }

    /// The game so far as URL-safe text.
    pub fn replay(&self) -> Result<String, ReplayError> {
        self.recording.text(&self.game)
    }
}

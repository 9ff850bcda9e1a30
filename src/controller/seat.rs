//! Who steers one snake, and the log of where they steered it.

use super::queue::TurnQueue;
use crate::board::{Direction, Index};
use crate::pilot::Pilot;
use crate::replay::{Cursor, Part, Replay, Turns};
use crate::snake::Snake;
use crate::world::{Contestant, View};

#[derive(Default)]
pub(super) struct Seat {
    driver: Driver,
    /// Empty while a replay drives, since the replay holds the turns.
    log: Turns,
    /// The name of the pilot or bot that had the seat on the first step. It is empty for a person.
    pub player: String,
    /// The rounds of this match that it had won before this one.
    pub wins: u32,
}

enum Driver {
    Person(TurnQueue),
    /// A program outside the engine. It queues turns as a person does, but nothing swaps them or waits for them.
    Bot(TurnQueue),
    /// A pilot chooses one step ahead, so that the picture can show where the snake is about to go.
    Pilot {
        pilot: Box<dyn Pilot>,
        chosen: Option<Direction>,
    },
    Replay {
        replay: Replay,
        seat: usize,
        cursor: Cursor,
    },
}

impl Default for Driver {
    fn default() -> Self {
        Self::Person(TurnQueue::default())
    }
}

impl Seat {
    /// That seat of a replay, with the turns before the cursor played.
    pub fn replay(replay: &Replay, seat: usize, cursor: Cursor) -> Self {
        let driver = Driver::Replay { replay: replay.clone(), seat, cursor };
        let Part { player, wins, .. } = replay.part(seat);
        Self { driver, log: Turns::default(), player: player.clone(), wins: *wins }
    }

    #[inline]
    pub fn is_person(&self) -> bool {
        matches!(self.driver, Driver::Person(_))
    }

    pub fn is_bot(&self) -> bool {
        matches!(self.driver, Driver::Bot(_))
    }

    #[inline]
    pub fn is_program(&self) -> bool {
        matches!(self.driver, Driver::Pilot { .. } | Driver::Bot(_))
    }

    /// Queues a person's or a bot's turn, and returns whether it was taken.
    pub fn offer(&mut self, turn: Direction, snake: &Snake) -> bool {
        let (Driver::Person(queue) | Driver::Bot(queue)) = &mut self.driver else { return false };
        self.log.reserve(TurnQueue::CAPACITY);
        queue.offer(turn, snake)
    }

    pub fn drop_turns(&mut self) {
        if let Driver::Person(queue) | Driver::Bot(queue) = &mut self.driver {
            *queue = TurnQueue::default();
        }
    }

    /// Hands the seat to a pilot or to a person. A replay keeps its seat, and a person who stays keeps their queue.
    pub fn set_pilot(&mut self, pilot: Option<Box<dyn Pilot>>) {
        self.driver = match (&self.driver, pilot) {
            (Driver::Replay { .. }, _) | (Driver::Person(_), None) => return,
            (_, Some(pilot)) => Driver::Pilot { pilot, chosen: None },
            (_, None) => Driver::default(),
        };
    }

    /// Hands the seat to a bot. A replay keeps its seat.
    pub fn hand_to_bot(&mut self) {
        if !matches!(self.driver, Driver::Replay { .. }) {
            self.driver = Driver::Bot(TurnQueue::default());
        }
    }

    /// Lets a person go on from the turns so far, whoever made them.
    pub fn hand_to_person(&mut self) {
        self.log = self.turns();
        self.driver = Driver::default();
    }

    /// Has a pilot choose the coming step.
    pub fn ask_pilot(&mut self, view: &View<'_>) {
        if let Driver::Pilot { pilot, chosen } = &mut self.driver {
            *chosen = Some(pilot.steer(view));
        }
    }

    pub fn plan(&self) -> Vec<Index> {
        match &self.driver {
            Driver::Pilot { pilot, .. } => pilot.plan(),
            _ => Vec::new(),
        }
    }

    /// The direction that the snake takes on the coming step, which has the number `step`.
    #[inline(always)]
    pub fn next_heading(&self, step: u64, contestant: &Contestant) -> Direction {
        let heading = contestant.snake.heading();
        let wanted = match &self.driver {
            Driver::Person(queue) | Driver::Bot(queue) => queue.first().unwrap_or(heading),
            Driver::Pilot { chosen, .. } => chosen.unwrap_or(heading),
            Driver::Replay { cursor, .. } => cursor.direction(step, heading),
        };
        contestant.resolve(wanted)
    }

    /// Uses up the input for step number `step`, notes it, and returns it.
    #[inline]
    pub fn take_input(&mut self, step: u64, contestant: &Contestant) -> Direction {
        let input = self.next_heading(step, contestant);
        match &mut self.driver {
            Driver::Person(queue) | Driver::Bot(queue) => queue.shift(),
            Driver::Pilot { .. } => {}
            Driver::Replay { replay, seat, cursor } => {
                cursor.pass(step, &replay.part(*seat).turns).expect("checking the replay read every turn");
                return input;
            }
        }
        if input != contestant.snake.heading() {
            self.log.note(step, contestant.snake.heading(), input);
        }
        input
    }

    /// Its share of a replay of the game so far.
    pub fn part(&self) -> Part {
        Part { player: self.player.clone(), wins: self.wins, turns: self.turns() }
    }

    fn turns(&self) -> Turns {
        match &self.driver {
            Driver::Replay { replay, seat, cursor } => replay.part(*seat).turns.before(cursor),
            _ => self.log.clone(),
        }
    }
}

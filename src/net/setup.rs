//! A room's rules, as its host chooses them.

use serde::{Deserialize, Serialize};

use super::Objection;
use crate::board::Edges;
use crate::level::Level;
use crate::pilot::{Master, Novice, Pilot, Rival};
use crate::rules::{Contest, Mode, Options, Rules, Speed, Tail};
use crate::twist_set::Twists;

const RACE_SEATS: usize = 32;
const MOST_CELLS: u32 = 64 * 64;
const MOST_FOODS: u32 = 16;
pub(super) const SHORTEST_STEP_MS: u32 = 40;
/// Of computers × cells × (1 + twists), for each ms of a step. It lets in seven on the lobby's boards at any named speed.
const MOST_THINKING: u32 = 2_500;
/// Masters share one cap on their search, so one costs as much as seven.
const MASTERS_US: u32 = 2_500;
/// A board of the most cells is half of this, so the rest of a message always fits beside it.
const MOST_MAZE_BYTES: usize = 7_000;

/// What a room plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Duels on one board, until a seat has won three.
    #[default]
    Duel,
    /// One board, and the most points when the clock runs out.
    Arena,
    /// A board for each player with the same seed, and the most points.
    Race,
}

/// A built-in pilot that may have a seat in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are the pilots of these names")]
pub enum Computer {
    Novice,
    Rival,
    Master,
}

impl Computer {
    /// Its pilot's.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Rival => "rival",
            Self::Master => "master",
        }
    }

    pub(super) fn pilot(self) -> Box<dyn Pilot + Send> {
        match self {
            Self::Novice => Box::new(Novice),
            Self::Rival => Box::new(Rival::default()),
            Self::Master => Box::new(Master::default()),
        }
    }
}

/// A room's rules. The number of snakes is not among them: that follows from who is ready.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the others are as in `Options`")]
pub struct Setup {
    pub format: Format,
    /// They take the seats that people leave.
    pub computers: Vec<Computer>,
    /// With none, the mode's own, slowed as far as the players' lines need.
    pub speed: Option<Speed>,
    /// With none, each game has a new one.
    pub seed: Option<u32>,
    /// A maze's text.
    pub level: Option<String>,
    /// By name.
    pub twists: Option<Vec<String>>,
    pub mode: Mode,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub edges: Option<Edges>,
    pub tail: Option<Tail>,
    pub start_length: Option<u32>,
    pub foods: Option<u32>,
    pub goal: Option<u32>,
}

/// About how many µs those computers take over a step. `docs/capacity.md` has the measurements.
pub(super) fn thinking_us(mut computers: impl Iterator<Item = Computer> + Clone, rules: &Rules) -> u32 {
    let each_us = |computer| rules.layout.area() / if computer == Computer::Novice { 128 } else { 24 };
    let plain_us: u32 = computers.clone().map(each_us).sum();
    plain_us + if computers.any(|computer| computer == Computer::Master) { MASTERS_US } else { 0 }
}

impl Setup {
    /// The rules for that many seats.
    ///
    /// # Errors
    ///
    /// For rules that make no game with so many, or that are too dear for a server.
    pub fn rules(&self, seats: usize) -> Result<Rules, Objection> {
        let sides = [self.width, self.height].map(|side| side.unwrap_or(1));
        let maze_bytes = self.level.as_ref().map_or(0, String::len);
        if sides[0].saturating_mul(sides[1]) > MOST_CELLS || maze_bytes > MOST_MAZE_BYTES {
            return Err(Objection::BoardTooLarge);
        }
        let options = self.options(seats).ok_or(Objection::Unplayable)?;
        let rules = Rules::new(&options).or(Err(Objection::Unplayable))?;
        let step_ms = rules.pace.interval(rules.layout.area(), 100);
        let thinking = rules.layout.area() * (1 + rules.twists().names().count() as u32) / step_ms;
        match () {
            () if rules.layout.area() > MOST_CELLS => Err(Objection::BoardTooLarge),
            () if rules.foods() > MOST_FOODS => Err(Objection::TooManyFoods),
            () if step_ms < SHORTEST_STEP_MS => Err(Objection::TooFast),
            () if self.computers.len() >= Rules::MOST_SNAKES => Err(Objection::TooManyComputers),
            () if self.computers.len() as u32 * thinking > MOST_THINKING => Err(Objection::TooManyComputers),
            () => Ok(rules),
        }
    }

    /// The most seats that these rules can be played with.
    ///
    /// # Errors
    ///
    /// If that is fewer than two.
    pub fn seats(&self) -> Result<usize, Objection> {
        self.rules(2)?;
        if self.format == Format::Race {
            return Ok(RACE_SEATS);
        }
        for seats in 3..=Rules::MOST_SNAKES {
            match self.rules(seats) {
                Err(Objection::Unplayable) => return Ok(seats - 1),
                other => drop(other?),
            }
        }
        Ok(Rules::MOST_SNAKES)
    }

    fn options(&self, seats: usize) -> Option<Options> {
        let Self { mode, width, height, edges, tail, start_length, foods, goal, .. } = *self;
        let level = self.level.as_deref().map(Level::parse).transpose().ok()?;
        let twists = match &self.twists {
            Some(names) => Some(names.iter().try_fold(Twists::default(), |twists, name| twists.with(name))?),
            None => None,
        };
        let (snakes, contest) = match self.format {
            Format::Duel => (Some(seats as u32), Some(Contest::Duel)),
            Format::Arena => (Some(seats as u32), Some(Contest::Arena)),
            Format::Race => (None, None),
        };
        let speed = self.speed.unwrap_or_default();
        Some(Options {
            mode,
            width,
            height,
            edges,
            tail,
            start_length,
            foods,
            goal,
            speed,
            level,
            snakes,
            contest,
            twists,
        })
    }
}

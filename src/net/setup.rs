//! A room's rules, as its host chooses them.

use serde::{Deserialize, Serialize};

use super::Objection;
use crate::board::Edges;
use crate::level::Level;
use crate::pilot::{Character, Master, Novice, Pilot, Rival};
use crate::rules::{Contest, Mode, Options, Rules, RulesError, Speed, Tail};
use crate::twist_set::Twists;

const RACE_SEATS: usize = 32;
/// Computers have those that people leave. A lobby's preview counts on its being the usual number.
pub(super) const MEADOW_SEATS: usize = Rules::USUAL_IN_MEADOW;
const MOST_CELLS: u32 = 64 * 64;
const MOST_MEADOW_CELLS: u32 = 128 * 128;
const MOST_FOODS: u32 = 16;
/// For each thousand cells.
const MOST_MEADOW_FOODS: u32 = 40;
pub(super) const SHORTEST_STEP_MS: u32 = 40;
/// Of computers × cells × (1 + twists), for each ms of a step. It lets in seven on the lobby's boards at any named speed.
const MOST_THINKING: u32 = 2_500;
/// Masters share one cap on their search, so one costs as much as seven.
const MASTERS_US: u32 = 2_500;
/// A character looks only round its own head, so the board's size does not count.
const CHARACTER_US: u32 = 15;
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
    /// A wide board with 32 snakes, whose seats people take from computers at any time.
    Meadow,
}

/// A built-in pilot that may have a seat in a room. A host chooses among the first three, and the rest live in the meadow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are the pilots of these names")]
pub enum Computer {
    Novice,
    Rival,
    Master,
    Grazer,
    Hunter,
    Coward,
    Giant,
}

impl Computer {
    /// The one that has that seat of a meadow while no person does.
    pub(super) fn of_meadow(seat: usize) -> Self {
        match Character::of_seat(seat, MEADOW_SEATS) {
            Character::Grazer => Self::Grazer,
            Character::Hunter => Self::Hunter,
            Character::Coward => Self::Coward,
            Character::Giant => Self::Giant,
        }
    }

    fn is_character(self) -> bool {
        !matches!(self, Self::Novice | Self::Rival | Self::Master)
    }

    /// Its pilot's.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Rival => "rival",
            Self::Master => "master",
            Self::Grazer => "grazer",
            Self::Hunter => "hunter",
            Self::Coward => "coward",
            Self::Giant => "giant",
        }
    }

    pub(super) fn pilot(self) -> Box<dyn Pilot + Send> {
        match self {
            Self::Novice => Box::new(Novice),
            Self::Rival => Box::new(Rival::default()),
            Self::Master => Box::new(Master::default()),
            Self::Grazer => Box::new(Character::Grazer),
            Self::Hunter => Box::new(Character::Hunter),
            Self::Coward => Box::new(Character::Coward),
            Self::Giant => Box::new(Character::Giant),
        }
    }
}

/// A room's rules. The number of snakes is not among them: that follows from who is ready.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the others are as in `Options`")]
pub struct Setup {
    pub format: Format,
    /// They take the seats that people leave. A meadow has its own instead.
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
    let each_us = |computer| match computer {
        Computer::Novice => rules.layout.area() / 128,
        Computer::Rival | Computer::Master => rules.layout.area() / 24,
        _ => CHARACTER_US,
    };
    let plain_us: u32 = computers.clone().map(each_us).sum();
    plain_us + if computers.any(|computer| computer == Computer::Master) { MASTERS_US } else { 0 }
}

impl Setup {
    /// The rules for that many seats, or for all of a meadow's.
    ///
    /// # Errors
    ///
    /// For rules that make no game with so many, or that are too dear for a server.
    pub fn rules(&self, seats: usize) -> Result<Rules, Objection> {
        let is_meadow = self.format == Format::Meadow;
        let (most_cells, most_foods) =
            if is_meadow { (MOST_MEADOW_CELLS, MOST_MEADOW_FOODS) } else { (MOST_CELLS, MOST_FOODS) };
        let sides = [self.width, self.height].map(|side| side.unwrap_or(1));
        let maze_bytes = self.level.as_ref().map_or(0, String::len);
        if sides[0].saturating_mul(sides[1]) > most_cells || maze_bytes > MOST_MAZE_BYTES {
            return Err(Objection::BoardTooLarge);
        }
        let options = self.options(seats).ok_or(Objection::Unplayable)?;
        let rules = Rules::new(&options).map_err(|error| match error {
            RulesError::NotInMeadow(..) => Objection::NotInMeadow,
            _ => Objection::Unplayable,
        })?;
        let step_ms = rules.pace.interval(rules.layout.area(), 100);
        let thinking = rules.layout.area() * (1 + rules.twists().names().count() as u32) / step_ms;
        match () {
            () if rules.layout.area() > most_cells => Err(Objection::BoardTooLarge),
            () if rules.foods() > most_foods => Err(Objection::TooManyFoods),
            () if step_ms < SHORTEST_STEP_MS => Err(Objection::TooFast),
            () if self.computers.len() >= Rules::MOST_SNAKES => Err(Objection::TooManyComputers),
            () if self.computers.iter().any(|computer| computer.is_character()) => Err(Objection::Unplayable),
            () if !is_meadow && self.computers.len() as u32 * thinking > MOST_THINKING => {
                Err(Objection::TooManyComputers)
            }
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
        match self.format {
            Format::Race => return Ok(RACE_SEATS),
            Format::Meadow => return Ok(MEADOW_SEATS),
            Format::Duel | Format::Arena => {}
        }
        for seats in 3..=Rules::MOST_SNAKES {
            match self.rules(seats) {
                Err(Objection::Unplayable) => return Ok(seats - 1),
                other => drop(other?),
            }
        }
        Ok(Rules::MOST_SNAKES)
    }

    /// The computers that play beside so many people, as far as there are seats.
    pub fn computers_beside(&self, people: usize) -> Vec<Computer> {
        match self.format {
            Format::Meadow => (people..MEADOW_SEATS).map(Computer::of_meadow).collect(),
            _ => self.computers.clone(),
        }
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
            Format::Meadow => (Some(MEADOW_SEATS as u32), Some(Contest::Meadow)),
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

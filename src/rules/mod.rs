//! Everything that is fixed before a game starts, checked once.

mod contest;
mod feast;
mod meadow;
mod modes;
mod options;
mod pace;
mod starts;

pub use crate::mode::Mode;
pub use contest::Contest;
pub use feast::Feast;
pub use meadow::Misfit;
pub use options::{Limit, Options, RulesError};
pub(crate) use pace::Pace;
pub use pace::Speed;
pub(crate) use starts::Start;

use crate::board::Board;
use crate::twist_set::{Trait, Twists};

/// Whether the head may enter the cell that the tail leaves on the same step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "net", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Tail {
    /// It may.
    Free,
    /// That kills.
    Solid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    Points,
    Length,
}

/// A playable set of rules. With a seed and the turns, it decides a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) mode: Mode,
    pub(crate) name: String,
    /// The board with its stones and nothing else.
    pub(crate) layout: Board,
    /// By seat.
    pub(crate) starts: Vec<Start>,
    /// Only several snakes have one.
    pub(crate) contest: Option<Contest>,
    pub(crate) twists: Twists,
    pub(crate) tail: Tail,
    pub(crate) foods: u32,
    pub(crate) goal: u32,
    pub(crate) pace: Pace,
    pub(crate) scoring: Scoring,
    pub(crate) feast: Option<Feast>,
}

impl Rules {
    /// The most snakes in a duel or an arena.
    pub const MOST_SNAKES: usize = crate::level::MOST_HEADS;
    /// The most snakes in any game, which only a meadow has.
    pub const MOST_SEATS: usize = 48;

    /// Checks the options and fills in what they leave out.
    ///
    /// # Errors
    ///
    /// For an option out of range, twists that conflict, a maze that cannot be played, more snakes than fit, or what has
    /// no place in the meadow.
    pub fn new(options: &Options) -> Result<Self, RulesError> {
        if options.contest == Some(Contest::Meadow) {
            return Self::of_meadow(options);
        }
        let defaults = options.mode.defaults();
        let level = options.level.as_ref();
        let snakes = Limit::snakes(options.contest).check(options.snakes.unwrap_or(1))?;
        let contest = (snakes > 1).then(|| options.contest.unwrap_or_default());
        let twists = options.twists.or(level.map(|level| level.twists)).unwrap_or_default();
        if let Some([one, other]) = twists.conflict() {
            return Err(RulesError::TwistConflict(one, other));
        }
        let (layout, heads) = starts::lay_out(options, snakes, twists.have(Trait::AddsTwin))?;

        let lengths = Limit::start_length(layout.empty_count());
        let least_length =
            if twists.have(Trait::AllowsCrossing) { starts::length_to_cross(&layout, snakes) } else { 1 };
        let usual_length = level.and_then(|level| level.length).unwrap_or(defaults.length.max(least_length));
        let length =
            lengths.check(options.start_length.unwrap_or(usual_length.min(lengths.max / heads.len() as u32).max(1)))?;
        let laid = if defaults.coiled || level.is_some() { 1 } else { starts::room_to_lay(&layout, &heads, length) };

        let mut feast = defaults.feast;
        if let Speed::Fixed(_) = options.speed.checked()? {
            feast = feast.map(|feast| Feast { dyed_step_percent: 100, ..feast });
        }
        Ok(Self {
            mode: options.mode,
            name: level.map_or("", |level| level.name()).into(),
            layout,
            starts: heads
                .into_iter()
                .take(snakes as usize)
                .map(|(head, heading)| Start { head, heading, length, laid })
                .collect(),
            contest,
            twists,
            tail: options.tail.unwrap_or(defaults.tail),
            foods: Limit::FOODS.check(options.foods.unwrap_or(snakes))?,
            goal: options.goal.or(level.and_then(|level| level.goal)).unwrap_or(0),
            pace: defaults.pace.at(options.speed),
            scoring: if snakes > 1 { Scoring::Points } else { defaults.scoring },
            feast,
        })
    }

    /// The mode that gave the defaults.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The maze's name; empty without one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells that are not stone.
    pub fn open_cells(&self) -> u32 {
        self.layout.empty_count()
    }

    /// How many snakes play.
    pub fn snakes(&self) -> usize {
        self.starts.len()
    }

    /// What they play for, if there are several.
    pub fn contest(&self) -> Option<Contest> {
        self.contest
    }

    /// The twists.
    pub fn twists(&self) -> Twists {
        self.twists
    }

    /// Whether some twist changes more than the look.
    pub(crate) fn is_twisted(&self) -> bool {
        self.twists.change_rules()
    }

    /// Each snake's length before its first step.
    pub fn start_length(&self) -> u32 {
        self.starts[0].length
    }

    /// Whether the head may follow right behind the tail.
    pub fn tail(&self) -> Tail {
        self.tail
    }

    /// How many ordinary foods are on the board while there is room.
    pub fn foods(&self) -> u32 {
        self.foods
    }

    /// Ordinary foods to eat for a win; 0 for none.
    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// The special foods' numbers, where there are any.
    pub fn feast(&self) -> Option<&Feast> {
        self.feast.as_ref()
    }
}

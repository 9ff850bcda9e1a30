//! A game as text: its rules, its seed and its turns. `docs/formats.md` describes the format.

mod bits;
mod check;
mod crc;
mod envelope;
mod error;
mod help;
mod key;
mod log;
mod run;
mod v1;
mod v2;
mod verify;

use std::sync::Arc;

pub(crate) use check::Check;
pub use error::ReplayError;
pub use help::Help;
pub(crate) use help::Helps;
pub(crate) use log::{Bookmark, Log};
pub use run::Run;
pub use verify::{Deal, VerifyError};

use crate::game::Game;
use crate::pilot::Character;
use crate::player::Player;
use crate::rules::Rules;
use crate::stopwatch::Stopwatch;
use crate::world::work;

pub(crate) const MAX_BYTES: usize = 4_000_000;
const MAX_STEPS: u64 = 10_000_000;
/// The most [`work`] that playing a replay may take.
const MAX_WORK: u64 = 100_000_000 * work::PLAIN_STEP;

/// A recorded game that is known to play through to its last step.
///
/// It keeps copies of the game at intervals, so that seeking costs about the same anywhere. Clones share them.
#[derive(Clone, Debug)]
pub struct Replay(Arc<Checked>);

#[derive(Debug)]
struct Checked {
    script: Script,
    /// In order, from step 0 to the last step.
    copies: Vec<Moment>,
}

/// What a payload claims. Only playing it shows whether the claim is true.
#[derive(Debug)]
struct Script {
    rules: Rules,
    seed: u32,
    steps: u32,
    helps: Helps,
    /// The step at which a snake that was cut off was first rescued.
    first_rescue: Option<u64>,
    forfeits: Vec<Forfeit>,
    /// By seat.
    parts: Vec<Part>,
}

impl Script {
    fn read(text: &str) -> Result<Self, ReplayError> {
        let contents = envelope::open(text)?;
        match contents.version {
            v1::VERSION => v1::read(&contents.payload),
            v2::VERSION => v2::read(&contents.payload),
            _ => Err(ReplayError::Newer),
        }
    }

    /// Makes the forfeits that came after the game's last step.
    #[inline]
    fn make_forfeits(&self, game: &mut Game) {
        if !self.forfeits.is_empty() {
            let due = self.forfeits.iter().filter(|forfeit| forfeit.step == game.steps());
            game.forfeit(&Vec::from_iter(due.map(|forfeit| forfeit.seat)));
        }
    }
}

/// One seat's share of a replay.
#[derive(Clone, Debug, Default)]
pub(crate) struct Part {
    pub player: Player,
    /// The rounds of this match that it had won before this one.
    pub wins: u32,
    pub log: Log,
    /// The meadow's character that has made every choice so far. The text then holds that, and not the log.
    pub character: Option<Character>,
}

/// A seat that forfeited once that many steps had been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Forfeit {
    seat: usize,
    step: u64,
}

/// Those of the game so far, by seat.
fn forfeits_in(game: &Game) -> Vec<Forfeit> {
    let forfeited = game.contestants().iter().enumerate().filter(|(_, one)| one.has_forfeited());
    forfeited.filter_map(|(seat, one)| Some(Forfeit { seat, step: one.exit?.step })).collect()
}

/// Everything that is needed to go on with a replay from one of its steps.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub game: Game,
    /// By seat.
    pub bookmarks: Vec<Bookmark>,
    pub stopwatch: Stopwatch,
}

impl Replay {
    /// Reads a replay and checks it by playing it. White space in it is ignored, and so is any text after it.
    ///
    /// # Errors
    ///
    /// For a text that is no replay, or one that was cut, altered, made by a later release or is over a limit.
    pub fn parse(text: &str) -> Result<Self, ReplayError> {
        Check::new(text)?.finish()
    }

    /// The rules and the seed that a replay claims, with no step played. Compare them with the game that was issued
    /// before paying for [`parse`](Self::parse).
    ///
    /// # Errors
    ///
    /// As for `parse`, but for what only playing can show.
    pub fn deal_of(text: &str) -> Result<(Rules, u32), ReplayError> {
        Script::read(text).map(|script| (script.rules, script.seed))
    }

    /// The number of steps recorded.
    pub fn steps(&self) -> u32 {
        self.0.script.steps
    }

    /// What the first snake had achieved by the last step.
    pub fn run(&self) -> Run {
        let Moment { game, stopwatch, .. } = self.moment_before(u32::MAX);
        Run::of(game, stopwatch, self.helps())
    }

    /// Makes the forfeits that came after the game's last step.
    #[inline]
    pub(crate) fn make_forfeits(&self, game: &mut Game) {
        self.0.script.make_forfeits(game);
    }

    pub(crate) fn helps(&self) -> Helps {
        self.0.script.helps
    }

    #[inline]
    pub(crate) fn part(&self, seat: usize) -> &Part {
        &self.0.script.parts[seat]
    }

    /// The latest copy that is not past `step`.
    pub(crate) fn moment_before(&self, step: u32) -> &Moment {
        let copies = &self.0.copies;
        &copies[copies.partition_point(|copy| copy.game.steps() <= step.into()) - 1]
    }
}

/// A game as text, in the lowest version that can hold it.
pub(crate) fn write(game: &Game, helps: Helps, parts: &[Part]) -> Result<String, ReplayError> {
    // A text that its own check would refuse must not take the place of the last one that it would not.
    if game.steps() > MAX_STEPS || game.work() > MAX_WORK {
        return Err(ReplayError::Outgrown);
    }
    let is_plain = game.rules().twists.is_empty() && game.board().warps.is_empty() && forfeits_in(game).is_empty();
    match parts {
        [alone] if is_plain && alone.player == Player::default() => {
            envelope::seal(v1::VERSION, &v1::write(game, helps, &alone.log.turns)?)
        }
        _ => envelope::seal(v2::VERSION, &v2::write(game, helps, parts)?),
    }
}

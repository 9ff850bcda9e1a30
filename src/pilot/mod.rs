//! Programs that steer.

mod champion;
mod characters;
mod greedy;
mod rivals;
mod wayfinder;

pub use champion::Champion;
pub use characters::Character;
pub use greedy::Greedy;
pub use rivals::{Master, Novice, Rival};

use crate::action::Action;
use crate::board::{Direction, Index};
use crate::player::UNNAMED_PROGRAM;
use crate::rules::Rules;
use crate::world::View;

/// Something that steers a snake. It sees the board and never the generator, so it cannot know the next food.
///
/// A pilot may be handed a game at any step. From then on it is asked once for each step that its snake takes, and
/// its answer is played.
pub trait Pilot {
    /// The direction of the coming step.
    fn steer(&mut self, view: &View<'_>) -> Direction;

    /// The same with its gait, for a pilot that dashes in the meadow. A controller asks this in the place of `steer`.
    fn act(&mut self, view: &View<'_>) -> Action {
        self.steer(view).into()
    }

    /// The character whose every choice it makes. A replay then leaves its turns out, so no other pilot may claim one.
    #[doc(hidden)]
    fn character(&self) -> Option<Character> {
        None
    }

    /// The cells that it means to enter, in order, from the step that it last chose. Empty if it does not plan ahead.
    fn plan(&self) -> Vec<Index> {
        Vec::new()
    }

    /// What a replay of several snakes calls it.
    fn name(&self) -> &str {
        UNNAMED_PROGRAM
    }
}

/// A function that makes a fresh pilot.
#[doc(alias = "factory", alias = "constructor")]
pub type Hire = fn() -> Box<dyn Pilot>;

/// The built-in pilots by name.
pub const PILOTS: &[(&str, Hire)] = &[
    ("greedy", || Box::new(Greedy)),
    ("champion", || Box::new(Champion::default())),
    ("novice", || Box::new(Novice)),
    ("rival", || Box::new(Rival::default())),
    ("master", || Box::new(Master::default())),
    ("grazer", || Box::new(Character::Grazer)),
    ("hunter", || Box::new(Character::Hunter)),
    ("coward", || Box::new(Character::Coward)),
    ("giant", || Box::new(Character::Giant)),
];

/// The name of the built-in pilot that plays these rules best.
pub fn best_for(rules: &Rules) -> &'static str {
    if is_beyond_champion(rules) { "master" } else { "champion" }
}

/// Champion's ring needs a board that stays as it is, and on which neighbours lie side by side.
fn is_beyond_champion(rules: &Rules) -> bool {
    rules.contest().is_some() || rules.is_twisted() || !rules.layout.warps.is_empty()
}

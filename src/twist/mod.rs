//! Twists: changes to the rules that the step runs without naming them. `docs/architecture.md` says how to add one.

mod arrows;
mod beads;
mod crates;
mod dark;
mod feast;
mod flip;
mod keys;
mod mice;
mod mines;
mod mirror;
mod peace;
mod poison;
mod portals;
mod rescue;
mod set;
mod shields;
mod statues;
#[cfg(test)]
mod tests;
mod walls;
mod wings;

pub use feast::Special;
pub use set::Twists;

use crate::board::{Board, Index};
use crate::checksum::Checksum;
use crate::event::Event;
use crate::rules::Rules;
use crate::view::{Move, View};
use crate::world::{Contestant, Editor, World};

/// Every twist with its name, in the order in which their hooks run. Replays store a twist as its place here, so a new
/// one goes last. The first is Feast's special foods, which a mode turns on and no name does.
static ALL: &[(&str, &dyn Twist)] = &[
    ("", &feast::SpecialFoods),
    // First, so that whatever a meal raises keeps clear of the new head.
    ("flip", &flip::Flip),
    ("walls", &walls::Walls),
    ("portals", &portals::Portals),
    ("statues", &statues::Statues),
    ("wings", &wings::Wings),
    ("mice", &mice::Mice),
    ("poison", &poison::Poison),
    ("keys", &keys::Keys),
    ("crates", &crates::Crates),
    ("mines", &mines::Mines),
    ("shields", &shields::Shields),
    ("arrows", &arrows::Arrows),
    ("beads", &beads::Beads),
    ("mirror", &mirror::Mirror),
    ("dark", &dark::Dark),
    ("peace", &peace::Peace),
];

/// The pairs that cannot go together.
const CONFLICTS: [[&str; 2]; 5] = [
    // Each wants to be what stands between the snake and its food.
    ["keys", "crates"],
    // Each would move a snake or a thing on one side of the board and not on the other.
    ["mirror", "portals"],
    ["mirror", "crates"],
    ["mirror", "arrows"],
    // A twin's gaps would not match the snake's on most boards.
    ["mirror", "beads"],
];

/// Something that the rest of the engine must know about a twist, though it never asks for one by name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trait {
    /// It changes only what is shown.
    OnlyLooks,
    /// Each snake also covers the cells opposite its own.
    Doubles,
    /// Two parts of snakes can lie on one cell. Snakes then start long, so that there is something to cross.
    Crosses,
    /// A snake that would crash waits instead.
    Spares,
    /// It changes where a head goes, or how food is got, in a way that the cells alone do not show.
    Bends,
    /// It has a say in where a lone snake's first foods lie, through [`Twist::teaches_at`].
    Teaches,
}

/// The places where a twist can change a game. A hook that it leaves out changes nothing.
pub(crate) trait Twist: Sync {
    fn traits(&self) -> &'static [Trait] {
        &[]
    }

    /// Whether going for a food on this cell would show a newcomer the twist. A lone snake's first foods are dealt so.
    fn teaches_at(&self, _world: &World, _floor: &Board, _cell: Index) -> bool {
        true
    }

    /// A food has been dealt. The twist may add things to its group, or turn it into something that is not food yet.
    fn dealt(&self, _editor: &mut Editor<'_>, _food: Index, _group: u32) {}

    /// A food has become ready to eat.
    fn ripened(&self, _editor: &mut Editor<'_>, _food: Index, _group: u32) {}

    /// A head that leaves `from` would make this step. It must be pure, since it also serves warnings and pilots.
    ///
    /// Pilots do not ask about a step onto an empty cell unless it is a head's next one, so leave any other as it is.
    fn aim(&self, _view: &View<'_>, _from: Index, _step: &mut Move) {}

    /// A head has landed on this cell, and found no ordinary food there but perhaps some twist's thing.
    fn entered(&self, _editor: &mut Editor<'_>, _seat: usize, _cell: Index) {}

    /// That snake has eaten an ordinary food.
    fn ate(&self, _editor: &mut Editor<'_>, _seat: usize) {}

    /// Something was taken off this cell uneaten.
    fn vanished(&self, _editor: &mut Editor<'_>, _cell: Index) {}

    /// Every living snake has moved and eaten.
    fn after_step(&self, _editor: &mut Editor<'_>) {}

    /// Ordinary food has no empty cell to land on, or a snake no way to it. The twist should clear what it can spare.
    fn make_room(&self, _editor: &mut Editor<'_>) {}

    /// What an ordinary food is worth to this snake, given what it is worth so far.
    fn food_points(&self, _rules: &Rules, _eater: &Contestant, points: u32) -> u32 {
        points
    }

    /// How long the coming step takes as a percentage of the usual time, given the last step and the percentage so far.
    fn step_percent(&self, _rules: &Rules, _contestants: &[Contestant], _events: &[Event], percent: u32) -> u32 {
        percent
    }

    /// For pilots: about how many steps it would take to get a food out of the twist's things, given those to each cell.
    fn steps_to_food(&self, _view: &View<'_>, _steps: &dyn Fn(Index) -> u32) -> u32 {
        Board::UNREACHED
    }
}

/// What the twists remember beside their things. It is part of the world, so copying and seeking need no code for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct States {
    pub feast: feast::State,
    pub rescue: rescue::State,
}

impl States {
    /// Forgets whatever chance has decided and the board does not show yet.
    pub fn forget_secrets(&mut self) {
        let Self { feast, rescue: _ } = self;
        feast.forget_wait();
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        // Whether a game may be rescued is no part of its position, and a rescue shows on the board.
        let Self { feast, rescue: _ } = self;
        feast.add_to(sum);
    }
}

//! What rival and master share: they size up the game, and set a search to work on it.

use super::instinct::{find_way, is_contested, target, toward_food, whim};
use super::model::{FOE, KEPT_CELLS, ME, MOST_STEPS, Model};
use super::search::{Hints, Search};
use super::value::{Goal, Judge};
use crate::board::Direction;
use crate::pilot::{Character, Pilot};
use crate::rules::Contest;
use crate::twist_set::Trait;
use crate::world::View;

/// The cost of a first step that another head could contest and not lose, unless the search has the only other snake.
const RISK: i32 = 2000;
/// The bonus for a first step toward food, which draws the pilot to food beyond the flood's horizon.
const PULL: i32 = 4;
/// The bonus grows by one for each step without a meal beyond this many horizons, up to [`MOST_PULL`] in a contest.
const PATIENCE: u32 = 2;
const MOST_PULL: u32 = 40;
/// There is no bonus with this lead over the last foe.
const ENOUGH_LEAD: i32 = 6;
/// Alone, the pilot takes any risk for food once it has gone this many steps for each cell without it.
const STARVING: u32 = 4;
/// Unless it is the last in a duel, the foe's moves are searched only within this distance.
const NEAR: u32 = 7;

/// How hard the pilot thinks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// One step of its own, with no thought of attack.
    Glance,
    /// As far as this much work reaches.
    Search(i32),
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    /// The snake's length, and the steps for which that has stayed the same.
    length: u32,
    hunger: u32,
    hints: Hints,
}

impl Player {
    pub fn choose(&mut self, view: &View<'_>, effort: Effort) -> Direction {
        // The search has room for eight snakes, and knows nothing of the dash.
        if view.rules.is_meadow() {
            return if effort == Effort::Glance { Character::Grazer } else { Character::Giant }.steer(view);
        }
        self.hunger = if self.length == view.snake.length() { self.hunger.saturating_add(1) } else { 0 };
        self.length = view.snake.length();
        let is_starving = self.hunger > STARVING * view.board.area();
        // Among stones the search can be drawn to a food that it has no way to, and circle before it.
        let has_stones = view.rules.open_cells() < view.board.area() || view.rules.is_twisted();
        let is_lost = has_stones && self.hunger > view.board.width() + view.board.height();
        if view.twists.have(Trait::AltersMovement) || (is_lost && view.rules.contest() != Some(Contest::Duel)) {
            return find_way(view, !is_starving);
        }
        let to_food = toward_food(view);
        let (model, position) = Model::new(view);
        if model.is_alone && is_starving {
            // The odd whim breaks a loop from which no food is in reach.
            let whim = Direction::Up.turned(whim(view));
            return if self.hunger.is_multiple_of(64) && target(view, whim).is_some() { whim } else { to_food };
        }

        let hunts = effort != Effort::Glance && position.runners[FOE].is_alive;
        let goal = match view.rules.contest() {
            Some(Contest::Arena | Contest::Meadow) => Goal::Score,
            Some(Contest::Duel) if hunts && model.snakes == 2 => Goal::Outlive,
            Some(Contest::Duel) | None => Goal::Survive,
        };
        // Alone, it is safe only if it can last until its whole body has moved on.
        let horizon = (model.window.width + model.window.height).max(if model.is_alone { self.length } else { 0 });
        let horizon = horizon.min(KEPT_CELLS as u32 - MOST_STEPS);
        let first_length = position.runners[ME].length;

        let mut allowed = 0;
        let mut bias = [0; 4];
        if goal != Goal::Outlive || first_length < position.runners[FOE].length + ENOUGH_LEAD {
            let appetite = self.hunger.saturating_sub(PATIENCE * horizon);
            bias[to_food as usize] = PULL + if model.is_alone { appetite } else { appetite.min(MOST_PULL) } as i32;
        }
        for way in Direction::ALL {
            let Some(cell) = target(view, way) else { continue };
            allowed |= 1 << way as u8;
            if goal != Goal::Outlive && is_contested(view, cell) {
                bias[way as usize] -= RISK;
            }
        }

        let (work, most_depth) = match effort {
            Effort::Glance => (i32::MAX, 1),
            Effort::Search(work) => (work, MOST_STEPS),
        };
        let mut search = Search {
            foe_replies: goal == Goal::Outlive || hunts && model.gap <= NEAR,
            model,
            judge: Judge { goal, horizon: horizon as i32, first_length },
            hints: &mut self.hints,
            now: view.steps as u32,
            allowed,
            bias,
            choice: to_food as u8,
            work,
        };
        search.deepen(&position, most_depth);
        Direction::Up.turned(search.choice.into())
    }
}

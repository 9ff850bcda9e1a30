//! A pilot that fills the board.

mod distance;
mod escape;
mod lanes;
mod position;
mod ring;
mod search;
mod value;

use super::Pilot;
use crate::board::{Direction, Index};
use crate::game::View;
use lanes::Lanes;
use position::Position;
use search::{STEP, Search};

const SLACK: u32 = 16;
const CANDIDATES: u32 = 12;
const MESS: u32 = 64;
const PATH_STEP: u32 = 32;

/// Where a path may go.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Moves {
    /// Along the lanes, but for steps that the tail will have passed by the meal.
    Lanes,
    /// Anywhere.
    Any,
}

/// Fills the board, and quickly.
#[derive(Clone, Debug, Default)]
pub struct Champion {
    lanes: Lanes,
    /// The cells to enter, of which the first `taken` have been.
    route: Vec<Index>,
    taken: usize,
    /// How much of the route to take before thinking again.
    committed: usize,
    /// Steps since the last meal.
    hunger: u32,
    /// The game's step count at the next call, if it is the same game.
    next_step: u64,
    /// Whether the route is a walk along a ring.
    on_ring: bool,
}

impl Pilot for Champion {
    fn steer(&mut self, view: &View<'_>) -> Direction {
        let head = view.snake.head();
        if view.steps != self.next_step || self.route.get(self.taken.wrapping_sub(1)) != Some(&head) {
            *self = Self { lanes: best_lanes(view), ..Self::default() };
        }
        if self.taken == self.committed {
            self.think(view);
        }
        let next = self.route.get(self.taken).copied();
        let eats = next.is_some_and(|cell| view.foods.contains(&cell));
        self.hunger = if eats { 0 } else { self.hunger + 1 };
        self.taken += 1;
        self.next_step = view.steps + 1;
        let way = self.lanes.site(head).around.iter().position(|&cell| Some(cell) == next);
        way.map_or(view.snake.heading(), |way| Direction::ALL[way])
    }

    fn plan(&self) -> Vec<Index> {
        self.route.get(self.taken.saturating_sub(1)..).unwrap_or_default().to_vec()
    }
}

impl Champion {
    fn think(&mut self, view: &View<'_>) {
        let position = Position::new(view, &self.lanes);
        let stones = view.rules.open_cells() < view.board.area();
        let safe = !stones && position.flawed_for() == 0;
        let starving = self.hunger > 4 * view.rules.open_cells();
        let mut path = None;
        if !stones {
            path = hunt(view, &position, Moves::Lanes, if safe { Demand::Ring } else { Demand::Escape });
        }
        if path.is_none() && !safe {
            path = hunt(view, &position, Moves::Any, if starving { Demand::Nothing } else { Demand::Escape });
        }
        let on_ring = self.on_ring && self.taken < self.route.len();
        self.on_ring = safe && path.is_none();
        let (route, committed) = match path {
            Some(path) => (path, usize::MAX),
            None if safe && on_ring => (self.route[self.taken..].to_vec(), 4),
            None if safe => (ring::walk(&position, view.foods), 4),
            None => {
                let variety =
                    if self.hunger > position.length { (view.steps as u32).wrapping_mul(0x9E37_79B9) >> 16 } else { 0 };
                let mut escape = escape::find(&position, 1, variety);
                if !escape.lasts {
                    escape = escape::find(&position, 0, variety);
                }
                (escape.path, 1)
            }
        };
        (self.committed, self.taken, self.route) = (committed.min(route.len()), 0, route);
    }
}

/// What a meal must leave the snake.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demand {
    Ring,
    Escape,
    Nothing,
}

/// The best path to a food, if one meets the demand.
fn hunt(view: &View<'_>, position: &Position<'_>, moves: Moves, demand: Demand) -> Option<Vec<Index>> {
    let times = distance::meal_times(position, moves);
    let soonest = view.foods.iter().map(|&food| times[food as usize]).min().filter(|&time| time < distance::FAR)?;
    let goal = view.rules.goal();
    let wins = position.length + 1 == view.rules.open_cells()
        || (view.rules.feast().is_none() && position.length + 1 == view.rules.start_length().saturating_add(goal));
    // With two odd sides the last lap follows right behind the tail, which must have uncoiled by then.
    let earliest = if demand == Demand::Ring && view.board.area() % 2 == 1 { view.snake.coiled() + 1 } else { 0 };
    let mut search = Search::run(position, view.foods, moves, earliest, soonest.max(earliest) + SLACK);
    let mut best = (u32::MAX, None);
    for _ in 0..(60_000 / view.board.area()).clamp(1, CANDIDATES) {
        let Some((path, mess)) = search.next_path() else { break };
        let after = position.after(&path);
        let mut cost = path.len() as u32 * PATH_STEP + mess * MESS / 64 + value::cost(&after, moves);
        if cost >= best.0 {
            continue;
        }
        let acceptable = match demand {
            Demand::Ring => after.flawed_for() == 0,
            Demand::Escape if wins || escape::find(&after, 2, 0).lasts => true,
            Demand::Escape => {
                cost += 100 * STEP;
                escape::find(&after, 0, 0).lasts
            }
            Demand::Nothing => true,
        };
        if acceptable && cost < best.0 {
            best = (cost, Some(path));
        }
    }
    best.1
}

/// The mirror image of the lanes that suits the body best.
fn best_lanes(view: &View<'_>) -> Lanes {
    let mut best = (u32::MAX, Lanes::default());
    for mirror in 0..Lanes::MIRRORS {
        let lanes = Lanes::new(view.board, mirror);
        let flaws = Position::new(view, &lanes).flaws;
        if flaws < best.0 {
            best = (flaws, lanes);
        }
        if flaws == 0 {
            break;
        }
    }
    best.1
}

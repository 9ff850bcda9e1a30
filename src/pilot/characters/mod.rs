//! The meadow's computer snakes. Each looks only round its own head, and remembers nothing.
//!
//! A replay holds a character in the place of its turns, so a change to how one plays needs a new revision of the contest.

mod hunt;
mod sight;

use super::Pilot;
use crate::action::{Action, Gait};
use crate::board::{Direction, Index, Touch};
use crate::checksum::Checksum;
use crate::world::{Contestant, View};
use sight::Glimpse;

/// Other heads count within this many steps.
const NEIGHBOURHOOD: u32 = 11;
/// It does not turn into another's lane this near to its head. A person needs about that long to see it and turn.
const FAIR_WARNING: i32 = 3;
/// A snake that is caught napping overlooks this many cells at the front of another.
const FRESH_CELLS: usize = 9;

/// A snake that dashes across its path catches it napping so many times as often.
const SURPRISE: u32 = 3;

// What a way is worth, beside the scent of food, which is up to about a thousand.
const FOR_GOING_STRAIGHT: i32 = 12;
const FOR_NEARING_PATCH: i32 = 16;
const FOR_PURSUIT: i32 = 1200;
const PER_CELL_OF_ROOM: i32 = 300;
const AGAINST_MEETING: i32 = 5000;
const AGAINST_CUTTING_IN: i32 = 4000;

/// A computer snake of the meadow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Character {
    /// It minds its food, and is easily cut off.
    Grazer,
    /// It dashes alongside a snake, and turns across its path.
    Hunter,
    /// It keeps away from other heads, and bolts from one that comes close.
    Coward,
    /// It looks furthest, seldom naps and never dashes, and so it grows.
    Giant,
}

struct Temper {
    name: &'static str,
    /// How many cells it looks over for each way.
    sight: u32,
    /// The percentage of the time for which it is slow to see a snake walk across its path.
    drowsiness: u32,
    /// The percentage of the time for which it looks for food. For the rest it strolls, and eats what lies in its way.
    appetite: u32,
    /// How much it dislikes each step nearer to another head.
    shyness: i32,
}

impl Character {
    /// Replays store a character as its place here.
    pub(crate) const ALL: [Self; 4] = [Self::Grazer, Self::Hunter, Self::Coward, Self::Giant];

    /// The one that lives in that seat of a meadow with so many. People take the first seats, so the giant has the last.
    pub fn of_seat(seat: usize, snakes: usize) -> Self {
        const MIX: [Character; 7] = {
            use Character::{Coward, Grazer, Hunter};
            [Grazer, Hunter, Grazer, Coward, Grazer, Hunter, Grazer]
        };
        if seat + 1 == snakes { Self::Giant } else { MIX[seat % MIX.len()] }
    }

    fn temper(self) -> &'static Temper {
        const TEMPERS: [Temper; 4] = [
            Temper { name: "grazer", sight: 40, drowsiness: 26, appetite: 50, shyness: 0 },
            Temper { name: "hunter", sight: 40, drowsiness: 20, appetite: 80, shyness: 0 },
            Temper { name: "coward", sight: 40, drowsiness: 20, appetite: 55, shyness: 90 },
            Temper { name: "giant", sight: 200, drowsiness: 4, appetite: 100, shyness: 25 },
        ];
        &TEMPERS[self as usize]
    }

    pub(crate) fn choose(self, view: &View<'_>) -> Action {
        let heading = view.snake.heading();
        let head = view.snake.head();
        let is_near = |&(seat, one): &(usize, &Contestant)| {
            seat != view.seat && one.is_on_board() && view.board.distance(head, one.snake.head()) <= NEIGHBOURHOOD
        };
        let neighbours =
            Vec::from_iter(view.world.contestants().iter().enumerate().filter(is_near).map(|(_, one)| one));
        if self.is_caught_napping(view, &neighbours) {
            return heading.into();
        }
        let pursuit = if self == Self::Hunter { hunt::pursue(view, &neighbours) } else { None };

        let is_hungry = mood(view, 24) < self.temper().appetite;
        let mut best = (i32::MIN, heading);
        for way in [0, 1, 3].map(|quarters| heading.turned(quarters)) {
            let Ok(cell) = view.target(way) else { continue };
            let Glimpse { room, scent } = sight::look(view, cell, self.temper().sight);
            let worth = if is_hungry { scent } else { 0 } - self.dread(view, &neighbours, cell)
                + PER_CELL_OF_ROOM * room.min(view.snake.length() * 2 + 8) as i32
                + if way == heading { FOR_GOING_STRAIGHT } else { 0 }
                + if nears_patch(view, cell) { FOR_NEARING_PATCH } else { 0 }
                + if pursuit == Some(way) { FOR_PURSUIT } else { 0 };
            if worth > best.0 {
                best = (worth, way);
            }
        }
        let way = best.1;
        let is_scary =
            |other: &&Contestant| view.board.distance(head, other.snake.head()) <= if other.is_dashing { 5 } else { 3 };
        let wants_dash = pursuit == Some(way) || (self == Self::Coward && neighbours.iter().any(is_scary));
        let is_safe =
            |end| self.dread(view, &neighbours, end) < AGAINST_CUTTING_IN && sight::look(view, end, 16).room >= 16;
        let dashes = wants_dash && view.dash_target(way).is_some_and(is_safe);
        Action { heading: way, gait: if dashes { Gait::Dash } else { Gait::Walk } }
    }

    /// Whether another snake has just crossed its path, and it has not noticed. Without this none could be cut off.
    fn is_caught_napping(self, view: &View<'_>, neighbours: &[&Contestant]) -> bool {
        let mut lane =
            std::iter::successors(Some(view.snake.head()), |&cell| view.board.neighbour(cell, view.snake.heading()));
        lane.next();
        let Some(block) = lane
            .take(FAIR_WARNING as usize + 1)
            .find(|&cell| !matches!(view.board.get(cell).touch(), Touch::Pass | Touch::Feed))
        else {
            return false;
        };
        let crosser = neighbours.iter().find(|other| other.cells().take(FRESH_CELLS).any(|cell| cell == block));
        crosser
            .is_some_and(|other| mood(view, 8) < self.temper().drowsiness * if other.is_dashing { SURPRISE } else { 1 })
    }

    /// How much it would rather not have its head on that cell, for the other heads nearby.
    fn dread(self, view: &View<'_>, neighbours: &[&Contestant], cell: Index) -> i32 {
        let of_one = |other: &&Contestant| {
            let (ahead, aside) = bearings(view, other, cell);
            let distance = ahead.abs() + aside.abs();
            let reach = if other.is_dashing { 2 } else { 1 };
            let may_meet =
                distance <= reach && ahead >= 0 && (other.is_dashing || other.snake.length() >= view.snake.length());
            let cuts_in = aside == 0 && (1..=FAIR_WARNING + reach).contains(&ahead);
            i32::from(may_meet) * AGAINST_MEETING
                + i32::from(cuts_in) * AGAINST_CUTTING_IN
                + self.temper().shyness * (7 - distance).max(0)
        };
        neighbours.iter().map(of_one).sum()
    }
}

impl Pilot for Character {
    fn name(&self) -> &str {
        self.temper().name
    }

    fn steer(&mut self, view: &View<'_>) -> Direction {
        self.choose(view).heading
    }

    fn act(&mut self, view: &View<'_>) -> Action {
        self.choose(view)
    }

    fn character(&self) -> Option<Character> {
        Some(*self)
    }
}

/// How far a cell lies ahead of another snake's head, and how far to its right.
fn bearings(view: &View<'_>, other: &Contestant, cell: Index) -> (i32, i32) {
    let ((x, y), (head_x, head_y)) = (view.board.position(cell), view.board.position(other.snake.head()));
    let (right, down) = (x as i32 - head_x as i32, y as i32 - head_y as i32);
    [(-down, right), (right, down), (down, -right), (-right, -down)][other.snake.heading() as usize]
}

/// Whether the cell is nearer than the head to the patch that the snake is making for. It moves on every half minute.
fn nears_patch(view: &View<'_>, cell: Index) -> bool {
    let patches = view.world.patches();
    let distance = |from, to| view.board.distance(from, to);
    let goal = patches.get(mood(view, 240) as usize % patches.len().max(1));
    goal.is_some_and(|patch| distance(cell, patch.cell) < distance(view.snake.head(), patch.cell))
}

/// A number below 100 that stands in for chance. It is each snake's own, and holds for spells of that many steps.
fn mood(view: &View<'_>, steps: u32) -> u32 {
    let mut sum = Checksum::new();
    // The landscape differs from deal to deal, so no seat has the luckier moods in every game.
    sum.add(view.world.patches().first().map_or(0, |patch| patch.cell));
    sum.add_list([view.seat as u32, (view.steps as u32 + 37 * view.seat as u32) / steps, steps].into_iter());
    // The sum's lowest bits depend on too little.
    (sum.value() >> 32) as u32 % 100
}

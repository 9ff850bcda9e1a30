//! A model of a careful newcomer on a phone, who never dashes.
//!
//! It knows where its own snake is, but sees the others as they were a reaction time ago, and expects each to have gone
//! straight on. Now and then a turn comes a step late.

use std::collections::VecDeque;

use snake_universe::{Board, Cell, Direction, Game, Index};

/// Half of what a phone shows, in cells.
const SIGHT: (u32, u32) = (12, 20);
/// How many cells it considers for a way. A snake that coils round more than that can trap itself.
const CELLS_CONSIDERED: usize = 70;
/// A change of course takes a finger at least this many steps after the last but one.
const STEPS_FOR_TWO_TURNS: u64 = 3;

#[derive(Clone, Copy)]
pub struct Skill {
    pub reaction_steps: usize,
    pub late_percent: u64,
}

pub struct Person {
    skill: Skill,
    /// The game as it stood on the last few steps, the oldest first.
    seen: VecDeque<Game>,
    turned_at: [u64; 2],
    chance: u64,
}

impl Person {
    pub fn new(skill: Skill, seed: u32) -> Self {
        Self { skill, seen: VecDeque::new(), turned_at: [0; 2], chance: u64::from(seed) }
    }

    /// Call it for every step.
    pub fn steer(&mut self, game: &Game) -> Direction {
        self.seen.push_back(game.clone());
        if self.seen.len() > self.skill.reaction_steps + 1 {
            self.seen.pop_front();
        }
        let heading = game.snake().heading();
        let belief = self.belief(game);
        let worth = |&way: &Direction| {
            let cell = game.board().neighbour(game.snake().head(), way);
            cell.map_or(i32::MIN, |cell| belief.worth(game, cell, way) + if way == heading { 60 } else { 0 })
        };
        let wanted = [3, 1, 0].map(|quarters| heading.turned(quarters)).into_iter().max_by_key(worth).unwrap();
        self.chance = self.chance.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let is_late = (self.chance >> 33) % 100 < self.skill.late_percent;
        if wanted == heading || is_late || game.steps() < self.turned_at[0] + STEPS_FOR_TWO_TURNS {
            return heading;
        }
        self.turned_at = [self.turned_at[1], game.steps()];
        wanted
    }

    fn belief(&self, game: &Game) -> Belief {
        let then = &self.seen[0];
        let mut cells = then.board().cells().to_vec();
        for cell in then.contestants()[0].cells() {
            cells[cell as usize] = Cell::Empty;
        }
        let mut heads = Vec::new();
        for other in then.contestants()[1..].iter().filter(|other| other.is_on_board()) {
            let cells_ahead = self.seen.len() * (1 + usize::from(other.is_dashing));
            let lane = lane(then.board(), other.snake.head(), other.snake.heading()).take(cells_ahead + 1);
            heads.extend(lane.inspect(|&cell| cells[cell as usize] = Cell::Body).last());
        }
        for cell in game.contestants()[0].cells() {
            cells[cell as usize] = Cell::Body;
        }
        Belief { cells, heads }
    }
}

fn lane(board: &Board, from: Index, way: Direction) -> impl Iterator<Item = Index> {
    std::iter::successors(Some(from), move |&cell| board.neighbour(cell, way))
}

/// What the person takes the board to be.
struct Belief {
    cells: Vec<Cell>,
    heads: Vec<Index>,
}

impl Belief {
    fn is_open(&self, cell: Index) -> bool {
        matches!(self.cells[cell as usize], Cell::Empty | Cell::Food)
    }

    fn worth(&self, game: &Game, start: Index, way: Direction) -> i32 {
        if !self.is_open(start) {
            return i32::MIN + 1;
        }
        let board = game.board();
        let gaps = |cell: Index| {
            let ((x, y), (start_x, start_y)) = (board.position(cell), board.position(start));
            (x.abs_diff(start_x), y.abs_diff(start_y))
        };
        let steps_to = |cell| (gaps(cell).0 + gaps(cell).1) as i32;
        let mut room = vec![start];
        for next in 0..CELLS_CONSIDERED {
            let Some(&cell) = room.get(next) else { break };
            for side in Direction::ALL.into_iter().filter_map(|way| board.neighbour(cell, way)) {
                if self.is_open(side) && !room.contains(&side) {
                    room.push(side);
                }
            }
        }
        let is_seen = |&&food: &&Index| {
            self.cells[food as usize] == Cell::Food && gaps(food).0 <= SIGHT.0 && gaps(food).1 <= SIGHT.1
        };
        let scent: i32 = game.view().foods.iter().filter(is_seen).map(|&food| 900 / (1 + steps_to(food)).pow(2)).sum();
        let unease: i32 = self.heads.iter().map(|&head| 250 * (4 - steps_to(head)).max(0)).sum();
        // It turns away from an obstacle early, in case the turn is late.
        let clear_run = lane(board, start, way).take(3).take_while(|&cell| self.is_open(cell)).count() as i32;
        scent - unease + 250 * clear_run + 200 * room.len().min(CELLS_CONSIDERED) as i32
    }
}

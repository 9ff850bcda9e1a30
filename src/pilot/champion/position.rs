//! The snake as a planner sees it: when each cell comes free, and when its body will next be safe.
//!
//! A *ring* is a closed walk along the lanes through every cell. The body is part of some ring unless it has a *flaw*:
//! a step off the lanes, or a return to a hub by another way than it left, which closes a loop and shuts cells in. A
//! flaw heals at a known step, when the tail leaves the cell where it begins.

use super::lanes::Lanes;
use crate::board::{Cell, Index, Touch};
use crate::rules::Tail;
use crate::world::View;

/// The stamp of walls and stones, which never come free.
const FOR_EVER: u32 = u32::MAX / 4;

/// A real or imagined state of the game.
#[derive(Clone)]
pub(super) struct Position<'a> {
    pub lanes: &'a Lanes,
    pub head: Index,
    /// The cell that the next step may not enter, because a snake cannot reverse.
    pub behind: Index,
    pub length: u32,
    /// 1 when the head must leave a gap behind the tail, or else 0.
    pub gap: u32,
    /// How many flaws the head has made.
    pub flaws: u32,
    /// The imagined steps that led here from the real game.
    pub path: Vec<Index>,
    cells: &'a [Cell],
    /// The head's stamp. Each step adds one.
    clock: u32,
    /// For each cell, the clock when the head last entered it, or 0.
    stamps: Vec<u32>,
    /// For each hub, the last of its cells that the head entered, or the wall.
    last_visits: Vec<Index>,
    /// The stamp where the newest flaw begins.
    flaw: u32,
}

impl<'a> Position<'a> {
    pub fn new(view: &View<'a>, lanes: &'a Lanes) -> Self {
        let snake = view.snake;
        let cells = view.board.cells();
        let mut stamps = vec![FOR_EVER; cells.len() + 1];
        for (stamp, &cell) in stamps.iter_mut().zip(cells) {
            if !matches!(cell.touch(), Touch::Kill(_)) {
                *stamp = 0;
            }
        }
        let mut position = Self {
            lanes,
            head: snake.tail(),
            behind: lanes.wall(),
            length: snake.length(),
            flaws: 0,
            path: Vec::new(),
            cells,
            gap: u32::from(view.rules.tail() == Tail::Solid),
            // The clock starts so late that a stamp of 0 is long past.
            clock: 2 * view.board.area(),
            stamps,
            last_visits: vec![lanes.wall(); lanes.hubs()],
            flaw: 0,
        };
        position.occupy(snake.tail());
        for depth in (0..snake.body().len() - 1).rev() {
            position.advance(snake.body()[depth]);
        }
        position.path.clear();
        if snake.length() > 1 {
            position.behind = lanes.site(snake.head()).around[snake.heading().opposite() as usize];
        }
        // Only a coiled snake can face against the lanes without having left them.
        if lanes.leads(position.head, position.behind) {
            position.flaws += 1;
            position.flaw = position.flaw.max(position.clock - 1);
        }
        position
    }

    /// Takes one step without eating.
    pub fn advance(&mut self, to: Index) {
        let flaw = if self.lanes.leads(self.head, to) { self.loop_start(self.head, to) } else { self.clock };
        self.flaws += u32::from(flaw > 0);
        self.flaw = self.flaw.max(flaw);
        self.behind = self.head;
        self.path.push(to);
        self.occupy(to);
    }

    /// Takes one step on which the tail stands still, as it does at a meal.
    pub fn grow(&mut self, to: Index) {
        self.advance(to);
        self.length += 1;
    }

    fn occupy(&mut self, cell: Index) {
        self.head = cell;
        self.clock += 1;
        self.stamps[cell as usize] = self.clock;
        for hub in self.lanes.site(cell).hubs {
            self.last_visits[hub as usize] = cell;
        }
    }

    /// The stamp at the start of the loop that a step along a lane would close with the body, or 0.
    #[inline(always)]
    fn loop_start(&self, from: Index, to: Index) -> u32 {
        let Some((kind, hub)) = self.lanes.new_hub(from, to) else { return 0 };
        let last = self.last_visits[hub as usize];
        // Coming back by the way that it left, the body takes up the lap of this hub where it broke off.
        let closes = last != self.lanes.wall() && self.lanes.site(last).exits[kind] != to;
        if closes { self.stamps[last as usize] } else { 0 }
    }

    /// The steps until the tail has left the cell with this stamp.
    #[inline]
    fn wait(&self, stamp: u32) -> u32 {
        (stamp + self.length).saturating_sub(self.clock)
    }

    /// The steps for which a cell stays occupied.
    #[inline]
    pub fn occupied_for(&self, cell: Index) -> u32 {
        self.wait(self.stamps[cell as usize])
    }

    /// The first step, counting the next as 1, that may enter a cell.
    #[inline]
    pub fn opens_at(&self, cell: Index) -> u32 {
        self.occupied_for(cell) + self.gap
    }

    /// The steps until the loop that a step along a lane would close with the body has opened again.
    #[inline]
    pub fn loop_lasts(&self, from: Index, to: Index) -> u32 {
        self.wait(self.loop_start(from, to))
    }

    /// Whether a step along a lane enters an empty cell and closes no loop.
    pub fn fits(&self, to: Index) -> bool {
        self.occupied_for(to) == 0 && self.loop_lasts(self.head, to) == 0
    }

    /// The steps until the flaws made so far have healed. At 0 the body is part of a ring.
    pub fn flawed_for(&self) -> u32 {
        self.wait(self.flaw)
    }

    /// Whether the head has entered a cell in its last so many steps.
    pub fn entered_within(&self, cell: Index, steps: u32) -> bool {
        self.stamps[cell as usize] + steps > self.clock
    }

    /// Whether a cell is neither wall nor stone.
    #[inline]
    pub fn is_floor(&self, cell: Index) -> bool {
        self.stamps[cell as usize] != FOR_EVER
    }

    /// Whether a cell held ordinary food in the real game.
    #[inline]
    pub fn has_food(&self, cell: Index) -> bool {
        self.cells.get(cell as usize) == Some(&Cell::Food)
    }
}

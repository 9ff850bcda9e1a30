//! Fair play: where things may go, so that a player has only themselves to blame.

use super::{Editor, Thing, World};
use crate::board::{Board, Cell, Direction, Index, Lead, Touch};
use crate::rng::Dice;

/// Nothing solid appears within this many steps of a head.
pub(crate) const SAFE_STEPS: u32 = 3;
/// A warp that leads anywhere puts a head before this many empty cells, if it can.
const CLEAR_RUN: usize = 6;
/// Until a lone snake has eaten this many, its foods lie where they show what the twists do.
const TEACHING_FOODS: u32 = 3;

impl World {
    /// The cells with a head on them.
    pub fn heads(&self) -> Vec<Index> {
        let mut heads = Vec::new();
        for contestant in self.contestants.iter().filter(|one| one.is_on_board()) {
            heads.extend_from_slice(&self.images(contestant.snake.head()));
        }
        heads
    }

    /// The steps to the nearest head, if nothing were in the way.
    pub fn head_distance(&self, heads: &[Index], cell: Index) -> u32 {
        heads.iter().map(|&head| self.board.distance(head, cell)).min().unwrap_or(u32::MAX)
    }

    /// The board with the snakes gone and all that is solid as stone, as is what a head could not reach and leave again.
    pub fn floor(&self) -> Board {
        let mut floor = self.board.clone();
        for (cell, &kind) in (0..).zip(self.board.cells()) {
            if kind != Cell::Warp {
                let [cell, image] = self.images(cell);
                let is_solid = self.is_solid(cell) || self.is_solid(image) || (self.is_doubled && cell == image);
                floor.set(cell, if is_solid { Cell::Stone } else { Cell::Empty });
            }
        }
        // Nobody can count on a warp that leads anywhere.
        for warp in self.board.warps.iter().filter(|warp| warp.lead == Lead::Anywhere) {
            floor.set(warp.cell, Cell::Stone);
        }
        let heads = self.heads();
        if !heads.is_empty() {
            floor.seal_unreachable(&heads);
        }
        floor.fill_dead_ends(&[]);
        floor
    }

    /// A crate is not, since it can be moved. A statue that is still hidden is.
    fn is_solid(&self, cell: Index) -> bool {
        let shown = self.board.get(cell);
        let kind =
            if shown.touch() == Touch::Snake { self.thing(cell).map_or(shown, |thing| thing.kind) } else { shown };
        matches!(kind.touch(), Touch::Kill(_)) && kind != Cell::Crate
    }

    /// Whether something solid on this cell would touch nothing, even at a corner, and make no dead end.
    pub fn stands_alone(&self, floor: &Board, cell: Index) -> bool {
        let is_bare = |next: Index| {
            let is_nothing = matches!(self.board.get(next), Cell::Empty | Cell::Body | Cell::Head);
            is_nothing && floor.get(next) == Cell::Empty
        };
        let is_exit = self.board.warps.iter().any(|warp| warp.to == cell);
        // A snake's twin meets everything from the opposite side, so that side must be clear as well.
        let is_by_own_image = self.is_doubled && self.board.distance(cell, self.board.opposite(cell)) <= 2;
        !is_exit
            && !is_by_own_image
            && Direction::ALL.into_iter().all(|way| {
                let side =
                    self.board.beside(cell, way).is_none_or(|(next, _)| is_bare(next) && floor.open_sides(next) > 2);
                side && self.board.diagonal(cell, way).is_none_or(is_bare)
            })
    }

    /// Whether a food may move to this cell: it is empty, and a head can leave it again, every way if the food is a portal.
    pub fn can_move_food(&self, food: Index, cell: Index) -> bool {
        let least_open = if self.twin_of(food).is_some() { 4 } else { 2 };
        let is_meeting_point = self.is_doubled && cell == self.board.opposite(cell);
        let open = Direction::ALL.into_iter().filter(|&way| self.is_open(cell, way));
        self.board.get(cell) == Cell::Empty && !is_meeting_point && open.count() >= least_open
    }

    /// Whether nothing solid lies on that side of a cell.
    pub fn is_open(&self, cell: Index, way: Direction) -> bool {
        self.board
            .neighbour(cell, way)
            .is_some_and(|next| self.images(next).into_iter().all(|next| !self.is_solid(next)))
    }

    /// One of the empty cells that suit, each as likely.
    pub fn pick(&self, dice: &mut Dice, suits: &dyn Fn(Index) -> bool) -> Option<Index> {
        let is_good = |&cell: &Index| self.board.get(cell) == Cell::Empty && self.thing(cell).is_none() && suits(cell);
        let area = self.board.area();
        (0..super::editor::BLIND_DRAWS).map(|_| dice.below(area)).find(is_good).or_else(|| {
            let cells: Vec<Index> = (0..area).filter(is_good).collect();
            cells.get(dice.below(cells.len().max(1) as u32) as usize).copied()
        })
    }
}

impl Editor<'_> {
    /// An empty cell that can be reached and left, is not near a head, and suits. `suits` is given the floor.
    pub fn fair_cell(&mut self, suits: &dyn Fn(&World, &Board, Index) -> bool) -> Option<Index> {
        let mut dice = self.twist_dice();
        let world = self.world();
        let floor = world.floor();
        let heads = world.heads();
        world.pick(&mut dice, &|cell| {
            floor.get(cell) == Cell::Empty
                && world.head_distance(&heads, cell) > SAFE_STEPS
                && suits(world, &floor, cell)
        })
    }

    /// A fair cell for something solid.
    pub fn lone_cell(&mut self) -> Option<Index> {
        self.fair_cell(&World::stands_alone)
    }

    /// Deals a food again if its cell is not open on all four sides and a fair one is. Returns where it lies then.
    pub fn put_in_the_open(&mut self, food: Index) -> Index {
        if self.world.floor().open_sides(food) < 4
            && let Some(&thing) = self.world.thing(food)
            && let Some(cell) = self.fair_cell(&|_, floor, cell| floor.open_sides(cell) == 4)
        {
            self.remove(food);
            self.add(Thing { cell, ..thing });
            return cell;
        }
        food
    }

    /// A fair cell for one of a lone snake's first foods, which shows what every twist does.
    fn teaching_cell(&mut self) -> Option<Index> {
        let is_newcomer = matches!(self.world.contestants(), [alone] if alone.eaten < TEACHING_FOODS);
        let teaches = |world: &World, floor: &Board, cell: Index| {
            world.twists.hooks().all(|twist| twist.teaches_at(world, floor, cell))
        };
        if is_newcomer { self.fair_cell(&teaches) } else { None }
    }

    /// The best that the board has for a food: a fair cell, or one near a head, or any that is empty.
    pub(super) fn food_cell(&mut self) -> Option<Index> {
        let mut dice = self.food_dice();
        self.teaching_cell().or_else(|| self.fair_cell(&|_, _, _| true)).or_else(|| {
            let floor = self.world.floor();
            let on_floor = self.world.pick(&mut dice, &|cell| floor.get(cell) == Cell::Empty);
            on_floor.or_else(|| self.world.pick(&mut dice, &|_| true))
        })
    }

    /// Takes away each meal of which some part can no longer be reached and left, if there is a better place for it.
    pub fn drop_unfair_meals(&mut self) {
        let floor = self.world.floor();
        let has_better =
            (0..floor.area()).any(|cell| floor.get(cell) == Cell::Empty && self.world.board.get(cell) == Cell::Empty);
        let is_cut_off = |cell: Index, kind: Cell| match kind {
            Cell::Chest => floor.open_sides(cell) < 2,
            Cell::Food | Cell::Key | Cell::Mark | Cell::Crate => floor.get(cell) != Cell::Empty,
            _ => false,
        };
        while let Some(thing) = self.world.things.iter().find(|thing| has_better && is_cut_off(thing.cell, thing.kind))
        {
            self.remove_group(thing.cell);
        }
    }

    /// Chooses where each warp that leads anywhere, and that a head is next to, will put that head.
    pub fn aim_warps(&mut self) {
        if self.world.board.warps.is_empty() {
            return;
        }
        for head in self.world.heads() {
            for way in Direction::ALL {
                let entry = self.world.board.beside(head, way).map(|(cell, _)| cell);
                let warps = &self.world.board.warps;
                let Some(place) = warps.iter().position(|warp| Some(warp.cell) == entry && warp.lead == Lead::Anywhere)
                else {
                    continue;
                };
                let mut dice = self.twist_dice();
                let board = &self.world.board;
                let ahead = |cell: Index| {
                    board.beside(cell, way).map(|(next, _)| next).filter(|&next| board.get(next) == Cell::Empty)
                };
                let has_run = |cell: Index| (0..CLEAR_RUN).try_fold(cell, |cell, _| ahead(cell)).is_some();
                if let Some(exit) =
                    self.world.pick(&mut dice, &has_run).or_else(|| self.world.pick(&mut dice, &|_| true))
                {
                    self.world.board.warps[place].to = exit;
                }
            }
        }
    }
}

//! Fair play: where things may go, so that a player has only themselves to blame.

use super::editor::BLIND_DRAWS;
use super::{Editor, Thing, World, work};
use crate::board::{Board, Cell, Direction, Index, Lead, Touch};
use crate::rng::Dice;
use crate::twist_set::Trait;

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

    /// A statue that is still hidden is solid too.
    #[inline]
    pub(super) fn is_solid(&self, cell: Index) -> bool {
        let shown = self.board.get(cell);
        if shown.touch() == Touch::Snake { self.thing(cell).map_or(shown, |thing| thing.kind) } else { shown }
            .is_solid()
    }

    /// Whether something solid on this cell would touch nothing, even at a corner, and make no dead end.
    pub fn stands_alone(&self, floor: &Board, cell: Index) -> bool {
        let is_bare = |next: Index| {
            let is_nothing = matches!(self.board.get(next), Cell::Empty | Cell::Body | Cell::Head);
            is_nothing && floor.get(next) == Cell::Empty
        };
        let sides = self.board.sides(cell);
        // A snake's twin meets everything from the opposite side, so that side must be clear as well.
        let is_by_own_image = || self.is_doubled && self.board.distance(cell, self.board.opposite(cell)) <= 2;
        sides.iter().all(|side| side.is_none_or(is_bare))
            && Direction::ALL.into_iter().all(|way| self.board.diagonal(cell, way).is_none_or(is_bare))
            && sides.iter().all(|side| side.is_none_or(|side| floor.open_sides(side) > 2))
            && !is_by_own_image()
            && self.board.warps.iter().all(|warp| warp.to != cell)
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
}

/// Whether a cell suits, given the world and its floor.
type Suits<'a> = &'a dyn Fn(&World, &Board, Index) -> bool;

impl Editor<'_> {
    /// One of the empty cells that suit, each as likely. Blind draws come first, and only if they all miss is there a
    /// search. It goes through the cells of `among`, which lists all that suit in the board's order, and perhaps others.
    fn pick(
        &mut self,
        dice: &mut Dice,
        among: &dyn Fn(&World) -> Vec<Index>,
        suits: &dyn Fn(&World, Index) -> bool,
    ) -> Option<Index> {
        let world = self.world();
        let mut tried = 0;
        let mut is_good = |&cell: &Index| {
            tried += 1;
            world.board.get(cell) == Cell::Empty && suits(world, cell) && world.thing(cell).is_none()
        };
        let area = world.board.area();
        let mut skimmed = 0;
        let picked = (0..BLIND_DRAWS).map(|_| dice.below(area)).find(&mut is_good).or_else(|| {
            let mut cells = if world.is_rough { Vec::new() } else { among(world) };
            skimmed = u64::from(area);
            cells.retain(&mut is_good);
            cells.get(dice.below(cells.len().max(1) as u32) as usize).copied()
        });
        self.count_work(work::TRIED_CELL * tried + skimmed / work::SKIMMED_CELLS);
        picked
    }

    fn pick_anywhere(&mut self, dice: &mut Dice, suits: &dyn Fn(&World, Index) -> bool) -> Option<Index> {
        self.pick(dice, &|world| world.board.empty_with(&world.board), suits)
    }

    /// An empty cell that can be reached and left, is not near a head, and suits.
    pub fn fair_cell(&mut self, suits: Suits<'_>) -> Option<Index> {
        self.fair_cell_among(&|world, floor| world.board.empty_with(floor), suits)
    }

    /// The same, where all the cells that suit are within `steps` of one cell.
    pub fn fair_cell_near(&mut self, centre: Index, steps: u32, suits: Suits<'_>) -> Option<Index> {
        let near = |_: &World, floor: &Board| {
            floor.flood_by(&[centre], steps, &|cell, way| floor.sides(cell)[way as usize]).cells()
        };
        self.fair_cell_among(&near, suits)
    }

    /// The same, where all that suit are among some cells, which are listed in the board's order.
    pub fn fair_cell_among(&mut self, among: &dyn Fn(&World, &Board) -> Vec<Index>, suits: Suits<'_>) -> Option<Index> {
        let mut dice = self.twist_dice();
        let floor = self.floor();
        let floor = floor.board();
        let heads = self.world.heads();
        self.pick(&mut dice, &|world| among(world, floor), &|world, cell| {
            floor.get(cell) == Cell::Empty
                && suits(world, floor, cell)
                && world.head_distance(&heads, cell) > SAFE_STEPS
        })
    }

    /// A fair cell for something solid.
    pub fn lone_cell(&mut self) -> Option<Index> {
        self.fair_cell(&World::stands_alone)
    }

    /// Deals a food again if its cell is not open on all four sides and a fair one is. Returns where it lies then.
    pub fn put_in_the_open(&mut self, food: Index) -> Index {
        if self.floor().board().open_sides(food) < 4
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
        if !is_newcomer {
            return None;
        }
        let teachers = Vec::from_iter(self.world.hooks_of(self.world.twists.having(Trait::PlacesFirstFoods)));
        self.fair_cell(&|world, floor, cell| teachers.iter().all(|twist| twist.teaches_at(world, floor, cell)))
    }

    /// The best that the board has for a food: a fair cell, or one near a head, or any that is empty.
    pub(super) fn food_cell(&mut self) -> Option<Index> {
        let mut dice = self.food_dice();
        self.teaching_cell().or_else(|| self.fair_cell(&|_, _, _| true)).or_else(|| {
            let floor = self.floor();
            let floor = floor.board();
            let on_floor =
                self.pick(&mut dice, &|world| world.board.empty_with(floor), &|_, cell| floor.get(cell) == Cell::Empty);
            on_floor.or_else(|| self.pick_anywhere(&mut dice, &|_, _| true))
        })
    }

    /// Takes away each meal of which some part can no longer be reached and left, if there is a better place for it.
    pub fn drop_unfair_meals(&mut self) {
        let floor = self.floor();
        let floor = floor.board();
        let is_cut_off = |thing: &&Thing| match thing.kind {
            Cell::Chest => floor.open_sides(thing.cell) < 2,
            Cell::Food | Cell::Key | Cell::Mark | Cell::Crate => floor.get(thing.cell) != Cell::Empty,
            _ => false,
        };
        let first_cut_off = |world: &World| world.things.of_meals().find(is_cut_off).map(|thing| thing.cell);
        if floor.empty_count() == 0 || first_cut_off(self.world).is_none() {
            return;
        }
        self.count_work(u64::from(floor.area()) / 2);
        if !self.world.board.empty_with(floor).is_empty() {
            while let Some(cell) = first_cut_off(self.world) {
                self.remove_group(cell);
            }
        }
    }

    /// Chooses where each warp that leads anywhere, and that a head is next to, will put that head.
    pub fn aim_warps(&mut self) {
        if self.world.board.warps.is_empty() {
            return;
        }
        for head in self.world.heads() {
            for (way, entry) in Direction::ALL.into_iter().zip(self.world.board.sides(head)) {
                if entry.is_none_or(|cell| self.world.board.get(cell) != Cell::Warp) {
                    continue;
                }
                self.count_work(work::WARP);
                let warps = &self.world.board.warps;
                let Some(place) = warps.iter().position(|warp| Some(warp.cell) == entry && warp.lead == Lead::Anywhere)
                else {
                    continue;
                };
                let mut dice = self.twist_dice();
                let has_run = |world: &World, cell: Index| {
                    let board = &world.board;
                    let ahead = |cell| board.sides(cell)[way as usize].filter(|&next| board.get(next) == Cell::Empty);
                    (0..CLEAR_RUN).try_fold(cell, |cell, _| ahead(cell)).is_some()
                };
                if let Some(exit) =
                    self.pick_anywhere(&mut dice, &has_run).or_else(|| self.pick_anywhere(&mut dice, &|_, _| true))
                {
                    self.world.board.warps[place].to = exit;
                }
            }
        }
    }
}

//! Where food lands, and when special foods come and go.

use crate::board::{Board, Cell, Index};
use crate::rng::{Dice, Stream};
use crate::rules::{Feast, Rules};

/// Blind draws come first because they land on the same cell for two players whose snakes lie differently.
const BLIND_DRAWS: u32 = 32;

/// A special food that is on the board now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Special {
    /// Where it lies.
    pub cell: Index,
    /// [`Cell::Red`], [`Cell::Gold`] or [`Cell::Colour`].
    pub kind: Cell,
    /// Which of the [`Feast::DYES`] colours a colour food has.
    pub dye: u32,
    /// The number of steps in which it can still be eaten.
    pub steps_left: u32,
}

/// All the food of one game.
#[derive(Clone, Debug)]
pub(crate) struct Pantry {
    seed: u32,
    foods: Vec<Index>,
    foods_dealt: u32,
    special: Option<Special>,
    specials_dealt: u32,
    steps_waited: u32,
    steps_to_wait: Option<u32>,
}

impl Pantry {
    pub(crate) fn new(seed: u32, rules: &Rules) -> Self {
        Self {
            seed,
            foods: Vec::with_capacity(rules.foods() as usize),
            foods_dealt: 0,
            special: None,
            specials_dealt: 0,
            steps_waited: 0,
            steps_to_wait: None,
        }
    }

    pub(crate) fn seed(&self) -> u32 {
        self.seed
    }

    pub(crate) fn foods(&self) -> &[Index] {
        &self.foods
    }

    pub(crate) fn special(&self) -> Option<Special> {
        self.special
    }

    pub(crate) fn take_food(&mut self, cell: Index) {
        self.foods.retain(|&food| food != cell);
    }

    pub(crate) fn take_special(&mut self) -> Option<Special> {
        self.special.take()
    }

    /// Tops the ordinary food up to `wanted`, or as near as there is room for.
    pub(crate) fn restock(&mut self, board: &mut Board, wanted: u32) {
        while (self.foods.len() as u32) < wanted {
            let mut dice = Dice::new(self.seed, Stream::Food, self.foods_dealt);
            // With no other room, ordinary food takes the special one's cell.
            let Some(cell) = pick_empty(board, &mut dice).or_else(|| Some(self.special.take()?.cell)) else { return };
            board.set(cell, Cell::Food);
            self.foods.push(cell);
            self.foods_dealt = self.foods_dealt.wrapping_add(1);
        }
    }

    /// Counts one step against the special food, or toward the next one.
    pub(crate) fn count_down(&mut self, board: &mut Board, feast: &Feast) {
        if let Some(special) = &mut self.special {
            special.steps_left -= 1;
            if special.steps_left == 0 {
                board.set(special.cell, Cell::Empty);
                self.special = None;
            }
            return;
        }
        let wait = *self.steps_to_wait.get_or_insert_with(|| {
            feast.min_wait + Dice::new(self.seed, Stream::SpecialWait, self.specials_dealt).below(feast.wait_spread)
        });
        self.steps_waited += 1;
        if self.steps_waited >= wait {
            self.deal_special(board, feast);
        }
    }

    fn deal_special(&mut self, board: &mut Board, feast: &Feast) {
        let mut dice = Dice::new(self.seed, Stream::Special, self.specials_dealt);
        let kind = match dice.below(100) {
            roll if roll < feast.gold_percent => Cell::Gold,
            roll if roll < feast.gold_percent + feast.red_percent => Cell::Red,
            _ => Cell::Colour,
        };
        let dye = dice.below(Feast::DYES);
        let steps_left = feast.lifetime(board);
        self.special = pick_empty(board, &mut dice).map(|cell| Special { cell, kind, dye, steps_left });
        if let Some(special) = self.special {
            board.set(special.cell, kind);
        }
        self.specials_dealt = self.specials_dealt.wrapping_add(1);
        self.steps_waited = 0;
        self.steps_to_wait = None;
    }
}

/// An empty cell, each equally likely.
fn pick_empty(board: &Board, dice: &mut Dice) -> Option<Index> {
    if board.empty_count() == 0 {
        return None;
    }
    (0..BLIND_DRAWS)
        .map(|_| dice.below(board.area()))
        .find(|&cell| board.get(cell) == Cell::Empty)
        .or_else(|| board.nth_empty(dice.below(board.empty_count())))
}

//! A meadow's thickets and rich patches, which the seed decides.

use crate::board::{Board, Index};
use crate::rng::Stream;
use crate::rules::Start;
use crate::world::{Editor, Patch};

const CELLS_PER_PATCH: u32 = 1600;
const CELLS_PER_THICKET: u32 = 700;
const PATCH_RADIUS: u32 = 6;
/// A thicket is an oval, so it has no pocket to be caught in. It reaches from 1 to this many cells each way.
const WIDEST_REACH: u32 = 4;
/// The lawn that is left round a patch or a thicket, in cells. Patches lie further from each other.
const LEAST_GAP: u32 = 5;
const PATCH_GAP: u32 = 12;
/// No thicket lies under a snake as it starts, nor on this many cells before it, which is two and a half seconds.
const CLEAR_RUN: u32 = 20;
const CLEAR_BEHIND: u32 = 4;
/// Places are drawn this many times for each thing that is wanted. On a crowded board some find none.
const TRIES: u32 = 40;

/// A centre, and how many cells lie to each side of it, across and down.
#[derive(Clone, Copy)]
struct Oval {
    centre: Index,
    across: u32,
    down: u32,
}

impl Oval {
    fn is_within(self, board: &Board, other: Self, gap: u32) -> bool {
        let (columns, rows) = board.gaps(self.centre, other.centre);
        columns <= self.across + other.across + gap && rows <= self.down + other.down + gap
    }

    fn covers(self, board: &Board, cell: Index) -> bool {
        let (columns, rows) = board.gaps(self.centre, cell);
        let (width, height) = (2 * self.across + 1, 2 * self.down + 1);
        columns <= self.across
            && rows <= self.down
            && (2 * columns * height).pow(2) + (2 * rows * width).pow(2) <= (width * height).pow(2)
    }
}

/// The cells that a snake lies on as it starts, and those before it.
fn runway(board: &Board, start: &Start) -> Oval {
    let centre = (0..(CLEAR_RUN - CLEAR_BEHIND) / 2)
        .fold(start.head, |cell, _| board.neighbour(cell, start.heading).unwrap_or(cell));
    Oval { centre, across: (CLEAR_RUN + CLEAR_BEHIND) / 2, down: 0 }
}

pub(super) fn lay_out(editor: &mut Editor<'_>) {
    let rules = editor.rules();
    let board = &rules.layout;
    let mut dice = editor.dice(Stream::LANDSCAPE, 0);
    let mut taken: Vec<Oval> = Vec::new();
    let fits = |oval: Oval, taken: &[Oval], gap| {
        board.ring(oval.centre) >= oval.across.max(oval.down) + LEAST_GAP
            && taken.iter().all(|&other| !oval.is_within(board, other, gap))
    };

    let patches = board.area().div_ceil(CELLS_PER_PATCH);
    for _ in 0..patches * TRIES {
        let oval = Oval { centre: dice.below(board.area()), across: PATCH_RADIUS, down: PATCH_RADIUS };
        if taken.len() < patches as usize && fits(oval, &taken, PATCH_GAP) {
            taken.push(oval);
            editor.add_patch(Patch { cell: oval.centre, radius: PATCH_RADIUS });
        }
    }

    let wanted = taken.len() as u32 + board.area() / CELLS_PER_THICKET;
    for _ in 0..wanted * TRIES {
        let centre = dice.below(board.area());
        let oval = Oval { centre, across: 1 + dice.below(WIDEST_REACH), down: 1 + dice.below(WIDEST_REACH) };
        let blocks = |start: &Start| oval.is_within(board, runway(board, start), 0);
        if taken.len() < wanted as usize && fits(oval, &taken, LEAST_GAP) && !rules.starts.iter().any(blocks) {
            taken.push(oval);
            let reach = (oval.down + 1) * board.width();
            for cell in (centre - reach..centre + reach).filter(|&cell| oval.covers(board, cell)) {
                editor.plant(cell);
            }
        }
    }
}

//! One-way streets that leave each cell at most two exits.
//!
//! ```text
//! → → → ↓     The board is cut into 2×2 blocks, each a roundabout. A cell's first exit stays in its block.
//! ↑ ← ↑ ↓     Its second crosses to the next block, and so goes round the corner where four blocks meet.
//! → ↑ ↓ ←     Blocks and corners are both called loops' "hubs"; the whole border counts as one corner.
//! ```

use crate::board::{Board, Direction, Index};

/// How one cell connects.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    /// The four neighbours, with [`Lanes::wall`] for a wall.
    pub around: [Index; 4],
    /// The next cell round its block, and the next round its corner. Along the border they may be the same.
    pub exits: [Index; 2],
    /// The numbers of that block and that corner.
    pub hubs: [u32; 2],
}

/// The lanes of one board. They never cross its edge, and take no notice of stones.
#[derive(Clone, Debug, Default)]
pub(super) struct Lanes {
    sites: Vec<Site>,
    hubs: u32,
}

impl Lanes {
    /// How many mirror images there are.
    pub const MIRRORS: u32 = 4;

    /// Lays the lanes out, flipped left to right by bit 0 of `mirror` and upside down by bit 1.
    pub fn new(board: &Board, mirror: u32) -> Self {
        let (width, height) = (board.width(), board.height());
        let (columns, rows) = (width / 2, height / 2);
        let flip = |at: u32, side: u32, bit: u32| if mirror & bit == 0 { at } else { side - 1 - at };
        let mut sites = Vec::with_capacity(board.area() as usize);
        for cell in 0..board.area() {
            let (x, y) = board.position(cell);
            let (x, y) = (flip(x, width, 1), flip(y, height, 2));
            let (column, row) = ((x / 2).min(columns - 1), (y / 2).min(rows - 1));
            let last = |block: u32, side: u32| 1 + u32::from(2 * block + 3 == side);
            let (stay, cross) = ways_out(x - 2 * column, y - 2 * row, last(column, width), last(row, height));
            let step = |direction: Direction| {
                let bit = if matches!(direction, Direction::Left | Direction::Right) { 1 } else { 2 };
                let direction = if mirror & bit == 0 { direction } else { direction.opposite() };
                board.neighbour(cell, direction).filter(|_| !board.is_at_edge(cell, direction))
            };
            let stay = step(stay).unwrap_or(cell);
            let (corner_x, corner_y) = (x.div_ceil(2) % columns, y.div_ceil(2) % rows);
            let on_border = corner_x == 0 || corner_y == 0 || x + 1 == width || y + 1 == height;
            let corner = if on_border { 0 } else { corner_y * columns + corner_x };
            sites.push(Site {
                around: Direction::ALL.map(|direction| board.neighbour(cell, direction).unwrap_or(board.area())),
                exits: [stay, step(cross).unwrap_or(stay)],
                hubs: [row * columns + column, rows * columns + corner],
            });
        }
        Self { sites, hubs: 2 * rows * columns }
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.sites.len()
    }

    /// The index that stands for everything beyond the walls.
    pub fn wall(&self) -> Index {
        self.sites.len() as Index
    }

    /// The number of blocks and corners.
    pub fn hubs(&self) -> usize {
        self.hubs as usize
    }

    #[inline]
    pub fn site(&self, cell: Index) -> &Site {
        &self.sites[cell as usize]
    }

    /// Whether a lane leads straight from one cell to the other.
    #[inline]
    pub fn leads(&self, from: Index, to: Index) -> bool {
        let [stay, cross] = self.site(from).exits;
        to == stay || to == cross
    }
}

/// The way round a block, clockwise, and the way out of it, for the cell at (`x`, `y`) within it.
///
/// An odd side makes its last blocks three cells long, with no way out of the extra cells. Where two odd sides meet,
/// the block is 3×3 and a lap has room for only one of its centre and its far corner: these are the twins.
fn ways_out(x: u32, y: u32, last_x: u32, last_y: u32) -> (Direction, Direction) {
    use Direction::{Down, Left, Right, Up};
    let stay = match (x, y) {
        (_, 0) if x < last_x => Right,
        (0, _) => Up,
        _ if y < last_y => Down,
        _ => Left,
    };
    let cross = match (x, y) {
        (0, 0) => Up,
        (0, 1) => Left,
        (1, 0) => Right,
        (1, 1) => Down,
        (2, 1) if last_y == 2 => Left,
        _ => stay,
    };
    (stay, cross)
}

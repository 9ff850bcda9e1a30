//! Which parts of the floor connect, and how far apart they lie.

use super::{Board, Cell, Direction, Flood, Index};

impl Board {
    /// The distance of a cell that cannot be reached.
    pub(crate) const UNREACHED: u32 = u32::MAX;

    /// Turns to stone all the floor that connects to `start`, and returns its cells.
    pub(crate) fn fill_from(&mut self, start: Index) -> Vec<Index> {
        let mut region = vec![start];
        self.set(start, Cell::Stone);
        let mut visited = 0;
        while let Some(&cell) = region.get(visited) {
            visited += 1;
            for direction in Direction::ALL {
                if let Some(next) = self.open_neighbour(cell, direction) {
                    self.set(next, Cell::Stone);
                    region.push(next);
                }
            }
        }
        region
    }

    /// The steps from the nearest of `starts` to each cell within `most_steps`, with nothing but stones in the way.
    pub(crate) fn flood(&self, starts: &[Index], most_steps: u32) -> Flood {
        let mut flood = Flood::new(self, starts);
        while let Some(cell) = flood.visit_within(most_steps) {
            for &next in &self.open_neighbours(cell) {
                if let Some(next) = next {
                    flood.enter(cell, next);
                }
            }
        }
        flood
    }

    /// The same for any kind of move: `go` says where one from a cell leads, if it can be made.
    pub(crate) fn flood_by(
        &self,
        starts: &[Index],
        most_steps: u32,
        go: &dyn Fn(Index, Direction) -> Option<Index>,
    ) -> Flood {
        let mut flood = Flood::new(self, starts);
        while let Some(cell) = flood.visit_within(most_steps) {
            for next in Direction::ALL.into_iter().filter_map(|way| go(cell, way)) {
                flood.enter(cell, next);
            }
        }
        flood
    }

    /// Turns to stone all the dead ends, but for the ways out from `spared`.
    pub(crate) fn fill_dead_ends(&mut self, spared: &[Index]) {
        for end in 0..self.area() {
            self.fill_dead_end(end, spared);
        }
    }

    /// The same for the one that ends at this cell, if one does.
    pub(crate) fn fill_dead_end(&mut self, mut cell: Index, spared: &[Index]) {
        while self.get(cell) == Cell::Empty && !spared.contains(&cell) && self.open_sides(cell) < 2 {
            let way_back = self.open_neighbours(cell).into_iter().flatten().next();
            self.set(cell, Cell::Stone);
            cell = way_back.unwrap_or(cell);
        }
    }

    /// How many sides of a cell are open.
    pub(crate) fn open_sides(&self, cell: Index) -> usize {
        self.open_neighbours(cell).iter().filter(|side| side.is_some()).count()
    }

    /// Turns to stone all the floor that connects to none of `starts`.
    pub(crate) fn seal_unreachable(&mut self, starts: &[Index]) {
        let reached = self.flood(starts, u32::MAX);
        for cell in 0..self.area() {
            if !reached.has(cell) && self.get(cell) != Cell::Warp {
                self.set(cell, Cell::Stone);
            }
        }
    }
}

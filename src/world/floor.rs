//! The floor: where a head could go and leave again, if the snakes were gone.
//!
//! A world keeps it from step to step, and mends it round whatever has turned solid or open. Only a change that may
//! part or join two rooms, or a head in another room, has it surveyed anew.

use std::sync::Arc;

use super::{Editor, World, work};
use crate::board::{Board, Cell, Direction, Index, Lead};

/// Rooms are numbered from 1, and there cannot be more than half as many as cells.
type Room = u16;
const NO_ROOM: Room = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Floor {
    /// The board with the snakes gone, and all that is solid as stone.
    open: Board,
    /// The same, with stone also on what no head can reach, and on the dead ends.
    board: Board,
    /// By cell, for the rooms that a head can reach. A room is open cells that connect without a warp.
    rooms: Vec<Room>,
    /// The rooms that the heads were in at the survey. `None` with no head on the board: then all of it counts.
    home: Option<Vec<Room>>,
}

impl World {
    /// The floor as it stands. [`Editor::floor`] also keeps it for the next time.
    pub fn floor(&self) -> Arc<Floor> {
        self.mended(self.floor.clone(), &mut 0)
    }

    /// What [`floor`](Self::floor) must come to, however it was mended.
    #[cfg(test)]
    pub fn surveyed_floor(&self) -> Arc<Floor> {
        self.mended(None, &mut 0)
    }

    fn mended(&self, kept: Option<Arc<Floor>>, work: &mut u64) -> Arc<Floor> {
        if let Some(floor) = kept.as_ref().filter(|_| self.is_rough) {
            return Arc::clone(floor);
        }
        let heads = self.heads();
        let mut is_sound = kept.is_some();
        let mut floor = kept.unwrap_or_else(|| Arc::new(Floor::unsurveyed(self)));
        for cell in self.unsettled.iter().flat_map(|&cell| self.images(cell)) {
            let ground = self.ground(cell);
            if self.board.get(cell) != Cell::Warp && floor.open.get(cell) != ground {
                let floor = Arc::make_mut(&mut floor);
                floor.open.set(cell, ground);
                is_sound = is_sound && floor.mend(cell, work);
            }
        }
        if !is_sound || !floor.is_home_of(&heads) {
            Arc::make_mut(&mut floor).survey(&heads);
            *work += work::SURVEYED_CELL * u64::from(self.board.area());
        }
        floor
    }

    /// What a cell that is no warp comes to with the snakes gone.
    fn ground(&self, cell: Index) -> Cell {
        let is_solid = self.is_solid(cell)
            || (self.is_doubled && (self.is_solid(self.board.opposite(cell)) || cell == self.board.opposite(cell)));
        if is_solid { Cell::Stone } else { Cell::Empty }
    }

    /// Notes that something of that kind has come to a cell, or left it.
    #[inline]
    pub(super) fn unsettle(&mut self, cell: Index, kind: Cell) {
        if self.floor.is_some() && kind.is_solid() {
            self.unsettled.push(cell);
        }
    }
}

impl Editor<'_> {
    /// The floor as it stands.
    pub fn floor(&mut self) -> Arc<Floor> {
        let kept = self.world.floor.take();
        let mut work = work::FLOOR;
        let floor = self.world.mended(kept, &mut work);
        self.count_work(work);
        self.world.unsettled.clear();
        Arc::clone(self.world.floor.insert(floor))
    }
}

impl Floor {
    /// Its cells are [`Cell::Empty`], and all else is stone or a warp.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether a head could get to the cell, even if it could not leave again.
    fn reaches(&self, cell: Index) -> bool {
        self.rooms[cell as usize] != NO_ROOM
    }

    pub(super) fn copy_bytes(&self) -> usize {
        2 * self.board.copy_bytes() + size_of_val(self.rooms.as_slice())
    }

    fn unsurveyed(world: &World) -> Self {
        let mut open = world.board.clone();
        for cell in (0..open.area()).filter(|&cell| world.board.get(cell) != Cell::Warp) {
            open.set(cell, world.ground(cell));
        }
        // Nobody can count on a warp that leads anywhere.
        for warp in world.board.warps.iter().filter(|warp| warp.lead == Lead::Anywhere) {
            open.set(warp.cell, Cell::Stone);
        }
        Self { board: open.clone(), rooms: vec![NO_ROOM; open.area() as usize], open, home: None }
    }

    fn survey(&mut self, heads: &[Index]) {
        self.board.clone_from(&self.open);
        self.rooms.fill(NO_ROOM);
        let mut doors = self.starts(heads);
        let mut room = NO_ROOM;
        while let Some(door) = doors.pop() {
            if !self.reaches(door) {
                room += 1;
                self.enter_room(door, room, &mut doors);
            }
        }
        self.home = self.rooms_of(heads);
        if self.home.is_some() {
            for (cell, &room) in (0..).zip(&self.rooms) {
                if room == NO_ROOM && self.board.get(cell) == Cell::Empty {
                    self.board.set(cell, Cell::Stone);
                }
            }
        }
        self.board.fill_dead_ends(&[]);
    }

    /// Numbers the cells of a room, and adds to `doors` the cells that its warps lead to.
    fn enter_room(&mut self, door: Index, room: Room, doors: &mut Vec<Index>) {
        let mut waiting = vec![door];
        self.rooms[door as usize] = room;
        while let Some(cell) = waiting.pop() {
            for (way, &side) in self.open.sides(cell).iter().enumerate() {
                let Some(side) = side.filter(|&side| !self.reaches(side)) else { continue };
                match self.open.get(side) {
                    Cell::Empty => {
                        self.rooms[side as usize] = room;
                        waiting.push(side);
                    }
                    Cell::Warp => doors.extend(self.open.open_neighbour(cell, Direction::ALL[way])),
                    _ => {}
                }
            }
        }
    }

    /// The open cells that the heads set out from. One that lies on a hidden statue sets out from those beside it.
    fn starts(&self, heads: &[Index]) -> Vec<Index> {
        let mut starts = Vec::with_capacity(heads.len());
        for &head in heads {
            if self.open.get(head) == Cell::Empty {
                starts.push(head);
            } else {
                starts.extend(self.open.open_neighbours(head).into_iter().flatten());
            }
        }
        starts
    }

    fn rooms_of(&self, heads: &[Index]) -> Option<Vec<Room>> {
        (!heads.is_empty()).then(|| self.starts(heads).iter().map(|&cell| self.rooms[cell as usize]).collect())
    }

    /// Whether the heads are in the same rooms as at the survey.
    fn is_home_of(&self, heads: &[Index]) -> bool {
        let has_all = |some: &[Room], others: &[Room]| others.iter().all(|room| some.contains(room));
        match (&self.home, &self.rooms_of(heads)) {
            (Some(then), Some(now)) => has_all(then, now) && has_all(now, then),
            (then, now) => then == now,
        }
    }

    /// Follows the change of one cell of `open`, and returns whether that could be done without a survey.
    fn mend(&mut self, cell: Index, work: &mut u64) -> bool {
        *work += work::MENDED_CELL;
        // Among warps, which dead ends are filled depends on the order, so only a change that moves none is followed.
        if self.home.is_none() || !(self.open.warps.is_empty() || self.is_in_the_clear(cell)) {
            return false;
        }
        if self.open.get(cell) == Cell::Stone { self.close(cell) } else { self.reopen(cell, work) }
    }

    /// Whether no warp leads to a cell, and all that lies beside it is floor with two other ways out.
    fn is_in_the_clear(&self, cell: Index) -> bool {
        let has_two_others = |side: Index| {
            let others = self.board.open_neighbours(side).into_iter().flatten().filter(|&next| next != cell);
            self.board.get(side) == Cell::Empty && others.count() >= 2
        };
        self.open.warps.iter().all(|warp| warp.to != cell)
            && self.open.sides(cell).into_iter().flatten().all(has_two_others)
    }

    fn close(&mut self, cell: Index) -> bool {
        if self.reaches(cell) && self.may_part_room(cell) {
            return false;
        }
        self.rooms[cell as usize] = NO_ROOM;
        self.board.set(cell, Cell::Stone);
        for side in self.open.sides(cell).into_iter().flatten() {
            self.board.fill_dead_end(side, &[]);
        }
        true
    }

    /// Whether the open cells beside this one fail to connect round its corners.
    fn may_part_room(&self, cell: Index) -> bool {
        let is_open = |cell: Option<Index>| cell.is_some_and(|cell| self.open.get(cell) == Cell::Empty);
        let sides = self.open.sides(cell);
        let ends_stretch = |&way: &Direction| {
            is_open(sides[way as usize])
                && !(is_open(self.open.diagonal(cell, way)) && is_open(sides[way.turned(1) as usize]))
        };
        Direction::ALL.into_iter().filter(ends_stretch).count() > 1
    }

    fn reopen(&mut self, cell: Index, work: &mut u64) -> bool {
        let sides = self.open.sides(cell).into_iter().flatten().filter(|&side| self.open.get(side) == Cell::Empty);
        let mut rooms = sides.map(|side| self.rooms[side as usize]);
        let room = rooms.next().unwrap_or(NO_ROOM);
        if rooms.any(|other| other != room) {
            return false;
        }
        self.rooms[cell as usize] = room;
        // The dead ends that meet here may have become a way through, so they are dug out and filled again.
        let mut dug = Vec::new();
        let mut waiting = vec![cell];
        while let Some(next) = waiting.pop() {
            if self.reaches(next) && self.board.get(next) == Cell::Stone {
                self.board.set(next, Cell::Empty);
                dug.push(next);
                waiting.extend(self.open.sides(next).into_iter().flatten());
            }
        }
        *work += work::MENDED_CELL * dug.len() as u64;
        for end in dug {
            self.board.fill_dead_end(end, &[]);
        }
        true
    }
}

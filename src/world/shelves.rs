//! Where a world keeps its things, so that finding, adding or taking one costs the same however many there are.

use std::collections::BinaryHeap;

use super::Thing;
use crate::board::{Cell, Index};

/// Meals are few, and a step may look at them all. Each of the other kinds can run to thousands.
const SHELVES: usize = 4;
const NO_PLACE: u32 = u32::MAX;

fn shelf_for(kind: Cell) -> usize {
    match kind {
        Cell::Mine => 1,
        Cell::Statue => 2,
        Cell::Arrow => 3,
        _ => 0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    thing: Thing,
    /// How many things were added before it.
    number: u64,
}

/// Things, oldest first, with a gap where one has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Shelf {
    slots: Vec<Option<Entry>>,
    /// There are only gaps before this slot.
    first: usize,
    count: usize,
}

/// All the things of a world, of which a cell has at most one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shelves {
    shelves: [Shelf; SHELVES],
    /// By cell, `slot * SHELVES + shelf`. It is empty in a game without things.
    places: Vec<u32>,
    added: u64,
}

impl Shelves {
    pub(super) fn for_cells(cells: u32) -> Self {
        Self { places: vec![NO_PLACE; cells as usize], ..Self::default() }
    }

    #[inline(always)]
    fn place(&self, cell: Index) -> Option<(usize, usize)> {
        let place = *self.places.get(cell as usize).filter(|&&place| place != NO_PLACE)? as usize;
        Some((place % SHELVES, place / SHELVES))
    }

    #[inline(always)]
    fn entry(&self, cell: Index) -> Option<&Entry> {
        let (shelf, slot) = self.place(cell)?;
        self.shelves[shelf].slots[slot].as_ref()
    }

    pub fn get(&self, cell: Index) -> Option<&Thing> {
        self.entry(cell).map(|entry| &entry.thing)
    }

    /// The thing's cell and kind must stay as they are.
    pub(super) fn get_mut(&mut self, cell: Index) -> Option<&mut Thing> {
        let (shelf, slot) = self.place(cell)?;
        self.shelves[shelf].slots[slot].as_mut().map(|entry| &mut entry.thing)
    }

    fn on_shelf(&self, shelf: usize) -> impl Iterator<Item = &Thing> {
        let Shelf { slots, first, .. } = &self.shelves[shelf];
        slots[*first..].iter().filter_map(|slot| slot.as_ref().map(|entry| &entry.thing))
    }

    /// Each food that was dealt and all that came with it, oldest first.
    pub fn of_meals(&self) -> impl Iterator<Item = &Thing> {
        self.on_shelf(shelf_for(Cell::Food))
    }

    /// The things of that kind, oldest first.
    pub fn of_kind(&self, kind: Cell) -> impl Iterator<Item = &Thing> {
        self.on_shelf(shelf_for(kind)).filter(move |thing| thing.kind == kind)
    }

    /// How many things there are of that kind. The parts of meals count as one kind.
    pub fn count(&self, kind: Cell) -> usize {
        self.shelves[shelf_for(kind)].count
    }

    /// Every thing, oldest first.
    pub fn all(&self) -> Vec<Thing> {
        let cells: Vec<Index> = (0..SHELVES).flat_map(|shelf| self.on_shelf(shelf)).map(|thing| thing.cell).collect();
        self.on_cells(&cells)
    }

    /// The things on these cells, oldest first.
    pub(super) fn on_cells(&self, cells: &[Index]) -> Vec<Thing> {
        let by_age: BinaryHeap<_> = cells.iter().filter_map(|&cell| Some((self.entry(cell)?.number, cell))).collect();
        by_age.into_sorted_vec().into_iter().filter_map(|(_, cell)| self.get(cell).copied()).collect()
    }

    /// Adds a thing as the newest, in the place of any that its cell has.
    pub(super) fn insert(&mut self, thing: Thing) {
        self.remove(thing.cell);
        let number = shelf_for(thing.kind);
        let shelf = &mut self.shelves[number];
        self.places[thing.cell as usize] = (shelf.slots.len() * SHELVES + number) as u32;
        shelf.slots.push(Some(Entry { thing, number: self.added }));
        shelf.count += 1;
        self.added += 1;
    }

    pub(super) fn remove(&mut self, cell: Index) -> Option<Thing> {
        let (number, slot) = self.place(cell)?;
        self.places[cell as usize] = NO_PLACE;
        let shelf = &mut self.shelves[number];
        let removed = shelf.slots[slot].take()?;
        shelf.count -= 1;
        while shelf.slots.get(shelf.first) == Some(&None) {
            shelf.first += 1;
        }
        if shelf.slots.len() > 2 * shelf.count {
            self.close_gaps(number);
        }
        Some(removed.thing)
    }

    fn close_gaps(&mut self, number: usize) {
        let shelf = &mut self.shelves[number];
        shelf.slots.retain(Option::is_some);
        shelf.first = 0;
        for (slot, entry) in shelf.slots.iter().flatten().enumerate() {
            self.places[entry.thing.cell as usize] = (slot * SHELVES + number) as u32;
        }
    }

    /// Moves a thing to a cell that has none. It keeps its age.
    pub(super) fn shift(&mut self, from: Index, to: Index) {
        let Some(thing) = self.get_mut(from) else { return };
        thing.cell = to;
        self.places[to as usize] = std::mem::replace(&mut self.places[from as usize], NO_PLACE);
    }

    /// How much memory a copy's lists take.
    pub(super) fn copy_bytes(&self) -> usize {
        let slots = self.shelves.iter().map(|shelf| size_of_val(shelf.slots.as_slice()));
        size_of_val(self.places.as_slice()) + slots.sum::<usize>()
    }
}

//! A beam search over cell and time for tidy paths to a food.
//!
//! Each body cell opens at a known step, so a path can go where the tail will have left, or wander to wait for it.

use std::collections::BinaryHeap;

use super::position::Position;
use super::{Moves, distance};
use crate::board::Index;

const WORK: u32 = 20000;
const WIDEST_BEAM: u32 = 60;
const RANK_MEAL: u32 = 16;
const RANK_DISTANCE: u32 = 0;
const PATHS_PER_CELL: u32 = 2;
const RANK_ARRIVAL: u32 = 16;
const HORIZON: u32 = 32;
const OPEN_SIDE: u32 = 24;
const LASTING_SIDE: u32 = 24;
const FLAW: u32 = 64;
const WALL_SIDE: u32 = 0;

/// The cost of one step; all other costs are relative to it.
pub(super) const STEP: u32 = 64;

/// A path, as its last step and the path before it.
#[derive(Clone, Copy)]
struct Node {
    cell: Index,
    parent: u32,
    /// How untidy the path is.
    mess: u32,
    /// The step after which its flaws have healed.
    flawed_until: u32,
}

/// The paths that one search has found.
pub(super) struct Search<'a> {
    position: &'a Position<'a>,
    nodes: Vec<Node>,
    /// The nodes that end on a food, the most promising on top.
    arrivals: BinaryHeap<u64>,
}

impl<'a> Search<'a> {
    /// Looks for paths that eat by step `deadline`. On the lanes, their own flaws must have healed by the meal.
    pub fn run(position: &'a Position<'a>, foods: &[Index], moves: Moves, earliest: u32, deadline: u32) -> Self {
        let lanes = position.lanes;
        let root = Node { cell: position.head, parent: 0, mess: 0, flawed_until: 0 };
        let mut search = Self { position, nodes: vec![root], arrivals: BinaryHeap::new() };
        // Each path in the beam has a bit for every cell, then every hub, that it has entered.
        let words = (lanes.area() + 1 + lanes.hubs()).div_ceil(32);
        let width = (WORK / (deadline * (1 + words as u32 / 256))).min(WIDEST_BEAM) as usize;
        if width == 0 {
            return search;
        }
        let distances = distance::to_food(position, foods, moves, deadline);
        let (mut trails, mut next_trails) = (vec![0; words], Vec::new());
        mark(&mut trails, position.head);
        let mut crowds = vec![0; lanes.area()];
        let (mut children, mut ranking) = (Vec::new(), BinaryHeap::new());
        let mut first = 0;
        for step in 1..=deadline {
            let end = search.nodes.len();
            for parent in first..end {
                let node = search.nodes[parent];
                if position.has_food(node.cell) {
                    continue;
                }
                let trail = &trails[(parent - first) * words..][..words];
                for to in lanes.site(node.cell).around {
                    let eta = step + distances[to as usize];
                    if eta > deadline || position.opens_at(to) > step || has(trail, to) {
                        continue;
                    }
                    if step == 1 && to == position.behind {
                        continue;
                    }
                    let flaw = search.flaw(trail, node.cell, to, step);
                    let flawed_until = node.flawed_until.max(flaw);
                    // The tail stands still on the step that eats.
                    let meal = if moves == Moves::Lanes { eta.max(flawed_until + 1).max(earliest) } else { eta };
                    if meal > deadline || (eta == step && meal > step) {
                        continue;
                    }
                    let mut mess = node.mess + search.mess(trail, to, step);
                    if moves == Moves::Any && flaw > step {
                        mess += FLAW;
                    }
                    ranking.push(entry(mess + meal * RANK_MEAL + (eta - step) * RANK_DISTANCE, children.len()));
                    children.push(Node { cell: to, parent: parent as u32, mess, flawed_until });
                }
            }
            while search.nodes.len() - end < width
                && let Some(best) = ranking.pop()
            {
                let child = children[best as u32 as usize];
                let arrives = position.has_food(child.cell);
                // A few paths per cell keep the beam varied. Counts from earlier steps are all below this one's base.
                let crowd = &mut crowds[child.cell as usize];
                *crowd = (step << 8).max(*crowd) + 1;
                if *crowd & 255 > PATHS_PER_CELL && !arrives {
                    continue;
                }
                if arrives {
                    search.arrivals.push(entry(child.mess + step * RANK_ARRIVAL, search.nodes.len()));
                }
                search.nodes.push(child);
                let start = next_trails.len();
                next_trails.extend_from_slice(&trails[(child.parent as usize - first) * words..][..words]);
                let trail = &mut next_trails[start..];
                mark(trail, child.cell);
                for hub in lanes.site(child.cell).hubs {
                    mark(trail, lanes.wall() + 1 + hub);
                }
            }
            first = end;
            std::mem::swap(&mut trails, &mut next_trails);
            next_trails.clear();
            children.clear();
            ranking.clear();
        }
        search
    }

    /// The most promising path not yet taken, and its mess.
    pub fn next_path(&mut self) -> Option<(Vec<Index>, u32)> {
        let mut index = self.arrivals.pop()? as u32;
        let mess = self.nodes[index as usize].mess;
        let mut path = Vec::new();
        while index != 0 {
            let node = self.nodes[index as usize];
            path.push(node.cell);
            index = node.parent;
        }
        path.reverse();
        Some((path, mess))
    }

    /// The step after which the flaw that this step makes has healed, or 0.
    #[inline]
    fn flaw(&self, trail: &[u32], from: Index, to: Index, step: u32) -> u32 {
        let lanes = self.position.lanes;
        let whole_length = step - 1 + self.position.length;
        if !lanes.leads(from, to) {
            return whole_length;
        }
        let (old, site) = (lanes.site(from).hubs, lanes.site(to));
        let kind = usize::from(old[0] == site.hubs[0]);
        if old[kind] == site.hubs[kind] || !has(trail, lanes.wall() + 1 + site.hubs[kind]) {
            return self.position.loop_lasts(from, to);
        }
        // The path has been at this hub itself. The trail does not say when, so a loop is taken to be brand new.
        let left_this_way = site.around.iter().any(|&cell| has(trail, cell) && lanes.site(cell).exits[kind] == to);
        if left_this_way { 0 } else { whole_length }
    }

    /// What it costs to lay body on a cell: less for each side that touches something, and less the longer that stays.
    #[inline]
    fn mess(&self, trail: &[u32], cell: Index, step: u32) -> u32 {
        let position = self.position;
        let horizon = (position.length * HORIZON / 64).max(1);
        let mut mess = 0;
        for side in position.lanes.site(cell).around {
            if !position.is_floor(side) {
                mess += WALL_SIDE;
            } else if !has(trail, side) {
                let stays = position.occupied_for(side).saturating_sub(step).min(horizon);
                mess += OPEN_SIDE - LASTING_SIDE * stays / horizon;
            }
        }
        mess
    }
}

/// A heap entry that holds an index and comes out sooner the lower its cost.
fn entry(cost: u32, index: usize) -> u64 {
    u64::from(!cost) << 32 | index as u64
}

#[inline]
fn has(bits: &[u32], bit: u32) -> bool {
    bits[bit as usize / 32] >> (bit % 32) & 1 == 1
}

#[inline]
fn mark(bits: &mut [u32], bit: u32) {
    bits[bit as usize / 32] |= 1 << (bit % 32);
}

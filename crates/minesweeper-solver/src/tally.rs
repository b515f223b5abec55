//! Counts the layouts that fit some clues without listing them: dynamic programming over a sweep.
//!
//! Partial layouts that leave every live clue missing the same number of mines have the same
//! futures, so they share a node of a layered graph. A layout is a path from the first node to the
//! last. A backward pass counts the paths by their mines; a forward pass gives each group's risk.

use std::ops::Range;

use super::budget::Budget;
use super::clue::Clue;
use super::interner::Interner;
use super::plan::Group;

/// Past this many layouts, the smallest weight that [`Tally::risks`] can be given would matter.
const MOST_LAYOUTS: f64 = 1e290;

/// One choice of how many mines a group holds.
#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    mines: u8,
    safe: u8,
    /// The ways to choose those mines among the group's cells.
    ways: u8,
}

#[derive(Clone, Default)]
struct Node {
    /// The group that its edges decide.
    group: u32,
    edges: Range<u32>,
    /// The fewest mines on a path from here to the end.
    fewest: u32,
    /// Where the numbers of such paths are, by mines from `fewest` up. Empty at a dead end.
    counts: Range<u32>,
}

/// Every layout of some cells that fits their clues.
pub struct Tally {
    groups: usize,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    counts: Vec<f64>,
}

impl Tally {
    /// Counts the layouts, or gives `None` past the budget. `groups` is the plan for the clues'
    /// cells, and serves for any numbers of mines.
    pub fn new(clues: &[Clue], groups: &[Group], budget: &mut Budget) -> Option<Tally> {
        let size = 4 * groups.len();
        let mut tally = Tally {
            groups: groups.len(),
            nodes: Vec::with_capacity(size),
            edges: Vec::with_capacity(size),
            counts: Vec::with_capacity(2 * size),
        };
        if tally.link(clues, groups, budget)? {
            tally.count(budget)?;
        }
        (tally.counts().iter().sum::<f64>() <= MOST_LAYOUTS).then_some(tally)
    }

    /// Builds the graph, and tells whether any path reaches the end.
    fn link(&mut self, clues: &[Clue], groups: &[Group], budget: &mut Budget) -> Option<bool> {
        let (mut layer, mut next) = (Interner::with_capacity(12), Interner::with_capacity(12));
        layer.intern(0);
        for (index, group) in groups.iter().enumerate() {
            budget.spend(10 * layer.keys().len())?;
            let size = group.cells.len() as u8;
            let (mut starting, mut one_each) = (0, 0);
            for term in group.terms.iter() {
                let clue = &clues[usize::from(term.clue)];
                one_each |= 1u128 << term.shift;
                if usize::from(term.room + size) == clue.cells.len() {
                    starting |= u128::from(clue.mines) << term.shift;
                }
            }
            let next_layer = self.nodes.len() + layer.keys().len();
            for &state in layer.keys() {
                let state = state | starting;
                let (mut least, mut most) = (0, size);
                for term in group.terms.iter() {
                    let missing = (state >> term.shift) as u8 & 15;
                    least = least.max(missing.saturating_sub(term.room));
                    most = most.min(missing);
                }
                let first = self.edges.len() as u32;
                for mines in least..most + 1 {
                    let to =
                        (next_layer + next.intern(state - one_each * u128::from(mines))) as u32;
                    let ways = CHOOSE[usize::from(size)][usize::from(mines)];
                    self.edges.push(Edge { to, mines, safe: size - mines, ways });
                }
                let edges = first..self.edges.len() as u32;
                self.nodes.push(Node { group: index as u32, edges, ..Node::default() });
            }
            std::mem::swap(&mut layer, &mut next);
            next.clear();
            if layer.keys().is_empty() {
                return Some(false);
            }
        }
        self.nodes.push(Node { counts: 0..1, ..Node::default() });
        self.counts.push(1.0);
        Some(true)
    }

    fn count(&mut self, budget: &mut Budget) -> Option<()> {
        for index in (0..self.nodes.len() - 1).rev() {
            let edges = &self.edges[span(&self.nodes[index].edges)];
            let onward = || edges.iter().map(|edge| (edge, &self.nodes[edge.to as usize]));
            let onward = || onward().filter(|(_, to)| !to.counts.is_empty());
            let (mut fewest, mut end) = (u32::MAX, 0);
            for (edge, to) in onward() {
                let start = to.fewest + u32::from(edge.mines);
                (fewest, end) = (fewest.min(start), end.max(start + to.counts.len() as u32));
            }
            let Some(len) = end.checked_sub(fewest) else { continue };
            budget.spend(len as usize)?;
            let at = self.counts.len();
            self.counts.resize(at + len as usize, 0.0);
            let (done, own) = self.counts.split_at_mut(at);
            for (edge, to) in onward() {
                let own = &mut own[(to.fewest + u32::from(edge.mines) - fewest) as usize..];
                for (sum, count) in own.iter_mut().zip(&done[span(&to.counts)]) {
                    *sum += f64::from(edge.ways) * count;
                }
            }
            self.nodes[index].fewest = fewest;
            self.nodes[index].counts = at as u32..at as u32 + len;
        }
        Some(())
    }

    /// The fewest mines in a layout.
    pub fn fewest(&self) -> usize {
        self.nodes[0].fewest as usize
    }

    /// How many layouts there are, by their mines from [`Tally::fewest`] up. Empty if none fits.
    pub fn counts(&self) -> &[f64] {
        &self.counts[span(&self.nodes[0].counts)]
    }

    /// The chance of a mine in a cell of each group, when a layout has the weight listed for its
    /// number of mines, as in [`Tally::counts`]. Only certainty gives 0 or 1.
    pub fn risks(&self, weights: &[f64]) -> Vec<f64> {
        // Laid out like `counts`: the weight of all that leads to a node, by the mines still to come.
        let mut inflow = vec![0.0; self.counts.len()];
        inflow[span(&self.nodes[0].counts)].copy_from_slice(weights);
        let mut sums = vec![(0.0, 0.0); self.groups];
        for node in self.nodes.iter().filter(|node| !node.counts.is_empty()) {
            let (later, own) = inflow.split_at_mut(node.counts.start as usize);
            for edge in &self.edges[span(&node.edges)] {
                let to = &self.nodes[edge.to as usize];
                if to.counts.is_empty() {
                    continue;
                }
                let own = &own[(to.fewest + u32::from(edge.mines) - node.fewest) as usize..];
                let onward = later[span(&to.counts)].iter_mut().zip(&self.counts[span(&to.counts)]);
                let mut through = 0.0;
                for ((inflow, count), weight) in onward.zip(own) {
                    let weight = weight * f64::from(edge.ways);
                    *inflow += weight;
                    through += weight * count;
                }
                let (mine, safe) = &mut sums[node.group as usize];
                *mine += through * f64::from(edge.mines);
                *safe += through * f64::from(edge.safe);
            }
        }
        sums.into_iter().map(|(mine, safe)| risk(mine, safe)).collect()
    }

    /// Calls `visit` with the mines in each group, for every path that has `mines` in all.
    /// It recurses once a group.
    pub fn each_path(&self, mines: usize, visit: &mut dyn FnMut(&[u8])) {
        self.extend_path(&self.nodes[0], mines, &mut Vec::new(), visit);
    }

    fn extend_path(
        &self,
        node: &Node,
        left: usize,
        path: &mut Vec<u8>,
        visit: &mut dyn FnMut(&[u8]),
    ) {
        let counts = &self.counts[span(&node.counts)];
        if counts.get(left.wrapping_sub(node.fewest as usize)).is_none_or(|&count| count == 0.0) {
            return;
        }
        if path.len() == self.groups {
            return visit(path);
        }
        for edge in &self.edges[span(&node.edges)] {
            if let Some(left) = left.checked_sub(edge.mines.into()) {
                path.push(edge.mines);
                self.extend_path(&self.nodes[edge.to as usize], left, path, visit);
                path.pop();
            }
        }
    }
}

/// The chance of a mine, from the weights for and against. Rounding never makes it look certain.
pub fn risk(mine: f64, safe: f64) -> f64 {
    match (mine > 0.0, safe > 0.0) {
        (false, _) => 0.0,
        (true, false) => 1.0,
        (true, true) => (mine / (mine + safe)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Pascal's triangle.
const CHOOSE: [[u8; 10]; 10] = {
    let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0, 0, 0]; 10];
    let mut entry = 10;
    while entry < 100 {
        let (n, k) = (entry / 10, entry % 10);
        if k > 0 {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
        }
        entry += 1;
    }
    rows
};

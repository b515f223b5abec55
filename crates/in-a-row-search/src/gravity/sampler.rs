//! Ranks moves where nothing can be proven, by Monte Carlo tree search (UCT).
//!
//! Games played to the end show who runs out of safe moves first, which decides most gravity games
//! and which a count of lines misses.

use gridplay_core::rng::Rng;

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::geometry::{Geometry, GeometrySource};
use crate::Budget;

/// The tree stops growing at about this size, 2 MB.
const MAX_NODES: usize = 1 << 17;
/// A leaf gets children once it has been visited this often.
const RIPE: u32 = 4;
const EXPLORATION: f32 = 0.6;
/// The points for a win. A draw gets half.
const WIN: u32 = 2;

#[derive(Clone, Copy, Default)]
struct Node {
    visits: u32,
    /// Won by the player who moved here.
    points: u32,
    /// Where the children start, one for each safe move in ascending order; 0 in a leaf.
    children: u32,
}

/// A search tree over safe moves.
pub struct Sampler {
    geometry: Geometry,
    root: Bitboard,
    nodes: Vec<Node>,
}

impl Sampler {
    /// Winning moves are not looked for: the mover must have none, or judge those apart.
    pub fn new(geometry: Geometry, root: Bitboard) -> Sampler {
        let mut sampler = Sampler { geometry, root, nodes: vec![Node::default()] };
        sampler.expand(0, root.safe_moves(&geometry));
        sampler
    }

    /// Plays games for about `work`.
    pub fn run(&mut self, rng: &mut Rng, budget: &mut Budget, work: u64) {
        let deadline = budget.spent().saturating_add(work);
        while budget.spent() < deadline
            && !budget.is_exhausted()
            && self.nodes[0].visits < u32::MAX / WIN
        {
            self.visit(0, self.root, rng, budget);
        }
    }

    /// The most visited of the safe moves among `candidates`; of equals, the most central.
    pub fn favourite(&self, candidates: u128) -> Option<u128> {
        let moves = self.root.safe_moves(&self.geometry).each().zip(&self.nodes[1..]);
        moves
            .filter(|(cell, _)| cell & candidates != 0)
            .max_by_key(|&(cell, node)| (node.visits, !self.geometry.off_centre(cell)))
            .map(|(cell, _)| cell)
    }

    /// The share of the points that a move has won, and its line of most visited moves.
    pub fn prospect(&self, cell: u128) -> (f32, Vec<usize>) {
        let mut line = vec![self.geometry.cell(cell)];
        let Some(index) = self.root.safe_moves(&self.geometry).each().position(|safe| safe == cell)
        else {
            return (0.0, line);
        };
        let mut node = self.nodes[1 + index];
        let share = (node.points + WIN / 2) as f32 / (WIN * (node.visits + 1)) as f32;
        let mut position = self.root.after(&self.geometry, cell);
        while node.children != 0 && cell & self.root.own_threats == 0 {
            let moves = position.safe_moves(&self.geometry).each();
            let children = moves.zip(&self.nodes[node.children as usize..]);
            let Some((cell, &child)) = children.max_by_key(|(_, child)| child.visits) else {
                break;
            };
            line.push(self.geometry.cell(cell));
            (node, position) = (child, position.after(&self.geometry, cell));
        }
        (share, line)
    }

    fn expand(&mut self, node: usize, moves: u128) {
        self.nodes[node].children = self.nodes.len() as u32;
        self.nodes.resize(self.nodes.len() + moves.count() as usize, Node::default());
    }

    /// Plays one game through a node, and returns the points of the player who moved there.
    fn visit(&mut self, at: usize, position: Bitboard, rng: &mut Rng, budget: &mut Budget) -> u32 {
        let moves = position.safe_moves(&self.geometry);
        let Node { visits, children, .. } = self.nodes[at];
        if children == 0 && visits >= RIPE && self.nodes.len() < MAX_NODES {
            self.expand(at, moves);
        }
        budget.spend((&self.geometry).work_per_move());
        let points = match self.select(at, moves) {
            Some((child, cell)) => {
                WIN - self.visit(child, position.after(&self.geometry, cell), rng, budget)
            }
            None => self.play_out(position, rng, budget),
        };
        self.nodes[at].visits += 1;
        self.nodes[at].points += points;
        points
    }

    /// The child with the highest upper confidence bound, and its move.
    fn select(&self, parent: usize, moves: u128) -> Option<(usize, u128)> {
        let Node { visits, children, .. } = self.nodes[parent];
        if children == 0 {
            return None;
        }
        // Division and square roots round alike on every platform; a real logarithm would not.
        let log = (visits + 1).ilog2() as f32;
        (children as usize..).zip(moves.each()).max_by_key(|&(child, _)| {
            let Node { visits, points, .. } = self.nodes[child];
            if visits == 0 {
                return u32::MAX;
            }
            let mean = points as f32 / (WIN * visits) as f32;
            // Floats that are not negative sort as their bits do.
            (mean + EXPLORATION * (log / visits as f32).sqrt()).to_bits()
        })
    }

    /// Plays random safe moves to the end, and spoils a threat of the mover's only when forced to.
    fn play_out(&self, mut position: Bitboard, rng: &mut Rng, budget: &mut Budget) -> u32 {
        let start = position.empties;
        loop {
            let safe = position.safe_moves(&self.geometry);
            let patient = safe & !(position.own_threats >> 1);
            let moves = if patient.any() { patient } else { safe };
            let choice = rng.below(moves.count().max(1) as usize);
            let Some(cell) = moves.each().nth(choice) else { break };
            position = position.after(&self.geometry, cell);
        }
        let plies = start - position.empties;
        budget.spend((&self.geometry).work_per_move() * plies as u64 / 2);
        match (position.empties, plies % 2) {
            (0, _) => WIN / 2,
            (_, 0) => WIN,
            _ => 0,
        }
    }
}

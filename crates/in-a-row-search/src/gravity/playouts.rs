//! Estimates for every move, from ever more sampled games.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::Board;

use super::bitboard::Bitboard;
use super::geometry::Geometry;
use super::geometry_of;
use super::sampler::Sampler;
use crate::Budget;

const FIRST_STEP: u64 = 10_000;

/// The sampler's tree is full long before this much work.
const LAST_STEP: u64 = 10 * Budget::DEFAULT_WORK;

/// Samples games from one position.
pub struct Playouts {
    geometry: Geometry,
    sampler: Sampler,
    rng: Rng,
    step: u64,
    depth: u32,
}

impl Playouts {
    /// For an unfinished board whose rules the [`Solver`](super::Solver) fits.
    pub fn new(board: &Board) -> Playouts {
        let geometry = geometry_of(board.rules());
        let sampler = Sampler::new(geometry, Bitboard::of(&geometry, board));
        Playouts { geometry, sampler, rng: Rng::new("survey", ""), step: FIRST_STEP, depth: 0 }
    }

    /// Samples about as many games again, and tells whether it did.
    pub fn deepen(&mut self, budget: &mut Budget) -> bool {
        if self.step > LAST_STEP || budget.is_exhausted() {
            return false;
        }
        self.sampler.run(&mut self.rng, budget, self.step);
        self.step *= 2;
        let line = self.sampler.favourite(u128::MAX).map(|cell| self.sampler.prospect(cell).1);
        self.depth = self.depth.max(line.map_or(0, |line| line.len() as u32));
        true
    }

    /// The length of the longest line that has been the favourite.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The share of the points that a move has won, and the line that was sampled most.
    pub fn prospect(&self, cell: usize) -> (f32, Vec<usize>) {
        self.sampler.prospect(self.geometry.bit(cell))
    }
}

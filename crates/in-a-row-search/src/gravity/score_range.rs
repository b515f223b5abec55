//! What is proven about one position so far, and which question narrows it down most cheaply.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::geometry::Geometry;
use crate::{Outcome, Solution};

/// Bounds on a position's score.
#[derive(Clone, Copy)]
pub struct ScoreRange {
    pub position: Bitboard,
    pub lower: i32,
    pub upper: i32,
    /// A move that scores at least `lower`. Only the book can leave it empty.
    pub best: u128,
    /// The work that has gone into the bounds.
    pub work: u64,
}

impl ScoreRange {
    /// What shows at a glance. Unless that is exact, the mover has a safe move and no winning one.
    pub fn new(geometry: &Geometry, position: Bitboard) -> ScoreRange {
        let playable = position.playable(geometry);
        let (wins, safe) = (playable & position.own_threats, position.safe_moves(geometry));
        let (lower, upper, moves) = if wins.any() {
            (position.win_score(0), position.win_score(0), wins)
        } else if safe.any() {
            (position.loss_score(1), position.win_score(1), safe)
        } else {
            let blocks = playable & position.their_threats;
            let moves = if blocks.any() { blocks } else { playable };
            (position.loss_score(0), position.loss_score(0), moves)
        };
        ScoreRange { position, lower, upper, best: moves.first(), work: 0 }
    }

    /// Narrows the bounds to the scores of one sign.
    pub fn learn_outcome(&mut self, sign: i32) {
        if sign >= 0 {
            self.lower = self.lower.max(sign);
        }
        if sign <= 0 {
            self.upper = self.upper.min(sign);
        }
    }

    /// Whether the score is known.
    pub fn is_exact(&self) -> bool {
        self.lower == self.upper
    }

    /// Whether the outcome is known.
    pub fn is_decided(&self) -> bool {
        self.lower.signum() == self.upper.signum()
    }

    /// The target of the next search, above `lower` and at most `upper`.
    pub fn next_target(&self) -> i32 {
        let ScoreRange { lower, upper, .. } = *self;
        // A target near either end is a shallow search, which finds a quick win for far less than
        // the outcome would cost. Those get a small share of what a board this empty tends to take.
        let shallow_work = 20 << (self.position.empties * 2 / 5);
        if self.work < shallow_work {
            if upper > 0 && upper >= -lower {
                return (upper - 2).max(lower + 1).max(1);
            }
            return (lower + 3).min(upper).min(0);
        }
        // Past that, most scores are near 0.
        let stride = (upper - lower - 1) / 3;
        match (lower > 0, upper < 0) {
            (true, _) => lower + 1 + stride,
            (_, true) => upper - stride,
            _ => upper.min(1),
        }
    }

    /// The result for the player to move.
    pub fn solution(&self, geometry: &Geometry) -> Solution {
        if !self.is_decided() {
            return Solution::UNKNOWN;
        }
        let (outcome, plies) = match self.lower {
            0 => (Outcome::Draw, None),
            1.. => (Outcome::Win, Some(2 * (self.position.win_score(0) - self.lower) + 1)),
            _ => (Outcome::Loss, Some(2 * (self.lower - self.position.loss_score(0)) + 2)),
        };
        let plies = plies.filter(|_| self.is_exact()).map(|plies| plies as u32);
        Solution { outcome, plies, cell: self.best.any().then(|| geometry.cell(self.best)) }
    }
}

//! What is known and believed about a position.

use serde::Serialize;

use crate::{Outcome, Solution};

/// The points that a player can expect, in thousandths of a win. A draw is half a win.
pub type Score = u16;

pub const WON: Score = 1000;
pub const EVEN: Score = WON / 2;

/// How much an estimate moves from one depth to the next.
pub const NOISE: Score = 30;

/// A position, for the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Evaluation {
    /// 0 and 1000 only where proven.
    pub score: Score,
    /// What is proven.
    pub solution: Solution,
    /// The plies that the estimates have looked ahead, or the length of a line that is proven.
    pub depth: u32,
    /// The best moves, best first. None is a foul.
    pub candidates: Vec<Candidate>,
}

/// A move, for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Candidate {
    /// 0 and 1000 only where proven.
    pub score: Score,
    /// What is proven, with the move counted.
    pub solution: Solution,
    /// The move, and the play that is expected to follow, up to any pass.
    pub line: Vec<usize>,
}

impl Evaluation {
    /// A game that has ended.
    pub fn of_ended(solution: Solution) -> Evaluation {
        let score = proven_score(solution).unwrap_or(EVEN);
        Evaluation { score, solution, depth: 0, candidates: Vec::new() }
    }

    /// With all these moves as its candidates, of which equals keep their order.
    pub(crate) fn of_moves(solution: Solution, mut candidates: Vec<Candidate>) -> Evaluation {
        candidates.sort_by_key(|it| (-it.merit(), solution.cell != Some(it.cell())));
        let best = candidates.first();
        let score = proven_score(solution).or(best.map(|best| best.score)).unwrap_or(EVEN);
        Evaluation { score, solution, depth: best.map_or(0, |it| it.line.len() as u32), candidates }
    }
}

impl Candidate {
    /// A move with an estimate, which a proof overrules.
    pub(crate) fn new(solution: Solution, estimate: Score, line: Vec<usize>) -> Candidate {
        Candidate { score: proven_score(solution).unwrap_or(estimate), solution, line }
    }

    /// The move.
    pub fn cell(&self) -> usize {
        self.line[0]
    }

    /// Whether it is as good as another, or only estimates tell them apart, and by less than they
    /// vary from depth to depth.
    pub(crate) fn can_stand_for(&self, other: &Candidate) -> bool {
        let is_estimate = |it: &Candidate| it.solution.outcome == Outcome::Unknown;
        self.merit() >= other.merit()
            || (is_estimate(self) && is_estimate(other) && other.score <= self.score + NOISE)
    }

    /// Higher for a better move, and below 2¹⁷. Of equal scores a quick win, a slow loss and a
    /// certain draw come first. A length that could not be proven is likely to be great.
    pub(super) fn merit(&self) -> i32 {
        let plies = self.solution.plies.map_or(127, |plies| plies.min(126) as i32);
        let detail = match self.solution.outcome {
            Outcome::Win => 127 - plies,
            Outcome::Loss => plies,
            Outcome::Draw => 1,
            Outcome::Unknown => 0,
        };
        128 * i32::from(self.score) + detail
    }
}

pub fn proven_score(solution: Solution) -> Option<Score> {
    match solution.outcome {
        Outcome::Win => Some(WON),
        Outcome::Draw => Some(EVEN),
        Outcome::Loss => Some(0),
        Outcome::Unknown => None,
    }
}

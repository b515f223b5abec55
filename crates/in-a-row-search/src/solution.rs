//! What a search has proven about a position.

use gridplay_in_a_row::{Player, Ply};
use serde::Serialize;

/// The result of perfect play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Proven to win.
    Win,
    /// Proven to draw.
    Draw,
    /// Proven to lose.
    Loss,
    /// Nothing was proven within the budget.
    Unknown,
}

impl Outcome {
    /// The same for the other player.
    pub fn other(self) -> Outcome {
        match self {
            Outcome::Win => Outcome::Loss,
            Outcome::Loss => Outcome::Win,
            same => same,
        }
    }
}

/// How much a proof is to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Outcome,
    /// The outcome, and in how many plies.
    Length,
}

/// A proven outcome, and how to get it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// The result for the player to move.
    pub outcome: Outcome,
    /// Both sides' moves to the end when the winner hurries and the loser holds out.
    /// `None` for a draw, and where only the outcome is proven.
    pub plies: Option<u32>,
    /// A move that achieves the outcome. A proven outcome of an unfinished game has none only if it
    /// takes a pass.
    pub cell: Option<usize>,
}

impl Solution {
    /// Nothing is proven.
    pub const UNKNOWN: Solution = Solution { outcome: Outcome::Unknown, plies: None, cell: None };

    /// A draw that takes no further piece.
    pub const DRAWN: Solution = Solution { outcome: Outcome::Draw, ..Solution::UNKNOWN };

    /// The solution of a game that has ended with this winner, for `player`.
    pub fn of_ended(winner: Option<Player>, player: Player) -> Solution {
        let Some(winner) = winner else { return Solution::DRAWN };
        let outcome = if winner == player { Outcome::Win } else { Outcome::Loss };
        Solution { outcome, plies: Some(0), cell: None }
    }

    /// Whether nothing is left to prove.
    pub fn is_exact(self) -> bool {
        self.outcome == Outcome::Draw || self.plies.is_some()
    }

    /// Whether it proves an outcome or a length that another solution of the same thing does not.
    pub fn tells_more_than(self, other: Solution) -> bool {
        let extent =
            |it: Solution| u8::from(it.outcome != Outcome::Unknown) + u8::from(it.is_exact());
        extent(self) > extent(other)
    }

    /// The same for the other player, who brought the position about with this ply.
    pub fn before(self, cell: Ply) -> Solution {
        self.after_move(cell, false)
    }

    /// The same for whoever brought the position about with this ply, and may have kept the turn.
    pub fn after_move(self, cell: Ply, has_kept_turn: bool) -> Solution {
        let outcome = if has_kept_turn { self.outcome } else { self.outcome.other() };
        Solution { outcome, plies: self.plies.map(|plies| plies + 1), cell }
    }
}

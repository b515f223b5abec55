//! What a search has proven about a position.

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

/// A proven outcome, and how to get it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// The result for the player to move.
    pub outcome: Outcome,
    /// Both sides' moves to the end when the winner hurries and the loser holds out.
    /// `None` for a draw, and where only the outcome is proven.
    pub plies: Option<u32>,
    /// A move that achieves the outcome.
    pub cell: Option<usize>,
}

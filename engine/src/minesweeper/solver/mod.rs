//! Reasons about a position from what its player sees, and from nothing else.
//!
//! [`knowledge`] decides the easy cells. The rest of the frontier falls into [`region`]s, each
//! counted by a [`tally`]; [`balance`] joins them through the mine count into a [`survey`] of
//! exact risks. [`guess`] builds on that, through the [`endgame`] search or the [`lookahead`] and
//! its [`network`], and [`hint`](mod@hint), [`player`] and [`critic`] build on both.

mod balance;
mod budget;
mod chart;
mod clue;
mod coin_flip;
mod critic;
mod endgame;
mod estimate;
mod features;
mod guess;
mod hint;
mod interner;
mod knowledge;
mod listing;
mod lookahead;
mod network;
mod outcome;
mod plan;
mod player;
mod proof;
mod region;
mod sets;
mod supposition;
mod survey;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(feature = "tuning")]
pub mod tuning;
mod wide;

pub use critic::{Critic, Gamble};
pub use hint::{Advice, Hint, hint};
pub use knowledge::{Knowledge, State};
pub use player::Player;

use super::{Face, View};
use crate::error::{Code, Result};
use crate::grid::Grid;
use budget::Budget;
use survey::Survey;

/// The work for one answer.
const ANSWER_STEPS: usize = 60_000_000;

/// The chance of a mine in each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Probabilities {
    /// By cell. Exactly 0 or 1 only where that is proven, exact or not.
    pub values: Vec<f64>,
    /// False if the position was past the bound on work, so that some values are estimates.
    pub exact: bool,
}

/// The chances in a position. Given its number of `mines`, every layout that fits is equally
/// likely; without it, each cell was a mine with one chance in five before the numbers were read.
pub fn probabilities(grid: Grid, faces: &[Face], mines: Option<usize>) -> Result<Probabilities> {
    let mut knowledge = Knowledge::of(grid, faces);
    knowledge.deduce();
    let survey =
        Survey::new(&knowledge, mines, &mut Budget::new(ANSWER_STEPS)).ok_or_else(|| {
            let count = mines.map_or(String::new(), |mines| format!(" with {mines} mines"));
            Code::InvalidBoard.error(format!("no layout{count} fits the numbers of this position"))
        })?;
    Ok(Probabilities { values: survey.risks, exact: survey.exact })
}

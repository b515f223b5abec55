//! Opponents and solvers for in-a-row games.

mod budget;
mod data;
mod game;
pub mod gravity;
mod judging;
mod memory_hints;
mod network;
#[cfg(feature = "tuning")]
mod opening;
mod opponent;
mod plain;
mod position;
mod proof;
mod searcher;
mod solution;
mod solvers;
#[cfg(feature = "tuning")]
mod training;
mod transpositions;
#[cfg(feature = "tuning")]
mod tuning;

pub use budget::Budget;
pub use data::Data;
pub use game::Searched;
pub use judging::{Candidate, Evaluation, Mark, MoveReview, Review, Score};
pub use opponent::Level;
pub use searcher::Searcher;
pub use solution::{Outcome, Solution};
#[cfg(feature = "tuning")]
pub use {
    training::{Effort, train},
    tuning::tune,
};

//! Opponents and solvers for in-a-row games.

mod budget;
mod data;
mod game;
mod generic;
pub mod gravity;
#[doc(hidden)]
pub mod internals;
mod judging;
mod memory_hints;
#[allow(missing_docs, reason = "public only to the lab")]
mod move_list;
#[allow(missing_docs, reason = "public only to the lab")]
mod network;
mod opening;
#[allow(missing_docs, reason = "public only to the lab")]
mod opponent;
#[allow(missing_docs, reason = "public only to the lab")]
mod patterns;
#[allow(missing_docs, reason = "public only to the lab")]
mod position;
mod proof;
mod searcher;
mod solution;
#[allow(missing_docs, reason = "public only to the lab")]
mod solvers;
#[cfg(test)]
mod tests;
#[allow(missing_docs, reason = "public only to the lab")]
mod transpositions;

pub use budget::Budget;
pub use data::{Data, module_for};
pub use game::Searched;
pub use judging::{Candidate, Evaluation, MoveReview, Review, Score, Verdict};
pub use opponent::Level;
pub use searcher::Searcher;
pub use solution::{Outcome, Solution};

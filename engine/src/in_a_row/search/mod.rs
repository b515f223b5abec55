//! Opponents and solvers.

mod budget;
pub mod gravity;
mod opponent;
mod position;
mod proof;
mod searcher;
mod solution;
mod table;

pub use budget::Budget;
pub use opponent::Level;
pub use searcher::Searcher;
pub use solution::{Outcome, Solution};

//! Opponents and solvers.

mod budget;
mod solution;

pub use budget::Budget;
pub use solution::{Outcome, Solution};

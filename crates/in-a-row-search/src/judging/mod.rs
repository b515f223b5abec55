//! Scores for positions and marks for moves: proofs where there are any, and estimates elsewhere.

mod appraisal;
mod estimator;
mod evaluation;
mod odds;
mod review;

pub use appraisal::Appraisal;
pub use evaluation::{Candidate, Evaluation, Score};
pub use review::{Mark, MoveReview, Review};

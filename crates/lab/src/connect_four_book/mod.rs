//! Makes both parts of the book with the solver itself, which does not read the book meanwhile.

mod lines;
mod outcomes;

pub use lines::generate_lines;
pub use outcomes::{AnswerJournal, generate_outcomes};

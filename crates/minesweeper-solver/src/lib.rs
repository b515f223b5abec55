//! Reasons about a position from what its player sees, and from nothing else.
//!
//! [`knowledge`] decides the easy cells. The rest of the frontier falls into [`region`]s, each
//! counted by a [`tally`]; [`balance`] joins them through the mine count into a [`survey`] of
//! exact risks. [`guess`] builds on that, through the [`endgame`] search or the [`lookahead`] and
//! its [`network`], and [`hint`](mod@hint), [`autoplayer`] and [`critic`] build on both.

mod assist;
mod autoplayer;
mod balance;
#[allow(missing_docs, reason = "public only to the lab")]
mod budget;
mod chart;
mod claim;
mod clue;
mod coin_flip;
mod critic;
mod endgame;
mod estimate;
#[allow(missing_docs, reason = "public only to the lab")]
mod features;
mod generator;
mod guess;
mod hint;
#[doc(hidden)]
pub mod internals;
mod interner;
#[allow(missing_docs, reason = "public only to the lab")]
mod knowledge;
mod listing;
#[allow(missing_docs, reason = "public only to the lab")]
mod lookahead;
mod network;
mod odds;
mod outcome;
mod plan;
mod reason;
#[allow(missing_docs, reason = "public only to the lab")]
mod region;
mod review;
mod sets;
mod small_boards;
#[allow(missing_docs, reason = "public only to the lab")]
mod supposition;
#[allow(missing_docs, reason = "public only to the lab")]
mod survey;
mod tally;
#[cfg(test)]
mod tests;
mod wide;

pub use assist::{autoplay, hint, probabilities};
pub use critic::Gamble;
pub use generator::NoGuessGenerator;
pub use hint::{Advice, Hint};
pub use odds::{Probabilities, probabilities_of};
pub use reason::{Reasoning, reason};
pub use review::{ReviewedMove, review};

/// A game that can have no-guess boards.
pub type Minesweeper = gridplay_minesweeper::Minesweeper<NoGuessGenerator>;

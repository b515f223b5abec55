//! What the games share. Like every crate beside it, it knows nothing of JavaScript.

pub mod changes;
pub mod error;
pub mod game;
pub mod grid;
pub mod history;
pub mod phrase;
pub mod recording;
pub mod rng;
pub mod room;
pub mod save;

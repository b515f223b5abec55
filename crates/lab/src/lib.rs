//! Makes the weights and the book that the engines ship with. Each module has a binary that runs it.

pub mod connect_four_book;
pub mod gomoku_network;
pub mod guess_network;
mod opening;
pub mod pattern_weights;

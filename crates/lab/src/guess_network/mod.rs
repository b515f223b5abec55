//! Learns the weights for Minesweeper's guesses from the solver's own games.
//!
//! At each guess of a game, several listed guesses are played out on the same mines. The network
//! is fitted to the differences between them, in which most of the game's luck cancels.

mod fit;
mod net;
mod play;
mod record;
#[cfg(test)]
mod tests;

pub use fit::{Settings, fit};
pub use play::play;
pub use record::GameTree;

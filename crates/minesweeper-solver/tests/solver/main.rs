//! The Minesweeper solver and the no-guess generator, against plain and slow versions.

mod autoplay;
mod hints;
mod no_guess;
mod plain;
mod positions;
mod probabilities;

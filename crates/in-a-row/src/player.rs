//! The two sides.

use gridplay_core::error::{Code, Result};
use gridplay_core::phrase;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Player 1.
    One = 1,
    /// Player 2.
    Two = 2,
}

impl Player {
    /// Checks the argument `name`, which must be 1 or 2.
    pub fn new(name: &str, number: i64) -> Result<Player> {
        match number {
            1 => Ok(Player::One),
            2 => Ok(Player::Two),
            _ => {
                Err(Code::InvalidArgument.error(phrase!("{} must be 1 or 2, got {}", name, number)))
            }
        }
    }

    /// The opponent.
    pub fn other(self) -> Player {
        match self {
            Player::One => Player::Two,
            Player::Two => Player::One,
        }
    }
}

//! Where games of self-play start.

use std::ops::Range;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Player, Rules};

/// Some number of `pieces` in a 7×7 square anywhere on a square board.
pub fn opening(rules: Rules, pieces: Range<usize>, rng: &mut Rng) -> Board {
    let mut board = Board::new(rules, Player::One);
    let side = rules.grid().cols();
    let corner = rng.below(side - 6) * side + rng.below(side - 6);
    for _ in 0..pieces.start + rng.below(pieces.len()) {
        while board.place(corner + rng.below(7) * side + rng.below(7)).is_err() {}
    }
    board
}

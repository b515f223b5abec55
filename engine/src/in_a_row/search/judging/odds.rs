//! From the lookahead's scores to the points that a player can expect. The curve is fitted to
//! self-play by `engine/examples/calibration.rs`, and one serves gomoku and renju alike.

use super::evaluation::{EVEN, Score, WON};
use crate::in_a_row::Board;

/// How close an estimate may come to a sure result.
pub const DOUBT: Score = 10;

/// The lookahead counts every piece as a gain, also one that will never matter. So an even position
/// scores this much for the side that has more pieces once it has moved, and as little for the other.
const HEAD_START: i32 = 80;

/// How far above even the lookahead's score is where 0.85 is expected.
const SPREAD: f32 = 220.0;

/// What the lookahead's scores on a board are worth to the player to move.
pub fn curve(board: &Board) -> impl Fn(i32) -> Score {
    let pieces = |player| board.cells().iter().filter(|&&cell| cell == Some(player)).count();
    let is_ahead = pieces(board.turn()) >= pieces(board.turn().other());
    let even = if is_ahead { HEAD_START } else { -HEAD_START };
    move |score| {
        let lead = (score - even) as f32 / SPREAD;
        // Unlike the logistic curve's exponential, a square root rounds alike on every platform.
        let share = 1.0 + lead / (1.0 + lead * lead).sqrt();
        ((f32::from(EVEN) * share + 0.5) as Score).clamp(DOUBT, WON - DOUBT)
    }
}

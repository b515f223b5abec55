//! From the lookahead's scores to the points that a player can expect. The curve is fitted to
//! self-play by `engine/examples/calibration.rs`, and one serves gomoku and renju alike.

use super::evaluation::{EVEN, Score, WON};
use crate::in_a_row::Board;

/// How close an estimate may come to a sure result.
pub const DOUBT: Score = 10;

/// The lookahead counts every piece as a gain, also one that will never matter. So an even position
/// scores this much for the side that has more pieces once it has moved, and as little for the other.
const HEAD_START: i32 = 70;

/// Gomoku's weights have learnt what having the move is worth, so a greater swing is a discovery.
const MAX_SWING: i32 = 40;

/// How far above even the lookahead's score is where 0.85 is expected. A lead means less among more
/// pieces. Few games are still open after 50.
fn spread(pieces: usize) -> f32 {
    (120 + 9 * pieces.min(50)) as f32
}

/// The same under rules that the curve was not fitted to, where it is better to claim too little.
const CAUTIOUS_SPREAD: f32 = 300.0;

/// What the lookahead's scores on a board are worth to the player to move.
pub fn curve(board: &Board, swing: i32) -> impl Fn(i32) -> Score {
    let pieces = |player| board.cells().iter().filter(|&&cell| cell == Some(player)).count();
    let [own, other] = [board.turn(), board.turn().other()].map(pieces);
    let (even, spread) = match (board.rules().win_length(), board.rules().gravity()) {
        (5, false) => {
            let head_start = if own >= other { HEAD_START } else { -HEAD_START };
            (head_start + swing.clamp(-MAX_SWING, MAX_SWING), spread(own + other))
        }
        _ => (swing, CAUTIOUS_SPREAD),
    };
    move |score| {
        let lead = (score - even) as f32 / spread;
        // Unlike the logistic curve's exponential, a square root rounds alike on every platform.
        let share = 1.0 + lead / (1.0 + lead * lead).sqrt();
        ((f32::from(EVEN) * share + 0.5) as Score).clamp(DOUBT, WON - DOUBT)
    }
}

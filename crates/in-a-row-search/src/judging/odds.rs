//! From the lookahead's scores to the points that a player can expect. The curve is fitted to
//! self-play by the lab's `calibrate`, and one serves gomoku and renju alike.

use gridplay_in_a_row::Board;

use super::evaluation::{EVEN, Score, WON};
use crate::opponent::Ranking;

/// How close an estimate may come to a sure result.
pub const DOUBT: Score = 10;

/// The network has learnt what having the move is worth, so a greater swing is a discovery.
const MAX_SWING: i32 = 40;

/// An even position scores this much for the side that has more pieces once it has moved, and as
/// little for the other.
const HEAD_START: i32 = 35;

/// How far above even the score is where 0.85 is expected. A lead means much less among more
/// pieces. Few games are still open after 60.
fn spread(pieces: usize) -> f32 {
    let pieces = pieces.min(60);
    (155 + 12 * pieces + pieces * pieces / 3) as f32
}

/// The same for scores by patterns. No curve is fitted to those, so it is better to claim too little.
const CAUTIOUS_SPREAD: f32 = 300.0;

/// What the lookahead's scores on a board are worth to the player to move.
pub fn curve(board: &Board, ranking: &Ranking) -> impl Fn(i32) -> Score + use<> {
    let swing = ranking.swing();
    let pieces = |player| board.cells().iter().filter(|&&cell| cell == Some(player)).count();
    let [own, other] = [board.turn(), board.turn().other()].map(pieces);
    let (even, spread) = if ranking.is_by_network {
        let head_start = if own >= other { HEAD_START } else { -HEAD_START };
        (head_start + swing.clamp(-MAX_SWING, MAX_SWING), spread(own + other))
    } else {
        (swing, CAUTIOUS_SPREAD)
    };
    move |score| {
        let lead = (score - even) as f32 / spread;
        // Unlike the logistic curve's exponential, a square root rounds alike on every platform.
        let share = 1.0 + lead / (1.0 + lead * lead).sqrt();
        ((f32::from(EVEN) * share + 0.5) as Score).clamp(DOUBT, WON - DOUBT)
    }
}

//! Connect6: one piece first, and then two a turn. The memo is 1 before the last piece of a turn.

use super::{Memo, Rule};
use crate::{Added, Board, Details};

pub(crate) struct Connect6;

impl Rule for Connect6 {
    const TURN_PIECES: usize = 2;

    /// In play, the sides have as many pieces exactly when a turn has one left.
    fn start(board: &Board, details: Details) -> Memo {
        let [ones, twos] = board.piece_counts();
        details.pieces_left.map_or(ones == twos, |left| left == 1).into()
    }

    fn placed(board: &mut Board, _: usize) {
        board.memo ^= 1;
        if board.memo == 1 {
            board.turn = board.turn.other();
        }
    }

    fn tell(board: &Board, is_playing: bool, added: &mut Added) {
        added.pieces_left = Some(if is_playing { 2 - i64::from(board.memo) } else { 0 });
    }
}

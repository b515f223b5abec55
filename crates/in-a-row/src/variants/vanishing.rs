//! Vanishing pieces: each side keeps as many as make a line, and one more removes its oldest.

use super::{Memo, Rule};
use crate::{Added, Board, Ending, MAX_SIDE, Point, Terms};
use gridplay_core::error::{Code, Error};

/// No other round can be longer, so that whatever reads a history keeps its bounds.
const MOST_MOVES: usize = (MAX_SIDE * MAX_SIDE) as usize;

pub(crate) struct Vanishing;

/// The piece that was placed so many moves before the oldest that both sides can keep.
fn oldest(board: &Board, before: usize) -> Option<usize> {
    let at = board.moves().len().checked_sub(2 * board.rules().win_length + before)?;
    Some(board.moves()[at])
}

impl Rule for Vanishing {
    fn misfit(terms: &Terms) -> Option<&'static str> {
        terms.gravity.then_some("variant 'vanishing' takes no gravity")
    }

    fn set_up_fault(_: &Board) -> Option<Error> {
        Some(Code::InvalidArgument.error("variant 'vanishing' takes no set-up"))
    }

    fn placed(board: &mut Board, _: usize) {
        if let Some(cell) = oldest(board, 1) {
            board.remove(cell);
        }
        // Near the limit, the moves that are left tell positions apart.
        board.memo = board.moves().len().saturating_sub(MOST_MOVES - 100) as Memo;
    }

    /// A position, ages included, is its last moves and whose they were.
    fn draw(board: &Board) -> Option<Ending> {
        let (mut moves, now) = (board.moves(), Vanishing::ordered(board));
        let is_full = moves.len() == MOST_MOVES;
        let mut seen = 1;
        while let [earlier @ .., _, _] = moves {
            seen += usize::from(earlier.last() == now.last() && earlier.ends_with(now));
            moves = earlier;
        }
        if seen >= 3 { Some(Ending::Repeated) } else { is_full.then_some(Ending::Full) }
    }

    fn ordered(board: &Board) -> &[usize] {
        &board.moves()[board.moves().len().saturating_sub(2 * board.rules().win_length)..]
    }

    fn tell(board: &Board, is_playing: bool, added: &mut Added) {
        let next = oldest(board, 0).filter(|_| is_playing);
        added.vanishing = Some(next.map(|cell| Point::at(cell, board.rules().grid.cols())));
    }
}

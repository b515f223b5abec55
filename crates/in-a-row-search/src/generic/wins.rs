//! Finds a win within one turn, by trying pieces on the board.

use gridplay_in_a_row::{Board, Player};

use crate::{Outcome, Solution};

/// Far more than play needs. A large board that is set up full of near misses would take hours.
const MOST_TRIES: u64 = 1_000_000;

#[derive(Default)]
pub struct WinFinder {
    tries: u64,
}

impl WinFinder {
    /// The quickest way in which the mover wins before the turn passes, with pieces on these cells.
    pub fn win_in_turn(&mut self, board: &mut Board, cells: &[usize]) -> Option<Solution> {
        (1..=board.rules().turn_pieces() as u32).find_map(|pieces| {
            let cell = self.first_to_win(board, board.turn(), cells, pieces)?;
            Some(Solution { outcome: Outcome::Win, plies: Some(pieces), cell: Some(cell) })
        })
    }

    pub fn work(&self) -> u64 {
        5 * self.tries
    }

    fn first_to_win(
        &mut self,
        board: &mut Board,
        mover: Player,
        cells: &[usize],
        pieces: u32,
    ) -> Option<usize> {
        for &cell in cells.iter().take(MOST_TRIES.saturating_sub(self.tries) as usize) {
            self.tries += 1;
            if board.place(cell).is_ok() {
                let goes_on = pieces > 1 && board.turn() == mover;
                let has_won = board.winner() == Some(mover)
                    || (goes_on && self.first_to_win(board, mover, cells, pieces - 1).is_some());
                board.take_back();
                if has_won {
                    return Some(cell);
                }
            }
        }
        None
    }
}

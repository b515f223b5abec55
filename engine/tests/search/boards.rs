//! Boards and budgets to search with.

use gridplay_engine::in_a_row::search::Budget;
use gridplay_engine::in_a_row::{Board, Overline, Player, Rules};
use gridplay_engine::rng::Rng;

pub fn work(units: u64) -> Budget<'static> {
    Budget::new(units, &|| false)
}

pub fn default_work() -> Budget<'static> {
    work(Budget::DEFAULT_WORK)
}

/// An empty board with free placement.
pub fn free(rows: i64, cols: i64, win_length: i64) -> Board {
    Board::new(Rules::new(rows, cols, win_length, false, Overline::Wins).unwrap(), Player::One)
}

/// A board of up to `max_side` each way, under random rules, after random moves that make no line.
/// It has `empty_cells` left, or more if every move would make one.
pub fn random(rng: &mut Rng, max_side: usize, empty_cells: usize) -> Board {
    let [rows, cols] = [0; 2].map(|_| 1 + rng.below(max_side).max(rng.below(max_side)));
    let longest = rows.max(cols);
    let win_length = (1 + rng.below(longest)).max(1 + rng.below(longest.min(5)));
    let overline = [Overline::Wins, Overline::Ignored][rng.below(2)];
    let gravity = rng.below(3) == 0;
    let rules = Rules::new(rows as i64, cols as i64, win_length as i64, gravity, overline);
    let mut board = Board::new(rules.unwrap(), [Player::One, Player::Two][rng.below(2)]);
    for _ in empty_cells..rows * cols {
        let moves = board.legal_moves();
        let mut tries = (0..20).map(|_| moves[rng.below(moves.len())]);
        let Some(cell) = tries.find(|&cell| board.lines_through(cell, board.turn()).is_empty())
        else {
            break;
        };
        board.place(cell).unwrap();
    }
    board
}

pub fn after(board: &Board, cell: usize) -> Board {
    let mut board = board.clone();
    board.place(cell).unwrap();
    board
}

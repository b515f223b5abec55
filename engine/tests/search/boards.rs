//! Boards and budgets to search with.

use gridplay_engine::in_a_row::search::{Budget, Level, Searcher};
use gridplay_engine::in_a_row::{Board, Overline, Player, Rules};
use gridplay_engine::rng::Rng;

pub fn work(units: u64) -> Budget<'static> {
    Budget::new(units, &|| false)
}

pub fn default_work() -> Budget<'static> {
    work(Budget::DEFAULT_WORK)
}

pub fn choose(
    searcher: &mut Searcher,
    board: &Board,
    level: i64,
    seed: usize,
    budget: &mut Budget,
) -> Option<usize> {
    let mut rng = Rng::new("test", &seed.to_string());
    searcher.best_move(board, Level::new(level).unwrap(), &mut rng, budget)
}

pub fn empty(rows: i64, cols: i64, win_length: i64, gravity: bool, overline: Overline) -> Board {
    Board::new(Rules::new(rows, cols, win_length, gravity, overline).unwrap(), Player::One)
}

/// An empty board with free placement.
pub fn free(rows: i64, cols: i64, win_length: i64) -> Board {
    empty(rows, cols, win_length, false, Overline::Wins)
}

/// A position with nothing forced.
pub fn gomoku_middle_game() -> Board {
    played(free(15, 15, 5), &[112, 96, 98, 126, 111, 113])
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
    let board = Board::new(rules.unwrap(), [Player::One, Player::Two][rng.below(2)]);
    filled(board, (rows * cols).saturating_sub(empty_cells), rng)
}

/// The board after up to `pieces` random moves that make no line.
pub fn filled(mut board: Board, pieces: usize, rng: &mut Rng) -> Board {
    let grid = board.rules().grid();
    for _ in 0..pieces {
        let tries = (0..200).filter_map(|_| match board.rules().gravity() {
            true => board.landing(rng.below(grid.cols())),
            false => Some(rng.below(grid.area())).filter(|&cell| board.cells()[cell].is_none()),
        });
        let Some(cell) = { tries }.find(|&cell| board.lines_through(cell, board.turn()).is_empty())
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

pub fn played(board: Board, cells: &[usize]) -> Board {
    cells.iter().fold(board, |board, &cell| after(&board, cell))
}

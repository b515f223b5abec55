//! Boards and budgets to search with.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Fouls, Overline, Player, Rules};
use gridplay_in_a_row_search::{Budget, Level, Searcher};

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
        let Some(cell) = { tries }.find(|&cell| !board.makes_line(cell, board.turn())) else {
            break;
        };
        board.place(cell).unwrap();
    }
    board
}

/// A set-up with no line, under random rules without fouls. The counts and the turn are random.
pub fn random_set_up(rng: &mut Rng, max_side: usize, empty_cells: usize) -> Board {
    let rules = random(rng, max_side, usize::MAX).rules();
    let starter_share = 2 + rng.below(7);
    scattered(rules, empty_cells, starter_share, rng)
}

/// A crowded set-up with fouls, in which the other player may just have passed.
pub fn random_renju(rng: &mut Rng, empty_cells: usize) -> Board {
    let [rows, cols] =
        [1 + rng.below(8).max(rng.below(8)), 6 + rng.below(3)].map(|side| side as i64);
    let overline = [Overline::Wins, Overline::Wins, Overline::Ignored][rng.below(3)];
    let fouls = [Fouls::Refuse, Fouls::Lose][rng.below(2)];
    let rules = Rules::new(rows, cols, 5, false, overline).unwrap().with_fouls(fouls).unwrap();
    let mut board = scattered(rules, empty_cells, 4 + rng.below(4), rng);
    if rng.below(5) == 0 {
        board.play(None).unwrap();
    }
    board
}

/// A set-up with no line and at least `empty_cells` left, in which about `starter_share` of ten
/// pieces are the starter's.
pub fn scattered(rules: Rules, empty_cells: usize, starter_share: usize, rng: &mut Rng) -> Board {
    let [starter, turn] = [0; 2].map(|_| [Player::One, Player::Two][rng.below(2)]);
    let grid = rules.grid();
    let mut board = Board::set_up(rules, starter, &vec![None; grid.area()], turn);
    for _ in 0..20 * grid.area() {
        let cell = rng.below(grid.area());
        let player = if rng.below(10) < starter_share { starter } else { starter.other() };
        if board.empty_cells() > empty_cells
            && board.cells()[cell].is_none()
            && !board.floats(cell)
            && !board.makes_line(cell, player)
        {
            let mut cells = board.cells().to_vec();
            cells[cell] = Some(player);
            board = Board::set_up(rules, starter, &cells, turn);
        }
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

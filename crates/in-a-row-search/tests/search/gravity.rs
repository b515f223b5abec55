//! The bitboard solver.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Overline, Player, Rules};
use gridplay_in_a_row_search::Outcome;
use gridplay_in_a_row_search::gravity::Solver;

use crate::boards::{after, default_work, work};
use crate::minimax::Minimax;

fn rules(rows: usize, cols: usize, win_length: usize) -> Rules {
    Rules::new(rows as i64, cols as i64, win_length as i64, true, Overline::Wins).unwrap()
}

/// The board after moves given as columns from 1.
fn played(rules: Rules, moves: &str) -> Board {
    let drop = |board: Board, col: u8| after(&board, board.landing((col - b'1').into()).unwrap());
    moves.bytes().fold(Board::new(rules, Player::One), drop)
}

pub fn connect_four(moves: &str) -> Board {
    played(rules(6, 7, 4), moves)
}

fn winning_moves(board: &Board, player: Player) -> Vec<usize> {
    let moves = board.legal_moves().into_iter();
    moves.filter(|&cell| board.makes_line(cell, player)).collect()
}

/// Random play down to `empty_cells`, which makes no line and offers none while it can.
fn quiet_game(rng: &mut Rng, rules: Rules, empty_cells: usize) -> Board {
    let mut board = Board::new(rules, [Player::One, Player::Two][rng.below(2)]);
    for _ in empty_cells..rules.grid().area() {
        let boards = board.legal_moves().into_iter().map(|cell| after(&board, cell));
        let mut boards: Vec<_> = boards.filter(|board| !board.is_over()).collect();
        let is_quiet = |board: &Board| winning_moves(board, board.turn()).is_empty();
        if boards.iter().any(is_quiet) {
            boards.retain(is_quiet);
        }
        if boards.is_empty() {
            break;
        }
        board = boards.swap_remove(rng.below(boards.len()));
    }
    board
}

/// Connect Four one time in three, as it has code of its own; else any rules that fit.
fn random_rules(rng: &mut Rng) -> Rules {
    if rng.below(3) == 0 {
        return rules(6, 7, 4);
    }
    let (rows, cols) = (1 + rng.below(9), 1 + rng.below(11));
    let win_length = [1, 2, 3, 3, 4, 4, 4, 4, 5, 6][rng.below(10)];
    rules(rows, cols, win_length.min(rows.max(cols)))
}

fn assert_agrees(solver: &mut Solver, rng: &mut Rng, board: &Board) {
    let mut minimax = Minimax::default();
    let solution = solver.solve(board, &mut default_work());
    assert_eq!((solution.outcome, solution.plies), minimax.solve(board), "{board:?}");
    assert_eq!(solution, minimax.solve_move(board, solution.cell.unwrap()), "{board:?}");

    let choice = minimax.solve_move(board, solver.best_move(board, rng, &mut default_work()));
    assert_eq!((choice.outcome, choice.plies), minimax.solve(board), "{board:?}");

    let moves = board.legal_moves().into_iter();
    let expected: Vec<_> = moves.map(|cell| minimax.solve_move(board, cell)).collect();
    assert_eq!(solver.analyze(board, &mut default_work()), expected, "{board:?}");

    // Whatever a search that was cut short still claims must be true.
    let hasty = solver.analyze(board, &mut work(rng.below(1000) as u64));
    for (claim, truth) in hasty.iter().zip(&expected) {
        assert!([Outcome::Unknown, truth.outcome].contains(&claim.outcome), "{board:?}");
        assert!([None, truth.plies].contains(&claim.plies), "{board:?}");
    }
}

#[test]
fn agrees_with_minimax_under_random_rules() {
    let (mut solver, mut rng) = (Solver::default(), Rng::new("test", "gravity"));
    let mut compared = 0;
    while compared < 400 {
        let (rules, empty_cells) = (random_rules(&mut rng), 1 + rng.below(14));
        let board = quiet_game(&mut rng, rules, empty_cells);
        if board.cells().len() - board.moves().len() <= 14 {
            assert_agrees(&mut solver, &mut rng, &board);
            compared += 1;
        }
    }
}

#[test]
fn agrees_with_minimax_on_the_tallest_and_widest_boards() {
    let (mut solver, mut rng) = (Solver::default(), Rng::new("test", "extremes"));
    for (rows, cols, win_length) in
        [(100, 1, 4), (100, 1, 100), (56, 2, 4), (1, 57, 4), (1, 57, 57)]
    {
        let rules = rules(rows, cols, win_length);
        assert!(Solver::fits(rules));
        let board = quiet_game(&mut rng, rules, 7);
        assert_agrees(&mut solver, &mut rng, &board);
    }
}

#[test]
fn declines_free_placement_ignored_overlines_and_large_boards() {
    assert!(Solver::fits(rules(10, 10, 4)));
    assert!(!Solver::fits(rules(1, 58, 4)));
    assert!(!Solver::fits(Rules::new(6, 7, 4, false, Overline::Wins).unwrap()));
    assert!(!Solver::fits(Rules::new(6, 7, 4, true, Overline::Ignored).unwrap()));
}

#[test]
fn proves_the_known_values_within_the_default_budget() {
    use Outcome::{Draw, Loss};
    let draws = [(4, 4), (5, 4), (5, 5), (6, 5), (7, 4), (5, 6)].map(|size| (size, Draw));
    for ((cols, rows), outcome) in draws.into_iter().chain([((6, 4), Loss), ((6, 6), Loss)]) {
        let board = played(rules(rows, cols, 4), "");
        let solution = Solver::default().solve(&board, &mut default_work());
        assert_eq!(solution.outcome, outcome, "{cols}×{rows}");
    }
}

#[test]
fn with_no_budget_it_takes_a_win_and_blocks_a_loss() {
    let (mut solver, mut rng) = (Solver::default(), Rng::new("test", "no budget"));
    let mut urgent_moves = 0;
    for _ in 0..200 {
        let mut board = Board::new(random_rules(&mut rng), Player::One);
        while !board.is_over() {
            let cell = solver.best_move(&board, &mut rng, &mut work(0));
            let moves = board.legal_moves();
            let urgent = [board.turn(), board.turn().other()].map(|p| winning_moves(&board, p));
            let urgent = urgent.iter().find(|cells| !cells.is_empty());
            assert!(urgent.unwrap_or(&moves).contains(&cell), "{board:?}");
            urgent_moves += usize::from(urgent.is_some());
            board.place(moves[rng.below(moves.len())]).unwrap();
        }
    }
    assert!(urgent_moves > 500);
}

#[test]
fn an_earlier_search_changes_neither_the_answer_nor_the_work() {
    let search = |solver: &mut Solver, board: &Board| {
        let mut budget = work(1_000_000);
        let cell = solver.best_move(board, &mut Rng::new("test", "again"), &mut budget);
        (cell, budget.spent(), solver.analyze(board, &mut work(1_000_000)))
    };
    let boards = [connect_four("44443322"), connect_four("4455"), played(rules(7, 8, 4), "45")];
    let mut used = Solver::without_book();
    for board in boards.iter().chain(boards.iter().rev()) {
        assert_eq!(search(&mut used, board), search(&mut Solver::without_book(), board));
    }
}

#[test]
fn where_nothing_is_proven_it_plays_centrally_and_stops_an_open_three() {
    let (mut solver, mut rng) = (Solver::default(), Rng::new("test", "sensible"));
    let mut reply_to = |moves| {
        1 + solver.best_move(&played(rules(8, 9, 4), moves), &mut rng, &mut work(5_000_000)) % 9
    };
    assert!((4..=6).contains(&reply_to("")));
    assert!([3, 6].contains(&reply_to("554")));
}

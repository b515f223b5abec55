use gridplay_core::rng::Rng;
use gridplay_in_a_row::Board;
use gridplay_in_a_row_search::{Outcome, Searcher};

use crate::boards::{default_work, free, random};
use crate::minimax::Minimax;

pub fn assert_agrees(searcher: &mut Searcher, minimax: &mut Minimax, board: &Board) {
    let solution = searcher.solve(board, &mut default_work());
    assert_eq!((solution.outcome, solution.plies), minimax.solve(board), "{board:?}");
    if board.is_over() {
        assert_eq!(solution.cell, None, "{board:?}");
    } else {
        assert_eq!(solution, minimax.solve_ply(board, solution.cell), "{board:?}");
    }
    let moves = board.legal_moves().into_iter();
    let expected: Vec<_> = moves.map(|cell| minimax.solve_move(board, cell)).collect();
    assert_eq!(searcher.analyze(board, &mut default_work()), expected, "{board:?}");
}

#[test]
fn agrees_with_minimax_on_every_tic_tac_toe_position() {
    let (mut searcher, mut minimax) = (Searcher::default(), Minimax::default());
    let boards = Minimax::positions(free(3, 3, 3));
    assert_eq!(boards.len(), 5478);
    for board in &boards {
        assert_agrees(&mut searcher, &mut minimax, board);
    }
}

#[test]
fn agrees_with_minimax_under_random_rules() {
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new("test", "minimax"));
    let mut compared = 0;
    while compared < 600 {
        let empty_cells = 3 + rng.below(7);
        let board = random(&mut rng, [4, 6, 9][compared % 3], empty_cells);
        if board.cells().len() - board.moves().len() <= 10 {
            assert_agrees(&mut searcher, &mut Minimax::default(), &board);
            compared += 1;
        }
    }
}

#[test]
fn proves_the_known_values_within_the_default_budget() {
    use Outcome::{Draw, Win};
    let draws = [(3, 3, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4)].map(|size| (size, Draw));
    let wins = [(4, 3, 3), (4, 4, 3), (6, 5, 4), (10, 10, 4)].map(|size| (size, Win));
    for ((cols, rows, win_length), outcome) in draws.into_iter().chain(wins) {
        for board in [free(rows, cols, win_length), free(cols, rows, win_length)] {
            let solution = Searcher::default().solve(&board, &mut default_work());
            assert_eq!(solution.outcome, outcome, "{cols},{rows},{win_length}");
        }
    }
}

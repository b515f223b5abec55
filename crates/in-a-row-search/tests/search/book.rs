//! Connect Four's opening book.

use std::collections::HashMap;
use std::num::NonZero;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Player};
use gridplay_in_a_row_search::gravity::Solver;
use gridplay_in_a_row_search::{Outcome, Searcher};

use crate::boards::{after, default_work, work};
use crate::gravity::connect_four;

/// The unfinished positions that are one move later, each once.
fn successors(boards: &[Board]) -> Vec<Board> {
    let mut distinct = HashMap::new();
    for board in boards {
        for next in board.legal_moves().into_iter().map(|cell| after(board, cell)) {
            distinct.insert(key(next.cells()), next);
        }
    }
    distinct.into_values().filter(|board| !board.is_over()).collect()
}

fn key(cells: &[Option<Player>]) -> u128 {
    cells.iter().fold(0, |key, cell| 3 * key + cell.map_or(0, |player| player as u128))
}

fn random_opening(rng: &mut Rng, pieces: usize) -> Board {
    let mut board = connect_four("");
    while board.moves().len() < pieces {
        let moves = board.legal_moves();
        let next = after(&board, moves[rng.below(moves.len())]);
        board = if next.is_over() { board } else { next };
    }
    board
}

#[test]
fn the_book_scores_the_first_moves_with_no_search() {
    use Outcome::{Draw, Loss, Win};
    let (mut solver, board) = (Solver::default(), connect_four(""));
    let verdicts = solver.analyze(&board, &mut work(0));
    let side = [(Loss, Some(40)), (Loss, Some(42)), (Draw, None)];
    let expected = side.iter().chain(&[(Win, Some(41))]).chain(side.iter().rev()).copied();
    assert!(verdicts.iter().map(|verdict| (verdict.outcome, verdict.plies)).eq(expected));
    assert_eq!(solver.solve(&board, &mut work(0)), verdicts[3]);
}

#[test]
fn the_book_scores_every_reply_to_three_moves_in_any_order_or_mirror_image() {
    let mut solver = Solver::default();
    for index in 0..7 * 7 * 7 {
        let moves = format!("{}{}{}", 1 + index / 49, 1 + index / 7 % 7, 1 + index % 7);
        let solution = solver.solve(&connect_four(&moves), &mut work(0));
        let verdicts = solver.analyze(&connect_four(&moves), &mut work(0));
        assert!(verdicts.iter().all(|verdict| verdict.outcome != Outcome::Unknown), "{moves}");
        assert!(verdicts.contains(&solution), "{moves}");
    }
}

#[test]
fn the_first_players_book_lines_all_win_and_end_where_a_search_proves_it() {
    let (mut solver, mut rng) = (Solver::default(), Rng::new("test", "book"));
    for _ in 0..40 {
        let mut board = connect_four("");
        while !board.is_over() {
            let known = solver.solve(&board, &mut work(0));
            if known.outcome == Outcome::Unknown {
                let searched = solver.solve(&board, &mut work(2_000_000));
                assert_eq!(searched.outcome, Outcome::Win, "{board:?}");
                break;
            }
            assert_eq!(known.outcome, Outcome::Win, "{board:?}");
            board.place(known.cell.unwrap()).unwrap();
            let replies = board.legal_moves();
            if !replies.is_empty() {
                board.place(replies[rng.below(replies.len())]).unwrap();
            }
        }
    }
}

#[test]
fn every_move_at_four_to_seven_pieces_is_proven_with_no_search() {
    let (mut solver, mut boards) = (Solver::default(), vec![connect_four("")]);
    for pieces in 1..=7 {
        boards = successors(&boards);
        for board in boards.iter().filter(|_| pieces >= 4) {
            let verdicts = solver.analyze(board, &mut work(0));
            assert!(verdicts.iter().all(|it| it.outcome != Outcome::Unknown), "{board:?}");
        }
    }
    assert_eq!(boards.len(), 54_131);
}

#[test]
fn the_book_changes_no_outcome_and_no_length() {
    let mut rng = Rng::new("test", "with and without");
    let (mut with, mut without) = (Solver::default(), Solver::without_book());
    let mut lengths = 0;
    for index in 0..100 {
        let board = random_opening(&mut rng, 5 + index % 4);
        let searched = without.solve(&board, &mut work(2_000_000));
        if searched.is_exact() {
            let solution = with.solve(&board, &mut default_work());
            assert_eq!((solution.outcome, solution.plies), (searched.outcome, searched.plies));
            let next = after(&board, solution.cell.unwrap());
            if !next.is_over() {
                let reply = without.solve(&next, &mut default_work());
                assert_eq!(reply.before(solution.cell), solution, "{board:?}");
            }
            lengths += 1;
        }
    }
    assert!(lengths >= 15, "{lengths}");
}

#[test]
fn with_little_work_every_search_keeps_the_outcome_up_to_seven_pieces() {
    let mut rng = Rng::new("test", "sound");
    let (mut solver, mut searcher) = (Solver::default(), Searcher::default());
    for index in 0..200 {
        let board = random_opening(&mut rng, 4 + index % 4);
        let verdicts = solver.analyze(&board, &mut work(0));
        let outcome_of = |cell| verdicts.iter().find(|it| it.cell == cell).unwrap().outcome;
        let best = [Outcome::Win, Outcome::Draw, Outcome::Loss]
            .into_iter()
            .find(|&outcome| verdicts.iter().any(|it| it.outcome == outcome))
            .unwrap();

        let limit = [0, 3_000, 200_000][index % 3];
        let solution = solver.solve(&board, &mut work(limit));
        assert_eq!([solution.outcome, outcome_of(solution.cell)], [best; 2], "{board:?}");
        let choice = solver.best_move(&board, &mut rng, &mut work(limit));
        assert_eq!(outcome_of(Some(choice)), best, "{board:?}");

        let lines = NonZero::new(7).unwrap();
        let evaluation = searcher.evaluate(&board, lines, &mut work(100_000), &mut |_| {});
        assert_eq!(evaluation.solution.outcome, best, "{board:?}");
        for solution in evaluation.candidates.iter().map(|candidate| candidate.solution) {
            assert_eq!(solution.outcome, outcome_of(solution.cell), "{board:?}");
        }
    }
}

#[test]
fn at_eight_pieces_a_solution_still_names_its_move() {
    let (mut solver, mut rng) = (Solver::default(), Rng::new("test", "eight"));
    let mut proven = 0;
    for _ in 0..200 {
        let solution = solver.solve(&random_opening(&mut rng, 8), &mut work(0));
        assert_eq!(solution.cell.is_some(), solution.outcome != Outcome::Unknown);
        proven += usize::from(solution.outcome == Outcome::Loss && solution.plies.is_none());
    }
    assert!(proven > 20);
}

/// The same board with the colours swapped, and the same player to move.
fn swapped(board: &Board) -> Board {
    let cells: Vec<_> = board.cells().iter().map(|cell| cell.map(Player::other)).collect();
    Board::set_up(board.rules(), Player::One, &cells, board.turn())
}

#[test]
fn the_book_tells_nothing_where_the_mover_has_a_piece_too_many() {
    let mut rng = Rng::new("test", "uneven");
    let (mut with, mut without) = (Solver::default(), Solver::without_book());
    for index in 0..200 {
        let board = swapped(&random_opening(&mut rng, [5, 7][index % 2]));
        let searched = without.analyze(&board, &mut work(0));
        assert_eq!(with.analyze(&board, &mut work(0)), searched, "{board:?}");
    }
}

#[test]
fn a_set_up_that_no_game_reaches_is_searched() {
    let (mut with, mut without) = (Solver::default(), Solver::without_book());
    // The first player has no piece in the bottom row.
    for board in ["33444466", "11444477"].map(|moves| swapped(&connect_four(moves))) {
        assert_eq!(with.solve(&board, &mut work(0)), without.solve(&board, &mut work(0)));
        let solution = with.solve(&board, &mut default_work());
        assert!(solution.is_exact());
        assert_eq!(solution, without.solve(&board, &mut default_work()));
    }
}

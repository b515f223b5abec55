//! Solves each line of columns on stdin with no opening book, and prints its score and milliseconds.

use std::time::Instant;

use gridplay_in_a_row::{Board, Overline, Player, Rules};
use gridplay_in_a_row_search::{Budget, Outcome, gravity};

fn main() {
    let lines = std::io::stdin().lines().map(Result::unwrap);
    match std::env::args().nth(1).as_deref() {
        Some("gridplay") => {
            let mut solver = gravity::Solver::without_book();
            for board in lines.map(|moves| board_after(&moves)) {
                report(|| score(&mut solver, &board));
            }
        }
        Some("connect-four-ai") => {
            let mut solver = connect_four_ai::Solver::empty();
            // Touches the table, so that no search pays for its page faults.
            solver.reset();
            for moves in lines {
                let position = connect_four_ai::Position::from_moves(&moves).unwrap();
                report(|| solver.solve(&position).into());
            }
        }
        _ => panic!("name a solver: gridplay or connect-four-ai"),
    }
}

fn report(solve: impl FnOnce() -> i32) {
    let start = Instant::now();
    let score = solve();
    let elapsed = start.elapsed();
    println!("{score} {}", elapsed.as_secs_f64() * 1000.0);
}

fn board_after(moves: &str) -> Board {
    let mut board = Board::new(Rules::new(6, 7, 4, true, Overline::Wins).unwrap(), Player::One);
    for col in moves.bytes() {
        board.place(board.landing((col - b'1').into()).unwrap()).unwrap();
    }
    board
}

/// The solution on the scale of Pons's sets.
fn score(solver: &mut gravity::Solver, board: &Board) -> i32 {
    let solution = solver.solve(board, &mut Budget::new(u64::MAX, &|| false));
    let winners_score = || (44 - board.moves().len() as i32 - solution.plies.unwrap() as i32) / 2;
    match solution.outcome {
        Outcome::Win => winners_score(),
        Outcome::Loss => -winners_score(),
        Outcome::Draw => 0,
        Outcome::Unknown => panic!("a search with no limit proved nothing"),
    }
}

//! The oracle: every move of every position, by the rules of `Board` alone.

use std::collections::{HashMap, HashSet};

use gridplay_in_a_row::{Board, Player, Ply};
use gridplay_in_a_row_search::{Outcome, Solution};

use crate::boards::after;

/// The score of a win on the board. Each ply before it takes one off.
const WIN: i32 = 1000;

/// Scores for positions under one set of rules.
#[derive(Default)]
pub struct Minimax(HashMap<Vec<u8>, i32>);

impl Minimax {
    /// Every position that play from `start` can reach.
    pub fn positions(start: Board) -> Vec<Board> {
        let (mut seen, mut found, mut waiting) = (HashSet::new(), Vec::new(), vec![start]);
        while let Some(board) = waiting.pop() {
            if seen.insert(key(&board)) {
                waiting.extend(board.legal_moves().into_iter().map(|cell| after(&board, cell)));
                found.push(board);
            }
        }
        found
    }

    pub fn solve(&mut self, board: &Board) -> (Outcome, Option<u32>) {
        describe(self.score(board))
    }

    pub fn solve_move(&mut self, board: &Board, cell: usize) -> Solution {
        self.solve_ply(board, Some(cell))
    }

    pub fn solve_ply(&mut self, board: &Board, cell: Ply) -> Solution {
        let (outcome, plies) = describe(self.score_ply(board, cell));
        Solution { outcome, plies, cell }
    }

    fn score(&mut self, board: &Board) -> i32 {
        if board.is_over() {
            return board
                .winner()
                .map_or(0, |winner| if winner == board.turn() { WIN } else { -WIN });
        }
        let key = key(board);
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let scores = board.legal_plies().into_iter().map(|ply| self.score_ply(board, ply));
        let score = scores.max().unwrap();
        self.0.insert(key, score);
        score
    }

    fn score_ply(&mut self, board: &Board, ply: Ply) -> i32 {
        let mut next = board.clone();
        next.play(ply).unwrap();
        let score = -self.score(&next);
        score - score.signum()
    }
}

fn key(board: &Board) -> Vec<u8> {
    let cells = board.cells().iter().map(|cell| cell.map_or(0, |player| player as u8));
    cells.chain([board.turn() as u8, board.passed().into()]).collect()
}

fn describe(score: i32) -> (Outcome, Option<u32>) {
    let plies = Some((WIN - score.abs()) as u32);
    match score {
        0 => (Outcome::Draw, None),
        1.. => (Outcome::Win, plies),
        _ => (Outcome::Loss, plies),
    }
}

/// Whether `test` holds after a ply.
pub fn holds_after(board: &mut Board, ply: Ply, test: impl FnOnce(&mut Board) -> bool) -> bool {
    board.play(ply).unwrap();
    let holds = test(board);
    board.take_back();
    holds
}

/// Whether a player can win within so many plies, whatever the other does.
pub fn forces_win(board: &mut Board, winner: Player, plies: u32) -> bool {
    if board.is_over() || plies == 0 {
        return board.winner() == Some(winner);
    }
    let (is_mover, mut all) = (board.turn() == winner, board.legal_plies().into_iter());
    let wins = |ply| holds_after(board, ply, |next| forces_win(next, winner, plies - 1));
    if is_mover { all.any(wins) } else { all.all(wins) }
}

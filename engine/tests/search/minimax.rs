//! The oracle: every move of every position, by the rules of `Board` alone.

use std::collections::{HashMap, HashSet};

use gridplay_engine::in_a_row::Board;
use gridplay_engine::in_a_row::search::{Outcome, Solution};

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
        let (outcome, plies) = describe(self.score_move(board, cell));
        Solution { outcome, plies, cell: Some(cell) }
    }

    fn score(&mut self, board: &Board) -> i32 {
        if board.is_over() {
            return if board.winner().is_some() { -WIN } else { 0 };
        }
        let key = key(board);
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let scores = board.legal_moves().into_iter().map(|cell| self.score_move(board, cell));
        let score = scores.max().unwrap();
        self.0.insert(key, score);
        score
    }

    fn score_move(&mut self, board: &Board, cell: usize) -> i32 {
        let score = -self.score(&after(board, cell));
        score - score.signum()
    }
}

fn key(board: &Board) -> Vec<u8> {
    board.cells().iter().map(|cell| cell.map_or(0, |player| player as u8)).collect()
}

fn describe(score: i32) -> (Outcome, Option<u32>) {
    let plies = Some((WIN - score.abs()) as u32);
    match score {
        0 => (Outcome::Draw, None),
        1.. => (Outcome::Win, plies),
        _ => (Outcome::Loss, plies),
    }
}

//! Solves a small game outright: it lists every position that can occur, and then works back from
//! the ends (retrograde analysis). What is neither won nor lost by then is drawn, loops included.
//!
//! Where a third repetition draws, a quickest win passes no position twice. So only those that the
//! game has seen twice already matter, and the board ends the game at them.

use std::collections::HashMap;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Move, Player};

use crate::{Budget, Outcome, Solution};

/// With more empty cells there are too many positions.
const MOST_EMPTY_CELLS: usize = 11;
const MAX_POSITIONS: usize = 1 << 18;

/// A drawn line that could go on for ever is followed this far.
const LONGEST_DRAW: usize = 12;

struct Position {
    /// The position and the move by which it was first reached.
    parent: u32,
    made: Move,
    turn: Player,
    is_over: bool,
    winner: Option<Player>,
    plies: u16,
    /// Its moves go on to those of the next position.
    first_move: u32,
}

/// Position 0 is the start. It is in no index, as coming back to it may be a repetition.
pub struct Graph {
    positions: Vec<Position>,
    /// Each with the position that it leads to.
    moves: Vec<(Move, u32)>,
}

impl Graph {
    /// For a game that is not over, unless it is too large or the budget ends first.
    pub fn solve(board: &Board, budget: &mut Budget) -> Option<Graph> {
        if board.empty_cells() > MOST_EMPTY_CELLS {
            return None;
        }
        let mut graph = Graph { positions: Vec::new(), moves: Vec::new() };
        graph.explore(&mut board.clone(), budget)?;
        let mut plies = 1;
        while graph.resolve(plies) {
            budget.spend(graph.moves.len() as u64 / 8);
            plies += 1;
        }
        Some(graph)
    }

    /// A solution for each move, passes included, and best play after it.
    pub fn findings(&self) -> impl Iterator<Item = (Solution, Vec<Move>)> {
        self.moves_from(0).iter().map(|&(made, next)| {
            let (mut line, mut at) = (vec![made], next as usize);
            while let Some(&(made, next)) = self.best_from(at, self.moves_from(at).iter())
                && (self.positions[at].winner.is_some() || line.len() < LONGEST_DRAW)
            {
                line.push(made);
                at = next as usize;
            }
            (self.solution_by(made, next), line)
        })
    }

    /// One of the best moves, by lot.
    pub fn best(&self, rng: &mut Rng) -> Solution {
        let mut moves = self.moves_from(0).to_vec();
        // A pass, which is the last move, is only for where it does better.
        let pieces = moves.iter().filter(|it| it.0 != Move::Pass).count();
        (1..pieces).for_each(|at| moves.swap(at, rng.below(at + 1)));
        let best = self.best_from(0, moves.iter());
        best.map_or(Solution::UNKNOWN, |&(made, next)| self.solution_by(made, next))
    }

    fn solution_by(&self, made: Move, next: u32) -> Solution {
        let Position { winner, plies, .. } = self.positions[next as usize];
        let outcome = Solution::of_ended(winner, self.positions[0].turn).outcome;
        let plies = (outcome != Outcome::Draw).then_some(u32::from(plies) + 1);
        Solution { outcome, plies, cell: made.cell() }
    }

    fn moves_from(&self, at: usize) -> &[(Move, u32)] {
        let end = self.positions.get(at + 1).map_or(self.moves.len(), |it| it.first_move as usize);
        &self.moves[self.positions[at].first_move as usize..end]
    }

    /// The first of the quickest wins, or else of the draws, or else of the slowest losses.
    fn best_from<'a>(
        &self,
        at: usize,
        moves: impl Iterator<Item = &'a (Move, u32)>,
    ) -> Option<&'a (Move, u32)> {
        moves.min_by_key(|&&(_, next)| {
            let Position { winner, plies, .. } = self.positions[next as usize];
            match winner {
                Some(winner) if winner == self.positions[at].turn => i32::from(plies) - (1 << 16),
                Some(_) => (1 << 16) - i32::from(plies),
                None => 0,
            }
        })
    }

    /// Breadth first, so that each position is reached by a line that repeats nothing.
    fn explore(&mut self, board: &mut Board, budget: &mut Budget) -> Option<()> {
        let mut index = HashMap::new();
        let (mut path, mut ahead) = (vec![0], Vec::new());
        let work = 15 + board.cells().len() as u64 / 4;
        self.add(board, 0, Move::Pass);
        let mut at = 0;
        while at < self.positions.len() {
            self.positions[at].first_move = self.moves.len() as u32;
            if !self.positions[at].is_over {
                self.walk(board, &mut path, &mut ahead, at);
                for made in board.legal_plies().into_iter().map(Move::from) {
                    board.play(made).ok()?;
                    let count = self.positions.len() as u32;
                    let next = *index.entry(key(board)).or_insert(count);
                    if next == count {
                        self.add(board, at, made);
                    }
                    self.moves.push((made, next));
                    board.take_back();
                    (budget.spend(work) && (count as usize) < MAX_POSITIONS).then_some(())?;
                }
            }
            at += 1;
        }
        Some(())
    }

    fn add(&mut self, board: &Board, parent: usize, made: Move) {
        let (turn, is_over, winner) = (board.turn(), board.is_over(), board.winner());
        let parent = parent as u32;
        self.positions.push(Position {
            parent,
            made,
            turn,
            is_over,
            winner,
            plies: 0,
            first_move: 0,
        });
    }

    /// Takes the board from the end of `path` to a position, through the latest that both come from.
    fn walk(
        &self,
        board: &mut Board,
        path: &mut Vec<usize>,
        ahead: &mut Vec<usize>,
        mut to: usize,
    ) {
        while let Some(&last) = path.last().filter(|&&last| last != to) {
            if last > to {
                path.pop();
                board.take_back();
            } else {
                ahead.push(to);
                to = self.positions[to].parent as usize;
            }
        }
        while let Some(next) = ahead.pop() {
            _ = board.play(self.positions[next].made);
            path.push(next);
        }
    }

    /// Marks the positions that are won or lost in exactly so many plies. Tells whether any are.
    fn resolve(&mut self, plies: u16) -> bool {
        let mut has_found = false;
        for at in 0..self.positions.len() {
            if self.positions[at].winner.is_none()
                && let Some(&(_, next)) = self.best_from(at, self.moves_from(at).iter())
                && let Position { winner: Some(winner), plies: rest, .. } =
                    self.positions[next as usize]
                && rest + 1 == plies
            {
                (self.positions[at].winner, self.positions[at].plies) = (Some(winner), plies);
                has_found = true;
            }
        }
        has_found
    }
}

fn key(board: &Board) -> u64 {
    let mix = |key: u64, part: usize| (key ^ part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    board.identity().fold(1, |key, part| mix(key, part).rotate_left(29))
}

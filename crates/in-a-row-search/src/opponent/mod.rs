//! The five levels of play.

mod choices;
mod fours;
mod history;
mod lookahead;
mod memo;
mod ranking;
mod selectivity;
mod window;

pub use choices::worth_a_search;
pub use fours::{has_winning_fork, win_by_fours};
pub use ranking::Ranking;
pub use window::{DECIDED, WIN};

use gridplay_core::error::{Code, Result};
use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Aim, Board, Ply};

use super::position::{PatternBoard, Tension};
use super::proof::{Memory, Proof, Prover};
use super::transpositions::Transpositions;
use super::{Budget, Outcome};
use choices::{Choices, promising, shortlist};
use lookahead::Lookahead;

/// The deepest that level 5 looks, in plies.
const MAX_DEPTH: i32 = 60;

/// From this score on, the network's lead is worth a hunt for the win.
const PROMISING: i32 = 600;

/// With this many empty cells or fewer, a proof is likely enough to get most of the work.
pub const ENDGAME_CELLS: usize = 36;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Level 5.
    pub const STRONGEST: Level = Level(5);

    pub(crate) fn number(self) -> u8 {
        self.0
    }

    /// Checks a level as a caller gave it.
    pub fn new(level: i64) -> Result<Level> {
        match level {
            1..=5 => Ok(Level(level as u8)),
            _ => {
                Err(Code::InvalidArgument.error(format!("level must be from 1 to 5, got {level}")))
            }
        }
    }
}

/// The middle of a board that is empty and so large that no search tells its cells apart. It is best.
pub fn open_middle(board: &Board) -> Option<usize> {
    let (rules, grid) = (board.rules(), board.rules().grid());
    let is_open = board.empty_cells() == grid.area()
        && grid.area() > 64
        && !rules.gravity()
        && rules.aim() == Aim::Line;
    is_open.then(|| grid.rows() / 2 * grid.cols() + grid.cols() / 2)
}

/// The computer, about to move in a game that is not over.
pub struct Opponent<'a, 'b> {
    pub board: &'a Board,
    pub position: PatternBoard<'a>,
    pub rng: &'a mut Rng,
    pub budget: &'a mut Budget<'b>,
}

impl Opponent<'_, '_> {
    /// Never a foul. It passes for want of another move, or where that saves a draw.
    pub fn choose(
        mut self,
        level: Level,
        estimates: &mut Transpositions,
        proofs: &mut Memory,
    ) -> Ply {
        if self.position.is_black(0) && promising(&self.position).is_empty() {
            return None;
        }
        let level = self.after_lapses(level);
        Some(match (level, self.position.tension()) {
            (2.., Tension::Lost(_)) if self.board.passed() => return None,
            // Even a forced block may be worse than the draw that a second pass gives.
            (5, Tension::Block(_)) if self.board.passed() => return self.think(estimates, proofs),
            (_, Tension::Lost(cell)) if self.position.is_foul(cell, 0) => self.wander(),
            (1, Tension::Wins(cell, 1)) if self.rng.below(4) > 0 => cell,
            (1, Tension::Block(cell) | Tension::Lost(cell)) if self.rng.below(2) > 0 => cell,
            (1, _) => self.wander(),
            (_, Tension::Wins(cell, 1) | Tension::Block(cell) | Tension::Lost(cell)) => cell,
            (3.., Tension::Wins(cell, _)) => cell,
            _ if open_middle(self.board).is_some() => self.open(),
            (2, _) if self.is_tiny() && self.rng.below(3) > 0 => self.wander(),
            (2, _) => self.follow_instinct(),
            (3, _) => self.look_ahead(2, 80, false, estimates).0,
            (4, _) if self.board.rules().gravity() => self.look_ahead(5, 30, true, estimates).0,
            (4, _) => self.look_ahead(4, 50, true, estimates).0,
            _ => return self.think(estimates, proofs),
        })
    }

    /// A shallow search plays short lines almost perfectly, so there levels 3 and 4 differ by how
    /// often they play like the one below.
    fn after_lapses(&mut self, Level(mut level): Level) -> u8 {
        let rules = self.board.rules();
        let is_short = rules.win_length() <= 4 && !rules.gravity();
        while is_short && matches!(level, 3 | 4) && self.rng.below(3) == 0 {
            level -= 1;
        }
        level
    }

    /// Whether so few cells make even a glance close to perfect, as in tic-tac-toe.
    fn is_tiny(&self) -> bool {
        self.board.cells().len() <= 12
    }

    /// Any move, near one of the last two if possible.
    fn wander(&mut self) -> usize {
        let grid = self.board.rules().grid();
        let mut moves = self.board.fair_moves();
        let recent = &self.board.moves()[self.board.moves().len().saturating_sub(2)..];
        let is_near = |cell: &usize| {
            recent.iter().any(|&last| grid.neighbours(last).any(|near| near == *cell))
        };
        if !self.board.rules().gravity() && moves.iter().any(is_near) {
            moves.retain(is_near);
        }
        moves[self.rng.below(moves.len())]
    }

    /// One of the middle cells of an empty board.
    fn open(&mut self) -> usize {
        let grid = self.board.rules().grid();
        let mut middle = |length: usize| (length - self.rng.below(2)) / 2;
        middle(grid.rows()) * grid.cols() + middle(grid.cols())
    }

    /// One of the moves that look best at a glance.
    fn follow_instinct(&mut self) -> usize {
        let mut chosen = 0;
        let moves = promising(&self.position);
        for (cell, ..) in shortlist(&mut self.position, moves) {
            chosen = cell;
            if self.rng.below(2) == 0 {
                break;
            }
        }
        chosen
    }

    /// The best move at a fixed depth and its score, with scores blurred by less than `noise`.
    pub fn look_ahead(
        &mut self,
        plies: i32,
        noise: usize,
        sees_combinations: bool,
        table: &mut Transpositions,
    ) -> (usize, i32) {
        let mut choices = Choices::new(&mut self.position, noise, self.rng);
        table.start(self.position.empty_cells(), None);
        let mut lookahead = Lookahead::new(&self.position, sees_combinations, table);
        for plies in 1..=plies {
            choices.rank(plies, &mut lookahead, &mut self.position, self.budget);
            if choices.is_settled() || self.budget.is_exhausted() {
                break;
            }
        }
        choices.best()
    }

    /// Looks ever further ahead, and between steps tries to prove the outcome.
    fn think(&mut self, estimates: &mut Transpositions, proofs: &mut Memory) -> Ply {
        let (position, budget) = (&mut self.position, &mut *self.budget);
        position.consult_network();
        // What no seed can repeat may as well go on from the last move's search.
        let topic = budget.is_timed().then_some((position.rules(), position.consults_network()));
        estimates.start(position.empty_cells(), topic);
        proofs.start(position.empty_cells(), topic);
        // On a tiny board the proof guards the move, so it can vary more.
        let noise = if position.empty_cells() <= 12 { 100 } else { 8 };
        let mut choices = Choices::new(position, noise, self.rng);
        let mut lookahead = Lookahead::new(position, true, estimates);
        let mut prover = Prover::new(self.board, position, proofs);
        let mut proof = Proof::default();
        let is_endgame = position.empty_cells() <= ENDGAME_CELLS;
        for plies in 1..=MAX_DEPTH {
            let start = budget.spent();
            choices.rank(plies, &mut lookahead, position, budget);
            let work = budget.spent() - start;
            let (favourite, score) = choices.best();
            let share = match position.consults_network() {
                _ if is_endgame => 4 * work + 100_000,
                true if proof.has_fours_left() => work,
                true if score > PROMISING => work / 2,
                true => work / 16,
                false => work / 6,
            };
            prover.favourite = Some(favourite);
            budget.portion(share, |budget| proof.find_outcome(&mut prover, position, budget));
            let solution = proof.solution_on(self.board);
            // The hunt cannot tell which move holds out longest.
            let resists = solution.outcome == Outcome::Loss && position.consults_network();
            if solution.outcome != Outcome::Unknown && !resists {
                return solution.cell;
            }
            if choices.is_settled() || budget.is_exhausted() {
                break;
            }
        }
        let (cell, score) = choices.best();
        (score > -DECIDED || !self.board.passed()).then_some(cell)
    }
}

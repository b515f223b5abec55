//! The search behind an evaluation. Proofs and estimates take turns, in rounds that grow.

use gridplay_in_a_row::Board;

use super::Question;
use super::estimator::Estimator;
use super::evaluation::{Candidate, EVEN, Evaluation, Score, proven_score};
use crate::move_list::MoveList;
use crate::opponent::{ENDGAME_CELLS, open_middle};
use crate::solution::Goal;
use crate::solvers::Method;
use crate::{Budget, Outcome, Searcher, Solution};

/// The work for proofs in the first round.
const FIRST_SHARE: u64 = 10_000;

/// Some proofs start anew in each round, so the last round must be most of the work.
const GROWTH: u64 = 3;

/// This far from even, a proof is likely enough to get most of the work.
const CLEAR_LEAD: Score = 250;

/// What is known of one move.
#[derive(Clone)]
struct Finding {
    solution: Solution,
    /// The play that the solution rests on, and whether more work could lengthen it.
    line: Vec<usize>,
    is_traced: bool,
}

/// The evaluation of a position whose game is not over, in progress.
pub struct Appraisal<'a> {
    board: &'a Board,
    searcher: &'a mut Searcher,
    lines: usize,
    estimator: Estimator,
    solution: Solution,
    /// By cell.
    findings: Vec<Finding>,
    /// The move that was played, as the position after it has been judged. It wins ties.
    played: Option<Candidate>,
}

impl<'a> Appraisal<'a> {
    /// A move that was played is taken at its worth, so that the search goes to the others. No
    /// lines are traced then.
    pub fn new(board: &'a Board, question: Question, searcher: &'a mut Searcher) -> Appraisal<'a> {
        let unknown = Finding { solution: Solution::UNKNOWN, line: Vec::new(), is_traced: false };
        let mut appraisal = Appraisal {
            board,
            lines: question.lines,
            estimator: Estimator::new(board, searcher),
            searcher,
            solution: Solution::UNKNOWN,
            findings: vec![unknown; board.cells().len()],
            played: question.played.cloned(),
        };
        question.played.inspect(|played| appraisal.learn_of_move(played.solution));
        appraisal.learn(question.known);
        appraisal
    }

    /// Works until the budget ends or nothing is left to learn, and reports each change.
    pub fn run(mut self, budget: &mut Budget, report: &mut dyn FnMut(&Evaluation)) -> Evaluation {
        let is_provable = self.board.empty_cells() <= ENDGAME_CELLS
            || self.searcher.solvers.method(self.board.rules()) == Method::Bitboard;
        let mut latest = self.evaluation();
        let mut update = |appraisal: &Appraisal, latest: &mut Evaluation| {
            let mut evaluation = appraisal.evaluation();
            evaluation.depth = evaluation.depth.max(latest.depth);
            if evaluation != *latest {
                report(&evaluation);
                *latest = evaluation;
            }
        };
        let (mut share, mut estimating) = (FIRST_SHARE, 0);
        let mut is_proven = false;
        loop {
            is_proven = is_proven || self.prove(&latest, share, budget);
            // Before the first estimate, the score is a glance that may favour the wrong side.
            if estimating > 0 || self.solution.outcome != Outcome::Unknown {
                update(&self, &mut latest);
            }
            let mut is_estimated = false;
            let allowance = match latest.score.abs_diff(EVEN) {
                _ if is_provable => share / 2,
                CLEAR_LEAD.. => share,
                _ => share.saturating_mul(6),
            };
            while !is_estimated && estimating < allowance {
                let start = budget.spent();
                is_estimated = !self.deepen(budget);
                estimating += budget.spent() - start;
                update(&self, &mut latest);
            }
            let is_traced = self.trace(&latest, share, budget);
            update(&self, &mut latest);
            if (is_proven && is_estimated && is_traced) || !budget.spend(1) {
                return latest;
            }
            share = share.saturating_mul(GROWTH);
        }
    }

    /// Tells whether the estimates are new.
    fn deepen(&mut self, budget: &mut Budget) -> bool {
        if self.lines == 1 && self.solution.cell.is_some() {
            return false;
        }
        let played = self.played.as_ref().map(Candidate::cell);
        let is_open = |cell: usize| {
            self.findings[cell].solution.outcome == Outcome::Unknown && played != Some(cell)
        };
        let is_needed = self.board.fair_moves().into_iter().any(is_open);
        budget.spend(set_up_work(self.board));
        is_needed
            && self.estimator.deepen(self.board, (self.lines, &is_open), self.searcher, budget)
    }

    /// A round of proofs. Tells whether they have all come to their end.
    fn prove(&mut self, latest: &Evaluation, share: u64, budget: &mut Budget) -> bool {
        let mut is_done = self.solution.is_exact();
        if !is_done {
            let favourite = latest.candidates.first().map_or(Solution::UNKNOWN, |top| top.solution);
            budget.portion(share, |budget| {
                let solvers = &mut self.searcher.solvers;
                let solution = solvers.prove(self.board, Goal::Length, favourite, budget);
                self.learn(solution);
                is_done = !budget.is_exhausted();
            });
            budget.spend(set_up_work(self.board));
        }
        if self.lines == 1 && self.solution.cell.is_some() {
            return is_done;
        }
        if self.lines > 1 {
            self.prove_candidates(latest, share, budget);
        }
        // Only proofs for all the moves show which come next after the best.
        if self.solution.outcome != Outcome::Unknown {
            budget.portion(share, |budget| {
                for solution in self.searcher.solvers.prove_each(self.board, budget) {
                    self.learn_of_move(solution);
                }
                is_done &= !budget.is_exhausted();
            });
        }
        is_done
    }

    /// A move that is refuted leaves its place to another, which may lose at once and so is tried too.
    fn prove_candidates(&mut self, latest: &Evaluation, share: u64, budget: &mut Budget) {
        let start = budget.spent();
        let mut is_tried = vec![false; self.findings.len()];
        let mut listed = latest.clone();
        while budget.spent() - start < share
            && listed.candidates.iter().any(|candidate| !is_tried[candidate.cell()])
        {
            for cell in listed.candidates.iter().map(Candidate::cell) {
                if !std::mem::replace(&mut is_tried[cell], true) {
                    self.prove_move(cell, share / listed.candidates.len() as u64, budget);
                }
            }
            listed = self.evaluation();
        }
    }

    fn prove_move(&mut self, cell: usize, share: u64, budget: &mut Budget) {
        let set_up = set_up_work(self.board);
        if self.findings[cell].solution.is_exact() || share < set_up || !budget.spend(set_up) {
            return;
        }
        let mut next = self.board.clone();
        if next.place(cell).is_ok() {
            let reply = budget.portion(share, |budget| {
                self.searcher.solvers.prove(&next, Goal::Length, Solution::UNKNOWN, budget)
            });
            self.learn_of_move(reply.before(Some(cell)));
        }
    }

    /// Follows best play after the proven candidates. Tells whether it got to the end of each line.
    fn trace(&mut self, latest: &Evaluation, share: u64, budget: &mut Budget) -> bool {
        let mut is_done = true;
        let share = share / latest.candidates.len().max(1) as u64 * 2;
        for cell in latest.candidates.iter().map(Candidate::cell) {
            let finding = &mut self.findings[cell];
            let is_proven = finding.solution.outcome != Outcome::Unknown;
            if !is_proven || finding.is_traced || self.played.is_some() {
                continue;
            }
            if share < set_up_work(self.board) || budget.is_exhausted() {
                return false;
            }
            let goal = if finding.solution.plies.is_some() { Goal::Length } else { Goal::Outcome };
            if finding.line.is_empty() {
                finding.line.push(cell);
            }
            let mut board = self.board.clone();
            finding.line.iter().for_each(|&cell| _ = board.place(cell));
            budget.portion(share, |budget| {
                while !board.is_over() && budget.spend(set_up_work(&board)) {
                    let next = self.searcher.solvers.prove(&board, goal, Solution::UNKNOWN, budget);
                    match next.cell {
                        Some(cell) if !budget.is_exhausted() && board.place(cell).is_ok() => {
                            finding.line.push(cell);
                        }
                        _ => break,
                    }
                }
                finding.is_traced = board.is_over() || !budget.is_exhausted();
            });
            is_done &= finding.is_traced;
        }
        is_done
    }

    fn learn(&mut self, solution: Solution) {
        if solution.tells_more_than(self.solution) {
            self.solution = solution;
            self.learn_of_move(solution);
        }
    }

    fn learn_of_move(&mut self, solution: Solution) {
        let Some(finding) = solution.cell.map(|cell| &mut self.findings[cell]) else { return };
        if solution.tells_more_than(finding.solution) {
            *finding = Finding { solution, line: Vec::new(), is_traced: false };
        }
        if solution.outcome == Outcome::Win {
            // Another move may win sooner.
            self.learn(Solution { plies: solution.plies.filter(|&plies| plies == 1), ..solution });
        }
    }

    fn evaluation(&self) -> Evaluation {
        let mut all = Vec::new();
        for (estimate, mut line) in self.estimator.estimates(self.board) {
            let cell = line[0];
            let finding = &self.findings[cell];
            let mut solution = Solution { cell: Some(cell), ..finding.solution };
            if solution.outcome != Outcome::Unknown {
                line.truncate(1);
                line.extend(finding.line.iter().skip(1));
            } else if self.solution.outcome == Outcome::Loss {
                solution.outcome = Outcome::Loss;
            }
            let played = self.played.as_ref().filter(|played| played.cell() == cell);
            let estimate = played.map_or(estimate, |played| played.score);
            // No move is better than the position.
            let ceiling = proven_score(self.solution).unwrap_or(estimate);
            all.push(Candidate::new(solution, estimate.min(ceiling), line));
        }
        let candidates = self.best_of(&all);
        let best = candidates.first().map_or(EVEN, |best| best.score);
        // After one pass, another draws.
        let estimate = if self.board.passed() { best.max(EVEN) } else { best };
        let proven_line = candidates.first().filter(|_| self.solution.cell.is_some());
        Evaluation {
            score: proven_score(self.solution).unwrap_or(estimate),
            solution: self.solution,
            depth: self.estimator.depth().max(proven_line.map_or(0, |best| best.line.len() as u32)),
            candidates,
        }
    }

    fn best_of(&self, all: &[Candidate]) -> Vec<Candidate> {
        let mut order = MoveList::default();
        let played = self.played.as_ref().map(Candidate::cell);
        // Of equal merits the later comes out first, so the list is filled from its end.
        for (index, candidate) in all.iter().rev().enumerate() {
            let is_best = self.solution.is_exact() && self.solution.cell == Some(candidate.cell());
            order.push(index, candidate.merit() + if is_best { 256 } else { 0 });
        }
        let mut best = Vec::new();
        order.take(self.lines).for_each(|index| best.push(all[all.len() - 1 - index].clone()));
        let is_middle = |played: &Candidate, first: &Candidate| {
            open_middle(self.board) == Some(played.cell())
                && first.solution.outcome == Outcome::Unknown
        };
        let played = all.iter().find(|candidate| Some(candidate.cell()) == played);
        if let (Some(played), Some(first)) = (played, best.first_mut())
            && (played.can_stand_for(first) || is_middle(played, first))
        {
            *first = played.clone();
        }
        best
    }
}

/// The work of preparing a search on a board, which rounds repeat.
fn set_up_work(board: &Board) -> u64 {
    8 * board.cells().len() as u64
}

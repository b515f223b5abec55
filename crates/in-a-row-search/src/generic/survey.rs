//! Proofs and estimates for every move of a position.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Move};

use super::FIRST_GAMES;
use super::graph::Graph;
use super::tree::Tree;
use crate::judging::{Candidate, DOUBT, EVEN, Evaluation, Score, WON};
use crate::{Budget, Outcome, Solution};

/// A solution for each of [`Board::legal_moves`].
pub fn analyze(board: &Board, budget: &mut Budget) -> Vec<Solution> {
    let mut solutions = vec![Solution::UNKNOWN; board.cells().len()];
    for candidate in survey(board, true, budget, &mut |_| {}).candidates {
        solutions[candidate.cell()] = candidate.solution;
    }
    board.legal_moves().into_iter().map(|cell| solutions[cell]).collect()
}

/// An evaluation with every legal move as a candidate, which is reported as it grows. Unless it
/// `proves_all`, it ends once the position is proven.
pub fn survey(
    board: &Board,
    proves_all: bool,
    budget: &mut Budget,
    report: &mut dyn FnMut(&Evaluation),
) -> Evaluation {
    let rng = &mut Rng::new("survey", "");
    let mut tree = Tree::new(board, rng, budget);
    let mut games = FIRST_GAMES;
    loop {
        let goes_on = tree.grow(games, proves_all, rng, budget);
        if games == FIRST_GAMES
            && let Some(graph) = Graph::solve(board, budget)
        {
            let findings = graph.findings().map(|(solution, line)| (solution, EVEN, line));
            return evaluation(board, graph.best(rng), findings.collect());
        }
        let found = evaluation(board, tree.solution(), findings_in(&tree, trust(board)));
        if !goes_on || budget.is_exhausted() {
            return found;
        }
        report(&found);
        games = games.saturating_mul(2);
    }
}

type Finding = (Solution, Score, Vec<Move>);

/// How much of a lead to believe. Playouts from the first few pieces show little but who attacks first.
fn trust(board: &Board) -> f32 {
    let (area, opening) = (board.cells().len(), 6 * board.rules().turn_pieces());
    if area > 64 {
        ((area - board.empty_cells() + 1) as f32 / opening as f32).min(1.0)
    } else {
        1.0
    }
}

/// A move that was seldom tried has a share that means little. It counts for no more than any that
/// was tried more often.
fn findings_in(tree: &Tree, trust: f32) -> Vec<Finding> {
    let mut order: Vec<usize> = tree.children(0).collect();
    order.sort_unstable_by_key(|&child| (std::cmp::Reverse(tree.node(child).rank()), child));
    let mut ceiling = WON - DOUBT;
    let finding = |mut at: usize| {
        let first = tree.node(at);
        if first.outcome == Outcome::Unknown {
            let share = 0.5 + trust * (first.share() - 0.5);
            ceiling = ((share * f32::from(WON)) as Score).clamp(DOUBT, ceiling);
        }
        let mut line = Vec::new();
        while at != 0 {
            line.push(tree.node(at).made);
            at = tree.favourite(at);
        }
        (first.solution(), ceiling, line)
    };
    order.into_iter().map(finding).collect()
}

fn evaluation(board: &Board, solution: Solution, findings: Vec<Finding>) -> Evaluation {
    let mut board = board.clone();
    let mut candidates = Vec::new();
    for (solution, estimate, line) in findings {
        // A repetition may end it sooner.
        let mut cells: Vec<usize> = line.iter().map_while(|made| made.cell()).collect();
        let played = cells.iter().take_while(|&&cell| board.place(cell).is_ok()).count();
        (0..played).for_each(|_| _ = board.take_back());
        cells.truncate(played);
        if played > 0 {
            candidates.push(Candidate::new(solution, estimate, cells));
        }
    }
    Evaluation::of_moves(solution, candidates)
}

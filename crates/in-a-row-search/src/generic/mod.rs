//! The search for rules that no faster one claims. All that it holds true it has from [`Board`], so
//! a new rule gets five levels, proofs and estimates from the start.

mod graph;
mod sandbox;
mod small_boards;
mod tree;
mod urges;
mod wins;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Aim, Board, Move, Ply};

use crate::judging::{Candidate, DOUBT, EVEN, Evaluation, Score, WON};
use crate::opponent::{Level, open_middle};
use crate::{Budget, Outcome, Solution};
use graph::Graph;
use tree::Tree;

/// Level 1 picks among so many of the most appealing moves.
const NOVICE_WIDTH: usize = 8;

/// So many first pieces of a turn are tried, in search of one that the second can save.
const MOST_FIRST_PIECES: usize = 32;

/// The games that are played before a small game is solved outright, in case that is cut short.
const FIRST_GAMES: u32 = 200;

/// A move in a game that is not over, or a pass.
pub fn best_move(board: &Board, level: Level, rng: &mut Rng, budget: &mut Budget) -> Ply {
    let mut tree = Tree::new(board, rng, budget);
    let cells = board.cells().len().min(256) as u32;
    match (level.number(), open_middle(board)) {
        (1, _) => return as_novice(&tree, board.rules().aim(), rng),
        (_, middle @ Some(_)) => return middle,
        (2, _) => _ = tree.grow(cells / 3, false, rng, budget),
        (3, _) => _ = tree.grow(2 * cells, false, rng, budget),
        (4, _) => _ = tree.grow(12 * cells, false, rng, budget),
        _ => {
            tree.grow(FIRST_GAMES, false, rng, budget);
            if let Some(graph) = Graph::solve(board, budget) {
                return graph.best(rng).cell;
            }
            let is_open = |tree: &Tree, child| tree.node(child).outcome != Outcome::Loss;
            while tree.children(0).filter(|&child| is_open(&tree, child)).count() > 1
                && !budget.is_exhausted()
                && tree.grow(FIRST_GAMES, false, rng, budget)
            {}
        }
    }
    for _ in 0..MOST_FIRST_PIECES {
        let favourite = tree.favourite(0);
        tree.finish_turn(favourite, budget);
        if tree.favourite(0) == favourite {
            break;
        }
    }
    tree.node(tree.favourite(0)).made.cell()
}

/// It misses one win in four, and looks out for a loss half of the time.
fn as_novice(tree: &Tree, aim: Aim, rng: &mut Rng) -> Ply {
    let best = tree.node(tree.favourite(0)).outcome;
    let is_careful = rng.below(4) >= if best == Outcome::Win { 1 } else { 2 };
    let moves = tree.children(0).map(|child| tree.node(child));
    let moves = moves.filter(|it| !is_careful || it.outcome == best);
    let moves: Vec<_> =
        moves.take(if aim == Aim::Other { usize::MAX } else { NOVICE_WIDTH }).collect();
    moves[rng.below(moves.len())].made.cell()
}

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

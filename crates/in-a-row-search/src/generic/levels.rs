//! The five levels, which differ in how many games they play out.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Aim, Board, Ply};

use super::FIRST_GAMES;
use super::graph::Graph;
use super::tree::Tree;
use crate::opponent::{Level, open_middle};
use crate::{Budget, Outcome};

/// Where a line wins, level 1 picks among so many of the most appealing moves.
const NOVICE_WIDTH: usize = 8;

/// So many first pieces of a turn are tried, in search of one that the second can save.
const MOST_FIRST_PIECES: usize = 32;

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
        moves.take(if aim == Aim::Line { NOVICE_WIDTH } else { usize::MAX }).collect();
    moves[rng.below(moves.len())].made.cell()
}

//! Monte Carlo tree search with proofs (PUCT, with an MCTS-Solver).
//!
//! A node lists only its most appealing moves, until they are all proven lost. Nothing is proven of
//! a node by its moves until it has listed them all, so appeals never decide a proof. Where a rule
//! has an estimate, that stands for a playout, and is also backed up by minimax.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Aim, Board, Move, Player, Rules};

use super::node::Node;
use super::sandbox::Sandbox;
use crate::{Budget, Outcome, Solution};

/// The tree stops growing at about this size, 36 MB.
const MAX_NODES: usize = 1_000_000;
/// Past this, a sum of points would take no more.
const MAX_VISITS: u32 = 1 << 23;

/// How the tree grows. The figures come from self-play.
#[derive(Clone, Copy)]
struct Style {
    /// The visits after which a leaf lists moves, and how many it lists at first.
    ripe: u32,
    width: usize,
    /// How strongly a move is favoured for having been tried little.
    pull: f32,
}

impl Style {
    fn of(rules: Rules) -> Style {
        let pieces = rules.turn_pieces();
        match rules.aim() {
            Aim::Line => Style { ripe: 1, width: 8 / pieces, pull: 0.7 * pieces as f32 },
            Aim::NoLine => Style { ripe: 1, width: 12, pull: 0.7 },
            Aim::Other => Style { ripe: 2, width: usize::MAX, pull: 0.6 },
        }
    }
}

/// The root is node 0. It stands for a move of the player to move that changes nothing.
pub struct Tree {
    sandbox: Sandbox,
    nodes: Vec<Node>,
    path: Vec<usize>,
    style: Style,
}

impl Tree {
    /// For a game that is not over. Every legal move is listed, and settled as far as one turn goes.
    pub fn new(board: &Board, rng: &mut Rng, budget: &mut Budget) -> Tree {
        let root = Node::new(Move::Pass, board.turn(), Solution::UNKNOWN, 1.0);
        let (sandbox, style) = (Sandbox::new(board), Style::of(board.rules()));
        let mut tree = Tree { sandbox, nodes: vec![root], path: Vec::new(), style };
        tree.expand(0, usize::MAX, budget);
        // Of moves that look alike, any may come first.
        for node in &mut tree.nodes[1..] {
            let lot = rng.below(256) as f32 / 256.0;
            node.prior *= 1.0 + lot / 8.0;
            node.value = node.value.map(|value| value + (lot - 0.5) / 16.0);
        }
        tree
    }

    /// What is proven of the position.
    pub fn solution(&self) -> Solution {
        let (root, best) = (&self.nodes[0], &self.nodes[self.favourite(0)]);
        let plies = root.is_exact.then(|| u32::from(root.plies) - 1);
        match root.outcome {
            Outcome::Unknown => Solution::UNKNOWN,
            outcome => Solution { outcome, plies, cell: best.made.cell() },
        }
    }

    pub fn node(&self, at: usize) -> &Node {
        &self.nodes[at]
    }

    /// The moves from a node, in the order of their appeal.
    pub fn children(&self, at: usize) -> std::ops::Range<usize> {
        let first = self.nodes[at].first_child as usize;
        first..first + usize::from(self.nodes[at].children)
    }

    /// The child that is rather played, or 0 for a leaf.
    pub fn favourite(&self, at: usize) -> usize {
        self.children(at).max_by_key(|&child| self.nodes[child].rank()).unwrap_or(0)
    }

    /// Plays games until the position is proven, or with `proves_all` until every move is. Tells
    /// whether more work could add anything.
    pub fn grow(
        &mut self,
        games: u32,
        proves_all: bool,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> bool {
        for _ in 0..games {
            let root = self.nodes[0];
            let is_open = |&child: &usize| self.nodes[child].outcome == Outcome::Unknown;
            let first = if root.outcome == Outcome::Unknown {
                Some(self.select(0))
            } else {
                let open = self.children(0).filter(|child| proves_all && is_open(child));
                open.min_by_key(|&child| self.nodes[child].visits)
            };
            let Some(first) = first.filter(|_| root.visits < MAX_VISITS) else { return false };
            if budget.is_exhausted() {
                break;
            }
            self.visit(first, rng, budget);
        }
        true
    }

    /// Lists all the moves after a first one that keeps the turn, which may show that it loses.
    pub fn finish_turn(&mut self, first: usize, budget: &mut Budget) {
        let Node { made, mover, outcome, is_whole, .. } = self.nodes[first];
        self.sandbox.play(made, budget);
        if outcome == Outcome::Unknown && !is_whole && self.sandbox.board.turn() == mover {
            self.expand(first, usize::MAX, budget);
        }
        self.sandbox.rewind();
    }

    /// Plays one game, through a child of the root.
    fn visit(&mut self, first: usize, rng: &mut Rng, budget: &mut Budget) {
        self.path.clear();
        self.path.push(0);
        budget.spend(self.children(0).len() as u64 / 4);
        let mut at = first;
        let (player, points) = loop {
            self.path.push(at);
            let Node { outcome, children, visits, .. } = self.nodes[at];
            if outcome == Outcome::Unknown && self.nodes.len() < MAX_NODES {
                if children == 0 && visits >= self.style.ripe {
                    self.follow_path(budget);
                    self.expand(at, self.style.width, budget);
                }
                if self.is_stuck(at) {
                    self.follow_path(budget);
                    self.expand(at, usize::MAX, budget);
                }
            }
            let node = &self.nodes[at];
            if node.outcome == Outcome::Unknown && node.children > 0 && !self.is_stuck(at) {
                at = self.select(at);
            } else if let Some(points) = node.worth() {
                break (node.mover, points);
            } else {
                self.follow_path(budget);
                let winner = self.sandbox.play_out(rng, budget);
                break winner.map_or((Player::One, 0.5), |winner| (winner, 1.0));
            }
        };
        // Choosing the moves that were not played was work too.
        budget.spend(5 * self.path.len().saturating_sub(self.sandbox.plies + 1) as u64);
        self.sandbox.rewind();
        let mut is_proven = self.nodes[at].outcome != Outcome::Unknown;
        while let Some(at) = self.path.pop() {
            is_proven = is_proven && self.prove(at);
            let value = self.nodes[at].value.map(|own| self.best_value(at).unwrap_or(own));
            let node = &mut self.nodes[at];
            node.visits += 1;
            node.points += node.own(player, points);
            node.value = value;
        }
    }

    /// Brings the sandbox to the end of the path. A leaf that has a worth needs no board.
    fn follow_path(&mut self, budget: &mut Budget) {
        for &at in &self.path[self.sandbox.plies + 1..] {
            self.sandbox.play(self.nodes[at].made, budget);
        }
    }

    fn best_value(&self, at: usize) -> Option<f32> {
        let children = &self.nodes[self.children(at)];
        let best = children.iter().filter_map(Node::worth).reduce(f32::max)?;
        Some(self.nodes[at].own(children[0].mover, best))
    }

    /// Whether nothing is left to learn of the moves that it lists, and there are others.
    fn is_stuck(&self, at: usize) -> bool {
        let node = &self.nodes[at];
        let is_proven = |child: usize| self.nodes[child].outcome != Outcome::Unknown;
        node.outcome == Outcome::Unknown
            && node.children > 0
            && !node.is_whole
            && self.children(at).all(is_proven)
    }

    /// The child with the best bound. One of them must not be proven.
    fn select(&self, at: usize) -> usize {
        let (parent, children) = (&self.nodes[at], self.children(at));
        let untried = self.nodes[children.start].own(parent.mover, parent.share()) - 0.1;
        // Division and square roots round alike on every platform.
        let pull = self.style.pull * ((parent.visits + 1) as f32).sqrt();
        let mut best = (f32::MIN, children.start);
        for (child, node) in children.clone().zip(&self.nodes[children]) {
            let share = match node.outcome {
                Outcome::Loss => continue,
                Outcome::Draw => 0.5,
                _ if node.value.is_some() => node.share(),
                _ if node.visits == 0 => untried,
                _ => node.points / node.visits as f32,
            };
            let bound = share + pull * node.prior / (node.visits + 1) as f32;
            if bound > best.0 {
                best = (bound, child);
            }
        }
        best.1
    }

    /// Lists the `most` appealing moves of the position in the sandbox, and keeps any it had.
    fn expand(&mut self, at: usize, most: usize, budget: &mut Budget) {
        let choices = self.sandbox.choices(most).to_vec();
        let board = &self.sandbox.board;
        let (mover, is_whole) = (board.turn(), choices.len() != most);
        let mut moves: Vec<Move> = choices.iter().map(|choice| Some(choice.0).into()).collect();
        moves.extend((is_whole && board.rules().allows_pass()).then_some(Move::Pass));
        let width = self.style.width;
        // Early on, a far cell appeals nearly as much as a near one, and a lucky game would pick it.
        let weight = |index: usize| {
            let appeal = choices.get(index).map_or(1.0, |it| it.1 as f32);
            if index / 2 < width { appeal } else { appeal / 64.0 }
        };
        let total: f32 = (0..moves.len().min(width)).map(weight).sum();
        let (known, first_child) = (self.children(at), self.nodes.len());
        let mut longest_loss = 0;
        let settled = self.sandbox.settle(&moves, budget);
        for (index, (solution, value)) in settled.into_iter().enumerate() {
            let mut new = Node::new(moves[index], mover, solution, weight(index) / total);
            new.value = value;
            if let Some(old) = known.clone().find(|&old| self.nodes[old].made == new.made) {
                self.nodes.push(self.nodes[old]);
            } else if at == 0 || new.outcome != Outcome::Loss || new.plies > longest_loss {
                self.nodes.push(new);
            }
            if new.outcome == Outcome::Loss {
                longest_loss = longest_loss.max(new.plies);
            }
        }
        let children = (self.nodes.len() - first_child) as u16;
        let node = &mut self.nodes[at];
        (node.first_child, node.children, node.is_whole) = (first_child as u32, children, is_whole);
        self.prove(at);
    }

    /// Proves a node by its children, if they allow it. Tells whether it is proven.
    fn prove(&mut self, at: usize) -> bool {
        let (node, children) = (self.nodes[at], &self.nodes[self.children(at)]);
        let Some(best) = children.iter().max_by_key(|child| child.rank()) else {
            return node.outcome != Outcome::Unknown;
        };
        let is_open = |child: &Node| child.outcome == Outcome::Unknown;
        let is_exact = match best.outcome {
            // No quicker win is hidden among the moves that are not proven.
            Outcome::Win => best.is_exact && best.plies <= self.surely_quickest(),
            _ if !node.is_whole || children.iter().any(is_open) => return false,
            Outcome::Loss => children.iter().all(|child| child.is_exact),
            _ => false,
        };
        let outcome = if best.mover == node.mover { best.outcome } else { best.outcome.other() };
        self.nodes[at] = Node { outcome, plies: best.plies.saturating_add(1), is_exact, ..node };
        true
    }

    /// All wins within a turn are known. Where only the winner's line ends a game, the next come
    /// after the other's turn.
    fn surely_quickest(&self) -> u16 {
        if self.sandbox.board.rules().aim() == Aim::NoLine { 2 } else { 3 }
    }
}

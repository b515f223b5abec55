//! The exact search: fail-soft negamax with a null window.
//!
//! Every search asks whether a score reaches a `target`. A result at or above the target is a lower
//! bound on the score, and one below it an upper bound.

use super::bitboard::Bitboard;
use super::bits::Bits;
use super::book::{self, Book};
use super::bounds::Bounds;
use super::follow_up;
use super::geometry::{CONNECT_FOUR, GeometrySource};
use super::order::Order;
use crate::Budget;

/// With more pieces than this, mirror images meet too seldom to pay for a shared key.
const MIRRORED_PIECES: i32 = 10;
/// Following up seldom proves a loss quicker than this score.
const FOLLOW_UP_FLOOR: i32 = -4;

/// A move, and the position with a real choice that it leads to once all forced moves are played.
#[derive(Clone, Copy)]
struct Branch<B> {
    cell: B,
    promise: i32,
    position: Bitboard<B>,
    key: B,
    /// Whether the player who made the move is to move again in `position`.
    same_mover: bool,
}

impl<B> Branch<B> {
    /// Turns a target for the move into one for `position`.
    #[inline(always)]
    fn target(&self, target: i32) -> i32 {
        if self.same_mover { target } else { 1 - target }
    }

    /// Turns a score for `position` into one for the move.
    #[inline(always)]
    fn score(&self, score: i32) -> i32 {
        if self.same_mover { score } else { -score }
    }
}

/// One search. It gives up when the budget ends or has spent `deadline`.
pub struct Negamax<'a, 'b, G: GeometrySource> {
    source: G,
    bounds: &'a mut Bounds<G::Bits>,
    order: &'a mut Order,
    budget: &'a mut Budget<'b>,
    deadline: u64,
    book: Option<&'a Book>,
    /// The untried moves of every position on the current line.
    branches: Vec<Branch<G::Bits>>,
}

impl<'a, 'b, G: GeometrySource> Negamax<'a, 'b, G> {
    pub fn new(
        source: G,
        bounds: &'a mut Bounds<G::Bits>,
        order: &'a mut Order,
        budget: &'a mut Budget<'b>,
        deadline: u64,
    ) -> Self {
        let branches = Vec::with_capacity(64);
        Negamax { source, bounds, order, budget, deadline, book: None, branches }
    }

    /// The book to take outcomes from, which only Connect Four may have.
    pub fn with_book(self, book: Option<&'a Book>) -> Self {
        Negamax { book, ..self }
    }

    /// A bound on the score, and a move that achieves it if it is a lower bound.
    /// The mover must have a safe move and no winning one.
    pub fn run(mut self, position: &Bitboard, target: i32) -> Option<(i32, u128)> {
        let (score, cell) = self.expand(&position.truncate(), target)?;
        Some((score, cell.into()))
    }

    fn expand(&mut self, position: &Bitboard<G::Bits>, target: i32) -> Option<(i32, G::Bits)> {
        let base = self.branches.len();
        let result = self.try_moves(position, target, base);
        self.branches.truncate(base);
        result
    }

    /// Tries the cheap proofs on all moves before it searches any.
    #[inline(always)]
    fn try_moves(
        &mut self,
        position: &Bitboard<G::Bits>,
        target: i32,
        base: usize,
    ) -> Option<(i32, G::Bits)> {
        let source = self.source;
        let geometry = source.geometry();
        let moves = position.safe_moves(geometry);
        let work = source.work_per_move() * moves.count() as u64;
        if !self.budget.spend(work) || self.budget.spent() > self.deadline {
            return None;
        }

        let mut best = i32::MIN;
        for cell in moves.each() {
            let after = position.play(geometry, cell);
            let mut settled = self.settle(after, target);
            if after.empties == book::EMPTIES && self.book.is_some() && settled.is_err() {
                settled = self.consult(after.own, after.occupied, target).map_or(settled, Ok);
            }
            match settled {
                Ok(score) if score >= target => return Some((score, cell)),
                Ok(score) => best = best.max(score),
                Err((next, same_mover)) => {
                    let key = if geometry.area() - next.empties <= MIRRORED_PIECES {
                        next.symmetric_key(geometry)
                    } else {
                        next.key(geometry)
                    };
                    self.bounds.of(&next).prefetch(key);
                    let promise = self.order.promise(geometry, position, cell, &after);
                    self.branches.push(Branch { cell, promise, position: next, key, same_mover });
                }
            }
        }

        // Enhanced transposition cut-off.
        for index in (base..self.branches.len()).rev() {
            let branch = &self.branches[index];
            let known = self.bounds.of(&branch.position);
            if let Some(score) = known.bound(branch.key, branch.target(target)) {
                let score = branch.score(score);
                if score >= target {
                    return Some((score, branch.cell));
                }
                best = best.max(score);
                self.branches.swap_remove(index);
            }
        }

        let mut failed = G::Bits::NONE;
        while let Some(branch) = self.take_most_promising(base) {
            let score = branch.score(self.search(&branch, branch.target(target))?);
            if score >= target {
                self.order.learn(position, branch.cell, failed);
                return Some((score, branch.cell));
            }
            best = best.max(score);
            failed = failed | branch.cell;
        }
        Some((best, G::Bits::NONE))
    }

    #[inline(always)]
    fn search(&mut self, branch: &Branch<G::Bits>, target: i32) -> Option<i32> {
        // A search of a sibling may have got there since the first look.
        if let Some(score) = self.bounds.of(&branch.position).bound(branch.key, target) {
            return Some(score);
        }
        let start = self.budget.spent();
        let (score, _) = self.expand(&branch.position, target)?;
        let work = self.budget.spent() - start;
        self.bounds.of(&branch.position).store(branch.key, target, score, work);
        Some(score)
    }

    /// Plays on through forced moves from the position after a move. Gives a bound for that move if
    /// one needs no search; else the position reached, and whether the same player moves in it.
    #[inline(always)]
    fn settle(
        &self,
        mut position: Bitboard<G::Bits>,
        mut target: i32,
    ) -> Result<i32, (Bitboard<G::Bits>, bool)> {
        let geometry = self.source.geometry();
        let mut sign = 1;
        loop {
            (sign, target) = (-sign, 1 - target);
            let moves = position.safe_moves(geometry);
            if !moves.any() {
                return Ok(sign * position.loss_score(0));
            }
            if position.win_score(1) < target {
                return Ok(sign * position.win_score(1));
            }
            if position.loss_score(1) >= target {
                return Ok(sign * position.loss_score(1));
            }
            if moves != moves.first() {
                break;
            }
            position = position.play(geometry, moves);
        }
        if target > FOLLOW_UP_FLOOR
            && let Some(ceiling) = follow_up::ceiling(geometry, &position)
            && ceiling < target
        {
            return Ok(sign * ceiling);
        }
        Err((position, sign == 1))
    }

    /// A bound for the move that led to a position of the book, if its outcome is enough for one.
    #[cold]
    fn consult(&mut self, own: G::Bits, occupied: G::Bits, target: i32) -> Option<i32> {
        self.budget.spend(book::WORK);
        let sign =
            -self.book?.outcome(Bitboard::new(&CONNECT_FOUR, own.into(), occupied.into()))?;
        (if sign >= target { sign >= 0 } else { sign <= 0 }).then_some(sign)
    }

    #[inline(always)]
    fn take_most_promising(&mut self, base: usize) -> Option<Branch<G::Bits>> {
        let untried = self.branches[base..].iter().enumerate();
        let (index, _) = untried.max_by_key(|(_, branch)| branch.promise)?;
        Some(self.branches.swap_remove(base + index))
    }
}

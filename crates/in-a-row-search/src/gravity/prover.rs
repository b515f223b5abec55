//! Narrows proofs down, with the search that suits the board.

use super::book::Book;
use super::bounds::Bounds;
use super::negamax::Negamax;
use super::order::Order;
use super::position::Position;
use super::proof::Proof;
use super::shape::{CONNECT_FOUR, ConnectFour, Shape};
use crate::Budget;

/// The allocations that outlive a call. Only the tables last used hold any.
pub struct Memory {
    max_bytes: usize,
    connect_four: Bounds<u64>,
    general: Bounds<u128>,
}

impl Memory {
    /// Allocates nothing yet.
    pub fn new(max_bytes: usize) -> Memory {
        Memory { max_bytes, connect_four: Bounds::default(), general: Bounds::default() }
    }

    /// Forgets everything, and gets ready for boards of a shape.
    pub fn reset(&mut self, shape: Shape) {
        if shape == CONNECT_FOUR {
            self.general = Bounds::default();
            self.connect_four.reset(self.max_bytes);
        } else {
            self.connect_four = Bounds::default();
            self.general.reset(self.max_bytes);
        }
    }
}

impl Default for Memory {
    fn default() -> Memory {
        Memory::new(64 << 20)
    }
}

/// The searches of one call, which learn from each other and from nothing before them.
pub struct Prover<'a, 'b> {
    pub shape: Shape,
    pub budget: &'a mut Budget<'b>,
    memory: &'a mut Memory,
    order: Order,
    book: Option<&'a Book>,
}

impl<'a, 'b> Prover<'a, 'b> {
    pub fn new(shape: Shape, memory: &'a mut Memory, budget: &'a mut Budget<'b>) -> Self {
        memory.reset(shape);
        Prover::resume(shape, memory, budget)
    }

    /// Goes on with a memory that was last reset for this shape.
    pub fn resume(shape: Shape, memory: &'a mut Memory, budget: &'a mut Budget<'b>) -> Self {
        Prover { shape, budget, memory, order: Order::new(&shape), book: None }
    }

    /// The book that the searches of Connect Four take outcomes from.
    pub fn with_book(self, book: Option<&'a Book>) -> Self {
        Prover { book, ..self }
    }

    /// Searches until the proof is `enough`, for at most `work`. A later call goes on from there.
    pub fn narrow(&mut self, proof: &mut Proof, enough: fn(&Proof) -> bool, work: u64) {
        let deadline = self.budget.spent().saturating_add(work);
        while !enough(proof) && self.ask(proof, proof.next_target(), deadline) {}
    }

    /// Whether the score is proven to be at most `ceiling`, with whatever budget is left.
    pub fn is_at_most(&mut self, proof: &mut Proof, ceiling: i32) -> bool {
        if (proof.lower..proof.upper).contains(&ceiling) {
            self.ask(proof, ceiling + 1, u64::MAX);
        }
        proof.upper <= ceiling
    }

    /// Moves one bound past `target`, and tells whether there was time to.
    fn ask(&mut self, proof: &mut Proof, target: i32, deadline: u64) -> bool {
        let start = self.budget.spent();
        let result = self.search(&proof.position, target, deadline);
        proof.work += self.budget.spent() - start;
        match result {
            Some((score, cell)) if score >= target => (proof.lower, proof.best) = (score, cell),
            Some((score, _)) => proof.upper = score,
            None => {}
        }
        result.is_some()
    }

    fn search(&mut self, position: &Position, target: i32, deadline: u64) -> Option<(i32, u128)> {
        let Prover { shape, budget, memory, order, book } = self;
        if *shape == CONNECT_FOUR {
            let bounds = &mut memory.connect_four;
            let negamax = Negamax::new(ConnectFour, bounds, order, budget, deadline);
            negamax.with_book(*book).run(position, target)
        } else {
            let bounds = &mut memory.general;
            Negamax::new(&*shape, bounds, order, budget, deadline).run(position, target)
        }
    }
}

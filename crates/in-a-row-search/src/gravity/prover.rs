//! Narrows ranges of scores down, with the search that suits the board.

use super::bitboard::Bitboard;
use super::book::Book;
use super::bounds::Bounds;
use super::geometry::{CONNECT_FOUR, ConnectFour, Geometry};
use super::negamax::Negamax;
use super::order::Order;
use super::score_range::ScoreRange;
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

    /// Forgets everything, and gets ready for boards of a geometry.
    pub fn reset(&mut self, geometry: Geometry) {
        if geometry == CONNECT_FOUR {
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
pub struct BitboardProver<'a, 'b> {
    pub geometry: Geometry,
    pub budget: &'a mut Budget<'b>,
    memory: &'a mut Memory,
    order: Order,
    book: Option<&'a Book>,
}

impl<'a, 'b> BitboardProver<'a, 'b> {
    pub fn new(geometry: Geometry, memory: &'a mut Memory, budget: &'a mut Budget<'b>) -> Self {
        memory.reset(geometry);
        BitboardProver::resume(geometry, memory, budget)
    }

    /// Goes on with a memory that was last reset for this geometry.
    pub fn resume(geometry: Geometry, memory: &'a mut Memory, budget: &'a mut Budget<'b>) -> Self {
        BitboardProver { geometry, budget, memory, order: Order::new(&geometry), book: None }
    }

    /// The book that the searches of Connect Four take outcomes from.
    pub fn with_book(self, book: Option<&'a Book>) -> Self {
        BitboardProver { book, ..self }
    }

    /// Searches until the range is `enough`, for at most `work`. A later call goes on from there.
    pub fn narrow(&mut self, range: &mut ScoreRange, enough: fn(&ScoreRange) -> bool, work: u64) {
        let deadline = self.budget.spent().saturating_add(work);
        while !enough(range) && self.ask(range, range.next_target(), deadline) {}
    }

    /// Whether the score is proven to be at most `ceiling`, with whatever budget is left.
    pub fn is_at_most(&mut self, range: &mut ScoreRange, ceiling: i32) -> bool {
        if (range.lower..range.upper).contains(&ceiling) {
            self.ask(range, ceiling + 1, u64::MAX);
        }
        range.upper <= ceiling
    }

    /// Moves one bound past `target`, and tells whether there was time to.
    fn ask(&mut self, range: &mut ScoreRange, target: i32, deadline: u64) -> bool {
        let start = self.budget.spent();
        let result = self.search(&range.position, target, deadline);
        range.work += self.budget.spent() - start;
        match result {
            Some((score, cell)) if score >= target => (range.lower, range.best) = (score, cell),
            Some((score, _)) => range.upper = score,
            None => {}
        }
        result.is_some()
    }

    fn search(&mut self, position: &Bitboard, target: i32, deadline: u64) -> Option<(i32, u128)> {
        let BitboardProver { geometry, budget, memory, order, book } = self;
        if *geometry == CONNECT_FOUR {
            let bounds = &mut memory.connect_four;
            let negamax = Negamax::new(ConnectFour, bounds, order, budget, deadline);
            negamax.with_book(*book).run(position, target)
        } else {
            let bounds = &mut memory.general;
            Negamax::new(&*geometry, bounds, order, budget, deadline).run(position, target)
        }
    }
}

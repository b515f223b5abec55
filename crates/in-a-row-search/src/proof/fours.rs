//! Proves wins by continuous fours: every move leaves the defender one reply, until one leaves none.
//!
//! It is a depth-first search that remembers its dead ends. Without gravity only.

use crate::Budget;
use crate::patterns::Threat;
use crate::position::{PatternBoard, Tension};
use crate::transpositions::Transpositions;

/// The longest line of play that is followed, which bounds the recursion.
const MAX_PLIES: usize = 240;

/// Times the least threat, it sets dead ends apart from the table's other entries.
const DEAD_END_KEY: u64 = 0x3c6e_f372_fe94_f82b;

/// A proven win: the next move on the way to it, and at most how many plies it takes.
#[derive(Clone, Copy)]
pub struct Win {
    pub cell: usize,
    pub plies: u8,
}

impl Win {
    fn after(self, cell: usize) -> Win {
        Win { cell, plies: self.plies + 1 }
    }
}

/// A four to try, and the key under which it may be a dead end.
#[derive(Clone, Copy)]
struct Four {
    cell: usize,
    key: u64,
    block: Option<usize>,
}

pub struct Fours<'a> {
    table: &'a mut Transpositions,
    /// The least threat that is tried.
    least: Threat,
    /// The fours of each position on the way to the present one.
    stack: Vec<Four>,
}

impl<'a> Fours<'a> {
    /// One that is not thorough skips the fours that leave nothing to go on with, which few wins need.
    pub fn new(table: &'a mut Transpositions, is_thorough: bool) -> Fours<'a> {
        let least = if is_thorough { Threat::Four } else { Threat::FourAndMore };
        Fours { table, least, stack: Vec::new() }
    }

    /// The mover's win.
    pub fn attack(&mut self, position: &mut PatternBoard, budget: &mut Budget) -> Option<Win> {
        let (mover, first) = (position.mover(), self.stack.len());
        match position.tension() {
            Tension::Wins(cell, plies) => return Some(Win { cell, plies }),
            Tension::Block(cell) if position.threat(cell, mover) >= Threat::Four => {
                self.list(position, cell);
            }
            Tension::Block(_) | Tension::Lost(_) => return None,
            _ if !position.has(mover, self.least) => return None,
            _ => position.cells_with(mover, self.least).for_each(|cell| self.list(position, cell)),
        }
        let fours = first..self.stack.len();
        budget.spend(3 * fours.len() as u64);
        let is_fork =
            |&at: &usize| position.threat(self.stack[at].cell, mover) >= Threat::FourThree;
        if let Some(fork) = fours.clone().find(is_fork).filter(|_| self.least > Threat::Four) {
            self.stack.swap(first, fork);
        }
        let win = { fours }.find_map(|at| self.try_four(position, self.stack[at], budget));
        self.stack.truncate(first);
        win
    }

    /// The win of the side that has just made a four.
    pub fn defend(&mut self, position: &mut PatternBoard, budget: &mut Budget) -> Option<Win> {
        match position.tension() {
            Tension::Lost(cell) => Some(Win { cell, plies: 2 }),
            Tension::Block(cell) => {
                position.play(cell);
                let win = self.attack(position, budget);
                position.undo();
                Some(win?.after(cell))
            }
            _ => None,
        }
    }

    fn list(&mut self, position: &PatternBoard, cell: usize) {
        let block = position.likely_block(cell);
        let key = position.key_after(Some(cell))
            ^ position.step_key(block, position.mover() ^ 1)
            ^ DEAD_END_KEY.wrapping_mul(self.least as u64);
        self.table.prefetch(key);
        self.stack.push(Four { cell, key, block });
    }

    fn try_four(
        &mut self,
        position: &mut PatternBoard,
        Four { cell, key, block }: Four,
        budget: &mut Budget,
    ) -> Option<Win> {
        let mover = position.mover();
        // A dead end that other orders reached may be a win in this one: now the four may be a
        // double one, or its block a foul.
        let is_blocked = |block| {
            position.threat(cell, mover) < Threat::DoubleFour && !position.is_foul(block, mover ^ 1)
        };
        if budget.is_exhausted()
            || (self.table.get(key).is_some() && block.is_some_and(is_blocked))
            || position.ply() >= MAX_PLIES
            || position.is_foul(cell, mover)
        {
            return None;
        }
        budget.spend(2 * position.move_work());
        position.play(cell);
        let win = self.defend(position, budget);
        position.undo();
        if win.is_none() && !budget.is_exhausted() {
            self.table.set(key, [0; 4]);
        }
        Some(win?.after(cell))
    }
}

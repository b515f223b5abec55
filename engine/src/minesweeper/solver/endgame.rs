//! Perfect play once the layouts are few enough to list: a search of the whole game tree.
//!
//! A position is the set of layouts that still fit, and its value is how many of them the best
//! play wins. Opening a cell loses those with a mine there and splits the rest by its number.

use super::budget::Budget;
use super::interner::{Interner, scramble};
use super::sets::bits;
use std::ops::Range;

/// Sets of cells are bit masks over this many.
pub const MOST_CELLS: usize = 64;

#[derive(Clone, Copy)]
struct Layout {
    mines: u64,
    /// The four binary digits of every safe cell's number.
    digits: [u64; 4],
    /// A set's key is the sum of its members' keys.
    key: u64,
}

impl Layout {
    fn new(mines: u64, neighbours: &[u64]) -> Layout {
        let mut digits = [0; 4];
        for (cell, around) in neighbours.iter().enumerate() {
            let number = u64::from((around & mines).count_ones());
            for (place, digit) in digits.iter_mut().enumerate() {
                *digit |= (number >> place & 1) << cell;
            }
        }
        Layout { mines, digits, key: scramble(!mines) }
    }

    fn number(&self, cell: usize) -> usize {
        self.digits.iter().rev().fold(0, |number, digit| 2 * number + (digit >> cell & 1) as usize)
    }
}

/// The guess that wins the most of `layouts`. `neighbours` has a mask for each cell.
/// `None` past the budget, or if no cell can be both safe and a mine.
pub fn best_guess(layouts: &[u64], neighbours: &[u64], budget: &mut Budget) -> Option<usize> {
    let mut search = Search {
        layouts: layouts.iter().map(|&mines| Layout::new(mines, neighbours)).collect(),
        sets: (0..layouts.len() as u32).collect(),
        seen: Interner::default(),
        bounds: Vec::new(),
        budget,
    };
    let any = layouts.iter().fold(0, |any, mines| any | mines);
    let all = layouts.iter().fold(!0, |all, mines| all & mines);
    let (cell, _) = search.guess(0..layouts.len(), any & !all, 0)?;
    // Where no guess tells anything, any of them wins one layout at best.
    cell.or(bits(any & !all).next())
}

struct Search<'a> {
    layouts: Vec<Layout>,
    /// A stack of sets of layouts, each of which is a range of this list.
    sets: Vec<u32>,
    seen: Interner,
    /// For each set seen: the least and the most that it may win.
    bounds: Vec<(u32, u32)>,
    budget: &'a mut Budget,
}

/// Every search takes a `floor`, as in alpha-beta: a result above it is exact, and any other only
/// an upper bound. The recursion opens a cell every second call.
impl Search<'_> {
    fn wins(&mut self, set: Range<usize>, floor: usize) -> Option<usize> {
        if set.len() <= floor.max(1) {
            return Some(set.len());
        }
        self.budget.spend(set.len() + 4)?;
        let first = self.layouts[self.sets[set.start] as usize];
        let (mut any, mut all, mut varies, mut key) = (0, !0, 0, 0u64);
        for layout in self.members(&set) {
            (any, all, key) =
                (any | layout.mines, all & layout.mines, key.wrapping_add(layout.key));
            varies |=
                (0..4).fold(0, |varies, place| varies | layout.digits[place] ^ first.digits[place]);
        }
        let free = bits(varies & !any).next();
        if set.len() == 2 {
            return Some(1 + usize::from(free.is_some()));
        }
        let entry = self.seen.intern(key.into());
        if entry == self.bounds.len() {
            self.bounds.push((1, set.len() as u32));
        }
        let (least, most) = self.bounds[entry];
        if least == most || most as usize <= floor {
            return Some(most as usize);
        }
        let wins = match free {
            Some(cell) => {
                let (parts, _) = self.split(&set, cell);
                self.sum(parts, floor)?
            }
            None => self.guess(set, any & !all, floor)?.1,
        };
        self.bounds[entry] = (if wins > floor { wins as u32 } else { least }, wins as u32);
        Some(wins)
    }

    /// Tries the `open` questions, the safest first, while one could still do better.
    fn guess(
        &mut self,
        set: Range<usize>,
        mut open: u64,
        floor: usize,
    ) -> Option<(Option<usize>, usize)> {
        self.budget.spend(2 * set.len() + 10)?;
        let mut deaths = [0u32; MOST_CELLS];
        for layout in self.members(&set) {
            bits(layout.mines & open).for_each(|cell| deaths[cell] += 1);
        }
        let (mut best, mut tried) = ((None, floor.max(1)), 0u64);
        while let Some(cell) = bits(open).min_by_key(|&cell| deaths[cell]) {
            if set.len() - deaths[cell] as usize <= best.1 {
                break;
            }
            self.budget.spend(2 * set.len() + 10)?;
            open &= !(1 << cell);
            let (parts, also_safe) = self.split(&set, cell);
            let tells_nothing = parts.iter().filter(|part| !part.is_empty()).count() == 1;
            // A cell that is safe whenever this one is could have been opened first at no cost.
            if tells_nothing || also_safe & tried != 0 {
                self.sets.truncate(parts[0].start);
                continue;
            }
            tried |= 1 << cell;
            let wins = self.sum(parts, best.1)?;
            if wins > best.1 {
                best = (Some(cell), wins);
            }
        }
        Some(best)
    }

    /// Pushes the layouts in which `cell` is safe, as a set for each number that it can show.
    /// Also gives the cells that are safe in them all.
    fn split(&mut self, set: &Range<usize>, cell: usize) -> ([Range<usize>; 9], u64) {
        let (mut sizes, mut any) = ([0; 9], 0);
        for layout in self.members(set).filter(|layout| layout.mines >> cell & 1 == 0) {
            sizes[layout.number(cell)] += 1;
            any |= layout.mines;
        }
        let mut end = self.sets.len();
        let mut parts = sizes.map(|size| {
            end += size;
            end - size..end - size
        });
        self.sets.resize(end, 0);
        for index in set.clone() {
            let member = self.sets[index];
            let layout = &self.layouts[member as usize];
            if layout.mines >> cell & 1 == 0 {
                let part = &mut parts[layout.number(cell)];
                self.sets[part.end] = member;
                part.end += 1;
            }
        }
        (parts, !any)
    }

    /// The wins in all the sets of a split, which it pops.
    fn sum(&mut self, parts: [Range<usize>; 9], floor: usize) -> Option<usize> {
        let start = parts[0].start;
        let mut most = self.sets.len() - start;
        for part in parts {
            if !part.is_empty() && most > floor {
                let others = most - part.len();
                most = others + self.wins(part, floor.saturating_sub(others))?;
            }
        }
        self.sets.truncate(start);
        Some(most)
    }

    fn members(&self, set: &Range<usize>) -> impl Iterator<Item = &Layout> {
        self.sets[set.clone()].iter().map(|&member| &self.layouts[member as usize])
    }
}

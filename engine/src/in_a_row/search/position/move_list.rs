//! Moves in order of appeal, sorted only as far as they are used.

/// Moves that come out most appealing first.
#[derive(Default)]
pub struct MoveList {
    /// `appeal + APPEAL_OFFSET` above the cell, so that entries compare as their appeals do.
    entries: Vec<usize>,
    handed_out: usize,
}

const CELL_BITS: u32 = 14;
const APPEAL_OFFSET: i32 = 1 << 17;

/// Most nodes need only their first few moves, so the list is sorted only after this many.
const PICKED_UNSORTED: usize = 10;

impl MoveList {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.handed_out = 0;
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline(always)]
    pub fn push(&mut self, cell: usize, appeal: i32) {
        self.entries.push(((appeal + APPEAL_OFFSET) as usize) << CELL_BITS | cell);
    }

    /// Has a cell come out first, if it is listed.
    pub fn prefer(&mut self, cell: usize) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| cell_of(**entry) == cell) {
            *entry += (APPEAL_OFFSET as usize / 2) << CELL_BITS;
        }
    }

    pub fn add_appeal(&mut self, bonus: impl Fn(usize) -> i32) {
        for entry in &mut self.entries {
            *entry += (bonus(cell_of(*entry)) as usize) << CELL_BITS;
        }
    }

    /// Of the moves listed after the `first` few, keeps some.
    pub fn retain_from(&mut self, first: usize, keep: impl Fn(usize) -> bool) {
        for index in (first..self.entries.len()).rev() {
            if !keep(cell_of(self.entries[index])) {
                self.entries.swap_remove(index);
            }
        }
    }
}

impl Iterator for MoveList {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.handed_out += 1;
        if self.handed_out <= PICKED_UNSORTED {
            let best = *self.entries.iter().max()?;
            let index = self.entries.iter().position(|&entry| entry == best)?;
            return Some(cell_of(self.entries.swap_remove(index)));
        }
        if self.handed_out == PICKED_UNSORTED + 1 {
            self.entries.sort_unstable();
        }
        self.entries.pop().map(cell_of)
    }
}

fn cell_of(entry: usize) -> usize {
    entry & ((1 << CELL_BITS) - 1)
}

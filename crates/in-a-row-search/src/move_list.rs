//! Moves in order of appeal, sorted only as far as they are used.

/// Moves that come out most appealing first.
#[derive(Default)]
pub struct MoveList {
    /// The appeal, which is within ±2¹⁷, above the cell, so that entries compare as their appeals do.
    entries: Vec<i32>,
    handed_out: usize,
}

const CELL_BITS: u32 = 14;

/// Puts a move before those of any appeal.
const PREFERENCE: i32 = 1 << 16;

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
        self.entries.push(appeal << CELL_BITS | cell as i32);
    }

    /// Has a cell come out first, if it is listed.
    pub fn prefer(&mut self, cell: usize) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| cell_of(**entry) == cell) {
            *entry += PREFERENCE << CELL_BITS;
        }
    }

    pub fn add_appeal(&mut self, bonus: impl Fn(usize) -> i32) {
        for entry in &mut self.entries {
            *entry += bonus(cell_of(*entry)) << CELL_BITS;
        }
    }

    /// The highest appeal and the next, which are the lowest possible for want of moves.
    pub fn top_appeals(&self) -> [i32; 2] {
        let top = self.entries.iter().fold(i32::MIN, |top, &entry| top.max(entry));
        let lesser = self.entries.iter().map(|&entry| if entry == top { i32::MIN } else { entry });
        [top, lesser.fold(i32::MIN, i32::max)].map(|entry| entry >> CELL_BITS)
    }

    /// The cells, in no order.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().map(|&entry| cell_of(entry))
    }

    /// Gives each of the [`cells`](Self::cells) the appeal that follows from it and its number.
    #[inline(always)]
    pub fn reweigh(&mut self, numbers: &[i32], appeal: impl Fn(usize, i32) -> i32) {
        for (entry, &number) in self.entries.iter_mut().zip(numbers) {
            *entry = appeal(cell_of(*entry), number) << CELL_BITS | cell_of(*entry) as i32;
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

    /// The next move, and its appeal without any preference.
    pub fn next_with_appeal(&mut self) -> Option<(usize, i32)> {
        self.handed_out += 1;
        let entry = if self.handed_out <= PICKED_UNSORTED {
            let best = self.entries.iter().copied().reduce(i32::max)?;
            let index = self.entries.iter().position(|&entry| entry == best)?;
            self.entries.swap_remove(index)
        } else {
            if self.handed_out == PICKED_UNSORTED + 1 {
                self.entries.sort_unstable();
            }
            self.entries.pop()?
        };
        Some((cell_of(entry), ((entry >> CELL_BITS) as i16).into()))
    }
}

impl Iterator for MoveList {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.next_with_appeal().map(|(cell, _)| cell)
    }
}

fn cell_of(entry: i32) -> usize {
    entry as usize & ((1 << CELL_BITS) - 1)
}

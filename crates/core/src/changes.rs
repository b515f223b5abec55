//! Which cells a move changed, as runs of neighbours, so that a large flood stays small.

use std::ops::Range;

use crate::error::Refusal;

/// What a move changed, or why the rules refused it.
pub type Moved = Result<Changes, Refusal>;

/// From 1 to 512 consecutive cells, in 31 bits.
///
/// ```text
/// 30                   9 8        0
/// [ first cell         ][ len - 1 ]
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run(pub u32);

impl Run {
    const LEN_BITS: u32 = 9;
    const MAX_LEN: usize = 1 << Run::LEN_BITS;

    fn new(start: usize, len: usize) -> Run {
        Run((start << Run::LEN_BITS | (len - 1)) as u32)
    }

    /// The cells of the run.
    pub fn cells(self) -> Range<usize> {
        let start = (self.0 >> Run::LEN_BITS) as usize;
        start..start + self.0 as usize % Run::MAX_LEN + 1
    }
}

/// The cells that look different, each once, in no set order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes(pub Vec<Run>);

impl Changes {
    /// Adds cells that are not listed yet.
    #[inline]
    pub fn add(&mut self, mut cells: Range<usize>) {
        if let Some(last) = self.0.last_mut()
            && last.cells().end == cells.start
            && last.cells().len() + cells.len() <= Run::MAX_LEN
        {
            last.0 += cells.len() as u32;
            return;
        }
        while !cells.is_empty() {
            let len = cells.len().min(Run::MAX_LEN);
            self.0.push(Run::new(cells.start, len));
            cells.start += len;
        }
    }

    /// Adds one cell that is not listed yet.
    #[inline(never)]
    pub fn push(&mut self, cell: usize) {
        match self.0.last_mut() {
            Some(last) if last.cells().end == cell && last.cells().len() < Run::MAX_LEN => {
                last.0 += 1
            }
            _ => self.0.push(Run::new(cell, 1)),
        }
    }

    /// The cells, run by run.
    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    /// The cells, one by one.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(|run| run.cells())
    }
}

impl FromIterator<usize> for Changes {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Changes {
        let mut changes = Changes::default();
        cells.into_iter().for_each(|cell| changes.push(cell));
        changes
    }
}

/// Each of the cells once, in ascending order. A radix sort: the standard one is 2 KB of wasm.
pub fn ascending(mut cells: Vec<usize>) -> Vec<usize> {
    let mut sorted = cells.clone();
    let used_bits = usize::BITS - cells.iter().fold(0, |bits, cell| bits | cell).leading_zeros();
    for shift in (0..used_bits).step_by(8) {
        let digit = |cell: usize| cell >> shift & 255;
        let mut ends = [0_u32; 256];
        cells.iter().for_each(|&cell| ends[digit(cell)] += 1);
        (1..256).for_each(|digit| ends[digit] += ends[digit - 1]);
        for &cell in cells.iter().rev() {
            ends[digit(cell)] -= 1;
            sorted[ends[digit(cell)] as usize] = cell;
        }
        (cells, sorted) = (sorted, cells);
    }
    cells.dedup();
    cells
}

#[test]
fn cells_ascend_as_the_standard_sort_has_them() {
    let mut rng = crate::rng::Rng::new("ascending", "");
    for (count, area) in [(0, 1), (3, 1), (40, 225), (900, 480), (5000, 1 << 22)] {
        let mut cells: Vec<_> = (0..count).map(|_| rng.below(area)).collect();
        let sorted = ascending(cells.clone());
        cells.sort_unstable();
        cells.dedup();
        assert_eq!(sorted, cells);
    }
}

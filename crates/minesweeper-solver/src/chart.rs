//! The risk of every cell, now or after a guess, and what the cells around one promise.

use gridplay_core::grid::Grid;

use super::knowledge::State;
use super::outcome::GuessOutcome;
use super::sets::bits;
use super::supposition::Premises;

/// Marks in place of a risk.
const INTERIOR: f32 = -1.0;
const OPEN: f32 = -2.0;

/// A 3×3 block in the top left of an 8×8 frame, and the middle of the frame's 7×7 window.
const BLOCK: u64 = 0x07_0707;
const MIDDLE: usize = 3 * 8 + 3;

/// The board, with a rim of three mines that spares every test for its edge.
pub struct Chart {
    cols: u32,
    marks: Vec<f32>,
    interior_risk: f32,
}

/// What opening a cell is likely to tell, taking the risks of its neighbours as independent.
#[derive(Clone, Copy, Default)]
pub struct Promise {
    /// The chance that the neighbours whose mines no clue counts are all safe or all mines.
    /// Zero if there are none, so that the cell tells nothing.
    pub clears: f32,
    /// The same, leaving out as well the clues that have one cell elsewhere.
    pub nearly_clears: f32,
    /// The variance of its number.
    pub variance: f32,
    /// How many of its neighbours are under no clue, and how many clues it shares cells with.
    pub interior: f32,
    pub clues: f32,
}

impl Chart {
    /// The number of its cells, which on a thin board are mostly rim.
    pub fn area(grid: Grid) -> usize {
        (grid.rows() + 6) * (grid.cols() + 6)
    }

    pub fn new(premises: &Premises, risks: &[f64]) -> Chart {
        let grid = premises.knowledge.grid();
        let marks = vec![1.0; Chart::area(grid)];
        let mut chart = Chart { cols: grid.cols() as u32, marks, interior_risk: 0.0 };
        for (cell, state) in (0..).zip(premises.knowledge.states()) {
            let (place, risk) = (chart.place(cell), risks[cell as usize] as f32);
            chart.marks[place] = match state {
                State::Open => OPEN,
                State::Undecided if premises.is_interior(cell) => {
                    chart.interior_risk = risk;
                    INTERIOR
                }
                _ => risk,
            };
        }
        chart
    }

    pub fn interior_risk(&self) -> f32 {
        self.interior_risk
    }

    pub fn risk(&self, cell: u32) -> f32 {
        self.risk_at(self.place(cell))
    }

    /// Shows `read` the chart as it would be after `cell` was opened.
    pub fn after<T>(
        &mut self,
        cell: u32,
        outcome: &GuessOutcome,
        read: impl FnOnce(&Chart) -> T,
    ) -> T {
        let mut before = Vec::with_capacity(outcome.risks.len());
        for &(other, risk) in &outcome.risks {
            let place = self.place(other);
            before.push((place, self.marks[place]));
            self.marks[place] = if other == cell { OPEN } else { risk };
        }
        let interior_risk = std::mem::replace(&mut self.interior_risk, outcome.interior_risk);
        let result = read(self);
        self.interior_risk = interior_risk;
        before.into_iter().for_each(|(place, mark)| self.marks[place] = mark);
        result
    }

    pub fn promise(&self, cell: u32) -> Promise {
        let width = self.cols as usize + 6;
        let corner = self.place(cell) - 3 * width - 3;
        let (mut open, mut unsure, mut interior) = (0, 0, 0u64);
        for row in 0..7 {
            for (col, &mark) in self.marks[corner + row * width..][..7].iter().enumerate() {
                let bit = 8 * row + col;
                open |= u64::from(mark == OPEN) << bit;
                interior |= u64::from(mark == INTERIOR) << bit;
                unsure |= u64::from((mark > 0.0) & (mark < 1.0)) << bit;
            }
        }
        unsure = (unsure | interior) & !(1 << MIDDLE);
        let around = unsure & BLOCK << (MIDDLE - 9);
        let (mut uncounted, mut loose, mut clues) = (around, around, 0.0);
        for clue in bits(open & 0x3E_3E3E_3E3E << 8) {
            let cells = unsure & BLOCK << (clue - 9);
            clues += f32::from(cells & around != 0);
            if cells & !uncounted == 0 {
                uncounted &= !cells;
            }
            if (cells & !around).count_ones() <= 1 {
                loose &= !cells;
            }
        }
        let risks = |set| bits(set).map(|bit| self.risk_at(corner + bit / 8 * width + bit % 8));
        let uniform = |set| {
            let (safe, mined) = risks(set)
                .fold((1.0, 1.0), |(safe, mined), risk| (safe * (1.0 - risk), mined * risk));
            f32::min(safe + mined, 1.0)
        };
        Promise {
            clears: if uncounted == 0 { 0.0 } else { uniform(uncounted) },
            nearly_clears: if uncounted == 0 { 0.0 } else { uniform(loose) },
            variance: risks(uncounted).map(|risk| risk * (1.0 - risk)).sum(),
            interior: (around & interior).count_ones() as f32,
            clues,
        }
    }

    fn risk_at(&self, place: usize) -> f32 {
        let mark = self.marks[place];
        if mark == INTERIOR { self.interior_risk } else { mark.max(0.0) }
    }

    fn place(&self, cell: u32) -> usize {
        (cell + 6 * (cell / self.cols) + 3 * (self.cols + 6) + 3) as usize
    }
}

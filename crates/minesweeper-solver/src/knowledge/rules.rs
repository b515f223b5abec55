//! The two rules that decide most cells, from one number or from two.

use super::{ALONE, Knowledge, PAIRED, STUCK, Spot, State};
use crate::sets::{bits, from_frame, to_frame};

impl Knowledge {
    /// Reads one queued number, unless none is left.
    pub(super) fn apply_a_rule(&mut self) -> bool {
        if let Some(cell) = self.dequeue(ALONE) {
            self.read_alone(cell);
        } else if let Some(cell) = self.dequeue(PAIRED) {
            self.read_in_pairs(cell);
        } else {
            return false;
        }
        true
    }

    /// A number that misses no mine, or as many as it has undecided neighbours, decides them all.
    fn read_alone(&mut self, cell: usize) {
        let Spot { undecided, missing, .. } = self.spots[cell];
        let room = undecided.count_ones() as i8;
        if missing < 0 || missing > room {
            self.contradicted = true;
        } else if missing == 0 {
            self.decide_all(cell, undecided, State::Safe);
        } else if missing == room {
            self.decide_all(cell, undecided, State::Mine);
        } else {
            self.enqueue(cell, PAIRED);
        }
    }

    /// Where one number misses as many more mines than another as it has cells of its own, those
    /// are mines and the other's own cells are safe. This covers the patterns 1-1 and 1-2.
    fn read_in_pairs(&mut self, cell: usize) {
        let spot = self.spots[cell];
        if spot.undecided == 0 {
            return;
        }
        let (row, col) = self.grid.coordinates(cell);
        let ours = to_frame(spot.undecided) << 18;
        let columns = col.saturating_sub(2)..(col + 3).min(self.grid.cols());
        for r in row.saturating_sub(2)..(row + 3).min(self.grid.rows()) {
            for c in columns.clone() {
                let other = r * self.grid.cols() + c;
                if !self.is_clue(other) {
                    continue;
                }
                let shift = (r + 2 - row) * 8 + c + 2 - col;
                let theirs = to_frame(self.spots[other].undecided) << shift;
                if ours & theirs == 0 || ours == theirs {
                    continue;
                }
                let only_ours = from_frame((ours & !theirs) >> 18);
                let only_theirs = from_frame((theirs & !ours) >> shift);
                let surplus = spot.missing - self.spots[other].missing;
                let (own, others) = if surplus == only_ours.count_ones() as i8 {
                    (State::Mine, State::Safe)
                } else if -surplus == only_theirs.count_ones() as i8 {
                    (State::Safe, State::Mine)
                } else {
                    continue;
                };
                self.decide_all(cell, only_ours, own);
                self.decide_all(other, only_theirs, others);
                return self.review(cell);
            }
        }
        self.enqueue(cell, STUCK);
    }

    fn decide_all(&mut self, cell: usize, set: u8, state: State) {
        for side in bits(set.into()) {
            self.decide(cell.wrapping_add_signed(self.offsets[side]), state);
        }
    }
}

//! The board as bit masks, one pair for each row, column and diagonal.

use gridplay_core::grid::Grid;

use super::catalogue::MAX_REMEMBERED_REACH;
use crate::patterns::LineBits;

/// Bits off the board below the first cell of a line, so that no shift around a cell is negative.
const MARGIN: usize = 2 * MAX_REMEMBERED_REACH as usize;

/// Where a cell lies on one of its four lines.
#[derive(Clone, Copy)]
pub struct LinePlace {
    line: u16,
    bit: u8,
}

impl LinePlace {
    pub fn bit(self) -> u32 {
        self.bit.into()
    }
}

/// Each side's pieces along every line. A bit that is set for both sides is off the board.
pub struct BoardLines {
    masks: Vec<[u128; 2]>,
    places: Vec<[LinePlace; 4]>,
    /// By direction, how far the cell of the next bit is.
    steps: [isize; 4],
}

impl BoardLines {
    /// The lines of an empty board.
    pub fn new(grid: Grid) -> BoardLines {
        let (rows, cols) = (grid.rows(), grid.cols());
        let per_direction = rows + cols;
        let mut masks = vec![[u128::MAX; 2]; 4 * per_direction];
        let mut places = Vec::with_capacity(grid.area());
        for cell in 0..grid.area() {
            let (row, col) = grid.coordinates(cell);
            let lines = [row, col, row + cols - col, row + col];
            places.push(std::array::from_fn(|direction| {
                let line = direction * per_direction + lines[direction];
                let bit = MARGIN + if direction == 1 { row } else { col };
                masks[line] = masks[line].map(|mask| mask & !(1 << bit));
                LinePlace { line: line as u16, bit: bit as u8 }
            }));
        }
        let cols = cols as isize;
        BoardLines { masks, places, steps: [1, cols, 1 + cols, 1 - cols] }
    }

    #[inline(always)]
    pub fn places(&self, cell: usize) -> [LinePlace; 4] {
        self.places[cell]
    }

    #[inline(always)]
    pub fn masks(&self, place: LinePlace) -> &[u128; 2] {
        &self.masks[usize::from(place.line)]
    }

    /// The cell `bits` further along a line.
    #[inline(always)]
    pub fn along(&self, cell: usize, direction: usize, bits: i32) -> usize {
        cell.wrapping_add_signed(self.steps[direction] * bits as isize)
    }

    /// Puts down or lifts a piece.
    #[inline(always)]
    pub fn toggle(&mut self, cell: usize, side: usize) {
        for place in self.places[cell] {
            self.masks[usize::from(place.line)][side] ^= 1 << place.bit;
        }
    }

    /// How many steps apart two cells are along a direction, if one of its lines joins them.
    pub fn distance(&self, from: usize, to: usize, direction: usize) -> Option<usize> {
        let (from, to) = (self.places[from][direction], self.places[to][direction]);
        (from.line == to.line).then(|| from.bit.abs_diff(to.bit).into())
    }

    /// The longest unbroken run that a side's piece on an empty cell would be part of.
    pub fn longest_run(&self, cell: usize, side: usize) -> u32 {
        let run = |place: LinePlace| {
            let own = self.line(place.line.into(), side).own;
            let below = (own << (128 - place.bit())).leading_ones();
            below + 1 + (own >> (place.bit() + 1)).trailing_ones()
        };
        self.places[cell].into_iter().map(run).fold(0, u32::max)
    }

    /// The one gap that a side's piece on `cell` would leave in a window along a direction.
    pub fn last_gap(
        &self,
        cell: usize,
        direction: usize,
        side: usize,
        length: u32,
    ) -> Option<usize> {
        let place = self.places[cell][direction];
        let line = self.line(place.line.into(), side);
        let gap = line.last_gap(place.bit(), length)?;
        Some(self.along(cell, direction, gap as i32 - place.bit() as i32))
    }

    /// The sum of 2^pieces over a side's windows through a cell.
    pub fn pressure(&self, cell: usize, side: usize, length: usize) -> u128 {
        let mut sum = 0;
        for place in self.places[cell] {
            for (_, pieces) in
                self.line(place.line.into(), side).windows(place.bit(), length as u32)
            {
                sum += 1 << pieces;
            }
        }
        sum
    }

    /// The sum of 2^pieces over all of a side's windows.
    pub fn potential(&self, side: usize, length: usize) -> u128 {
        let mut sum = 0;
        for index in 0..self.masks.len() {
            let line = self.line(index, side);
            let (mut room, mut pieces) = (0, 0);
            for bit in (!line.blocked).trailing_zeros()..128 - (!line.blocked).leading_zeros() {
                if line.blocked >> bit & 1 == 1 {
                    (room, pieces) = (0, 0);
                    continue;
                }
                room += 1;
                pieces += (line.own >> bit) as u32 & 1;
                if room >= length {
                    sum += 1 << pieces;
                    pieces -= (line.own >> (bit + 1 - length as u32)) as u32 & 1;
                }
            }
        }
        sum
    }

    fn line(&self, index: usize, side: usize) -> LineBits {
        let blocked = self.masks[index][1 - side];
        LineBits { own: self.masks[index][side] & !blocked, blocked }
    }
}

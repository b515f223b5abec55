//! Where cells and lines lie in a bitboard.
//!
//! Each column takes one bit more than its height. That bit is never a cell, so no line runs from
//! one column into the next, and no carry or borrow leaves a column. For Connect Four:
//!
//! ```text
//! (6)(13)(20)(27)(34)(41)(48)
//!  5  12  19  26  33  40  47    even: 0 cells above
//!  4  11  18  25  32  39  46
//!  3  10  17  24  31  38  45    even: 2 cells above
//!  2   9  16  23  30  37  44
//!  1   8  15  22  29  36  43    even: 4 cells above
//!  0   7  14  21  28  35  42
//! ```

use super::bits::Bits;

/// A board's size and winning length, with the masks that follow from them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Geometry<B = u128> {
    pub rows: u32,
    pub cols: u32,
    pub win_length: u32,
    /// The lowest cell of each column.
    pub bottom: B,
    /// Every cell.
    pub cells: B,
    /// The cells that have an even number of cells above them.
    pub even: B,
}

/// The standard board.
pub const CONNECT_FOUR: Geometry = Geometry::new(6, 7, 4);

impl Geometry {
    /// `(rows + 1) * cols` must be under 128.
    pub const fn new(rows: u32, cols: u32, win_length: u32) -> Geometry {
        let column = (1 << rows) - 1;
        let bottom = ((1 << ((rows + 1) * cols)) - 1) / ((1 << (rows + 1)) - 1);
        let even = (u128::MAX / 3) << ((rows + 1) % 2) & column;
        Geometry { rows, cols, win_length, bottom, cells: bottom * column, even: bottom * even }
    }

    /// The same geometry in 64 bits, which it must fit.
    pub const fn narrow(&self) -> Geometry<u64> {
        let Geometry { rows, cols, win_length, bottom, cells, even } = *self;
        let (bottom, cells, even) = (bottom as u64, cells as u64, even as u64);
        Geometry { rows, cols, win_length, bottom, cells, even }
    }

    /// The bit for a flat index of the grid, whose rows count from the top.
    pub fn bit(&self, cell: usize) -> u128 {
        let (row, col) = (cell as u32 / self.cols, cell as u32 % self.cols);
        1 << (col * self.stride() + self.rows - 1 - row)
    }

    /// How far a cell is from the middle column, in half columns.
    pub fn off_centre(&self, cell: u128) -> u32 {
        (2 * self.col(cell) + 1).abs_diff(self.cols)
    }

    /// The inverse of [`Geometry::bit`].
    pub fn cell(&self, bit: u128) -> usize {
        let row = self.rows - 1 - bit.index() % self.stride();
        (row * self.cols + self.col(bit)) as usize
    }
}

impl<B: Bits> Geometry<B> {
    /// The distance between the bits of neighbours in a row.
    #[inline(always)]
    pub fn stride(&self) -> u32 {
        self.rows + 1
    }

    /// The number of cells.
    #[inline(always)]
    pub fn area(&self) -> i32 {
        (self.rows * self.cols) as i32
    }

    /// The column of the first of `cells`.
    #[inline(always)]
    pub fn col(&self, cells: B) -> u32 {
        cells.index() / self.stride()
    }

    /// The bits of a column, with the spare one.
    #[inline(always)]
    pub fn column(&self, col: u32) -> B {
        ((B::from(1) << self.stride()) - B::from(1)) << (col * self.stride())
    }

    /// Left and right swapped.
    pub fn mirror(&self, bits: B) -> B {
        (0..self.cols).fold(B::NONE, |mirrored, col| {
            mirrored << self.stride() | bits >> (col * self.stride()) & self.column(0)
        })
    }

    /// Each column from its bottom up to its lowest cell of `stops`, or all of it.
    #[inline(always)]
    pub fn up_to(&self, stops: B) -> B {
        let stops = stops | self.bottom << self.rows;
        (stops - self.bottom) ^ stops
    }

    /// The first cell of every winning line within `cells` whose bits are `step` apart.
    #[inline(always)]
    pub fn lines(&self, cells: B, step: u32) -> B {
        if self.win_length == 4 {
            let pairs = cells & cells >> step;
            return pairs & pairs >> step >> step;
        }
        (1..self.win_length).fold(cells, |starts, _| cells & starts >> step)
    }

    /// Joins what `find` gives for each direction but the vertical.
    #[inline(always)]
    pub fn sideways(&self, find: impl Fn(u32) -> B) -> B {
        find(self.stride() - 1) | find(self.stride()) | find(self.stride() + 1)
    }

    /// The cells of `empty` that would complete a line of `pieces`.
    #[inline(always)]
    pub fn threats(&self, pieces: B, empty: B) -> B {
        if self.win_length != 4 {
            return self.threats_of_any_length(pieces, empty);
        }
        let sideways = self.sideways(
            #[inline(always)]
            |step| {
                let (before, after) = (pieces << step, pieces >> step);
                let two_before = before & before << step;
                let two_after = after & after >> step;
                two_before & (two_before << step | after) | two_after & (two_after >> step | before)
            },
        );
        (sideways | pieces << 1 & pieces << 2 & pieces << 3) & empty
    }

    fn threats_of_any_length(&self, pieces: B, empty: B) -> B {
        let along = |step| {
            // The starts of ever longer runs of pieces: unbroken, and with exactly one gap.
            let (mut unbroken, mut gapped) = (pieces, empty);
            for _ in 1..self.win_length {
                gapped = pieces & gapped >> step | empty & unbroken >> step;
                unbroken = pieces & unbroken >> step;
            }
            (1..self.win_length).fold(gapped, |runs, _| runs | runs << step)
        };
        (along(1) | self.sideways(along)) & empty
    }
}

/// Gives a search its geometry: at run time, or as a constant that folds into the code.
pub trait GeometrySource: Copy {
    type Bits: Bits;

    fn geometry(&self) -> &Geometry<Self::Bits>;

    /// The units of a budget that looking at one move takes.
    fn work_per_move(&self) -> u64;
}

impl GeometrySource for &Geometry {
    type Bits = u128;

    #[inline(always)]
    fn geometry(&self) -> &Geometry {
        self
    }

    fn work_per_move(&self) -> u64 {
        if self.win_length == 4 { 8 } else { 3 * u64::from(self.win_length) }
    }
}

/// [`CONNECT_FOUR`] as a type.
#[derive(Clone, Copy)]
pub struct ConnectFour;

impl GeometrySource for ConnectFour {
    type Bits = u64;

    #[inline(always)]
    fn geometry(&self) -> &Geometry<u64> {
        &const { CONNECT_FOUR.narrow() }
    }

    #[inline(always)]
    fn work_per_move(&self) -> u64 {
        4
    }
}

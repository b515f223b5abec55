//! Where each weight lies in `network.bin`, which is nothing but signed bytes: [`WIDTH`] for each
//! view of a line, then a block for each [`Seat`]. Places within a block count from its start.

use crate::patterns::Shape;

/// The features of a cell.
pub const WIDTH: usize = 64;

/// The outputs of a hidden layer.
pub const HIDDEN: usize = 32;

/// The rules as one player meets them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    Freestyle,
    ExactFive,
    Black,
    White,
}

pub const SEATS: usize = Seat::White as usize + 1;

impl Seat {
    /// Where its block starts.
    pub fn block(self) -> usize {
        FIRST_BLOCK + self as usize * BLOCK
    }
}

/// Up to four unblocked cells on one side of a cell, each empty or the player's own, can be in 31
/// states. A view is an unordered pair of those.
pub const VIEWS: usize = 31 * 32 / 2;

pub const FIRST_BLOCK: usize = VIEWS * WIDTH;

/// Where the weights of a shape start, which are added to those of the view.
pub const fn shape(shape: usize, is_diagonal: bool) -> usize {
    (2 * shape + is_diagonal as usize) * WIDTH
}

/// A layer: the weights from each input to every output in 64ths, then the biases in 32nds.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub inputs: usize,
    pub outputs: usize,
}

impl Span {
    pub const fn biases(self) -> usize {
        self.start + self.inputs * self.outputs
    }

    const fn end(self) -> usize {
        self.biases() + self.outputs
    }
}

pub const SUMMARY: Span =
    Span { start: shape(Shape::ALL.len(), false), inputs: WIDTH, outputs: HIDDEN };
pub const VERDICT: Span = Span { start: SUMMARY.end(), inputs: HIDDEN, outputs: HIDDEN };
pub const SCORE: Span = Span { start: VERDICT.end(), inputs: HIDDEN, outputs: 1 };
pub const TASTE: Span = Span { start: SCORE.end(), inputs: HIDDEN, outputs: WIDTH };

/// The pairs of distances up to five that [`nearness`] tells apart.
const DISTANCES: usize = 6 * 7 / 2;

/// Where the appeal lies, in 32nds, of a cell so far from the last move (`age` 0) or the one before.
pub fn nearness(age: usize, rows: usize, cols: usize) -> Option<usize> {
    let (far, near) = (rows.max(cols), rows.min(cols));
    (far <= 5).then(|| TASTE.end() + age * DISTANCES + far * (far + 1) / 2 + near)
}

pub const BLOCK: usize = TASTE.end() + 2 * DISTANCES;

pub const LENGTH: usize = FIRST_BLOCK + SEATS * BLOCK;

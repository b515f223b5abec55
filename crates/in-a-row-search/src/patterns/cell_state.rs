//! One record of a position's log, which both the weights and the network read.

use super::pattern::Pattern;

/// A place in the network's codebook. Each line has two: an even one, and the next for diagonals.
pub type CodebookEntry = u16;

/// What a piece on a cell would make. The default, at the start of the log, is a taken cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct CellState {
    /// By direction, for the network.
    pub lines: [CodebookEntry; 4],
    pub patterns: [Pattern; 2],
    /// The place in the log of the state that this one replaced.
    pub earlier: u32,
    pub cell: u16,
    pub earlier_threats: [u8; 2],
}

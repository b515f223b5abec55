//! What a piece on an empty cell would make along all four lines.

use super::shape::Shape;

/// One player's four shapes at a cell, in four bits each. A taken cell has four dead ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(pub u16);

impl Pattern {
    pub fn with(self, direction: usize, shape: u8) -> Pattern {
        Pattern(self.0 & !(15 << (4 * direction)) | u16::from(shape) << (4 * direction))
    }

    pub fn shape(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    pub fn shapes(self) -> [Shape; 4] {
        [0, 1, 2, 3].map(|direction| self.shape(direction))
    }
}

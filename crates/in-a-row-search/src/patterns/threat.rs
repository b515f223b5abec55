//! How forcing a move is, from its four shapes.

use super::shape::Shape;

/// How forcing a piece on a cell would be, weakest first. The numbers are made so that a mask tells
/// whether a threat is at least another, also of many threats ORed together.
///
/// ```text
/// five  double four  four-three  four and more  four  (double three alone)  three  (rest)
///  7         6           5             4          3             2             1       0
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Threat {
    /// It would share a window with no other piece, or the cell is taken.
    #[default]
    None = 0,
    Two = 0b1,
    Three = 0b10,
    OpenThree = 0b11,
    DoubleThree = 0b110,
    Four = 0b1010,
    /// A four, with something to go on with along another line.
    FourAndMore = 0b1_1010,
    FourThree = 0b11_1010,
    /// Two cells would then win.
    DoubleFour = 0b111_1010,
    Five = 0b1111_1010,
}

impl Threat {
    pub const COUNT: usize = 10;

    /// The bits that this and every stronger threat have one of. That of a double three is its own,
    /// and open threes have none.
    #[inline(always)]
    pub fn mask(self) -> u8 {
        debug_assert!(!matches!(self, Threat::None | Threat::OpenThree));
        if self == Threat::Two { 0b11 } else { 128 >> (self as u8).leading_zeros() }
    }

    /// Its place among the threats, from 0.
    pub fn rank(self) -> usize {
        if self <= Threat::OpenThree { self as usize } else { 2 + (self as u8).ilog2() as usize }
    }

    pub fn of(shapes: [Shape; 4]) -> Threat {
        let at_least = |least| shapes.iter().filter(|&&shape| shape >= least).count();
        match (at_least(Shape::Four), at_least(Shape::OpenThree)) {
            _ if at_least(Shape::Five) > 0 => Threat::Five,
            (fours, _) if fours + at_least(Shape::OpenFour) > 1 => Threat::DoubleFour,
            (1, 2..) => Threat::FourThree,
            (1, _) if at_least(Shape::SplitTwo) > 1 => Threat::FourAndMore,
            (1, _) => Threat::Four,
            (_, 2..) => Threat::DoubleThree,
            (_, 1) => Threat::OpenThree,
            _ if at_least(Shape::Three) > 0 => Threat::Three,
            _ if at_least(Shape::Two) > 0 => Threat::Two,
            _ => Threat::None,
        }
    }
}

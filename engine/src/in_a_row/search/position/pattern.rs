//! What a piece on an empty cell would make along all four lines, and what that is worth.

use super::shape::{Line, Shape};
use super::weights::Weights;
use crate::in_a_row::Rules;

/// The most cells on each side of a cell for which shapes are remembered: 4¹⁰ bytes.
pub const MAX_REMEMBERED_REACH: u32 = 5;

/// How forcing a piece on a cell would be, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It would share a window with no other piece, or the cell is taken.
    #[default]
    None,
    Two,
    Three,
    OpenThree,
    DoubleThree,
    Four,
    /// A four, with something to go on with along another line.
    FourAndMore,
    FourThree,
    /// Two cells would then win.
    DoubleFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Threat::Five as usize + 1;

    fn of(shapes: [Shape; 4]) -> Threat {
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

/// One player's four shapes at a cell, in four bits each. A taken cell has four dead ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(u16);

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

/// What a pattern means for the player who has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    /// Its part of the evaluation when that player is to move, and when the other is.
    pub value: [i16; 2],
    /// How much the cell attracts that player, and the other.
    pub appeal: [i16; 2],
    pub threat: Threat,
    known: bool,
}

/// Shapes and worths under one set of rules, each worked out when it is first met.
pub struct Catalogue {
    pub rules: Rules,
    /// The side that fouls bind.
    pub black: Option<usize>,
    pub weights: Weights,
    /// How many cells on each side of a cell bear on its shape.
    pub reach: u32,
    /// Both players' shapes, by the cells within reach; inverted, so that 0 is "not met yet".
    shapes: Vec<u8>,
    worths: Box<[Worth; 1 << 16]>,
}

impl Catalogue {
    pub fn new(rules: Rules, black: Option<usize>, weights: Weights) -> Catalogue {
        let reach = rules.win_length() as u32 - u32::from(rules.overline_wins(true));
        let shapes = vec![0; if reach <= MAX_REMEMBERED_REACH { 1 << (4 * reach) } else { 0 }];
        let Ok(worths) = vec![Worth::default(); 1 << 16].try_into() else { unreachable!() };
        Catalogue { rules, black, weights, reach, shapes, worths }
    }

    /// Both players' shapes at the empty bit `at` of a line, the second in the high four bits.
    #[inline(never)]
    pub fn work_out_shapes(&self, [first, second]: [u128; 2], at: u32) -> u8 {
        let shape = |side: usize, own: u128, blocked: u128| {
            let overline_wins = self.rules.overline_wins(self.black == Some(side));
            let length = self.rules.win_length() as u32;
            Line { own: own & !blocked, blocked }.shape(at, length, overline_wins) as u8
        };
        shape(0, first, second) | shape(1, second, first) << 4
    }

    /// The same, given that the low bits of `near` are each player's cells within reach of `at`.
    #[inline(always)]
    pub fn recall_shapes(&mut self, near: [u32; 2], line: &[u128; 2], at: u32) -> u8 {
        let side = (1 << self.reach) - 1;
        let without_centre = |bits: u32| bits & side | bits >> 1 & side << self.reach;
        let key = (without_centre(near[0]) | without_centre(near[1]) << (2 * self.reach)) as usize;
        if self.shapes[key] == 0 {
            self.shapes[key] = !self.work_out_shapes(*line, at);
        }
        !self.shapes[key]
    }

    /// The worth of any pattern.
    #[inline(always)]
    pub fn meet(&mut self, pattern: Pattern) -> Worth {
        if !self.worth(pattern).known {
            self.work_out_worth(pattern);
        }
        self.worth(pattern)
    }

    /// The worth of a pattern that has been met.
    #[inline(always)]
    pub fn worth(&self, pattern: Pattern) -> Worth {
        self.worths[usize::from(pattern.0)]
    }

    #[cold]
    fn work_out_worth(&mut self, pattern: Pattern) {
        let shapes = pattern.shapes();
        let [moving, waiting, attack, defence] = self.weights.of(shapes);
        self.worths[usize::from(pattern.0)] = Worth {
            value: [moving, waiting],
            appeal: [attack, defence],
            threat: Threat::of(shapes),
            known: true,
        };
    }
}

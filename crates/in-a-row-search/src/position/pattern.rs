//! What a piece on an empty cell would make along all four lines, and what that is worth.

use super::shape::{Line, Shape};
use super::weights::Weights;
use crate::network::{Entry, Network};
use gridplay_in_a_row::Rules;

/// The most cells on each side of a cell for which shapes are remembered: 4¹⁰ readings.
pub const MAX_REMEMBERED_REACH: u32 = 5;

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
    pub threat_rank: u8,
}

/// What a line means for an empty cell on it. It is never 0.
///
/// ```text
/// 31            16 15 … 8 7      4 3      0
///  codebook entry       1  side 1's side 0's shape
/// ```
#[derive(Clone, Copy)]
pub struct Reading(u32);

impl Reading {
    pub fn shape(self, side: usize) -> u8 {
        (self.0 >> (4 * side)) as u8 & 15
    }

    pub fn entry(self) -> Entry {
        (self.0 >> 16) as Entry
    }
}

/// Shapes and worths under one set of rules, each worked out when it is first met.
pub struct Catalogue {
    pub rules: Rules,
    /// The side that fouls bind.
    pub black: Option<usize>,
    pub weights: Weights,
    /// How many cells on each side of a cell bear on its shape.
    pub reach: u32,
    pub network: Option<Network>,
    /// By the cells within reach; 0 until it is met.
    readings: Box<[u32]>,
    threats: Box<[Option<Threat>; 1 << 16]>,
    worths: Box<[Worth; 1 << 16]>,
}

impl Catalogue {
    pub fn new(
        rules: Rules,
        black: Option<usize>,
        weights: Weights,
        network: Option<Network>,
    ) -> Catalogue {
        let reach = rules.win_length() as u32 - u32::from(rules.overline_wins(true));
        let readings =
            vec![0; if reach <= MAX_REMEMBERED_REACH { 1 << (4 * reach) } else { 0 }].into();
        let Ok(threats) = vec![None; 1 << 16].try_into() else { unreachable!() };
        let Ok(worths) = vec![Worth::default(); 1 << 16].try_into() else { unreachable!() };
        Catalogue { rules, black, weights, reach, network, readings, threats, worths }
    }

    /// The reading at the empty bit `at` of a line.
    pub fn read(&mut self, line: &[u128; 2], at: u32) -> Reading {
        if self.reach > MAX_REMEMBERED_REACH {
            return self.work_out(line, at);
        }
        let [first, second] = line.map(|mask| u64::from((mask >> (at - self.reach)) as u32));
        self.recall(first | second << 32, self.reach, line, at)
    }

    /// The same, given that the low bits of each half of `near` are a side's cells within reach.
    #[inline(always)]
    pub fn recall(&mut self, near: u64, reach: u32, line: &[u128; 2], at: u32) -> Reading {
        let below = ((1 << reach) - 1) * (1 + (1 << 32));
        let without_centre = near & below | near >> 1 & below << reach;
        let key = (without_centre | without_centre >> (32 - 2 * reach)) as u32 as usize;
        match self.readings[key] {
            0 => self.remember(key, line, at),
            known => Reading(known),
        }
    }

    #[cold]
    fn remember(&mut self, key: usize, line: &[u128; 2], at: u32) -> Reading {
        let reading = self.work_out(line, at);
        self.readings[key] = reading.0;
        reading
    }

    /// The same, from nothing.
    pub fn work_out(&mut self, line: &[u128; 2], at: u32) -> Reading {
        let shapes = [0, 1].map(|side| {
            let overline_wins = self.rules.overline_wins(self.black == Some(side));
            let (own, blocked) = (line[side] & !line[side ^ 1], line[side ^ 1]);
            Line { own, blocked }.shape(at, self.rules.win_length() as u32, overline_wins) as u8
        });
        let entry = self.network.as_mut().map_or(0, |it| it.codebook.enter(*line, at, shapes));
        Reading(u32::from(entry) << 16 | 1 << 8 | u32::from(shapes[1] << 4 | shapes[0]))
    }

    /// The threat of any pattern.
    #[inline(always)]
    pub fn meet(&mut self, pattern: Pattern) -> Threat {
        match self.threats[usize::from(pattern.0)] {
            Some(threat) => threat,
            None => self.work_out_pattern(pattern),
        }
    }

    /// The threat of a pattern that has been met.
    #[inline(always)]
    pub fn threat(&self, pattern: Pattern) -> Threat {
        self.threats[usize::from(pattern.0)].unwrap_or_default()
    }

    /// The worth of a pattern that has been met.
    #[inline(always)]
    pub fn worth(&self, pattern: Pattern) -> Worth {
        self.worths[usize::from(pattern.0)]
    }

    #[cold]
    fn work_out_pattern(&mut self, pattern: Pattern) -> Threat {
        let (index, shapes) = (usize::from(pattern.0), pattern.shapes());
        let [moving, waiting, attack, defence] = self.weights.of(shapes);
        let threat = Threat::of(shapes);
        self.worths[index] = Worth {
            value: [moving, waiting],
            appeal: [attack, defence],
            threat_rank: threat.rank() as u8,
        };
        *self.threats[index].insert(threat)
    }
}

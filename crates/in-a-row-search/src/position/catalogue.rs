//! Remembers what each line and each pattern means, under one set of rules.

use gridplay_in_a_row::Rules;

use crate::network::Network;
use crate::patterns::{CodebookEntry, LineBits, Pattern, Threat, Weights};

/// The most cells on each side of a cell for which shapes are remembered: 4¹⁰ readings.
pub const MAX_REMEMBERED_REACH: u32 = 5;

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
pub struct LineReading(u32);

impl LineReading {
    pub fn shape(self, side: usize) -> u8 {
        (self.0 >> (4 * side)) as u8 & 15
    }

    pub fn entry(self) -> CodebookEntry {
        (self.0 >> 16) as CodebookEntry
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
    pub fn read(&mut self, line: &[u128; 2], at: u32) -> LineReading {
        if self.reach > MAX_REMEMBERED_REACH {
            return self.work_out(line, at);
        }
        let [first, second] = line.map(|mask| u64::from((mask >> (at - self.reach)) as u32));
        self.recall(first | second << 32, self.reach, line, at)
    }

    /// The same, given that the low bits of each half of `near` are a side's cells within reach.
    #[inline(always)]
    pub fn recall(&mut self, near: u64, reach: u32, line: &[u128; 2], at: u32) -> LineReading {
        let below = ((1 << reach) - 1) * (1 + (1 << 32));
        let without_centre = near & below | near >> 1 & below << reach;
        let key = (without_centre | without_centre >> (32 - 2 * reach)) as u32 as usize;
        match self.readings[key] {
            0 => self.remember(key, line, at),
            known => LineReading(known),
        }
    }

    #[cold]
    fn remember(&mut self, key: usize, line: &[u128; 2], at: u32) -> LineReading {
        let reading = self.work_out(line, at);
        self.readings[key] = reading.0;
        reading
    }

    /// The same, from nothing.
    pub fn work_out(&mut self, line: &[u128; 2], at: u32) -> LineReading {
        let shapes = [0, 1].map(|side| {
            let overline_wins = self.rules.overline_wins(self.black == Some(side));
            let (own, blocked) = (line[side] & !line[side ^ 1], line[side ^ 1]);
            LineBits { own, blocked }.shape(at, self.rules.win_length() as u32, overline_wins) as u8
        });
        let entry = self.network.as_mut().map_or(0, |it| it.codebook.enter(*line, at, shapes));
        LineReading(u32::from(entry) << 16 | 1 << 8 | u32::from(shapes[1] << 4 | shapes[0]))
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

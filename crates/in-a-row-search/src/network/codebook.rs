//! What a line adds to the features of a cell on it, worked out when the line is first met.

use super::Features;
use super::offsets::{self, Seat, WIDTH};
use crate::patterns::CodebookEntry;

/// One player's look along a line from an empty cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sight {
    /// See [`offsets::VIEWS`].
    pub view: u16,
    pub shape: u8,
    /// With none of the player's pieces in view, a line can only take features away.
    pub is_bare: bool,
}

impl Sight {
    /// From bit `at` of a line. A bit that is set in both masks is off the board.
    fn new(own: u128, other: u128, at: u32, shape: u8) -> Sight {
        // A marker bit above the pieces tells how many cells there are.
        let arm = |step: i32| {
            let bits = (1..=4).map(|distance| at.wrapping_add_signed(step * distance));
            let open = bits.take_while(|&bit| other >> bit & 1 == 0);
            open.fold(1_u16, |arm, bit| arm << 1 | (own >> bit) as u16 & 1)
        };
        let (low, high) = (arm(-1).min(arm(1)), arm(-1).max(arm(1)));
        let is_bare = low.is_power_of_two() && high.is_power_of_two();
        Sight { view: high * (high - 1) / 2 + low - 1, shape, is_bare }
    }
}

pub struct Codebook {
    weights: Vec<u8>,
    seats: [Seat; 2],
    /// By entry. The first two are for a cell that is taken.
    pub features: Vec<Features>,
    /// Both sides' sights, by half the entry.
    pub sights: Vec<[Sight; 2]>,
    /// By side 0's view, the entries that have it.
    index: Vec<Vec<CodebookEntry>>,
}

impl Codebook {
    pub fn new(weights: &[u8], seats: [Seat; 2]) -> Codebook {
        Codebook {
            weights: weights.to_vec(),
            seats,
            features: vec![Features::NONE; 2],
            sights: vec![Default::default()],
            index: vec![Vec::new(); offsets::VIEWS],
        }
    }

    /// The even entry for the empty bit `at` of a line, where the sides would make these shapes.
    pub fn enter(&mut self, masks: [u128; 2], at: u32, shapes: [u8; 2]) -> CodebookEntry {
        let sights = [0, 1].map(|side| Sight::new(masks[side], masks[side ^ 1], at, shapes[side]));
        let alike = &mut self.index[usize::from(sights[0].view)];
        let is_same = |&&entry: &&CodebookEntry| self.sights[usize::from(entry) / 2] == sights;
        if let Some(&entry) = alike.iter().find(is_same) {
            return entry;
        }
        let entry = self.features.len() as CodebookEntry;
        alike.push(entry);
        self.sights.push(sights);
        for is_diagonal in [false, true] {
            let [first, second] = [0, 1].map(|side| self.row(side, sights[side], is_diagonal));
            let both = |index: usize| first[index].saturating_add(second[index ^ (WIDTH / 2)]);
            self.features.push(Features(std::array::from_fn(both)));
        }
        entry
    }

    /// What a sight adds, with its own side's half first.
    fn row(&self, side: usize, sight: Sight, is_diagonal: bool) -> [i8; WIDTH] {
        let view = &self.weights[usize::from(sight.view) * WIDTH..][..WIDTH];
        let shape = self.seats[side].block() + offsets::shape(sight.shape.into(), is_diagonal);
        let shape = &self.weights[shape..][..WIDTH];
        let most = if sight.is_bare { 0 } else { i8::MAX };
        std::array::from_fn(|index| {
            (view[index] as i8).saturating_add(shape[index] as i8).min(most)
        })
    }
}

//! The numbers behind evaluation and move ordering.

mod tuned;

use gridplay_in_a_row::Rules;

use super::shape::Shape;
use super::threat::Threat;
use tuned::GOMOKU;

/// The number of unordered pairs of shapes.
pub const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;

/// Having more cells than this with one kind of threat earns no further bonus.
pub const MAX_COUNTED: usize = 3;

/// Values are this much finer than scores, since hundreds of them add up.
pub const SCORE_DIVISOR: i32 = 4;

/// A cell is worth the sum of a weight for each of the six pairs among its four shapes, so that
/// lines that cross can count for more than they would apart.
#[derive(Clone)]
pub struct Weights {
    /// By pair: its value to the player to move and to the one who waits, then its appeal as a move
    /// to the player who has it and to the other.
    pub pairs: [[i16; 4]; PAIRS],
    /// For the player to move and the one who waits: by threat, a bonus for 0, 1, 2 … such cells.
    pub counts: [[[i16; MAX_COUNTED + 1]; Threat::COUNT]; 2],
}

impl Weights {
    /// Gomoku's weights suit longer lines too, but neither shorter ones nor gravity.
    pub fn for_rules(rules: Rules) -> Weights {
        if rules.win_length() >= 5 && !rules.gravity() { GOMOKU } else { Weights::plain() }
    }

    /// Weights that roughly double with each piece in a window and add up over windows.
    pub fn plain() -> Weights {
        const VALUE: [i16; 13] = [0, 1, 2, 3, 5, 6, 7, 7, 12, 15, 16, 28, 90];
        const APPEAL: [i16; 13] = [0, 4, 8, 9, 16, 20, 24, 18, 36, 44, 36, 90, 200];
        let mut pairs = [[0; 4]; PAIRS];
        for high in 0..Shape::ALL.len() {
            for low in 0..=high {
                let value = VALUE[high] + VALUE[low];
                let appeal = APPEAL[high] + APPEAL[low];
                pairs[pair(high, low)] = [value + value / 4, value, appeal, appeal];
            }
        }
        Weights { pairs, counts: Default::default() }
    }

    /// The four sums for a cell with these shapes.
    pub fn of(&self, shapes: [Shape; 4]) -> [i16; 4] {
        let mut sums = [0; 4];
        for pair in pairs_among(shapes) {
            sums.iter_mut().zip(self.pairs[pair]).for_each(|(sum, weight)| *sum += weight);
        }
        sums
    }
}

/// The index of each pair among four shapes.
pub fn pairs_among(shapes: [Shape; 4]) -> [usize; 6] {
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(a, b)| pair(shapes[a].max(shapes[b]) as usize, shapes[a].min(shapes[b]) as usize))
}

/// The index of a pair of shapes, given by number.
pub fn pair(high: usize, low: usize) -> usize {
    high * (high + 1) / 2 + low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_taken_cell_is_worth_nothing() {
        for weights in [Weights::plain(), GOMOKU] {
            assert_eq!(weights.of([Shape::Dead; 4]), [0; 4]);
        }
    }
}

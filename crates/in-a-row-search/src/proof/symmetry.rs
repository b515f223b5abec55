//! Keys under which mirrored and turned positions are one.

use gridplay_in_a_row::Board;

use crate::position::{TURN_KEY, piece_key};

const MIRROR: u8 = 1;
const FLIP: u8 = 2;
const TRANSPOSE: u8 = 4;

/// The ways to turn or mirror a board that leave its pieces as they are.
pub struct Symmetries {
    rows: usize,
    cols: usize,
    kept: Vec<u8>,
}

/// A hash of the moves played since, as each symmetry shows them.
#[derive(Clone, Copy, Default)]
pub struct Keys([u64; 8]);

impl Symmetries {
    pub fn of(board: &Board) -> Symmetries {
        let grid = board.rules().grid();
        let mut all = Symmetries { rows: grid.rows(), cols: grid.cols(), kept: Vec::new() };
        let possible = match board.rules().gravity() {
            true => MIRROR,
            false if all.rows == all.cols => MIRROR | FLIP | TRANSPOSE,
            false => MIRROR | FLIP,
        };
        for symmetry in 0..=possible {
            let stays =
                |cell: usize| board.cells()[all.image(cell, symmetry)] == board.cells()[cell];
            if (0..grid.area()).all(stays) {
                all.kept.push(symmetry);
            }
        }
        all
    }

    /// The keys after one more move.
    pub fn after(&self, mut keys: Keys, cell: usize, side: usize) -> Keys {
        for (key, &symmetry) in keys.0.iter_mut().zip(&self.kept) {
            *key ^= piece_key(self.image(cell, symmetry), side);
        }
        keys
    }

    /// The keys after a pass.
    pub fn after_pass(&self, keys: Keys) -> Keys {
        Keys(keys.0.map(|key| key ^ TURN_KEY))
    }

    /// The key that a position shares with its images.
    pub fn shared(&self, keys: &Keys) -> u64 {
        keys.0[..self.kept.len()].iter().fold(u64::MAX, |least, &key| least.min(key))
    }

    fn image(&self, cell: usize, symmetry: u8) -> usize {
        let (row, col) = (cell / self.cols, cell % self.cols);
        let col = if symmetry & MIRROR == 0 { col } else { self.cols - 1 - col };
        let row = if symmetry & FLIP == 0 { row } else { self.rows - 1 - row };
        if symmetry & TRANSPOSE == 0 { row * self.cols + col } else { col * self.cols + row }
    }
}

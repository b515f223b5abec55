//! What the proofs of one call keep for each other, whichever position each starts from.

use super::hunt::Hunt;
use crate::transpositions::{Topic, Transpositions};

#[derive(Default)]
pub struct Memory {
    pub table: Transpositions,
    /// By the attacker's colour.
    pub hunts: [Hunt; 2],
}

impl Memory {
    /// See [`Transpositions::start`].
    pub fn start(&mut self, cells: usize, topic: Option<Topic>) {
        self.table.start(cells, topic);
        self.hunts = Default::default();
    }
}

//! What each move changed on the field, so that it can be taken back at the same cost.

use super::Face;
use gridplay_core::changes::{Changes, Run};

/// Marks the run that a move begins with. A run leaves this bit free.
const FIRST_OF_MOVE: u32 = 1 << 31;

/// The moves so far, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    /// The cells that each move changed. Every move changes at least one.
    runs: Vec<u32>,
    /// The few faces that [`Face::previous`] does not give back: where in `runs` their move
    /// begins, the cell, and the face.
    covered: Vec<(u32, u32, Face)>,
}

impl Journal {
    /// Notes the face of a cell that the move under way is about to change.
    pub fn cover(&mut self, cell: usize, face: Face) {
        self.covered.push((self.runs.len() as u32, cell as u32, face));
    }

    /// How many faces have been covered.
    pub fn covered(&self) -> usize {
        self.covered.len()
    }

    /// The flags among the faces that were covered after the first `earlier`.
    pub fn flags_covered_since(&self, earlier: usize) -> usize {
        self.covered[earlier..].iter().filter(|(.., face)| face.has_flag()).count()
    }

    /// Ends the move under way.
    pub fn close(&mut self, changes: Changes) -> Changes {
        let first = self.runs.len();
        self.runs.extend(changes.runs().iter().map(|run| run.0));
        self.runs[first] |= FIRST_OF_MOVE;
        changes
    }

    /// Takes out the cells of the last move.
    pub fn reopen(&mut self) -> Changes {
        let first = self.runs.iter().rposition(|bits| bits & FIRST_OF_MOVE != 0).unwrap_or(0);
        Changes(self.runs.drain(first..).map(|bits| Run(bits & !FIRST_OF_MOVE)).collect())
    }

    /// Takes out a face that the reopened move covered.
    pub fn uncover(&mut self) -> Option<(usize, Face)> {
        let reopened = self.runs.len() as u32;
        let (_, cell, face) = self.covered.pop_if(|(first, ..)| *first == reopened)?;
        Some((cell as usize, face))
    }
}

//! The moves that have lately refuted others, which the lookahead tries sooner.

use crate::move_list::MoveList;
use crate::position::PatternBoard;

/// No merit passes this.
const MOST_MERIT: i32 = 1024;

/// What a side has learnt about a cell.
#[derive(Clone, Copy, Default)]
struct Experience {
    /// How well a move there has done where the first choice failed (history heuristic).
    merit: i32,
    /// The last refutation after a move there of the other side's, and after one of its own.
    sequels: [Option<u16>; 2],
}

pub struct History {
    appeals: [i32; 3],
    by_cell: Vec<[Experience; 2]>,
}

impl History {
    pub fn new(position: &PatternBoard, appeals: [i32; 3]) -> History {
        History { appeals, by_cell: vec![Default::default(); position.rules().grid().area()] }
    }

    pub fn weigh(&self, position: &PatternBoard, moves: &mut MoveList) {
        let (mover, [for_merit, for_sequels @ ..]) = (position.mover(), self.appeals);
        let sequels =
            [0, 1].map(|age| self.by_cell[position.recent_move(age)?][mover].sequels[age]);
        moves.add_appeal(|cell| {
            let for_sequel =
                |age: usize| for_sequels[age] * i32::from(sequels[age] == Some(cell as u16));
            self.by_cell[cell][mover].merit * for_merit / MOST_MERIT + for_sequel(0) + for_sequel(1)
        });
    }

    /// A move has refuted the last one, after the moves that `failed` to.
    pub fn note(&mut self, position: &PatternBoard, cell: usize, failed: &[u16], depth: i32) {
        let (mover, stake) = (position.mover(), (2 * depth).min(MOST_MERIT / 4));
        for (age, earlier) in (0..2).filter_map(|age| Some((age, position.recent_move(age)?))) {
            self.by_cell[earlier][mover].sequels[age] = Some(cell as u16);
        }
        let losses = failed.iter().map(|&failed| (failed.into(), -stake));
        for (cell, gain) in losses.chain((!failed.is_empty()).then_some((cell, stake))) {
            let merit: &mut i32 = &mut self.by_cell[cell][mover].merit;
            *merit += gain - *merit * stake / MOST_MERIT;
        }
    }
}

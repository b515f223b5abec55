//! A board made for searching: it keeps up, move by move, what a piece on each empty cell would
//! make for either side. Side 0 is the player to move when the search starts.

mod cells;
mod fouls;
mod lines;
mod move_list;
mod moves;
mod pattern;
mod shape;
#[cfg(test)]
mod tests;
mod tuned;
mod weights;

pub use move_list::MoveList;
pub use moves::Tension;
pub use pattern::{Catalogue, Threat};
pub use weights::Weights;
#[cfg(feature = "tuning")]
pub use {
    shape::Shape,
    weights::{MAX_COUNTED, PAIRS, SCORE_DIVISOR, pair, pairs_among},
};

use crate::in_a_row::{Board, Fouls, Overline, Player, Rules};
use lines::Lines;
use pattern::{MAX_REMEMBERED_REACH, Pattern};
use shape::stretch;

/// Whose pieces stand for each side's.
const PLAYERS: [Player; 2] = [Player::One, Player::Two];

/// Sums over the empty cells, for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    /// When the side is to move, and when it waits.
    value: [i32; 2],
    cells_by_threat: [u16; Threat::COUNT],
}

/// What a cell was before a move changed it.
struct Change {
    cell: u16,
    side: u8,
    threat: Threat,
    pattern: Pattern,
}

/// What it takes to undo a move.
struct Played {
    cell: usize,
    first_change: usize,
    totals: [Totals; 2],
}

/// A position in which nobody has made a line. Winning moves are seen, and never played.
pub struct Position<'a> {
    catalogue: &'a mut Catalogue,
    lines: Lines,
    /// Side 0 has the pieces of player 1.
    pieces: Vec<Option<Player>>,
    /// How far each cell is from the centre, which breaks ties between moves.
    remoteness: Vec<u8>,
    patterns: Vec<[Pattern; 2]>,
    /// Each side's [`Threat`] by cell, padded so that it can be scanned eight cells at a time.
    threats: [Vec<u8>; 2],
    totals: [Totals; 2],
    changes: Vec<Change>,
    played: Vec<Played>,
    mover: usize,
    empty_cells: usize,
    key: u64,
    move_work: u64,
}

impl<'a> Position<'a> {
    /// Whether shapes, and so the opponents and proofs that rest on them, tell the truth under
    /// these rules.
    pub fn fits(rules: Rules) -> bool {
        let Rules {
            grid: _,
            win_length,
            gravity,
            overline: Overline::Wins | Overline::Ignored,
            fouls,
        } = rules;
        match fouls {
            Fouls::None => true,
            // Black can always pass, so a foul that loses is as good as one that is refused.
            Fouls::Refuse | Fouls::Lose => win_length == 5 && !gravity,
        }
    }

    /// The position on a board whose game is not over. The catalogue is for the same rules, and has
    /// Black on the same side.
    pub fn new(board: &Board, catalogue: &'a mut Catalogue) -> Position<'a> {
        let grid = board.rules().grid();
        let area = grid.area();
        let remoteness = |cell| {
            let (row, col) = grid.coordinates(cell);
            (((2 * row + 1).abs_diff(grid.rows()) + (2 * col + 1).abs_diff(grid.cols())) / 2) as u8
        };
        let move_work = move_work(board, catalogue.reach);
        let mut position = Position {
            catalogue,
            lines: Lines::new(grid),
            pieces: vec![None; area],
            remoteness: (0..area).map(remoteness).collect(),
            patterns: vec![Default::default(); area],
            threats: [0, 1].map(|_| vec![0; area.next_multiple_of(8)]),
            totals: Default::default(),
            changes: Vec::new(),
            played: Vec::new(),
            mover: 0,
            empty_cells: board.empty_cells(),
            key: 0,
            move_work,
        };
        for (cell, &piece) in board.cells().iter().enumerate().filter(|(_, piece)| piece.is_some())
        {
            let side = usize::from(piece != Some(board.turn()));
            position.lines.toggle(cell, side);
            position.pieces[cell] = Some(PLAYERS[side]);
        }
        for totals in &mut position.totals {
            totals.cells_by_threat[Threat::None as usize] = area as u16;
        }
        for cell in (0..area).filter(|&cell| board.cells()[cell].is_none()) {
            for (direction, place) in position.lines.places(cell).into_iter().enumerate() {
                let masks = *position.lines.masks(place);
                let shapes = position.catalogue.work_out_shapes(masks, place.bit());
                position.set_shapes(cell, direction, shapes);
            }
            position.changes.clear();
        }
        position
    }

    pub fn rules(&self) -> Rules {
        self.catalogue.rules
    }

    /// The side to move.
    pub fn mover(&self) -> usize {
        self.mover
    }

    pub fn empty_cells(&self) -> usize {
        self.empty_cells
    }

    /// The number of moves played since the search started.
    pub fn ply(&self) -> usize {
        self.played.len()
    }

    /// A hash of those moves, whatever their order.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The work of playing a move, looking at the result and undoing it.
    pub fn move_work(&self) -> u64 {
        self.move_work
    }

    /// Puts the mover's piece on an empty cell.
    pub fn play(&mut self, cell: usize) {
        self.played.push(Played { cell, first_change: self.changes.len(), totals: self.totals });
        self.toggle(cell);
        self.mover ^= 1;
        self.empty_cells -= 1;
        for side in 0..2 {
            self.set_pattern(cell, side, Pattern::default());
        }
        if self.catalogue.reach <= MAX_REMEMBERED_REACH {
            self.recall_shapes_around(cell);
        } else {
            self.work_out_shapes_around(cell);
        }
    }

    /// Takes back the last move played.
    pub fn undo(&mut self) {
        let Some(Played { cell, first_change, totals }) = self.played.pop() else { return };
        for change in &self.changes[first_change..] {
            let (cell, side) = (usize::from(change.cell), usize::from(change.side));
            self.patterns[cell][side] = change.pattern;
            self.threats[side][cell] = change.threat as u8;
        }
        self.changes.truncate(first_change);
        self.totals = totals;
        self.empty_cells += 1;
        self.mover ^= 1;
        self.toggle(cell);
    }

    /// Gives the turn to the other side. A second call takes that back.
    pub fn pass(&mut self) {
        self.mover ^= 1;
    }

    /// How good the position looks for the mover.
    pub fn evaluate(&self) -> i32 {
        let strength = |side: usize, role: usize| {
            let totals = &self.totals[side];
            let bonuses = self.catalogue.weights.counts[role].iter().zip(totals.cells_by_threat);
            let bonuses =
                bonuses.map(|(bonus, cells)| bonus[usize::from(cells).min(weights::MAX_COUNTED)]);
            totals.value[role] + bonuses.map(i32::from).sum::<i32>()
        };
        (strength(self.mover, 0) - strength(self.mover ^ 1, 1)) / weights::SCORE_DIVISOR
    }

    /// What a piece of a side on a cell would make along each line.
    #[cfg(any(test, feature = "tuning"))]
    pub fn shapes(&self, cell: usize, side: usize) -> [shape::Shape; 4] {
        self.patterns[cell][side].shapes()
    }

    /// The sum of 2^pieces over a side's windows through a cell.
    pub fn pressure(&self, cell: usize, side: usize) -> u128 {
        self.lines.pressure(cell, side, self.rules().win_length())
    }

    /// The sum of 2^pieces over all of a side's windows.
    pub fn potential(&self, side: usize) -> u128 {
        self.lines.potential(side, self.rules().win_length())
    }

    fn toggle(&mut self, cell: usize) {
        self.lines.toggle(cell, self.mover);
        self.pieces[cell] = self.pieces[cell].xor(Some(PLAYERS[self.mover]));
        self.key ^= piece_key(cell, self.mover);
    }

    fn recall_shapes_around(&mut self, cell: usize) {
        let reach = self.catalogue.reach;
        for (direction, place) in self.lines.places(cell).into_iter().enumerate() {
            let masks = *self.lines.masks(place);
            let near = [0, 1].map(|side| (masks[side] >> (place.bit() - 2 * reach)) as u32);
            let mut empty = !(near[0] | near[1]) >> reach & ((2 << (2 * reach)) - 1);
            while empty != 0 {
                let index = empty.trailing_zeros();
                empty &= empty - 1;
                let (near, at) =
                    ([near[0] >> index, near[1] >> index], place.bit() + index - reach);
                let shapes = self.catalogue.recall_shapes(near, &masks, at);
                let other = self.lines.along(cell, direction, index as i32 - reach as i32);
                self.set_shapes(other, direction, shapes);
            }
        }
    }

    fn work_out_shapes_around(&mut self, cell: usize) {
        let reach = self.catalogue.reach;
        for (direction, place) in self.lines.places(cell).into_iter().enumerate() {
            let masks = *self.lines.masks(place);
            let first = place.bit().saturating_sub(reach);
            let in_reach = stretch(first, (place.bit() + reach + 1).min(127) - first);
            let mut empty = !(masks[0] | masks[1]) & in_reach;
            while empty != 0 {
                let at = empty.trailing_zeros();
                empty &= empty - 1;
                let shapes = self.catalogue.work_out_shapes(masks, at);
                let other = self.lines.along(cell, direction, at as i32 - place.bit() as i32);
                self.set_shapes(other, direction, shapes);
            }
        }
    }

    #[inline(always)]
    fn set_pattern(&mut self, cell: usize, side: usize, pattern: Pattern) {
        let before = std::mem::replace(&mut self.patterns[cell][side], pattern);
        let (old, new) = (self.catalogue.worth(before), self.catalogue.meet(pattern));
        let totals = &mut self.totals[side];
        totals.value[0] += i32::from(new.value[0]) - i32::from(old.value[0]);
        totals.value[1] += i32::from(new.value[1]) - i32::from(old.value[1]);
        totals.cells_by_threat[old.threat as usize] -= 1;
        totals.cells_by_threat[new.threat as usize] += 1;
        self.threats[side][cell] = new.threat as u8;
        self.changes.push(Change {
            cell: cell as u16,
            side: side as u8,
            threat: old.threat,
            pattern: before,
        });
    }

    /// Gives a cell both sides' shapes along one line, the second in the high four bits.
    #[inline(always)]
    fn set_shapes(&mut self, cell: usize, direction: usize, shapes: u8) {
        for (side, shape) in [(0, shapes & 15), (1, shapes >> 4)] {
            let pattern = self.patterns[cell][side].with(direction, shape);
            if pattern != self.patterns[cell][side] {
                self.set_pattern(cell, side, pattern);
            }
        }
    }
}

/// A move updates the cells within reach, and the node after it scans the board.
fn move_work(board: &Board, reach: u32) -> u64 {
    let (grid, gravity) = (board.rules().grid(), board.rules().gravity());
    let cells_per_line = (2 * reach as usize).min(grid.rows().max(grid.cols()));
    let work_per_line_cell = if reach <= MAX_REMEMBERED_REACH { 5 } else { 16 };
    let landings = if gravity { (grid.area() - board.empty_cells()) / 16 } else { 0 };
    (6 + cells_per_line * work_per_line_cell + grid.area() / 64 + landings) as u64
}

/// The Zobrist key of a piece, from SplitMix64's mixing function.
pub fn piece_key(cell: usize, side: usize) -> u64 {
    let mut key = ((2 * cell + side + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

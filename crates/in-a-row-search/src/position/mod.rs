//! A board made for searching: it keeps up, move by move, what a piece on each empty cell would
//! make for either side. Side 0 is the player to move when the search starts.

mod catalogue;
mod cells;
mod fouls;
mod judgement;
mod lines;
mod moves;
#[cfg(test)]
mod tests;
mod update;

pub use catalogue::Catalogue;
pub use moves::Tension;

use gridplay_in_a_row::{Board, Fouls, Overline, Player, Ply, Rules, Terms, Variant};

use crate::network::{Accumulator, Sight};
use crate::patterns::{CellState, CodebookEntry, Shape};
use catalogue::MAX_REMEMBERED_REACH;
use judgement::Values;
use lines::BoardLines;

/// Whose pieces stand for each side's.
const PLAYERS: [Player; 2] = [Player::One, Player::Two];

/// Tells who is to move in a key. With passes, the pieces alone do not.
pub const TURN_KEY: u64 = 0xbb67_ae85_84ca_a73b;

/// What it takes to undo a move.
struct Played {
    cell: usize,
    first_state: usize,
    unions: [u8; 2],
}

/// A position in which nobody has made a line. Winning moves are seen, and never played.
pub struct PatternBoard<'a> {
    catalogue: &'a mut Catalogue,
    lines: BoardLines,
    /// Side 0 has the pieces of player 1.
    pieces: Vec<Option<Player>>,
    /// How far each cell is from the centre, which breaks ties between moves.
    remoteness: Vec<u8>,
    /// The log of the cells' states, and each cell's place in it.
    states: Vec<CellState>,
    /// How much of the log is in use.
    logged: usize,
    latest: Vec<u32>,
    /// Each side's [`Threat`] by cell, padded so that it can be scanned 64 cells at a time.
    threats: [Vec<u8>; 2],
    /// Each side's threats, ORed together.
    unions: [u8; 2],
    /// At the start, and after each move that has been caught up with.
    values: Vec<[Values; 2]>,
    accumulator: Accumulator,
    consults_network: bool,
    played: Vec<Played>,
    mover: usize,
    /// 0 if side 0 started the game, and else 1.
    first_colour: usize,
    empty_cells: usize,
    key: u64,
    move_work: u64,
}

impl<'a> PatternBoard<'a> {
    /// Whether shapes, and so the opponents and proofs that rest on them, tell the truth under
    /// these rules.
    pub fn fits(rules: Rules) -> bool {
        let Terms {
            grid: _,
            win_length,
            gravity,
            overline: Overline::Wins | Overline::Ignored,
            fouls,
            // Shapes only pick out the suspects, which the rules then judge.
            threes: _,
            variant: Variant::Standard,
            // The searches are given only positions after it.
            opening: _,
        } = *rules
        else {
            return false;
        };
        match fouls {
            Fouls::None => true,
            // Black can always pass, so a foul that loses is as good as one that is refused.
            Fouls::Refuse | Fouls::Lose => win_length == 5 && !gravity,
        }
    }

    /// The position on a board whose game is not over. The catalogue is for the same rules, and has
    /// Black on the same side.
    pub fn new(board: &Board, catalogue: &'a mut Catalogue) -> PatternBoard<'a> {
        let grid = board.rules().grid();
        let area = grid.area();
        let remoteness = |cell| {
            let (row, col) = grid.coordinates(cell);
            (((2 * row + 1).abs_diff(grid.rows()) + (2 * col + 1).abs_diff(grid.cols())) / 2) as u8
        };
        let move_work = move_work(board, catalogue.reach);
        let first_colour = usize::from(board.turn() != board.starter());
        let mut position = PatternBoard {
            catalogue,
            lines: BoardLines::new(grid),
            pieces: vec![None; area],
            remoteness: (0..area).map(remoteness).collect(),
            states: vec![CellState::default(); 1 + area],
            logged: 1,
            latest: vec![0; area],
            threats: [0, 1].map(|_| vec![0; area.next_multiple_of(64)]),
            unions: [0; 2],
            values: Vec::new(),
            accumulator: Accumulator::new(grid),
            consults_network: false,
            played: Vec::new(),
            mover: 0,
            first_colour,
            empty_cells: board.empty_cells(),
            key: TURN_KEY * first_colour as u64,
            move_work,
        };
        for (cell, &piece) in board.cells().iter().enumerate().filter(|(_, piece)| piece.is_some())
        {
            let side = usize::from(piece != Some(board.turn()));
            position.lines.toggle(cell, side);
            position.key ^= piece_key(cell, position.colour(side));
            position.pieces[cell] = Some(PLAYERS[side]);
        }
        position.set_up();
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

    /// The last of those moves (`age` 0), or an earlier one.
    pub fn recent_move(&self, age: usize) -> Option<usize> {
        self.played.iter().nth_back(age).map(|played| played.cell)
    }

    /// 0 for the side that started the game, and 1 for the other.
    pub fn colour(&self, side: usize) -> usize {
        side ^ self.first_colour
    }

    /// A hash of the pieces and the turn, which is the same wherever the search started.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key after the mover's ply.
    #[inline(always)]
    pub fn key_after(&self, ply: Ply) -> u64 {
        self.key ^ self.step_key(ply, self.mover)
    }

    /// What a side's ply changes in the key.
    #[inline(always)]
    pub fn step_key(&self, ply: Ply, side: usize) -> u64 {
        TURN_KEY ^ ply.map_or(0, |cell| piece_key(cell, self.colour(side)))
    }

    /// The work of playing a move, looking at the result and undoing it.
    pub fn move_work(&self) -> u64 {
        self.move_work
    }

    /// Plays a move or a pass.
    pub fn play_ply(&mut self, ply: Ply) {
        match ply {
            Some(cell) => self.play(cell),
            None => self.pass(),
        }
    }

    /// Takes back the last ply, which is given.
    pub fn undo_ply(&mut self, ply: Ply) {
        if ply.is_some() { self.undo() } else { self.pass() }
    }

    #[inline(always)]
    pub fn state(&self, cell: usize) -> &CellState {
        &self.states[self.latest[cell] as usize]
    }

    /// What a piece of a side on a cell would make along each line.
    pub fn shapes(&self, cell: usize, side: usize) -> [Shape; 4] {
        self.state(cell).patterns[side].shapes()
    }

    /// What both sides see along a line of a cell's state.
    pub fn sights(&self, entry: CodebookEntry) -> [Sight; 2] {
        let network = self.catalogue.network.as_ref().expect("the network fits the rules");
        network.codebook.sights[usize::from(entry) / 2]
    }

    /// The sum of 2^pieces over a side's windows through a cell.
    pub fn pressure(&self, cell: usize, side: usize) -> u128 {
        self.lines.pressure(cell, side, self.rules().win_length())
    }

    /// The sum of 2^pieces over all of a side's windows.
    pub fn potential(&self, side: usize) -> u128 {
        self.lines.potential(side, self.rules().win_length())
    }

    /// A second call takes the pass back.
    fn pass(&mut self) {
        self.key = self.key_after(None);
        self.mover ^= 1;
    }

    fn toggle(&mut self, cell: usize) {
        self.lines.toggle(cell, self.mover);
        self.pieces[cell] = self.pieces[cell].xor(Some(PLAYERS[self.mover]));
        self.key = self.key_after(Some(cell));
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

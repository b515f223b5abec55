//! What is known of each cell, kept up to date as cells are decided and opened.

mod rules;

use gridplay_core::grid::Grid;
use gridplay_minesweeper::Face;

use super::clue::{Clue, Few};
use super::sets::bits;

/// What is known of one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Undecided,
    /// Proven safe, but its number has not been seen.
    Safe,
    Mine,
    Open,
}

/// A cell, with [sets of its neighbours](super::sets).
#[derive(Clone, Copy)]
struct Spot {
    state: State,
    on_board: u8,
    undecided: u8,
    /// The cell's number, once it is open, less the known mines around it.
    missing: i8,
    /// A bit for each stage whose queue holds the cell.
    queued: u8,
}

// A number whose neighbours change passes through these stages, the cheapest first.
const ALONE: usize = 0;
const PAIRED: usize = 1;
const STUCK: usize = 2;

/// A player's knowledge of a board. Flags are no part of it.
#[derive(Clone)]
pub struct Knowledge {
    grid: Grid,
    offsets: [isize; 8],
    spots: Vec<Spot>,
    queues: [Vec<u32>; 3],
    /// The cells proven safe that [`Knowledge::next_safe`] has not given out.
    safe: Vec<u32>,
    undecided: usize,
    mines_found: usize,
    contradicted: bool,
}

impl Knowledge {
    /// Before the first click.
    pub fn blank(grid: Grid) -> Knowledge {
        let edges = |at: usize, len: usize, before: u8, after: u8| {
            (if at == 0 { before } else { 0 }) | (if at + 1 == len { after } else { 0 })
        };
        let mut spots = Vec::with_capacity(grid.area());
        for row in 0..grid.rows() {
            let outside = edges(row, grid.rows(), 0b0000_0111, 0b1110_0000);
            spots.extend((0..grid.cols()).map(|col| {
                let on_board = !(outside | edges(col, grid.cols(), 0b0010_1001, 0b1001_0100));
                Spot {
                    state: State::Undecided,
                    on_board,
                    undecided: on_board,
                    missing: 0,
                    queued: 0,
                }
            }));
        }
        let cols = grid.cols() as isize;
        Knowledge {
            grid,
            offsets: [-cols - 1, -cols, -cols + 1, -1, 1, cols - 1, cols, cols + 1],
            spots,
            queues: std::array::from_fn(|_| Vec::with_capacity(128)),
            safe: Vec::new(),
            undecided: grid.area(),
            mines_found: 0,
            contradicted: false,
        }
    }

    /// What the faces show, with nothing deduced yet.
    pub fn of(grid: Grid, faces: &[Face]) -> Knowledge {
        let mut knowledge = Knowledge::blank(grid);
        let closed = knowledge.closed_neighbours(faces);
        for ((spot, face), closed) in knowledge.spots.iter_mut().zip(faces).zip(closed) {
            spot.undecided &= closed;
            if let Some(number) = face.adjacent() {
                (spot.state, spot.missing) = (State::Open, number as i8);
                knowledge.undecided -= 1;
            }
        }
        for (cell, &face) in faces.iter().enumerate() {
            match face {
                Face::HIDDEN => {}
                Face::MINE => knowledge.decide(cell, State::Mine),
                _ => knowledge.review(cell),
            }
        }
        knowledge
    }

    /// For each cell, its neighbours that show no number, and stray bits for those off the board.
    /// Going a side at a time lets the compiler do many cells at once.
    fn closed_neighbours(&self, faces: &[Face]) -> Vec<u8> {
        let mut sets = vec![0; faces.len()];
        let skipped = |offset: isize| (offset.max(0) as usize).min(faces.len());
        for (side, offset) in self.offsets.into_iter().enumerate() {
            for (set, face) in sets[skipped(-offset)..].iter_mut().zip(&faces[skipped(offset)..]) {
                *set |= if face.adjacent().is_none() { 1 << side } else { 0 };
            }
        }
        sets
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn state(&self, cell: usize) -> State {
        self.spots[cell].state
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        self.spots.iter().map(|spot| spot.state)
    }

    /// The open cells that touch an undecided one, in ascending order.
    pub fn clues(&self) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(|&cell| self.is_clue(cell))
    }

    /// The cells in a state, in ascending order.
    pub fn cells(&self, state: State) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(move |&cell| self.state(cell) == state)
    }

    /// How many cells are undecided.
    pub fn undecided(&self) -> usize {
        self.undecided
    }

    pub fn mines_found(&self) -> usize {
        self.mines_found
    }

    /// Whether some number cannot be met.
    pub fn is_contradicted(&self) -> bool {
        self.contradicted
    }

    /// The cells that touch a cell.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.members(cell, self.spots[cell].on_board)
    }

    /// How many cells touch a cell.
    pub fn neighbour_count(&self, cell: usize) -> u32 {
        self.spots[cell].on_board.count_ones()
    }

    /// The undecided cells that touch a cell.
    pub fn undecided_around(&self, cell: usize) -> Few<u32> {
        self.members(cell, self.spots[cell].undecided).map(|cell| cell as u32).collect()
    }

    /// The open cells that touch a cell.
    pub fn open_around(&self, cell: usize) -> impl Iterator<Item = usize> {
        let Spot { on_board, undecided, .. } = self.spots[cell];
        self.members(cell, on_board & !undecided).filter(|&cell| self.state(cell) == State::Open)
    }

    /// Whether a cell is open and touches an undecided one.
    pub fn is_clue(&self, cell: usize) -> bool {
        let Spot { state, undecided, .. } = self.spots[cell];
        (state == State::Open) & (undecided != 0)
    }

    /// What an open cell says of its undecided neighbours.
    pub fn clue(&self, cell: usize) -> Clue {
        Clue { cells: self.undecided_around(cell), mines: self.spots[cell].missing as u8 }
    }

    /// The open cells that changed and that the rules have made nothing of since. Some may have
    /// stopped being clues.
    pub fn stuck(&self) -> &[u32] {
        &self.queues[STUCK]
    }

    /// Takes one cell out of [`Knowledge::stuck`], until its neighbours change again.
    pub fn dismiss(&mut self, index: usize) -> usize {
        let cell = self.queues[STUCK].swap_remove(index) as usize;
        self.spots[cell].queued &= !(1 << STUCK);
        cell
    }

    /// Learns a cell's number.
    pub fn open(&mut self, cell: usize, number: u8) {
        if self.state(cell) == State::Undecided {
            self.decide(cell, State::Open);
        }
        self.spots[cell].state = State::Open;
        self.amend(cell, number as i8);
    }

    /// Adds to the number of an open cell.
    pub fn amend(&mut self, cell: usize, mines: i8) {
        self.spots[cell].missing += mines;
        self.review(cell);
    }

    /// Learns what an undecided cell is.
    pub fn decide(&mut self, cell: usize, state: State) {
        let is_mine = state == State::Mine;
        self.spots[cell].state = state;
        self.undecided -= 1;
        self.mines_found += usize::from(is_mine);
        if state == State::Safe {
            self.safe.push(cell as u32);
        }
        for side in bits(self.spots[cell].on_board.into()) {
            let neighbour = cell.wrapping_add_signed(self.offsets[side]);
            let spot = &mut self.spots[neighbour];
            spot.undecided &= !(0x80 >> side);
            spot.missing -= i8::from(is_mine);
            self.review(neighbour);
        }
    }

    /// The cells proven safe and not yet given out, in the order of their proofs.
    pub fn safe(&self) -> &[u32] {
        &self.safe
    }

    /// Gives out a safe cell, applying the rules until they find one.
    pub fn next_safe(&mut self) -> Option<usize> {
        while self.safe.is_empty() && self.apply_a_rule() {}
        self.safe.pop().map(|cell| cell as usize)
    }

    /// Applies the rules until they find no more.
    pub fn deduce(&mut self) {
        while self.apply_a_rule() {}
    }

    fn members(&self, cell: usize, set: u8) -> impl Iterator<Item = usize> {
        bits(set.into()).map(move |side| cell.wrapping_add_signed(self.offsets[side]))
    }

    /// Queues a cell for the rules, if it has a number that is not yet met and done with.
    #[inline]
    fn review(&mut self, cell: usize) {
        let Spot { state, undecided, missing, queued, .. } = self.spots[cell];
        // One branch in place of four, none of which could be predicted.
        if (state == State::Open) & (undecided | missing as u8 != 0) & (queued & 1 << ALONE == 0) {
            self.enqueue(cell, ALONE);
        }
    }

    fn enqueue(&mut self, cell: usize, stage: usize) {
        if self.spots[cell].queued & 1 << stage == 0 {
            self.spots[cell].queued |= 1 << stage;
            self.queues[stage].push(cell as u32);
        }
    }

    fn dequeue(&mut self, stage: usize) -> Option<usize> {
        let cell = self.queues[stage].pop()? as usize;
        self.spots[cell].queued &= !(1 << stage);
        Some(cell)
    }
}

//! What is known of each cell, and the two rules that find most of it from one or two numbers.

use super::clue::{Clue, Few};
use crate::grid::Grid;
use crate::minesweeper::Face;

/// What is known of one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Undecided,
    /// Proven safe, but its number has not been seen.
    Safe,
    Mine,
    Open,
}

/// Sets of neighbours are bytes, in which bit `7 - n` faces bit `n`:
///
/// ```text
/// 0 1 2
/// 3 . 4
/// 5 6 7
/// ```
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
            queues: Default::default(),
            safe: Vec::new(),
            undecided: grid.area(),
            mines_found: 0,
            contradicted: false,
        }
    }

    /// What the faces show, with nothing deduced yet.
    pub fn of(grid: Grid, faces: &[Face]) -> Knowledge {
        let mut knowledge = Knowledge::blank(grid);
        for (cell, &face) in faces.iter().enumerate() {
            if let Some(number) = face.adjacent() {
                knowledge.open(cell, number);
            } else if face == Face::MINE || face == Face::EXPLODED {
                knowledge.decide(cell, State::Mine);
            }
        }
        knowledge
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn state(&self, cell: usize) -> State {
        self.spots[cell].state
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
        self.spots[cell].state == State::Open && self.spots[cell].undecided != 0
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
        self.enqueue(cell, ALONE);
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
            if spot.state == State::Open {
                self.enqueue(neighbour, ALONE);
            }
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

    fn apply_a_rule(&mut self) -> bool {
        if let Some(cell) = self.dequeue(ALONE) {
            self.read_alone(cell);
        } else if let Some(cell) = self.dequeue(PAIRED) {
            self.read_in_pairs(cell);
        } else {
            return false;
        }
        true
    }

    /// A number that misses no mine, or as many as it has undecided neighbours, decides them all.
    fn read_alone(&mut self, cell: usize) {
        let Spot { undecided, missing, .. } = self.spots[cell];
        let room = undecided.count_ones() as i8;
        if missing < 0 || missing > room {
            self.contradicted = true;
        } else if missing == 0 {
            self.decide_all(cell, undecided, State::Safe);
        } else if missing == room {
            self.decide_all(cell, undecided, State::Mine);
        } else {
            self.enqueue(cell, PAIRED);
        }
    }

    /// Where one number misses as many more mines than another as it has cells of its own, those
    /// are mines and the other's own cells are safe. This covers the patterns 1-1 and 1-2.
    fn read_in_pairs(&mut self, cell: usize) {
        let spot = self.spots[cell];
        if spot.undecided == 0 {
            return;
        }
        let (row, col) = self.grid.coordinates(cell);
        let ours = to_frame(spot.undecided) << 18;
        for r in row.saturating_sub(2)..(row + 3).min(self.grid.rows()) {
            for c in col.saturating_sub(2)..(col + 3).min(self.grid.cols()) {
                let other = r * self.grid.cols() + c;
                if !self.is_clue(other) {
                    continue;
                }
                let shift = (r + 2 - row) * 8 + c + 2 - col;
                let theirs = to_frame(self.spots[other].undecided) << shift;
                if ours & theirs == 0 || ours == theirs {
                    continue;
                }
                let only_ours = from_frame((ours & !theirs) >> 18);
                let only_theirs = from_frame((theirs & !ours) >> shift);
                let surplus = spot.missing - self.spots[other].missing;
                let (own, others) = if surplus == only_ours.count_ones() as i8 {
                    (State::Mine, State::Safe)
                } else if -surplus == only_theirs.count_ones() as i8 {
                    (State::Safe, State::Mine)
                } else {
                    continue;
                };
                self.decide_all(cell, only_ours, own);
                self.decide_all(other, only_theirs, others);
                return self.enqueue(cell, ALONE);
            }
        }
        self.enqueue(cell, STUCK);
    }

    fn decide_all(&mut self, cell: usize, set: u8, state: State) {
        for side in bits(set.into()) {
            self.decide(cell.wrapping_add_signed(self.offsets[side]), state);
        }
    }

    fn members(&self, cell: usize, set: u8) -> impl Iterator<Item = usize> {
        bits(set.into()).map(move |side| cell.wrapping_add_signed(self.offsets[side]))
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

/// Lays a set of neighbours out in the top left 3×3 of an 8×8 frame, where a shift moves it.
fn to_frame(set: u8) -> u64 {
    let set = u64::from(set);
    set & 0b111 | (set & 0b1000) << 5 | (set & 0b1_0000) << 6 | (set & 0b1110_0000) << 11
}

fn from_frame(frame: u64) -> u8 {
    (frame & 0b111 | frame >> 5 & 0b1000 | frame >> 6 & 0b1_0000 | frame >> 11 & 0b1110_0000) as u8
}

/// The positions of the set bits, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

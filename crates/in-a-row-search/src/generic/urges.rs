//! How much each cell matters, by the lines that could still be made through it. It only guides the
//! search: whether a move is legal, and whether it wins, is always asked of the board.

use gridplay_in_a_row::{Aim, Board, DIRECTIONS, Player};

/// A window that one turn can complete weighs at least this.
const HOT: u32 = 1 << 16;

/// The counts of a window that leaves the board.
const OUTSIDE: [u8; 2] = [u8::MAX; 2];

/// A window is `win_length` cells in a line. It is open to a player while the other has no piece in
/// it, and weighs more the fewer it lacks.
#[derive(Clone)]
pub struct Urges {
    strides: [usize; 4],
    /// By the pieces in a window.
    weights: Vec<u32>,
    /// Each player's pieces in the window that starts at a cell, for each direction.
    counts: Vec<[[u8; 2]; 4]>,
    /// For each player and cell: the weights of the open windows through it.
    sums: [Vec<u32>; 2],
    lines_lose: bool,
}

impl Urges {
    /// `None` where lines across the board do not decide.
    pub fn new(board: &Board) -> Option<Urges> {
        let rules = board.rules();
        let (grid, length) = (rules.grid, rules.win_length);
        let lines_lose = match rules.aim() {
            Aim::Line => false,
            Aim::NoLine => true,
            Aim::Other => return None,
        };
        // For a window that lacks one, two and three pieces more than a turn has. From self-play.
        let lesser = if rules.turn_pieces() == 1 { [400, 45, 10] } else { [280, 80, 14] };
        let weigh = |pieces: usize| match (length - pieces).checked_sub(rules.turn_pieces()) {
            _ if pieces == length => 0,
            None => 2 * HOT,
            Some(0) => HOT,
            Some(more) => *lesser.get(more - 1).unwrap_or(&(1 + u32::from(pieces > 0))),
        };
        let mut urges = Urges {
            strides: DIRECTIONS.map(|(down, right)| (down * grid.cols() as isize + right) as usize),
            weights: (0..=length).map(weigh).collect(),
            counts: vec![[OUTSIDE; 4]; grid.area()],
            sums: [vec![0; grid.area()], vec![0; grid.area()]],
            lines_lose,
        };
        for start in 0..grid.area() {
            for (direction, (down, right)) in DIRECTIONS.into_iter().enumerate() {
                let reach = length as isize - 1;
                if grid.step(start, (down * reach, right * reach)).is_some() {
                    urges.counts[start][direction] = [0; 2];
                    let (stride, weight) = (urges.strides[direction], urges.weights[0]);
                    urges.sums.iter_mut().for_each(|sums| add(sums, start, stride, length, weight));
                }
            }
        }
        for (cell, piece) in board.cells().iter().enumerate() {
            piece.inspect(|&player| urges.change(cell, player, 1));
        }
        Some(urges)
    }

    /// Goes back to another of the same board, without allocating.
    pub fn copy_from(&mut self, other: &Urges) {
        self.counts.clone_from(&other.counts);
        self.sums.iter_mut().zip(&other.sums).for_each(|(sums, other)| sums.clone_from(other));
    }

    /// Notes one piece more, or one less.
    pub fn change(&mut self, cell: usize, player: Player, pieces: i8) {
        let (side, length) = (player as usize - 1, self.weights.len() - 1);
        let [own, other] = self.sums.get_disjoint_mut([side, 1 - side]).expect("two sides differ");
        for (direction, &stride) in self.strides.iter().enumerate() {
            for start in (0..length).map_while(|back| cell.checked_sub(back * stride)) {
                let counts = &mut self.counts[start][direction];
                if *counts == OUTSIDE {
                    continue;
                }
                let weight = |count: u8| self.weights[usize::from(count)];
                let (before, others) = (counts[side], counts[1 - side]);
                let after = before.wrapping_add_signed(pieces);
                counts[side] = after;
                if others == 0 {
                    add(own, start, stride, length, weight(after).wrapping_sub(weight(before)));
                }
                if before == 0 {
                    add(other, start, stride, length, weight(others).wrapping_neg());
                } else if after == 0 {
                    add(other, start, stride, length, weight(others));
                }
            }
        }
    }

    /// Lists all the empty cells with which a player might win in one turn, and maybe others.
    pub fn list_hot(&self, board: &Board, player: Player, cells: &mut Vec<usize>) {
        cells.clear();
        let (sums, rules) = (&self.sums[player as usize - 1], board.rules());
        if self.lines_lose || sums.iter().fold(0, |all, sum| all | sum) < HOT {
            return;
        }
        // With gravity, one piece of a turn may only be there to bear the next.
        let above = if rules.gravity && rules.turn_pieces() > 1 { rules.grid.cols() } else { 0 };
        let is_hot = |at: usize| sums[at] >= HOT || (at >= above && sums[at - above] >= HOT);
        cells.extend((0..sums.len()).filter(|&at| is_hot(at) && board.cells()[at].is_none()));
    }

    /// Fills in the appeal of each cell to a mover who cannot win in this turn: 0 if it is taken.
    pub fn appeals(&self, board: &Board, appeals: &mut Vec<i32>) {
        let side = board.turn() as usize - 1;
        let cells = self.sums[side].iter().zip(&self.sums[1 - side]).zip(board.cells());
        appeals.clear();
        if self.lines_lose {
            // A cell that the other must avoid is one to leave to them.
            appeals.extend(cells.map(|((&own, &other), piece)| {
                let risk = 16 + own + (other % HOT + other / HOT * 512) / 4;
                i32::from(piece.is_none()) * (1 + 16 * HOT / risk) as i32
            }));
        } else {
            appeals.extend(cells.map(|((&own, &other), piece)| {
                if piece.is_none() { (1 + 7 * (own % HOT) + 2 * other) as i32 } else { 0 }
            }));
        }
    }
}

/// Adds a weight, which may be negative, to the cells of a window.
#[inline]
fn add(sums: &mut [u32], start: usize, stride: usize, length: usize, weight: u32) {
    for step in 0..length {
        let sum = &mut sums[start + step * stride];
        *sum = sum.wrapping_add(weight);
    }
}

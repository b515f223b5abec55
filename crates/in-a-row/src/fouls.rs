//! Renju's fouls, by the rules of the Renju International Federation.

use super::lines::DIRECTIONS;
use super::{Player, Rules, Terms, Threes};
use gridplay_core::grid::Grid;

/// The length of line that fouls are defined for.
pub const FIVE: usize = 5;

/// The most pieces that the check of one point supposes. Whether a three counts depends on another
/// point, and so on, and a board could be composed on which that chain branches without end.
const MAX_SUPPOSITIONS: u32 = 200;

/// Why Black may not play a point. Where several apply, the first is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may lie along one line.
    DoubleFour,
    /// Two threes that Black could legally turn into straight fours, without making a five.
    DoubleThree,
}

impl Foul {
    /// The name that callers match on.
    pub fn name(self) -> &'static str {
        match self {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double-four",
            Foul::DoubleThree => "double-three",
        }
    }
}

/// The foul, if any, that a piece of `black` on an empty cell would be.
pub fn foul_at(rules: Rules, cells: &[Option<Player>], black: Player, cell: usize) -> Option<Foul> {
    let Terms { grid, threes, .. } = *rules;
    let mut referee = Referee { grid, threes, cells, black, supposed: Vec::new(), suppositions: 0 };
    match referee.judge(cell) {
        Ruling::Foul(foul) => Some(foul),
        Ruling::Five | Ruling::Fair => None,
    }
}

/// What a piece of Black's would be.
enum Ruling {
    /// A win, whatever else it makes.
    Five,
    Foul(Foul),
    Fair,
}

struct Referee<'a> {
    grid: Grid,
    threes: Threes,
    cells: &'a [Option<Player>],
    black: Player,
    /// Empty cells that count as Black's.
    supposed: Vec<usize>,
    suppositions: u32,
}

impl Referee<'_> {
    fn judge(&mut self, cell: usize) -> Ruling {
        let mut stretches = [Stretch::default(); 4];
        let (mut is_overline, mut fours, mut crowded) = (false, 0, 0);
        for (stretch, direction) in stretches.iter_mut().zip(DIRECTIONS) {
            let around = self.stretch(cell, direction);
            if around.run() == FIVE {
                return Ruling::Five;
            }
            is_overline |= around.run() > FIVE;
            if around.black.count_ones() >= 3 {
                match around.fours() {
                    0 => (*stretch, crowded) = (around, crowded + 1),
                    count => fours += count,
                }
            }
        }
        if is_overline {
            Ruling::Foul(Foul::Overline)
        } else if fours > 1 {
            Ruling::Foul(Foul::DoubleFour)
        } else if crowded > 1 && self.has_two_threes(cell, stretches) {
            Ruling::Foul(Foul::DoubleThree)
        } else {
            Ruling::Fair
        }
    }

    fn has_two_threes(&mut self, cell: usize, stretches: [Stretch; 4]) -> bool {
        let points = stretches.map(Stretch::straight_four_points);
        let mut threes = points.iter().filter(|&&points| points != 0).count();
        if threes < 2 || self.suppositions == MAX_SUPPOSITIONS {
            return threes >= 2;
        }
        self.suppositions += 1;
        self.supposed.push(cell);
        for (points, (down, right)) in points.into_iter().zip(DIRECTIONS) {
            let step = down * self.grid.cols() as isize + right;
            let mut counts = |bit| match self.judge(cell.wrapping_add_signed(step * (bit - REACH)))
            {
                Ruling::Fair => true,
                Ruling::Five => self.threes == Threes::Old,
                Ruling::Foul(_) => false,
            };
            if points != 0 && threes >= 2 && !bits(points).any(&mut counts) {
                threes -= 1;
            }
        }
        self.supposed.pop();
        threes >= 2
    }

    fn stretch(&self, cell: usize, (down, right): (isize, isize)) -> Stretch {
        let (row, col) = self.grid.coordinates(cell);
        let mut stretch = Stretch { black: 1 << REACH, empty: 0 };
        for offset in (-REACH..=REACH).filter(|&offset| offset != 0) {
            let row = row.wrapping_add_signed(down * offset);
            let col = col.wrapping_add_signed(right * offset);
            if row < self.grid.rows() && col < self.grid.cols() {
                let (at, bit) = (row * self.grid.cols() + col, 1 << (REACH + offset));
                match self.cells[at] {
                    Some(player) if player != self.black => {}
                    None if !self.supposed.contains(&at) => stretch.empty |= bit,
                    _ => stretch.black |= bit,
                }
            }
        }
        stretch
    }
}

/// How many cells on each side of a piece bear on the fives through it.
const REACH: isize = FIVE as isize;

/// The cells along one line around a new piece of Black's, a bit for each.
///
/// ```text
/// 10 9 8 7 6 5 4 3 2 1 0
///  . . . X . X X . O . .
///            ^ the new piece
/// ```
#[derive(Clone, Copy, Default)]
struct Stretch {
    black: u32,
    empty: u32,
}

impl Stretch {
    /// The length of the unbroken run through the new piece.
    fn run(self) -> usize {
        let below = (self.black << (32 - REACH)).leading_ones();
        (below + (self.black >> REACH).trailing_ones()) as usize
    }

    /// The empty points on which one more piece passes a test.
    fn points_that(self, test: impl Fn(Stretch) -> bool) -> u32 {
        let with = |point: u32| Stretch { black: self.black | point, empty: self.empty ^ point };
        bits(self.empty).map(|bit| 1 << bit).filter(|&point| test(with(point))).sum()
    }

    fn five_points(self) -> u32 {
        self.points_that(|next| next.run() == FIVE)
    }

    /// Whether it is `.XXXX.`, with a five to be made at either end.
    fn is_straight_four(self) -> bool {
        self.run() == FIVE - 1 && self.five_points().count_ones() == 2
    }

    fn straight_four_points(self) -> u32 {
        self.points_that(Stretch::is_straight_four)
    }

    /// A straight four is one four, but `X.XXX.X` is two.
    fn fours(self) -> u32 {
        if self.is_straight_four() { 1 } else { self.five_points().count_ones() }
    }
}

fn bits(mask: u32) -> impl Iterator<Item = isize> {
    (0..=2 * REACH).filter(move |bit| mask >> bit & 1 == 1)
}

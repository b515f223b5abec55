//! What a piece on an empty cell would make along one line.
//!
//! A *window* is a stretch of the winning length that a player could still fill. Shapes carry
//! gomoku's names whatever that length is: a four lacks one piece, and a three lacks two.

/// The best that a piece would make along one line, weakest first.
///
/// `Dead`, `Four`, `OpenFour` and `Five` are exact, as is being at least a `Three`: proofs rest on
/// them. So does the search for fouls, for which whatever can become a straight four is at least an
/// `OpenThree`. The other differences only guide the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No window passes through the cell.
    Dead,
    One,
    OpenOne,
    Two,
    /// The pieces lie in two neighbouring windows, as in `.x..x.`.
    SplitTwo,
    /// In three, as in `..x.x..`.
    OpenTwo,
    /// In four, as in `...xx...`.
    WideTwo,
    Three,
    /// One more piece makes an open four, as in `.x.xx.`.
    OpenThree,
    /// It does so in two ways, as in `..xxx..`.
    WideThree,
    /// One cell would then win.
    Four,
    /// Two cells would then win.
    OpenFour,
    Five,
}

use Shape::*;

impl Shape {
    /// Every shape, at the index that is its number.
    pub const ALL: [Shape; 13] = [
        Dead, One, OpenOne, Two, SplitTwo, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four,
        OpenFour, Five,
    ];
}

/// One line as one player sees it, a bit for each cell. Both ends are blocked.
#[derive(Clone, Copy)]
pub struct LineBits {
    pub own: u128,
    /// The opponent's pieces, and everything off the board.
    pub blocked: u128,
}

impl LineBits {
    /// The first and last bit of the unblocked stretch that windows through `at` can cover.
    fn span(self, at: u32, length: u32) -> (u32, u32) {
        let below = (self.blocked << (128 - at)).leading_zeros();
        let above = (self.blocked >> (at + 1)).trailing_zeros();
        (at - below.min(length - 1), at + above.min(length - 1))
    }

    /// The first bit of each unblocked stretch of `length` through `at`, and the pieces in it.
    pub fn windows(self, at: u32, length: u32) -> impl Iterator<Item = (u32, u32)> {
        let (first, last) = self.span(at, length);
        let mut pieces = (self.own & stretch(first, length - 1)).count_ones();
        (first..(last + 2).saturating_sub(length)).map(move |start| {
            let inside = pieces + self.holds(start + length - 1) as u32;
            pieces = inside - self.holds(start) as u32;
            (start, inside)
        })
    }

    /// The one gap that a piece on the empty bit `at` would leave in some window.
    pub fn last_gap(self, at: u32, length: u32) -> Option<u32> {
        let own = self.own | 1 << at;
        let run_down = |from: u32| (own << (128 - from)).leading_ones();
        let run_up = |from: u32| (own >> from >> 1).trailing_ones();
        let (below, above) = (at - run_down(at) - 1, at + run_up(at) + 1);
        let fills = |gap: u32, beyond: u32| {
            self.blocked >> gap & 1 == 0 && above - below + beyond >= length
        };
        if fills(below, run_down(below)) {
            Some(below)
        } else {
            fills(above, run_up(above)).then_some(above)
        }
    }

    fn holds(self, at: u32) -> bool {
        self.own >> at & 1 == 1
    }

    /// The shape that a piece on the empty bit `at` would make.
    pub fn shape(self, at: u32, length: u32, overline_wins: bool) -> Shape {
        let (first, last) = self.span(at, length);
        let room = last + 1 - first;
        if room < length {
            return Dead;
        }
        let company = (self.own & stretch(first, room)).count_ones();
        if company == 0 && length > 3 {
            return if room > length { OpenOne } else { One };
        }
        if company + 4 < length {
            return Two;
        }

        // Of the fullest windows: their empty cells, and the longest run that shares its pieces.
        let (mut fewest, mut gaps, mut widest) = (u32::MAX, 0, 0);
        let (mut run, mut next_start) = (0, 0);
        for (start, pieces) in self.windows(at, length) {
            let missing = length - 1 - pieces;
            let overlong = self.holds(start - 1) || self.holds(start + length);
            if missing > fewest || (overlong && !overline_wins) {
                continue;
            }
            if missing < fewest {
                (fewest, gaps, widest, run) = (missing, 0, 0, 0);
            }
            run = if start == next_start && !self.holds(start - 1) { run + 1 } else { 1 };
            next_start = start + 1;
            widest = widest.max(run);
            gaps |= stretch(start, length) & !self.own & !(1 << at);
        }
        match fewest {
            0 => Five,
            1 if gaps.is_power_of_two() => Four,
            1 => OpenFour,
            2 => [Three, OpenThree, WideThree][widest.min(3) - 1],
            3 => [Two, SplitTwo, OpenTwo, WideTwo][widest.min(4) - 1],
            u32::MAX => Dead,
            _ => Two,
        }
    }
}

/// `length` set bits, from `start` up.
pub fn stretch(start: u32, length: u32) -> u128 {
    ((1 << length) - 1) << start
}

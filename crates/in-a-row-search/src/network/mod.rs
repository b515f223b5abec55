//! A small quantised network that judges positions and orders moves in five in a row.
//!
//! ```text
//! a cell's four lines ─ codebook ─ add ─ clip at 0 ──► its features ─────────── dot ──► appeal
//!                                                         │ add over cells       ▲
//!                                                         ▼                      │
//!                                                       totals ─► summary ─► taste
//!                                                                    └─► verdict ─► score
//! ```
//!
//! Half of the features are from each side's point of view. A move changes only the cells in line
//! with it, and a cell with no piece in sight has no features, so one network serves every size of
//! board. All of it is in integers, and gives the same on every platform.

mod accumulator;
mod codebook;
mod head;
mod kernels;
pub mod offsets;

pub use accumulator::Accumulator;
pub use codebook::Sight;

use gridplay_in_a_row::{Overline, Rules, Terms, Variant};

use codebook::Codebook;
use head::Head;
use offsets::{Seat, WIDTH};

/// The score, or the appeal, that multiplies the odds by e.
pub const SCALE: i32 = 200;

/// What a line adds to a cell, or what a cell has from its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features([i8; WIDTH]);

impl Features {
    const NONE: Features = Features([0; WIDTH]);
}

/// The network, set up for the two sides of a search under one set of rules.
pub struct Network {
    pub codebook: Codebook,
    heads: [Head; 2],
}

impl Network {
    /// Whether it has learnt a game with these rules.
    pub fn fits(rules: Rules) -> bool {
        let Terms {
            grid: _,
            win_length,
            gravity,
            overline: _,
            fouls: _,
            threes: _,
            variant,
            opening: _,
        } = *rules;
        win_length == 5 && !gravity && variant == Variant::Standard
    }

    /// `weights` has the [`offsets::LENGTH`], and `black` is the side that fouls bind.
    pub fn new(weights: &[u8], rules: Rules, black: Option<usize>) -> Network {
        let seats = seats(rules, black);
        let heads = [0, 1].map(|side| Head::new(weights, seats[side], side, rules.grid()));
        Network { codebook: Codebook::new(weights, seats), heads }
    }
}

/// The seats of the two sides.
pub fn seats(rules: Rules, black: Option<usize>) -> [Seat; 2] {
    [0, 1].map(|side| match (black, rules.overline()) {
        (Some(black), _) if black == side => Seat::Black,
        (Some(_), _) => Seat::White,
        (None, Overline::Wins) => Seat::Freestyle,
        (None, Overline::Ignored) => Seat::ExactFive,
    })
}

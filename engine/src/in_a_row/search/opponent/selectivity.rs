//! Where the lookahead goes deep and where it stops short. The numbers come from self-play at gomoku.

use crate::in_a_row::search::position::{Position, Threat};

/// Depth is counted in parts of a ply.
pub const PLY: i32 = 16;

/// What a move does about threats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// In a calm position, it makes an open three.
    Attack,
    /// Any other move in a calm position.
    Plain,
    /// It gets in the way of a threat.
    Defence,
    /// It is a four that leaves the opponent's threat standing.
    Delay,
}

impl Kind {
    pub fn of(position: &Position, cell: usize, is_calm: bool) -> Kind {
        let threat = |role| position.threat(cell, position.mover() ^ role);
        match threat(0) {
            Threat::OpenThree | Threat::DoubleThree if is_calm && !position.rules().gravity() => {
                Kind::Attack
            }
            _ if is_calm => Kind::Plain,
            own if own >= Threat::Four && threat(1) < Threat::Four => Kind::Delay,
            _ => Kind::Defence,
        }
    }

    /// The depth that the move uses up. Forcing play is cheap, since it has few branches.
    pub fn cost(self) -> i32 {
        match self {
            Kind::Attack => 11,
            Kind::Plain | Kind::Delay => PLY,
            Kind::Defence => 6,
        }
    }

    /// See [`reduction`]. No defence is taken lightly.
    pub fn reduction(self, depth: i32, rank: usize, lag: i32) -> i32 {
        match self {
            Kind::Attack | Kind::Plain => reduction(depth, rank, lag),
            Kind::Delay => reduction(depth, rank, 0),
            Kind::Defence => 0,
        }
    }
}

/// How much less deeply a move is searched at first, by its rank and by how far its appeal lags
/// behind the best (late move reductions).
pub fn reduction(depth: i32, rank: usize, lag: i32) -> i32 {
    if depth < 2 * PLY {
        return 0;
    }
    let log_of_square = |n: usize| (n * n).ilog2() as i32;
    log_of_square((depth / PLY) as usize) * log_of_square(rank) * 13 / 16 + lag.min(2000) / 28
}

/// How many moves are tried in a calm position, once one is found that does not lose.
pub fn move_limit(depth: i32) -> usize {
    (5 + 2 * depth / PLY) as usize
}

/// How far above beta an evaluation stands in for a search (reverse futility pruning).
pub fn safe_lead(depth: i32) -> i32 {
    if depth > 0 { 16 + 33 * depth / PLY } else { 0 }
}

/// How far below alpha an evaluation must be for only fours to be tried (razoring).
pub fn hopeless_deficit(depth: i32) -> i32 {
    190 + 90 * depth / PLY
}

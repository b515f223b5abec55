//! Where the lookahead goes deep and where it stops short. The numbers come from matches in
//! self-play at five in a row.

use super::window::{DECIDED, Window};
use crate::patterns::Threat;
use crate::position::PatternBoard;

/// Depth is counted in parts of a ply.
pub const PLY: i32 = 16;

/// What a move does about threats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// In a calm position, it makes an open three.
    Attack,
    /// In a calm position, it makes a four.
    Four,
    /// Any other move in a calm position.
    Plain,
    /// It gets in the way of a threat.
    Defence,
    /// It is a four that leaves the opponent's threat standing.
    Delay,
}

impl Kind {
    pub fn of(position: &PatternBoard, cell: usize, is_calm: bool) -> Kind {
        let threat = |role| position.threat(cell, position.mover() ^ role);
        match threat(0) {
            Threat::OpenThree | Threat::DoubleThree if is_calm && !position.rules().gravity() => {
                Kind::Attack
            }
            own if is_calm && own >= Threat::Four => Kind::Four,
            _ if is_calm => Kind::Plain,
            own if own >= Threat::Four && threat(1) < Threat::Four => Kind::Delay,
            _ => Kind::Defence,
        }
    }
}

/// A margin that is never reached.
const NEVER: i32 = 100_000;

/// A number that grows with the depth that is left.
#[derive(Clone, Copy)]
struct Slope {
    base: i32,
    per_ply: i32,
}

impl Slope {
    const NEVER: Slope = Slope { base: NEVER, per_ply: 0 };

    fn at(self, depth: i32) -> i32 {
        self.base + self.per_ply * depth / PLY
    }
}

/// A move's *lag* is how far its appeal is behind the best, and its *lead* how far ahead of the
/// second. Of a pair, the first is for a calm position and the second for one under threat.
pub struct Selectivity {
    /// By [`Kind`], the depth that a move uses up. Forcing play is cheap, since it has few branches.
    costs: [i32; 5],
    /// What a lead of 1024 takes off that.
    lead_discount: i32,
    /// The depth from which later moves are first searched less deeply (late move reductions).
    reduce_from: i32,
    base_reduction: i32,
    /// For an attack and for a defence: what a [`lateness`] of 64 adds, and a lag of 1024.
    reductions: [[i32; 2]; 2],
    root_reductions: [i32; 2],
    /// What a four adds, and an estimate that is 256 below alpha.
    four_reduction: i32,
    deficit_reduction: i32,
    /// The appeal of the best history, and of what last did well after the move before, and after the one
    /// before that. Without them no history is kept.
    pub history_appeals: Option<[i32; 3]>,
    /// How far the root's score is first expected to stay from the last (aspiration window).
    aspiration: Option<i32>,
    /// In 16ths, how much is taken off a lead over beta that an estimate has, and a search.
    modesty: [i32; 2],
    /// Whether a bound from a shallower search corrects an estimate.
    pub trusts_bounds: bool,
    /// Once a move is found that does not lose, no more are tried in a calm position than this,
    /// and none that lags more.
    most_moves: Slope,
    most_lag: [Slope; 2],
    /// How far above beta an estimate stands in for a search (reverse futility pruning).
    safe_lead: Slope,
    /// How far below alpha it must be for only fours to be tried (razoring).
    hopeless_deficit: Slope,
    /// What a threat adds to each of those two.
    threat_doubt: [i32; 2],
    /// How far past the horizon threats are answered.
    threat_reach: i32,
    /// The most fours that a search for a win by fours tries, which also bounds its recursion.
    pub most_fours: u32,
}

const PATTERNS: Selectivity = Selectivity {
    costs: [11, PLY, PLY, 6, PLY],
    lead_discount: 0,
    reduce_from: 2 * PLY,
    base_reduction: 0,
    reductions: [[52, 36], [0, 0]],
    root_reductions: [35, 0],
    four_reduction: 0,
    deficit_reduction: 0,
    history_appeals: None,
    aspiration: None,
    modesty: [0, 0],
    trusts_bounds: false,
    most_moves: Slope { base: 5, per_ply: 2 },
    most_lag: [Slope::NEVER; 2],
    safe_lead: Slope { base: 16, per_ply: 33 },
    hopeless_deficit: Slope { base: 190, per_ply: 90 },
    threat_doubt: [NEVER; 2],
    threat_reach: PLY,
    most_fours: 24,
};

/// With gravity there are few moves, and a lead may vanish with any of them.
const GRAVITY: Selectivity = Selectivity {
    most_moves: Slope::NEVER,
    safe_lead: Slope::NEVER,
    hopeless_deficit: Slope::NEVER,
    ..PATTERNS
};

const NETWORK: Selectivity = Selectivity {
    costs: [13, 14, PLY, 11, 17],
    lead_discount: 10,
    reduce_from: 3,
    base_reduction: 7,
    reductions: [[48, 31], [21, 27]],
    root_reductions: [38, 20],
    four_reduction: 8,
    deficit_reduction: 18,
    history_appeals: Some([200, 120, 90]),
    aspiration: Some(30),
    modesty: [8, 9],
    trusts_bounds: true,
    most_moves: Slope { base: 5, per_ply: 2 },
    most_lag: [Slope { base: 590, per_ply: 70 }, Slope { base: 610, per_ply: 115 }],
    safe_lead: Slope { base: 8, per_ply: 38 },
    hopeless_deficit: Slope { base: 160, per_ply: 100 },
    threat_doubt: [190, 270],
    threat_reach: 0,
    most_fours: 64,
};

impl Selectivity {
    pub fn of(position: &PatternBoard) -> &'static Selectivity {
        match position.rules().gravity() {
            true => &GRAVITY,
            false if position.consults_network() => &NETWORK,
            false => &PATTERNS,
        }
    }

    pub fn cost(&self, kind: Kind, lead: i32) -> i32 {
        self.costs[kind as usize] - lead.clamp(0, 600) * self.lead_discount / 1024
    }

    pub fn reduction(&self, kind: Kind, depth: i32, rank: usize, lag: i32, deficit: i32) -> i32 {
        if depth < self.reduce_from {
            return 0;
        }
        let weights = self.reductions[usize::from(kind == Kind::Defence)];
        let for_four = if kind == Kind::Four { self.four_reduction } else { 0 };
        let for_deficit = deficit.clamp(-256, 256) * self.deficit_reduction / 256;
        (self.base_reduction + reduction(weights, depth, rank, lag) + for_four + for_deficit).max(0)
    }

    /// Where the root's score is first sought. Shallow scores swing too much for that.
    pub fn aspiration(&self, plies: i32, last: i32) -> Option<Window> {
        let width = self.aspiration.filter(|_| plies > 4)?;
        Some(Window { alpha: last - width, beta: last + width })
    }

    /// A score of at least beta, drawn towards it: the lead is a bound or a guess, and often too high.
    pub fn discounted(&self, score: i32, beta: i32, is_searched: bool) -> i32 {
        let is_decided = score > DECIDED || beta < -DECIDED;
        let modesty = if is_decided { 0 } else { self.modesty[usize::from(is_searched)] };
        score - (score - beta) * modesty / 16
    }

    pub fn root_reduction(&self, plies: i32, rank: usize, lag: i32) -> i32 {
        reduction(self.root_reductions, plies * PLY, rank, lag)
    }

    pub fn is_too_late(&self, is_calm: bool, depth: i32, rank: usize, lag: i32) -> bool {
        is_calm && rank as i32 > self.most_moves.at(depth)
            || lag > self.most_lag[usize::from(!is_calm)].at(depth.max(0))
    }

    pub fn safe_lead(&self, is_calm: bool, depth: i32) -> i32 {
        let doubt = if is_calm { 0 } else { self.threat_doubt[0] };
        doubt + if depth > 0 { self.safe_lead.at(depth) } else { 0 }
    }

    pub fn hopeless_deficit(&self, is_calm: bool, depth: i32) -> i32 {
        self.hopeless_deficit.at(depth) + if is_calm { 0 } else { self.threat_doubt[1] }
    }

    pub fn horizon(&self, is_calm: bool) -> i32 {
        if is_calm { 0 } else { -self.threat_reach }
    }
}

fn reduction([by_lateness, by_lag]: [i32; 2], depth: i32, rank: usize, lag: i32) -> i32 {
    lateness(depth, rank) * by_lateness / 64 + lag.min(2000) * by_lag / 1024
}

/// 2·log₂ of the plies that are left, times 2·log₂ of a move's rank.
fn lateness(depth: i32, rank: usize) -> i32 {
    let log_of_square = |n: usize| (n * n).ilog2() as i32;
    log_of_square((depth / PLY).max(1) as usize) * log_of_square(rank)
}

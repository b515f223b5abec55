//! What the lookahead remembers of a position.

use super::selectivity::{PLY, Selectivity};
use super::window::{DECIDED, Window};
use crate::transpositions::Entry;

/// Added to a depth in the table, since threats are answered past the horizon.
const DEPTH_OFFSET: i32 = 8 * PLY;

/// What is seen at a glance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Calm,
    Threatened,
    /// The cell must be blocked.
    Forced,
    /// The estimate is exact: a win or a loss is in plain sight, or the line ends.
    Over,
}

#[derive(Clone, Copy)]
pub struct Memo {
    pub outlook: Outlook,
    pub estimate: i32,
    /// Whether a win by fours is still to be looked for.
    pub may_win_by_fours: bool,
    /// What the last search found at this depth. The true score is at least that, at most that, both,
    /// or with no search neither.
    pub score: i32,
    pub depth: i32,
    pub is_at_least: bool,
    pub is_at_most: bool,
    /// The move to try first.
    pub cell: usize,
}

impl Memo {
    pub fn new(outlook: Outlook, estimate: i32) -> Memo {
        Memo {
            outlook,
            estimate,
            may_win_by_fours: false,
            score: 0,
            depth: -DEPTH_OFFSET,
            is_at_least: false,
            is_at_most: false,
            cell: 0,
        }
    }

    pub fn was_searched(&self) -> bool {
        self.is_at_least || self.is_at_most
    }

    /// The score that makes a search of this depth needless, if there is one.
    #[inline(always)]
    pub fn stands_in(self, depth: i32, window: Window, selectivity: &Selectivity) -> Option<i32> {
        let Memo { estimate, score, .. } = self;
        let is_calm = match self.outlook {
            Outlook::Over => return Some(estimate),
            Outlook::Forced => return None,
            outlook => outlook == Outlook::Calm,
        };
        let is_enough = window.is_scout() && self.depth >= depth;
        if self.is_at_least && score >= window.beta && (is_enough || score > DECIDED)
            || self.is_at_most && score <= window.alpha && (is_enough || score < -DECIDED)
        {
            return Some(score);
        }
        let is_bound = if score > estimate { self.is_at_least } else { self.is_at_most };
        let is_corrected = selectivity.trusts_bounds && is_bound && score.abs() < DECIDED;
        let estimate = if is_corrected { score } else { estimate };
        let may_prune = window.is_scout() && window.beta.abs() < DECIDED;
        if may_prune && estimate - selectivity.safe_lead(is_calm, depth) >= window.beta {
            let discounted = selectivity.discounted(estimate, window.beta, false);
            return Some(if depth > 0 { discounted } else { estimate });
        }
        let is_leaf = depth <= selectivity.horizon(is_calm)
            || may_prune && estimate + selectivity.hopeless_deficit(is_calm, depth) <= window.alpha;
        (is_leaf && (estimate >= window.beta || !self.may_win_by_fours)).then_some(estimate)
    }

    /// The same as seen from so many plies later. The table counts a win's plies from its own
    /// position, and a search from its root.
    #[inline(always)]
    pub fn later(self, plies: i32) -> Memo {
        let later = |it: i32| if it.abs() > DECIDED { it + it.signum() * plies } else { it };
        Memo { estimate: later(self.estimate), score: later(self.score), ..self }
    }

    /// The depth leads, so that a deep search keeps its slot.
    pub fn pack(self) -> Entry {
        let depth = (self.depth + DEPTH_OFFSET).max(0) as u16;
        [
            depth << 3 | (self.outlook as u16) << 1 | u16::from(self.may_win_by_fours),
            self.estimate as u16,
            self.score as u16,
            (self.cell as u16) << 2 | u16::from(self.is_at_least) << 1 | u16::from(self.is_at_most),
        ]
    }

    pub fn unpack([first, estimate, score, last]: Entry) -> Memo {
        use Outlook::*;
        Memo {
            outlook: [Calm, Threatened, Forced, Over][usize::from(first >> 1 & 3)],
            estimate: (estimate as i16).into(),
            may_win_by_fours: first & 1 == 1,
            score: (score as i16).into(),
            depth: i32::from(first >> 3) - DEPTH_OFFSET,
            is_at_least: last & 2 != 0,
            is_at_most: last & 1 != 0,
            cell: usize::from(last >> 2),
        }
    }
}

//! Finds few open cells that force a move: grows a set until it does, then drops what it can.

use super::budget::Budget;
use super::clue::Clue;
use super::knowledge::Knowledge;
use super::region::{Region, Walker};

/// A claim about one cell, to be proven from the numbers in `knowledge`.
pub struct Claim<'a> {
    pub knowledge: &'a Knowledge,
    pub cell: usize,
    pub is_mine: bool,
    /// The mines on the board, if the proof may use their count.
    pub mines: Option<usize>,
}

impl Claim<'_> {
    /// Open cells that prove the claim, none of them needless, drawn from about the `reach`
    /// nearest. `None` if those do not, or past the budget.
    pub fn prove_nearby(
        &self,
        reach: usize,
        walker: &mut Walker,
        budget: &mut Budget,
    ) -> Option<Vec<u32>> {
        let mut limit = 1;
        loop {
            let reasons = self.nearest(limit, walker);
            if self.follows_from(&reasons, budget)? {
                return Some(self.pare(reasons, budget));
            }
            if reasons.len() < limit || reasons.len() >= reach {
                return None;
            }
            limit = 2 * reasons.len();
        }
    }

    /// About `limit` of the open cells that are joined to the claim's cell, nearest first.
    pub fn nearest(&self, limit: usize, walker: &mut Walker) -> Vec<u32> {
        let mut reasons = self.knowledge.open_around(self.cell).map(|cell| cell as u32).collect();
        walker.restart();
        walker.spread(self.knowledge, &mut reasons, limit);
        reasons
    }

    /// Drops from `reasons`, which prove the claim, all that the budget shows to be needless: in
    /// ever shorter runs, from the end.
    pub fn pare(&self, mut reasons: Vec<u32>, budget: &mut Budget) -> Vec<u32> {
        let mut run = reasons.len();
        while run > 0 {
            let mut end = reasons.len();
            while end > 0 && budget.spend(reasons.len()).is_some() {
                let start = end.saturating_sub(run);
                let rest = [&reasons[..start], &reasons[end..]].concat();
                if self.follows_from(&rest, budget) == Some(true) {
                    reasons = rest;
                }
                end = start;
            }
            run /= 2;
        }
        reasons
    }

    /// The `suspects` that the reasons for this claim prove to be mines, as far as the budget shows,
    /// each once.
    pub fn mines_among(
        &self,
        suspects: Vec<usize>,
        reasons: &[u32],
        mut budget: Budget,
    ) -> Vec<u32> {
        let mut mines = Vec::from_iter(self.is_mine.then_some(self.cell as u32));
        for cell in suspects {
            if budget.spend(reasons.len() + mines.len()).is_none() {
                break;
            }
            let claim = Claim { cell, is_mine: true, ..*self };
            // A lone number that proves one mine proves all its neighbours.
            let is_plain = self.is_mine && self.mines.is_none() && reasons.len() == 1;
            if !mines.contains(&(cell as u32))
                && (is_plain || claim.follows_from(reasons, &mut budget) == Some(true))
            {
                mines.push(cell as u32);
            }
        }
        mines
    }

    /// Whether no layout fits both the reasons and the opposite of the claim.
    fn follows_from(&self, reasons: &[u32], budget: &mut Budget) -> Option<bool> {
        let clues = reasons.iter().rev().map(|&cell| self.knowledge.clue(cell as usize));
        let clues = clues.chain([Clue::single(self.cell, !self.is_mine)]).collect();
        let region = Region::count(clues, budget).ok()?;
        let Some(mines) = self.mines else { return Some(!region.is_possible()) };
        let left = mines - self.knowledge.mines_found();
        let loose = self.knowledge.undecided() - region.size();
        let mut held = (region.tally.fewest()..=left).zip(region.tally.counts());
        Some(!held.any(|(held, &count)| count > 0.0 && left - held <= loose))
    }
}

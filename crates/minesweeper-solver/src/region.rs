//! The frontier falls into regions that share no clue, and so can be counted one at a time.

use super::budget::Budget;
use super::clue::Clue;
use super::knowledge::{Knowledge, State};
use super::plan::{Group, plan};
use super::tally::Tally;

/// The most work that one region may take, which also bounds its memory.
const REGION_STEPS: usize = 6_000_000;

/// Undecided cells joined by clues, with their layouts counted.
pub struct Region {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    pub tally: Tally,
}

impl Region {
    /// Counts the layouts. Past the budget, it hands the clues back.
    pub fn count(clues: Vec<Clue>, budget: &mut Budget) -> Result<Region, Vec<Clue>> {
        let counted = budget.lend(REGION_STEPS, |budget| {
            let groups = plan(&clues, budget)?;
            Some((Tally::new(&clues, &groups, budget)?, groups))
        });
        match counted {
            Some((tally, groups)) => Ok(Region { clues, groups, tally }),
            None => Err(clues),
        }
    }

    /// Whether any layout fits the clues.
    pub fn is_possible(&self) -> bool {
        !self.tally.counts().is_empty()
    }

    /// How many cells it has.
    pub fn size(&self) -> usize {
        self.groups.iter().map(|group| group.cells.len()).sum()
    }

    /// Pairs each cell with the entry for its group.
    pub fn by_cell<'a>(&'a self, risks: &'a [f64]) -> impl Iterator<Item = (usize, f64)> {
        let groups = self.groups.iter().zip(risks);
        groups.flat_map(|(group, &risk)| group.cells.iter().map(move |&cell| (cell as usize, risk)))
    }
}

/// Finds regions, each once.
pub struct Walker {
    /// By cell: the number of the last round that met it.
    met: Vec<u32>,
    round: u32,
}

impl Walker {
    pub fn new(knowledge: &Knowledge) -> Walker {
        Walker { met: vec![0; knowledge.grid().area()], round: 1 }
    }

    /// Forgets the regions found so far.
    pub fn restart(&mut self) {
        self.round += 1;
    }

    /// Adds to the open cells in `found` those joined to them, nearest first, up to about `limit`.
    pub fn spread(&mut self, knowledge: &Knowledge, found: &mut Vec<u32>, limit: usize) {
        found.retain(|&cell| self.meet(cell as usize));
        let mut next = 0;
        while next < found.len() && found.len() < limit {
            for &cell in knowledge.undecided_around(found[next] as usize).iter() {
                if self.meet(cell as usize) {
                    let clues = knowledge.open_around(cell as usize);
                    found.extend(clues.filter(|&clue| self.meet(clue)).map(|clue| clue as u32));
                }
            }
            next += 1;
        }
    }

    /// The clues of the region around a cell, unless that is no clue or was found before.
    pub fn region_at(&mut self, knowledge: &Knowledge, cell: usize) -> Option<Vec<Clue>> {
        if !knowledge.is_clue(cell) || self.met[cell] == self.round {
            return None;
        }
        let mut found = Vec::with_capacity(32);
        found.push(cell as u32);
        self.spread(knowledge, &mut found, usize::MAX);
        Some(found.iter().map(|&cell| knowledge.clue(cell as usize)).collect())
    }

    fn meet(&mut self, cell: usize) -> bool {
        std::mem::replace(&mut self.met[cell], self.round) != self.round
    }
}

/// Decides every cell that the numbers alone decide, by counting each region that has changed.
pub fn deduce_by_counting(knowledge: &mut Knowledge, walker: &mut Walker, budget: &mut Budget) {
    knowledge.deduce();
    walker.restart();
    let mut regions = Vec::new();
    while let Some(last) = knowledge.stuck().len().checked_sub(1) {
        let cell = knowledge.dismiss(last);
        if !budget.is_spent() {
            regions.extend(walker.region_at(knowledge, cell));
        }
    }
    // The rules have already got all there is from one or two clues.
    for clues in regions.into_iter().filter(|clues| clues.len() > 2) {
        let Some(region) = Region::count(clues, budget).ok().filter(Region::is_possible) else {
            continue;
        };
        let risks = region.tally.risks(&vec![1.0; region.tally.counts().len()]);
        for (cell, risk) in region.by_cell(&risks) {
            decide_if_certain(knowledge, cell, risk);
        }
    }
    knowledge.deduce();
}

/// Decides a cell that was undecided and whose risk is 0 or 1.
pub fn decide_if_certain(knowledge: &mut Knowledge, cell: usize, risk: f64) {
    if (risk == 0.0 || risk == 1.0) && knowledge.state(cell) == State::Undecided {
        knowledge.decide(cell, if risk == 0.0 { State::Safe } else { State::Mine });
    }
}

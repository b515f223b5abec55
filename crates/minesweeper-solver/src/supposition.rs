//! What a position would be like with two more clues. Only the regions they touch are recounted.

use super::balance::{Balance, Interior};
use super::budget::Budget;
use super::clue::{Clue, Few};
use super::knowledge::Knowledge;
use super::plan::{Group, plan};
use super::region::Region;
use super::survey::Whole;
use super::tally::Tally;

/// A surveyed position, ready for suppositions.
pub struct Premises<'a> {
    pub knowledge: &'a Knowledge,
    pub regions: &'a [Region],
    pub whole: &'a Whole,
    /// By cell: the index of its region plus one, or 0.
    owners: Vec<u32>,
}

impl<'a> Premises<'a> {
    pub fn new(knowledge: &'a Knowledge, regions: &'a [Region], whole: &'a Whole) -> Premises<'a> {
        let mut owners = vec![0; knowledge.grid().area()];
        for (owner, region) in (1..).zip(regions) {
            for group in &region.groups {
                group.cells.iter().for_each(|&cell| owners[cell as usize] = owner);
            }
        }
        Premises { knowledge, regions, whole, owners }
    }

    /// Whether an undecided cell is under no clue.
    pub fn is_interior(&self, cell: u32) -> bool {
        self.owner(cell).is_none()
    }

    fn owner(&self, cell: u32) -> Option<usize> {
        (self.owners[cell as usize] as usize).checked_sub(1)
    }

    /// Supposes that `safe` holds no mine and that the mines in `watched` get known. The two share
    /// no cell and have at most nine in all. `None` past the budget.
    pub fn suppose(
        &self,
        safe: Few<u32>,
        watched: Few<u32>,
        budget: &mut Budget,
    ) -> Option<Supposition<'_>> {
        let mut interior = self.whole.interior.clone();
        let mut touched = Few::default();
        for &cell in safe.iter().chain(&*watched) {
            match self.owner(cell) {
                None => interior.shrink(),
                Some(owner) if !touched.contains(&owner) => touched.push(owner),
                Some(_) => {}
            }
        }
        let mut clues = vec![Clue { cells: watched, mines: 0 }, Clue { cells: safe, mines: 0 }];
        touched.iter().for_each(|&owner| clues.extend(&self.regions[owner].clues));
        let others = self.regions.iter().enumerate().filter(|(index, _)| !touched.contains(index));
        Some(Supposition {
            whole: self.whole,
            groups: plan(&clues, budget)?,
            clues,
            others: others.map(|(_, region)| region).collect(),
            interior,
        })
    }
}

/// See [`Premises::suppose`].
pub struct Supposition<'a> {
    whole: &'a Whole,
    /// The first is on the watched cells.
    clues: Vec<Clue>,
    groups: Vec<Group>,
    others: Vec<&'a Region>,
    interior: Interior,
}

/// Is told the risk of some cells. The interior comes as no cells and its size.
pub type Observer<'a> = &'a mut dyn FnMut(&[u32], usize, f64);

impl Supposition<'_> {
    /// The chance that the supposition holds with `mines` in the watched cells. If there is one,
    /// an observer is told the risks that would follow. `None` past the budget.
    pub fn chance(
        &mut self,
        mines: usize,
        observer: Option<Observer>,
        budget: &mut Budget,
    ) -> Option<f64> {
        self.clues[0].mines = mines as u8;
        let tally = Tally::new(&self.clues, &self.groups, budget)?;
        if tally.counts().is_empty() {
            return Some(0.0);
        }
        let tallies: Vec<&Tally> =
            self.others.iter().map(|region| &region.tally).chain([&tally]).collect();
        let balance = Balance::new(&tallies, &self.interior, budget)?;
        if let Some(observer) = observer.filter(|_| !balance.total.is_zero()) {
            let plans = self.others.iter().map(|region| &region.groups).chain([&self.groups]);
            for (groups, risks) in plans.zip(balance.risks()) {
                budget.spend(10 * groups.len())?;
                for (group, risk) in groups.iter().zip(risks) {
                    observer(&group.cells, group.cells.len(), risk);
                }
            }
            observer(&[], self.interior.cells(), balance.interior_risk);
        }
        Some(balance.total.over(self.whole.total))
    }
}

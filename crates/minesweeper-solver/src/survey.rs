//! The risk of every cell on the board.

use super::balance::{Balance, Interior, mine_range, weighed_risks};
use super::budget::Budget;
use super::clue::Clue;
use super::estimate::{doubted, estimate};
use super::knowledge::{Knowledge, State};
use super::region::{Region, Walker, decide_if_certain};
use super::tally::Tally;
use super::wide::Wide;

/// The share of mines assumed where their number is not given: about that of an expert board.
const USUAL_DENSITY: f64 = 0.2;

/// The most work that counting all regions may take.
const COUNTING_STEPS: usize = 30_000_000;

/// Marks a cell that no region has given a risk.
const UNSET: f64 = -1.0;

/// A position with its regions counted.
pub struct Survey {
    /// By cell. Exactly 0 or 1 only where that is proven.
    pub risks: Vec<f64>,
    pub exact: bool,
    pub regions: Vec<Region>,
    /// What it takes to reason further, where the mine count is known and the risks are exact.
    pub whole: Option<Whole>,
}

/// The part of a survey that the total mine count gives.
pub struct Whole {
    /// The mines among the undecided cells.
    pub mines: usize,
    /// Also covers the regions after they have gained a clue's worth of cells.
    pub interior: Interior,
    /// The weight of all layouts, in the interior's scale.
    pub total: Wide,
}

impl Survey {
    /// `None` if no layout fits. The rules must have been applied to the end.
    pub fn new(knowledge: &Knowledge, mines: Option<usize>, budget: &mut Budget) -> Option<Survey> {
        let mines = match mines {
            Some(mines) => Some(mines.checked_sub(knowledge.mines_found())?),
            None => None,
        };
        if knowledge.is_contradicted() || mines.is_some_and(|mines| mines > knowledge.undecided()) {
            return None;
        }
        let (regions, tangled) = budget.lend(COUNTING_STEPS, |budget| count_all(knowledge, budget));
        if !regions.iter().all(Region::is_possible) {
            return None;
        }
        let risks = knowledge.states().map(|state| match state {
            State::Undecided => UNSET,
            State::Mine => 1.0,
            State::Safe | State::Open => 0.0,
        });
        let mut survey = Survey { risks: risks.collect(), exact: false, regions, whole: None };
        match mines {
            Some(mines) if tangled.is_empty() && survey.balance(knowledge, mines, budget)? => {}
            _ => survey.weigh_by_density(knowledge, mines, &tangled),
        }
        survey.exact = survey.whole.is_some() || (mines.is_none() && tangled.is_empty());
        Some(survey)
    }

    /// Decides every cell whose risk is certain, and tells whether any was undecided.
    pub fn teach(&self, knowledge: &mut Knowledge) -> bool {
        let undecided = knowledge.undecided();
        for (cell, &risk) in self.risks.iter().enumerate() {
            decide_if_certain(knowledge, cell, risk);
        }
        knowledge.undecided() < undecided
    }

    /// Gives exact risks, and tells whether the budget allowed it. `None` if no layout fits.
    fn balance(
        &mut self,
        knowledge: &Knowledge,
        mines: usize,
        budget: &mut Budget,
    ) -> Option<bool> {
        let tallies: Vec<&Tally> = self.regions.iter().map(|region| &region.tally).collect();
        let cells = knowledge.undecided() - self.regions.iter().map(Region::size).sum::<usize>();
        let range = mine_range(&tallies);
        if mines < range.start || mines >= range.end + cells {
            return None;
        }
        let interior = Interior::new(cells, mines, range.start..range.end + 9);
        let balance =
            budget.lend(COUNTING_STEPS, |budget| Balance::new(&tallies, &interior, budget));
        let Some(balance) = balance else { return Some(false) };
        if balance.total.is_zero() {
            return None;
        }
        for (region, risks) in self.regions.iter().zip(balance.risks()) {
            region.by_cell(&risks).for_each(|(cell, risk)| self.risks[cell] = risk);
        }
        let (total, interior_risk) = (balance.total, balance.interior_risk);
        self.fill_interior(interior_risk);
        self.whole = Some(Whole { mines, interior, total });
        Some(true)
    }

    /// Treats each cell as a mine with one independent chance, before the clues are read. That
    /// frees the regions from each other. Given a mine count, it is the limit for large boards.
    fn weigh_by_density(&mut self, knowledge: &Knowledge, mines: Option<usize>, tangled: &[Clue]) {
        let average = |mines: usize| mines as f64 / knowledge.undecided() as f64;
        let sweeps = (4_000_000 / tangled.len().max(1)).clamp(2, 40);
        estimate(tangled, mines.map_or(USUAL_DENSITY, average), sweeps, &mut self.risks);
        let density =
            mines.map_or(USUAL_DENSITY, |mines| self.density_for(mines + knowledge.mines_found()));
        for region in &self.regions {
            let risks =
                weighed_risks(&region.tally, &powers(&region.tally, density).collect::<Vec<_>>());
            region.by_cell(&risks).for_each(|(cell, risk)| self.risks[cell] = risk);
        }
        self.fill_interior(density);
    }

    /// The density at which the board is expected to hold `mines`, by bisection.
    fn density_for(&self, mines: usize) -> f64 {
        let given: f64 = self.risks.iter().filter(|&&risk| risk != UNSET).sum();
        let unset = self.risks.iter().filter(|&&risk| risk == UNSET).count();
        let interior = unset - self.regions.iter().map(Region::size).sum::<usize>();
        let (mut density, mut step) = (0.5, 0.25);
        for _ in 0..24 {
            let held = self.regions.iter().map(|region| expected_mines(&region.tally, density));
            let expected = given + interior as f64 * density + held.sum::<f64>();
            density += if expected < mines as f64 { step } else { -step };
            step /= 2.0;
        }
        doubted(density)
    }

    fn fill_interior(&mut self, risk: f64) {
        self.risks.iter_mut().for_each(|slot| *slot = if *slot == UNSET { risk } else { *slot });
    }
}

/// The regions that the budget allows, and the clues of all others.
fn count_all(knowledge: &Knowledge, budget: &mut Budget) -> (Vec<Region>, Vec<Clue>) {
    let mut walker = Walker::new(knowledge);
    let (mut regions, mut tangled) = (Vec::new(), Vec::new());
    for cell in knowledge.clues() {
        let Some(clues) = walker.region_at(knowledge, cell) else { continue };
        // The charge stands for a region's memory, however small it is.
        budget.spend(100);
        match Region::count(clues, budget) {
            Ok(region) => regions.push(region),
            Err(clues) => tangled.extend(clues),
        }
    }
    (regions, tangled)
}

/// The weight of a layout for each number of mines that a region can hold.
fn powers(tally: &Tally, density: f64) -> impl Iterator<Item = Wide> {
    let odds = Wide::from(density / (1.0 - density));
    std::iter::successors(Some(Wide::ONE), move |&power| Some(power * odds))
        .take(tally.counts().len())
}

fn expected_mines(tally: &Tally, density: f64) -> f64 {
    let (mut total, mut mines) = (Wide::ZERO, Wide::ZERO);
    for ((held, &count), power) in
        (tally.fewest()..).zip(tally.counts()).zip(powers(tally, density))
    {
        total += power * Wide::from(count);
        mines += power * Wide::from(count * held as f64);
    }
    mines.over(total)
}

//! Chooses the guess when no cell is safe: by search where that is possible, else by looking ahead.

use super::budget::Budget;
use super::endgame::MOST_CELLS;
use super::knowledge::{Knowledge, State};
use super::listing::Listing;
use super::lookahead;
use super::region::Region;
use super::supposition::Premises;
use super::survey::Survey;

/// The most layouts to search, and the work that searching and looking ahead may each take.
const MOST_LAYOUTS: usize = 4000;
const SEARCH_STEPS: usize = 3_000_000;
const LOOKAHEAD_STEPS: usize = 10_000_000;

/// The cell to open in a position where nothing is left to deduce. `None` if none is undecided.
pub fn guess(knowledge: &Knowledge, survey: &Survey, budget: &mut Budget) -> Option<usize> {
    let Survey { risks, regions, whole, .. } = survey;
    let safer = |best: usize, cell: usize| if risks[cell] < risks[best] { cell } else { best };
    let safest = knowledge.cells(State::Undecided).reduce(safer)?;
    let Some(whole) = whole.as_ref().filter(|_| !budget.is_spent()) else { return Some(safest) };
    let premises = Premises::new(knowledge, regions, whole);
    let searched = budget.lend(SEARCH_STEPS, |budget| {
        let unavoidable = regions.iter().find_map(|region| unavoidable(knowledge, region, budget));
        unavoidable.or_else(|| endgame(&premises, budget))
    });
    let weighed = || {
        budget.lend(LOOKAHEAD_STEPS, |budget| {
            lookahead::best(&premises, risks, risks[safest], budget)
        })
    };
    searched.or_else(weighed).or(Some(safest))
}

/// The best guess in a region that the rest of the board can never help with.
fn unavoidable(knowledge: &Knowledge, region: &Region, budget: &mut Budget) -> Option<usize> {
    let [layouts] = *region.tally.counts() else { return None };
    budget.spend(100 + MOST_LAYOUTS.min(layouts as usize))?;
    let listing = Listing::new(region, &[], region.tally.fewest(), MOST_LAYOUTS)?;
    listing.is_cut_off(knowledge).then(|| listing.solve(knowledge, budget))?
}

/// The guess that wins most often, if the whole board has few enough layouts to search.
fn endgame(premises: &Premises, budget: &mut Budget) -> Option<usize> {
    let Premises { knowledge, regions, whole, .. } = premises;
    if knowledge.undecided() > MOST_CELLS {
        return None;
    }
    let clues = regions.iter().flat_map(|region| &region.clues).copied().collect();
    let frontier = Region::count(clues, budget).ok()?;
    let undecided = knowledge.cells(State::Undecided).map(|cell| cell as u32);
    let interior: Vec<u32> = undecided.filter(|&cell| premises.is_interior(cell)).collect();
    Listing::new(&frontier, &interior, whole.mines, MOST_LAYOUTS)?.solve(knowledge, budget)
}

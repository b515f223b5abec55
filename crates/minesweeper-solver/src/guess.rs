//! Chooses the guess when no cell is safe: by search where that is possible, else by looking ahead.

use gridplay_core::grid::MAX_CELLS;

use super::budget::Budget;
use super::chart::Chart;
use super::endgame::Breadth;
use super::features::Scene;
use super::knowledge::{Knowledge, State};
use super::listing::Listing;
use super::lookahead::{Shortlist, shortlist};
use super::network::{WEIGHTS, rating};
use super::supposition::Premises;
use super::survey::Survey;

/// The most layouts to search in full, widely and narrowly.
const FEW_LAYOUTS: usize = 500;
const SOME_LAYOUTS: usize = 4000;
const MOST_LAYOUTS: usize = 40_000;

/// The work that each way of choosing may take.
const FULL_SEARCH_STEPS: usize = 1_000_000;
const PARTIAL_SEARCH_STEPS: usize = 10_000_000;
const LOOKAHEAD_STEPS: usize = 10_000_000;

/// The cell to open in a position where nothing is left to deduce. `None` if none is undecided.
pub fn guess(knowledge: &Knowledge, survey: &Survey, budget: &mut Budget) -> Option<usize> {
    let Survey { risks, regions, whole, .. } = survey;
    let safest = safest(knowledge, risks)?;
    let Some(whole) = whole.as_ref().filter(|_| !budget.is_spent()) else { return Some(safest) };
    let premises = Premises::new(knowledge, regions, whole);
    if let Some(cell) = budget.lend(FULL_SEARCH_STEPS, |budget| unavoidable(&premises, budget)) {
        return Some(cell);
    }
    let listing = Listing::of_board(&premises, MOST_LAYOUTS, budget);
    if let Some(listing) = listing.as_ref().filter(|listing| listing.layouts() <= FEW_LAYOUTS)
        && let Some((cell, _)) =
            budget.lend(FULL_SEARCH_STEPS, |budget| listing.solve(Breadth::FULL, &[], budget))
    {
        return Some(cell);
    }
    let list =
        budget.lend(LOOKAHEAD_STEPS, |budget| shortlist(&premises, risks, risks[safest], budget));
    let favourites = list.map_or(Vec::new(), |list| favourites(&premises, risks, &list, budget));
    let searched = listing.and_then(|listing| {
        let breadth =
            if listing.layouts() <= SOME_LAYOUTS { Breadth::WIDE } else { Breadth::NARROW };
        budget.lend(PARTIAL_SEARCH_STEPS, |budget| listing.solve(breadth, &favourites, budget))
    });
    Some(searched.map(|(cell, _)| cell).or(favourites.first().copied()).unwrap_or(safest))
}

/// The first of the undecided cells with the least risk.
pub fn safest(knowledge: &Knowledge, risks: &[f64]) -> Option<usize> {
    let safer = |best: usize, cell: usize| if risks[cell] < risks[best] { cell } else { best };
    knowledge.cells(State::Undecided).reduce(safer)
}

/// The best guess in a region that the rest of the board can never help with.
pub fn unavoidable(premises: &Premises, budget: &mut Budget) -> Option<usize> {
    let knowledge = premises.knowledge;
    premises.regions.iter().find_map(|region| {
        let [_] = region.tally.counts() else { return None };
        let listing =
            Listing::new(knowledge, region, &[], region.tally.fewest(), SOME_LAYOUTS, budget)?;
        Some(listing.is_cut_off().then(|| listing.solve(Breadth::FULL, &[], budget))??.0)
    })
}

/// The listed guesses by the network's rating, the best first.
fn favourites(
    premises: &Premises,
    risks: &[f64],
    list: &Shortlist,
    budget: &mut Budget,
) -> Vec<usize> {
    let prospects = &list.prospects;
    let outcomes = prospects.iter().flat_map(|prospect| &prospect.outcomes);
    let steps = outcomes.map(|outcome| 500 + 10 * outcome.risks.len()).sum();
    // Only on a very long, thin board, where the rim would multiply the memory for a guess.
    let is_too_long = Chart::area(premises.knowledge.grid()) > 2 * MAX_CELLS;
    if prospects.len() < 2 || is_too_long || budget.spend(steps).is_none() {
        return prospects.iter().take(1).map(|prospect| prospect.cell).collect();
    }
    let mut scene = Scene::new(premises, risks, list);
    let (mut cells, mut ratings) = (Vec::new(), Vec::new());
    for prospect in prospects {
        let rating = rating(WEIGHTS, prospect, &scene.describe(prospect));
        let rank = ratings.iter().take_while(|&&other| other >= rating).count();
        ratings.insert(rank, rating);
        cells.insert(rank, prospect.cell);
    }
    cells
}

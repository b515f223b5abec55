//! Lists the layouts of a few cells one by one, for the endgame search.

use super::budget::Budget;
use super::endgame::{Breadth, MOST_CELLS, best_guess};
use super::knowledge::{Knowledge, State};
use super::region::Region;
use super::sets::bits;
use super::supposition::Premises;

/// Some undecided cells, and every way to lay their mines.
pub struct Listing<'a> {
    knowledge: &'a Knowledge,
    cells: Vec<u32>,
    /// Bit `n` of a layout is a mine in `cells[n]`.
    layouts: Vec<u64>,
}

impl<'a> Listing<'a> {
    /// The layouts of all the undecided cells, as for [`Listing::new`].
    pub fn of_board(premises: &Premises<'a>, limit: usize, budget: &mut Budget) -> Option<Self> {
        let Premises { knowledge, regions, whole, .. } = *premises;
        if knowledge.undecided() > MOST_CELLS {
            return None;
        }
        let clues = regions.iter().flat_map(|region| &region.clues).copied().collect();
        let frontier = Region::count(clues, budget).ok()?;
        let undecided = knowledge.cells(State::Undecided).map(|cell| cell as u32);
        let interior: Vec<u32> = undecided.filter(|&cell| premises.is_interior(cell)).collect();
        Listing::new(knowledge, &frontier, &interior, whole.mines, limit, budget)
    }

    /// The layouts with `mines` in a region and some `loose` cells under no clue, unless there
    /// are more than `limit`, or too many cells, or it is past the budget.
    pub fn new(
        knowledge: &'a Knowledge,
        region: &Region,
        loose: &[u32],
        mines: usize,
        limit: usize,
        budget: &mut Budget,
    ) -> Option<Self> {
        budget.spend(100)?;
        let mut blocks: Vec<&[u32]> = region.groups.iter().map(|group| &*group.cells).collect();
        blocks.push(loose);
        let cells = blocks.concat();
        let shares = || {
            let held = (region.tally.fewest()..=mines).zip(region.tally.counts());
            held.filter(|(held, _)| mines - held <= loose.len())
        };
        let total: f64 =
            shares().map(|(held, count)| count * choose(loose.len(), mines - held)).sum();
        if cells.len() > MOST_CELLS || total > limit as f64 {
            return None;
        }
        budget.spend(total as usize)?;
        let mut layouts = Vec::with_capacity(total as usize);
        for (held, _) in shares() {
            region.tally.each_path(held, &mut |path| {
                let counts = [path, &[(mines - held) as u8]].concat();
                lay(&blocks, &counts, 0, 0, &mut layouts);
            });
        }
        Some(Listing { knowledge, cells, layouts })
    }

    /// How many layouts there are.
    pub fn layouts(&self) -> usize {
        self.layouts.len()
    }

    /// Whether nothing learnt elsewhere can bear on these cells, so that a guess among them
    /// cannot be avoided or bettered by waiting. Their number of mines must be certain.
    pub fn is_cut_off(&self) -> bool {
        self.cells.iter().all(|&cell| {
            let around = self.knowledge.undecided_around(cell as usize);
            around.iter().filter(|outsider| !self.cells.contains(outsider)).all(|&outsider| {
                let seen = self.mask_around(outsider);
                // With more than two layouts, outsiders would blur the numbers that tell them apart.
                matches!(self.layouts[..], [a, b] if (a & seen).count_ones() == (b & seen).count_ones())
            })
        })
    }

    /// The guess that wins most often, and its chance to. The `favourites` are tried first.
    /// Past the budget it is the best of those favourites that were searched, if any was.
    pub fn solve(
        &self,
        breadth: Breadth,
        favourites: &[usize],
        budget: &mut Budget,
    ) -> Option<(usize, f64)> {
        budget.spend(16 * self.layouts.len())?;
        let neighbours: Vec<u64> = self.cells.iter().map(|&cell| self.mask_around(cell)).collect();
        let favourites: Vec<usize> =
            favourites.iter().filter_map(|&cell| self.index(cell as u32)).collect();
        let (index, wins) = best_guess(&self.layouts, &neighbours, breadth, &favourites, budget)?;
        Some((self.cells[index] as usize, wins as f64 / self.layouts.len() as f64))
    }

    fn index(&self, cell: u32) -> Option<usize> {
        self.cells.iter().position(|&own| own == cell)
    }

    fn mask_around(&self, cell: u32) -> u64 {
        let around = self.knowledge.undecided_around(cell as usize);
        around.iter().filter_map(|&cell| self.index(cell)).fold(0, |mask, index| mask | 1 << index)
    }
}

/// Lists every way to add `counts[n]` mines to `blocks[n]`, whose cells take the bits from `first`.
fn lay(blocks: &[&[u32]], counts: &[u8], first: usize, layout: u64, layouts: &mut Vec<u64>) {
    let Some((block, blocks)) = blocks.split_first() else { return layouts.push(layout) };
    // Gosper's hack steps through the numbers that have as many bits set.
    let mut choice = (1u128 << counts[0]) - 1;
    while choice >> block.len() == 0 {
        lay(blocks, &counts[1..], first + block.len(), layout | (choice << first) as u64, layouts);
        let Some(lowest) = bits(choice as u64).next() else { break };
        let carried = choice + (1 << lowest);
        choice = carried | (choice ^ carried) >> (lowest + 2);
    }
}

/// The binomial coefficient, for `n` up to [`MOST_CELLS`].
fn choose(n: usize, k: usize) -> f64 {
    (0..k.min(n - k)).fold(1.0, |ways, i| ways * (n - i) as f64 / (i + 1) as f64)
}

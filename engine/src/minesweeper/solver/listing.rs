//! Lists the layouts of a few cells one by one, for the endgame search.

use super::budget::Budget;
use super::endgame::{MOST_CELLS, best_guess};
use super::knowledge::Knowledge;
use super::region::Region;
use super::sets::bits;

/// Some undecided cells, and every way to lay their mines.
pub struct Listing {
    cells: Vec<u32>,
    /// Bit `n` of a layout is a mine in `cells[n]`.
    layouts: Vec<u64>,
}

impl Listing {
    /// The layouts with `mines` in a region and some `loose` cells under no clue, unless there
    /// are more than `limit`, or too many cells.
    pub fn new(region: &Region, loose: &[u32], mines: usize, limit: usize) -> Option<Listing> {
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
        let mut layouts = Vec::with_capacity(total as usize);
        for (held, _) in shares() {
            region.tally.each_path(held, &mut |path| {
                let counts = [path, &[(mines - held) as u8]].concat();
                lay(&blocks, &counts, 0, 0, &mut layouts);
            });
        }
        Some(Listing { cells, layouts })
    }

    /// Whether nothing learnt elsewhere can bear on these cells, so that a guess among them
    /// cannot be avoided or bettered by waiting. Their number of mines must be certain.
    pub fn is_cut_off(&self, knowledge: &Knowledge) -> bool {
        self.cells.iter().all(|&cell| {
            let around = knowledge.undecided_around(cell as usize);
            around.iter().filter(|outsider| !self.cells.contains(outsider)).all(|&outsider| {
                let seen = self.mask_around(knowledge, outsider);
                // With more than two layouts, outsiders would blur the numbers that tell them apart.
                matches!(self.layouts[..], [a, b] if (a & seen).count_ones() == (b & seen).count_ones())
            })
        })
    }

    /// The guess that wins most often. `None` past the budget.
    pub fn solve(&self, knowledge: &Knowledge, budget: &mut Budget) -> Option<usize> {
        budget.spend(self.layouts.len() * self.cells.len())?;
        let neighbours: Vec<u64> =
            self.cells.iter().map(|&cell| self.mask_around(knowledge, cell)).collect();
        best_guess(&self.layouts, &neighbours, budget).map(|index| self.cells[index] as usize)
    }

    fn mask_around(&self, knowledge: &Knowledge, cell: u32) -> u64 {
        let around = knowledge.undecided_around(cell as usize);
        let indexes =
            around.iter().filter_map(|cell| self.cells.iter().position(|own| own == cell));
        indexes.fold(0, |mask, index| mask | 1 << index)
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

//! Finds a no-guess board wherever a small one exists, by playing all layouts at once.
//!
//! A cell that is safe in every layout left is opened, and its number splits them. Logic has
//! finished a layout that ends up alone, and is stuck on those that have no safe cell in common.
//! A set of cells is a word with a bit for each.

use gridplay_core::grid::Grid;
use gridplay_core::rng::Rng;
use gridplay_minesweeper::Options;

/// With this many cells there are at most 2.7 million layouts.
pub const MOST_CELLS: usize = 25;

/// The mine cells of a board that needs no guess after a click on `start`, if there is one.
pub fn no_guess(options: Options, seed: &str, start: usize) -> Option<Vec<usize>> {
    let Options { grid, mines, .. } = options;
    let all = (1 << grid.area()) - 1;
    let free = options.kept_clear(start).iter().fold(all, |free, cell| free & !(1 << cell));
    let mut layouts = Vec::new();
    deal(free, mines as u32, 0, &mut layouts);
    // The first click opens an area if any board lets it.
    let found = open(grid, &layouts, all, start, 0, &mut Rng::new("small board", seed))?;
    Some((0..grid.area()).filter(|cell| found >> cell & 1 != 0).collect())
}

/// Lists each way to add that many `mines` on `free` cells to those `laid`.
fn deal(mut free: u32, mines: u32, laid: u32, layouts: &mut Vec<u32>) {
    if mines == 0 {
        return layouts.push(laid);
    }
    for _ in mines..=free.count_ones() {
        let cell = free & free.wrapping_neg();
        free ^= cell;
        deal(free, mines - 1, laid | cell, layouts);
    }
}

/// One of the `layouts` that logic finishes once `cell` is open. Its numbers are tried from `first`.
fn open(
    grid: Grid,
    layouts: &[u32],
    closed: u32,
    cell: usize,
    first: usize,
    rng: &mut Rng,
) -> Option<u32> {
    let around = grid.neighbours(cell).fold(0_u32, |around, cell| around | 1 << cell);
    let (closed, numbers) = (closed & !(1 << cell), around.count_ones() as usize + 1);
    (first..first + numbers).find_map(|number| {
        let fits = |layout: &u32| (layout & around).count_ones() as usize == number % numbers;
        let left: Vec<u32> = layouts.iter().copied().filter(fits).collect();
        let safe = left.iter().fold(closed, |safe, layout| safe & !layout);
        match left[..] {
            [] => None,
            [only] => Some(only),
            _ if safe == 0 => None,
            _ => open(grid, &left, closed, safe.trailing_zeros() as usize, rng.below(9), rng),
        }
    })
}

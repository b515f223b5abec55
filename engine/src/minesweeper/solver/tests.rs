//! The endgame search against a plain one. The rest of the solver is tested through the game.

use super::budget::Budget;
use super::endgame::best_guess;
use crate::grid::Grid;
use crate::rng::Rng;

/// How many layouts the best play wins after opening `cell`, trying every cell at every turn.
fn wins_after(cell: usize, layouts: &[u64], neighbours: &[u64], opened: u64) -> usize {
    let opened = opened | 1 << cell;
    let wins_on = |number| {
        let shows = |mines: &u64| {
            mines >> cell & 1 == 0 && (mines & neighbours[cell]).count_ones() == number
        };
        let fitting: Vec<u64> = layouts.iter().copied().filter(shows).collect();
        if fitting.len() < 2 {
            return fitting.len();
        }
        let closed = (0..neighbours.len()).filter(|next| opened >> next & 1 == 0);
        closed.map(|next| wins_after(next, &fitting, neighbours, opened)).max().unwrap_or(0)
    };
    (0..=8).map(wins_on).sum()
}

#[test]
fn the_endgame_search_wins_as_many_layouts_as_trying_every_order_of_play() {
    let mut rng = Rng::new("test", "endgame");
    let mut searched = 0;
    for (rows, cols) in [(2, 4), (3, 3), (1, 8), (2, 3)].repeat(50) {
        let grid = Grid::new(rows, cols).unwrap();
        let cells = 0..grid.area();
        let neighbours: Vec<u64> =
            cells.clone().map(|cell| grid.neighbours(cell).map(|n| 1 << n).sum()).collect();
        let mines = 2 + rng.below(4) as u32;
        let layouts: Vec<u64> = (0..1u64 << grid.area())
            .filter(|layout| layout.count_ones() == mines && rng.below(3) > 0)
            .collect();
        // A guess is asked for only when no cell is safe.
        if layouts.iter().fold(0, |any, layout| any | layout).count_ones() as usize == grid.area() {
            let guess = best_guess(&layouts, &neighbours, &mut Budget::new(usize::MAX)).unwrap();
            let wins: Vec<usize> =
                cells.map(|cell| wins_after(cell, &layouts, &neighbours, 0)).collect();
            assert_eq!(Some(&wins[guess]), wins.iter().max(), "{rows}×{cols}: {layouts:?}");
            searched += 1;
        }
    }
    assert!(searched > 120);
}

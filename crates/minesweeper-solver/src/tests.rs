//! The endgame search against a plain one. The rest of the solver is tested through the game.

use gridplay_core::grid::Grid;
use gridplay_core::rng::Rng;

use super::budget::Budget;
use super::endgame::{Breadth, best_guess};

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
    let (mut searched, mut narrow, mut full) = (0, 0, 0);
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
            let search = |breadth, favourites: &[usize], steps| {
                best_guess(&layouts, &neighbours, breadth, favourites, &mut Budget::new(steps))
            };
            let wins: Vec<usize> =
                cells.map(|cell| wins_after(cell, &layouts, &neighbours, 0)).collect();
            let most = *wins.iter().max().unwrap();
            let favourites = [rng.below(grid.area()), rng.below(grid.area())];
            for favourites in [&[][..], &favourites] {
                let (guess, won) = search(Breadth::FULL, favourites, usize::MAX).unwrap();
                assert_eq!((wins[guess], won), (most, most), "{rows}×{cols}: {layouts:?}");
            }
            // A search that is narrow or cut short claims no more than its guess can win.
            for steps in [300, 3000, usize::MAX] {
                if let Some((guess, won)) = search(Breadth::NARROW, &favourites, steps) {
                    assert!(won <= wins[guess], "{rows}×{cols}: {layouts:?}");
                    narrow += if steps == usize::MAX { won } else { 0 };
                }
            }
            full += most;
            searched += 1;
        }
    }
    assert!(searched > 120);
    assert!(100 * narrow >= 95 * full, "a narrow search won {narrow} of {full}");
}

#[test]
fn the_endgame_search_finds_the_one_guess_that_unravels_a_thousand_layouts() {
    // Ten pairs of cells with a mine each. One lucky guess in the first pair wins.
    let layouts: Vec<u64> = (0..1 << 10)
        .map(|choices| (0..10).map(|pair| 1 << (2 * pair + (choices >> pair & 1))).sum())
        .collect();
    let mut neighbours = [0; 20];
    // Either cell of a pair shows which cell of the next pair is the mine.
    for cell in 0..18 {
        let next = (cell | 1) + 1;
        neighbours[cell] |= 1 << next;
        neighbours[next] |= 1 << cell;
    }
    for breadth in [Breadth::FULL, Breadth::NARROW] {
        let found = best_guess(&layouts, &neighbours, breadth, &[], &mut Budget::new(usize::MAX));
        assert!(matches!(found, Some((0 | 1, 512))), "{found:?}");
    }
}

use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_core::rng::Rng;
use gridplay_minesweeper::Face;
use gridplay_minesweeper_solver::{Probabilities, probabilities, probabilities_of};

use crate::plain::Puzzle;
use crate::positions::{lattice, small_games};

#[derive(Debug)]
struct Position {
    grid: Grid,
    faces: Vec<Face>,
    mines: Option<usize>,
}

#[track_caller]
fn assert_agrees(found: &Probabilities, expected: &[f64], position: &dyn std::fmt::Debug) {
    assert!(found.exact);
    for (&found, &expected) in found.values.iter().zip(expected) {
        let tolerance = if expected == 0.0 || expected == 1.0 { 0.0 } else { 1e-12 };
        assert!((found - expected).abs() <= tolerance, "{found} for {expected} in {position:?}");
    }
}

#[test]
fn probabilities_match_brute_force() {
    for game in small_games("probabilities").take(3000) {
        let view = game.view();
        let expected = Puzzle::of(view.grid, view.faces).chances_with(view.mines).unwrap();
        assert_agrees(&probabilities(&game).unwrap(), &expected, &view);
    }
}

#[test]
fn any_position_matches_brute_force_or_is_refused_because_no_layout_fits() {
    let mut rng = Rng::new("test", "any position");
    let (mut fitted, mut refused) = (0, 0);
    for _ in 0..6000 {
        let grid = Grid::new(1 + rng.below(3) as i64, 1 + rng.below(5) as i64).unwrap();
        let mines = (rng.below(3) > 0).then(|| rng.below(7));
        let mut face = |_| match rng.below(12) {
            0..3 => Face::open(rng.below(4) as u8),
            3 => Face::MINE,
            4 => Face::FLAGGED,
            _ => Face::HIDDEN,
        };
        let position = Position { grid, faces: (0..grid.area()).map(&mut face).collect(), mines };
        let mut puzzle = Puzzle::of(grid, &position.faces);
        let expected = match mines {
            Some(mines) => puzzle.chances_with(mines),
            None => puzzle.chances(|mines| 0.25f64.powi(mines as i32)),
        };
        let found = odds(&position, None);
        if let Some(expected) = expected {
            assert_agrees(&found.unwrap(), &expected, &position);
            fitted += 1;
        } else {
            assert_eq!(found.unwrap_err().code, Code::InvalidBoard, "{position:?}");
            refused += 1;
        }
    }
    assert!(fitted > 1000 && refused > 1000);
}

/// Copies of a region that holds one mine, in its middle cell, or two, at its ends.
fn many_regions(copies: usize, interior: usize) -> Position {
    let row = "H1H1H".repeat(copies) + &"H".repeat(interior);
    let grid = Grid::new(1, row.len() as i64).unwrap();
    Position { grid, faces: row.bytes().map(Face::drawn_as).collect(), mines: None }
}

#[test]
fn layouts_past_the_range_of_a_float_are_still_counted_exactly() {
    // With no interior, 1,500 mines mean that 300 of the 1,200 regions hold two.
    let found = odds(&many_regions(1200, 0), Some(1500)).unwrap();
    assert_agrees(&found, &[0.25, 0.0, 0.75, 0.0, 0.25].repeat(1200), &"no interior");

    let found = odds(&many_regions(1200, 500_000), Some(100_000)).unwrap();
    assert!(found.exact);
    assert!((found.values.iter().sum::<f64>() - 100_000.0).abs() < 1e-5);
}

#[test]
fn only_a_certain_cell_gets_0_or_1() {
    let mut found = odds(&many_regions(1200, 500_000), Some(1201)).unwrap().values;
    found.retain(|&risk| risk == 0.0 || risk == 1.0);
    assert_eq!(found, [0.0; 2400]);
}

#[test]
fn too_many_regions_give_a_close_estimate() {
    let found = odds(&many_regions(20_000, 0), Some(25_000)).unwrap();
    assert!(!found.exact);
    assert!((found.values[0] - 0.25).abs() < 1e-4 && (found.values[2] - 0.75).abs() < 1e-4);
}

#[test]
fn a_region_too_wide_to_count_gives_an_estimate_that_claims_nothing_false() {
    let game = lattice(61);
    let (view, layout) = (game.view(), game.layout().unwrap());
    let found = probabilities(&game).unwrap();
    assert!(!found.exact);
    for (cell, &risk) in found.values.iter().enumerate() {
        assert!((0.0..=1.0).contains(&risk) && risk != f64::from(u8::from(!layout.is_mine(cell))));
        if let Some(number) = view.faces[cell].adjacent() {
            let around: f64 = view.grid.neighbours(cell).map(|n| found.values[n]).sum();
            assert!((around - f64::from(number)).abs() < 0.1, "{around} around a {number}");
        }
    }
}

fn odds(position: &Position, mines: Option<i64>) -> Result<Probabilities> {
    probabilities_of(
        position.grid,
        &position.faces,
        mines.or(position.mines.map(|mines| mines as i64)),
    )
}

//! Whatever reads as a position gets a probability for each cell, or an error.
#![no_main]

use gridplay_minesweeper_solver::probabilities_of;
use gridplay_text::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(position) = Position::from_text(text) else { return };
    let area = position.grid.area();
    for mines in [None, Some(area as i64 / 5)] {
        if let Ok(found) = probabilities_of(position.grid, &position.faces, mines) {
            assert_eq!(found.values.len(), area);
            assert!(found.values.iter().all(|value| (0.0..=1.0).contains(value)));
        }
    }
});

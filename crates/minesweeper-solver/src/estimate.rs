//! Risks for a region too tangled to count, by iterative proportional fitting.

use super::clue::Clue;

/// An estimate proves nothing, so it keeps this far from 0 and 1.
const DOUBT: f64 = 1e-4;

/// Starts every cell at `density`, then scales the odds under each clue in turn towards its number.
pub fn estimate(clues: &[Clue], density: f64, sweeps: usize, risks: &mut [f64]) {
    for clue in clues {
        clue.cells.iter().for_each(|&cell| risks[cell as usize] = doubted(density));
    }
    for clue in (0..sweeps).flat_map(|_| clues) {
        let (size, mines) = (clue.cells.len() as f64, f64::from(clue.mines));
        let expected: f64 = clue.cells.iter().map(|&cell| risks[cell as usize]).sum();
        let (up, down) = (mines * (size - expected), (size - mines) * expected);
        for &cell in clue.cells.iter() {
            let risk = &mut risks[cell as usize];
            *risk = doubted(*risk * up / (*risk * up + (1.0 - *risk) * down));
        }
    }
}

/// The nearest risk that claims no certainty.
pub fn doubted(risk: f64) -> f64 {
    risk.clamp(DOUBT, 1.0 - DOUBT)
}

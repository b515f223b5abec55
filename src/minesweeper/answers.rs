//! The Minesweeper solver's answers, written for `js/games/minesweeper/solver.ts`.
//!
//! A float crosses as the digits of its bits: exact, and with no float formatting in the wasm.

use gridplay_core::error::Refusal;
use gridplay_core::grid::Grid;
use gridplay_core::save::to_json;
use gridplay_minesweeper::{Status, no_guess_failed};
use gridplay_minesweeper_solver::{
    self as solver, Advice, Gamble, Hint, Probabilities, ReviewedMove,
};
use gridplay_text::Position;

use crate::crossing::{Result, Thrown, digits};
use crate::host::napi;

const EARLIER: u8 = 2;
const NEW: u8 = 3;

#[napi]
pub fn probabilities_of(position: String, mines: Option<i64>) -> Result<String> {
    let position = Position::from_text(&position).thrown()?;
    let stated = position.mines.map(|mines| i64::try_from(mines).unwrap_or(i64::MAX));
    solver::probabilities_of(position.grid, &position.faces, mines.or(stated))
        .thrown()
        .map(written_probabilities)
}

/// A digit for whether they are exact, a digit for each cell, a space, and floats. A cell is 0, 1,
/// `NEW` for the next float, or `EARLIER` for the last one again.
pub fn written_probabilities(Probabilities { values, exact }: Probabilities) -> String {
    let mut floats = Vec::new();
    let cells = values.into_iter().map(|value| {
        if value == 0.0 || value == 1.0 {
            value as u8
        } else if floats.last() == Some(&value) {
            EARLIER
        } else {
            floats.push(value);
            NEW
        }
    });
    digits([u8::from(exact)].into_iter().chain(cells)) + " " + &written_floats(&floats)
}

/// As JSON.
pub fn written_hint(grid: Grid, hint: Option<Hint>) -> String {
    to_json(&hint.as_ref().map(|hint| {
        let (row, col) = grid.coordinates(hint.cell);
        let action = match hint.action {
            Advice::Reveal => "reveal",
            Advice::Flag => "flag",
            Advice::Unflag => "unflag",
        };
        let risk = written_floats(&[hint.risk]);
        (
            row,
            col,
            action,
            hint.is_certain(),
            risk,
            &hint.because,
            hint.uses_mine_count,
            &hint.mines,
        )
    }))
}

/// As JSON: the cell of each move, and apart from them the few that were not certain.
pub fn written_review(moves: &[ReviewedMove]) -> String {
    let cells: Vec<usize> = moves.iter().map(|played| played.cell).collect();
    let gambles = moves.iter().enumerate().filter_map(|(index, played)| {
        let Gamble { risk, best, is_needless, exact } = played.gamble?;
        Some((index, written_floats(&[risk]), best, is_needless, exact))
    });
    to_json(&(cells, gambles.collect::<Vec<_>>()))
}

/// Whether `autoplay` won, or nothing if the game had ended before.
pub fn played(outcome: std::result::Result<Status, Refusal>) -> Result<Option<bool>> {
    match outcome {
        Ok(status) => Ok(Some(status == Status::Won)),
        Err(Refusal::GameOver) => Ok(None),
        Err(_) => Err(no_guess_failed()).thrown(),
    }
}

/// Two digits a byte, the highest first.
fn written_floats(floats: &[f64]) -> String {
    let bytes = floats.iter().flat_map(|float| float.to_be_bytes());
    digits(bytes.flat_map(|byte| [byte >> 4, byte & 15]))
}

//! The Minesweeper solver's answers, written for `js/games/minesweeper/solver.ts`.

use gridplay_core::error::Refusal;
use gridplay_core::game::Game;
use gridplay_core::grid::Grid;
use gridplay_minesweeper::{Face, Status, no_guess_failed};
use gridplay_minesweeper_solver::{
    self as solver, Advice, Gamble, Minesweeper, Probabilities, ReviewedMove,
};

use crate::crossing::{Result, Thrown, digits};
use crate::host::{Digits, Value, all_or_nothing, napi, to_value};

const EARLIER: u8 = 2;
const NEW: u8 = 3;
const END: u8 = 4;

#[napi]
pub fn probabilities_of(
    rows: i64,
    cols: i64,
    letters: String,
    mines: Option<i64>,
) -> Result<Digits> {
    let grid = Grid::new(rows, cols).thrown()?;
    let mut faces: Vec<Face> = letters.bytes().map(Face::drawn_as).collect();
    faces.resize(grid.area(), Face::HIDDEN);
    let solve = || solver::probabilities_of(grid, &faces, mines);
    all_or_nothing(|| solve().map(written_probabilities)).thrown()
}

/// A digit for whether they are exact, one for each cell, `END`, and floats at two digits a byte. A
/// cell is 0, 1, `NEW` for the next float, or `EARLIER` for the last one again.
pub fn written_probabilities(Probabilities { values, exact }: Probabilities) -> Digits {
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
    let cells: Vec<u8> = cells.collect();
    let halves =
        floats.iter().flat_map(|float| float.to_be_bytes()).flat_map(|byte| [byte >> 4, byte & 15]);
    digits([u8::from(exact)].into_iter().chain(cells).chain([END]).chain(halves))
}

pub fn written_hint(game: &Minesweeper) -> Value {
    to_value(&solver::hint(game).as_mut().map(|hint| {
        let (row, col) = game.grid().coordinates(hint.cell);
        let kind = solver::reason(game, hint);
        let action = match hint.action {
            Advice::Reveal => "reveal",
            Advice::Flag => "flag",
            Advice::Unflag => "unflag",
        };
        (
            row,
            col,
            action,
            hint.is_certain(),
            hint.risk,
            &hint.because,
            hint.uses_mine_count,
            &hint.mines,
            kind.name(),
        )
    }))
}

/// As JSON: twice the cell of each move, plus 1 for a chord, and apart from them the few moves that
/// were not certain. Only those can open a mine.
pub fn written_review(moves: &[ReviewedMove]) -> Value {
    let cells: Vec<usize> =
        moves.iter().map(|played| 2 * played.cell + usize::from(played.is_chord)).collect();
    let gambles = moves.iter().enumerate().filter_map(|(index, played)| {
        let Gamble { risk, best, best_risk, is_needless, exact } = played.gamble?;
        Some((
            index,
            risk,
            best,
            best_risk,
            is_needless,
            exact,
            played.exploded,
            &played.wrong_flags,
        ))
    });
    to_value(&(cells, gambles.collect::<Vec<_>>()))
}

/// Whether `autoplay` won, or nothing if the game had ended before.
pub fn played(outcome: std::result::Result<Status, Refusal>) -> Result<Option<bool>> {
    match outcome {
        Ok(status) => Ok(Some(status == Status::Won)),
        Err(Refusal::GameOver) => Ok(None),
        Err(_) => Err(no_guess_failed()).thrown(),
    }
}

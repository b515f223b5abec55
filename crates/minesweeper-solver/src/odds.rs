//! The chance of a mine in each cell.

use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_core::phrase;
use gridplay_minesweeper::Face;

use crate::budget::Budget;
use crate::knowledge::Knowledge;
use crate::survey::Survey;

/// The work for one answer.
pub const ANSWER_STEPS: usize = 60_000_000;

/// The chance of a mine in each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Probabilities {
    /// By cell. Exactly 0 or 1 only where that is proven, exact or not.
    pub values: Vec<f64>,
    /// False if the position was past the bound on work, so that some values are estimates.
    pub exact: bool,
}

/// The chances in a position. Given its number of `mines`, every layout that fits is equally
/// likely; without it, each cell was a mine with one chance in five before the numbers were read.
pub fn probabilities_of_faces(
    grid: Grid,
    faces: &[Face],
    mines: Option<usize>,
) -> Result<Probabilities> {
    let mut knowledge = Knowledge::of(grid, faces);
    knowledge.deduce();
    let survey =
        Survey::new(&knowledge, mines, &mut Budget::new(ANSWER_STEPS)).ok_or_else(|| {
            let count = mines.map_or(String::new(), |mines| phrase!(" with {} mines", mines));
            Code::InvalidBoard
                .error(phrase!("no layout{} fits the numbers of this position", &count))
        })?;
    Ok(Probabilities { values: survey.risks, exact: survey.exact })
}

/// The same, for a number of `mines` as a caller gave it.
pub fn probabilities_of(grid: Grid, faces: &[Face], mines: Option<i64>) -> Result<Probabilities> {
    let check = |mines: i64| {
        let message = || phrase!("mines must be at least 0, got {}", mines);
        let mines = u64::try_from(mines).map_err(|_| Code::InvalidArgument.error(message()))?;
        Ok(usize::try_from(mines).unwrap_or(usize::MAX))
    };
    probabilities_of_faces(grid, faces, mines.map(check).transpose()?)
}

//! The jobs of a game of Minesweeper.

use gridplay_engine::error::Result;
use gridplay_engine::game::Game;
use gridplay_engine::minesweeper::Minesweeper;

use super::Job;

/// The mines for a first reveal of the job's row and column.
pub fn lay_mines(job: &Job) -> Result<String> {
    let game = Minesweeper::load(job.saved)?;
    let start = game.grid().cell(job.integer(0), job.integer(1))?;
    // No time limit may end it, since finding nothing counts as there being nothing to find.
    Ok(game.find_mines(start, job.is_aborted))
}

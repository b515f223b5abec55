//! The jobs of a game of Minesweeper.

use gridplay_core::error::Result;
use gridplay_core::game::Game;
use gridplay_core::save::to_json;
use gridplay_minesweeper_solver::{self as solver, Minesweeper};

use super::Job;
use crate::minesweeper::answers::written_review;

/// The mines for a first reveal of the job's row and column.
pub fn lay_mines(job: &Job) -> Result<String> {
    let game = Minesweeper::load(job.saved)?;
    let start = game.grid().cell(job.integer(0), job.integer(1))?;
    // No time limit may end it, since finding nothing counts as there being nothing to find.
    Ok(game.find_mines(start, job.is_aborted))
}

/// A verdict on each reveal and chord. It reports `[done, total]` at each whole percent.
pub fn review(job: &Job) -> Result<String> {
    let moves = solver::review(&Minesweeper::load(job.saved)?, &mut |done, total| {
        if done * 100 / total > (done - 1) * 100 / total {
            (job.report)(to_json(&(done, total)));
        }
        !(job.is_aborted)()
    });
    Ok(written_review(&moves))
}

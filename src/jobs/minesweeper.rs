//! The jobs of a game of Minesweeper.

use crate::host::{Value, to_value};
use gridplay_core::error::Result;
use gridplay_core::game::Game;
use gridplay_minesweeper_solver::{self as solver, Minesweeper};

use super::Job;
use crate::minesweeper::answers::written_review;

/// The mines for a first reveal of the job's row and column, as the one text of a list.
pub fn lay_mines(job: &Job) -> Result<Value> {
    let game = job.game::<Minesweeper>()?;
    let start = game.grid().cell(job.integer(0), job.integer(1))?;
    // No time limit may end it, since finding nothing counts as there being nothing to find.
    Ok(to_value(&[game.find_mines(start, job.is_aborted)]))
}

/// A verdict on each reveal and chord. It reports `[done, total]` at each whole percent.
pub fn review(job: &Job) -> Result<Value> {
    let moves = solver::review(&job.game::<Minesweeper>()?, &mut |done, total| {
        if done * 100 / total > (done - 1) * 100 / total {
            (job.report)(to_value(&(done, total)));
        }
        !(job.is_aborted)()
    });
    Ok(written_review(&moves))
}

//! The searches of an in-a-row game, which answer in JSON.

use gridplay_engine::error::Result;
use gridplay_engine::game::Game;
use gridplay_engine::in_a_row::InARow;
use gridplay_engine::in_a_row::search::{Budget, Level, Searcher};
use gridplay_engine::save::to_json;

use super::Job;

pub fn answer(job: &Job, searcher: &mut Searcher) -> Result<String> {
    let game = InARow::load(job.saved)?;
    let must_stop = || job.must_stop();
    let work = if job.time_ms.is_some() { u64::MAX } else { Budget::DEFAULT_WORK };
    let budget = &mut Budget::new(work, &must_stop);
    Ok(match job.task {
        "solve" => to_json(&game.solve(searcher, budget)),
        "analyze" => to_json(&game.analyze(searcher, budget)),
        _ => to_json(&game.best_move(searcher, Level::new(job.integer(0))?, job.seed, budget)),
    })
}

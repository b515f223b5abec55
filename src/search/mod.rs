//! Searches. A question and its answer are JSON, so that they can travel to another thread.

#[cfg(not(target_family = "wasm"))]
pub mod thread;
#[cfg(target_family = "wasm")]
pub mod worker;

use gridplay_engine::error::{Code, Result};
use gridplay_engine::game::Game;
use gridplay_engine::in_a_row::InARow;
use gridplay_engine::in_a_row::search::{Budget, Level, Searcher};
use gridplay_engine::save::{from_json, to_json};
use serde::Deserialize;

/// `Question` in `js/jobs/lane.ts`.
#[derive(Deserialize)]
struct Question {
    task: String,
    saved: String,
    level: i64,
    seed: String,
    timed: bool,
}

/// The answer as JSON. The caller has checked the question, so a fault in it is a bug: its text
/// is returned in place of JSON.
fn answer(searcher: &mut Searcher, question: &str, stop: &dyn Fn() -> bool) -> String {
    search(searcher, question, stop).unwrap_or_else(|error| error.message)
}

fn search(searcher: &mut Searcher, question: &str, stop: &dyn Fn() -> bool) -> Result<String> {
    let Question { task, saved, level, seed, timed } = from_json(question, Code::InvalidArgument)?;
    let game = InARow::load(&saved)?;
    let budget = &mut Budget::new(if timed { u64::MAX } else { Budget::DEFAULT_WORK }, stop);
    Ok(match task.as_str() {
        "solve" => to_json(&game.solve(searcher, budget)),
        "analyze" => to_json(&game.analyze(searcher, budget)),
        _ => to_json(&game.best_move(searcher, Level::new(level)?, &seed, budget)),
    })
}

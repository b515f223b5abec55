//! Work that runs off the calling thread. A job brings its game as a save, and answers with a value.

#[cfg(feature = "minesweeper")]
mod minesweeper;
#[cfg(feature = "search")]
mod search;

use gridplay_core::error::{Code, Result};
use gridplay_core::recording::Recordable;
use gridplay_core::save;

use crate::host::{Json, Value};

/// `Job` in `js/runtime/jobs/lane.ts`, with what its thread or worker adds.
pub struct Job<'a> {
    pub task: &'a str,
    pub saved: &'a Json,
    pub seed: &'a str,
    /// The task's other arguments.
    pub numbers: &'a [f64],
    /// A time limit, which replaces the task's fixed budget of work.
    pub time_ms: Option<f64>,
    pub elapsed_ms: &'a dyn Fn() -> f64,
    /// Never true in a worker, which an abort ends.
    pub is_aborted: &'a dyn Fn() -> bool,
    /// Sends word of progress to the caller.
    pub report: &'a dyn Fn(Value),
}

/// The memory that a thread or worker keeps from one job to the next.
#[derive(Default)]
pub struct Tables {
    #[cfg(feature = "search")]
    searcher: gridplay_in_a_row_search::Searcher,
}

#[cfg(target_family = "wasm")]
impl Tables {
    /// A book or a network, for which only the search has a use.
    pub fn take_data(&mut self, _data: &[u8]) -> Result<()> {
        #[cfg(feature = "search")]
        self.searcher.take_data(_data)?;
        Ok(())
    }
}

impl Job<'_> {
    pub fn answer(&self, tables: &mut Tables) -> Result<Value> {
        match self.task {
            #[cfg(feature = "minesweeper")]
            "layMines" => minesweeper::lay_mines(self),
            #[cfg(feature = "minesweeper")]
            "reviewMinesweeper" => minesweeper::review(self),
            #[cfg(feature = "search")]
            "bestMove" | "solve" | "analyze" | "evaluate" => {
                search::answer(self, &mut tables.searcher)
            }
            #[cfg(feature = "search")]
            "reviewInARow" => search::review(self, &mut tables.searcher),
            _ => Err(Code::InvalidArgument.error("there is no such job")),
        }
    }

    fn game<G: Recordable>(&self) -> Result<G> {
        save::read(self.saved).map(|(game, _)| game)
    }

    /// Whether the job is aborted or out of time.
    fn must_stop(&self) -> bool {
        (self.is_aborted)() || self.time_ms.is_some_and(|limit| (self.elapsed_ms)() >= limit)
    }

    fn integer(&self, index: usize) -> i64 {
        self.numbers.get(index).map_or(0, |&number| number as i64)
    }
}

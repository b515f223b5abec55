//! The searches of an in-a-row game.

use std::num::NonZero;

use crate::host::{Value, to_value};
use gridplay_core::error::Result;
use gridplay_in_a_row::{InARow, Move};
use gridplay_in_a_row_search::{Budget, Level, Review, Searched, Searcher};

use super::Job;

/// The numbers of `bestMove` are its level and, if it has one, the time after which it gives up the
/// rest of its fixed work.
pub fn answer(job: &Job, searcher: &mut Searcher) -> Result<Value> {
    let game = job.game::<InARow>()?;
    let is_overdue = |&most_ms: &f64| (job.elapsed_ms)() >= most_ms;
    let must_stop = || job.must_stop() || job.numbers.get(1).is_some_and(is_overdue);
    let work = if job.time_ms.is_some() { u64::MAX } else { Budget::DEFAULT_WORK };
    let budget = &mut Budget::new(work, &must_stop);
    Ok(match job.task {
        "solve" => to_value(&game.solve(searcher, budget)),
        "analyze" => to_value(&game.analyze(searcher, budget)),
        "evaluate" => {
            let lines = usize::try_from(job.integer(0)).unwrap_or(usize::MAX);
            let lines = NonZero::new(lines).unwrap_or(NonZero::<usize>::MIN);
            let report = &mut |evaluation: &_| (job.report)(to_value(evaluation));
            to_value(&game.evaluate(searcher, lines, budget, report))
        }
        _ => match game.best_move(searcher, Level::new(job.integer(0))?, job.seed, budget) {
            // A bare string would be taken for JSON.
            Some(Move::Swap) => to_value(&["swap"]),
            Some(Move::Defer) => to_value(&["defer"]),
            other => to_value(&other.and_then(Move::cell)),
        },
    })
}

/// The job's number, if it has one, is the time for each move. It reports how many moves are
/// marked, from none on.
pub fn review(job: &Job, searcher: &mut Searcher) -> Result<Value> {
    let game = job.game::<InARow>()?;
    let move_ms = job.numbers.first().copied();
    let mut review = Review::new(game.board(), searcher);
    let total = review.moves_left();
    let report = |left: usize| (job.report)(to_value(&(total - left, total)));
    if total > 0 {
        report(total);
    }
    while review.moves_left() > 0 && !(job.is_aborted)() {
        let (start, left) = ((job.elapsed_ms)(), review.moves_left());
        // A limit on the whole job is shared out, so that the opening is not left without time.
        let share = (job.time_ms.unwrap_or(f64::INFINITY) - start) / left as f64;
        let end = start + move_ms.map_or(share, |ms| ms.min(share));
        let must_stop = || (job.is_aborted)() || (job.elapsed_ms)() >= end;
        review.go_on(move_ms.map(|_| u64::MAX), &mut Budget::new(u64::MAX, &must_stop));
        if review.moves_left() < left {
            report(review.moves_left());
        }
    }
    Ok(to_value(&review.finish(game.winner())))
}

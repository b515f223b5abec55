//! Jobs on wasm. They run in an instance of their own, which is thrown away if one fails.

use std::cell::RefCell;

use super::{js, napi};
use crate::crossing::{Result, Thrown};
use crate::jobs::{Job, Tables};

thread_local! {
    static TABLES: RefCell<Tables> = RefCell::default();
}

#[napi]
fn answer(
    weights: &[u8],
    task: String,
    saved: String,
    seed: String,
    numbers: &[f64],
    time_ms: Option<f64>,
) -> Result<String> {
    let start = js::now();
    let job = Job {
        task: &task,
        saved: &saved,
        seed: &seed,
        numbers,
        time_ms,
        elapsed_ms: &|| js::now() - start,
        is_aborted: &|| false,
        report: &|text| js::report(text.as_ptr(), text.len()),
    };
    TABLES
        .with_borrow_mut(|tables| {
            if !weights.is_empty() {
                tables.take_weights(weights)?;
            }
            job.answer(tables)
        })
        .thrown()
}

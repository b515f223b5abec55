//! Jobs on wasm. They run in an instance of their own, which is thrown away if one fails.

use std::cell::{Cell, RefCell};

use super::{Json, Value, js, napi};
use crate::crossing::{Result, Thrown};
use crate::jobs::{Job, Tables};

/// On Cloudflare the clock stands still while code runs. A search reads it after more work than this
/// takes anywhere, so by this count a time limit still ends there.
const LEAST_MS_PER_READING: f64 = 0.05;

thread_local! {
    static TABLES: RefCell<Tables> = RefCell::default();
}

#[napi]
fn answer(
    data: &[u8],
    task: String,
    saved: Json,
    seed: String,
    numbers: &[f64],
    time_ms: Option<f64>,
) -> Result<Value> {
    let (start, readings) = (js::now(), Cell::new(0.0));
    let elapsed_ms = &|| {
        readings.set(readings.get() + 1.0);
        (js::now() - start).max(readings.get() * LEAST_MS_PER_READING)
    };
    let job = Job {
        task: &task,
        saved: &saved,
        seed: &seed,
        numbers,
        time_ms,
        elapsed_ms,
        is_aborted: &|| false,
        report: &|_| js::report(),
    };
    TABLES
        .with_borrow_mut(|tables| {
            if !data.is_empty() {
                tables.take_data(data)?;
            }
            job.answer(tables)
        })
        .thrown()
}

//! Jobs in Node, on a thread of their own.
//!
//! On libuv's pool, a long search would hold up the caller's file and DNS work, and `process.exit()`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};
use std::time::Instant;

use napi::bindgen_prelude::{FnArgs, Function};
use napi::threadsafe_function::ThreadsafeFunctionCallMode::NonBlocking;
use napi_derive::napi;

use crate::jobs::{Job, Tables};

/// `progress`, `answer` or the code of an error, and the text that goes with it.
type Word = FnArgs<(&'static str, String)>;

/// Runs one job at a time, and keeps its tables from one to the next.
#[napi]
#[derive(Default)]
pub struct JobThread {
    tables: Arc<Mutex<Tables>>,
    stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

#[napi]
impl JobThread {
    #[napi(constructor)]
    pub fn new() -> Self {
        JobThread::default()
    }

    /// One callback hears the progress and the end, so that they arrive in order.
    #[napi]
    pub fn start(
        &mut self,
        #[napi(ts_arg_type = "(kind: string, text: string) => void")] hear: Function<Word, ()>,
        task: String,
        saved: String,
        seed: String,
        numbers: &[f64],
        time_ms: Option<f64>,
    ) -> napi::Result<()> {
        let start = Instant::now();
        self.finish();
        self.stopped.store(false, Ordering::Relaxed);
        let hear = hear.build_threadsafe_function().build()?;
        let (tables, stopped, numbers) =
            (self.tables.clone(), self.stopped.clone(), numbers.to_vec());
        self.thread = Some(Builder::new().name("gridplay job".to_owned()).spawn(move || {
            let tell = |kind, text| {
                hear.call((kind, text).into(), NonBlocking);
            };
            let job = Job {
                task: &task,
                saved: &saved,
                seed: &seed,
                numbers: &numbers,
                time_ms,
                elapsed_ms: &|| start.elapsed().as_secs_f64() * 1e3,
                is_aborted: &|| stopped.load(Ordering::Relaxed),
                report: &|text| tell("progress", text),
            };
            match job.answer(&mut tables.lock().unwrap_or_else(PoisonError::into_inner)) {
                Ok(answer) => tell("answer", answer),
                Err(error) => tell(error.code.name(), error.to_string()),
            }
        })?);
        Ok(())
    }

    /// Makes a running job answer at once.
    #[napi]
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Frees the tables.
    #[napi]
    pub fn rest(&mut self) {
        *self = JobThread::default();
    }

    fn finish(&mut self) {
        self.stop();
        drop(self.thread.take().map(JoinHandle::join));
    }
}

/// A worker thread that is terminated takes its job along.
impl Drop for JobThread {
    fn drop(&mut self) {
        self.finish();
    }
}

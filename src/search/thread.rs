//! Searches in Node, on a thread of their own.
//!
//! On libuv's pool, a long search would hold up the caller's file and DNS work, and `process.exit()`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{Builder, JoinHandle};
use std::time::Instant;

use gridplay_engine::in_a_row::search::Searcher;
use napi::Env;
use napi::bindgen_prelude::Object;
use napi_derive::napi;

/// Runs one search at a time, and keeps its tables from one to the next.
#[napi]
#[derive(Default)]
pub struct SearchThread {
    searcher: Arc<Mutex<Searcher>>,
    stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

#[napi]
impl SearchThread {
    #[napi(constructor)]
    pub fn new() -> Self {
        SearchThread::default()
    }

    #[napi(ts_return_type = "Promise<string>")]
    pub fn answer<'env>(
        &mut self,
        env: &'env Env,
        question: String,
        time_ms: f64,
    ) -> napi::Result<Object<'env>> {
        let start = Instant::now();
        self.finish();
        self.stopped.store(false, Ordering::Relaxed);
        let (deferred, promise) = env.create_deferred()?;
        let (searcher, stopped) = (self.searcher.clone(), self.stopped.clone());
        self.thread = Some(Builder::new().name("gridplay search".to_owned()).spawn(move || {
            let stop = || {
                stopped.load(Ordering::Relaxed) || start.elapsed().as_secs_f64() * 1e3 >= time_ms
            };
            let mut searcher = searcher.lock().unwrap_or_else(PoisonError::into_inner);
            let answer = super::answer(&mut searcher, &question, &stop);
            deferred.resolve(move |_| Ok(answer));
        })?);
        Ok(promise)
    }

    /// Makes a running search answer at once.
    #[napi]
    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Frees the tables.
    #[napi]
    pub fn rest(&mut self) {
        *self = SearchThread::default();
    }

    fn finish(&mut self) {
        self.stop();
        drop(self.thread.take().map(JoinHandle::join));
    }
}

/// A worker thread that is terminated takes its search along.
impl Drop for SearchThread {
    fn drop(&mut self) {
        self.finish();
    }
}

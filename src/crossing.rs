//! How results cross into JavaScript.
//!
//! What crosses with every move is a number or an ASCII string. Objects are slow to build through
//! Node-API, and a typed array made here is freed by a finalizer, which waits for the event loop.

use gridplay_core::changes::Moved;
use gridplay_core::error::Error;

use crate::host::{self, Either};

/// A result whose error reaches JavaScript with the engine's code as its `code`.
pub type Result<T> = std::result::Result<T, host::Error>;

pub trait Thrown<T> {
    /// Makes the engine's error one that JavaScript can catch.
    fn thrown(self) -> Result<T>;
}

impl<T> Thrown<T> for std::result::Result<T, Error> {
    fn thrown(self) -> Result<T> {
        self.map_err(|error| host::Error::new(error.code.name(), error.message))
    }
}

/// Numbers below 64, each as the character that many places after `0`.
pub fn digits(values: impl Iterator<Item = u8>) -> String {
    String::from_utf8(values.map(|value| b'0' + value).collect()).unwrap_or_default()
}

/// A move's result as `js/core/move-result.ts` reads it: the only cell that changed, the name of a
/// refusal, or six [`digits`] for each run of changed cells, highest first.
pub fn moved(moved: Moved) -> Either<u32, String> {
    let changes = match moved {
        Ok(changes) => changes,
        Err(refusal) => return Either::B(refusal.name().to_owned()),
    };
    match changes.runs() {
        [run] if run.cells().len() == 1 => Either::A(run.cells().start as u32),
        runs => {
            let sixes = |bits: u32| [30, 24, 18, 12, 6, 0].map(|shift| (bits >> shift) as u8 & 63);
            let values: Vec<_> = runs.iter().map(|run| sixes(run.0)).collect();
            Either::B(digits(values.into_flattened().into_iter()))
        }
    }
}

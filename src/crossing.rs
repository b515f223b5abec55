//! How results cross into JavaScript. What crosses with every move is a number or digits, as objects
//! are slow to build through Node-API.

use gridplay_core::changes;
use gridplay_core::error::Error;

use crate::host::{self, Digits, Either};

/// A result whose error reaches JavaScript with the engine's code as its `code`.
pub type Result<T> = std::result::Result<T, host::Error>;

pub trait Thrown<T> {
    /// Makes the engine's error one that JavaScript can catch.
    fn thrown(self) -> Result<T>;
}

impl<T> Thrown<T> for std::result::Result<T, Error> {
    fn thrown(self) -> Result<T> {
        self.map_err(host::to_error)
    }
}

/// Numbers below 64, each as the character that many places after `0`.
pub fn digits(values: impl Iterator<Item = u8>) -> Digits {
    host::to_digits(values.map(|value| b'0' + value).collect())
}

/// A move's result as `js/core/move-result.ts` reads it: the only cell that changed, the name of a
/// refusal, or six [`digits`] for each run of changed cells, highest first.
pub type Moved = Either<u32, Either<String, Digits>>;

pub fn moved(moved: changes::Moved) -> Moved {
    let changes = match moved {
        Ok(changes) => changes,
        Err(refusal) => return Either::B(Either::A(refusal.name().to_owned())),
    };
    match changes.runs() {
        [run] if run.cells().len() == 1 => Either::A(run.cells().start as u32),
        runs => {
            let six =
                |bits: u32| [30, 24, 18, 12, 6, 0].map(|shift| b'0' + (bits >> shift) as u8 % 64);
            let letters: Vec<_> = runs.iter().map(|run| six(run.0)).collect();
            Either::B(Either::B(host::to_digits(letters.into_flattened())))
        }
    }
}

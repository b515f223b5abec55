//! Makes sure of memory before it is needed.
//!
//! WebAssembly cannot unwind, so a call that ran out half way would leave its game broken and its
//! blocks lost. Every call therefore asks first for the most that it may take. The room is only
//! reserved, and its pages are never touched.

use crate::error::{Code, Error, Result};

/// For each cell: what a step takes for its lists of changes, as they double.
pub const TO_PLAY: usize = 48;
/// For each cell: what a game, a snapshot, a save or a copy takes.
pub const TO_READ: usize = 8;
/// For each step of a history and each attempt of a recording: its copy, and its text in a save.
pub const PER_STEP: usize = 96;
/// For each byte or character that a caller passes: what is built from it.
pub const PER_INPUT: usize = 16;
/// For what does not grow with a game.
pub const SPARE: usize = 1 << 16;

/// Checks that a block of so many bytes could be had, with some to [`SPARE`].
#[inline]
pub fn check(bytes: usize) -> Result<()> {
    if cfg!(target_family = "wasm") { probe(bytes.saturating_add(SPARE)) } else { Ok(()) }
}

#[inline(never)]
fn probe(bytes: usize) -> Result<()> {
    let mut block = Vec::<u8>::new();
    let reserved = block.try_reserve_exact(bytes);
    std::hint::black_box(block);
    reserved.map_err(|_| exhausted())
}

/// The error for a call that found too little memory.
pub fn exhausted() -> Error {
    Code::TooLarge.error(
        "there is not enough WebAssembly memory for this; dispose() of large games frees some",
    )
}

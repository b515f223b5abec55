//! Makes sure of memory before it is needed.
//!
//! WebAssembly cannot unwind, so a call that ran out half way would leave its game broken and its
//! blocks lost. Every call therefore asks first for the most that it may take. The room is only
//! reserved, and its pages are never touched.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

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

/// Checks that so many bytes could be had, with some to [`SPARE`].
#[inline]
pub fn check(bytes: usize) -> Result<()> {
    if cfg!(target_family = "wasm") { probe(bytes.saturating_add(SPARE)) } else { Ok(()) }
}

/// Checks that a new game would leave room for its own steps, and to read or save any other.
#[inline]
pub fn check_new_game(cells: usize) -> Result<()> {
    static MOST_CELLS: AtomicUsize = AtomicUsize::new(0);
    if cfg!(target_family = "wasm") {
        let most_cells = MOST_CELLS.load(Relaxed).max(cells);
        check(cells * TO_READ + (cells * TO_PLAY).max(most_cells * TO_READ) + SPARE)?;
        MOST_CELLS.store(most_cells, Relaxed);
    }
    Ok(())
}

/// Much memory is asked for in quarters. No one list takes more, and games may lie between them.
#[inline(never)]
fn probe(bytes: usize) -> Result<()> {
    let mut blocks = [const { Vec::<u8>::new() }; 4];
    let count = if bytes > 1 << 20 { blocks.len() } else { 1 };
    let has_room =
        blocks[..count].iter_mut().all(|block| block.try_reserve_exact(bytes / count).is_ok());
    std::hint::black_box(&blocks);
    if has_room { Ok(()) } else { Err(exhausted()) }
}

/// The error for a call that found too little memory.
pub fn exhausted() -> Error {
    Code::TooLarge.error(
        "there is not enough WebAssembly memory for this; dispose() of large games frees some",
    )
}

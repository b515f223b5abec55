//! Makes sure of memory before it is needed.
//!
//! WebAssembly cannot unwind, so a call that ran out half way would leave its game broken and its
//! blocks lost. Every call therefore asks first for the most that it may take. The room is only
//! reserved, and its pages are never touched.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::error::{Code, Error, Result};

/// The most that a kind of call takes, in bytes.
#[derive(Clone, Copy)]
pub struct Need {
    /// For each cell of the board.
    pub per_cell: usize,
    /// For each step of the history.
    pub per_step: usize,
}

/// A game's board, a snapshot, or a list of cells.
pub const TO_READ: Need = Need { per_cell: 8, per_step: 0 };
/// A save or a copy. It is less than a step needs, so a game that can go no further can be saved.
pub const TO_COPY: Need = Need { per_cell: 8, per_step: 16 };
/// A step: its lists of changes, and the history as it doubles.
pub const TO_PLAY: Need = Need { per_cell: 32, per_step: 24 };
/// For each attempt of a recording, which has 100,000 at most: their list as it doubles.
pub const PER_ATTEMPT: usize = 64;
/// For each byte or character that a caller passes: what is built from it.
pub const PER_INPUT: usize = 16;
/// For what does not grow with a game.
pub const SPARE: usize = 1 << 16;

/// Of wasm memory.
const PAGE: usize = 1 << 16;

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
        let for_later = (cells * TO_PLAY.per_cell).max(most_cells * TO_COPY.per_cell);
        check(cells * TO_READ.per_cell + for_later + SPARE + 4 * PAGE)?;
        MOST_CELLS.store(most_cells, Relaxed);
    }
    Ok(())
}

/// Much memory is asked for in quarters. No one list takes more, and games may lie between them.
#[inline(never)]
fn probe(bytes: usize) -> Result<()> {
    let mut blocks = [const { Vec::<u8>::new() }; 4];
    // In whole pages. The allocator writes at a block's end, so an end that moved with every
    // step would make all the room resident.
    let (count, size) = if bytes > 1 << 20 {
        (blocks.len(), (bytes / 4).next_multiple_of(PAGE))
    } else {
        (1, bytes)
    };
    let has_room = blocks[..count].iter_mut().all(|block| block.try_reserve_exact(size).is_ok());
    std::hint::black_box(&blocks);
    if has_room { Ok(()) } else { Err(exhausted()) }
}

/// The error for a call that found too little memory.
pub fn exhausted() -> Error {
    Code::TooLarge.error(
        "there is not enough WebAssembly memory for this; dispose() of large games frees some",
    )
}

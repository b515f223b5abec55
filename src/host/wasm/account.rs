//! Makes a call that runs out of memory fail as a whole: no game changes, and nothing leaks.
//!
//! A call that only reads, or makes a game, has changed nothing yet, so all that it allocated is
//! freed. A call that changes a game first makes sure of room for the worst case. Where that
//! cannot be had or known, it changes a copy, and the original comes back if it fails.

use std::cell::Cell;
use std::mem::{forget, replace};

use super::{Env, allocator, js};

/// What steps may allocate: for each cell, their lists of changes; for each byte that the game
/// holds, its vectors as they double. Room is only reserved, so its pages are never touched.
const STEP_BYTES_PER_CELL: usize = 48;
const STEP_BYTES_PER_BYTE: usize = 8;
/// What a new game leaves free for each cell, so that it can be read, saved and played.
const SPARE_BYTES_PER_CELL: usize = 8;
const SPARE_BYTES: usize = 1 << 16;

/// Ends a change to a copy. It is told whether the call has failed.
type Settle = Box<dyn FnOnce(bool)>;

thread_local! {
    static IN_USE_BEFORE: Cell<usize> = const { Cell::new(0) };
    /// Of the game that the call changes.
    static ACCOUNT: Cell<Option<*mut Account>> = const { Cell::new(None) };
    static SETTLE: Cell<Option<Settle>> = const { Cell::new(None) };
}

/// The bytes that one game holds.
pub struct Account(usize);

impl Account {
    pub const EMPTY: Account = Account(0);

    pub fn before_holding(&mut self, _: &Env, cells: usize) {
        if cells > 0 && !allocator::has_room(SPARE_BYTES + SPARE_BYTES_PER_CELL * cells) {
            fail_call();
        }
        ACCOUNT.set(Some(self));
    }

    pub fn before_steps<G: Clone + 'static>(&mut self, cells: usize, game: &mut G) {
        let growth = self.0.saturating_mul(STEP_BYTES_PER_BYTE);
        self.reserve(growth.saturating_add(STEP_BYTES_PER_CELL * cells), game);
    }

    /// One step that changes a few cells can only double each vector, once.
    pub fn before_small_step<G: Clone + 'static>(&mut self, game: &mut G) {
        self.reserve(self.0.saturating_mul(2), game);
    }

    fn reserve<G: Clone + 'static>(&mut self, bytes: usize, game: &mut G) {
        if allocator::has_room(bytes.saturating_add(SPARE_BYTES)) {
            ACCOUNT.set(Some(self));
        } else {
            self.before_any_change(game);
        }
    }

    #[inline(never)]
    pub fn before_any_change<G: Clone + 'static>(&mut self, game: &mut G) {
        if ACCOUNT.get().is_some() {
            return;
        }
        let (copy, place) = (game.clone(), &raw mut *game);
        // SAFETY: the original has two owners until the copy takes its place. Only the allocation
        // of the box can fail in between, and a failure drops nothing.
        let original = unsafe { place.read() };
        SETTLE.set(Some(Box::new(move |has_failed| {
            if has_failed {
                // SAFETY: the place outlives the call. The copy's blocks are freed with the call's.
                unsafe { place.write(original) }
            }
        })));
        forget(replace(game, copy));
        ACCOUNT.set(Some(self));
    }
}

pub fn begin_call() {
    // JavaScript may have thrown through the last call, whose game may be gone by now.
    ACCOUNT.set(None);
    forget(SETTLE.take());
    allocator::keep_recent();
    IN_USE_BEFORE.set(allocator::in_use());
}

pub fn end_call() {
    if let Some(settle) = SETTLE.take() {
        settle(false);
    }
    if let Some(account) = ACCOUNT.take() {
        let kept = allocator::in_use().wrapping_sub(IN_USE_BEFORE.get());
        // SAFETY: the account outlives the call.
        unsafe { (*account).0 = (*account).0.wrapping_add(kept) }
    }
}

pub fn fail_call() -> ! {
    let (account, settle) = (ACCOUNT.take(), SETTLE.take());
    // A game that was changed in place may own some of the call's blocks.
    if account.is_none() || settle.map(|settle| settle(true)).is_some() {
        // SAFETY: no game owns them, and the call never goes on.
        unsafe { allocator::free_recent() };
    }
    js::out_of_memory()
}

//! The transposition table. Entries hold whole keys, so a look-up is never wrong.
//!
//! It starts small and doubles as it fills: an easy position stays within the processor's cache
//! and leaves next to nothing to clear.
//!
//! ```text
//! | key | log2 of the work: 6 bits | is a lower bound: 1 bit | score + 64: 7 bits |
//! ```

use super::bitboard::Bitboard;
use super::bits::Bits;
use crate::memory_hints;

/// The bits of an entry that are not its key.
pub const DATA_BITS: u32 = 14;
const WORK_SHIFT: u32 = 8;
const LOWER_BOUND: u64 = 1 << 7;
const SCORE_OFFSET: i32 = 64;

const FIRST_BUCKETS: usize = 1 << 8;
/// Past this size all the room is reserved at once, so that no two large copies ever coexist.
const SMALL_BYTES: usize = 1 << 20;

/// Most look-ups are for positions with no more empty cells than this. They are cheap to search
/// again, so they get a table of their own that never outgrows the processor's cache.
const ENDGAME_EMPTIES: i32 = 16;
const ENDGAME_BYTES: usize = 1 << 19;

/// A table for endgames, and one for the rest.
#[derive(Default)]
pub struct Bounds<B>([Buckets<B>; 2]);

impl<B: Bits> Bounds<B> {
    /// Forgets everything, and sets the most memory to take. It must come before any other use.
    pub fn reset(&mut self, max_bytes: usize) {
        self.0[0].reset(max_bytes - ENDGAME_BYTES);
        self.0[1].reset(ENDGAME_BYTES);
    }

    /// The table that a position belongs in.
    #[inline(always)]
    pub fn of(&mut self, position: &Bitboard<B>) -> &mut Buckets<B> {
        &mut self.0[usize::from(position.empties <= ENDGAME_EMPTIES)]
    }
}

/// Bounds on scores. A bucket keeps the entry that took most work, and the latest of the others.
#[derive(Default)]
pub struct Buckets<B> {
    buckets: Vec<[B; 2]>,
    max_bytes: usize,
    stores: usize,
}

impl<B: Bits> Buckets<B> {
    fn reset(&mut self, max_bytes: usize) {
        self.buckets.clear();
        self.buckets.resize(FIRST_BUCKETS, [B::NONE; 2]);
        (self.max_bytes, self.stores) = (max_bytes, 0);
    }

    /// A stored bound that tells on which side of `target` the score lies.
    #[inline(always)]
    pub fn bound(&self, key: B, target: i32) -> Option<i32> {
        let [kept, latest] = self.buckets[self.index(key)];
        let entry = if kept >> DATA_BITS == key { kept } else { latest };
        let score = (data(entry) % LOWER_BOUND) as i32 - SCORE_OFFSET;
        let is_lower = data(entry) & LOWER_BOUND != 0;
        (entry >> DATA_BITS == key && is_lower == (score >= target)).then_some(score)
    }

    /// Records what a search against `target` returned, for a `work` of at least 1.
    #[inline(always)]
    pub fn store(&mut self, key: B, target: i32, score: i32, work: u64) {
        let work = u64::from(work.ilog2());
        let side = if score >= target { LOWER_BOUND } else { 0 };
        let entry =
            key << DATA_BITS | B::from(work << WORK_SHIFT | side | (score + SCORE_OFFSET) as u64);
        let index = self.index(key);
        let [kept, latest] = &mut self.buckets[index];
        if *kept >> DATA_BITS == key {
            *kept = entry;
        } else if work >= data(*kept) >> WORK_SHIFT {
            *latest = std::mem::replace(kept, entry);
        } else {
            *latest = entry;
        }
        self.stores = self.stores.saturating_add(1);
        if self.stores == self.buckets.len() {
            self.grow();
        }
    }

    /// Gets ready for a look-up of `key`.
    #[inline(always)]
    pub fn prefetch(&self, key: B) {
        memory_hints::prefetch(self.buckets.as_ptr().wrapping_add(self.index(key)));
    }

    /// Fibonacci hashing, scaled to the table: a larger table never gives a key a lower index.
    #[inline(always)]
    fn index(&self, key: B) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let key: u128 = key.into();
        let folded = key as u64 ^ ((key >> 64) as u64).wrapping_mul(GOLDEN);
        (((folded.wrapping_mul(GOLDEN) >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[cold]
    fn grow(&mut self) {
        let (old, most) = (self.buckets.len(), self.max_bytes / size_of::<[B; 2]>());
        let new = most.min(old * 2);
        let room = if new * size_of::<[B; 2]>() > SMALL_BYTES { most } else { new };
        if new == old || self.buckets.try_reserve_exact(room - old).is_err() {
            return;
        }
        if room == most {
            memory_hints::prefer_huge_pages(self.buckets.spare_capacity_mut());
        }
        self.buckets.resize(new, [B::NONE; 2]);
        // From the top down, so that entries land only in buckets that have been emptied.
        for from in (0..old).rev() {
            for entry in std::mem::take(&mut self.buckets[from]) {
                if entry.any() {
                    let to = self.index(entry >> DATA_BITS);
                    let bucket = &mut self.buckets[to];
                    bucket[usize::from(bucket[0].any())] = entry;
                }
            }
        }
    }
}

#[inline(always)]
fn data<B: Bits>(entry: B) -> u64 {
    entry.into() as u64 % (1 << DATA_BITS)
}

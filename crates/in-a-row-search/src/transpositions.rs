//! A transposition table that every search finds empty at no cost, unless it goes on from the last.

use gridplay_in_a_row::Rules;

use super::memory_hints::{prefer_huge_pages, prefetch};

/// 2¹⁹ slots of 16 bytes: 8 MB.
const MAX_SLOT_BITS: usize = 19;

/// Four numbers about a position. Where two positions want one slot, the one with the lower first
/// number gives way.
pub type Entry = [u16; 4];

/// The rules of a search, and whether the network judges.
pub type Topic = (Rules, bool);

/// What a search has learnt, by the key of the position.
#[derive(Default)]
pub struct Transpositions {
    /// The number of the search that wrote an entry stands in for the lowest 16 bits of its key.
    /// Those choose the slot, as far as the table is large enough.
    slots: Vec<[u64; 2]>,
    mask: usize,
    search: u16,
    /// The first search whose entries count, and what they are about if others may use them.
    oldest: u16,
    topic: Option<Topic>,
}

impl Transpositions {
    /// Forgets everything, unless the last search had the same topic. The size in use depends only on
    /// the position, so without a topic results do too.
    pub fn start(&mut self, empty_cells: usize, topic: Option<Topic>) {
        let size = 1 << (empty_cells + 3).min(MAX_SLOT_BITS);
        if self.slots.len() < size || self.search == u16::MAX {
            self.slots = vec![[0; 2]; size];
            prefer_huge_pages(&mut self.slots);
            self.search = 0;
        }
        self.mask = size - 1;
        self.search += 1;
        let goes_on = topic.is_some() && topic == self.topic;
        self.oldest = if goes_on { self.oldest.min(self.search) } else { self.search };
        self.topic = topic;
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let index = key as usize & self.mask;
        let [first, second] = [self.slots[index], self.slots[index ^ 1]];
        let [tag, data] = if self.is_for(first[0], key) { first } else { second };
        let number = |shift: u32| (data >> shift) as u16;
        self.is_for(tag, key).then_some([number(48), number(32), number(16), number(0)])
    }

    #[inline(always)]
    pub fn set(&mut self, key: u64, entry: Entry) {
        let claim = |index: usize| match self.slots[index] {
            [tag, _] if self.is_for(tag, key) => 0,
            [tag, _] if tag as u16 != self.search => 1,
            [_, data] => 2 + (data >> 48),
        };
        let index = key as usize & self.mask;
        let index = if claim(index) <= claim(index ^ 1) { index } else { index ^ 1 };
        let data = entry.iter().fold(0, |data, &number| data << 16 | u64::from(number));
        self.slots[index] = [self.tag(key), data];
    }

    /// Starts to load a key's slots into the cache.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.slots.as_ptr().wrapping_add(key as usize & self.mask));
    }

    #[inline(always)]
    fn is_for(&self, tag: u64, key: u64) -> bool {
        self.tag(key).wrapping_sub(tag) <= u64::from(self.search - self.oldest)
    }

    fn tag(&self, key: u64) -> u64 {
        key & !0xffff | u64::from(self.search)
    }
}

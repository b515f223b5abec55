//! A transposition table that every search finds empty, at no cost.

/// 2¹⁹ slots of 16 bytes: 8 MB.
const MAX_SLOT_BITS: usize = 19;

/// Three numbers about a position. Where two positions want one slot, the one with the lower first
/// number gives way.
pub type Entry = [u16; 3];

/// What a search has learnt, by the full 64-bit key of the position.
#[derive(Default)]
pub struct Transpositions {
    /// The key, then the entry above the number of the search that wrote it.
    slots: Vec<[u64; 2]>,
    mask: usize,
    search: u16,
}

impl Transpositions {
    /// Forgets everything. The size in use depends only on the position, so results do too.
    pub fn start(&mut self, empty_cells: usize) {
        let size = 1 << (empty_cells + 3).min(MAX_SLOT_BITS);
        if self.slots.len() < size || self.search == u16::MAX {
            self.slots = vec![[0; 2]; size];
            self.search = 0;
        }
        self.mask = size - 1;
        self.search += 1;
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let index = key as usize & self.mask;
        [index, index ^ 1].into_iter().find_map(|index| {
            let [stored, data] = self.slots[index];
            (stored == key && data as u16 == self.search).then_some([
                (data >> 48) as u16,
                (data >> 32) as u16,
                (data >> 16) as u16,
            ])
        })
    }

    pub fn set(&mut self, key: u64, entry: Entry) {
        let claim = |index: usize| match self.slots[index] {
            [_, data] if data as u16 != self.search => 1,
            [stored, _] if stored == key => 0,
            [_, data] => 2 + (data >> 48),
        };
        let index = key as usize & self.mask;
        let index = if claim(index) <= claim(index ^ 1) { index } else { index ^ 1 };
        let data = entry.iter().fold(0, |data, &number| (data | u64::from(number)) << 16);
        self.slots[index] = [key, data | u64::from(self.search)];
    }
}

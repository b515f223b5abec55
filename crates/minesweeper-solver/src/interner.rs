//! A hash set that numbers its keys, at a fraction of `HashMap`'s weight in WebAssembly.

/// Up to this many keys, a scan beats hashing.
const SCANNED: usize = 12;

/// Gives each distinct key the next number from 0.
#[derive(Default)]
pub struct Interner {
    keys: Vec<u128>,
    /// Open addressing: a key's number plus one, or 0 for a free slot.
    slots: Vec<u32>,
}

impl Interner {
    pub fn with_capacity(keys: usize) -> Interner {
        let slots = if keys > SCANNED { (2 * keys).next_power_of_two() } else { 0 };
        Interner { keys: Vec::with_capacity(keys), slots: vec![0; slots] }
    }

    /// The keys, in order of their numbers.
    pub fn keys(&self) -> &[u128] {
        &self.keys
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.slots.clear();
    }

    /// The number of `key`, which is added if it is new.
    #[inline]
    pub fn intern(&mut self, key: u128) -> usize {
        if !self.slots.is_empty() || self.keys.len() >= SCANNED {
            return self.intern_hashed(key);
        }
        self.keys.iter().position(|&known| known == key).unwrap_or_else(|| {
            self.keys.push(key);
            self.keys.len() - 1
        })
    }

    fn intern_hashed(&mut self, key: u128) -> usize {
        if 2 * self.keys.len() >= self.slots.len() {
            self.slots.clear();
            self.slots.resize((4 * self.keys.len()).next_power_of_two(), 0);
            for number in 0..self.keys.len() {
                let slot = self.slot_of(self.keys[number]);
                self.slots[slot] = number as u32 + 1;
            }
        }
        let slot = self.slot_of(key);
        if self.slots[slot] == 0 {
            self.keys.push(key);
            self.slots[slot] = self.keys.len() as u32;
        }
        self.slots[slot] as usize - 1
    }

    fn slot_of(&self, key: u128) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (scramble(key as u64 ^ scramble((key >> 64) as u64)) as usize) & mask;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

/// Makes every bit of the result depend on every bit of the argument.
pub fn scramble(bits: u64) -> u64 {
    let round = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = round(round(bits));
    bits ^ bits >> 32
}

//! Seeded random numbers that are the same on every platform and in every release.
//!
//! Only ChaCha8's output comes from `rand`, whose range sampling may change between releases.

use rand::rngs::ChaCha8Rng;
use rand::{Rng as _, SeedableRng};

use crate::phrase;

/// A reproducible stream of random numbers.
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The stream for a seed. Each `purpose` gives an unrelated stream from the same seed.
    pub fn new(purpose: &str, seed: &str) -> Rng {
        // Each block of the text is mixed into the key, which is then replaced by its own stream.
        let text = phrase!("{}:{}:{}", purpose, seed.len(), seed);
        let mut key = [0; 32];
        for block in text.as_bytes().chunks(key.len() / 2) {
            key.iter_mut().zip(block).for_each(|(key, byte)| *key ^= byte);
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
        }
        Rng(ChaCha8Rng::from_seed(key))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, each equally likely (Lemire's method). `bound` is from 1 to 2³² − 1.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }
}

//! A fast scan for the cells that hold a threat.

use crate::patterns::Threat;

/// The cells whose threat reaches a bound in either of two arrays, found 64 at a time.
pub struct Cells<'a> {
    threats: [&'a [u8]; 2],
    mask: u8,
    scanned: usize,
    found: u64,
}

impl<'a> Cells<'a> {
    pub fn new(threats: [&'a [u8]; 2], least: Threat) -> Cells<'a> {
        Cells { threats, mask: least.mask(), scanned: 0, found: 0 }
    }
}

impl Iterator for Cells<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.found == 0 {
            let chunk = |side: usize| self.threats[side].get(self.scanned..)?.first_chunk();
            self.found = reaching(chunk(0)?, chunk(1)?, self.mask);
            self.scanned += 64;
        }
        let cell = self.scanned - 64 + self.found.trailing_zeros() as usize;
        self.found &= self.found - 1;
        Some(cell)
    }
}

/// A bit for each cell. Adding 127 to a byte carries any lower bit into its top one, and one
/// multiplication gathers the top bits of eight bytes.
#[inline(always)]
fn reaching(first: &[u8; 64], second: &[u8; 64], mask: u8) -> u64 {
    const EVERY_BYTE: u64 = u64::MAX / 255;
    let words = first.as_chunks().0.iter().zip(second.as_chunks().0);
    words.fold(0, |found, (&first, &second)| {
        let bits = (u64::from_le_bytes(first) | u64::from_le_bytes(second))
            & (u64::from(mask) * EVERY_BYTE);
        let tops = (bits + 127 * EVERY_BYTE) & (128 * EVERY_BYTE);
        found >> 8 | tops.wrapping_mul(0x0002_0408_1020_4081) & 255 << 56
    })
}

/// All the threats ORed together.
#[inline(always)]
pub fn union(threats: &[u8]) -> u8 {
    let mut lanes = [0; 4];
    for words in threats.as_chunks::<8>().0.as_chunks::<4>().0 {
        for (lane, &word) in lanes.iter_mut().zip(words) {
            *lane |= u64::from_le_bytes(word);
        }
    }
    let mut all = lanes[0] | lanes[1] | lanes[2] | lanes[3];
    all |= all >> 32;
    all |= all >> 16;
    (all | all >> 8) as u8
}

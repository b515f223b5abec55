//! A fast scan for the cells that hold a threat.

use super::Threat;

/// The cells whose threat reaches a bound in either of two arrays, found eight at a time: adding
/// `128 - bound` to a byte sets its top bit just when it does.
pub struct Cells<'a> {
    threats: [&'a [u8]; 2],
    addend: u64,
    scanned: usize,
    found: u64,
}

const EVERY_BYTE: u64 = u64::MAX / 255;

impl<'a> Cells<'a> {
    pub fn new(threats: [&'a [u8]; 2], least: Threat) -> Cells<'a> {
        Cells { threats, addend: (128 - least as u64) * EVERY_BYTE, scanned: 0, found: 0 }
    }
}

impl Iterator for Cells<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.found == 0 {
            let word = |threats: &[u8]| {
                Some(u64::from_le_bytes(*threats.get(self.scanned..)?.first_chunk()?) + self.addend)
            };
            self.found = (word(self.threats[0])? | word(self.threats[1])?) & (128 * EVERY_BYTE);
            self.scanned += 8;
        }
        let cell = self.scanned - 8 + self.found.trailing_zeros() as usize / 8;
        self.found &= self.found - 1;
        Some(cell)
    }
}

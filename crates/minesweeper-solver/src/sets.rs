//! Sets as bits. A set of a cell's neighbours is a byte, in which bit `7 - n` faces bit `n`:
//!
//! ```text
//! 0 1 2
//! 3 . 4
//! 5 6 7
//! ```

/// Lays a set of neighbours out in the top left 3×3 of an 8×8 frame, where a shift moves it.
pub fn to_frame(set: u8) -> u64 {
    let set = u64::from(set);
    set & 0b111 | (set & 0b1000) << 5 | (set & 0b1_0000) << 6 | (set & 0b1110_0000) << 11
}

pub fn from_frame(frame: u64) -> u8 {
    (frame & 0b111 | frame >> 5 & 0b1000 | frame >> 6 & 0b1_0000 | frame >> 11 & 0b1110_0000) as u8
}

/// The positions of the set bits, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

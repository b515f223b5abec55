//! Opens safe cells, and spreads from zeros by scanline fill, looking at eight cells at a time.

use std::collections::VecDeque;
use std::ops::Range;

use super::journal::Journal;
use super::{Face, Flags, Layout, Options};
use gridplay_core::changes::Changes;

/// A one in each byte of a word, whose lowest byte is the first of eight cells.
const ONES: u64 = u64::MAX / 255;

/// Opens a safe cell and, if the options say so, the flood from it. The marks that it takes off go
/// into the `journal`, which can be left out if there are none. Returns how many cells opened.
pub fn open(
    faces: &mut [Face],
    layout: &Layout,
    cell: usize,
    options: &Options,
    changes: &mut Changes,
    mut journal: Option<&mut Journal>,
) -> usize {
    let (spreads, sieve) = (options.flood, Sieve::new(options.flags));
    let (values, cols) = (layout.values(), layout.grid().cols());
    let mut opened = 0;
    // Stretches known to be safe, each after the first cell of its row. Taken oldest first, they
    // form a thin front that stays in the cache; a stack would grow with the whole flood.
    let mut pending = VecDeque::new();
    let mut next = Some([cell - cell % cols, cell, cell + 1]);
    while let Some([row, mut from, to]) = next {
        while let Some(hidden) = first_hidden(faces, sieve, from..to) {
            let mut span = hidden..hidden + 1;
            if spreads && values[hidden] == 0 {
                span = hidden_zeros(faces, sieve, values, hidden, row..row + cols);
                // One cell further each way touches the zeros, here and in the rows on both sides.
                let (left, right) = (span.start.max(row + 1) - 1, (span.end + 1).min(row + cols));
                if row > 0 {
                    pending.push_back([row, left, right].map(|at| (at - cols) as u32));
                }
                if row + cols < faces.len() {
                    pending.push_back([row, left, right].map(|at| (at + cols) as u32));
                }
                span.start = if sieve.is_hidden(faces[left]) { left } else { span.start };
                span.end = if sieve.is_hidden(faces[right - 1]) { right } else { span.end };
            }
            if let Some(journal) = &mut journal {
                let marked = span.clone().filter(|&cell| faces[cell] != Face::HIDDEN);
                marked.for_each(|cell| journal.cover(cell, faces[cell]));
            }
            for (face, &value) in faces[span.clone()].iter_mut().zip(&values[span.clone()]) {
                *face = Face::open(value as u8);
            }
            (opened, from) = (opened + span.len(), span.end);
            changes.add(span);
        }
        next = pending.pop_front().map(|stretch| stretch.map(|at| at as usize));
    }
    opened
}

/// The cells from `at` on as a word. Past the end of the board the bytes are 0.
#[inline]
fn word<T: Copy>(cells: &[T], at: usize, byte: impl Fn(T) -> u8) -> u64 {
    match cells[at..].first_chunk::<8>() {
        Some(eight) => u64::from_le_bytes(eight.map(byte)),
        None => cells[at..].iter().rev().fold(0, |word, &cell| word << 8 | u64::from(byte(cell))),
    }
}

/// Takes the marks that stop no flood off a word of faces.
#[derive(Clone, Copy)]
struct Sieve(u64);

impl Sieve {
    fn new(flags: Flags) -> Sieve {
        let flag = if flags != Flags::Protect { Face::FLAGGED.code() } else { 0 };
        Sieve(!(ONES * u64::from((Face::QUESTIONED.code() | flag) & !Face::HIDDEN.code())))
    }

    #[inline]
    fn is_hidden(self, face: Face) -> bool {
        face.code() & self.0 as u8 == Face::HIDDEN.code()
    }

    /// A word with a 0 byte for each hidden cell from `at` on.
    #[inline]
    fn not_hidden(self, faces: &[Face], at: usize) -> u64 {
        (word(faces, at, Face::code) & self.0) ^ (ONES * u64::from(Face::HIDDEN.code()))
    }
}

#[inline]
fn first_hidden(
    faces: &[Face],
    sieve: Sieve,
    Range { mut start, end }: Range<usize>,
) -> Option<usize> {
    while start < end {
        // Faces are below 128, so only a 0 byte borrows when one is taken from each.
        let hidden = sieve.not_hidden(faces, start).wrapping_sub(ONES) & ONES << 7;
        start += hidden.trailing_zeros() as usize / 8;
        if hidden != 0 {
            break;
        }
    }
    (start < end).then_some(start)
}

/// The unbroken stretch of hidden zeros in `row` around `cell`, which is one.
#[inline]
fn hidden_zeros(
    faces: &[Face],
    sieve: Sieve,
    values: &[i8],
    cell: usize,
    row: Range<usize>,
) -> Range<usize> {
    let others = |at| sieve.not_hidden(faces, at) | word(values, at, |value| value as u8);
    let (mut start, mut end) = (cell, cell);
    while end < row.end {
        let zeros = others(end).trailing_zeros() as usize / 8;
        end += zeros;
        if zeros < 8 {
            break;
        }
    }
    while start > row.start {
        let width = start.min(8);
        let zeros = (others(start - width) << (64 - 8 * width)).leading_zeros() as usize / 8;
        start -= zeros.min(width);
        if zeros < 8 {
            break;
        }
    }
    start.max(row.start)..end.min(row.end)
}

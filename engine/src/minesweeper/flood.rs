//! Opens safe cells, and spreads from zeros by scanline fill, looking at eight cells at a time.

use std::collections::VecDeque;
use std::ops::Range;

use super::{Face, Layout};
use crate::changes::Changes;

/// A one in each byte of a word, whose lowest byte is the first of eight cells.
const ONES: u64 = u64::MAX / 255;

/// Opens a hidden safe cell and, if it `spreads`, the flood from it. Returns how many cells opened.
pub fn open(
    faces: &mut [Face],
    layout: &Layout,
    cell: usize,
    spreads: bool,
    changes: &mut Changes,
) -> usize {
    let (values, cols) = (layout.values(), layout.grid().cols());
    let mut opened = 0;
    // Stretches known to be safe, each after the first cell of its row. Taken oldest first, they
    // form a thin front that stays in the cache; a stack would grow with the whole flood.
    let mut pending = VecDeque::new();
    let mut next = Some([cell - cell % cols, cell, cell + 1]);
    while let Some([row, mut from, to]) = next {
        while let Some(hidden) = first_hidden(faces, from..to) {
            let mut span = hidden..hidden + 1;
            if spreads && values[hidden] == 0 {
                span = hidden_zeros(faces, values, hidden, row..row + cols);
                // One cell further each way touches the zeros, here and in the rows on both sides.
                let (left, right) = (span.start.max(row + 1) - 1, (span.end + 1).min(row + cols));
                if row > 0 {
                    pending.push_back([row, left, right].map(|at| (at - cols) as u32));
                }
                if row + cols < faces.len() {
                    pending.push_back([row, left, right].map(|at| (at + cols) as u32));
                }
                span.start = if faces[left] == Face::HIDDEN { left } else { span.start };
                span.end = if faces[right - 1] == Face::HIDDEN { right } else { span.end };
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

/// A word with a 0 byte for each hidden cell from `at` on.
#[inline]
fn not_hidden(faces: &[Face], at: usize) -> u64 {
    word(faces, at, Face::code) ^ (ONES * u64::from(Face::HIDDEN.code()))
}

#[inline]
fn first_hidden(faces: &[Face], Range { mut start, end }: Range<usize>) -> Option<usize> {
    while start < end {
        // Faces are below 128, so only a 0 byte borrows when one is taken from each.
        let hidden = not_hidden(faces, start).wrapping_sub(ONES) & ONES << 7;
        start += hidden.trailing_zeros() as usize / 8;
        if hidden != 0 {
            break;
        }
    }
    (start < end).then_some(start)
}

/// The unbroken stretch of hidden zeros in `row` around `cell`, which is one.
#[inline]
fn hidden_zeros(faces: &[Face], values: &[i8], cell: usize, row: Range<usize>) -> Range<usize> {
    let others = |at| not_hidden(faces, at) | word(values, at, |value| value as u8);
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

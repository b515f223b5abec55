//! The kernels for wasm with SIMD. That build is optimised for size, so loops are unrolled here.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{CellState, Features, Layer, Totals, WIDTH};

/// An array of what an expression gives for 0, 1, 2 and 3.
macro_rules! four {
    (|$part:ident| $value:expr) => {
        four!($part, $value, 0 1 2 3)
    };
    ($part:ident, $value:expr, $($number:literal)*) => {
        [$({ let $part: usize = $number; $value }),*]
    };
}

#[inline(always)]
fn vectors(features: &Features) -> &[v128; 4] {
    // SAFETY: features are as long and at least as aligned, and any bits are a vector.
    unsafe { transmute(features) }
}

pub fn refresh(
    codebook: &[Features],
    states: &[CellState],
    first: usize,
    features: &mut [Features],
    totals: &mut Totals,
) {
    // SAFETY, here and below: any bits are a vector, and any bits are integers.
    let mut sums: [[v128; 2]; 4] = unsafe { transmute(*totals) };
    for (index, state) in (first..).zip(&states[first..]) {
        let [a, b, c, d] = four!(|line| vectors(&codebook[usize::from(state.lines[line])]));
        let new = four!(|part| {
            let sum =
                i8x16_add_sat(i8x16_add_sat(a[part], b[part]), i8x16_add_sat(c[part], d[part]));
            i8x16_max(sum, i8x16_splat(0))
        });
        let old = vectors(&features[state.earlier as usize]);
        sums = four!(|part| {
            let ([low, high], gain) = (sums[part], i8x16_sub(new[part], old[part]));
            [
                i16x8_add(low, i16x8_extend_low_i8x16(gain)),
                i16x8_add(high, i16x8_extend_high_i8x16(gain)),
            ]
        });
        features[index] = unsafe { transmute::<[v128; 4], Features>(new) };
    }
    *totals = unsafe { transmute::<[[v128; 2]; 4], Totals>(sums) };
}

pub fn dense<const N: usize>(layer: &Layer<N>, inputs: &[i16], floor: i16) -> [i16; N] {
    let mut outputs = [0; N];
    let parts = outputs.as_chunks_mut().0.iter_mut().zip(layer.biases.as_chunks().0);
    for (index, (outputs, &biases)) in parts.enumerate() {
        // SAFETY, here and below: any bits are a vector, and any bits are integers.
        let mut sums = unsafe { transmute::<[i32; 16], [v128; 4]>(biases) };
        for (pairs, &pair) in layer.pairs.iter().zip(inputs.as_chunks().0) {
            let pair = i32x4_splat(unsafe { transmute::<[i16; 2], i32>(pair) });
            let weights =
                unsafe { transmute::<[[i16; 2]; 16], [v128; 4]>(pairs.0.as_chunks().0[index]) };
            sums = four!(|part| i32x4_add(sums[part], i32x4_dot_i16x8(pair, weights[part])));
        }
        let [a, b, c, d] = four!(|part| i32x4_shr(sums[part], 6));
        let floored = |low, high| i16x8_max(i16x8_narrow_i32x4(low, high), i16x8_splat(floor));
        *outputs = unsafe { transmute::<[v128; 2], [i16; 16]>([floored(a, b), floored(c, d)]) };
    }
    outputs
}

pub fn narrow(outputs: &[i16; WIDTH]) -> Features {
    // SAFETY, here and below: any bits are a vector, and any bits are integers.
    let wide = unsafe { transmute::<[i16; WIDTH], [[v128; 2]; 4]>(*outputs) };
    let bytes =
        four!(|part| i8x16_narrow_i16x8(i16x8_shr(wide[part][0], 3), i16x8_shr(wide[part][1], 3)));
    unsafe { transmute::<[v128; 4], Features>(bytes) }
}

pub fn dots(taste: &Features, features: &[Features], chosen: &[u32], products: &mut [i32]) {
    // A 16-bit lane holds two bytes, which shifts and a mask take apart.
    let evens = four!(|part| i16x8_shr(i16x8_shl(vectors(taste)[part], 8), 8));
    let odds = four!(|part| i16x8_shr(vectors(taste)[part], 8));
    for (product, &index) in products.iter_mut().zip(chosen) {
        let features = vectors(&features[index as usize]);
        let [a, b, c, d] = four!(|part| {
            let even = i32x4_dot_i16x8(v128_and(features[part], i16x8_splat(255)), evens[part]);
            i32x4_add(even, i32x4_dot_i16x8(u16x8_shr(features[part], 8), odds[part]))
        });
        let sum = i32x4_add(i32x4_add(a, b), i32x4_add(c, d));
        let sum = i32x4_add(sum, i32x4_shuffle::<2, 3, 0, 1>(sum, sum));
        *product = i32x4_extract_lane::<0>(sum) + i32x4_extract_lane::<1>(sum);
    }
}

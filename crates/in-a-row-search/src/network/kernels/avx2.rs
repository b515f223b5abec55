//! The kernels for x86-64 with AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{CellState, Features, Layer, Totals, WIDTH};

const VECTORS: usize = WIDTH / 32;

fn vectors(features: &Features) -> &[__m256i; VECTORS] {
    // SAFETY: features are as long and at least as aligned, and any bits are a vector.
    unsafe { transmute(features) }
}

#[target_feature(enable = "avx2")]
pub fn refresh(
    codebook: &[Features],
    states: &[CellState],
    first: usize,
    features: &mut [Features],
    totals: &mut Totals,
) {
    // SAFETY, here and below: any bits are a vector, and any bits are integers.
    let mut sums: [[__m256i; 2]; VECTORS] = unsafe { transmute(*totals) };
    for (index, state) in states.iter().enumerate().skip(first) {
        let line = |direction: usize| vectors(&codebook[usize::from(state.lines[direction])]);
        let (a, b, c, d) = (line(0), line(1), line(2), line(3));
        let old = vectors(&features[state.earlier as usize]);
        let mut new = [_mm256_setzero_si256(); VECTORS];
        for (part, [low, high]) in sums.iter_mut().enumerate() {
            let straight = _mm256_adds_epi8(a[part], b[part]);
            let diagonal = _mm256_adds_epi8(c[part], d[part]);
            new[part] = _mm256_max_epi8(_mm256_adds_epi8(straight, diagonal), new[part]);
            let gain = _mm256_sub_epi8(new[part], old[part]);
            let halves = [_mm256_castsi256_si128(gain), _mm256_extracti128_si256::<1>(gain)];
            *low = _mm256_add_epi16(*low, _mm256_cvtepi8_epi16(halves[0]));
            *high = _mm256_add_epi16(*high, _mm256_cvtepi8_epi16(halves[1]));
        }
        features[index] = unsafe { transmute::<[__m256i; VECTORS], Features>(new) };
    }
    *totals = unsafe { transmute::<[[__m256i; 2]; VECTORS], Totals>(sums) };
}

#[target_feature(enable = "avx2")]
pub fn dense<const N: usize>(layer: &Layer<N>, inputs: &[i16], floor: i16) -> [i16; N] {
    // SAFETY, here and below: any bits are a vector, and any bits are integers.
    let mut sums = [_mm256_setzero_si256(); WIDTH / 8];
    for (sum, &biases) in sums.iter_mut().zip(layer.biases.as_chunks().0) {
        *sum = unsafe { transmute::<[i32; 8], __m256i>(biases) };
    }
    for (pairs, &pair) in layer.pairs.iter().zip(inputs.as_chunks().0) {
        let pair = _mm256_set1_epi32(unsafe { transmute::<[i16; 2], i32>(pair) });
        for (sum, &weights) in sums.iter_mut().zip(pairs.0.as_chunks().0) {
            let weights = unsafe { transmute::<[[i16; 2]; 8], __m256i>(weights) };
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, weights));
        }
    }
    let mut outputs = [0; N];
    for (outputs, &[low, high]) in outputs.as_chunks_mut().0.iter_mut().zip(sums.as_chunks().0) {
        let packed = _mm256_packs_epi32(_mm256_srai_epi32::<6>(low), _mm256_srai_epi32::<6>(high));
        let in_order = _mm256_permute4x64_epi64::<0b11_01_10_00>(packed);
        let floored = _mm256_max_epi16(in_order, _mm256_set1_epi16(floor));
        *outputs = unsafe { transmute::<__m256i, [i16; 16]>(floored) };
    }
    outputs
}

#[target_feature(enable = "avx2")]
pub fn dots(taste: &Features, features: &[Features], chosen: &[u32], products: &mut [i32]) {
    let taste = *vectors(taste);
    let terms = |index: u32| {
        let mut sum = _mm256_setzero_si256();
        for (&features, taste) in vectors(&features[index as usize]).iter().zip(taste) {
            // Features are from 0 to 127, so two products fit in 16 bits.
            let pairs = _mm256_maddubs_epi16(features, taste);
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
        sum
    };
    for (products, &[a, b, c, d]) in products.as_chunks_mut().0.iter_mut().zip(chosen.as_chunks().0)
    {
        let halves = _mm256_hadd_epi32(
            _mm256_hadd_epi32(terms(a), terms(b)),
            _mm256_hadd_epi32(terms(c), terms(d)),
        );
        let sums =
            _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves));
        // SAFETY: any bits are integers.
        *products = unsafe { transmute::<__m128i, [i32; 4]>(sums) };
    }
}

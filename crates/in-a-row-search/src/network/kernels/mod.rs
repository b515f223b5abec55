//! The network's inner loops. [`plain`] says what each does, and the others give exactly the
//! same with vector instructions: AVX2 where the processor has it, and wasm's in the build for that.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(not(target_feature = "simd128"))]
mod plain;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;

#[cfg(not(target_feature = "simd128"))]
use plain as compiled;
#[cfg(target_feature = "simd128")]
use simd128 as compiled;

use super::Features;
use super::offsets::WIDTH;
use crate::patterns::CellState;

/// The sums of all cells' features. They wrap around, so only a position that leaves them room is
/// given to the network.
pub type Totals = [i16; WIDTH];

/// For each output, its weights from two neighbouring inputs.
#[repr(align(64))]
pub struct Pairs<const OUTPUTS: usize>(pub [[i16; 2]; OUTPUTS]);

/// `OUTPUTS` is a multiple of 16.
pub struct Layer<const OUTPUTS: usize> {
    pub pairs: Vec<Pairs<OUTPUTS>>,
    pub biases: [i32; OUTPUTS],
}

macro_rules! fastest {
    ($kernel:ident($($argument:expr),*)) => {{
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has the instructions.
            return unsafe { avx2::$kernel($($argument),*) };
        }
        compiled::$kernel($($argument),*)
    }};
}

#[inline(always)]
pub fn refresh(
    codebook: &[Features],
    states: &[CellState],
    first: usize,
    features: &mut [Features],
    totals: &mut Totals,
) {
    fastest!(refresh(codebook, states, first, features, totals))
}

#[inline(always)]
pub fn dense<const N: usize>(layer: &Layer<N>, inputs: &[i16], floor: i16) -> [i16; N] {
    fastest!(dense(layer, inputs, floor))
}

#[inline(always)]
pub fn narrow(outputs: &[i16; WIDTH]) -> Features {
    compiled::narrow(outputs)
}

#[inline(always)]
pub fn dots(taste: &Features, features: &[Features], chosen: &[u32], products: &mut [i32]) {
    fastest!(dots(taste, features, chosen, products))
}

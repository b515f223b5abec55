//! The kernels in plain Rust.

use super::{CellState, Features, Layer, Totals, WIDTH};

/// Works out the features of the states from `first` on, and puts them in the totals in place of
/// those of the earlier states.
pub fn refresh(
    codebook: &[Features],
    states: &[CellState],
    first: usize,
    features: &mut [Features],
    totals: &mut Totals,
) {
    for (index, state) in states.iter().enumerate().skip(first) {
        let [a, b, c, d] = state.lines.map(|entry| &codebook[usize::from(entry)].0);
        let (old, mut new) = (&features[state.earlier as usize].0, Features::NONE);
        for lane in 0..WIDTH {
            // Paired like this, the sum is the same on a board that is turned or mirrored.
            let (straight, diagonal) =
                (a[lane].saturating_add(b[lane]), c[lane].saturating_add(d[lane]));
            new.0[lane] = straight.saturating_add(diagonal).max(0);
            totals[lane] = totals[lane].wrapping_add((new.0[lane] - old[lane]).into());
        }
        features[index] = new;
    }
}

/// A layer's outputs, none of them below `floor`.
pub fn dense<const N: usize>(layer: &Layer<N>, inputs: &[i16], floor: i16) -> [i16; N] {
    let mut sums = layer.biases;
    for (pairs, &[first, second]) in layer.pairs.iter().zip(inputs.as_chunks().0) {
        if (first, second) != (0, 0) {
            for (sum, &[a, b]) in sums.iter_mut().zip(&pairs.0) {
                *sum += i32::from(a) * i32::from(first) + i32::from(b) * i32::from(second);
            }
        }
    }
    sums.map(|sum| (sum >> 6).clamp(floor.into(), i16::MAX.into()) as i16)
}

/// From 256ths to 32nds. Natively the compiler makes vector instructions of this.
pub fn narrow(outputs: &[i16; WIDTH]) -> Features {
    Features(outputs.map(|output| (output >> 3).clamp(-128, 127) as i8))
}

/// The dot product of the taste with each of the chosen features, whose number is a multiple of 4.
pub fn dots(taste: &Features, features: &[Features], chosen: &[u32], products: &mut [i32]) {
    for (product, &index) in products.iter_mut().zip(chosen) {
        let terms = taste.0.iter().zip(&features[index as usize].0);
        *product = terms.map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
    }
}

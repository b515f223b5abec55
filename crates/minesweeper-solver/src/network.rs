//! A small network that corrects the rough worth of an outcome. `train-guesses` learns its weights.

use super::features::{FEATURES, Features};
use super::lookahead::Prospect;

/// A record for each hidden unit: a signed byte for each feature, then its bias and its weight
/// in the sum as little-endian `f32`s.
pub static WEIGHTS: &[u8] = include_bytes!("weights.bin");
const RECORD: usize = FEATURES + 8;

/// The score of a guess, corrected for the features of each of its outcomes.
pub fn rating(weights: &[u8], prospect: &Prospect, features: &[Features]) -> f64 {
    let outcomes = prospect.outcomes.iter().zip(features);
    let corrections = outcomes.map(|(outcome, row)| outcome.chance * correction(weights, row));
    prospect.score + corrections.sum::<f64>()
}

/// What to add to the worth of an outcome.
pub fn correction(weights: &[u8], features: &Features) -> f64 {
    let mut sum = 0.0;
    for unit in weights.as_chunks::<RECORD>().0 {
        let float = |at: usize| f32::from_le_bytes(std::array::from_fn(|byte| unit[at + byte]));
        let products = features.iter().zip(unit).map(|(&x, &w)| i32::from(x) * i32::from(w as i8));
        sum += (products.sum::<i32>() as f32 + float(FEATURES)).max(0.0) * float(FEATURES + 4);
    }
    sum.into()
}

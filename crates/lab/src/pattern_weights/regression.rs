//! Softmax regression on sparse features, by AdaGrad.

use gridplay_core::rng::Rng;

/// The features that are not zero: an index and a value each.
pub type SparseFeatures = Vec<(u16, i16)>;

/// Alternatives, each with the probability that the model should give it.
pub type Example = Vec<(SparseFeatures, f32)>;

const EPOCHS: usize = 12;
const LEARNING_RATE: f32 = 0.1;

/// Keeps the first few gradients from throwing the weight of a rare feature far.
const DAMPING: f32 = 2.0;

/// The weights, in log odds, under which the examples are likeliest.
pub fn fit(examples: &[Example], feature_count: usize, rng: &mut Rng) -> Vec<f32> {
    // Features that count hundreds of cells need smaller steps than those that count one.
    let mut squares = vec![(1.0, 1.0); feature_count];
    for &(index, value) in examples.iter().flatten().flat_map(|(features, _)| features) {
        let (sum, count) = &mut squares[usize::from(index)];
        (*sum, *count) = (*sum + f64::from(value).powi(2), *count + 1.0);
    }
    let sizes: Vec<f32> = squares.iter().map(|(sum, count)| (sum / count).sqrt() as f32).collect();

    let mut weights = vec![0.0; feature_count];
    let mut history = vec![DAMPING; feature_count];
    let steps = EPOCHS * examples.len();
    for step in 0..steps {
        let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
        let gradient = gradient(&examples[rng.below(examples.len())], &weights);
        for index in (0..feature_count).filter(|&index| gradient[index] != 0.0) {
            let slope = gradient[index] / sizes[index];
            history[index] += slope * slope;
            weights[index] -= rate * slope / history[index].sqrt() / sizes[index];
        }
    }
    weights
}

/// The gradient of the cross-entropy.
fn gradient(example: &Example, weights: &[f32]) -> Vec<f32> {
    let term = |&(index, value): &(u16, i16)| weights[usize::from(index)] * f32::from(value);
    let odds: Vec<f32> =
        example.iter().map(|(features, _)| features.iter().map(term).sum::<f32>().exp()).collect();
    let total: f32 = odds.iter().sum();
    let mut gradient = vec![0.0; weights.len()];
    for ((features, target), odds) in example.iter().zip(odds) {
        for &(index, value) in features {
            gradient[usize::from(index)] += (odds / total - target) * f32::from(value);
        }
    }
    gradient
}

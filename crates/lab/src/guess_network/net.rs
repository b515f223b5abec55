//! A network with one hidden layer, in floats, and Adam to train it.

use gridplay_core::rng::Rng;
use gridplay_minesweeper_solver::internals::FEATURES;

pub const UNITS: usize = 32;

/// A row of weights for each feature, then the biases, then the units' weights in the sum.
type Matrix = [[f32; UNITS]; FEATURES + 2];
const BIAS: usize = FEATURES;
const OUT: usize = FEATURES + 1;
const ZERO: Matrix = [[0.0; UNITS]; FEATURES + 2];

pub type Inputs = [f32; FEATURES];
pub type Hidden = [f32; UNITS];

pub struct Net {
    weights: Matrix,
    gradient: Matrix,
    momentum: Matrix,
    square: Matrix,
}

impl Net {
    /// One that gives 0 for everything.
    pub fn new(rng: &mut Rng) -> Net {
        let mut weights = ZERO;
        weights[..OUT].as_flattened_mut().fill_with(|| (rng.below(2001) as f32 - 1000.0) / 5000.0);
        Net { weights, gradient: ZERO, momentum: ZERO, square: ZERO }
    }

    /// The features past the end of `inputs` count as 0.
    pub fn forward(&self, inputs: &[f32]) -> (f32, Hidden) {
        let mut hidden = self.weights[BIAS];
        for (input, row) in inputs.iter().zip(&self.weights) {
            hidden = std::array::from_fn(|unit| hidden[unit] + input * row[unit]);
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        (hidden.iter().zip(&self.weights[OUT]).map(|(unit, weight)| unit * weight).sum(), hidden)
    }

    /// Notes that the result should have been higher by `push`.
    pub fn backward(&mut self, inputs: &[f32], hidden: &Hidden, push: f32) {
        let out = &self.weights[OUT];
        let pushes: Hidden =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { push * out[unit] } else { 0.0 });
        let add = |row: &mut Hidden, values: &Hidden, factor: f32| {
            *row = std::array::from_fn(|unit| row[unit] + factor * values[unit]);
        };
        add(&mut self.gradient[OUT], hidden, push);
        add(&mut self.gradient[BIAS], &pushes, 1.0);
        self.gradient.iter_mut().zip(inputs).for_each(|(row, &input)| add(row, &pushes, input));
    }

    /// Follows the pushes so far, and shrinks every weight by `rate × decay`.
    pub fn step(&mut self, rate: f32, decay: f32) {
        let Net { weights, gradient, momentum, square } = self;
        let moments = momentum.as_flattened_mut().iter_mut().zip(square.as_flattened_mut());
        let slots = weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
        for ((weight, gradient), (momentum, square)) in slots.zip(moments) {
            *momentum += 0.1 * (gradient + 1e-12 - *momentum);
            *square += 0.005 * (gradient * gradient + 1e-12 - *square);
            *weight += rate * (*momentum / square.sqrt() - decay * *weight);
        }
        *gradient = ZERO;
    }

    /// The records that the solver reads, for a result times `scale` and inputs that were
    /// `feature / 127 − mean`.
    pub fn export(&self, means: &Inputs, scale: f32) -> Vec<u8> {
        let mut bytes = Vec::new();
        for unit in 0..UNITS {
            let weights: Inputs = std::array::from_fn(|feature| self.weights[feature][unit]);
            let step = weights.iter().fold(1e-9, |most, weight| weight.abs().max(most)) / 127.0;
            let rounded = weights.map(|weight| (weight / step).round());
            let shift: f32 = rounded.iter().zip(means).map(|(weight, mean)| weight * mean).sum();
            bytes.extend(rounded.map(|weight| weight as i8 as u8));
            bytes.extend((127.0 * (self.weights[BIAS][unit] / step - shift)).to_le_bytes());
            bytes.extend((scale * self.weights[OUT][unit] * step / 127.0).to_le_bytes());
        }
        bytes
    }
}

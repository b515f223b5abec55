//! The weights while they are learnt, with Adam.
//!
//! They are laid out as in the file, and then comes one more block that is added to every seat's,
//! so that the seats learn from each other. Errors are always taken with the weights rounded.

use gridplay_core::rng::Rng;
use gridplay_in_a_row_search::internals::offsets::{
    BLOCK, FIRST_BLOCK, LENGTH, SCORE, SUMMARY, TASTE, VERDICT,
};

use super::gradient::{Errors, Pass};
use super::lessons::Syllabus;

pub const BATCH: usize = 512;

const RATE: f32 = 0.003;

/// A seat's own weights move this much slower than the shared ones.
const SEAT_PACE: f32 = 0.3;

/// How strongly weights are drawn to 0.
const DECAY: f32 = 0.02;

pub struct Model {
    parameters: Vec<f32>,
}

impl Model {
    const PARAMETERS: usize = LENGTH + BLOCK;

    pub fn random(rng: &mut Rng) -> Model {
        let spread = |index: usize| match index.checked_sub(LENGTH) {
            None if index < FIRST_BLOCK => 0.05,
            Some(place) if place < SUMMARY.start => 0.3,
            Some(place) if steps(place) == 64.0 => 0.15,
            _ => 0.0,
        };
        let draw = |index| spread(index) * (rng.below(2001) as f32 / 1000.0 - 1.0);
        Model { parameters: (0..Model::PARAMETERS).map(draw).collect() }
    }

    pub fn read(bytes: &[u8]) -> Option<Model> {
        let parameters = bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
        (bytes.len() == 4 * Model::PARAMETERS).then_some(Model { parameters })
    }

    pub fn write(&self) -> Vec<u8> {
        self.parameters.iter().flat_map(|it| it.to_le_bytes()).collect()
    }

    /// The contents of the weights file.
    pub fn weights(&self) -> Vec<u8> {
        let steps = all_steps();
        let weights = self.rounded(&steps);
        weights.iter().zip(steps).map(|(weight, steps)| (weight * steps) as i8 as u8).collect()
    }

    /// Studies `count` lessons drawn at random, at a rate that falls to nothing. Returns
    /// the errors over the last tenth.
    pub fn learn(&mut self, syllabus: &Syllabus, count: usize, rng: &mut Rng) -> Errors {
        let (batches, steps) = (count / BATCH, all_steps());
        let mut moments = vec![[0.0_f32; 2]; Model::PARAMETERS];
        let mut errors = Errors::default();
        for batch in 0..batches {
            if batch == batches * 9 / 10 {
                errors = Errors::default();
            }
            let weights = self.rounded(&steps);
            let mut pass = Pass::new(syllabus, &weights);
            for _ in 0..BATCH {
                pass.study(&syllabus.lessons[rng.below(syllabus.lessons.len())], &mut errors);
            }
            let mut gradient = pass.finish();
            let of_seats =
                |place| gradient[FIRST_BLOCK + place..].iter().step_by(BLOCK).sum::<f32>();
            let shared: Vec<f32> = (0..BLOCK).map(of_seats).collect();
            gradient.extend(shared);

            // The slow start stands in for Adam's correction of bias.
            let rate = RATE * (batch as f32 / 300.0).min(1.0 - batch as f32 / batches as f32);
            let all = self.parameters.iter_mut().zip(&mut moments).zip(gradient);
            for (index, ((parameter, [mean, square]), slope)) in all.enumerate() {
                // The small term keeps the moments of unused weights from becoming subnormal.
                *mean += 0.1 * (slope + 1e-12 - *mean);
                *square += 0.005 * (slope * slope + 1e-12 - *square);
                let pace = if (FIRST_BLOCK..LENGTH).contains(&index) { SEAT_PACE } else { 1.0 };
                *parameter -= rate * (pace * *mean / (square.sqrt() + 0.01) + DECAY * *parameter);
            }
        }
        errors
    }

    fn rounded(&self, steps: &[f32]) -> Vec<f32> {
        let (own, shared) = self.parameters.split_at(LENGTH);
        let mut weights = own.to_vec();
        for block in weights[FIRST_BLOCK..].chunks_mut(BLOCK) {
            block.iter_mut().zip(shared).for_each(|(weight, shared)| *weight += shared);
        }
        for (weight, steps) in weights.iter_mut().zip(steps) {
            *weight = (*weight * steps).round_ties_even().clamp(-127.0, 127.0) / steps;
        }
        weights
    }
}

/// How many steps of a byte make 1, at a place in a block.
fn steps(place: usize) -> f32 {
    let layers = [SUMMARY, VERDICT, SCORE, TASTE];
    if layers.iter().any(|span| (span.start..span.biases()).contains(&place)) { 64.0 } else { 32.0 }
}

fn all_steps() -> Vec<f32> {
    let of = |index: usize| index.checked_sub(FIRST_BLOCK).map_or(32.0, |at| steps(at % BLOCK));
    (0..LENGTH).map(of).collect()
}

/// What the contents of a weights file stand for.
#[cfg(test)]
pub fn in_floats(weights: &[u8]) -> Vec<f32> {
    weights
        .iter()
        .zip(all_steps())
        .map(|(&weight, steps)| f32::from(weight as i8) / steps)
        .collect()
}

//! The network in floats, and how its errors on lessons depend on each weight (backpropagation).

use std::array::from_fn;
use std::fmt;

use gridplay_in_a_row_search::internals::offsets::{
    self, HIDDEN, SCORE, SUMMARY, Span, TASTE, VERDICT, WIDTH,
};

use super::lessons::{Lesson, Row, Syllabus};

/// The most that a byte holds, in 32nds.
const LIMIT: f32 = 127.0 / 32.0;

/// Features are in 32nds, and their totals are read as 256ths.
const POOLING: f32 = 1.0 / 8.0;

/// An error in the score counts this much more than one in the choice of move.
const SCORE_WEIGHT: f32 = 4.0;

const HALF: usize = WIDTH / 2;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([f32; WIDTH]);

/// Sums of cross-entropies, and of what they are averaged over.
#[derive(Default)]
pub struct Errors {
    score: f64,
    positions: f64,
    choice: f64,
    choices: f64,
}

impl fmt::Display for Errors {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (score, choice) = (self.score / self.positions, self.choice / self.choices);
        write!(out, "cross-entropy {score:.4} for scores and {choice:.4} for moves")
    }
}

pub struct Pass<'a> {
    syllabus: &'a Syllabus,
    /// Laid out as in the file.
    weights: &'a [f32],
    gradient: Vec<f32>,
    /// Each row for the mover, and with its halves swapped for the other side.
    rows: Vec<[Vector; 2]>,
    row_gradients: Vec<[Vector; 2]>,
    features: Vec<Vector>,
}

impl<'a> Pass<'a> {
    pub fn new(syllabus: &'a Syllabus, weights: &'a [f32]) -> Pass<'a> {
        let row = |row: &Row| {
            let [view, shape] = starts(row).map(|start| &weights[start..][..WIDTH]);
            let most = ceiling(row);
            let row: [f32; WIDTH] = from_fn(|lane| (view[lane] + shape[lane]).min(most));
            [Vector(row), Vector(from_fn(|lane| row[lane ^ HALF]))]
        };
        Pass {
            syllabus,
            weights,
            gradient: vec![0.0; weights.len()],
            rows: syllabus.rows.iter().map(row).collect(),
            row_gradients: vec![[Vector([0.0; WIDTH]); 2]; syllabus.rows.len()],
            features: Vec::new(),
        }
    }

    /// Returns the score that the network gives, in log odds.
    pub fn study(&mut self, lesson: &Lesson, errors: &mut Errors) -> f32 {
        let block = lesson.seat.block();
        let totals = self.find_features(lesson);
        let summary: [f32; HIDDEN] = self.apply(block, SUMMARY, &totals).map(|it: f32| it.max(0.0));
        let annotation: [f32; HIDDEN] =
            self.apply(block, VERDICT, &summary).map(|it: f32| it.max(0.0));
        let [score] = self.apply(block, SCORE, &annotation);
        let taste: [f32; WIDTH] = self.apply(block, TASTE, &summary);

        let chance = 1.0 / (1.0 + (-score.clamp(-15.0, 15.0)).exp());
        let likelihood = lesson.chance * chance.ln() + (1.0 - lesson.chance) * (1.0 - chance).ln();
        errors.score -= f64::from(likelihood);
        errors.positions += 1.0;
        let appeal_slopes = self.appeal_slopes(lesson, &taste, errors);

        let mut taste_slope = [0.0; WIDTH];
        for (&slope, features) in appeal_slopes.iter().zip(&self.features) {
            add(&mut taste_slope, &features.0, slope);
        }
        let score_slope = [SCORE_WEIGHT * (chance - lesson.chance)];
        let verdict_slope = self.back(block, SCORE, &annotation, &score_slope);
        let mut summary_slope = self.back(block, VERDICT, &summary, &verdict_slope);
        add(&mut summary_slope, &self.back(block, TASTE, &summary, &taste_slope), 1.0);
        let total_slope = self.back(block, SUMMARY, &totals, &summary_slope).map(|it| it * POOLING);

        self.back_to_rows(lesson, &total_slope, &taste, &appeal_slopes);
        score
    }

    #[inline(never)]
    fn back_to_rows(
        &mut self,
        lesson: &Lesson,
        total_slope: &[f32; WIDTH],
        taste: &[f32; WIDTH],
        appeal_slopes: &[f32],
    ) {
        for (index, (cell, features)) in lesson.cells.iter().zip(&self.features).enumerate() {
            let mut slope = *total_slope;
            add(&mut slope, taste, appeal_slopes.get(index).copied().unwrap_or(0.0));
            for (slope, &feature) in slope.iter_mut().zip(&features.0) {
                *slope *= if (feature > 0.0) & (feature < LIMIT) { 1.0 } else { 0.0 };
            }
            for &line in cell {
                let [own, other] = self.syllabus.lines[usize::from(line)].map(usize::from);
                add_apart(&mut self.row_gradients[own][0], &slope);
                add_apart(&mut self.row_gradients[other][1], &slope);
            }
        }
    }

    /// The gradient, summed over the lessons.
    pub fn finish(mut self) -> Vec<f32> {
        for ((row, [value, _]), [own, other]) in
            self.syllabus.rows.iter().zip(&self.rows).zip(&self.row_gradients)
        {
            // A weight at its ceiling may only come down.
            let most = ceiling(row);
            let floor = |lane: usize| if value.0[lane] < most { f32::MIN } else { 0.0 };
            let slope: [f32; WIDTH] =
                from_fn(|lane| (own.0[lane] + other.0[lane ^ HALF]).max(floor(lane)));
            for start in starts(row) {
                add(&mut self.gradient[start..].as_chunks_mut().0[0], &slope, 1.0);
            }
        }
        self.gradient
    }

    /// Returns their totals.
    #[inline(never)]
    fn find_features(&mut self, lesson: &Lesson) -> [f32; WIDTH] {
        let mut totals = [0.0; WIDTH];
        self.features.clear();
        for cell in &lesson.cells {
            let lines = cell.map(|line| self.syllabus.lines[usize::from(line)]);
            let [own, other] =
                [0, 1].map(|side| lines.map(|rows| &self.rows[usize::from(rows[side])][side].0));
            let mut sum = [0.0; WIDTH];
            for (lane, sum) in sum.iter_mut().enumerate() {
                let of = |[a, b, c, d]: [&[f32; WIDTH]; 4]| a[lane] + b[lane] + c[lane] + d[lane];
                *sum = (of(own) + of(other)).clamp(0.0, LIMIT);
            }
            add(&mut totals, &sum, POOLING);
            self.features.push(Vector(sum));
        }
        totals
    }

    /// For each move, how the error of the choice grows with its appeal.
    fn appeal_slopes(
        &mut self,
        lesson: &Lesson,
        taste: &[f32; WIDTH],
        errors: &mut Errors,
    ) -> Vec<f32> {
        let block = lesson.seat.block();
        let near = |places: &[u16; 2]| places.map(|at| (at > 0).then_some(block + usize::from(at)));
        let appeal = |(places, features): (_, &Vector)| {
            dot(taste, &features.0)
                + near(places).into_iter().flatten().map(|at| self.weights[at]).sum::<f32>()
        };
        let mut slopes: Vec<f32> = lesson.moves.iter().zip(&self.features).map(appeal).collect();
        let Some(top) = slopes.iter().copied().reduce(f32::max) else { return slopes };
        slopes.iter_mut().for_each(|appeal| *appeal = (*appeal - top).max(-30.0).exp());
        let sum: f32 = slopes.iter().sum();
        slopes.iter_mut().for_each(|odds| *odds /= sum);
        errors.choice -= f64::from(slopes[0].ln());
        errors.choices += 1.0;
        slopes[0] -= 1.0;
        for (places, slope) in lesson.moves.iter().zip(&slopes) {
            near(places).into_iter().flatten().for_each(|at| self.gradient[at] += slope);
        }
        slopes
    }

    fn apply<const N: usize>(&self, block: usize, span: Span, inputs: &[f32]) -> [f32; N] {
        let rows = self.weights[block + span.start..].as_chunks::<N>().0;
        let mut outputs = rows[span.inputs];
        rows.iter().zip(inputs).for_each(|(row, &input)| add(&mut outputs, row, input));
        outputs
    }

    /// Adds to a layer's gradient, and returns the slope of each input that is not clipped.
    fn back<const M: usize, const N: usize>(
        &mut self,
        block: usize,
        span: Span,
        inputs: &[f32; M],
        slope: &[f32; N],
    ) -> [f32; M] {
        let rows = self.weights[block + span.start..].as_chunks::<N>().0;
        let gradients = self.gradient[block + span.start..].as_chunks_mut::<N>().0;
        add(&mut gradients[M], slope, 1.0);
        from_fn(|input| {
            if inputs[input] <= 0.0 {
                return 0.0;
            }
            add(&mut gradients[input], slope, inputs[input]);
            dot(&rows[input], slope)
        })
    }
}

fn ceiling(row: &Row) -> f32 {
    if row.sight.is_bare { 0.0 } else { LIMIT }
}

/// Where the weights of a row's view and of its shape start.
fn starts(row: &Row) -> [usize; 2] {
    let shape = offsets::shape(row.sight.shape.into(), row.is_diagonal);
    [usize::from(row.sight.view) * WIDTH, row.seat.block() + shape]
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    let (mut new, terms) = (*sums, *terms);
    for lane in 0..N {
        new[lane] += factor * terms[lane];
    }
    *sums = new;
}

/// In eight running sums, which the compiler can keep in one vector.
#[inline(always)]
fn dot<const N: usize>(first: &[f32; N], second: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (first, second) in first.chunks(8).zip(second.chunks(8)) {
        sums.iter_mut().zip(first.iter().zip(second)).for_each(|(sum, (a, b))| *sum += a * b);
    }
    sums.iter().sum()
}

/// Inlined, this would not be vectorised.
#[inline(never)]
fn add_apart(sums: &mut Vector, terms: &[f32; WIDTH]) {
    add(&mut sums.0, terms, 1.0);
}

//! The layers that read the totals of a position, for one side when it is to move.
//!
//! Their inputs and outputs are in 256ths.

use gridplay_core::grid::Grid;

use super::kernels::{self, Layer, Totals};
use super::offsets::{self, HIDDEN, SCORE, SUMMARY, Seat, Span, TASTE, VERDICT, WIDTH};
use super::{Features, SCALE};

pub struct Head {
    summary: Layer<HIDDEN>,
    verdict: Layer<HIDDEN>,
    score: [i16; HIDDEN],
    score_bias: i32,
    taste: Layer<WIDTH>,
    /// For the last move and the one before, the appeal of each offset from it. The offsets form a
    /// grid of twice the board's rows and columns.
    nearness: [Vec<i8>; 2],
    grid: Grid,
}

/// From a bias to the unit of a sum of weights times inputs.
const BIAS_UNIT: i32 = 64 * 256 / 32;

impl Head {
    pub fn new(weights: &[u8], seat: Seat, side: usize, grid: Grid) -> Head {
        let weight = |index: usize| weights[seat.block() + index] as i8;
        // The weights expect the mover's half of the features first.
        let swap = side * WIDTH / 2;
        let nearness = |age| {
            let (rows, cols) = (grid.rows(), grid.cols());
            let appeal = |offset: usize| {
                let (row, col) = (offset / (2 * cols), offset % (2 * cols));
                offsets::nearness(age, row.abs_diff(rows), col.abs_diff(cols)).map_or(0, weight)
            };
            (0..4 * rows * cols).map(appeal).collect()
        };
        Head {
            summary: layer(&weight, SUMMARY, [swap, 0]),
            verdict: layer(&weight, VERDICT, [0, 0]),
            score: std::array::from_fn(|input| weight(SCORE.start + input).into()),
            score_bias: i32::from(weight(SCORE.biases())) * BIAS_UNIT,
            taste: layer(&weight, TASTE, [0, swap]),
            nearness: [0, 1].map(nearness),
            grid,
        }
    }

    pub fn summary(&self, totals: &Totals) -> [i16; HIDDEN] {
        kernels::dense(&self.summary, totals, 0)
    }

    pub fn score(&self, summary: &[i16; HIDDEN]) -> i32 {
        let verdict = kernels::dense(&self.verdict, summary, 0);
        let terms = verdict.iter().zip(&self.score).map(|(&a, &b)| i32::from(a) * i32::from(b));
        (terms.sum::<i32>() + self.score_bias) / 64 * SCALE / 256
    }

    /// How much each feature of a cell adds to its appeal, in 32nds.
    pub fn taste(&self, summary: &[i16; HIDDEN]) -> Features {
        kernels::narrow(&kernels::dense(&self.taste, summary, i16::MIN))
    }

    /// The appeal in 32nds of nearness to a move of this age, by a cell's place on a grid of twice
    /// the board's columns.
    pub fn nearness(&self, age: usize, place: usize) -> &[i8] {
        &self.nearness[age][(2 * self.grid.rows() + 1) * self.grid.cols() - place..]
    }
}

/// `swaps` are XORed into the number of each input and of each output.
fn layer<const OUTPUTS: usize>(
    weight: &dyn Fn(usize) -> i8,
    span: Span,
    [input_swap, output_swap]: [usize; 2],
) -> Layer<OUTPUTS> {
    let at =
        |input: usize, output: usize| weight(span.start + input * OUTPUTS + (output ^ output_swap));
    let pair = |pair: usize| {
        let inputs = [2 * pair, 2 * pair + 1].map(|input| input ^ input_swap);
        kernels::Pairs(std::array::from_fn(|output| inputs.map(|input| at(input, output).into())))
    };
    Layer {
        pairs: (0..span.inputs / 2).map(pair).collect(),
        biases: std::array::from_fn(|output| i32::from(at(span.inputs, output)) * BIAS_UNIT),
    }
}

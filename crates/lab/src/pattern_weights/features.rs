//! Positions and moves as the features that [`Weights`] multiplies.
//!
//! Each of the two roles has a feature for each pair of shapes, each shape and each count of a
//! threat. Single shapes let a rare pair start from what its halves are worth; they are folded into
//! the pairs afterwards.

use gridplay_in_a_row_search::internals::{
    MAX_COUNTED, MoveList, PAIRS, PatternBoard, SCORE_DIVISOR, Shape, Threat, Weights, pair,
    pairs_among,
};

use super::regression::{Example, SparseFeatures};

const FIRST_SHAPE: usize = PAIRS;
const FIRST_COUNT: usize = FIRST_SHAPE + Shape::ALL.len();
const PER_ROLE: usize = FIRST_COUNT + Threat::COUNT * (MAX_COUNTED + 1);
pub const COUNT: usize = 2 * PER_ROLE;

/// The features of the evaluation, in which the waiting side counts against the mover.
pub fn of_position(position: &PatternBoard) -> SparseFeatures {
    let mut values = [0; COUNT];
    let mut cells_by_threat = [[0; Threat::COUNT]; 2];
    for cell in 0..position.rules().grid().area() {
        add_cell(position, cell, [1, -1], &mut values);
        for (role, cells) in cells_by_threat.iter_mut().enumerate() {
            cells[position.threat(cell, position.mover() ^ role).rank()] += 1;
        }
    }
    for (role, sign) in [(0, 1), (1, -1)] {
        for (threat, cells) in cells_by_threat[role].into_iter().enumerate() {
            values[count_index(role, threat, MAX_COUNTED.min(cells))] = sign;
        }
    }
    sparse(&values)
}

/// The example that `chosen` is the best of the promising moves, if it is one of them.
pub fn of_choice(position: &PatternBoard, chosen: usize) -> Option<Example> {
    let mut moves = MoveList::default();
    position.list_promising(&mut moves);
    position.weigh_by_patterns(&mut moves);
    let alternative = |cell| {
        let mut values = [0; COUNT];
        add_cell(position, cell, [1, 1], &mut values);
        (sparse(&values), f32::from(cell == chosen))
    };
    let example: Example = moves.map(alternative).collect();
    example.iter().any(|&(_, target)| target > 0.0).then_some(example)
}

/// Rounds two fitted models, which are in log odds, to the engine's units.
pub fn weights(values: &[f32], score_scale: f32, appeals: &[f32], appeal_scale: f32) -> Weights {
    let value_scale = score_scale * SCORE_DIVISOR as f32;
    let mut weights = Weights::plain();
    for role in 0..2 {
        for (high, low) in
            (0..Shape::ALL.len()).flat_map(|high| (0..=high).map(move |low| (high, low)))
        {
            let folded = |model: &[f32], scale: f32| {
                let model = &model[role * PER_ROLE..];
                // Each of a cell's shapes is in three of its pairs.
                let shapes = (model[FIRST_SHAPE + high] + model[FIRST_SHAPE + low]) / 3.0;
                ((model[pair(high, low)] + shapes) * scale).round() as i16
            };
            weights.pairs[pair(high, low)][role] = folded(values, value_scale);
            weights.pairs[pair(high, low)][2 + role] = folded(appeals, appeal_scale);
        }
        for (threat, bonuses) in weights.counts[role].iter_mut().enumerate() {
            let bonus =
                |cells| (values[count_index(role, threat, cells)] * value_scale).round() as i16;
            *bonuses = std::array::from_fn(bonus);
        }
    }
    weights
}

/// Dead shapes get no feature of their own, so that a taken cell is worth nothing.
fn add_cell(position: &PatternBoard, cell: usize, signs: [i16; 2], values: &mut [i16; COUNT]) {
    for (role, sign) in signs.into_iter().enumerate() {
        let shapes = position.shapes(cell, position.mover() ^ role);
        let values = &mut values[role * PER_ROLE..];
        for pair in pairs_among(shapes).into_iter().filter(|&pair| pair > 0) {
            values[pair] += sign;
        }
        for shape in shapes.into_iter().filter(|&shape| shape != Shape::Dead) {
            values[FIRST_SHAPE + shape as usize] += sign;
        }
    }
}

fn count_index(role: usize, threat: usize, cells: usize) -> usize {
    role * PER_ROLE + FIRST_COUNT + threat * (MAX_COUNTED + 1) + cells
}

fn sparse(values: &[i16]) -> SparseFeatures {
    (0..).zip(values.iter().copied()).filter(|&(_, value)| value != 0).collect()
}

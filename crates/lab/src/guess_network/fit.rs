//! Fits the network to recorded games.
//!
//! The chance of winning after an outcome is modelled as `level × (worth + correction)`. The level
//! depends only on the position before the guess, so it ranks nothing and is thrown away.

use gridplay_core::rng::Rng;
use gridplay_minesweeper_solver::internals::{FEATURES, OF_POSITION};

use super::net::{Hidden, Inputs, Net};
use super::record::{GameTree, Sequel, Trial};

/// A correction is the network's result times this.
const SCALE: f32 = 0.1;

/// Games for each step.
const BATCH: usize = 48;

/// How to fit.
#[derive(Debug)]
pub struct Settings {
    /// Passes over the games.
    pub epochs: usize,
    /// The first learning rate, which falls to 0.
    pub rate: f32,
    /// Weight decay.
    pub decay: f32,
    /// How far a line's later play is believed over the model: the λ of TD(λ).
    pub trust: f32,
    /// The weight of differences between a guess's outcomes, beside those between guesses.
    pub contrast: f32,
}

/// Gives the weights, and a line on how they do on the games `held_out`.
pub fn fit(games: &[GameTree], held_out: &[GameTree], settings: &Settings) -> (Vec<u8>, String) {
    let mut rng = Rng::new("tuning", "fit");
    let (level, correction) = (Net::new(&mut rng), Net::new(&mut rng));
    let mut model = Model { level, correction, means: means(games), settings };
    let mut order: Vec<&GameTree> = games.iter().collect();
    let (steps, mut step) = (settings.epochs * games.len().div_ceil(BATCH), 0);
    for _ in 0..settings.epochs {
        (1..order.len()).for_each(|index| order.swap(index, rng.below(index + 1)));
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|game| model.learn(game));
            step += 1;
            let rate = settings.rate * (step as f32 / 200.0).min(1.0 - step as f32 / steps as f32);
            model.level.step(rate, 0.001);
            model.correction.step(rate, settings.decay);
        }
    }
    (model.correction.export(&model.means, SCALE), model.report(held_out))
}

fn means(games: &[GameTree]) -> Inputs {
    let trials = games.iter().take(2000).flat_map(|game| &game.turns).flat_map(|turn| &turn.0);
    let rows: Vec<_> = trials.flat_map(|trial| &trial.branches).map(|b| &b.features).collect();
    let total = |feature: usize| rows.iter().map(|row| f32::from(row[feature])).sum::<f32>();
    std::array::from_fn(|feature| total(feature) / 127.0 / rows.len() as f32)
}

struct Model<'a> {
    level: Net,
    correction: Net,
    means: Inputs,
    settings: &'a Settings,
}

/// The model's view of a trial.
struct Prediction {
    /// The chance of winning by this guess, and the same without the correction.
    chance: f32,
    rough: f32,
    /// How much better the play went than the model expected of the outcome. Deaths count as 0,
    /// since their chance is known exactly.
    surprise: f32,
    passes: Vec<(Inputs, Hidden)>,
}

impl Model<'_> {
    fn inputs(&self, trial: &Trial, branch: usize) -> Inputs {
        let features = &trial.branches[branch].features;
        std::array::from_fn(|index| f32::from(features[index]) / 127.0 - self.means[index])
    }

    fn level(&self, trial: &Trial) -> (f32, Hidden) {
        let (logit, hidden) = self.level.forward(&self.inputs(trial, 0)[..OF_POSITION]);
        (1.0 / (1.0 + (-logit).exp()), hidden)
    }

    /// `values` has the chance of winning from each earlier turn.
    fn read(&self, trial: &Trial, level: f32, values: &[f32]) -> Prediction {
        let passes = Vec::with_capacity(trial.branches.len());
        let mut reading = Prediction { chance: 0.0, rough: 0.0, surprise: 0.0, passes };
        for (index, branch) in trial.branches.iter().enumerate() {
            let inputs = self.inputs(trial, index);
            let (result, hidden) = self.correction.forward(&inputs[..FEATURES]);
            let value = level * (branch.worth + SCALE * result);
            reading.chance += branch.chance * value;
            reading.rough += branch.chance * level * branch.worth;
            reading.passes.push((inputs, hidden));
            match trial.result.filter(|&(shown, _)| shown == index) {
                Some((_, Sequel::Turn(turn))) => reading.surprise = values[turn] - value,
                Some((_, Sequel::Settled(chance))) => reading.surprise = chance - value,
                None => {}
            }
        }
        reading
    }

    fn learn(&mut self, game: &GameTree) {
        let mut values = Vec::with_capacity(game.turns.len());
        for turn in &game.turns {
            let trials = &turn.0;
            let (level, hidden) = self.level(&trials[0]);
            let readings: Vec<_> = trials.iter().map(|t| self.read(t, level, &values)).collect();
            let own = &readings[0];
            values.push(own.chance + self.settings.trust * own.surprise);
            let mean = readings.iter().map(|r| r.surprise).sum::<f32>() / trials.len() as f32;
            let position = &own.passes[0].0[..OF_POSITION];
            self.level.backward(position, &hidden, mean + own.chance - own.rough);
            for (trial, reading) in trials.iter().zip(&readings) {
                let safety: f32 = trial.branches.iter().map(|branch| branch.chance).sum();
                for (index, (inputs, hidden)) in reading.passes.iter().enumerate() {
                    let chance = trial.branches[index].chance;
                    let is_shown = trial.result.is_some_and(|(shown, _)| shown == index);
                    let luck = f32::from(is_shown) - 0.8 * chance / safety;
                    let push = chance * (reading.surprise - mean)
                        + self.settings.contrast * luck * reading.surprise;
                    self.correction.backward(inputs, hidden, level * push);
                }
            }
        }
    }

    /// What the model's choices among the trials would gain, a game, on the guesses that were
    /// played and on those of the rough score. The estimates have no bias from the model.
    fn report(&self, games: &[GameTree]) -> String {
        let (mut sums, mut squares) = ([0.0; 4], [0.0; 4]);
        for game in games {
            let (mut values, mut gains) = (Vec::new(), [0.0; 4]);
            for turn in &game.turns {
                let (level, _) = self.level(&turn.0[0]);
                let readings: Vec<_> =
                    turn.0.iter().map(|t| self.read(t, level, &values)).collect();
                let result = |reading: &Prediction| reading.chance + reading.surprise;
                values.push(result(&readings[0]));
                let best = |key: fn(&Prediction) -> f32| {
                    readings.iter().fold(&readings[0], |a, b| if key(b) > key(a) { b } else { a })
                };
                let (chosen, rough) = (best(|r| r.chance), best(|r| r.rough));
                gains[0] += result(chosen) - result(&readings[0]);
                gains[1] += result(chosen) - result(rough);
                gains[2] += chosen.chance - rough.chance;
                let mean = readings.iter().map(|r| r.surprise).sum::<f32>() / readings.len() as f32;
                gains[3] += readings.iter().map(|r| (r.surprise - mean).powi(2)).sum::<f32>();
            }
            for (index, gain) in gains.map(f64::from).into_iter().enumerate() {
                sums[index] += 100.0 * gain / games.len() as f64;
                squares[index] += (100.0 * gain / games.len() as f64).powi(2);
            }
        }
        let [played, rough, expected, error] = sums;
        let [a, b, ..] = squares.map(|square| 1.96 * square.sqrt());
        format!(
            "points gained on the play {played:.3} ± {a:.3}, on the rough score {rough:.3} ± {b:.3} \
             (expected {expected:.3}); squared error {error:.4}"
        )
    }
}

//! Checks the estimates of `evaluate` against how self-play goes on from them, with fixed work, so
//! that every run prints the same. See `docs/benchmarks/judging.md`.
//!
//! Its arguments are the games for each rule, the work for a move, and a seed.

use std::num::NonZero;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Player, Request};
use gridplay_in_a_row_search::{Budget, Outcome, Searcher};

/// A game this long counts as a draw.
const MAX_MOVES: usize = 120;

/// The most by which the result in a band may differ from its estimates.
const TOLERANCE: f64 = 0.1;

/// A position that was not proven, for the player to move.
struct Sample {
    game: usize,
    is_black: bool,
    estimate: f64,
    result: f64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [games, work, seed] = &arguments[..] else {
        return Err("give games, work and seed".into());
    };
    let (games, work) = (games.parse()?, work.parse()?);
    let presets = ["gomoku", "renju"];
    let all = std::thread::scope(|scope| {
        let threads =
            presets.map(|preset| scope.spawn(move || self_play(preset, games, work, seed)));
        threads.map(|thread| thread.join().expect("self-play does not panic"))
    });
    let mut worst: f64 = 0.0;
    for (preset, samples) in presets.into_iter().zip(all) {
        println!("\n{preset}: {games} games, {work} units of work a move\n");
        worst = worst.max(print_bands(&samples));
        for (side, is_black) in [("Black", true), ("White", false)] {
            let (shift, stretch) = best_fit(samples.iter().filter(|it| it.is_black == is_black));
            println!("{side} fits best with even + {shift:.2} × spread, and {stretch:.2} × spread");
        }
    }
    if worst > TOLERANCE { Err(format!("a band is off by {worst:.2}").into()) } else { Ok(()) }
}

fn self_play(preset: &str, games: usize, work: u64, seed: &str) -> Vec<Sample> {
    let request = Request { preset: Some(preset.to_owned()), ..Request::default() };
    let empty = Board::new(request.check().expect("it is a preset").rules, Player::One);
    let (mut searcher, mut rng) = (Searcher::default(), Rng::new(preset, seed));
    let play = |game| play_out(game, opening(&empty, &mut rng), &mut searcher, work);
    (0..games).flat_map(play).collect()
}

/// Two to six pieces in the middle 9×9 cells.
fn opening(empty: &Board, rng: &mut Rng) -> Board {
    let mut board = empty.clone();
    for _ in 0..2 + rng.below(5) {
        while board.place((3 + rng.below(9)) * 15 + 3 + rng.below(9)).is_err() {}
    }
    board
}

/// Plays the best candidates until the outcome is proven.
fn play_out(game: usize, mut board: Board, searcher: &mut Searcher, work: u64) -> Vec<Sample> {
    let (mut seen, mut winner) = (Vec::new(), None);
    while board.moves().len() < MAX_MOVES {
        let budget = &mut Budget::new(work, &|| false);
        let evaluation = searcher.evaluate(&board, NonZero::<usize>::MIN, budget, &mut |_| {});
        match evaluation.solution.outcome {
            Outcome::Unknown => seen.push((board.turn(), f64::from(evaluation.score) / 1000.0)),
            outcome => {
                let mover =
                    if outcome == Outcome::Win { board.turn() } else { board.turn().other() };
                winner = (outcome != Outcome::Draw).then_some(mover);
                break;
            }
        }
        let ply = evaluation.candidates.first().map(|best| best.cell());
        board.play(ply).expect("candidates are legal");
    }
    let sample = |(player, estimate): (Player, f64)| {
        let result = winner.map_or(0.5, |winner| f64::from(winner == player));
        Sample { game, is_black: player == Player::One, estimate, result }
    };
    seen.into_iter().map(sample).collect()
}

/// Prints a row for each tenth of the range, and returns the largest difference.
fn print_bands(samples: &[Sample]) -> f64 {
    println!("| Scored near | Positions | Games | Mean estimate | Mean result | Difference |");
    println!("|---|--:|--:|--:|--:|--:|");
    let mut worst: f64 = 0.0;
    for tenth in 0..=10 {
        let is_near = |sample: &&Sample| (sample.estimate * 10.0).round() == f64::from(tenth);
        let band: Vec<&Sample> = samples.iter().filter(is_near).collect();
        let (count, games) = (band.len(), band.chunk_by(|a, b| a.game == b.game).count());
        let estimate = band.iter().map(|sample| sample.estimate).sum::<f64>() / count as f64;
        let result = band.iter().map(|sample| sample.result).sum::<f64>() / count as f64;
        let (near, off) = (f64::from(tenth) / 10.0, result - estimate);
        println!("| {near:.1} | {count} | {games} | {estimate:.3} | {result:.3} | {off:+.3} |");
        worst = worst.max(off.abs());
    }
    println!();
    worst
}

/// How to move and to stretch the curve in `judging/odds.rs` for the least squared error.
fn best_fit<'a>(samples: impl Iterator<Item = &'a Sample>) -> (f64, f64) {
    let lead = |sample: &Sample| {
        let height = 2.0 * sample.estimate - 1.0;
        (height / (1.0 - height * height).sqrt(), sample.result)
    };
    let leads: Vec<(f64, f64)> = samples.map(lead).collect();
    let error = |&(shift, stretch): &(f64, f64)| -> f64 {
        let estimate = |lead: f64| 0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt();
        leads
            .iter()
            .map(|(lead, result)| (estimate((lead - shift) / stretch) - result).powi(2))
            .sum()
    };
    let steps = |range: std::ops::Range<i32>| range.map(|step| f64::from(step) / 50.0);
    let fits = steps(-50..50).flat_map(|shift| steps(15..125).map(move |stretch| (shift, stretch)));
    let best = fits.map(|fit| (error(&fit), fit)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or((0.0, 1.0), |(_, fit)| fit)
}

//! Learns gomoku's weights from the engine's games against itself.
//!
//! Each generation plays with the weights of the one before. The evaluation is fitted to how the
//! games went, and the appeal of moves to what the search chose.

mod features;
mod regression;

use std::fmt::Write;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Overline, Player, Rules};
use gridplay_in_a_row_search::Budget;
use gridplay_in_a_row_search::internals::{
    Catalogue, DECIDED, Opponent, PatternBoard, Tension, Transpositions, Weights,
};

use crate::opening::opening;
use regression::{Example, fit};

/// Games, and work for each move, by generation.
const GENERATIONS: [(usize, u64); 3] = [(600, 50_000), (1500, 80_000), (4500, 150_000)];

/// A game this long counts as a draw.
const MAX_MOVES: usize = 70;

/// The difference in score, and in appeal, that multiplies the odds by e.
const SCORE_SCALE: f32 = 200.0;
const APPEAL_SCALE: f32 = 200.0;

/// How much of a position's target is the game's result; the rest is the search's score.
const RESULT_SHARE: f32 = 0.4;

/// The source of `patterns/weights/tuned.rs`. The same code always gives the same text.
pub fn tune() -> String {
    let rules = Rules::new(15, 15, 5, false, Overline::Wins).expect("gomoku's rules are valid");
    let mut rng = Rng::new("tuning", "gomoku");
    let mut weights = Weights::plain();
    let mut table = Transpositions::default();
    for (games, work) in GENERATIONS {
        let mut catalogue = Catalogue::new(rules, None, weights, None);
        let (mut values, mut moves) = (Vec::new(), Vec::new());
        for _ in 0..games {
            values.extend(play(&mut catalogue, &mut table, &mut rng, work, &mut moves));
        }
        let [values, appeals] =
            [values, moves].map(|examples| fit(&examples, features::COUNT, &mut rng));
        weights = features::weights(&values, SCORE_SCALE, &appeals, APPEAL_SCALE);
    }
    source(&weights)
}

/// Plays a game. Adds its examples about moves to `moves`, and returns those about values.
fn play(
    catalogue: &mut Catalogue,
    table: &mut Transpositions,
    rng: &mut Rng,
    work: u64,
    moves: &mut Vec<Example>,
) -> Vec<Example> {
    let mut board = opening(catalogue.rules, 2..8, rng);
    let mut seen = Vec::new();
    let mut winner = None;
    while winner.is_none() && board.moves().len() < MAX_MOVES {
        let position = PatternBoard::new(&board, catalogue);
        let (cell, score) = match position.tension() {
            Tension::Wins(cell, _) => (cell, DECIDED + 1),
            Tension::Block(cell) | Tension::Lost(cell) => (cell, 0),
            tension => {
                let budget = &mut Budget::new(work, &|| false);
                let mut opponent = Opponent { board: &board, position, rng, budget };
                let (cell, score) = opponent.look_ahead(30, 8, true, table);
                let position = &opponent.position;
                if score.abs() < DECIDED {
                    seen.push((board.turn(), features::of_position(position), score));
                }
                if tension == Tension::Calm && score > -DECIDED {
                    moves.extend(features::of_choice(position, cell));
                }
                (cell, score)
            }
        };
        winner = (score > DECIDED).then_some(board.turn());
        board.place(cell).expect("the search chooses legal moves");
    }
    let example = |(player, features, score): (Player, _, i32)| {
        let result = winner.map_or(0.5, |winner| f32::from(winner == player));
        let expected = 1.0 / (1.0 + (-score as f32 / SCORE_SCALE).exp());
        let chance = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * expected;
        vec![(features, chance), (Vec::new(), 1.0 - chance)]
    };
    seen.into_iter().map(example).collect()
}

fn source(weights: &Weights) -> String {
    let mut text = String::from(
        "//! Gomoku's weights, written by `fit-weights`.\n\n\
         use super::Weights;\n\n#[rustfmt::skip]\npub const GOMOKU: Weights = Weights {\n    pairs: [\n",
    );
    let mut rows = |rows: &[[i16; 4]], end: &str| {
        for line in rows.chunks(4) {
            let line: Vec<String> = line.iter().map(|row| format!("{row:?},")).collect();
            writeln!(text, "        {}", line.join(" ")).expect("a string takes any text");
        }
        text += end;
    };
    rows(&weights.pairs, "    ],\n    counts: [[\n");
    rows(&weights.counts[0], "    ], [\n");
    rows(&weights.counts[1], "    ]],\n};\n");
    text
}

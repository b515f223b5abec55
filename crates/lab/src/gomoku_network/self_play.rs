//! The engine's games against itself.

use gridplay_core::rng::Rng;
use gridplay_in_a_row_search::Budget;
use gridplay_in_a_row_search::internals::{
    Catalogues, DECIDED, Opponent, Tension, Transpositions, WIN, worth_a_search,
};

use super::record::{Annotation, Record, Variant};
use crate::opening::opening;

/// A game is broken off after so many moves.
const MAX_MOVES: usize = 100;

/// An opening that scores further from even is dropped.
const MAX_LEAD: i32 = 200;

/// One move in so many is not the best, since searches are full of such moves.
const STRAY_ODDS: usize = 10;

/// What is kept from one game to the next.
#[derive(Default)]
pub struct Tables {
    pub catalogues: Catalogues,
    estimates: Transpositions,
}

/// A game with `work` for each move, until a win is plain to see.
pub fn play(variant: Variant, work: u64, tables: &mut Tables, rng: &mut Rng) -> Record {
    // A poor network may find no opening even, so each try allows a greater lead.
    let mut games = (MAX_LEAD..).map(|lead| play_from_even(variant, (work, lead), tables, rng));
    games.find_map(|game| game).expect("every score is within some lead")
}

fn play_from_even(
    variant: Variant,
    (work, lead): (u64, i32),
    tables: &mut Tables,
    rng: &mut Rng,
) -> Option<Record> {
    let mut board = opening(variant.empty_board().rules(), 1..9, rng);
    let mut moves: Vec<_> = board.moves().iter().map(|&cell| (cell, None)).collect();
    let opening_moves = moves.len();
    while moves.len() < MAX_MOVES {
        let mut position = tables.catalogues.position(&board);
        position.consult_network();
        let (cell, annotation) = match position.tension() {
            Tension::Wins(..) | Tension::Lost(_) => break,
            Tension::Block(cell) => (cell, None),
            _ => {
                let budget = &mut Budget::new(work, &|| false);
                let mut opponent = Opponent { board: &board, position, rng, budget };
                let (best, score) = opponent.look_ahead(30, 8, true, &mut tables.estimates);
                let mut others = worth_a_search(&opponent.position);
                opponent.position.weigh(&mut others);
                if moves.len() == opening_moves && score.abs() > lead {
                    return None;
                }
                let strays = score.abs() < DECIDED && rng.below(STRAY_ODDS) == 0;
                let stray = strays.then(|| others.nth(rng.below(4) * rng.below(4))).flatten();
                (stray.unwrap_or(best), Some(Annotation { best, score }))
            }
        };
        moves.push((cell, annotation));
        if annotation.is_some_and(|annotation| annotation.score >= WIN - 7)
            || board.place(cell).is_err()
        {
            break;
        }
    }
    Some(Record { variant, moves })
}

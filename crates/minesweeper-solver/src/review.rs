//! A game played over again before a critic, who sees only what its player saw.

use gridplay_minesweeper::{Face, Uncovering, View};

use crate::Minesweeper;
use crate::critic::{Critic, Gamble};

/// A reveal or a chord.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedMove {
    /// Where it was played.
    pub cell: usize,
    /// `None` if it was certain.
    pub gamble: Option<Gamble>,
}

/// Judges each reveal and chord that is not undone. After each, `go_on` is told how many are done
/// and of how many, and may end the review there.
pub fn review(
    game: &Minesweeper,
    go_on: &mut dyn FnMut(usize, usize) -> bool,
) -> Vec<ReviewedMove> {
    let promised = game.start().map_or(Vec::new(), |start| game.rules().kept_clear(start));
    let faces = &vec![Face::HIDDEN; game.view().faces.len()];
    let mut critic = Critic::new(View { faces, ..game.view() }, &promised);
    let (uncoverings, total) = game.uncoverings();
    let mut moves = Vec::with_capacity(total);
    for Uncovering { cell, targets, numbers } in uncoverings {
        moves.push(ReviewedMove { cell, gamble: critic.judge(cell, &targets) });
        if !go_on(moves.len(), total) {
            break;
        }
        numbers.into_iter().for_each(|(cell, number)| critic.see(cell, number));
    }
    moves
}

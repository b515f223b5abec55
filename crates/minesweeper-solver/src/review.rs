//! A game played over again before a critic, who sees only what its player saw.

use gridplay_minesweeper::{Face, Uncovering, View};

use crate::Minesweeper;
use crate::critic::{Critic, Gamble};

/// A reveal or a chord.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedMove {
    /// Where it was played.
    pub cell: usize,
    /// Whether it is a chord.
    pub is_chord: bool,
    /// `None` if it was certain.
    pub gamble: Option<Gamble>,
    /// The first mine that it opened.
    pub exploded: Option<usize>,
    /// The wrong flags that a chord relied on.
    pub wrong_flags: Vec<usize>,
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
    for Uncovering { cell, is_chord, targets, numbers, exploded, wrong_flags } in uncoverings {
        let gamble = critic.judge(cell, &targets);
        moves.push(ReviewedMove { cell, is_chord, gamble, exploded, wrong_flags });
        if !go_on(moves.len(), total) {
            break;
        }
        numbers.into_iter().for_each(|(cell, number)| critic.see(cell, number));
    }
    moves
}

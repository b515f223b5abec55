//! A game played over again before a critic, who sees only what its player saw.

use super::Minesweeper;
use super::action::Verb;
use super::solver::{Critic, Gamble};
use crate::history::Reversible;

/// A reveal or a chord.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedMove {
    /// Where it was played.
    pub cell: usize,
    /// `None` if it was certain.
    pub gamble: Option<Gamble>,
}

impl Minesweeper {
    /// Judges each reveal and chord that is not undone. After each, `go_on` is told how many are
    /// done and of how many, and may end the review there.
    pub fn review(&self, go_on: &mut dyn FnMut(usize, usize) -> bool) -> Vec<ReviewedMove> {
        let actions = &self.history.actions()[..self.history.played()];
        let total = actions.iter().filter(|action| action.opens()).count();
        let mut game = Minesweeper::from_parts(self.rules(), None, self.layout.clone(), self.start);
        let promised = self.start.map_or(Vec::new(), |start| self.rules().kept_clear(start));
        let mut critic = Critic::new(game.view(), &promised);
        let mut moves = Vec::with_capacity(total);
        for &action in actions {
            let cell = action.cell();
            if action.opens() {
                let targets = match action.verb() {
                    Verb::Chord => game.field.chord_targets(cell, false).unwrap_or_default(),
                    _ => vec![cell],
                };
                moves.push(ReviewedMove { cell, gamble: critic.judge(cell, &targets) });
                if !go_on(moves.len(), total) {
                    break;
                }
            }
            // It was accepted in this very position before.
            for changed in game.apply(action).unwrap_or_default().cells() {
                if let Some(number) = game.view().faces[changed].adjacent() {
                    critic.see(changed, number);
                }
            }
        }
        moves
    }
}

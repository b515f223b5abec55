//! A game played over again, as its player saw it.

use super::action::Verb;
use super::{Generator, Minesweeper, View};
use gridplay_core::history::Reversible;

/// A reveal or a chord.
pub struct Uncovering {
    /// Where it was played.
    pub cell: usize,
    /// The cells that it opened, before any flood.
    pub targets: Vec<usize>,
    /// Each cell that it showed to be safe, with its number.
    pub numbers: Vec<(usize, u8)>,
}

impl<G: Generator> Minesweeper<G> {
    /// The reveals and chords that are not undone, in order, and how many there are.
    pub fn uncoverings(&self) -> (impl Iterator<Item = Uncovering>, usize) {
        let actions = &self.history.actions()[..self.history.played()];
        let mut game = Self::from_parts(self.rules(), None, self.layout.clone(), self.start);
        let uncoverings = actions.iter().filter_map(move |&action| {
            let cell = action.cell();
            let targets = match action.verb() {
                Verb::Chord => game.field.chord_targets(cell, false).unwrap_or_default(),
                _ => vec![cell],
            };
            // It was accepted in this very position before.
            let changes = game.apply(action).unwrap_or_default();
            let View { faces, .. } = game.view();
            let numbers = changes.cells().filter_map(|cell| Some((cell, faces[cell].adjacent()?)));
            action.opens().then(|| Uncovering { cell, targets, numbers: numbers.collect() })
        });
        (uncoverings, actions.iter().filter(|action| action.opens()).count())
    }
}

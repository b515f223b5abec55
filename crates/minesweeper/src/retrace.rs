//! A game played over again, as its player saw it.

use super::action::Verb;
use super::{Face, Generator, Minesweeper, View};
use gridplay_core::history::Reversible;

/// A reveal or a chord.
pub struct Uncovering {
    /// Where it was played.
    pub cell: usize,
    /// Whether it is a chord.
    pub is_chord: bool,
    /// The cells that it opened, before any flood.
    pub targets: Vec<usize>,
    /// Each cell that it showed to be safe, with its number.
    pub numbers: Vec<(usize, u8)>,
    /// The first mine that it opened.
    pub exploded: Option<usize>,
    /// The flags that a chord relied on, and that had no mine under them.
    pub wrong_flags: Vec<usize>,
}

impl<G: Generator> Minesweeper<G> {
    /// The reveals and chords that are not undone, in order, and how many there are.
    pub fn uncoverings(&self) -> (impl Iterator<Item = Uncovering>, usize) {
        let actions = &self.history.actions()[..self.history.played()];
        let mut game = Self::from_parts(self.rules(), None, self.layout.clone(), self.start);
        let uncoverings = actions.iter().filter_map(move |&action| {
            let (cell, is_chord) = (action.cell(), action.verb() == Verb::Chord);
            // The flags are read first, since the chord's own flood may take one away.
            let View { grid, faces, .. } = game.view();
            let is_wrong = |&near: &usize| {
                faces[near] == Face::FLAGGED
                    && self.layout.as_ref().is_some_and(|it| !it.is_mine(near))
            };
            let (targets, wrong_flags) = match is_chord {
                true => (
                    game.field.chord_targets(cell, false).unwrap_or_default(),
                    grid.neighbours(cell).filter(is_wrong).collect(),
                ),
                false => (vec![cell], Vec::new()),
            };
            // It was accepted in this very position before.
            let changes = game.apply(action).unwrap_or_default();
            let View { faces, .. } = game.view();
            let numbers = changes.cells().filter_map(|cell| Some((cell, faces[cell].adjacent()?)));
            action.opens().then(|| Uncovering {
                cell,
                is_chord,
                exploded: targets.iter().copied().find(|&target| faces[target] == Face::EXPLODED),
                wrong_flags,
                targets,
                numbers: numbers.collect(),
            })
        });
        (uncoverings, actions.iter().filter(|action| action.opens()).count())
    }
}

//! A step in the history of a game.

use gridplay_core::error::{Code, Result};
use gridplay_core::grid::{Grid, within};

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Reveal,
    ToggleFlag,
    Chord,
    ToggleQuestion,
    FlagChord,
}

/// Each verb with its letter in saves and recordings, in the order above.
const VERBS: [(char, Verb); 5] = [
    ('r', Verb::Reveal),
    ('f', Verb::ToggleFlag),
    ('c', Verb::Chord),
    ('q', Verb::ToggleQuestion),
    ('g', Verb::FlagChord),
];

/// A verb and a cell in four bytes, as a large board has millions of them.
#[derive(Clone, Copy, Debug)]
pub struct Action(u32);

impl Action {
    pub fn new(verb: Verb, cell: usize) -> Action {
        Action((cell as u32) << 3 | verb as u32)
    }

    /// Reads what [`Action::written`] gives.
    pub fn read(grid: Grid, letter: char, cell: i64) -> Result<Action> {
        let Some(&(_, verb)) = VERBS.iter().find(|(known, _)| *known == letter) else {
            return Err(Code::InvalidSave.error("expected r, f or c, or else q or g"));
        };
        Ok(Action::new(verb, within("the cell", cell, grid.area())?))
    }

    /// The letter and the number that stand for it.
    pub fn written(self) -> (char, usize) {
        (VERBS[self.verb() as usize].0, self.cell())
    }

    pub fn verb(self) -> Verb {
        match self.0 & 7 {
            0 => Verb::Reveal,
            1 => Verb::ToggleFlag,
            2 => Verb::Chord,
            3 => Verb::ToggleQuestion,
            _ => Verb::FlagChord,
        }
    }

    pub fn cell(self) -> usize {
        (self.0 >> 3) as usize
    }

    /// Whether it opens cells, rather than marks them.
    pub fn opens(self) -> bool {
        matches!(self.verb(), Verb::Reveal | Verb::Chord)
    }
}

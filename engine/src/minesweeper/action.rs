//! A step in the history of a game.

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Reveal,
    ToggleFlag,
    Chord,
}

/// A verb and a cell in four bytes, as a large board has millions of them.
#[derive(Clone, Copy, Debug)]
pub struct Action(u32);

impl Action {
    pub fn new(verb: Verb, cell: usize) -> Action {
        Action((cell as u32) << 2 | verb as u32)
    }

    pub fn verb(self) -> Verb {
        match self.0 & 3 {
            0 => Verb::Reveal,
            1 => Verb::ToggleFlag,
            _ => Verb::Chord,
        }
    }

    pub fn cell(self) -> usize {
        (self.0 >> 2) as usize
    }
}

//! Names the kind of reasoning in a hint's proof, so that a front end can put it into words.

use gridplay_minesweeper::Status;

use crate::{Advice, Hint, Minesweeper};

/// A kind of reasoning. "The number" is [`Reason::key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasoning {
    /// The rules promise that the first cell is safe.
    Start,
    /// Nothing is certain.
    Guess,
    /// The number has all its mines among [`Reason::mines`], so the cell is safe.
    Satisfied,
    /// The number has only as many closed neighbours as it needs mines.
    Crowded,
    /// One other number limits the mines on the cells that it shares with the number.
    Overlap,
    /// Several others limit them.
    Chain,
    /// The opposite would break the numbers, and no one of them is the key.
    Contradiction,
    /// It takes the number of mines on the board.
    MineCount,
}

impl Reasoning {
    /// As callers see it.
    pub fn name(self) -> &'static str {
        match self {
            Reasoning::Start => "start",
            Reasoning::Guess => "guess",
            Reasoning::Satisfied => "satisfied",
            Reasoning::Crowded => "crowded",
            Reasoning::Overlap => "overlap",
            Reasoning::Chain => "chain",
            Reasoning::Contradiction => "contradiction",
            Reasoning::MineCount => "mine-count",
        }
    }
}

/// Why a hint holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The shape of the proof.
    pub kind: Reasoning,
    /// The cell of [`Hint::because`] that the reasoning is about, if it is about one.
    pub key: Option<usize>,
    /// Those of [`Hint::mines`] that the reasoning counts.
    pub mines: Vec<u32>,
}

/// Reads the proof of a hint that was given for this position. It sees only what the player sees.
pub fn reason(game: &Minesweeper, hint: &Hint) -> Reason {
    let view = game.view();
    let touch = |one: usize, other: usize| view.grid.neighbours(one).any(|near| near == other);
    let plain = |kind, key| Reason { kind, key, mines: hint.mines.clone() };
    if !hint.is_certain() {
        return plain(Reasoning::Guess, None);
    } else if hint.uses_mine_count {
        return plain(Reasoning::MineCount, None);
    } else if game.status() == Status::Ready {
        return plain(Reasoning::Start, None);
    }
    let (mut key, mut beside) = (None, 0);
    for cell in hint.because.iter().map(|&cell| cell as usize).filter(|&at| touch(at, hint.cell)) {
        (key, beside) = (Some(cell), beside + 1);
        let mut mines = hint.mines.clone();
        mines.retain(|&mine| touch(cell, mine as usize));
        if hint.action != Advice::Flag && view.faces[cell].adjacent() == Some(mines.len() as u8) {
            return Reason { kind: Reasoning::Satisfied, key, mines };
        }
    }
    match (beside, hint.because.len()) {
        (1, 1) => plain(Reasoning::Crowded, key),
        (1, 2) => plain(Reasoning::Overlap, key),
        (1, _) => plain(Reasoning::Chain, key),
        _ => plain(Reasoning::Contradiction, None),
    }
}

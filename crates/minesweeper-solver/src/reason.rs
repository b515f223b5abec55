//! Names the kind of reasoning in a hint's proof, so that a front end can put it into words.

use gridplay_minesweeper::Status;

use crate::{Advice, Hint, Minesweeper};

/// A kind of reasoning. "The number" is the cell that [`reason`] gives beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasoning {
    /// The rules promise that the first cell is safe.
    Start,
    /// Nothing is certain.
    Guess,
    /// The number has all its mines among [`Hint::mines`], so the cell is safe.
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

/// Reads the proof of a hint that was given for this position, and gives its kind with the cell of
/// [`Hint::because`] that it is about, if it is about one. It sees only what the player sees.
pub fn reason(game: &Minesweeper, hint: &Hint) -> (Reasoning, Option<usize>) {
    if !hint.is_certain() {
        return (Reasoning::Guess, None);
    } else if hint.uses_mine_count {
        return (Reasoning::MineCount, None);
    } else if game.status() == Status::Ready {
        return (Reasoning::Start, None);
    }
    let view = game.view();
    let (mut key, mut beside) = (None, 0);
    for &cell in &hint.because {
        let (cell, mut touches, mut mines) = (cell as usize, false, 0);
        for near in view.grid.neighbours(cell) {
            touches |= near == hint.cell;
            mines += u8::from(hint.mines.contains(&(near as u32)));
        }
        if touches {
            (key, beside) = (Some(cell), beside + 1);
            if hint.action != Advice::Flag && view.faces[cell].adjacent() == Some(mines) {
                return (Reasoning::Satisfied, key);
            }
        }
    }
    match (beside, hint.because.len()) {
        (1, 1) => (Reasoning::Crowded, key),
        (1, 2) => (Reasoning::Overlap, key),
        (1, _) => (Reasoning::Chain, key),
        _ => (Reasoning::Contradiction, None),
    }
}

//! Names the kind of reasoning in a hint's proof, so that a front end can put it into words.

use gridplay_minesweeper::Status;

use crate::{Advice, Hint, Minesweeper};

/// A kind of reasoning. "The number" is the first of [`Hint::because`].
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

/// The kind of proof in a hint that was given for this position. Where it is about one number, that
/// one is put first. It sees only what the player sees.
pub fn reason(game: &Minesweeper, hint: &mut Hint) -> Reasoning {
    if !hint.is_certain() {
        return Reasoning::Guess;
    } else if hint.uses_mine_count {
        return Reasoning::MineCount;
    } else if game.status() == Status::Ready {
        return Reasoning::Start;
    }
    let view = game.view();
    let mut beside = 0;
    for index in 0..hint.because.len() {
        let (cell, mut touches, mut mines) = (hint.because[index] as usize, false, 0);
        for near in view.grid.neighbours(cell) {
            touches |= near == hint.cell;
            mines += hint.mines.iter().filter(|&&mine| mine as usize == near).count() as u8;
        }
        if touches {
            beside += 1;
            hint.because.swap(0, index);
            if hint.action != Advice::Flag && view.faces[cell].adjacent() == Some(mines) {
                return Reasoning::Satisfied;
            }
        }
    }
    match (beside, hint.because.len()) {
        (1, 1) => Reasoning::Crowded,
        (1, 2) => Reasoning::Overlap,
        (1, _) => Reasoning::Chain,
        _ => Reasoning::Contradiction,
    }
}

//! What a player can see, which is all that a solver is given.

use gridplay_core::grid::Grid;

/// How one cell looks: an open number from 0 to 8, or one of the constants.
///
/// A mark is one more bit on a hidden cell, so that a flood can look past it with a mask.
///
/// ```text
/// 1 0 0 1  hidden
/// 1 0 1 1  flagged
/// 1 1 0 1  questioned
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(u8);

impl Face {
    /// Closed.
    pub const HIDDEN: Face = Face(9);
    /// Known to be a mine.
    pub const MINE: Face = Face(10);
    /// Closed, and flagged by the player, rightly or not.
    pub const FLAGGED: Face = Face(11);
    /// A mine that the player opened.
    pub const EXPLODED: Face = Face(12);
    /// Closed, with a question mark, which changes no rule.
    pub const QUESTIONED: Face = Face(13);
    /// A flag that a loss showed to be on a safe cell.
    pub const WRONG_FLAG: Face = Face(14);

    /// The letter for each [`Face::code`].
    pub(super) const LETTERS: &[u8] = b"012345678HMFXQW";

    /// An open cell with `adjacent` mines around it, from 0 to 8.
    pub const fn open(adjacent: u8) -> Face {
        debug_assert!(adjacent <= 8);
        Face(adjacent)
    }

    /// The face that is drawn as this letter. Any other is a hidden cell.
    pub fn drawn_as(letter: u8) -> Face {
        let code = Face::LETTERS.iter().position(|&known| known == letter);
        code.map_or(Face::HIDDEN, |code| Face(code as u8))
    }

    /// The number that the cell shows, if it is open.
    pub fn adjacent(self) -> Option<u8> {
        (self.0 <= 8).then_some(self.0)
    }

    /// Whether the cell is closed and has no flag.
    pub fn is_unflagged(self) -> bool {
        matches!(self, Face::HIDDEN | Face::QUESTIONED)
    }

    /// Whether a flag stands on the cell, right or wrong.
    pub(super) fn has_flag(self) -> bool {
        matches!(self, Face::FLAGGED | Face::WRONG_FLAG)
    }

    /// How the cell looked before the move that gave it this face, unless that covered a mark.
    pub(super) fn previous(self) -> Face {
        match self {
            Face::HIDDEN | Face::WRONG_FLAG => Face::FLAGGED,
            _ => Face::HIDDEN,
        }
    }

    /// The open number, or from 9 up the constants in the order above.
    pub fn code(self) -> u8 {
        self.0
    }
}

/// A board as its player sees it.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    /// The size of the board.
    pub grid: Grid,
    /// How many mines the board holds in all.
    pub mines: usize,
    /// A face for each cell.
    pub faces: &'a [Face],
}

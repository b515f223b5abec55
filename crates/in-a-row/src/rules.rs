//! What tells one in-a-row game from another.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::fouls::FIVE;
use super::variants::ask;
use super::{Aim, Opening, Variant};
use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_core::phrase;

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: i64 = 100;

/// What a run longer than the winning length does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Overline {
    /// It wins.
    #[default]
    Wins,
    /// Only a run of exactly the winning length wins.
    Ignored,
}

/// What happens when Black, who is the starter, plays a [`Foul`](super::Foul).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fouls {
    /// There is no such thing.
    #[default]
    None,
    /// The move is refused.
    Refuse,
    /// The move is played, and loses.
    Lose,
}

/// Whether a three counts if it can only become a straight four by a move that also makes a five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threes {
    /// It does not, as the rules of the Renju International Federation say.
    Rif,
    /// It does. Rounds that were stored in format version 1 were played so.
    Old,
}

/// A checked set of rules, whose [`Terms`] can be read and not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules(pub(crate) Terms);

/// Every rule.
///
/// A search that restates any of them takes this apart field by field to claim a board, so that a
/// new rule fails the build until each has said whether it copes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the methods of Rules tell each")]
pub struct Terms {
    pub grid: Grid,
    pub win_length: usize,
    pub gravity: bool,
    pub overline: Overline,
    pub fouls: Fouls,
    pub threes: Threes,
    pub variant: Variant,
    pub opening: Opening,
}

impl Deref for Rules {
    type Target = Terms;

    fn deref(&self) -> &Terms {
        &self.0
    }
}

impl Rules {
    /// Checks rules as a caller gave them. A winning line must fit on the board.
    pub fn new(
        rows: i64,
        cols: i64,
        win_length: i64,
        gravity: bool,
        overline: Overline,
    ) -> Result<Rules> {
        for (name, value) in [("rows", rows), ("cols", cols)] {
            if value > MAX_SIDE {
                let message = phrase!("{} must be at most {}, got {}", name, MAX_SIDE, value);
                return Err(Code::TooLarge.error(message));
            }
        }
        let grid = Grid::new(rows, cols)?;
        let longest = rows.max(cols);
        if !(1..=longest).contains(&win_length) {
            return Err(Code::InvalidArgument.error(phrase!(
                "winLength must be from 1 to {} on a {} × {} board, got {}",
                longest,
                rows,
                cols,
                win_length
            )));
        }
        let win_length = win_length as usize;
        let (fouls, threes) = (Fouls::None, Threes::Rif);
        let (variant, opening) = (Variant::Standard, Opening::Free);
        Ok(Rules(Terms { grid, win_length, gravity, overline, fouls, threes, variant, opening }))
    }

    /// The same rules with fouls.
    pub fn with_fouls(self, fouls: Fouls) -> Result<Rules> {
        self.with(fouls, self.variant, self.opening)
    }

    /// The same board and line under these rules, if they have a meaning together.
    pub fn with(self, fouls: Fouls, variant: Variant, opening: Opening) -> Result<Rules> {
        let rules = Rules(Terms { fouls, variant, opening, ..self.0 });
        let is_five = self.win_length == FIVE && !self.gravity;
        let has_swap = opening == Opening::Swap2;
        let misfit = if rules.has_fouls() && !is_five {
            Some("fouls need a winLength of 5 and no gravity")
        } else if rules.has_fouls() && variant != Variant::Standard {
            Some("fouls need variant 'standard'")
        } else if has_swap && !is_five {
            Some("opening 'swap2' needs a winLength of 5 and no gravity")
        } else if has_swap && rules.turn_pieces() > 1 {
            Some("opening 'swap2' needs a variant with one piece a turn")
        } else {
            ask!(variant, misfit(&rules))
        };
        misfit.map_or(Ok(rules), |misfit| Err(Code::InvalidArgument.error(misfit)))
    }

    pub(crate) fn is_plain(self) -> bool {
        (self.variant, self.opening) == (Variant::Standard, Opening::Free)
    }

    /// What a line across the board does.
    pub fn aim(self) -> Aim {
        ask!(self.variant, AIM)
    }

    /// The most pieces in one turn, after any opening.
    pub fn turn_pieces(self) -> usize {
        ask!(self.variant, TURN_PIECES)
    }

    /// The size of the board.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// How many pieces in a line win.
    pub fn win_length(self) -> usize {
        self.win_length
    }

    /// Whether pieces fall to the bottom of their column, which is the last row.
    pub fn gravity(self) -> bool {
        self.gravity
    }

    /// What a longer run does.
    pub fn overline(self) -> Overline {
        self.overline
    }

    /// What a foul does.
    pub fn fouls(self) -> Fouls {
        self.fouls
    }

    /// Whether the players may pass. Black may have no other move that is not a foul.
    pub fn allows_pass(self) -> bool {
        self.has_fouls()
    }

    /// Whether Black has fouls.
    pub fn has_fouls(self) -> bool {
        self.fouls != Fouls::None
    }

    /// Whether a longer run wins, for the starter or for the other player.
    pub fn overline_wins(self, is_starter: bool) -> bool {
        self.overline == Overline::Wins && !(is_starter && self.has_fouls())
    }
}

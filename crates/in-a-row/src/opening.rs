//! The Swap2 opening. One player places pieces of both colours, and the other chooses a side.
//!
//! Black's pieces are always the starter's. Whoever places holds Black, and whoever chooses holds
//! White, so to defer changes the owners as a swap does.

use serde::{Deserialize, Serialize};

use super::{Board, Move, Player};

/// The pieces on the board at the first choice, and at the second.
const FIRST_CHOICE: usize = 3;
const SECOND_CHOICE: usize = 5;

/// How a round begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    /// With the starter's move.
    #[default]
    Free,
    /// With three or five pieces and a choice of sides.
    Swap2,
}

/// What is due in an opening that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// A piece, of the colour that is next.
    Placing,
    /// White's move, or a swap, or at first to defer.
    Choosing,
}

impl Board {
    /// Whose piece is placed next. Only in an opening can that be other than the mover's.
    pub fn next_piece(&self) -> Player {
        let is_white = self.phase == Some(Phase::Placing) && self.moves().len() % 2 == 1;
        if is_white { self.turn.other() } else { self.turn }
    }

    /// Whether the next piece leaves the other player to choose.
    pub fn is_last_to_place(&self) -> bool {
        let pieces = self.moves().len() + 1;
        self.phase == Some(Phase::Placing) && matches!(pieces, FIRST_CHOICE | SECOND_CHOICE)
    }

    /// The same pieces with no opening left to play, and the side of the next piece to move.
    pub fn opened(&self) -> Board {
        let mut board = self.clone();
        (board.turn, board.phase) = (self.next_piece(), None);
        board
    }

    /// The turn and the phase after one more piece.
    pub(crate) fn after_piece(&self) -> (Player, Option<Phase>) {
        match self.phase {
            _ if self.is_last_to_place() => (self.turn.other(), Some(Phase::Choosing)),
            Some(Phase::Placing) => (self.turn, self.phase),
            _ => (self.turn.other(), None),
        }
    }

    /// The turn and the phase after a move without a piece, if the phase has that move.
    pub(crate) fn after_other(&self, made: Move) -> Option<(Player, Option<Phase>)> {
        match (made, self.phase) {
            (Move::Pass, None) | (Move::Swap, Some(Phase::Choosing)) => {
                Some((self.turn.other(), None))
            }
            (Move::Defer, Some(Phase::Choosing)) if self.moves().len() == FIRST_CHOICE => {
                Some((self.turn, Some(Phase::Placing)))
            }
            _ => None,
        }
    }
}

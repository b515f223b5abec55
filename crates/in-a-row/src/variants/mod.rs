//! The variants. Each is one file, which states only where it departs from the standard game.

pub mod caro;
pub mod connect6;
pub mod misere;
pub mod ultimate;
pub mod vanishing;

use serde::{Deserialize, Serialize};

use super::lines::Run;
use super::{Added, Board, Details, Ending, Player, Terms};
use gridplay_core::error::{Error, Refusal};

/// Makes the enum and `ask!` from one list. `$d` is a dollar sign, for the inner macro.
macro_rules! variants {
    ($d:tt $($name:ident: $($rule:ident)::+,)*) => {
        /// Which game is played on the board. Options and saves name it in lower case.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[allow(missing_docs, reason = "its file tells each")]
        pub enum Variant {
            #[default]
            $($name,)*
        }

        /// Gives an item of the variant's [`Rule`].
        macro_rules! ask {
            ($d variant:expr, $d ($d item:tt)+) => {
                match $d variant {
                    $($d crate::Variant::$name => {
                        <$d crate::variants::$($rule)::+ as $d crate::variants::Rule>::$d ($d item)+
                    })*
                }
            };
        }

        pub(crate) use ask;
    };
}

variants! { $
    Standard: Standard,
    Vanishing: vanishing::Vanishing,
    Caro: caro::Caro,
    Connect6: connect6::Connect6,
    Ultimate: ultimate::Ultimate,
    Misere: misere::Misere,
}

/// What a line across the board does for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It wins.
    Line,
    /// It loses.
    NoLine,
    /// Nothing: the rule has winning lines of its own kind.
    Other,
}

/// Whatever a variant has to remember beside the pieces. Taking a move back restores it.
pub(crate) type Memo = u32;

/// The points at which a variant can depart from the standard game, whose rules are the defaults.
#[allow(unused_variables)]
pub(crate) trait Rule {
    const AIM: Aim = Aim::Line;
    /// The most pieces in one turn.
    const TURN_PIECES: usize = 1;

    /// Why the other options have no meaning with it.
    fn misfit(terms: &Terms) -> Option<&'static str> {
        None
    }

    /// Why it cannot start from this set-up.
    fn set_up_fault(board: &Board) -> Option<Error> {
        None
    }

    /// The first memo, on an empty board or a set-up.
    fn start(board: &Board, details: Details) -> Memo {
        0
    }

    /// Why an empty cell may not be played.
    fn refusal(board: &Board, cell: usize) -> Option<Refusal> {
        None
    }

    /// Adds the legal moves to a list. Only for speed would a rule say more than [`Rule::refusal`].
    fn list_moves(board: &Board, moves: &mut Vec<usize>) {
        board.list_allowed(moves);
    }

    /// Acts on a piece that has just been placed, before lines count. The turn has passed on.
    fn placed(board: &mut Board, cell: usize) {}

    /// Whether a run that is long enough is a line.
    fn counts(run: Run, terms: &Terms) -> bool {
        true
    }

    /// Whether the piece that has just been placed has ended the game with a line.
    fn has_made_line(board: &Board, cell: usize, player: Player) -> bool {
        board.makes_line(cell, player)
    }

    /// The lines with which a player has ended the game.
    fn lines(board: &Board, player: Player) -> Vec<Vec<usize>> {
        board.straight_lines(player)
    }

    /// The draw that a position without a line is, other than by a full board.
    fn draw(board: &Board) -> Option<Ending> {
        None
    }

    /// The latest moves, as far as their order is a part of the position.
    fn ordered(board: &Board) -> &[usize] {
        &[]
    }

    /// Fills in what the variant adds to the state.
    fn tell(board: &Board, is_playing: bool, added: &mut Added) {}
}

/// Tic-tac-toe, four in a row, gomoku and renju.
pub(crate) struct Standard;

impl Rule for Standard {}

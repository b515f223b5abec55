//! A position to start from: a puzzle, a handicap or an opening.

use super::variants::ask;
use super::{Board, Ending, Opening, Options, Player};
use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_core::phrase;

/// What some variants need to know of a position beside its pieces, as a caller gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// The small board to play in, from 0 to 8.
    pub active_board: Option<i64>,
    /// The pieces that are left to place in this turn.
    pub pieces_left: Option<i64>,
}

/// Pieces that can stand on a board together, and who moves next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetUp {
    pub(super) cells: Vec<Option<Player>>,
    pub(super) turn: Player,
    pub(super) details: Details,
}

impl SetUp {
    /// Checks a piece or none for each cell. Without `turn`, the side that is one piece behind is
    /// to move, or with equal counts the side that would be in play.
    pub fn new(
        options: Options,
        cells: Vec<Option<Player>>,
        turn: Option<Player>,
        details: Details,
    ) -> Result<SetUp> {
        let Options { rules, first_player } = options;
        let invalid = |message: &str| Err(Code::InvalidBoard.error(message));
        if rules.opening != Opening::Free {
            return Err(Code::InvalidArgument.error("opening 'swap2' takes no set-up"));
        }
        if cells.len() != rules.grid().area() {
            return invalid("the board is not of the size that the options give");
        }
        let board = Board::begin(rules, first_player, &cells, first_player, details);
        if let Some(fault) = ask!(rules.variant, set_up_fault(&board)) {
            return Err(fault);
        }
        if let Some(cell) = (0..cells.len()).find(|&at| cells[at].is_some() && board.floats(at)) {
            let (row, col) = rules.grid().coordinates(cell);
            return invalid(&phrase!("the piece in row {}, col {} has nothing under it", row, col));
        }
        let after_line = match board.ending() {
            Some(Ending::Line(player)) => Some(player.other()),
            _ => None,
        };
        if after_line.is_some_and(|other| !board.lines_of(other).is_empty()) {
            return invalid("both players have a line");
        }
        details.check(&board)?;
        let turn = match (turn, board.piece_counts()) {
            (Some(turn), _) => turn,
            // Two pieces a turn level the counts in the middle of either side's turn.
            (_, [ones, twos]) if ones == twos && ones % rules.turn_pieces() == 0 => first_player,
            (_, [ones, twos]) if ones == twos => first_player.other(),
            (_, [ones, twos]) if ones + 1 == twos => Player::One,
            (_, [ones, twos]) if ones == twos + 1 => Player::Two,
            _ if board.is_over() => after_line.unwrap_or(first_player),
            (_, [ones, twos]) => {
                return Err(Code::InvalidArgument.error(phrase!(
                    "turn is missing: {} pieces against {} do not tell who is to move",
                    ones,
                    twos
                )));
            }
        };
        Ok(SetUp { cells, turn, details })
    }
}

impl Details {
    /// Each that is given must show in the state of a board that has begun with them.
    fn check(self, board: &Board) -> Result<()> {
        let added = board.added(true);
        let misfit = if self.active_board.is_some() && added.active_board.flatten().is_none() {
            "activeBoard needs variant 'ultimate', and must be an open board"
        } else if self.pieces_left.is_some() && self.pieces_left != added.pieces_left {
            "piecesLeft needs variant 'connect6', and must be 1 or 2"
        } else {
            return Ok(());
        };
        Err(Code::InvalidArgument.error(misfit))
    }
}

/// The pieces from a player's number, or 0, for each cell of `rows` rows.
pub fn read_numbers(numbers: &[u8], rows: usize, grid: Grid) -> Result<Vec<Option<Player>>> {
    if (rows, numbers.len()) != (grid.rows(), grid.area()) {
        return Err(Code::InvalidBoard.error(phrase!(
            "expected {} × {} cells (rows × cols), got {} × {}",
            grid.rows(),
            grid.cols(),
            rows,
            numbers.len() / rows.max(1)
        )));
    }
    let piece = |&number| match number {
        1 => Some(Player::One),
        2 => Some(Player::Two),
        _ => None,
    };
    Ok(numbers.iter().map(piece).collect())
}

//! A position to start from: a puzzle, a handicap or an opening.

use super::{Board, Options, Player};
use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_core::phrase;

/// Pieces that can stand on a board together, and who moves next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetUp {
    pub(super) cells: Vec<Option<Player>>,
    pub(super) turn: Player,
}

impl SetUp {
    /// Checks a piece or none for each cell. Without `turn`, the side that is one piece behind is
    /// to move, or the first player if neither is.
    pub fn new(
        options: Options,
        cells: Vec<Option<Player>>,
        turn: Option<Player>,
    ) -> Result<SetUp> {
        let Options { rules, first_player } = options;
        let invalid = |message: &str| Err(Code::InvalidBoard.error(message));
        if cells.len() != rules.grid().area() {
            return invalid("the board is not of the size that the options give");
        }
        let board = Board::set_up(rules, first_player, &cells, first_player);
        let mut counts = [0_usize; 2];
        for (cell, &piece) in cells.iter().enumerate() {
            let Some(player) = piece else { continue };
            counts[player as usize - 1] += 1;
            if board.floats(cell) {
                let (row, col) = rules.grid().coordinates(cell);
                return invalid(&phrase!(
                    "the piece in row {}, col {} has nothing under it",
                    row,
                    col
                ));
            }
        }
        let loser = board.winner().map(Player::other);
        if loser.is_some_and(|loser| !board.lines_of(loser).is_empty()) {
            return invalid("both players have a line");
        }
        let turn = match (turn, counts) {
            (Some(turn), _) => turn,
            (_, [ones, twos]) if ones == twos => first_player,
            (_, [ones, twos]) if ones + 1 == twos => Player::One,
            (_, [ones, twos]) if ones == twos + 1 => Player::Two,
            _ if board.is_over() => loser.unwrap_or(first_player),
            (_, [ones, twos]) => {
                return Err(Code::InvalidArgument.error(phrase!(
                    "turn is missing: {} pieces against {} do not tell who is to move",
                    ones,
                    twos
                )));
            }
        };
        Ok(SetUp { cells, turn })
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

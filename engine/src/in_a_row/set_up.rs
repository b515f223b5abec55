//! A position to start from: a puzzle, a handicap or an opening.

use super::{Board, Options, Player};
use crate::error::{Code, Result};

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
                return invalid(&format!("the piece in row {row}, col {col} has nothing under it"));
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
                return Err(Code::InvalidArgument.error(format!(
                    "turn is missing: {ones} pieces against {twos} do not tell who is to move"
                )));
            }
        };
        Ok(SetUp { cells, turn })
    }
}

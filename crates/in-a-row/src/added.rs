//! What variants and openings add to the state of a game.

use serde::Serialize;

use super::variants::ask;
use super::variants::ultimate::Standing;
use super::{Board, Opening, Phase};

/// A row and a column, as a caller is told them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point {
    pub row: usize,
    pub col: usize,
}

impl Point {
    pub fn at(index: usize, cols: usize) -> Point {
        Point { row: index / cols, col: index % cols }
    }
}

/// A field is left out under rules that do not have it. `InARowState` tells what each means.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vanishing: Option<Option<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces_left: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<[[Standing; 3]; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub active_board: Option<Option<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening_phase: Option<Option<Phase>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_piece: Option<u8>,
}

impl Board {
    /// A round may also have ended away from the board.
    pub(crate) fn added(&self, is_playing: bool) -> Added {
        let mut added = Added::default();
        ask!(self.rules().variant, tell(self, is_playing, &mut added));
        if self.rules().opening == Opening::Swap2 {
            added.opening_phase = Some(self.phase().filter(|_| is_playing));
            added.next_piece = Some(self.next_piece() as u8);
        }
        added
    }
}

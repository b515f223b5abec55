//! A position as text: `X` is player 1, `O` player 2, and `.` an empty cell.

use crate::drawing::{self, Symbols};
use crate::{Line, is_listed, tokens};
use gridplay_core::error::Result;
use gridplay_core::grid::Grid;
use gridplay_in_a_row::{Player, wrong_size};

const SYMBOLS: Symbols = Symbols::new(b"xo.+-_", "X, O or .");

/// The piece in each cell of a diagram of this size. No rule of the game is checked. Unless
/// the caller `has_turn`, no caption may speak of it.
pub fn read_diagram(text: &str, grid: Grid, has_turn: bool) -> Result<Vec<Option<Player>>> {
    let drawing = drawing::read_sized(text, SYMBOLS)?;
    if drawing.grid != grid {
        let cause = wrong_size(grid, drawing.grid.rows(), drawing.grid.cols());
        return Err(drawing.top.error(1, &cause));
    }
    if !has_turn && let Some(line) = drawing::captions(text, SYMBOLS).find(speaks_of_turn) {
        return Err(line.error(1, "this may say who is to move; give that as turn"));
    }
    let piece = |&symbol| match symbol {
        b'x' => Some(Player::One),
        b'o' => Some(Player::Two),
        _ => None,
    };
    Ok(drawing.cells.iter().map(piece).collect())
}

/// Whether a caption names a side or a move.
fn speaks_of_turn(line: &Line) -> bool {
    const WORDS: &[u8] = b"x o black white red yellow player move moves play plays turn";
    let plain = line.plain();
    // The letters of the columns run through `o` and `x`.
    let is_ruler = matches!(tokens(&plain).nth(1), Some(b"b"));
    !is_ruler && plain.split(|c| !c.is_ascii_alphanumeric()).any(|word| is_listed(word, WORDS))
        || line.text.chars().any(|c| matches!(c, '黑' | '黒' | '白' | '先'))
}

//! A position as text: `X` is player 1, `O` player 2, and `.` an empty cell.

use super::Player;
use crate::error::Result;
use crate::grid::Grid;
use crate::text::drawing::{self, Symbols};

const SYMBOLS: Symbols = Symbols { all: b"xo.+-_", described: "X, O or ." };

/// The piece in each cell of a diagram of this size. No rule of the game is checked.
pub fn read_diagram(text: &str, grid: Grid) -> Result<Vec<Option<Player>>> {
    let drawing = drawing::read(text, SYMBOLS)?;
    if drawing.grid != grid {
        let [wanted, got] = [grid, drawing.grid].map(|g| format!("{} × {}", g.rows(), g.cols()));
        return Err(drawing
            .top
            .error(1, format!("expected {wanted} cells (rows × cols), got {got}")));
    }
    let piece = |&symbol| match symbol {
        b'x' => Some(Player::One),
        b'o' => Some(Player::Two),
        _ => None,
    };
    Ok(drawing.cells.iter().map(piece).collect())
}

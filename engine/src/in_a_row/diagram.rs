//! A position as text: `X` is player 1, `O` player 2, and `.` an empty cell.

use super::Player;
use crate::error::Result;
use crate::grid::Grid;
use crate::text::drawing;

/// The piece in each cell of a diagram of this size. No rule of the game is checked.
pub fn read_diagram(text: &str, grid: Grid) -> Result<Vec<Option<Player>>> {
    let drawing = drawing::read(text, Some(grid), "X, O or .", |symbol| match symbol {
        'x' => Some(Some(Player::One)),
        'o' => Some(Some(Player::Two)),
        '.' | '+' | '-' | '_' => Some(None),
        _ => None,
    })?;
    Ok(drawing.cells)
}

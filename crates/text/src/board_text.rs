//! A board as text: `*` is a mine, and `.` or a digit a safe cell.

use crate::drawing::{self, Drawing, Symbols};
use gridplay_core::error::{Code, Result};
use gridplay_minesweeper::Layout;

const SYMBOLS: Symbols = Symbols::new(b"*.0123456789", "*, . or a digit");

/// Reads a text board.
pub fn read_board(text: &str) -> Result<Layout> {
    let drawing = drawing::read(text, SYMBOLS)?;
    if drawing.mines.is_none() {
        drawing.check_shape(drawing.cells.iter().any(|c| matches!(c, b'.' | b'0')))?;
    }
    let mines = (0..).zip(&drawing.cells).filter(|&(_, &symbol)| symbol == b'*');
    let layout = Layout::new(drawing.grid, mines.map(|(cell, _)| cell))?;
    match drawing.mines {
        Some(stated) if stated != layout.mines() => Err(Code::InvalidBoard.error(format!(
            "the size line gives {stated} mines, but the board has {}",
            layout.mines()
        ))),
        Some(_) => Ok(layout),
        None => check_digits(&layout, &drawing).map(|()| layout),
    }
}

/// Refuses a drawing in which other numbers may have been taken for cells.
fn check_digits(layout: &Layout, drawing: &Drawing) -> Result<()> {
    let (cells, cols) = (&drawing.cells, layout.grid().cols());
    // The digits that do not count the mines: those in a margin, and those elsewhere.
    let (mut zeros, mut others, mut has_counts) = ([false; 2], [false; 2], false);
    let mut blamed = None;
    let mines = (0..cells.len()).filter(|&cell| cells[cell] == b'*');
    let mined = mines.fold(0, |bits, cell| bits | sides(layout, cell));
    for (cell, (&symbol, &value)) in cells.iter().zip(layout.values()).enumerate() {
        has_counts |= symbol > b'0';
        if symbol >= b'0' && symbol - b'0' != value as u8 {
            let is_margin = layout.mines() == 0 || sides(layout, cell) & !mined != 0;
            let wrong = if symbol == b'0' { &mut zeros } else { &mut others };
            wrong[usize::from(!is_margin)] = true;
            blamed = blamed.or(is_margin.then_some(cell));
        }
    }
    // Digits that all count the mines are cells, unless they only head a board of dots.
    let only_head = cells.iter().skip(cols).max() == Some(&b'.');
    if zeros != [false; 2] || others != [false; 2] || only_head {
        drawing.check_digits()?;
    }
    // People move mines by hand, and write 0 for any safe cell. But if the wrong digits all lie
    // in outer rows or columns without mines, they are something else: a date, a size, a tally.
    if !others[1] && (others[0] || has_counts && zeros == [true, false]) {
        let cause = "the digits of this board do not count its mines, which are written *";
        return Err(drawing.line_of(blamed.unwrap_or(0)).error(1, cause));
    }
    Ok(())
}

/// A bit for each outer row or column that a cell is in. A single line of cells has none.
#[inline(never)]
fn sides(layout: &Layout, cell: usize) -> u8 {
    let (rows, cols) = (layout.grid().rows(), layout.grid().cols());
    let (row, col) = layout.grid().coordinates(cell);
    let sides = [row == 0, row == rows - 1, col == 0, col == cols - 1];
    let bits = sides.iter().fold(0, |bits, &side| bits << 1 | u8::from(side));
    if rows > 1 && cols > 1 { bits } else { 0 }
}

/// Writes a text board.
pub fn write_board(layout: &Layout) -> String {
    layout.grid().draw(layout.values().iter().map(|&value| if value < 0 { b'*' } else { b'.' }))
}

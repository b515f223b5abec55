//! A board as a file. MBF is width, height, a 16-bit big-endian mine count, then a column and a row
//! byte for each mine.

use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_core::phrase;

use super::Layout;

/// Reads an MBF file.
pub fn read_mbf(bytes: &[u8]) -> Result<Layout> {
    let invalid = |cause: String| Code::InvalidBoard.error(phrase!("not an MBF board: {}", &cause));
    let Some((&[cols, rows, high, low], pairs)) = bytes.split_first_chunk() else {
        return Err(invalid(phrase!("the header takes 4 bytes, got {}", bytes.len())));
    };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    if pairs.len() != 2 * mines {
        // The first bytes of other files make a header too, whose figures would only puzzle.
        let is_damaged_board = mines < usize::from(rows) * usize::from(cols)
            && pairs.chunks_exact(2).all(|pair| pair[0] < cols && pair[1] < rows)
            && bytes.iter().any(|&byte| byte < b'\t');
        return Err(invalid(if is_damaged_board {
            phrase!("{} mines take {} bytes, got {}", mines, 4 + 2 * mines, bytes.len())
        } else {
            "this is another kind of file; pass a text board as a string".to_owned()
        }));
    }
    let grid =
        Grid::new(rows.into(), cols.into()).map_err(|error| invalid(error.message.clone()))?;
    let mut cells = Vec::with_capacity(mines);
    for (pair, number) in pairs.chunks(2).zip(1_usize..) {
        let cell = grid.cell(pair[1].into(), pair[0].into());
        cells
            .push(cell.map_err(|error| invalid(phrase!("mine {}: {}", number, &error.message)))?
                as i64);
    }
    Layout::new(grid, cells)
}

/// Writes an MBF file, if the board fits in one.
pub fn write_mbf(layout: &Layout) -> Result<Vec<u8>> {
    let grid = layout.grid();
    let (Ok(rows), Ok(cols)) = (u8::try_from(grid.rows()), u8::try_from(grid.cols())) else {
        let cause = phrase!("MBF holds at most 255 × 255, got {} × {}", grid.rows(), grid.cols());
        return Err(Code::TooLarge.error(cause));
    };
    let mut bytes = vec![cols, rows];
    bytes.extend((layout.mines() as u16).to_be_bytes());
    for cell in (0..grid.area()).filter(|&cell| layout.is_mine(cell)) {
        let (row, col) = grid.coordinates(cell);
        bytes.extend([col as u8, row as u8]);
    }
    Ok(bytes)
}

/// Writes `*` for a mine and `.` for a safe cell. With no mine, only a size line makes that a board.
pub fn write_text(layout: &Layout) -> String {
    let grid = layout.grid();
    let rows = grid.draw(layout.values().iter().map(|&value| if value < 0 { b'*' } else { b'.' }));
    if layout.mines() > 0 { rows } else { phrase!("{}x{}x0\n{}", grid.cols(), grid.rows(), &rows) }
}
